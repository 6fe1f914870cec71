//! A holder's own numbers, in place of their labels in an entry's text.

use massicot_engine::formula::Value;
use massicot_engine::locale::Locale;
use massicot_engine::number::Number;

/// `text`, with each value wherever its label stands as whole words. Of two labels that start alike, the longer wins.
pub(super) fn with_values(text: &str, values: &[(&str, Value)], locale: &Locale) -> String {
    let (mut filled, mut rest) = (String::new(), text);
    while let Some(letter) = rest.chars().next() {
        let starts_word = !text[..text.len() - rest.len()].ends_with(char::is_alphabetic);
        let follows =
            |label: &str| rest.strip_prefix(label).is_some_and(|after| !after.starts_with(char::is_alphanumeric));
        let found = values.iter().filter(|(label, _)| starts_word && !label.is_empty() && follows(label));
        match found.max_by_key(|(label, _)| label.len()) {
            Some((label, value)) => {
                append(&mut filled, value, locale);
                rest = &rest[label.len()..];
            }
            None => {
                filled.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
    }
    filled
}

/// A negative number turns the sign before it: "2d6 − 1", not "2d6 + −1".
fn append(text: &mut String, value: &Value, locale: &Locale) {
    let before = text.trim_end();
    let sign = before.char_indices().next_back().filter(|(at, sign)| match sign {
        // At the start of a line, a dash opens an item of a list.
        '-' => !before[..*at].rsplit('\n').next().unwrap_or_default().trim().is_empty(),
        _ => ['+', '−'].contains(sign),
    });
    match (value.as_number().filter(|number| *number < Number::ZERO), sign) {
        (Some(number), Some((at, sign))) => {
            text.replace_range(at..at + sign.len_utf8(), if sign == '+' { "−" } else { "+" });
            *text += &(-number).text(locale);
        }
        _ => *text += &value.text(locale),
    }
}
