//! Where a printed sum may break across lines.

/// A sum in which no line starts with a number or a `=`: each stays with what comes before it.
pub fn unbroken(sum: &str) -> String {
    let is_number = |word: &str| word.trim_start_matches(['−', '+']).starts_with(|first: char| first.is_ascii_digit());
    let mut words = sum.split(' ');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |text, word| text + if is_number(word) || word == "=" { "\u{a0}" } else { " " } + word)
}

#[cfg(test)]
mod tests {
    use super::unbroken;

    #[test]
    fn a_sum_breaks_before_a_sign_or_a_name() {
        assert_eq!(unbroken("2d12 + Force −1 = 5").replace('\u{a0}', "~"), "2d12 + Force~−1~=~5");
    }
}
