//! A character's computed values, each with where it comes from: what `show` prints.

use massicot_engine::diag::{Diagnostic, Lang, message};
use massicot_engine::formula::Value;
use massicot_engine::model::{Attendance, Derived, Night, Role};
use massicot_engine::number::Number;
use massicot_engine::project::LoadedCharacter;
use massicot_engine::rules::{Account, Engine, Style, Subject};
use serde_json::{Map, Value as Json, json};

/// The values of one character.
pub struct Summary<'a> {
    loaded: &'a LoadedCharacter,
    engine: Engine<'a>,
}

impl<'a> Summary<'a> {
    pub fn new(loaded: &'a LoadedCharacter) -> Self {
        Self { loaded, engine: loaded.engine() }
    }

    /// As `show --json` gives them.
    pub fn to_json(&self) -> Result<Json, Diagnostic> {
        let (game, engine) = (&self.loaded.game, &self.engine);
        let (mut values, mut traces, mut budgets, mut entries) = (Map::new(), Map::new(), Map::new(), Map::new());
        for (path, field) in game.leaves().filter(|(_, field)| engine.is_concerned(&field.kinds)) {
            let Some(trace) = engine.trace_score(&path, field)? else { continue };
            values.insert(path.clone(), game.to_json(&field.look, &engine.score(&path, field)?));
            traces.insert(path, trace.into());
        }
        for (at, (key, derived)) in
            game.derived.iter().enumerate().filter(|(_, (_, derived))| engine.is_concerned(&derived.kinds))
        {
            values.insert(key.into(), game.to_json(&derived.look, &engine.derived(at)?));
            traces.insert(key.into(), engine.trace(at)?.into());
        }
        for (at, key) in game.budgets.keys().enumerate().filter(|(at, _)| engine.is_concerned(&game.budgets[*at].kinds))
        {
            let account = engine.account(at)?;
            traces.insert(format!("budgets.{key}"), account.trace(&game.locale).into());
            budgets.insert(key.into(), account_json(&account));
        }
        for (at, key) in game.slots.keys().enumerate().filter(|(at, _)| engine.is_concerned(&game.slots[*at].kinds)) {
            let held: Result<Json, _> = engine.held(at)?.iter().map(|subject| self.entry_json(subject)).collect();
            entries.insert(key.into(), held?);
        }
        let name = &self.loaded.character.name.value;
        Ok(
            json!({ "game": game.key, "name": name, "values": values, "budgets": budgets, "entries": entries, "traces": traces }),
        )
    }

    fn entry_json(&self, subject: &Subject) -> Result<Json, Diagnostic> {
        let mut entry = Map::from_iter([("nom".into(), subject.entry.name.as_str().into())]);
        for (key, field) in subject.fields() {
            let value = self.engine.filled_field_of(subject, key, field)?;
            entry.extend((!value.is_empty()).then(|| (key.into(), self.loaded.game.to_json(&field.look, &value))));
        }
        for (key, derived) in subject.derived() {
            let value = self.engine.derived_of(subject, key, derived)?;
            entry.extend((value != Value::None).then(|| (key.into(), self.loaded.game.to_json(&derived.look, &value))));
        }
        Ok(entry.into())
    }

    /// For a terminal: sections of rows, each a label, a value and its explanation.
    pub fn to_text(&self, lang: Lang) -> Result<String, Diagnostic> {
        let LoadedCharacter { game, character } = self.loaded;
        let mut sections = vec![(message!("show-values").in_lang(lang).to_owned(), self.value_rows()?)];
        sections.push((message!("show-budgets").in_lang(lang).into(), self.budget_rows(lang)?));
        for (at, slot) in game.slots.values().enumerate() {
            let filled = slot.size.as_ref().map(|_| self.engine.places_filled(at)).transpose()?.flatten();
            let title = match filled.zip(self.engine.number(slot.max.as_ref(), &Vec::new()).ok().flatten()) {
                Some((filled, max)) => {
                    let tally = message!("show-spent", spent = filled, total = max);
                    format!("{} ({})", slot.label, tally.in_lang(lang))
                }
                None => slot.label.clone(),
            };
            sections.push((title, self.slot_rows(at)?));
        }
        let waivers = character
            .waivers
            .iter()
            .map(|(key, reason)| [game.rule_label(key).into(), String::new(), reason.value.clone()]);
        sections.push((message!("show-waivers").in_lang(lang).into(), waivers.collect()));
        sections.push((message!("show-journal").in_lang(lang).into(), self.journal_rows(lang)));
        let mut text = format!("{} · {}\n", character.name.value, game.name.value);
        for (title, rows) in sections.iter().filter(|(_, rows)| !rows.is_empty()) {
            let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
            text += &format!("\n{title}\n");
            for [label, value, why] in rows {
                text += format!("  {label:0$}  {value:1$}  {why}", width(0), width(1)).trim_end();
                text.push('\n');
            }
        }
        Ok(text)
    }

