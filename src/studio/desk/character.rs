//! A character's form, made from its game's data, and the edits that come back from it.

use serde_json::{Value as Json, json};

use super::controls::{budgets, controls, entry_controls, figure, figures_of, option, own_control};
use super::values::{Edit, Step, picked, placed, to_json, to_node, way_to};
use super::{Desk, character_file};
use crate::diag::{Diagnostic, Report, Severity};
use crate::edit::CharacterFile;
use crate::files::as_source;
use crate::load;
use crate::model::{Character, Derived, Game, Slot};
use crate::pipeline::{Given, Hero, Standing};
use crate::rules::Engine;
use crate::text::same;
use crate::tree::{Kind, Node};
use crate::view::{Audience, Viewer};

const WAIVERS: &str = "derogations";
/// Massicot's own keys that the form shows before the game's, and after them.
const OPENING: [&str; 1] = ["nom"];
const CLOSING: [&str; 3] = ["image", "en_jeu", "secret"];
const OF_HELD: [&str; 1] = ["image"];

/// A character's file, and all that could be made of it.
struct Opened {
    file: Given,
    root: Node,
    hero: Hero,
    standing: Standing,
    said: Report,
}

impl Desk<'_> {
    fn open_character(&mut self, game: &str, stem: &str) -> Option<Opened> {
        let game = self.game(game)?;
        let location = self.report.take(character_file(self.project, &game, stem))?;
        let file = self.fetch(location)?;
        let source = self.report.take(as_source(file.location.clone(), &file.bytes))?;
        let root = self.report.if_clean(|report| load::document(&source, report))?;
        let mut said = Report::default();
        let Some((hero, standing)) = self.project.read_hero(&source, &mut said) else {
            self.report.append(said);
            return None;
        };
        Some(Opened { file, root, hero, standing, said })
    }

    pub(super) fn character_form(&mut self, game: &str, stem: &str, diagnostics: &mut Vec<Json>) -> Option<Json> {
        let Opened { file, root, hero, standing, said } = self.open_character(game, stem)?;
        let (game, engine) = (&*hero.game, hero.engine());
        let values = values(game, &CharacterFile::open(game, &file.location, &file.bytes, &mut self.report)?);
        let is_own = |found: &&Diagnostic| {
            let mut places = found.0.span.iter().chain(found.0.related.iter().map(|(span, _)| span));
            places.any(|span| span.source.location == file.location)
        };
        let own = said.diagnostics().into_iter().filter(is_own);
        diagnostics.extend(own.map(|found| placed(found, control_of(&hero, &root, found), self.lang)));

        let viewer = Viewer::new(game, &self.project.files, Audience::Gm);
        let own = |keys: &[&str]| keys.iter().map(|key| own_control(key, self.lang)).collect::<Vec<_>>();
        let is_trusted = standing != Standing::Misread;
        let figure = |(at, derived): (usize, &Derived)| {
            let known = engine.derived(at).ok().zip(engine.trace(at).ok()).filter(|_| is_trusted);
            let (value, trace) = known.unwrap_or_default();
            figure(&derived.look.label, &game.show(&derived.look, &value), &trace)
        };
        let all = [own(&OPENING), controls(&viewer, &engine, game.inputs.iter()), own(&CLOSING)].concat();
        Some(json!({
            "name": hero.character.name.value,
            "values": values,
            "controls": all,
            "figures": game.derived.values().enumerate().filter(|(_, derived)| !derived.hidden).map(figure).collect::<Vec<_>>(),
            "budgets": budgets(&engine, is_trusted),
            "slots": (0..game.slots.len()).map(|at| self.slot(&viewer, &engine, at)).collect::<Vec<_>>(),
            "waivable": waivable(game, &hero.character),
        }))
    }

    fn slot(&self, viewer: &Viewer, engine: &Engine, at: usize) -> Json {
        let (game, slot) = (viewer.game, &viewer.game.slots[at]);
        let catalog = &game.catalogs[slot.source];
        let listed = (0..catalog.entries.len()).map(|entry| engine.listed(slot.source, entry));
        let accepted =
            listed.filter(|entry| engine.holds(slot.accepts.as_ref(), &entry.variables()) != Ok(Some(false)));
        let held = engine.held(at).unwrap_or_default();
        let held =
            held.iter().map(|held| json!({ "name": held.entry.name.value, "figures": figures_of(engine, held) }));
        let mut entry_fields = entry_controls(viewer, catalog, &OF_HELD, self.lang);
        entry_fields.retain(|control| control["key"].as_str().is_none_or(|key| slot.fields.get(key).is_none()));
        json!({
            "key": game.slots.key(at),
            "label": slot.label,
            "singular": slot.singular.as_ref().unwrap_or(&slot.label),
            "description": viewer.line(slot.description.as_ref()),
            "single": slot.single,
            "repeat": slot.repeat,
            "granted": slot.granted.is_some(),
            "marks": slot.marks.as_ref().and_then(|marked| game.slots.find(marked)).map(|(key, _)| key),
            "options": accepted.map(|listed| option(&listed.entry.name, &listed.entry.name)).collect::<Vec<_>>(),
            "fields": controls(viewer, engine, slot.fields.iter()),
            "entry_fields": entry_fields,
            "held": held.collect::<Vec<_>>(),
        })
    }

    pub(super) fn edit_character(&mut self, game: &str, stem: &str, edit: &Edit) -> Option<()> {
        let Opened { file, hero, .. } = self.open_character(game, stem)?;
        let mut edited = CharacterFile::open(&hero.game, &file.location, &file.bytes, &mut self.report)?;
        self.report.take(edit.verify_against(&values(&hero.game, &edited)))?;
        self.report.take(apply(&mut edited, edit))?;
        self.save(&file, &edited.bytes())
    }
}

