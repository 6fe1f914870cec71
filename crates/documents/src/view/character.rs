//! The view of a character. A blank sheet's is that of a character whose file says nothing.

use massicot_engine::formula::{Formula, Handle, Value, Variables};
use massicot_engine::model::{
    Character, CharacterKind, Derived, Entry, Field, FieldName, Held, Provenance, Role, RowPart, Slot, Type,
};
use massicot_engine::number::Number;
use massicot_engine::rules::{Engine, Style, Subject};
use massicot_engine::text::same;
use serde_json::{Map, Value as Json, json};

use super::Viewer;
use super::cell::CellSource;
use super::json::{object, with_parts};

/// The most boxes that a sheet draws for one track.
pub(crate) const MOST_BOXES: i64 = 100;

impl Viewer<'_> {
    /// What her cards know of a character: her name, her inputs and her values.
    pub(super) fn holder(&self, engine: &Engine, character: &Character) -> Json {
        let game = self.game;
        let name = CellSource { key: "nom", path: "nom".into(), owner: &character.name, span: &character.span };
        let inputs =
            game.inputs.iter().filter(|(key, input)| engine.is_concerned(&input.kinds) && !game.is_kind_field(key));
        let values = game.derived.iter().enumerate().filter(|(_, (_, derived))| engine.is_concerned(&derived.kinds));
        let kind = game.kinds.find(game.kind_of(character)).filter(|(key, _)| !same(key, CharacterKind::USUAL));
        let label = kind.map_or(self.locale.word("label-name"), |(_, kind)| &kind.label);
        let parts = [
            ("name", self.text_cell(name, label, Type::Text, &character.name)),
            ("inputs", object(inputs.map(|(key, input)| (key, self.input(engine, character, key, input))))),
            ("values", object(values.map(|(at, (key, derived))| (key, self.value(engine, character, at, derived))))),
        ];
        with_parts(json!({}), parts)
    }

    /// `is_blank` if she only stands in for the character of a blank sheet.
    pub fn character(&self, engine: &Engine, character: &Character, is_blank: bool) -> Json {
        let (game, about) = (self.game, self.holder(engine, character));
        let budgets = game.budgets.iter().enumerate().filter(|(_, (_, budget))| engine.is_concerned(&budget.kinds));
        let slots = game.slots.iter().enumerate().filter(|(_, (_, slot))| engine.is_concerned(&slot.kinds));
        let waivers = character.waivers.iter().map(|(key, reason)| {
            let source =
                CellSource { key, path: format!("derogations.{key}"), owner: &character.name, span: &reason.span };
            self.text_cell(source, game.rule_label(key), Type::Text, reason)
        });
        let parts = [
            ("kind", game.kind_of(character).into()),
            ("effects", json!(self.effect_list(engine, character))),
            ("in_play", character.in_play.into()),
            ("example", character.is_example.into()),
            ("art", self.art(character.image.as_ref())),
            ("budgets", object(budgets.map(|(at, (key, _))| (key, self.budget(engine, at))))),
            ("slots", object(slots.map(|(at, (key, slot))| (key, self.slot(engine, at, slot))))),
            ("waivers", waivers.collect()),
        ];
        let mut view = with_parts(about, parts);
        view["layout"] = self.sheet_layout(engine, character, &view, is_blank);
        view
    }

    /// A cell that says what effects do to scores and to entries' values, if there is or may come to be any.
    fn effect_list(&self, engine: &Engine, character: &Character) -> Option<Json> {
        let text = engine.could_list_effects().then(|| self.take(engine.effect_list())).flatten()?;
        let source = CellSource {
            key: "effects",
            path: "massicot.effects".into(),
            owner: &character.name,
            span: &character.span,
        };
        (!self.is_personal || !text.is_empty())
            .then(|| self.text_cell(source, self.locale.word("sheet-effects"), Type::Text, &text))
    }

    /// Adds what a track is drawn from to its cell. `variables` are those of the formula for its boxes.
    pub(super) fn add_track(&self, cell: &mut Json, engine: &Engine, field: &Field, variables: &Variables) {
        let boxes = self.take(engine.limit(field, field.boxes.as_ref(), variables)).flatten();
        cell["boxes"] =
            boxes.and_then(|boxes| boxes.floor().as_integer()).map(|boxes| boxes.clamp(0, MOST_BOXES)).into();
        cell["boxes_vary"] = self.game.varying_boxes(field).is_some().into();
        cell["most_boxes"] = field.most_boxes.into();
        cell["shape"] = json!(field.shape.unwrap_or_default());
    }

    /// A cell, or a group with its `items`.
    fn input(&self, engine: &Engine, character: &Character, path: &str, field: &Field) -> Json {
        let key = path.rsplit('.').next().unwrap_or(path);
        let mut view = if field.is_group() {
            let mut group = self.look(key, &field.look);
            let items = field.items.iter();
            group["type"] = "group".into();
            group["items"] =
                object(items.map(|(key, item)| (key, self.input(engine, character, &format!("{path}.{key}"), item))));
            group
        } else {
            let source = CellSource { key, path: path.into(), owner: &character.name, span: character.place_of(path) };
            let written = self.take(engine.input(path, field)).unwrap_or_default();
            let total = self.take(engine.score(path, field)).unwrap_or_default();
            // A box that the player fills holds the score as it is written, and its total stands beside it.
            let value = if self.is_personal { &total } else { &written };
            let is_given =
                character.values.contains_key(path) || character.awards.contains_key(path) || *value != written;
            let mut cell = self.field_cell(source, field, value, is_given);
            if !self.is_personal && engine.could_affect_score(path, field) {
                let source = CellSource {
                    key,
                    path: format!("totals.{path}"),
                    owner: &character.name,
                    span: character.place_of(path),
                };
                cell["total"] =
                    self.derived_cell(source, &Derived { look: field.look.clone(), ..Derived::default() }, &total);
            }
            let bound = |bound: &Option<Formula>| self.take(engine.limit(field, bound.as_ref(), &Vec::new())).flatten();
            cell["min"] = bound(&field.min).map(Number::to_json).into();
            cell["max"] = bound(&field.max).map(Number::to_json).into();
            self.add_track(&mut cell, engine, field, &Vec::new());
            cell
        };
        view["role"] = match field.role {
            Role::Score => "score",
            Role::Track => "track",
            Role::Field | Role::Column => "field",
        }
        .into();
        view
    }

    fn value(&self, engine: &Engine, character: &Character, at: usize, derived: &Derived) -> Json {
        let key = self.game.derived.key(at);
        let source =
            CellSource { key, path: format!("values.{key}"), owner: &character.name, span: &derived.formula.span };
        let mut cell = self.derived_cell(source, derived, &self.take(engine.derived(at)).unwrap_or_default());
        let words = |style| self.take(engine.explain_derived(at, style)).map(|text| self.locale.punctuate(&text));
        let base = self.take(engine.terms(at)).and_then(|terms| terms.base);
        let family = (derived.member.as_ref()).map(
            |member| json!({ "key": member.family, "score": member.key.text(self.locale), "group": derived.each.as_deref() }),
        );
        cell["formula"] = words(Style::Names).into();
        cell["short_formula"] = words(Style::Short).into();
        cell["trace"] = self.take(engine.trace(at)).map(|text| self.locale.punctuate(&text)).into();
        cell["base"] = base.map(|term| self.locale.punctuate(&term.source.entry.name)).into();
        cell["current"] = derived
            .current
            .as_ref()
            .and_then(|current| self.game.leaves().map(|(path, _)| path).find(|path| same(path, current)))
            .into();
        cell["reads"] = derived.formula.expr.paths().into();
        cell["family"] = family.into();
        cell
    }

    fn budget(&self, engine: &Engine, at: usize) -> Json {
        let (key, budget) = (self.game.budgets.key(at), &self.game.budgets[at]);
        let Some(account) = self.take(engine.account(at)) else { return Json::Null };
        let amount = |suffix: &str, label: &str, amount: Option<Number>| {
            let mut derived = Derived::default();
            derived.look.label.value = self.locale.fill(label, &[("budget", &budget.label)]);
            let source = CellSource {
                key,
                path: format!("budgets.{key}{suffix}"),
                owner: &budget.label,
                span: &budget.total.span,
            };
            self.derived_cell(source, &derived, &Value::from(amount))
        };
        json!({
            "key": key,
            "label": self.locale.punctuate(&budget.label),
            "title": budget.title.as_deref().map(|text| self.locale.punctuate(text)),
            "left": amount("", "budget-left", account.left()),
            "spent": amount("_spent", "budget-spent", account.spent),
            "total": amount("_total", "budget-total", account.total),
            "trace": self.locale.punctuate(&account.trace(self.locale)),
        })
    }

    fn slot(&self, engine: &Engine, at: usize, slot: &Slot) -> Json {
        let key = self.game.slots.key(at);
        let path = |row: &str| FieldName::row_prefix(key, slot, row);
        let places = slot.size.as_ref().and_then(|_| self.take(engine.place_numbers(at))).unwrap_or_default();
        let row = |engine: &Engine, subject: &Subject, row: &str| {
            let mut entry =
                self.held_entry(engine, subject, &path(row), self.is_personal || slot.granted.is_some(), &|_| true);
            if slot.size.is_some() {
                let numbers = row.parse().ok().and_then(|row: usize| places.get(row)).map(String::as_str);
                let path = format!("{}.{}", path(row), RowPart::PLACE);
                let source = CellSource { key: RowPart::PLACE, path, owner: &subject.entry.name, span: subject.span() };
                entry["place"] = self.derived_cell(source, &Derived::default(), &numbers.into());
            }
            entry["name"]["label"] = self.locale.punctuate(slot.label_of_one()).into();
            if slot.single {
                entry["name"]["path"] = key.into();
            }
            entry
        };
        let held = self.take(engine.held(at)).unwrap_or_default();
        let bound = |bound: &Option<Formula>| {
            self.take(engine.number(bound.as_ref(), &Vec::new())).flatten().map(Number::to_json)
        };
        let is_listing =
            |other: &&Slot| other.source == slot.source && other.granted.is_none() && other.marks.is_none();
        let listing = self.game.slots.values().filter(is_listing);
        let required = self.game.catalogs[slot.source].fields.iter().filter(|(_, field)| field.is_required());
        let about = json!({
            "key": key,
            "label": self.locale.punctuate(&slot.label),
            "description": self.line(slot.description.as_ref()),
            "icon": self.icon(slot.icon.as_ref()),
            "catalog": self.game.catalogs.key(slot.source),
            "single": slot.single,
            "granted": slot.granted.is_some(),
            "shares_catalog": listing.count() > 1 && slot.granted.is_none(),
            "marks": self.game.marked_by(slot).map(|marked| self.game.slots.key(marked)),
            "all_if_none": slot.all_if_none,
            "rows": slot.rows,
            "essential": slot.fields.iter().chain(required).map(|(key, _)| key).collect::<Vec<_>>(),
            "min": bound(&slot.min),
            "max": bound(&slot.max),
            "filled": slot.size.as_ref().and_then(|_| self.take(engine.places_filled(at)).flatten()).map(Number::to_json),
        });
        let entries = held.iter().enumerate().map(|(position, subject)| row(engine, subject, &position.to_string()));
        let mut entries: Vec<Json> = entries.collect();
        let mut blank = self.blank_row(engine, at, |engine, subject| row(engine, subject, "#"));
        for (key, track) in slot.fields.iter().filter(|(_, field)| field.role == Role::Track) {
            let most = engine.most_boxes(at, track).map(|most| most.clamp(0, MOST_BOXES));
            blank["fields"][key]["boxes"] = Json::Null;
            // An entry that gives no number of boxes has no track.
            let cells = entries.iter_mut().map(|row| &mut row["fields"][key]["boxes"]);
            cells.filter(|boxes| boxes.is_null() && track.boxes.is_some()).for_each(|boxes| *boxes = 0.into());
            entries.iter_mut().chain([&mut blank]).for_each(|row| row["fields"][key]["most_boxes"] = most.into());
        }
        with_parts(about, [("entries", entries.into()), ("blank", blank)])
    }

    /// A row with nothing in it, not even defaults. In its paths, `#` stands for the row's number.
    fn blank_row(&self, engine: &Engine, slot: usize, view: impl Fn(&Engine, &Subject) -> Json) -> Json {
        let held = Held {
            entry: Entry::default().into(),
            provenance: Provenance::Defined,
            values: Default::default(),
            span: Default::default(),
        };
        let mut holder = Character { slots: [(slot, vec![held])].into(), ..Character::default() };
        if let Some(kind) =
            engine.character.and_then(|character| self.game.kinds.position(self.game.kind_of(character)))
        {
            self.game.set_kind(&mut holder, kind);
        }
        let engine = Engine::new(self.game, Some(&holder));
        let mut row = engine
            .subject(Handle::Held { slot, position: 0 })
            .map(|subject| view(&engine, &subject))
            .unwrap_or_default();
        for part in ["fields", "values"] {
            for cell in row[part].as_object_mut().into_iter().flat_map(Map::values_mut) {
                (cell["value"], cell["text"], cell["rich"], cell["choice"]) =
                    (Json::Null, "".into(), json!([]), Json::Null);
            }
        }
        row
    }
}
