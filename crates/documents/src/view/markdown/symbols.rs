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

impl crate::view::Viewer<'_> {
    /// As [`with_symbols`], with each `:icon:` too. The text is punctuated, so a space may precede the closing colon.
    pub(in crate::view) fn with_icons(&self, text: &str) -> Vec<Json> {
        let (mut nodes, mut done) = (Vec::new(), 0);
        let colons = || text.match_indices(':').map(|(at, _)| at);
        for (start, end) in colons().zip(colons().skip(1)) {
            let name = text[start + 1..end].trim_end_matches('\u{a0}');
            let is_name = name.starts_with(|first: char| first.is_ascii_lowercase()) && !name.contains(' ');
            if start >= done && is_name && !text[..start].ends_with(char::is_alphabetic) && self.has_icon(name) {
                nodes.extend(with_symbols(&text[done..start]).into_iter().chain([super::pictures::icon(name)]));
                done = end + 1;
            }
        }
        nodes.extend(with_symbols(&text[done..]));
        nodes
    }
}

fn dice(word: &str) -> Option<Json> {
    let (count, faces) = word.split_once('d')?;
    let count: u32 = if count.is_empty() { 1 } else { count.parse().ok()? };
    let is_die = faces == "F" || faces.parse::<u32>().is_ok();
    is_die.then(|| json!({ "kind": "dice", "text": word, "count": count, "faces": faces }))
}
