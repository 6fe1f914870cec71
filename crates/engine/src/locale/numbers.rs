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

    /// A typed number without its thousands separators: in English, `1,000.5` is `1000.5`. Any other text stays as it is.
    pub fn ungrouped(&self, typed: &str) -> String {
        let separator = self.word("thousands-separator");
        let digits = typed.trim().trim_start_matches(['+', '-', '−', '–']);
        let whole = digits.split(self.word("decimal-separator")).next().unwrap_or(digits);
        let is_group = |(at, group): (usize, &str)| {
            let is_whole =
                if at == 0 { (1..=3).contains(&group.len()) && !group.starts_with('0') } else { group.len() == 3 };
            is_whole && group.bytes().all(|digit| digit.is_ascii_digit())
        };
        if whole.split(separator).enumerate().all(is_group) { typed.replace(separator, "") } else { typed.into() }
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
    fn only_whole_groups_of_three_are_thousands() {
        let typed = ["1,000", "-12,345,678.5", "2,5", "0,125", "1,00", "1.000"];
        assert_eq!(
            typed.map(|text| Locale::english().ungrouped(text)),
            ["1000", "-12345678.5", "2,5", "0,125", "1,00", "1.000"]
        );
        assert_eq!(typed.map(|text| Locale::french().ungrouped(text)), typed);
    }

    #[test]
    fn each_language_has_its_separators() {
        let digits = ["-0.25", "999", "1000", "1234567.5"];
        let french = ["−0,25", "999", "1000", "1\u{202f}234\u{202f}567,5"];
        assert_eq!(digits.map(|digits| Locale::french().number(digits)), french);
        assert_eq!(digits.map(|digits| Locale::english().number(digits)), ["−0.25", "999", "1,000", "1,234,567.5"]);
    }
}
