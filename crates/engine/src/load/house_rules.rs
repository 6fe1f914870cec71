//! Lays a campaign's rules over those that it extends, and finds the keys that it has misspelt.

use super::families::member_keys;
use super::lineage::Level;
use crate::diag::{Report, error, message, warning};
use crate::text::{closest, same};
use crate::tree::{Key, Kind, Node};

/// In these a campaign mostly changes what exists, so a new key with no label is taken for a typo.
const LABELLED: [&str; 8] = ["options", "derived", "budgets", "scores", "fields", "tracks", "catalogs", "tables"];
/// The same holds of these parts of an inherited thing, where it is only a warning.
const LABELLED_PARTS: [(&str, &[&str]); 8] = [
    ("scores", &["items"]),
    ("fields", &["items"]),
    ("tracks", &["items"]),
    ("budgets", &["costs"]),
    ("catalogs", &["fields", "derived"]),
    ("slots", &["fields", "tracks", "derived"]),
    ("rolls", &["args", "outcomes"]),
    ("tables", &["columns"]),
];

/// The rules of all the levels, each laid over those that it extends.
pub(super) fn merged(levels: &[Level], report: &mut Report) -> Node {
    let mut from_root = levels.iter().rev().map(|level| level.rules.clone());
    let mut whole = from_root.next().unwrap_or_default();
    for mut house_rules in from_root {
        LABELLED.iter().for_each(|table| drop_typos(&whole, &mut house_rules, table, report));
        warn_of_typos(&whole, &house_rules, report);
        set_dependent_options(&whole, &mut house_rules);
        keep_option_types(&whole, &mut house_rules, report);
        whole.merge(house_rules);
    }
    whole
}

fn drop_typos(inherited: &Node, house_rules: &mut Node, table: &str, report: &mut Report) {
    let Some(Node { kind: Kind::Table(pairs), .. }) = house_rules.get_mut(table) else { return };
    let declared = pairs_under(inherited, table);
    let members = declared.iter().flat_map(|(key, node)| member_keys(inherited, key, node));
    let known: Vec<String> = declared.iter().map(|(key, _)| key.value.clone()).chain(members).collect();
    pairs.retain(|(key, node)| {
        let is_meant = node.get("label").is_some() || known.iter().any(|known| same(known, key));
        if !is_meant {
            let typo = match table {
                "options" => error!("unknown-option", name = &key.value),
                _ => error!("unknown-inherited", name = &key.value, table = table),
            };
            let near = closest(key, known.iter().map(String::as_str));
            report.push(typo.at(&key.span).suggest(key, near));
        }
        is_meant
    });
}

/// Adds to a campaign's options those that they `also_sets`.
fn set_dependent_options(inherited: &Node, house_rules: &mut Node) {
    let Some(options) = house_rules.get_mut("options") else { return };
    let declared = options.pairs().iter().filter_map(|(key, _)| inherited.get("options")?.get(key));
    let as_option = |(key, value): &(Key, Node)| {
        (key.clone(), Node::from(Kind::Table(vec![(Key::new("value".into(), &value.span), value.clone())])))
    };
    let dependent =
        declared.flat_map(|option| pairs_under(option, "also_sets")).filter(|(key, _)| options.get(key).is_none());
    let dependent: Vec<_> = dependent.map(as_option).collect();
    if let Kind::Table(pairs) = &mut options.kind {
        pairs.extend(dependent);
    }
}

fn keep_option_types(inherited: &Node, house_rules: &mut Node, report: &mut Report) {
    let Some(Node { kind: Kind::Table(options), .. }) = house_rules.get_mut("options") else { return };
    for (key, option) in options {
        let before = inherited.get("options").and_then(|options| options.get(key)?.get("value"));
        let (Some(before), Some(value)) = (before, option.get_mut("value")) else { continue };
        let read = match before.kind {
            Kind::Number(_) => value.number().map(Kind::Number),
            Kind::Bool(_) => value.boolean().map(Kind::Bool),
            Kind::Text(_) => value.text().map(Kind::Text),
            _ => continue,
        };
        value.kind = report.take(read).unwrap_or_else(|| before.kind.clone());
    }
}

/// A misspelt cost would be paid beside the one that it was to replace, and a misspelt deck be one more deck.
fn warn_of_typos(inherited: &Node, house_rules: &Node, report: &mut Report) {
    for (table, parts) in LABELLED_PARTS {
        for (key, own) in pairs_under(house_rules, table) {
            let Some(before) = inherited.get(table).and_then(|things| things.get(key)) else { continue };
            for part in parts {
                let path = format!("{table}.{}.{part}", key.value);
                warn_of_unlabelled(&path, pairs_under(own, part), &[pairs_under(before, part)], report);
            }
        }
    }
    let decks =
        [pairs_under(inherited, "decks"), pairs_under(inherited, "catalogs"), pairs_under(house_rules, "catalogs")];
    warn_of_unlabelled("decks", pairs_under(house_rules, "decks"), &decks, report);
}

fn warn_of_unlabelled(path: &str, own: &[(Key, Node)], known: &[&[(Key, Node)]], report: &mut Report) {
    let known = || known.iter().copied().flatten().map(|(key, _)| key.as_str());
    for (key, _) in
        own.iter().filter(|(key, node)| node.get("label").is_none() && !known().any(|known| same(known, key)))
    {
        let typo = warning!("unknown-inherited", name = &key.value, table = path).at(&key.span);
        report.push(match closest(key, known()) {
            Some(name) => typo.with_note(&message!("did-you-mean", name = name)),
            None => typo,
        });
    }
}

fn pairs_under<'a>(node: &'a Node, key: &str) -> &'a [(Key, Node)] {
    node.get(key).map_or(&[], Node::pairs)
}
