//! Changes to a game's own rules. In a campaign they are house rules, laid over what it inherits.

use massicot_engine::diag::{Location, Report};
use massicot_engine::files::as_source;
use massicot_engine::load;
use massicot_engine::tree::{Kind, Node};
use serde::{Deserialize, Serialize};

use crate::GameEdit;
use crate::toml_rewrite::{Reading, rewrite};
use crate::toml_table::{alike, put};

/// One step towards a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Step {
    Row(usize),
    Key(String),
}

impl GameEdit<'_> {
    /// Gives the rule at `path` this value. With none, or with the inherited one, the game's own goes.
    pub fn set_rule(&mut self, path: &[Step], value: Option<Node>) -> Option<()> {
        let rules = load::written_rules(&self.project.files.with(self.transaction), &self.game.key, self.report)?;
        // A list is inherited whole, so a change inside one is a change of all of it.
        let (keys, inside) =
            path.split_at(path.iter().position(|step| matches!(step, Step::Row(_))).unwrap_or(path.len()));
        let value = if inside.is_empty() { value } else { changed(value_at(&rules.merged(), keys), inside, value) };
        // Its first item turns a score into a group, which has no value of its own.
        let is_removal = value.is_none() || matches!(keys, [.., Step::Key(items), _] if items == "items");
        let is_inherited = |value: &Node| value_at(&rules.inherited, keys).is_some_and(|other| alike(other, value));
        let value = value.filter(|value| !is_inherited(value) || follows_an_option(&rules, keys));

        let readings = self.rule_readings()?;
        // It goes to the file that says the most of it, and leaves the others.
        let depth = |own: &Node| (1..=keys.len()).take_while(|end| value_at(own, &keys[..*end]).is_some()).count();
        let home = (0..readings.len()).rev().max_by_key(|at| depth(&readings[*at].1))?;
        for (at, (file, conformed, written)) in readings.into_iter().enumerate() {
            let value = value.clone().filter(|_| at == home);
            if value.is_some() || depth(&conformed) == keys.len() {
                let mut new = changed(Some(&conformed), keys, value).unwrap_or_default();
                // The header of a table that is left empty stays, with the comments under it.
                if let ([Step::Key(top), _, ..], true) = (keys, depth(&conformed) > 0) {
                    let kept = new.get(top).cloned().unwrap_or_default();
                    put(&mut new, top, Some(kept));
                }
                self.edit_toml(file, |root| {
                    rewrite(root, Reading { written: &written, conformed: &conformed }, &new, true)
                })?;
            }
        }
        if is_removal { self.forget_removed_rules() } else { Some(()) }
    }

    /// Each of the game's own files of rules, as its grammar reads it and as it is written.
    pub(crate) fn rule_readings(&mut self) -> Option<Vec<(Location, Node, Node)>> {
        let mut files = vec![self.rules_file()?];
        files.extend(self.project.files.list_with(&self.place(self.game, "parts"), "toml"));
        let reading = |file: Location| {
            let bytes = self.read(file.clone())?.bytes;
            let written = load::document(&self.report.take(as_source(file.clone(), &bytes))?, self.report)?;
            Some((file, load::conform_rules(&written, &mut Report::default()), written))
        };
        files.into_iter().map(reading).collect()
    }
}

/// Whether it is an option that another of the campaign's `also_sets`: its inherited value must then be said again.
fn follows_an_option(rules: &load::WrittenRules, path: &[Step]) -> bool {
    let [Step::Key(part), Step::Key(option), ..] = path else { return false };
    let sets_it = |key: &str| rules.inherited.get(part)?.get(key)?.get("also_sets")?.get(option);
    rules.own.get(part).is_some_and(|own| own.pairs().iter().any(|(key, _)| sets_it(key).is_some()))
}

pub(crate) fn value_at<'a>(node: &'a Node, path: &[Step]) -> Option<&'a Node> {
    path.iter().try_fold(node, |node, step| match step {
        Step::Key(key) => node.get(key),
        Step::Row(at) => node.items().get(*at),
    })
}

/// `node` with `value` at `path`, or with nothing there. A row past the end is added; a table that is left empty goes.
pub(crate) fn changed(node: Option<&Node>, path: &[Step], value: Option<Node>) -> Option<Node> {
    match path {
        [] => value,
        [Step::Key(key), rest @ ..] => {
            let mut table = node.filter(|node| node.is_table()).cloned().unwrap_or_default();
            let inner = changed(table.get(key), rest, value);
            put(&mut table, key, inner);
            Some(table).filter(|table| !table.pairs().is_empty())
        }
        [Step::Row(at), rest @ ..] => {
            let mut items = node.map_or(Vec::new(), |node| node.items().to_vec());
            let inner = changed(items.get(*at), rest, value);
            items.splice((*at).min(items.len())..(at + 1).min(items.len()), inner);
            Some(Kind::List(items).into())
        }
    }
}
