//! Reads one value as the type of its field.

use super::lookup::reserved;
use crate::diag::{Diagnostic, Spanned, error, message};
use crate::formula::{Evaluator, Formula, Handle, Item, Object, Phrase, Scope, Value};
use crate::locale::Locale;
use crate::model::{Field, Game, Role, Scale, Shape, Type};
use crate::number::Number;
use crate::text::{join_paragraphs, named_passage, same};
use crate::tree::{Kind, Node};

/// The value of `node`. An empty string is a value not given.
pub fn value(game: &Game, field: &Field, node: &Node) -> Result<Value, Diagnostic> {
    if !field.look.is_secret() {
        super::gm_text::verify_prose(node)?;
    }
    if !field.is_list() {
        return one(game, field, node);
    }
    let items = node.items().iter().filter(|item| !item.is_blank()).map(|item| one(game, field, item));
    Ok(Value::List(items.collect::<Result<_, _>>()?))
}

/// As [`value`], where the game itself writes it, and may follow an option: `"{{ options.x }}"`.
pub fn declared(game: &Game, field: &Field, node: &Node) -> Result<Value, Diagnostic> {
    let Kind::Text(text) = &node.kind else { return value(game, field, node) };
    let filled = Phrase::parse(&Spanned::new(text.clone(), &node.span)).fill(|formula| {
        Ok(match constant(game, formula)? {
            Value::Number(number) if is_number_without_scale(field) => {
                number.to_ascii().replace('.', game.locale.word("decimal-separator"))
            }
            Value::Number(number) => number.to_ascii(),
            other => other.text(&game.locale),
        })
    })?;
    value(game, field, &Node::new(Kind::Text(filled), &node.span))
}

/// A value of no declared type.
pub(super) fn untyped(node: &Node) -> Result<Value, Diagnostic> {
    Ok(match &node.kind {
        Kind::Text(text) => Value::Text(text.clone()),
        Kind::Number(number) => (*number).into(),
        Kind::Bool(truth) => (*truth).into(),
        Kind::List(items) => Value::List(items.iter().map(untyped).collect::<Result<_, _>>()?),
        Kind::Table(_) => return Err(node.mismatch(message!("kind-value"))),
    })
}

fn one(game: &Game, field: &Field, node: &Node) -> Result<Value, Diagnostic> {
    if node.is_blank() {
        return Ok(Value::None);
    }
    let ungrouped;
    let node = match &node.kind {
        Kind::Text(text) if is_number_without_scale(field) => {
            ungrouped = Node::new(Kind::Text(game.locale.ungrouped(text)), &node.span);
            &ungrouped
        }
        _ => node,
    };
    if let Some(scale) = game.scale_of(&field.look) {
        return step(scale, node, &game.locale).map(Value::Number);
    }
    Ok(match field.kind {
        None => untyped(node)?,
        _ if field.is_passages => {
            Value::Text(join_paragraphs(&node.items().iter().map(passage).collect::<Result<Vec<_>, _>>()?))
        }
        Some(Type::Text | Type::Prose | Type::Passages | Type::Entry) => Value::Text(node.text()?.trim().into()),
        Some(Type::Integer) => match node.kind {
            Kind::Bool(is_ticked) if field.role == Role::Track => Number::from(i32::from(is_ticked)).into(),
            _ => node.integer().and_then(Number::try_from)?.into(),
        },
        Some(Type::Number) => node.number()?.into(),
        Some(Type::Boolean) => node.boolean()?.into(),
        Some(Type::Dice) if field.values.is_empty() => dice(game, node)?,
        Some(Type::Dice) => {
            let (given, listed) = (dice(game, node)?, || field.values.iter().map(String::as_str));
            let plain = |dice: &str| dice.strip_prefix("1d").map_or(dice.into(), |faces| format!("d{faces}"));
            let text = given.text(&game.locale);
            let unknown = || error!("unknown-value", value = &text).at(&node.span).suggest("", listed());
            listed().find(|allowed| same(&plain(allowed), &plain(&text))).map(|_| given.clone()).ok_or_else(unknown)?
        }
        Some(Type::Choice) => {
            let text = node.text()?;
            let unknown = || error!("unknown-value", value = &text).at(&node.span).suggest(&text, field.choices.keys());
            field.choices.find(&text).ok_or_else(unknown)?.0.into()
        }
    })
}

