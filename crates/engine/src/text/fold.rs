//! Comparing names whatever their case, accents and apostrophes.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// The form under which two spellings of a name are equal.
pub fn fold(text: &str) -> String {
    if is_plain(text) {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.trim().chars() {
        // Unicode's tables are slow, and every look-up of a key comes here.
        if letter.is_ascii() {
            push_folded(&mut folded, letter.to_ascii_lowercase());
            continue;
        }
        decompose_canonical(letter, |part| {
            if !is_combining_mark(part) {
                part.to_lowercase().for_each(|lower| push_folded(&mut folded, lower));
            }
        });
    }
    folded
}

fn push_folded(folded: &mut String, letter: char) {
    match letter {
        'a'..='z' => folded.push(letter),
        'œ' => folded.push_str("oe"),
        'æ' => folded.push_str("ae"),
        '’' | '‘' | 'ʼ' | '`' | '´' => folded.push('\''),
        '−' | '–' | '‑' => folded.push('-'),
        gap if gap == '_' || gap.is_whitespace() => {
            if !folded.ends_with(' ') {
                folded.push(' ');
            }
        }
        other => folded.push(other),
    }
}

/// Whether two spellings are one name.
pub fn same(left: &str, right: &str) -> bool {
    // Formulas compare names all the time, and most pairs differ by their first letter.
    let starts_apart = match (left.as_bytes(), right.as_bytes()) {
        ([a, ..], [b, ..]) => a.is_ascii_alphabetic() && b.is_ascii_alphabetic() && !a.eq_ignore_ascii_case(b),
        _ => false,
    };
    !starts_apart && (left == right || fold(left) == fold(right))
}

/// Whether it is one word with nothing to fold but its case.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|letter| letter.is_ascii_alphanumeric())
}

/// A name as a file's: lower-case letters and digits with no accents, and dashes between its words.
pub fn slug(name: &str) -> String {
    const LONGEST: usize = 60;
    let folded: String = fold(name).chars().take(LONGEST).collect();
    let words: Vec<&str> =
        folded.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug = words.join("-");
    if is_device(&slug) { slug + "-1" } else { slug }
}

/// Whether Windows would take a file of this stem for a device, whatever its extension.
fn is_device(stem: &str) -> bool {
    matches!(
        stem.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    )
}

/// The candidate that `word` most likely misspells, if one is near enough.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 200;
    if word.len() > LONGEST_WORD {
        return None;
    }
    let word = fold(word);
    let length = word.chars().count();
    let tolerance = (length / 3).max(1);
    let distance = |candidate: &str| {
        let candidate = fold(candidate);
        let is_part = word.len().min(candidate.len()) > 3 && (candidate.contains(&word) || word.contains(&candidate));
        if !is_part && candidate.chars().count().abs_diff(length) > tolerance {
            return None;
        }
        let edits = strsim::osa_distance(&word, &candidate);
        // Of two as near, the one that has the letters typed: `px` for `xp`, not `pp`.
        (edits <= tolerance || is_part)
            .then(|| (edits, word.chars().filter(|letter| !candidate.contains(*letter)).count()))
    };
    candidates
        .into_iter()
        .filter_map(|candidate| Some((distance(candidate)?, candidate)))
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_apostrophes_do_not_count() {
        assert!(same("L’Œil  du CYCLONE ", "l'oeil_du cyclone"));
        assert!(!same("-1", "1"));
    }

    #[test]
    fn a_slug_can_name_a_file_on_any_system() {
        assert_eq!(["L'Œil: 2/3", "Nul", "COM1", "Conan"].map(slug), ["l-oeil-2-3", "nul-1", "com1-1", "conan"]);
    }

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(closest("largeru", ["hauteur", "largeur"]), Some("largeur"));
        assert_eq!(closest("xp", ["pm", "pp", "px"]), Some("px"));
        assert_eq!(closest("poids", ["hauteur", "largeur"]), None);
    }
}
