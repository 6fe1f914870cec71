//! Dice and suits in a text.

use serde_json::{Value as Json, json};

const SUITS: [char; 4] = ['♥', '♦', '♣', '♠'];

/// Text, with its dice and its suits as nodes of their own. Each keeps its `text`.
pub(in crate::view) fn with_symbols(text: &str) -> Vec<Json> {
    // Most text has neither, and a large catalog has megabytes of it.
    let has_die =
        text.split('d').skip(1).any(|after| after.starts_with(|next: char| next.is_ascii_digit() || next == 'F'));
    if !has_die && !text.is_empty() && (text.is_ascii() || !text.contains(SUITS)) {
        return vec![text.into()];
    }
    let mut nodes = Vec::new();
    let mut plain = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let mark = &piece[word.len()..];
        let suit = mark.contains(SUITS).then(|| json!({ "kind": "suit", "text": mark }));
        for (part, symbol) in [(word, dice(word)), (mark, suit)] {
            match symbol {
                Some(symbol) => nodes.extend([std::mem::take(&mut plain).into(), symbol]),
                None => plain.push_str(part),
            }
        }
    }
    nodes.push(plain.into());
    nodes.retain(|node| node != "");
    nodes
}

fn dice(word: &str) -> Option<Json> {
    let (count, faces) = word.split_once('d')?;
    let count: u32 = if count.is_empty() { 1 } else { count.parse().ok()? };
    let is_die = faces == "F" || faces.parse::<u32>().is_ok();
    is_die.then(|| json!({ "kind": "dice", "text": word, "count": count, "faces": faces }))
}