/// All that the file says, under the keys of the controls.
fn values(game: &Game, file: &CharacterFile) -> Json {
    let get = |path: &str| file.get(path).map(|node| to_json(&node)).unwrap_or_default();
    let mut values: Json = OPENING.into_iter().chain(CLOSING).map(|key| (key, get(key))).collect();
    for (key, input) in game.inputs.iter() {
        let items = || input.items.keys().map(|item| (item, get(&format!("{key}.{item}")))).collect();
        values[key] = if input.is_group() { items() } else { get(key) };
    }
    for (key, slot) in game.slots.iter() {
        let rows = file.get(key).unwrap_or_else(|_| Node::list([]));
        values[key] = rows.items().iter().map(|row| picked(row, row_keys(game, slot))).collect();
    }
    values[WAIVERS] = load::waivable(game).keys().map(|key| (key, get(&format!("{WAIVERS}.{key}")))).collect();
    values
}

fn row_keys<'g>(game: &'g Game, slot: &'g Slot) -> impl Iterator<Item = &'g str> {
    OPENING.into_iter().chain(slot.fields.keys()).chain(game.catalogs[slot.source].fields.keys()).chain(OF_HELD)
}

/// The rules that may be waived. One score alone can be too, in the file: the list would drown in them.
fn waivable(game: &Game, character: &Character) -> Vec<Json> {
    let is_bounded = |key: &str| {
        game.inputs
            .get(key)
            .is_none_or(|input| input.leaves(key).iter().any(|(_, leaf)| leaf.limits().next().is_some()))
    };
    let is_offered = |key: &&str| character.waivers.get(key).is_some() || (!key.contains('.') && is_bounded(key));
    load::waivable(game).keys().filter(is_offered).map(|key| option(key, game.rule_label(key))).collect()
}

fn apply(file: &mut CharacterFile, edit: &Edit) -> Result<(), Diagnostic> {
    let value = to_node(&edit.value);
    match &edit.path[..] {
        [Step::Key(key)] => file.set(key, &value),
        [Step::Key(group), Step::Key(key)] => file.set(&format!("{group}.{key}"), &value),
        [Step::Key(slot), Step::Row(at), rest @ ..] => {
            let mut rows = file.get(slot)?.items().to_vec();
            match (rows.get_mut(*at), rest) {
                (None, []) => rows.push(value),
                (Some(row), []) => *row = value,
                (Some(Node { kind: Kind::Table(pairs), .. }), [Step::Key(key)]) => {
                    pairs.retain(|(other, _)| !same(other, key));
                    pairs.extend(
                        Node::table_of([(key, value)]).pairs().iter().filter(|(_, node)| !node.is_blank()).cloned(),
                    );
                }
                _ => return Err(edit.misdirected()),
            }
            file.set(slot, &Node::list(rows))
        }
        _ => Err(edit.misdirected()),
    }
}

/// The path of the control that a diagnostic is about, if it is about one.
fn control_of(hero: &Hero, root: &Node, found: &Diagnostic) -> Option<Json> {
    let (game, span) = (&*hero.game, found.0.span.as_ref()?);
    // What is still to choose is listed apart: a new character's form would be all warnings.
    if *span == hero.character.span || (found.severity() == Severity::Warning && is_unmade(found)) {
        return None;
    }
    let way = way_to(root, span)?;
    let [Step::Key(first), rest @ ..] = &way[..] else { return None };
    if let Some(own) = load::reserved(&Character::KEYS, first) {
        let spellings = Character::KEYS.iter().find(|spellings| spellings[0] == own)?;
        let mut shown = OPENING.into_iter().chain(CLOSING).chain([WAIVERS]);
        return shown.find(|key| spellings.contains(key)).map(|key| json!([key]));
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
