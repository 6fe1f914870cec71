//! Where a term stands in an index.

use super::fold;

const ARTICLES: [&str; 6] = ["l'", "le", "la", "les", "un", "une"];

/// A term as an index lists it, with its article last: "Artificier (l’)".
pub fn filed(term: &str) -> String {
    let term = term.trim();
    let (article, rest) =
        term.split_inclusive([' ', '\'', '’']).next().map_or(("", ""), |first| term.split_at(first.len()));
    let is_article = ARTICLES.contains(&fold(article).as_str());
    let mut letters = rest.trim_start().chars();
    match letters.next().filter(|initial| is_article && initial.is_alphabetic()) {
        Some(initial) => {
            format!("{}{} ({})", initial.to_uppercase(), letters.as_str(), article.trim_end().to_lowercase())
        }
        None => term.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::filed;

    #[test]
    fn only_an_article_goes_last() {
        assert_eq!(filed("L’artificier"), "Artificier (l’)");
        assert_eq!(filed("Les épées"), "Épées (les)");
        for term in ["Lance", "Le", "L'", "Lame de fond", "D'abord", "Le 7", ""] {
            assert_eq!(filed(term), term);
        }
    }
}
