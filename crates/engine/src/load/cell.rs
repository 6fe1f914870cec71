//! One cell of a spreadsheet, as the value that a TOML file would give.

use super::entry::Meaning;
use crate::diag::{Diagnostic, Report, Source, Span, error};
use crate::model::{Field, Game, Type};
use crate::number::Number;
use crate::spreadsheet::{Cell, Content};
use crate::text::{fold, split_list};
use crate::tree::{Key, Kind, Node, parse_toml};

/// As spreadsheets shorten them, in French, English, German, Spanish, Italian, Portuguese and Dutch.
const MONTHS: &str = "janv jan ene gen fevr fev feb mars mar mrz mrt avr apr abr mai may mag mei juin jun giu juil jul lug \
    aout aug ago sept sep set oct okt ott out nov dec dez dic";

pub(super) fn read_cell(game: &Game, meaning: Option<Meaning>, cell: &Cell) -> Result<Node, Diagnostic> {
    let text = cell.content.text();
    let (field, own) = match meaning {
        Some(Meaning::Field(_, field)) => (Some(field), ""),
        Some(Meaning::Own(own)) => (None, own),
        None => (None, ""),
    };
    let is_numeric = own == "copies" || field.is_some_and(Field::is_numeric);
    let is_text = own == "secret" || field.is_some_and(|field| matches!(field.kind, Some(Type::Text | Type::Prose)));
    let kind = match &cell.content {
        Content::Failure(_) => Err(error!("cell-failure", value = &text)),
        Content::Formula(_) => Err(error!("cell-formula", value = &text)),
        Content::Date(_) => Err(error!("cell-date", value = &text)),
        Content::Text(_) if is_day_and_month(&text) || (is_numeric && is_date(&text) && grouped(&text).is_none()) => {
            Err(error!("cell-date", value = &text))
        }
        Content::Text(_) if is_numeric && let Err(ambiguous) = refuse_thousands(&text) => Err(ambiguous),
        _ if own == "effects" => {
            let read = toml(&text, &cell.span).or_else(|| toml_value(&format!("{{{text}}}"), &cell.span));
            read.or_else(|| toml_value(&text, &cell.span))
                .map(|node| node.kind)
                .ok_or_else(|| error!("cell-effects", value = &text))
        }
        _ if ["card_background", "card_back"].contains(&own) => {
            let table = toml(&text, &cell.span).or_else(|| toml_value(&text, &cell.span));
            Ok(table.filter(|_| text.contains('=')).map_or(Kind::Text(text), |node| node.kind))
        }
        Content::Number(_) if is_text => Ok(Kind::Text(cell.shown(&game.locale))),
        _ if ["aliases", "former_names"].contains(&own) || field.is_some_and(Field::is_list) => {
            Ok(typed_list(game, field, &text, &[], &cell.span).kind)
        }
        Content::Number(number) if is_numeric || own == "requires" => Ok(Kind::Number(*number)),
        _ if own == "name" => Ok(Kind::Text(cell.shown(&game.locale).replace(['\n', '\t'], " "))),
        _ if is_text => Ok(Kind::Text(cell.shown(&game.locale))),
        _ => Ok(scientific(&text)
            .or_else(|| grouped(&text))
            .filter(|_| is_numeric)
            .map_or(Kind::Text(text), Kind::Number)),
    };
    kind.map(|kind| Node::new(kind, &cell.span)).map_err(|fault| fault.at(&cell.span))
}

/// The items typed in one box: a TOML list, or names between separators. One that is `known` may hold commas.
pub fn typed_list(game: &Game, field: Option<&Field>, text: &str, known: &[Node], span: &Span) -> Node {
    let is_known = |item: &str| {
        let is_value = |field: &Field| match field.catalog {
            Some(catalog) => game.catalogs[catalog].entries.get(item).is_some(),
            None if field.kind == Some(Type::Number) => Number::parse(item).is_some(),
            None => field.choices.get(item).is_some(),
        };
        field.is_some_and(is_value) || known.iter().any(|node| node.text().is_ok_and(|known| known == item))
    };
    let split = || {
        let items = split_list(text, is_known).into_iter().map(|item| Node::new(Kind::Text(item), span));
        Node::new(Kind::List(items.collect()), span)
    };
    text.starts_with('[').then(|| toml_value(text, span)).flatten().unwrap_or_else(split)
}

fn toml_value(text: &str, span: &Span) -> Option<Node> {
    toml(&format!("value = {text}"), span)?.get("value").cloned()
}

fn toml(text: &str, span: &Span) -> Option<Node> {
    let source = Source::new(Default::default(), text);
    Report::default().if_clean(|report| Some(placed(parse_toml(&source, report), span)))
}

fn placed(node: Node, span: &Span) -> Node {
    let kind = match node.kind {
        Kind::List(items) => Kind::List(items.into_iter().map(|item| placed(item, span)).collect()),
        Kind::Table(pairs) => {
            Kind::Table(pairs.into_iter().map(|(key, node)| (Key::new(key.value, span), placed(node, span))).collect())
        }
        other => other,
    };
    Node::new(kind, span)
}

/// `1,2E+03`, as a narrow column shows and saves 1200.
fn scientific(text: &str) -> Option<Number> {
    let value = text.replace(',', ".").parse::<f64>().ok().filter(|_| text.contains(['e', 'E']))?;
    Number::parse(&value.to_string())
}

/// `1,250.5`, `1.250,5` or `1,000,000`: with two separators, the thousands are plain.
fn grouped(text: &str) -> Option<Number> {
    let separator = text.chars().find(|sign| ",.".contains(*sign)).filter(|_| text.matches([',', '.']).count() > 1)?;
    Number::parse(&text.replace(separator, " "))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

/// `01-févr`, `01. Feb` or `Feb-01`: what a spreadsheet makes of `1/2`, and nobody types.
fn is_day_and_month(text: &str) -> bool {
    let is_month = |word: &str| MONTHS.split(' ').any(|month| month == fold(word.trim_end_matches('.')));
    let is_day = |digits: &str, least: usize| (least..=2).contains(&digits.len()) && is_digits(digits);
    text.split_once('-')
        .is_some_and(|(left, right)| (is_day(left, 1) && is_month(right)) || (is_month(left) && is_day(right, 2)))
        || text.split_once(". ").is_some_and(|(day, month)| day.starts_with('0') && is_day(day, 2) && is_month(month))
}

fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(' ').next().unwrap_or(text).split(['/', '-', '.']).collect();
    parts.len() == 3 && parts.into_iter().all(is_digits)
}

pub(super) fn refuse_thousands(text: &str) -> Result<(), Diagnostic> {
    let ambiguous = || error!("cell-ambiguous", value = text, whole = text.replace(['.', ','], ""));
    if may_be_thousands(text) { Err(ambiguous()) } else { Ok(()) }
}

/// `1,000` is one in Paris and a thousand in London.
fn may_be_thousands(text: &str) -> bool {
    text.trim_start_matches(['+', '-', '−']).split_once(['.', ',']).is_some_and(|(whole, rest)| {
        is_digits(whole) && whole.len() <= 3 && !whole.starts_with('0') && is_digits(rest) && rest.len() == 3
    })
}
