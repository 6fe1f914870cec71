//! What a change would do to each of the party, before it is written.

use indexmap::IndexMap;
use massicot_engine::diag::{Lang, Location, Report};
use massicot_engine::load;
use massicot_engine::project::{LoadedCharacter, Project, Validity};
use serde_json::{Value as Json, json};

use super::controls::{budgets, figure, figures_of};
use super::values::{Edit, Step, with_control};
use super::{Api, EntryName, FormTarget, WriteRequest, character_files};

/// A character under one state of the rules.
#[derive(Default)]
struct Standing {
    name: String,
    /// By the path of each in the rules.
    figures: IndexMap<String, Json>,
    faults: Vec<Json>,
}

impl Api<'_> {
    /// Nothing if the change would be refused.
    pub(super) fn trial(&mut self, target: FormTarget, edit: Edit) -> Option<Json> {
        let (FormTarget::Character { game: key, .. }
        | FormTarget::Entry(EntryName { game: key, .. })
        | FormTarget::Rules { rules_of: key }) = &target
        else {
            return self.report.take(Err(edit.misdirected()));
        };
        let game = self.game(key)?;
        // The value whose formula is being changed is shown even where it stays the same.
        let watched = match &edit.path[..] {
            [Step::Key(part), Step::Key(key), ..] => format!("{part}.{key}"),
            _ => String::new(),
        };
        self.edit(WriteRequest::Field { target, edit })?;
        let (trial, lang) = (self.try_in_memory()?, self.lang);
        let [known, faults] = [self.project, &trial].map(|project| {
            let mut said = Report::default();
            project.game(&game.key, &mut said);
            worded(&said, lang)
        });
        let member = |file: &Location| {
            let [before, after] = [self.project, &trial].map(|project| standing(project, file, lang));
            let changes = after.figures.iter().filter_map(|(path, figure)| {
                let was = before.figures.get(path).map_or(&Json::Null, |figure| &figure["text"]);
                (*was != figure["text"] || *path == watched).then(|| json!({ "was": was, "figure": figure }))
            });
            let faults = lacking_in(&[&before.faults[..], &faults].concat(), &after.faults);
            let mended = lacking_in(&after.faults, &before.faults);
            json!({ "name": after.name, "changes": changes.collect::<Json>(), "faults": faults, "mended": mended })
        };
        let mut party = character_files(self.project, &game);
        party.retain(|file| !load::is_npc_file(&self.project.files, &game, file));
        Some(json!({ "faults": lacking_in(&known, &faults), "party": party.iter().map(member).collect::<Json>() }))
    }
}

fn worded(report: &Report, lang: Lang) -> Vec<Json> {
    report.diagnostics().into_iter().map(|found| with_control(found, None, lang)).collect()
}

/// Those of `faults` that `others` don't have. Their lines may have moved.
fn lacking_in(others: &[Json], faults: &[Json]) -> Vec<Json> {
    faults.iter().filter(|fault| others.iter().all(|other| other["message"] != fault["message"])).cloned().collect()
}

fn standing(project: &Project, file: &Location, lang: Lang) -> Standing {
    let mut said = Report::default();
    let read = project.files.source(file).ok().and_then(|source| project.read_character(&source, &mut said));
    let trusted = read.as_ref().filter(|(_, validity)| *validity != Validity::Misread);
    Standing {
        name: read.as_ref().map_or_else(|| file.stem(), |(loaded, _)| loaded.character.name.value.clone()),
        figures: trusted.map(|(loaded, _)| figures(loaded)).unwrap_or_default(),
        faults: worded(&said, lang),
    }
}

/// All the numbers of her sheet.
fn figures(loaded: &LoadedCharacter) -> IndexMap<String, Json> {
    let (game, engine) = (&*loaded.game, &loaded.engine());
    let mut all = IndexMap::new();
    for (path, field) in game.leaves().filter(|(_, field)| engine.is_concerned(&field.kinds)) {
        let text = game.show_field(field, &engine.score(&path, field).unwrap_or_default());
        let trace = engine.trace_score(&path, field).ok().flatten().unwrap_or_default();
        all.insert(format!("inputs.{path}"), figure(&game.locale, &field.look.label, &text, &trace));
    }
    for (at, (key, derived)) in game.derived.iter().enumerate().filter(|(_, (_, it))| engine.is_concerned(&it.kinds)) {
        let text = game.show(&derived.look, &engine.derived(at).unwrap_or_default());
        let trace = engine.trace(at).unwrap_or_default();
        all.insert(format!("derived.{key}"), figure(&game.locale, &derived.look.label, &text, &trace));
    }
    let concerned = game.budgets.iter().filter(|(_, budget)| engine.is_concerned(&budget.kinds));
    for ((key, budget), shown) in concerned.zip(budgets(engine, true)) {
        let label = game.locale.fill("budget-left", &[("budget", &budget.label)]);
        all.insert(format!("budgets.{key}"), json!({ "label": label, "text": shown["left"], "trace": shown["trace"] }));
    }
    for (at, key) in game.slots.keys().enumerate() {
        for held in engine.held(at).unwrap_or_default() {
            for mut shown in figures_of(engine, &held) {
                let label = format!("{} ({})", shown["label"].as_str().unwrap_or_default(), held.entry.name.value);
                shown["label"] = label.as_str().into();
                all.insert(format!("slots.{key}.{label}"), shown);
            }
        }
    }
    all
}
