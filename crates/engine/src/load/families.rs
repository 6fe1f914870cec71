//! Writes out what is declared with `each`: a derived value for each score of a group or row of a table, and an
//! item of a group for each row.
//!
//! It works on the tree, before decoding, so that a campaign can amend one member by its own key.

use crate::diag::{Diagnostic, Report, error, message};
use crate::formula::{ExprKind, Value, replace_placeholder};
use crate::model::{Game, Membership, Table};
use crate::text::{Keyed, capitalized, same};
use crate::tree::{Key, Kind, Node};

const GROUPS: [&str; 3] = ["scores", "tracks", "fields"];

pub(super) type Families = Keyed<Family>;

pub(super) struct Family {
    label: String,
    /// The key of its table, unless it goes through a group.
    table: Option<String>,
    /// The key of each member, by that of its score or row.
    members: Keyed<String>,
}

/// The group or the table that a declaration goes through.
struct Source<'a> {
    declaration: &'a Node,
    is_table: bool,
    items: &'a [(Key, Node)],
}

/// The keys of the members that `declaration` stands for; none if it is no family.
pub(super) fn member_keys(rules: &Node, key: &str, declaration: &Node) -> Vec<String> {
    let plain = |item: &str| item.replace(|letter: char| !letter.is_alphanumeric() && !"- ".contains(letter), "_");
    let items = source(rules, declaration).map_or(&[][..], |source| source.items);
    items.iter().map(|(item, _)| format!("{key}_{}", plain(item))).collect()
}

fn source<'a>(rules: &'a Node, declaration: &Node) -> Option<Source<'a>> {
    let name = declaration.get("each")?.text().ok()?;
    let of_group = GROUPS.iter().find_map(|table| {
        let group = rules.get(table)?.get(&name)?;
        let items = group.get("items").map(Node::pairs).or_else(|| Some(table_source(rules, group)?.items))?;
        Some(Source { declaration: group, is_table: false, items })
    });
    of_group.or_else(|| table_source(rules, declaration))
}

fn table_source<'a>(rules: &'a Node, declaration: &Node) -> Option<Source<'a>> {
    let table = rules.get("tables")?.get(&declaration.get("each")?.text().ok()?)?;
    Some(Source { declaration: table, is_table: true, items: table.get("rows").map_or(&[], Node::pairs) })
}

fn unknown_source(rules: &Node, each: &Node, groups: &[&str]) -> Diagnostic {
    let name = each.text().unwrap_or_default();
    let groups = groups.iter().filter_map(|table| rules.get(table)).flat_map(Node::pairs);
    let groups = groups.filter(|(_, group)| group.get("items").is_some());
    let sources = groups.chain(rules.get("tables").map_or(&[][..], Node::pairs)).map(|(key, _)| key.as_str());
    let unknown = error!("unknown-name", name = &name).at(&each.span);
    match rules.pairs().iter().find(|(_, declared)| declared.get(&name).is_some()) {
        Some((table, _)) => {
            unknown.with_hint(message!("declared-elsewhere", name = &name, places = format!("{}.{name}", table.value)))
        }
        None => unknown.suggest(&name, sources),
    }
}

/// The printed name of a score or of a row.
fn label_of((key, item): &(Key, Node), is_row: bool) -> String {
    let label = if is_row { item.get("name").or(item.get("nom")) } else { item.get("label") };
    label.and_then(|label| label.text().ok()).unwrap_or_else(|| key.value.clone())
}

/// Gives its items to each group that is declared with `each`. Those that it writes itself amend them.
pub(super) fn expand_groups(rules: &mut Node, report: &mut Report) {
    for table in GROUPS {
        for (key, group) in rules.get(table).cloned().unwrap_or_default().pairs() {
            let Some(each) = group.get("each") else { continue };
            let Some(source) = table_source(rules, group) else {
                report.push(unknown_source(rules, each, &[]));
                continue;
            };
            let item = |row: &(Key, Node)| {
                let label = ("label", Node::new(Kind::Text(label_of(row, true)), &row.0.span));
                let icon = row.1.get("icon").filter(|icon| matches!(icon.kind, Kind::Text(_)));
                let pairs = [label].into_iter().chain(icon.map(|icon| ("icon", icon.clone())));
                (row.0.clone(), Node { span: row.0.span.clone(), ..Node::table_of(pairs) })
            };
            let items = Node::new(Kind::Table(source.items.iter().map(item).collect()), &each.span);
            let mut whole = Node { span: group.span.clone(), ..Node::table_of([("items", items)]) };
            whole.merge(group.clone());
            rules
                .get_mut(table)
                .and_then(|groups| groups.get_mut(key))
                .into_iter()
                .for_each(|group| *group = whole.clone());
        }
    }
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
        let Some(source) = source(rules, declaration) else {
            report.push(unknown_source(rules, each, &GROUPS));
            continue;
        };
        let keys = member_keys(rules, key, declaration);
        for (item, member) in source.items.iter().zip(&keys) {
            let label = label_of(item, source.is_table);
            written.push((Key::new(member.clone(), &key.span), labelled(declaration, &label)));
        }
        let family = Family {
            label: family_label(key, declaration, &source),
            table: each.text().ok().filter(|_| source.is_table),
            members: source.items.iter().map(|(item, _)| item.as_str()).zip(keys).collect(),
        };
        families.insert(key.as_str(), family);
    }
    // A member's own table amends it, wherever it stands.
    let (amendments, mut written): (Vec<_>, Vec<_>) = written.into_iter().partition(|(key, node)| {
        node.get("each").is_none()
            && families.values().flat_map(|family| family.members.values()).any(|member| same(member, key))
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
        replace_placeholder(text, "label", label);
    }
    member
}

/// What its members' labels share, or else the label of what it goes through.
fn family_label(key: &str, declaration: &Node, source: &Source) -> String {
    let label = |node: &Node| {
        let text = node.get("label")?.text().ok()?;
        let words = text.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '.');
        (!words.is_empty()).then(|| capitalized(words))
    };
    label(&labelled(declaration, "")).or_else(|| label(source.declaration)).unwrap_or_else(|| key.into())
}

/// Records the families in the decoded game, and gives each member's formula its `key`, and its row as `entry`.
pub(super) fn bind(game: &mut Game, families: Families) {
    for (family, Family { label, table, members }) in families {
        let positions: Keyed<usize> =
            members.iter().filter_map(|(item, member)| Some((item, game.derived.position(member)?))).collect();
        for (item, position) in positions.iter() {
            let derived = &mut game.derived[*position];
            let key = if table.is_some() { Table::key_value(item) } else { Value::from(item) };
            derived.formula.expr.substitute("key", &key);
            if let Some(table) = &table {
                derived.formula.expr.replace("entry", &ExprKind::Name("tables".into()).member(table).member(item));
            }
            derived.member = Some(Membership { family: family.clone(), family_label: label.clone(), key });
        }
        game.families.insert(family, positions);
    }
}
