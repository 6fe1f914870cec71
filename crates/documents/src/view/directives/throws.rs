//! A throw of dice or a hand of cards, to be drawn in an example.

use massicot_engine::diag::{Diagnostic, Spanned, error};
use massicot_engine::number::Number;
use massicot_engine::rules::Engine;
use serde_json::{Value as Json, json};

use super::Arguments;
use super::arguments::slice;
use crate::view::Viewer;

const MOST_ITEMS: usize = 40;
const SUITS: [char; 4] = ['♥', '♦', '♣', '♠'];
/// The most letters of a card's rank, and of the word on a card that has no suit.
const LONGEST_RANK: usize = 3;
const LONGEST_WORD: usize = 12;

/// One thing between semicolons: what is drawn, then the words under it.
struct Item {
    thing: Spanned<String>,
    label: String,
}

impl Item {
    /// The thing ends at the first space outside parentheses.
    fn of(text: &Spanned<String>) -> Self {
        let mut depth = 0;
        let end = text.find(|sign: char| {
            depth += i32::from(sign == '(') - i32::from(sign == ')');
            depth == 0 && sign.is_whitespace()
        });
        let end = end.unwrap_or(text.len());
        Self { thing: slice(text, 0, end), label: text[end..].split_whitespace().collect::<Vec<_>>().join(" ") }
    }

    /// The thing without its parentheses, and whether it had them.
    fn unwrapped(&self) -> (&str, bool) {
        let inside = self.thing.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        (inside.unwrap_or(&self.thing).trim(), inside.is_some())
    }
}

impl Viewer<'_> {
    pub(super) fn asked_throw(&self, arguments: Arguments) -> Result<Json, Diagnostic> {
        let mut items = items(arguments)?;
        let holder = (items[0].thing.as_str() == "for").then(|| items.remove(0));
        let example =
            holder.map(|item| self.loaded_example(&Spanned::new(item.label, &item.thing.span))).transpose()?;
        let engine = example.as_ref().and_then(|example| example.engine());
        let (mut drawn, mut total) = (Vec::new(), Number::ZERO);
        for item in &items {
            let (mut node, worth) = match item.thing.chars().next() {
                Some('=') if item.thing.len() == 1 => {
                    (json!({ "shape": "total", "text": total.text(self.locale) }), Number::ZERO)
                }
                Some('+' | '-' | '−') => {
                    let amount = self.modifier(engine.as_ref().unwrap_or(&self.rules), &item.thing)?;
                    (json!({ "shape": "modifier", "text": amount.signed(self.locale) }), amount)
                }
                _ => die(item)?,
            };
            total = total.plus(worth)?;
            node["label"] = self.locale.punctuate(&item.label).into();
            drawn.push(node);
        }
        Ok(json!({ "kind": "throw", "standalone": true, "items": drawn }))
    }

    pub(super) fn asked_hand(&self, arguments: Arguments) -> Result<Json, Diagnostic> {
        let card = |item: &Item| {
            let (name, is_aside) = item.unwrapped();
            let name = name.trim_end_matches('\u{fe0f}');
            let rank = name.strip_suffix(SUITS).unwrap_or(name);
            let suit = &name[rank.len()..];
            if rank.contains(SUITS) || rank.chars().count() > if suit.is_empty() { LONGEST_WORD } else { LONGEST_RANK }
            {
                return Err(error!("unreadable-card", text = name).at(&item.thing.span));
            }
            self.origin("hand", "text", name, &item.thing.span);
            let label = self.locale.punctuate(&item.label);
            Ok(json!({ "shape": "card", "text": rank, "suit": suit, "aside": is_aside, "label": label }))
        };
        let cards = items(arguments)?.iter().map(card).collect::<Result<Vec<_>, Diagnostic>>()?;
        Ok(json!({ "kind": "throw", "standalone": true, "items": cards }))
    }

    /// A sign, then a number or any formula.
    fn modifier(&self, engine: &Engine, text: &Spanned<String>) -> Result<Number, Diagnostic> {
        let sign = text.chars().next().map_or(0, char::len_utf8);
        let formula = slice(text, sign, text.len());
        let amount = self.printable_value(engine, &formula)?.0.number()?.unwrap_or_default();
        Ok(if text.starts_with('+') { amount } else { -amount })
    }
}

fn items(arguments: Arguments) -> Result<Vec<Item>, Diagnostic> {
    let items: Vec<Item> = arguments.separated(';').iter().map(Item::of).collect();
    match items.len() {
        0 => Err(error!("directive-without-name")),
        1..=MOST_ITEMS => Ok(items),
        _ => Err(error!("too-many-drawn", max = MOST_ITEMS)),
    }
}

/// A die's node, and what it adds to the total.
fn die(item: &Item) -> Result<(Json, Number), Diagnostic> {
    let (text, is_aside) = item.unwrapped();
    let unreadable = || error!("unreadable-throw", text = text).at(&item.thing.span);
    let (faces, shown) = text.strip_prefix(['d', 'D']).and_then(|rest| rest.split_once('=')).ok_or_else(unreadable)?;
    let faces = faces.to_uppercase();
    let worth = match (faces.as_str(), shown) {
        ("F", "+" | "+1" | "1") => Some(1),
        ("F", "-" | "−" | "-1") => Some(-1),
        ("F", "0") => Some(0),
        ("F", _) => None,
        _ => {
            let count: u16 = faces.parse().map_err(|_| unreadable())?;
            shown.parse::<i32>().ok().filter(|shown| (1..=i32::from(count)).contains(shown))
        }
    };
    let worth = worth.ok_or_else(|| error!("no-such-face", faces = &faces, face = shown).at(&item.thing.span))?;
    let node = json!({ "shape": "die", "faces": faces, "shown": worth, "aside": is_aside });
    Ok((node, if is_aside { Number::ZERO } else { worth.into() }))
}
