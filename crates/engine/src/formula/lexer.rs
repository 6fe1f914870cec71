//! A formula's text into tokens.

use std::ops::Range;

use crate::diag::{Diagnostic, error};
use crate::number::Number;

/// Longest first, each with its other spellings.
const SYMBOLS: [(&str, &[&str]); 17] = [
    ("==", &[]),
    ("!=", &["≠"]),
    ("<=", &["≤"]),
    (">=", &["≥"]),
    ("??", &[]),
    ("==", &["="]),
    ("<", &[]),
    (">", &[]),
    ("+", &[]),
    ("-", &["−", "–"]),
    ("*", &["×"]),
    ("/", &["÷"]),
    ("(", &[]),
    (")", &[]),
    ("[", &[]),
    ("]", &[]),
    (",", &[]),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(Number),
    Text(String),
    /// A name, a keyword, or a die such as `d6`.
    Word(String),
    Symbol(&'static str),
    Dot,
    End,
}

/// What is wrong with a formula, and at which of its bytes.
pub(super) type Fault = (Diagnostic, Range<usize>);

pub(super) fn tokens(text: &str) -> Result<Vec<(Token, Range<usize>)>, Fault> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let (token, length) = next(rest).map_err(|(fault, length)| (fault, start..start + length))?;
        tokens.push((token, start..start + length));
        rest = rest[length..].trim_start();
    }
    let end = text.trim_end().len();
    tokens.push((Token::End, end..end));
    Ok(tokens)
}

pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty() && word_length(text) == text.len()
}

fn word_length(text: &str) -> usize {
    if !text.starts_with(|first: char| first.is_alphabetic() || first == '_') {
        return 0;
    }
    text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len())
}

/// The first token of `text` and its length.
fn next(text: &str) -> Result<(Token, usize), (Diagnostic, usize)> {
    let first = text.chars().next().unwrap_or_default();
    let symbol = SYMBOLS.iter().find_map(|(symbol, others)| {
        let spelling = others.iter().chain([symbol]).find(|spelling| text.starts_with(**spelling))?;
        Some((Token::Symbol(symbol), spelling.len()))
    });
    match (first, word_length(text)) {
        ('0'..='9', _) => number(text),
        ('\'' | '"', _) => quoted(text, first),
        ('.', _) => Ok((Token::Dot, 1)),
        (_, 0) => symbol.ok_or_else(|| (error!("formula-character", character = first.to_string()), first.len_utf8())),
        (_, length) => Ok((Token::Word(text[..length].into()), length)),
    }
}

fn number(text: &str) -> Result<(Token, usize), (Diagnostic, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    let decimals = text[whole..].strip_prefix('.').map_or(0, digits);
    let length = if decimals > 0 { whole + 1 + decimals } else { whole };
    let number = Number::parse(&text[..length]).ok_or_else(|| (error!("number-too-large"), length))?;
    Ok((Token::Number(number), length))
}

fn quoted(text: &str, quote: char) -> Result<(Token, usize), (Diagnostic, usize)> {
    let mut content = String::new();
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => content.extend(letters.next().map(|(_, escaped)| escaped)),
            _ if letter == quote => return Ok((Token::Text(content), at + 1)),
            _ => content.push(letter),
        }
    }
    Err((error!("formula-open-text"), text.len()))
}
