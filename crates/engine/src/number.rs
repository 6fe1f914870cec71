//! Exact numbers: read as people type them, printed as a language does.

use std::ops::Neg;

use num_rational::Ratio;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::diag::{Argument, Diagnostic, Message, error};
use crate::locale::Locale;

/// The largest numerator or denominator. A PDF's script holds it exactly too.
const LIMIT: i128 = 1_000_000_000_000_000;
const MOST_DECIMALS: u32 = 6;

/// A fraction of bounded size, so that no operation overflows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(Ratio<i128>);

impl Number {
    pub const ZERO: Self = Self(Ratio::ZERO);
    pub const ONE: Self = Self(Ratio::ONE);

    fn bounded(ratio: Ratio<i128>) -> Result<Self, Diagnostic> {
        if ratio.numer().abs() > LIMIT || *ratio.denom() > LIMIT {
            return Err(error!("number-too-large"));
        }
        Ok(Self(ratio))
    }

    /// Reads `3`, `+3`, `−1`, `2.5`, `2,5`, `1/3` and `12 000`.
    pub fn parse(text: &str) -> Option<Self> {
        if let Some((above, below)) = text.split_once('/') {
            return Self::parse_decimal(above)?.divided_by(Self::parse_decimal(below)?).ok();
        }
        Self::parse_decimal(text)
    }

    fn parse_decimal(text: &str) -> Option<Self> {
        let text = text.trim();
        let (sign, digits) = match text.strip_prefix(['-', '−', '–']) {
            Some(rest) => (-1, rest),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let (whole, decimals) = digits.trim_start().split_once(['.', ',']).unwrap_or((digits.trim_start(), ""));
        let thousands: Vec<&str> = whole.split(char::is_whitespace).collect();
        let digits = thousands.concat() + decimals;
        let is_well_formed = thousands[1..].iter().all(|group| group.len() == 3)
            && digits.len() <= 30
            && digits.bytes().all(|digit| digit.is_ascii_digit());
        let numerator: i128 = digits.parse().ok().filter(|_| is_well_formed)?;
        Self::bounded(Ratio::new(sign * numerator, 10_i128.pow(decimals.len() as u32))).ok()
    }

    /// To fifteen digits, so that 0.1 + 0.2 is 0.3. One that needs them all may be a simple fraction, such as 1/3.
    pub fn from_float(value: f64) -> Option<Self> {
        const LARGEST_DENOMINATOR: i32 = 1_000;
        let digits = format!("{value:.14e}").parse().unwrap_or(value).to_string();
        let is_rounded = digits.split_once('.').is_some_and(|(_, decimals)| decimals.len() > 9);
        let is_whole = |times: f64| (times - times.round()).abs() <= times.abs() * 1e-14;
        match (2..=LARGEST_DENOMINATOR).take_while(|_| is_rounded).find(|below| is_whole(value * f64::from(*below))) {
            Some(below) => Self::bounded(Ratio::new((value * f64::from(below)).round() as i128, below.into())).ok(),
            None => Self::parse(&digits),
        }
    }

    pub fn plus(self, other: Self) -> Result<Self, Diagnostic> {
        Self::bounded(self.0 + other.0)
    }

    pub fn times(self, other: Self) -> Result<Self, Diagnostic> {
        Self::bounded(self.0 * other.0)
    }

    pub fn divided_by(self, other: Self) -> Result<Self, Diagnostic> {
        if other.0.is_zero() {
            return Err(error!("division-by-zero"));
        }
        Self::bounded(self.0 / other.0)
    }

    pub fn floor(self) -> Self {
        Self(self.0.floor())
    }

    pub fn ceil(self) -> Self {
        Self(self.0.ceil())
    }

    /// Rounds to the nearest whole number, halves up.
    pub fn round(self) -> Self {
        Self((self.0 + Ratio::new(1, 2)).floor())
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn as_integer(self) -> Option<i64> {
        self.0.is_integer().then(|| self.0.to_integer() as i64)
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn as_fraction(self) -> (i64, i64) {
        (*self.0.numer() as i64, *self.0.denom() as i64)
    }

    pub fn to_json(self) -> serde_json::Value {
        self.as_integer().map_or_else(|| self.0.to_f64().into(), Into::into)
    }

    /// `+2`, `0`, `−1`.
    pub fn signed(self, locale: &Locale) -> String {
        format!("{}{}", if self > Self::ZERO { "+" } else { "" }, self.text(locale))
    }

    /// As it is printed: `−2.5`, or `1/3` where a few decimals are not exact.
    pub fn text(self, locale: &Locale) -> String {
        self.decimal(MOST_DECIMALS)
            .map_or_else(|| self.0.to_string().replace('-', "−"), |digits| locale.number(&digits))
    }

    /// `−1/4`, unless it is whole.
    pub fn to_fraction(self) -> Option<String> {
        (!self.0.is_integer()).then(|| self.0.to_string().replace('-', "−"))
    }

    /// As a formula or a TOML file writes it: `-2.5`; `1/3` where no decimal is exact.
    pub fn to_ascii(self) -> String {
        self.decimal(30).unwrap_or_else(|| self.0.to_string())
    }

    fn decimal(self, most_decimals: u32) -> Option<String> {
        let places = (0..=most_decimals.min(20)).find(|places| 10_i128.pow(*places) % self.0.denom() == 0)?;
        let scale = 10_i128.pow(places);
        let scaled = self.0.numer().abs() * (scale / self.0.denom());
        let sign = if self < Self::ZERO { "-" } else { "" };
        Some(match places {
            0 => format!("{sign}{scaled}"),
            _ => format!("{sign}{}.{:0width$}", scaled / scale, scaled % scale, width = places as usize),
        })
    }
}

impl From<i32> for Number {
    fn from(whole: i32) -> Self {
        Self(Ratio::from_integer(whole.into()))
    }
}

/// For counts of things in memory, which are far below the limit.
impl From<usize> for Number {
    fn from(count: usize) -> Self {
        Self(Ratio::from_integer((count as i128).min(LIMIT)))
    }
}

impl TryFrom<i64> for Number {
    type Error = Diagnostic;

    fn try_from(whole: i64) -> Result<Self, Diagnostic> {
        Self::bounded(Ratio::from_integer(whole.into()))
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl From<Number> for Argument {
    fn from(number: Number) -> Self {
        Message::localized(|locale| number.text(locale)).into()
    }
}

#[cfg(test)]
mod tests {
    use super::{Locale, Number};

    #[test]
    fn numbers_are_read_as_typed_and_printed_in_french() {
        for (typed, printed) in
            [("+3", "3"), ("−1", "−1"), ("2.5", "2,5"), ("-0,25", "−0,25"), ("2/6", "1/3"), ("12 000", "12\u{202f}000")]
        {
            assert_eq!(Number::parse(typed).unwrap().text(Locale::french()), printed);
        }
        for typed in ["", "sept", "1 2", "1,2,3", "--1", "1/0", "1e3", "99999999999999999999"] {
            assert_eq!(Number::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn arithmetic_is_exact() {
        assert_eq!(Number::from(100).times(Number::parse("1.15").unwrap()).unwrap().floor(), Number::from(115));
    }
}
