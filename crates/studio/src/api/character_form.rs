//! A character's form, made from its game's data, with each diagnostic beside its control.

use massicot_documents::form::editing_order;
use massicot_documents::view::Viewer;
use massicot_edit::{CharacterFile, EntryForm};
use massicot_engine::diag::{Diagnostic, Severity};
use massicot_engine::load;
use massicot_engine::model::{Character, Derived, Game, Provenance, SheetLayout, Shown};
use massicot_engine::project::{LoadedCharacter, Validity};
use massicot_engine::rules::Engine;
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use serde_json::{Value as Json, json};

use super::Api;
use super::character::{CLOSING, OF_HELD, OPENING, OpenCharacter, WAIVERS, membership, row_keys, values};
use super::controls::{budgets, controls, entry_controls, figure, figures_of, option, own_control};
use super::personal_controls::personalise;
use super::values::{Step, path_to, picked_of_entry, to_json, with_control};

impl Api<'_> {
    pub(super) fn character_form(&mut self, game: &str, stem: &str, diagnostics: &mut Vec<Json>) -> Option<Json> {
        let OpenCharacter { file, root, loaded, validity, said } = self.open_character(game, stem)?;
        let (game, engine) = (&*loaded.game, loaded.engine());
        let values = values(game, &CharacterFile::open(game, &file.location, &file.bytes, &mut self.report)?);
        let is_own = |found: &&Diagnostic| {
            let mut places = found.details().span.iter().chain(found.details().related.iter().map(|(span, _)| span));
            places.any(|span| span.source.location == file.location)
        };
        let own = said.diagnostics().into_iter().filter(is_own);
        diagnostics.extend(own.map(|found| with_control(found, control_of(&loaded, &root, found), self.lang)));

        let viewer = Viewer::new(game, &self.project.files);
        let own = |keys: &[&str]| keys.iter().map(|key| own_control(key, self.lang)).collect::<Vec<_>>();
        let is_trusted = validity != Validity::Misread;
        let of_derived = |(at, derived): (usize, &Derived)| {
            let known = engine.derived(at).ok().zip(engine.trace(at).ok()).filter(|_| is_trusted);
            let (value, trace) = known.unwrap_or_default();
            figure(&game.locale, &derived.look.label, &game.show(&derived.look, &value), &trace)
        };
        let scores = game.leaves().filter(|_| is_trusted).filter_map(|(path, field)| {
            let (total, trace) = (engine.score(&path, field).ok()?, engine.trace_score(&path, field).ok()??);
            Some(figure(&game.locale, &field.look.label, &game.show(&field.look, &total), &trace))
        });
        let derived = game
            .derived
            .values()
            .enumerate()
            .filter(|(_, derived)| !derived.hidden && engine.is_concerned(&derived.kinds));
        // From its first night on, the journal puts everyone in play.
        let closing: Vec<&str> =
            CLOSING.into_iter().filter(|key| *key != "en_jeu" || game.journal.is_empty()).collect();
        let has_past = !game.journal.is_empty() || loaded.character.joined.is_some();
        let mut all = [
            own(&OPENING),
            controls(&viewer, &engine, game.inputs.iter().filter(|(_, input)| engine.is_concerned(&input.kinds))),
            own(&closing),
        ]
        .concat();
        let layout = game.sheet_layout(game.kind_of(&loaded.character));
        all.iter_mut().for_each(|control| personalise(control, &engine, &layout));
        Some(json!({
            "name": loaded.character.name.value,
            "values": values,
            "controls": all,
            "order": order(&viewer, &engine, &layout),
            "membership": own(&membership(game).filter(|key| *key == "npc" || has_past).collect::<Vec<_>>()),
            "figures": scores.chain(derived.map(of_derived)).collect::<Vec<_>>(),
            "budgets": budgets(&engine, is_trusted),
            "slots": (0..game.slots.len()).filter(|at| engine.is_concerned(&game.slots[*at].kinds)).map(|at| self.slot(&viewer, &engine, at)).collect::<Vec<_>>(),
            "waivable": waivable(game, &loaded.character),
        }))
    }

    fn slot(&self, viewer: &Viewer, engine: &Engine, at: usize) -> Json {
        let (game, slot) = (viewer.game, &viewer.game.slots[at]);
        let catalog = &game.catalogs[slot.source];
        let listed = (0..catalog.entries.len()).map(|entry| engine.listed(slot.source, entry));
        let accepted =
            listed.filter(|entry| engine.holds(slot.accepts.as_ref(), &entry.variables()) != Ok(Some(false)));
        let held = engine.held(at).unwrap_or_default();
        let held = held.iter().map(|held| {
            let is_own = held.holding.is_some_and(|(_, row)| row.provenance == Provenance::Defined);
            let listed = catalog.entries.get(&held.entry.name).filter(|_| !is_own);
            let usual = listed.map(|listed| EntryForm::in_catalog(game, slot.source).describe(listed));
            json!({
                "name": held.entry.name.value,
                "figures": figures_of(engine, held),
                "usual": usual.map(|usual| picked_of_entry(EntryForm::in_slot(game, slot), &usual, row_keys(game, slot).skip(OPENING.len()))),
            })
        });
        let granted = game.marked_by(slot).filter(|marked| game.slots[*marked].granted.is_some());
        let granted = granted.and_then(|marked| engine.held(marked).ok()).unwrap_or_default();
        let mut entry_fields = entry_controls(viewer, catalog, &OF_HELD, self.lang);
        entry_fields.retain(|control| control["key"].as_str().is_none_or(|key| slot.fields.get(key).is_none()));
        json!({
            "key": game.slots.key(at),
            "label": game.locale.punctuate(&slot.label),
            "singular": slot.label_of_one(),
            "description": viewer.line(slot.description.as_ref()),
            "single": slot.single,
            "repeat": slot.repeat,
            "all_if_none": slot.all_if_none,
            "granted": slot.granted.is_some(),
            "marks": game.marked_by(slot).map(|marked| game.slots.key(marked)),
            "granted_to_mark": granted.iter().map(|held| held.entry.name.as_str()).collect::<Vec<_>>(),
            "options": accepted.map(|listed| option(&game.locale, &listed.entry.name, &listed.entry.name)).collect::<Vec<_>>(),
            "fields": controls(viewer, engine, slot.fields.iter()),
            "entry_fields": entry_fields,
            "preset": slot.preset.iter().map(|(key, node)| (key, to_json(node))).collect::<Json>(),
            "held": held.collect::<Vec<_>>(),
        })
    }
}

