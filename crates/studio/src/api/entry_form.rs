//! An entry's form, with each diagnostic beside its control.

use massicot_documents::view::Viewer;
use massicot_engine::diag::{Diagnostic, Location, Report};
use massicot_engine::load::{self, Meaning};
use massicot_engine::model::Entry;
use serde_json::{Value as Json, json};

use super::controls::{entry_controls, figures_of};
use super::entry::{CLOSING, OpenEntry};
use super::values::{Step, path_to, with_control};
use super::{Api, EntryName, effects};

impl Api<'_> {
    pub(super) fn entry_form(&mut self, name: &EntryName, diagnostics: &mut Vec<Json>) -> Option<Json> {
        let opened = self.open_entry(name)?;
        let (game, entry) = (&*opened.game, opened.entry());
        let file = self.parse_catalog(game, opened.at, &opened.file)?;
        let viewer = Viewer::new(game, &self.project.files);
        diagnostics.extend(self.faults_of(&opened));
        let origin = match (opened.spreadsheet(), file.get(&entry.name)) {
            (Some(_), _) => "spreadsheet",
            (None, Some(_)) => "own",
            (None, None) => "inherited",
        };
        let mut controls = entry_controls(&viewer, opened.catalog(), &CLOSING, self.lang);
        let usual_copies = game.decks.get(&name.catalog).and_then(|deck| deck.copies).unwrap_or(1);
        let is_copies = |control: &&mut Json| control["key"] == "exemplaires" && control.get("initial").is_none();
        controls.iter_mut().filter(is_copies).for_each(|control| control["initial"] = usual_copies.into());
        Some(json!({
            "name": entry.name.value,
            "origin": origin,
            "spreadsheet": opened.spreadsheet().map(Location::to_string),
            "values": opened.values(&file),
            "controls": controls,
            "effects": effects::control(game, opened.at, entry),
            "figures": figures_of(&viewer.rules, &viewer.rules.listed(opened.at, opened.position)),
        }))
    }

    /// What loading the game said of this entry.
    fn faults_of(&self, opened: &OpenEntry) -> Vec<Json> {
        let (entry, mut said) = (opened.entry(), Report::default());
        self.project.game(&opened.game.key, &mut said);
        let root = load::document(&entry.span.source, &mut Report::default()).unwrap_or_default();
        let mut table = path_to(&root, &entry.name.span).unwrap_or_default();
        table.pop();
        let own = |found: &Diagnostic| {
            let steps = path_to(&root, found.details().span.as_ref()?).filter(|_| !table.is_empty())?;
            Some(with_control(found, control_of(opened, steps.strip_prefix(&table[..])?), self.lang))
        };
        said.diagnostics().into_iter().filter_map(own).collect()
    }
}

/// The path of the control that holds what `steps` lead to, in the entry's table.
fn control_of(opened: &OpenEntry, steps: &[Step]) -> Option<Json> {
    let [Step::Key(key), rest @ ..] = steps else { return None };
    match load::meaning(&opened.catalog().fields, key)? {
        Meaning::Field(key, _) => Some(json!([key])),
        Meaning::Own("effects") => Some(effects::control_of(&opened.game, opened.at, rest)),
        Meaning::Own(own) => {
            CLOSING.into_iter().find(|key| load::reserved(&Entry::KEYS, key) == Some(own)).map(|key| json!([key]))
        }
    }
}