    fn value_rows(&self) -> Result<Vec<[String; 3]>, Diagnostic> {
        let game = &self.loaded.game;
        let shown = game
            .derived
            .values()
            .enumerate()
            .filter(|(_, derived)| !derived.hidden && self.engine.is_concerned(&derived.kinds));
        let row = |(at, derived): (usize, &Derived)| {
            let value = game.show(&derived.look, &self.engine.derived(at)?).replace('\u{a0}', " ");
            Ok([derived.look.label.value.clone(), value, self.engine.trace(at)?])
        };
        let mut scores = Vec::new();
        for (path, field) in game.leaves().filter(|(_, field)| self.engine.is_concerned(&field.kinds)) {
            let Some(trace) = self.engine.trace_score(&path, field)? else { continue };
            scores.push([
                field.look.label.value.clone(),
                game.show(&field.look, &self.engine.score(&path, field)?),
                trace,
            ]);
        }
        scores.into_iter().map(Ok).chain(shown.map(row)).collect()
    }

    fn budget_rows(&self, lang: Lang) -> Result<Vec<[String; 3]>, Diagnostic> {
        let mut rows = Vec::new();
        for (at, budget) in
            self.loaded.game.budgets.values().enumerate().filter(|(_, budget)| self.engine.is_concerned(&budget.kinds))
        {
            let account = self.engine.account(at)?;
            let amount = |amount: Option<Number>| Value::from(amount).text(&self.engine.game.locale);
            let spent = message!("show-spent", spent = amount(account.spent), total = amount(account.total));
            let total = self.engine.explain(&budget.total, &Vec::new(), Style::Values);
            let total = self.engine.with_result(total, &Default::default(), &account.total.into());
            rows.push([budget.label.clone(), spent.in_lang(lang).into(), total]);
            for (line, cost) in
                account.lines.iter().zip(budget.costs.values()).filter(|(line, _)| line.amount != Some(Number::ZERO))
            {
                rows.push([
                    format!("  {}", line.label),
                    amount(line.amount),
                    self.engine.with_written_scores(|engine| engine.explain(&cost.formula, &Vec::new(), Style::Values)),
                ]);
            }
        }
        Ok(rows)
    }

    fn journal_rows(&self, lang: Lang) -> Vec<[String; 3]> {
        let row = |(night, attendance): (&Night, Attendance)| {
            let awards = night.awards.iter().map(|(key, amount)| {
                format!("{key} {}", amount.number().unwrap_or_default().signed(&self.engine.game.locale))
            });
            let earned = match attendance {
                Attendance::Present => awards.collect::<Vec<_>>().join(", "),
                Attendance::NotYetJoined => message!("show-not-joined").in_lang(lang).into(),
                Attendance::Absent | Attendance::Npc => message!("show-absent").in_lang(lang).into(),
            };
            [night.date.clone(), earned, night.title.clone().unwrap_or_default()]
        };
        self.loaded.game.attendance(&self.loaded.character).map(row).collect()
    }

    fn slot_rows(&self, slot: usize) -> Result<Vec<[String; 3]>, Diagnostic> {
        let mut rows = Vec::new();
        let (declared, locale) = (&self.loaded.game.slots[slot], &self.loaded.game.locale);
        let places = declared.size.as_ref().map(|_| self.engine.place_numbers(slot)).transpose()?.unwrap_or_default();
        for (at, subject) in self.engine.held(slot)?.into_iter().enumerate() {
            let given = declared.fields.iter().filter_map(|(key, field)| {
                let boxes = self.engine.limit(field, field.boxes.as_ref(), &subject.variables()).ok().flatten();
                let (label, value) = (&field.look.label.value, self.engine.field_of(&subject, key, field));
                match boxes.filter(|boxes| field.role == Role::Track && *boxes > Number::ZERO) {
                    Some(boxes) => Some(format!("{label} {}/{}", value.text(locale), boxes.text(locale))),
                    None => subject
                        .given(key)
                        .map(|(value, _)| format!("{label} {}", self.loaded.game.show_field(field, value))),
                }
            });
            let place = places.get(at).cloned().unwrap_or_default();
            rows.push([subject.entry.name.value.clone(), place, given.collect::<Vec<_>>().join(", ")]);
            for (key, field) in subject.fields().filter(|_| declared.marks.is_none()) {
                if subject.given(key).is_some_and(|(value, span)| field.phrase(value, span).is_some()) {
                    let text = self.engine.filled_field_of(&subject, key, field)?.text(locale).replace('\n', " ");
                    rows.push([format!("  {}", field.look.label.value), String::new(), text]);
                }
            }
            for (key, derived) in subject.derived().filter(|(_, derived)| !derived.hidden && declared.marks.is_none()) {
                let value = self.engine.derived_of(&subject, key, derived)?;
                if value != Value::None {
                    let why = self.engine.explain_derived_of(&subject, (key, derived), Style::Values)?;
                    let why = self.engine.with_result(why, &derived.look, &value);
                    rows.push([
                        format!("  {}", derived.look.label.value),
                        self.loaded.game.show(&derived.look, &value),
                        why,
                    ]);
                }
            }
        }
        Ok(rows)
    }
}

fn account_json(account: &Account) -> Json {
    let amount = |amount: Option<Number>| amount.map(Number::to_json);
    json!({ "spent": amount(account.spent), "total": amount(account.total) })
}