/// `{ name = "Bite", text = "…" }`, or Markdown as it is.
fn passage(node: &Node) -> Result<String, Diagnostic> {
    const KEYS: [&[&str]; 2] = [&["name", "nom"], &["text", "texte"]];
    if !node.is_table() {
        return node.text();
    }
    let (mut name, mut text) = (String::new(), String::new());
    for (key, value) in node.pairs() {
        let unknown = || error!("unknown-key", key = &key.value).at(&key.span).suggest(key, KEYS.concat());
        *if reserved(&KEYS, key).ok_or_else(unknown)? == "name" { &mut name } else { &mut text } = value.text()?;
    }
    Ok(named_passage(&name, text.trim()))
}

fn is_number_without_scale(field: &Field) -> bool {
    field.is_numeric() && field.look.scale.is_none()
}

fn step(scale: &Scale, node: &Node, locale: &Locale) -> Result<Number, Diagnostic> {
    let text = node.text()?;
    let by_worth = || node.number().ok().filter(|worth| !scale.is_of_dice() && scale.name_of(*worth).is_some());
    scale.worth_of(&text).or_else(by_worth).ok_or_else(|| {
        let names: Vec<String> = match scale.is_of_dice() {
            true => scale.steps.clone(),
            false => scale.steps().map(|(worth, name)| format!("{name} ({})", worth.signed(locale))).collect(),
        };
        let unknown = error!("unknown-step", value = &text, names = names.join(", ")).at(&node.span);
        let near = crate::text::closest(&text, scale.steps.iter().map(String::as_str)).filter(|_| !scale.is_of_dice());
        unknown.suggest(&text, near)
    })
}

/// Dice as a formula writes them, or several between commas or spaces.
fn dice(game: &Game, node: &Node) -> Result<Value, Diagnostic> {
    let parts = node.items().iter().map(Node::text).collect::<Result<Vec<_>, _>>()?;
    let text = with_decimal_points(&with_commas(&parts.join(",")));
    let has_bare_number = text.split(',').skip(1).any(|part| !part.contains(['d', 'D']));
    match constant(game, &Formula::parse(&text.replace(',', "+"), &node.span)) {
        Ok(dice @ Value::Dice(_)) if !has_bare_number => Ok(dice),
        _ => Err(node.mismatch(message!("kind-dice"))),
    }
}

/// `d8 d6` is two dice, where `2 d6` is one term.
fn with_commas(dice: &str) -> String {
    let is_dice = |word: &str| {
        let (count, faces) = word.split_once(['d', 'D']).unwrap_or_default();
        count.chars().all(|letter| letter.is_ascii_digit()) && (faces.parse::<u32>().is_ok() || same(faces, "f"))
    };
    let words: Vec<&str> = dice.split_whitespace().collect();
    let before = |at: usize| if at > 0 && is_dice(words[at - 1]) && is_dice(words[at]) { "," } else { " " };
    words.iter().enumerate().flat_map(|(at, word)| [before(at), word]).skip(1).collect()
}

/// The comma of `1,5 × 2d6` is a decimal one. Those of `d6,8` and `1d6+1,2d8` touch a die, and are not.
fn with_decimal_points(dice: &str) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_decimal = |before: &str, after: &str| {
        before.ends_with(is_digit)
            && after.starts_with(is_digit)
            && !before.trim_end_matches(is_digit).ends_with(['d', 'D'])
            && !after.trim_start_matches(is_digit).trim_start().starts_with(['d', 'D'])
    };
    let spelt = |(at, letter)| if letter == ',' && is_decimal(&dice[..at], &dice[at + 1..]) { '.' } else { letter };
    dice.char_indices().map(spelt).collect()
}

/// The value of a formula that reads nothing but options.
fn constant(game: &Game, formula: &Formula) -> Result<Value, Diagnostic> {
    if let Some(fault) = &formula.fault {
        return Err(fault.clone());
    }
    Evaluator::new(&OptionsOnly(game), formula).value(&formula.expr, &Vec::new())
}

struct OptionsOnly<'a>(&'a Game);

impl Scope for OptionsOnly<'_> {
    fn locale(&self) -> &Locale {
        &self.0.locale
    }

    fn name(&self, name: &str) -> Result<Value, Diagnostic> {
        if same(name, "options") {
            Ok(Value::object(Handle::Options, name))
        } else {
            Err(error!("options-only", name = name))
        }
    }

    fn member(&self, _: &Object, key: &Value) -> Result<Value, Diagnostic> {
        let key = key.text(self.locale());
        self.0
            .options
            .get(&key)
            .map(|option| option.value.clone())
            .ok_or_else(|| self.0.unknown_member(&Shape::Options, &key))
    }

    fn items(&self, _: &Object) -> Option<Result<Vec<Item>, Diagnostic>> {
        None
    }

    fn contains(&self, _: &Object, key: &Value) -> bool {
        self.0.options.get(&key.text(self.locale())).is_some()
    }
}
