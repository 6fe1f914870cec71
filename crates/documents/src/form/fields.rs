//! One field of a form, worked out from its name: its value, its choices and its tooltip.

use std::collections::BTreeSet;
use std::sync::Arc;

use massicot_edit::CatalogFingerprints;
use massicot_engine::formula::Value;
use massicot_engine::model::{Amount, Catalog, Field, FieldName, Game, Presentation, RowPart, TICKED, Type, UNTICKED};
use massicot_engine::number::Number;
use massicot_engine::rules::Subject;
use massicot_engine::text::same;
use serde_json::{Value as Json, json};

use super::Form;

#[derive(Clone, Debug, Default)]
pub struct FormField {
    pub name: String,
    /// `None` for a field that a template adds and the game does not know.
    pub meaning: Option<FieldName>,
    /// Its value when the sheet is issued: `-1`, `2,5`, `d8`, a name.
    pub text: String,
    /// Whether it is ticked, if it is a box to tick.
    pub tick: Option<bool>,
    pub has_lines: bool,
    pub tooltip: String,
    /// What its drop-down lists.
    pub choices: Arc<[String]>,
    pub is_computed: bool,
    /// Whether the reader formats its value for display: a number with its sign and unit, a text without its Markdown
    /// marks or with its holder's numbers.
    pub is_formatted: bool,
}

/// Whether it holds numbers or dice.
pub fn is_figure(field: &Field) -> bool {
    matches!(field.kind, Some(Type::Integer | Type::Number | Type::Dice))
}

impl FormField {
    pub fn value(&self) -> &str {
        self.tick.map_or(&self.text, |is_ticked| if is_ticked { TICKED } else { UNTICKED })
    }

    pub fn is_banner(&self) -> bool {
        self.meaning.as_ref().is_some_and(FieldName::is_banner)
    }

    /// What the script knows of it.
    pub fn to_json(&self, game: &Game) -> Option<Json> {
        let input = |path: &str| game.leaves().position(|(found, _)| found == path);
        let mut json = match self.meaning.as_ref()? {
            FieldName::Name => json!({ "is": "name" }),
            FieldName::InPlay => json!({ "is": "inPlay" }),
            FieldName::Waiver(_) => return None,
            FieldName::Input(path) => json!({ "is": "input", "at": input(path) }),
            FieldName::Total(path) => json!({ "is": "total", "at": input(path) }),
            FieldName::Effects => json!({ "is": "effects", "at": 0 }),
            FieldName::TrackBox { path, index } => json!({ "is": "trackBox", "at": input(path), "index": index }),
            FieldName::Row { slot, row, part } => match part {
                RowPart::Name => json!({ "is": "rowName", "at": slot, "row": row }),
                RowPart::Field(key) => json!({ "is": "rowField", "at": slot, "row": row, "key": key }),
                RowPart::Derived(key) => json!({ "is": "rowDerived", "at": slot, "row": row, "key": key }),
                RowPart::TrackBox { key, index } => {
                    json!({ "is": "rowTrackBox", "at": slot, "row": row, "key": key, "index": index })
                }
                RowPart::Place => json!({ "is": "rowPlace", "at": slot, "row": row }),
                RowPart::Mark(marks) => json!({ "is": "rowMark", "at": slot, "row": row, "marks": marks }),
            },
            FieldName::Value(at) => json!({ "is": "value", "at": at }),
            FieldName::Formula(at) => json!({ "is": "formula", "at": at }),
            FieldName::Budget(at, amount) => {
                json!({ "is": "budget", "at": at, "key": format!("{amount:?}").to_lowercase() })
            }
            FieldName::Notice => json!({ "is": "notice" }),
            FieldName::Reminder => json!({ "is": "reminder" }),
            FieldName::Alerts => json!({ "is": "alerts" }),
        };
        json["name"] = self.name.as_str().into();
        json["issued"] = self.value().into();
        json["isTick"] = self.tick.is_some().into();
        json["isComputed"] = self.is_computed.into();
        Some(json)
    }
}

