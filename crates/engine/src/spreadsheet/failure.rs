//! Recognises what a spreadsheet shows, and saves in a CSV file, for a formula that failed.

/// `#N/A` in the languages where it has neither a slash nor a final mark, and Excel's newer errors.
const UNMARKED: [&str; 7] = ["NV", "YOK", "HIÁNYZIK", "NENÍ_K_DISPOZICI", "NEDOSTUPNÝ", "GETTING_DATA", "NA"];

/// By its form, which all languages share: `#REF!`, `#VALEUR !`, `#¿NOMBRE?`, `#N/D`, `Err:502`, `###`.
pub(super) fn is_failure(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return is_libreoffice_code(text) };
    let word = rest.trim_start_matches(['¡', '¿']).trim_end_matches(['!', '?']).trim_end();
    let is_capitals = word.starts_with(char::is_uppercase)
        && word.chars().all(|letter| letter.is_uppercase() || "0/_.".contains(letter));
    let is_not_available = word.split_once('/').is_some_and(|(left, _)| left.chars().count() == 1);
    let is_too_narrow = rest.len() > 1 && rest.bytes().all(|sign| sign == b'#');
    is_too_narrow || (is_capitals && (rest.ends_with(['!', '?']) || is_not_available || UNMARKED.contains(&word)))
}

fn is_libreoffice_code(text: &str) -> bool {
    let word = text.trim_end_matches(|digit: char| digit.is_ascii_digit());
    text.len() == word.len() + 3
        && ["Err", "Erro", "Error", "Errore", "Fehler", "Fout"].contains(&word.trim_end_matches([' ', '\u{a0}', ':']))
}
