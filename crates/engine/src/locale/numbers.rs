//! Decimal and thousands separators.

use super::Locale;

impl Locale {
    /// Digits such as `-12000.5` as they are printed: with a true minus, and this language's separators.
    pub fn number(&self, digits: &str) -> String {
        let (sign, digits) = digits.strip_prefix('-').map_or(("", digits), |rest| ("−", rest));
        let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let mut text = whole.to_owned();
        if whole.len() > 3 && self.word("thousands-from").parse().is_ok_and(|least: usize| whole.len() >= least) {
            for at in (1..whole.len()).rev().skip(2).step_by(3) {
                text.insert_str(at, self.word("thousands-separator"));
            }
        }
        [sign, &text, if decimals.is_empty() { "" } else { self.word("decimal-separator") }, decimals].concat()
    }

    /// A printed number, or printed dice, in the signs that any keyboard has.
    pub fn as_typed(&self, printed: &str) -> String {
        printed.replace('−', "-").replace(self.word("thousands-separator"), "")
    }
}

#[cfg(test)]
mod tests {
    use super::Locale;

    #[test]
    fn each_language_has_its_separators() {
        let digits = ["-0.25", "999", "1000", "1234567.5"];
        let french = ["−0,25", "999", "1000", "1\u{202f}234\u{202f}567,5"];
        assert_eq!(digits.map(|digits| Locale::french().number(digits)), french);
        assert_eq!(digits.map(|digits| Locale::english().number(digits)), ["−0.25", "999", "1,000", "1,234,567.5"]);
    }
}