impl<'a> Form<'a> {
    /// The field of this name. `shown` is the page's own text, used when the character gives it no value.
    pub fn field(&self, name: &str, shown: &str) -> FormField {
        let Some(meaning) = FieldName::parse(self.game, name) else {
            let tooltip =
                if name.starts_with(FieldName::RECALL) { self.game.locale.word("tooltip-recall") } else { name };
            return FormField {
                name: name.into(),
                text: shown.into(),
                tooltip: tooltip.into(),
                ..FormField::default()
            };
        };
        let (field, look) = (meaning.field(self.game), self.look(&meaning));
        let is_computed = meaning.is_computed(self.game);
        let value = self.value(&meaning);
        let has_figures = look.is_some() || matches!(meaning, FieldName::Budget(..));
        FormField {
            name: name.into(),
            text: value.map_or_else(|| shown.into(), |value| self.plain(look, field, &value)),
            tick: None,
            has_lines: false,
            tooltip: self.game.locale.punctuate(&self.tooltip(&meaning, look)),
            choices: if is_computed { Arc::default() } else { self.choices(&meaning) },
            is_computed,
            is_formatted: field.is_some_and(|field| field.kind == Some(Type::Prose) || !field.personal.is_empty())
                || (has_figures && field.is_none_or(is_figure) && look.is_none_or(|look| look.scale.is_none())),
            meaning: Some(meaning),
        }
    }

    /// What the script knows of the field that would hold this.
    pub(crate) fn box_of(&self, meaning: &FieldName) -> Option<Json> {
        self.field(&meaning.name(self.game, None), "").to_json(self.game)
    }

    /// Whether it is a box of a track that the character has not reached, and has not ticked.
    pub fn is_spare_box(&self, meaning: &FieldName) -> bool {
        let (index, variables) = match meaning {
            FieldName::TrackBox { index, .. } => (index, Vec::new()),
            FieldName::Row { slot, row, part: RowPart::TrackBox { index, .. } }
                if let Some(subject) = self.subject(*slot, *row) =>
            {
                (index, subject.variables())
            }
            _ => return false,
        };
        let Some(track) = meaning.field(self.game) else { return false };
        let count = self.engine.limit(track, self.game.varying_boxes(track), &variables).ok().flatten();
        // An entry that gives no number of boxes has no track.
        let count =
            count.or((!variables.is_empty() && self.game.varying_boxes(track).is_some()).then_some(Number::ZERO));
        count.is_some_and(|count| count.floor() <= Number::from(*index)) && self.value(meaning) != Some(true.into())
    }

    /// Whether an entry could change how this derived value is made.
    pub fn has_effects_on(&self, derived: usize) -> bool {
        let family = self.game.derived[derived].member.as_ref().map(|member| member.family.as_str());
        family.into_iter().chain([self.game.derived.key(derived)]).any(|path| self.engine.could_affect(path))
    }

    /// What choosing each entry of a drop-down writes in its row.
    pub fn listing(&self) -> CatalogFingerprints {
        let chosen = self.game.slots.values().filter(|slot| slot.granted.is_none() && slot.marks.is_none());
        let mut listing = CatalogFingerprints::default();
        for catalog in chosen.map(|slot| slot.source).collect::<BTreeSet<_>>() {
            let Catalog { fields, entries, .. } = &self.game.catalogs[catalog];
            for entry in entries.values() {
                for (key, field) in fields.iter() {
                    let text = match entry.values.get(key).map_or(&field.initial, |given| given) {
                        Value::None => continue,
                        Value::Bool(truth) => u8::from(*truth).to_string(),
                        value => {
                            let value = self.engine.in_words(catalog, field, self.engine.linked(field, value));
                            self.plain(Some(&field.look), Some(field), &value)
                        }
                    };
                    listing.add(&entry.name, key, &text);
                }
            }
        }
        listing
    }

