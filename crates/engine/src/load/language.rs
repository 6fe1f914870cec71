//! A game's language: Massicot's words for it, under those of the project's `languages/`.

use std::collections::{BTreeSet, HashMap};

use crate::diag::{Diagnostic, Location, Report, Span, Spanned, error, message, warning};
use crate::files::Files;
use crate::locale::{LANGUAGES, Locale, Word, WordFile, placeholders};
use crate::text::closest;

/// Fluent's parser recurses on each brace and bracket. The English file has a tenth of this.
const MOST_BRACKETS: usize = 2_000;
/// How many missing words a warning names.
const MOST_NAMED: usize = 12;

/// The language that a code names, before any file is read.
pub fn known_language(code: &Spanned<String>) -> Result<Locale, Diagnostic> {
    Locale::of_code(code).ok_or_else(|| error!("unknown-language", code = &code.value).at(&code.span))
}

pub(super) fn locale(files: &Files, code: &Spanned<String>, report: &mut Report) -> Option<Locale> {
    let model = report.take(known_language(code))?;
    let (folder, tag) = (files.in_project(LANGUAGES), model.tag());
    // The shorter name comes first: `de-CH.ftl` only needs what differs from `de.ftl`.
    let names = BTreeSet::from([model.language(), &tag]);
    let own: Vec<_> = names.iter().filter_map(|name| files.child(&folder, &format!("{name}.ftl"))).collect();
    let words: Vec<Word> = own.iter().filter_map(|file| read(files, file, &model, report)).flatten().collect();
    let missing: Vec<&str> = model.names().filter(|name| words.iter().all(|word| word.name != *name)).collect();
    match own.first() {
        _ if model.is_built_in() || missing.is_empty() => {}
        None => report.push(warning!("language-without-file", code = model.language()).at(&code.span)),
        Some(file) => {
            let names = missing.iter().copied().take(MOST_NAMED).chain((missing.len() > MOST_NAMED).then_some("…"));
            let names = names.collect::<Vec<_>>().join(", ");
            let missing = warning!("missing-words", path = file.to_string(), count = missing.len(), names = names);
            report.push(missing.at(&code.span));
        }
    }
    let locale = model.with_words(words);
    if locale.word("decimal-separator") == locale.word("thousands-separator") {
        report.push(error!("same-separators", code = &code.value).at(&code.span));
    }
    Some(locale)
}

/// The words of a file that can stand for those of `model`.
fn read(files: &Files, file: &Location, model: &Locale, report: &mut Report) -> Option<Vec<Word>> {
    let source = report.take(files.source(file))?;
    if let Some((at, _)) = source.text.match_indices(['{', '(']).nth(MOST_BRACKETS) {
        return report.take(Err(error!("language-too-large", max = MOST_BRACKETS).at(&Span::new(&source, at..at + 1))));
    }
    let WordFile { mut words, faults } = WordFile::read(&source.text);
    for start in faults {
        let line = source.text.get(start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        report.push(error!("language-syntax").at(&Span::new(&source, start..start + line.len())));
    }
    let mut places = HashMap::new();
    words.retain(|word| {
        let span = Span::new(&source, word.place.clone());
        let outcome = match places.insert(word.name.clone(), span.clone()) {
            Some(first) => Err(error!("duplicate-key", key = &word.name).with_related(&first, message!("first-here"))),
            None => verify(word, model),
        };
        report.take(outcome.map_err(|fault| fault.at(&span))).is_some()
    });
    Some(words)
}

fn verify(Word { name, text, .. }: &Word, model: &Locale) -> Result<(), Diagnostic> {
    if model.names().all(|known| known != name) {
        return Err(warning!("unknown-word", name = name).suggest(name, closest(name, model.names())));
    }
    let signs = text.chars().count();
    let is_valid = match name.as_str() {
        "decimal-separator" => [",", "."].contains(&text.as_str()),
        "thousands-separator" => signs == 1 && !text.contains(char::is_alphanumeric),
        "thousands-from" => text.parse::<u8>().is_ok(),
        "quotes" => signs == 0 || signs == 4,
        _ if name.starts_with("space-") => signs <= 1 && text.trim().is_empty(),
        _ if name.starts_with("anchor-") => {
            signs > 0 && text.bytes().all(|sign| sign.is_ascii_lowercase() || sign == b'-')
        }
        _ => true,
    };
    if !is_valid {
        return Err(error!("bad-convention", name = name));
    }
    if placeholders(text) != placeholders(model.word(name)) {
        return Err(error!("word-variables", name = name, model = model.word(name)));
    }
    Ok(())
}
