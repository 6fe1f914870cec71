//! The directives that print a value, a formula or a table of odds.

use massicot_engine::diag::{Diagnostic, Span, Spanned, error};
use massicot_engine::formula::{Formula, Handle, Value};
use massicot_engine::load::known;
use massicot_engine::model::Locals;
use massicot_engine::players;
use massicot_engine::rules::{Engine, Style};
use serde_json::Value as Json;

use super::Arguments;
use crate::view::Viewer;

impl Viewer<'_> {
    pub(super) fn game_value(&self, text: &Spanned<String>) -> Result<String, Diagnostic> {
        self.value_in_words(&self.rules, text)
    }

    /// What a formula gives, which must be neither secret nor unknown; and that formula.
    pub(super) fn printable_value(
        &self,
        engine: &Engine,
        text: &Spanned<String>,
    ) -> Result<(Value, Formula), Diagnostic> {
        let formula = players::formula(engine.game, &Formula::parse(text, &text.span), &Locals::new())?;
        if formula.is_withheld() {
            return Err(error!("secret-formula", formula = &text.value));
        }
        match engine.evaluate(&formula, &Vec::new())? {
            Value::None => Err(error!("directive-without-value", formula = &text.value)),
            value => Ok((value, formula)),
        }
    }

    /// What a formula gives, which must be something that a sentence can hold.
    pub(super) fn value_in_words(&self, engine: &Engine, text: &Spanned<String>) -> Result<String, Diagnostic> {
        let (value, formula) = self.printable_value(engine, text)?;
        match &value {
            Value::Object(object) if !matches!(object.handle, Handle::Entry { .. } | Handle::Held { .. }) => {
                Err(error!("directive-too-broad", formula = &text.value))
            }
            // A table's cell may have directives of its own. An entry's text has none.
            Value::Text(cell) if formula.expr.names().contains(&"tables") => {
                Ok(self
                    .expand_line(&Spanned::new(cell.clone(), &self.place_of_cell(cell).unwrap_or(&text.span).clone())))
            }
            _ => Ok(value.text(self.locale)),
        }
    }

    fn place_of_cell(&self, text: &str) -> Option<&Span> {
        let rows = self.game.tables.values().flat_map(|table| table.rows.values());
        let mut cells = rows.flat_map(|row| row.cells.values()).filter(|_| text.contains("{{"));
        cells.find(|cell| matches!(&cell.value, Value::Text(found) if found == text)).map(|cell| &cell.span)
    }

    /// The formula of a derived value, or with a dot, of a catalog's or a slot's.
    pub(super) fn formula_in_words(&self, key: &Spanned<String>) -> Result<String, Diagnostic> {
        let game = self.game;
        let Some((owner, member)) = key.split_once('.') else {
            return Ok(self.rules.explain(
                &game.derived[known(&game.derived, key)?].formula,
                &Vec::new(),
                Style::Names,
            ));
        };
        let (owner, member) = (Spanned::new(owner.to_owned(), &key.span), Spanned::new(member.to_owned(), &key.span));
        if let Some(family) = game.families.get(&owner) {
            let derived = &game.derived[family[known(family, &member)?]];
            return Ok(self.rules.explain(&derived.formula, &Vec::new(), Style::Names));
        }
        let slot = game.slots.get(&owner);
        let catalog = slot.map_or_else(|| known(&game.catalogs, &owner), |slot| Ok(slot.source))?;
        let of_slot = slot.map(|slot| &slot.derived).filter(|derived| derived.get(&member).is_some());
        let derived = of_slot.unwrap_or(&game.catalogs[catalog].derived);
        Ok(self.rules.explain_for_catalog(&derived[known(derived, &member)?].formula, catalog, Style::Names))
    }

    pub(super) fn asked_odds(&self, mut arguments: Arguments) -> Result<Json, Diagnostic> {
        let mut table = self.odds_table(&arguments.name()?)?;
        let settings = arguments.settings(&["title", "dice", "wide"])?;
        table["wide"] = settings.truth("wide")?.into();
        table["titled"] = settings.truth("title")?.into();
        table["dice"] = settings.choice("dice", &super::grid::DICE)?.into();
        Ok(table)
    }

    pub fn odds_table(&self, key: &Spanned<String>) -> Result<Json, Diagnostic> {
        let mut table = self.odds(key)?;
        (table["kind"], table["standalone"]) = ("odds".into(), true.into());
        (table["titled"], table["dice"]) = (Json::Null, Json::Null);
        Ok(table)
    }
}
