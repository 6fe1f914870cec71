//! A small, whole game, from an outline of a few lines.

use std::path::PathBuf;

use massicot_engine::diag::{Diagnostic, Lang, Location, Report, error};
use massicot_engine::files::{Files, Transaction};
use massicot_engine::load;
use massicot_engine::text::{Keyed, same, slug};
use massicot_engine::tree::Node;

use super::{STARTERS, create, game_folder, spelt, starter, toml_text};

/// What the example character has in each attribute, in turn. It spends the first for each.
const EXAMPLE_SCORES: [usize; 3] = [2, 1, 3];
/// Names that a catalog cannot have, beside the words of the starter's own rules.
const RESERVED: [&str; 4] = ["game", "jeu", "journal", "nom"];

/// The outline that a game has unless its author changes it.
pub fn usual_outline(files: &Files, lang: Lang) -> Result<Node, Diagnostic> {
    let source = files.source(&Location::embedded(STARTERS).join(spelt(lang.locale(), "outline.toml")))?;
    Ok(load::document(&source, &mut Report::default()).unwrap_or_default())
}

/// A game to make one's own, written in `lang`. `changes` are laid over the usual outline.
pub fn game(
    files: &Files,
    name: &str,
    changes: Node,
    folder: Option<PathBuf>,
    lang: Lang,
) -> Result<Transaction, Diagnostic> {
    let (folder, mut outline) = (game_folder(files, name, folder)?, usual_outline(files, lang)?);
    outline.merge(changes);
    let model = Location::embedded(STARTERS).join(spelt(lang.locale(), "game"));
    let mut values =
        vec![("name", toml_text(name)), ("key", toml_text(&folder.file_name().unwrap_or_default().to_string_lossy()))];
    values.push(("tagline", toml_text(&lines(&outline, "tagline")?.concat())));
    values.push(("decks", decks(&lines(&outline, "decks")?, &files.source(&model.join("game.toml"))?.text)?));
    values.extend(attributes(&lines(&outline, "attributes")?)?);
    values.extend(roll(&outline)?);
    let model_file = |file: Location| {
        let inside = file.path.strip_prefix(&model.path).unwrap_or(&file.path);
        Ok((folder.join(inside), starter(files, spelt(lang.locale(), "game").join(inside), &values, lang)?))
    };
    create(files, files.descendants(&model).into_iter().map(model_file).collect::<Result<_, Diagnostic>>()?)
}

fn lines(table: &Node, key: &str) -> Result<Vec<String>, Diagnostic> {
    let items = table.get(key).into_iter().flat_map(Node::items).filter(|item| !item.is_blank());
    items.map(|item| Ok(item.text()?.trim().into())).collect()
}

/// Each line is a label, which a colon and a description may follow.
fn attributes(lines: &[String]) -> Result<[(&'static str, String); 5], Diagnostic> {
    let mut items = Keyed::default();
    for line in lines {
        let (label, description) = line.split_once(':').unwrap_or((line, ""));
        let described = Some(description.trim()).filter(|text| !text.is_empty());
        let described = described.map(|text| format!(", description = {}", toml_text(text))).unwrap_or_default();
        let key = free_key(label.trim(), &items, |_| false)?;
        items.insert(&key, format!("{key} = {{ label = {}{described} }}", toml_text(label.trim())));
    }
    let first = items.keys().next().ok_or_else(|| error!("outline-without-attributes"))?;
    let whole_turns = items.len() - items.len() % EXAMPLE_SCORES.len();
    let score = |at: usize| EXAMPLE_SCORES[if at < whole_turns { at % EXAMPLE_SCORES.len() } else { 0 }];
    let scores: Vec<String> = items.keys().enumerate().map(|(at, key)| format!("{key} = {}", score(at))).collect();
    Ok([
        ("attributes", items.values().cloned().collect::<Vec<_>>().join("\n")),
        ("first", first.into()),
        ("second", items.keys().nth(1).unwrap_or(first).into()),
        ("points", (EXAMPLE_SCORES[0] * items.len()).to_string()),
        ("scores", scores.join("\n")),
    ])
}

/// A catalog and a slot for each label.
fn decks(labels: &[String], rules: &str) -> Result<String, Diagnostic> {
    let words = || rules.split(|letter: char| !letter.is_alphanumeric()).chain(RESERVED);
    let mut tables = Keyed::default();
    for label in labels {
        let (key, label) = (free_key(label, &tables, |key| words().any(|word| same(word, key)))?, toml_text(label));
        let field = "description = { label = \"Description\", type = \"prose\" }";
        let catalog = format!("\n[catalogs.{key}]\nlabel = {label}\nfields.{field}\n");
        tables.insert(&key, format!("{catalog}\n[slots.{key}]\nlabel = {label}\ncatalog = \"{key}\"\n"));
    }
    Ok(tables.values().cloned().collect())
}

/// The dice, and the numbers that suit them.
fn roll(outline: &Node) -> Result<Vec<(&'static str, String)>, Diagnostic> {
    let (dice, known) = (lines(outline, "dice")?.concat(), outline.get("targets").map_or(&[][..], Node::pairs));
    let unknown = || error!("unknown-value", value = &dice).suggest(&dice, known.iter().map(|(key, _)| key.as_str()));
    let (dice, targets) = known.iter().find(|(key, _)| same(key, &dice)).ok_or_else(unknown)?;
    let target = |key| Ok((key, lines(targets, key)?.concat()));
    ["easy", "fair", "hard", "defense"].into_iter().map(target).chain([Ok(("dice", dice.value.clone()))]).collect()
}

/// A key that a formula can write, and that is not among `earlier`.
fn free_key(label: &str, earlier: &Keyed<String>, is_reserved: impl Fn(&str) -> bool) -> Result<String, Diagnostic> {
    let key: String = slug(label).replace('-', "_").chars().filter(char::is_ascii).collect();
    let key = if key.starts_with(char::is_alphabetic) { key } else { format!("n{}{key}", earlier.len() + 1) };
    let key = if is_reserved(&key) || massicot_engine::formula::is_keyword(&key) { key + "_2" } else { key };
    match label.is_empty() || earlier.get(&key).is_some() {
        true => Err(error!("outline-name", name = label)),
        false => Ok(key),
    }
}
