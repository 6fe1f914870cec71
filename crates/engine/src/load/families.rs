//! Writes out the derived values declared with `each`: one for each score of a group.
//!
//! It works on the tree, before decoding, so that a campaign can amend one member by its own key.

use crate::diag::{Report, error};
use crate::formula::{Value, placeholders};
use crate::model::Game;
use crate::text::{Keyed, same};
use crate::tree::{Key, Kind, Node};

const GROUPS: [&str; 3] = ["scores", "tracks", "fields"];

/// Each family's members: the key of the score, then that of the derived value.
pub(super) type Families = Keyed<Keyed<String>>;

/// The keys of the members that `declaration` stands for; none if it is no family.
pub(super) fn member_keys(rules: &Node, key: &str, declaration: &Node) -> Vec<String> {
    scores(rules, declaration).unwrap_or_default().iter().map(|(score, _)| format!("{key}_{}", score.value)).collect()
}

fn scores<'a>(rules: &'a Node, declaration: &Node) -> Option<&'a [(Key, Node)]> {
    let group = declaration.get("each")?.text().ok()?;
    GROUPS.iter().find_map(|table| Some(rules.get(table)?.get(&group)?.get("items")?.pairs()))
}

pub(super) fn expand(rules: &mut Node, report: &mut Report) -> Families {
    let mut families = Families::default();
    let Some(declared) = rules.get("derived").cloned() else { return families };
    let mut written = Vec::new();
    for (key, declaration) in declared.pairs() {
        let Some(each) = declaration.get("each") else {
            written.push((key.clone(), declaration.clone()));
            continue;
        };
        let Some(scores) = scores(rules, declaration) else {
            let name = each.text().unwrap_or_default();
            let groups = GROUPS.iter().filter_map(|table| rules.get(table)).flat_map(Node::pairs);
            let groups = groups.filter(|(_, group)| group.get("items").is_some()).map(|(key, _)| key.as_str());
            report.push(error!("unknown-name", name = &name).at(&each.span).suggest(&name, groups));
            continue;
        };
        let members = scores.iter().map(|(score, _)| score.as_str()).zip(member_keys(rules, key, declaration));
        let members: Keyed<String> = members.collect();
        for ((score, item), member) in scores.iter().zip(members.values()) {
            let label = item.get("label").and_then(|label| label.text().ok()).unwrap_or_else(|| score.value.clone());
            written.push((Key::new(member.clone(), &key.span), labelled(declaration, &label)));
        }
        families.insert(key.as_str(), members);
    }
    // A member's own table amends it, wherever it stands.
    let (amendments, mut written): (Vec<_>, Vec<_>) = written.into_iter().partition(|(key, node)| {
        node.get("each").is_none() && families.values().flat_map(Keyed::values).any(|member| same(member, key))
    });
    if let Some(derived) = rules.get_mut("derived") {
        derived.kind = Kind::Table(std::mem::take(&mut written));
        derived.merge(Node::new(Kind::Table(amendments), &declared.span));
    }
    families
}

/// The declaration, with the score's label wherever its printed words say `{{ label }}`.
fn labelled(declaration: &Node, label: &str) -> Node {
    let mut member = declaration.clone();
    for key in ["label", "term", "short", "description", "note"] {
        let Some(Node { kind: Kind::Text(text), .. }) = member.get_mut(key) else { continue };
        let found: Vec<_> = placeholders(text).filter(|at| text[at.start + 2..at.end - 2].trim() == "label").collect();
        found.into_iter().rev().for_each(|at| text.replace_range(at, label));
    }
    member
}

/// Records the families in the decoded game, and gives each member's formula its `key`.
pub(super) fn bind(game: &mut Game, families: Families) {
    for (family, members) in families {
        let positions: Keyed<usize> =
            members.iter().filter_map(|(score, member)| Some((score, game.derived.position(member)?))).collect();
        for (score, position) in positions.iter() {
            game.derived[*position].formula.expr.substitute("key", &Value::from(score));
        }
        game.families.insert(family, positions);
    }
}