/// The sections of her sheet's layout, each with the keys of its controls and slots.
fn order(viewer: &Viewer, engine: &Engine, layout: &SheetLayout) -> Json {
    let key = |shown: &Shown| match shown {
        Shown::Name => Some("nom".into()),
        Shown::Portrait => Some("image".into()),
        Shown::Input(path) | Shown::Slot(path) => path.split('.').next().map(String::from),
        _ => None,
    };
    let sections = editing_order(engine, layout).into_iter();
    sections
        .map(|it| json!({ "title": viewer.line(it.title.as_ref()), "keys": it.shown.iter().filter_map(key).collect::<Json>() }))
        .collect()
}

/// The rules that the form offers to waive. Single scores are left out, unless the file waives one: there are too many.
fn waivable(game: &Game, character: &Character) -> Vec<Json> {
    let is_bounded = |key: &str| {
        game.inputs
            .get(key)
            .is_none_or(|input| input.leaves(key).iter().any(|(_, leaf)| leaf.limits().next().is_some()))
    };
    let is_offered = |key: &&str| {
        character.waivers.get(key).is_some()
            || game.checks.get(key).is_some()
            || (!key.contains('.') && is_bounded(key))
    };
    load::waivable(game).keys().filter(is_offered).map(|key| option(&game.locale, key, game.rule_label(key))).collect()
}

/// The path of the control that a diagnostic is about, if it is about one.
fn control_of(loaded: &LoadedCharacter, root: &Node, found: &Diagnostic) -> Option<Json> {
    let (game, span) = (&*loaded.game, found.details().span.as_ref()?);
    // What is still to choose is listed apart: a new character's form would be all warnings.
    if *span == loaded.character.span || (found.severity() == Severity::Warning && is_unmade(found)) {
        return None;
    }
    let steps = path_to(root, span)?;
    let [Step::Key(first), rest @ ..] = &steps[..] else { return None };
    if let Some(own) = load::character_key(game, first) {
        let mut shown = OPENING.into_iter().chain(CLOSING).chain([WAIVERS]).chain(membership(game));
        return shown.find(|key| load::character_key(game, key) == Some(own)).map(|key| json!([key]));
    }
    if let Some((key, slot)) = game.slots.find(first) {
        let (row, inner) = match rest {
            [Step::Row(row), inner @ ..] => (*row, inner),
            [] => return Some(json!([key])),
            inner => (0, inner),
        };
        let is_about = |field: &&str| *field != "nom" && matches!(inner, [Step::Key(name), ..] if same(name, field));
        return Some(row_keys(game, slot).find(is_about).map_or(json!([key, row]), |field| json!([key, row, field])));
    }
    let (key, input) = game.inputs.find(first)?;
    let item = if let [Step::Key(name), ..] = rest { input.items.find(name) } else { None };
    Some(item.map_or(json!([key]), |(item, _)| json!([key, item])))
}

fn is_unmade(found: &Diagnostic) -> bool {
    ["unmade-choice", "too-few-entries", "unspent"].contains(&found.code())
}