    fn subject(&self, slot: usize, row: usize) -> Option<Subject<'a>> {
        self.engine.held_at(slot, row)
    }

    /// A field's value. `None` if its formula fails, which verifying the character has already reported.
    pub fn value(&self, meaning: &FieldName) -> Option<Value> {
        let (engine, field) = (&self.engine, meaning.field(self.game));
        Some(match meaning {
            FieldName::Name => self.character.name.as_str().into(),
            FieldName::InPlay => self.character.in_play.into(),
            FieldName::Waiver(key) => self.character.waivers.get(key)?.as_str().into(),
            FieldName::Input(path) => engine.input(path, field?).ok()?,
            FieldName::Total(path) => engine.score(path, field?).ok()?,
            FieldName::Effects => Value::Text(engine.effect_list().ok()?),
            FieldName::TrackBox { path, index } => {
                (engine.input(path, field?).ok()?.as_number() > Some(Number::from(*index))).into()
            }
            FieldName::Row { slot, row, part } => {
                let subject = self.subject(*slot, *row)?;
                match part {
                    // In a box that the player can change, the name is what finds the entry again.
                    RowPart::Name if self.game.slots[*slot].granted.is_some() => subject.entry.printed_name().into(),
                    RowPart::Name => subject.entry.name.as_str().into(),
                    RowPart::Field(key) if self.game.slots[*slot].granted.is_some() => {
                        engine.filled_field_of(&subject, key, field?).ok()?
                    }
                    RowPart::TrackBox { key, index } => {
                        (engine.field_of(&subject, key, field?).as_number() > Some(Number::from(*index))).into()
                    }
                    RowPart::Place => engine.place_numbers(*slot).ok()?.get(*row)?.as_str().into(),
                    RowPart::Derived(key)
                        if subject
                            .derived()
                            .any(|(own, derived)| own == key && !engine.is_printed(&subject, derived)) =>
                    {
                        Value::None
                    }
                    RowPart::Field(key) | RowPart::Derived(key) => engine.member_of(&subject, key)?.ok()?,
                    RowPart::Mark(marks) => {
                        let marked = self.character.held(*marks);
                        let is_implied = self.game.slots[*marks].all_if_none && marked.is_empty();
                        (is_implied || marked.iter().any(|held| same(&held.entry.name, &subject.entry.name))).into()
                    }
                }
            }
            FieldName::Value(at) => engine.derived(*at).ok()?,
            FieldName::Budget(at, amount) => {
                let account = engine.account(*at).ok()?;
                Value::from(match amount {
                    Amount::Left => account.left(),
                    Amount::Spent => account.spent,
                    Amount::Total => account.total,
                })
            }
            FieldName::Formula(_) | FieldName::Notice | FieldName::Reminder | FieldName::Alerts => return None,
        })
    }

    fn look(&self, meaning: &FieldName) -> Option<&'a Presentation> {
        let game = self.game;
        match meaning {
            FieldName::Value(at) => Some(&game.derived[*at].look),
            FieldName::Row { slot, part: RowPart::Derived(key), .. } => {
                let slot = &game.slots[*slot];
                slot.derived.get(key).or(game.catalogs[slot.source].derived.get(key)).map(|derived| &derived.look)
            }
            _ => meaning.field(game).map(|field| &field.look),
        }
    }

    /// As `plainText` in `script/typing.js`.
    fn plain(&self, look: Option<&Presentation>, field: Option<&Field>, value: &Value) -> String {
        let locale = &self.game.locale;
        let step = look.and_then(|look| self.game.scale_of(look)?.name_of(value.as_number()?));
        match value {
            Value::None => String::new(),
            Value::List(items) => items.iter().map(|item| self.plain(look, field, item)).collect::<Vec<_>>().join(", "),
            Value::Text(text) => field
                .and_then(|field| field.choices.get(text))
                .map_or(text, |choice| &choice.label)
                .replace("\r\n", "\n"),
            Value::Number(number)
                if let Some(fraction) =
                    number.to_fraction().filter(|_| look.is_some_and(Presentation::is_fraction)) =>
            {
                fraction.replace('−', "-")
            }
            Value::Number(_) | Value::Dice(_) => step.map_or_else(|| locale.as_typed(&value.text(locale)), Into::into),
            Value::Bool(_) | Value::Object(_) => value.text(locale),
        }
    }

    fn choices(&self, meaning: &FieldName) -> Arc<[String]> {
        if let FieldName::Row { slot, part: RowPart::Name, .. } = meaning {
            return self.offered.borrow_mut().entry(*slot).or_insert_with(|| self.accepted_names(*slot)).clone();
        }
        let Some(field) = meaning.field(self.game).filter(|field| !field.is_list()) else { return Arc::default() };
        match (self.game.scale_of(&field.look), field.catalog) {
            (Some(scale), _) => scale.steps.as_slice().into(),
            (_, Some(at)) => self.sorted(self.game.catalogs[at].entries.keys().map(String::from).collect()),
            _ => field.choices.values().map(|choice| choice.label.clone()).collect(),
        }
    }

    fn accepted_names(&self, slot: usize) -> Arc<[String]> {
        let slot = &self.game.slots[slot];
        let listed = (0..self.game.catalogs[slot.source].entries.len()).map(|at| self.engine.listed(slot.source, at));
        let accepted =
            listed.filter(|subject| self.engine.holds(slot.accepts.as_ref(), &subject.variables()) != Ok(Some(false)));
        self.sorted(accepted.map(|subject| subject.entry.name.value.clone()).collect())
    }

    fn sorted(&self, mut names: Vec<String>) -> Arc<[String]> {
        names.sort_by_cached_key(|name| self.game.locale.sort_key(name));
        names.into()
    }

    fn tooltip(&self, meaning: &FieldName, look: Option<&Presentation>) -> String {
        let (game, locale) = (self.game, &self.game.locale);
        let label = look.map_or("", |look| look.label.as_str());
        let in_group = |path: &str| match path.split_once('.').and_then(|(group, _)| game.inputs.get(group)) {
            Some(group) => locale.labelled(&group.look.label, label),
            None => label.into(),
        };
        let subject = match meaning {
            FieldName::Name => locale.word("tooltip-name").into(),
            FieldName::InPlay => locale.word("tooltip-in-play").into(),
            FieldName::Waiver(key) => locale.fill("tooltip-waiver", &[("rule", game.rule_label(key))]),
            FieldName::Input(path) | FieldName::Total(path) => in_group(path),
            FieldName::Effects => locale.word("sheet-effects").into(),
            FieldName::TrackBox { path, index } => {
                locale.fill("tooltip-box", &[("track", &in_group(path)), ("number", &(index + 1).to_string())])
            }
            FieldName::Row { slot, row, part } => {
                let slot = &game.slots[*slot];
                let is_its_own = |one: &&String| {
                    game.slots.values().filter(|other| other.singular.as_ref() == Some(one)).count() == 1
                };
                let one = slot.singular.as_ref().filter(is_its_own).unwrap_or(&slot.label);
                let one = if slot.single { one.clone() } else { format!("{one} {}", row + 1) };
                match part {
                    RowPart::Name => one,
                    RowPart::TrackBox { index, .. } => locale.fill(
                        "tooltip-box",
                        &[("track", &locale.labelled(&one, label)), ("number", &(index + 1).to_string())],
                    ),
                    RowPart::Place => locale.labelled(&one, locale.word("sheet-place")),
                    RowPart::Mark(marks) => locale.labelled(&one, &game.slots[*marks].label),
                    RowPart::Field(_) | RowPart::Derived(_) => locale.labelled(&one, label),
                }
            }
            FieldName::Value(_) => label.into(),
            FieldName::Formula(at) => locale.fill("tooltip-formula", &[("label", &game.derived[*at].look.label)]),
            FieldName::Budget(at, amount) => {
                let part = match amount {
                    Amount::Left => "tooltip-left",
                    Amount::Spent => "tooltip-spent",
                    Amount::Total => "tooltip-total",
                };
                locale.fill(part, &[("budget", &game.budgets[*at].label)])
            }
            FieldName::Notice | FieldName::Reminder => return locale.word("tooltip-notice").into(),
            FieldName::Alerts => return locale.word("tooltip-alerts").into(),
        };
        if meaning.is_computed(game) { locale.fill("tooltip-computed", &[("label", &subject)]) } else { subject }
    }
}
