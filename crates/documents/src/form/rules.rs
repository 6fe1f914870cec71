//! A game and a character as the script reads them.

use std::collections::{BTreeMap, BTreeSet};

use massicot_engine::diag::{Lang, Severity, Spanned};
use massicot_engine::formula::{Formula, Phrase, Value};
use massicot_engine::model::{
    Bases, Character, Check, Derived, Effect, Entry, Field, Kinds, Presentation, Provenance, Root, Slot, Type,
};
use massicot_engine::rules::{Engine, Style};
use massicot_engine::text::{Keyed, fold};
use serde_json::{Value as Json, json};

use super::Form;
use super::constants::{Constants, constants, worths};
use super::encode::{Encoder, Referenced, constant, keyed};

/// Accented letters and apostrophes that the script must fold even if no text of the game has them.
const TYPED_LETTERS: [std::ops::RangeInclusive<char>; 2] = ['\u{b4}'..='\u{17f}', '\u{2011}'..='\u{2019}'];
/// The prefixes of the locale's keys that scripts use.
const SCRIPT_WORDS: [&str; 5] = ["decimal-", "thousands-", "value-", "form-", "web-"];

/// Writes the parts of a game for the script, and notes the tables and catalogs that they need.
pub(crate) struct Rules<'a> {
    encoder: Encoder<'a>,
    /// The rules with no character.
    engine: Engine<'a>,
    leaves: Keyed<&'a Field>,
    character: &'a Character,
}

pub(super) fn sheet_data(form: &Form, of_page: impl FnOnce(&Rules) -> Json) -> Json {
    let (game, character) = (form.game, form.character);
    let encoder = Encoder { game, referenced: Default::default() };
    let rules = Rules { encoder, engine: Engine::new(game, None), leaves: game.leaves().collect(), character };
    let input =
        |(path, field): (&str, &&Field)| rules.value(field, &form.engine.input(path, field).unwrap_or_default());
    let award = |path: &str| character.awards.get(path).map(|earned| rules.encoder.value(earned));
    let held = |(at, slot): (usize, &Slot)| -> Json {
        let rows = character.held(at).iter();
        rows.map(|held| {
            let mut entry = rules.entry(slot.source, &held.entry);
            entry["isOwn"] = (held.provenance == Provenance::Defined).into();
            json!({ "entry": entry, "values": rules.values(slot.source, &slot.fields, &held.values) })
        })
        .collect()
    };
    let mut data = json!({
        "character": {
            "name": character.name.value,
            "inPlay": character.in_play,
            "inputs": rules.leaves.iter().map(input).collect::<Json>(),
            "slots": game.slots.values().enumerate().map(held).collect::<Json>(),
        },
        "awards": rules.leaves.keys().map(award).collect::<Json>(),
        "waivers": character.waivers.keys().map(fold).collect::<Json>(),
    });
    data["page"] = of_page(&rules);
    data["game"] = rules.game();
    data["game"]["folds"] = folds(&data);
    data
}

/// The table by which the script folds names: each lower-case letter that changes, with what it becomes.
fn folds(data: &Json) -> Json {
    let text = data.to_string();
    let rare = text.chars().filter(|letter| !letter.is_ascii()).flat_map(char::to_lowercase);
    let letters: BTreeSet<char> =
        rare.chain(' '..='~').chain(TYPED_LETTERS.into_iter().flatten()).chain(['−']).collect();
    let pairs = letters.into_iter().map(|letter| (letter.to_string(), fold(&letter.to_string())));
    let is_useful = |(letter, folded): &(String, String)| {
        letter != folded && !folded.trim().is_empty() && *letter == letter.to_lowercase()
    };
    json!(pairs.filter(is_useful).collect::<BTreeMap<_, _>>())
}

impl<'a> Rules<'a> {
    pub fn formula(&self, formula: Option<&Formula>) -> Json {
        self.encoder.formula(formula)
    }

    fn constants(&self) -> Constants<'_, 'a> {
        Constants { encoder: &self.encoder, engine: &self.engine }
    }

    fn is_concerned(&self, kinds: &Kinds) -> bool {
        self.encoder.game.is_of(self.character, kinds)
    }

    fn game(&self) -> Json {
        let (game, encoder) = (self.encoder.game, &self.encoder);
        let group = |(key, input): (&str, &Field)| {
            keyed(&input.items, |at, _| self.leaves.position(&format!("{key}.{}", input.items.key(at))).into())
        };
        let derived = |(key, derived): (&str, &Derived)| {
            let mut json = self.derived(derived);
            let own = [json!([key, null])];
            let of_family = derived.member.iter().map(|member| json!([member.family, encoder.value(&member.key)]));
            json["paths"] = own.into_iter().chain(of_family).collect();
            if !self.is_concerned(&derived.kinds) {
                (json["formula"], json["paths"]) = (constant(Json::Null), json!([]));
            }
            json["words"] = self.words(&derived.formula).into();
            json
        };
        let scales = game.scales.values().map(|scale| {
            json!({ "first": scale.first.unwrap_or(1), "steps": keyed(&worths(scale), |_, _| Json::Null), "ofDice": scale.is_of_dice() })
        });
        let errors = game
            .checks
            .iter()
            .filter(|(_, check)| check.severity == Severity::Error && self.is_concerned(&check.kinds));
        let mut json = json!({
            "roots": keyed(&game.roots, |at, root| self.root(game.roots.key(at), *root)),
            "scales": scales.collect::<Json>(),
            "inputs": keyed(&self.leaves, |_, field| self.field(field)),
            "groups": game.inputs.iter().map(group).collect::<Json>(),
            "families": game.families.values().map(|family| keyed(family, |_, at| (*at).into())).collect::<Json>(),
            "slots": keyed(&game.slots, |_, slot| self.slot(slot)),
            "derived": game.derived.iter().map(derived).collect::<Json>(),
            "budgets": keyed(&game.budgets, |_, budget| json!({
                "label": budget.label,
                "total": if self.is_concerned(&budget.kinds) { encoder.formula(&budget.total) } else { constant(Json::Null) },
                "costs": budget.costs.values().map(|cost| encoder.formula(&cost.formula)).collect::<Json>(),
            })),
            "checks": errors.map(|(key, check)| self.check(key, check)).collect::<Json>(),
            "locale": game.locale.to_json(|name| SCRIPT_WORDS.iter().any(|start| name.starts_with(start))),
            "hasJournal": !game.journal.is_empty(),
        });
        let mut parts = self.referenced_parts();
        json["tables"] = keyed(&game.tables, |at, _| parts.remove(&Referenced::Table(at)).into());
        json["catalogs"] = named_if_used(keyed(&game.catalogs, |at, _| parts.remove(&Referenced::Catalog(at)).into()));
        json
    }

    /// The tables and catalogs referred to so far, and those to which they refer.
    fn referenced_parts(&self) -> BTreeMap<Referenced, Json> {
        let mut parts = BTreeMap::new();
        loop {
            let next = self.encoder.referenced.borrow().iter().copied().find(|part| !parts.contains_key(part));
            match next {
                Some(part @ Referenced::Table(at)) => parts.insert(part, self.constants().table(at)),
                Some(part @ Referenced::Catalog(at)) => parts.insert(part, self.catalog(at)),
                None => return parts,
            };
        }
    }

    fn root(&self, name: &str, root: Root) -> Json {
        let game = self.encoder.game;
        let value = |value: Json| json!({ "kind": "value", "value": value });
        let part = |kind: &str, at: usize| value(json!({ "kind": kind, "name": name, "at": at }));
        match root {
            Root::Name => json!({ "kind": "name" }),
            Root::InPlay => json!({ "kind": "inPlay" }),
            Root::Options => {
                value(constants(name, keyed(&game.options, |_, option| self.encoder.value(&option.value))))
            }
            Root::Scales => value(constants(name, keyed(&game.scales, |at, _| self.constants().scale(at)))),
            Root::Tables => part("tables", 0),
            Root::Catalogs => part("catalogs", 0),
            Root::Budgets => part("budgets", 0),
            Root::Input(at) if game.inputs[at].is_group() => part("group", at),
            Root::Input(at) => json!({ "kind": "input", "at": self.leaves.position(game.inputs.key(at)) }),
            Root::Slot(at) => json!({ "kind": "slot", "at": at }),
            Root::Derived(at) => json!({ "kind": "derived", "at": at }),
            Root::Family(at) => part("family", at),
        }
    }

    fn catalog(&self, at: usize) -> Json {
        let catalog = &self.encoder.game.catalogs[at];
        let mut json = json!({
            "fields": keyed(&catalog.fields, |_, field| self.field(field)),
            "derived": keyed(&catalog.derived, |_, derived| self.derived(derived)),
        });
        json["effectPaths"] = json!(catalog.effect_paths);
        if !catalog.groups.is_empty() {
            let item = |key: &String| json!([key, catalog.fields.get(key).map(|field| &field.look.label.value)]);
            json["groups"] = keyed(&catalog.groups, |_, group| keyed(&group.items, |_, key| item(key)));
        }
        json["entries"] = keyed(&catalog.entries, |_, entry| self.entry(at, entry));
        json
    }

    fn slot(&self, slot: &Slot) -> Json {
        let game = self.encoder.game;
        let catalog = &game.catalogs[slot.source];
        let granted = slot.granted.as_ref().filter(|_| self.is_concerned(&slot.kinds));
        let preset = catalog.fields.iter().map(|(key, field)| {
            let given = slot.preset.get(key).and_then(|node| massicot_engine::load::declared(game, field, node).ok());
            self.value(field, &given.unwrap_or_default())
        });
        self.encoder.refer_to(Referenced::Catalog(slot.source));
        json!({
            "label": slot.label,
            "catalog": slot.source,
            "single": slot.single,
            "free": slot.free,
            "repeat": slot.repeat,
            "isActive": slot.is_active(),
            "size": self.encoder.formula(&slot.size),
            "marks": game.marked_by(slot),
            "allIfNone": slot.all_if_none,
            "granted": self.encoder.formula(granted),
            "accepts": self.encoder.formula(&slot.accepts),
            "max": self.encoder.formula(&slot.max),
            "preset": preset.collect::<Json>(),
            "fields": keyed(&slot.fields, |_, field| self.field(field)),
            "derived": keyed(&slot.derived, |_, derived| self.derived(derived)),
        })
    }

    fn entry(&self, catalog: usize, entry: &Entry) -> Json {
        let (game, encoder) = (self.encoder.game, &self.encoder);
        let effect = |(path, effect): (&str, &Effect)| {
            let locals = game.affected(catalog, path)?.locals;
            let words = effect.base.as_ref().map(|base| self.engine.explain_among(base, &locals, Style::Short));
            let mut json: Json = effect
                .parts()
                .map(|(part, formula)| (part.to_owned(), encoder.formula(formula)))
                .collect::<serde_json::Map<_, _>>()
                .into();
            (json["path"], json["words"]) = (path.into(), words.unwrap_or_default().into());
            Some(json)
        };
        let mut json = json!({
            "name": entry.name.value,
            "example": entry.is_example,
            "values": self.values(catalog, &game.catalogs[catalog].fields, &entry.values),
            "effects": entry.effects.iter().filter_map(effect).collect::<Json>(),
        });
        if !entry.former_names.is_empty() {
            json["formerNames"] = entry.former_names.clone().into();
        }
        for (key, field) in game.catalogs[catalog].fields.iter() {
            let phrase = entry.values.get(key).and_then(|given| field.phrase(given, &given.span));
            let Some(Phrase { parts, ending }) = phrase else { continue };
            let part = |(before, formula): &(String, Formula)| {
                json!([before, encoder.formula(formula), self.engine.formula_in_words(catalog, formula)])
            };
            json["texts"][key] = json!({ "parts": parts.iter().map(part).collect::<Json>(), "ending": ending });
        }
        if let Some(title) = &entry.title {
            json["title"] = title.as_str().into();
        }
        if let Some(rule) = &entry.requires {
            let words = game.locale.punctuate(&self.engine.explain_for_catalog(rule, catalog, Style::Names));
            json["requires"] = json!({ "rule": encoder.formula(rule), "words": words });
        }
        json
    }

    /// What is given for each field, in their order.
    fn values(&self, catalog: usize, fields: &Keyed<Field>, given: &Keyed<Spanned<Value>>) -> Json {
        let value = |(key, field): (&str, &Field)| {
            let given = given.get(key).map(|given| given.value.clone()).unwrap_or_default();
            self.value(field, &self.engine.in_words(catalog, field, given))
        };
        fields.iter().map(value).collect()
    }

    fn value(&self, field: &Field, value: &Value) -> Json {
        self.encoder.value(&self.engine.linked(field, value))
    }

    fn look(&self, look: &Presentation) -> Json {
        let scale = look.scale.as_ref().and_then(|scale| self.encoder.game.scales.position(scale));
        json!({ "label": look.term(), "scale": scale, "signed": look.is_signed(), "fraction": look.is_fraction(), "unit": look.unit })
    }

    pub fn field(&self, field: &Field) -> Json {
        field.catalog.into_iter().for_each(|at| self.encoder.refer_to(Referenced::Catalog(at)));
        let choices = keyed(&field.choices, |_, choice| choice.label.as_str().into());
        let mut json = self.look(&field.look);
        json["type"] = format!("{:?}", field.kind.unwrap_or(Type::Text)).to_lowercase().into();
        if field.is_passages {
            json["isPassages"] = true.into();
        }
        json["required"] = field.is_required().into();
        json["takesEffects"] = (field.takes_effects() && self.is_concerned(&field.kinds)).into();
        json["list"] = field.is_list().into();
        json["choices"] = (!field.choices.is_empty()).then_some(choices).into();
        json["catalog"] = field.catalog.into();
        let game = self.encoder.game;
        let personal = game.personal_values(field).into_iter();
        json["personal"] = personal.map(|at| json!({ "label": game.derived[at].look.label.value, "at": at })).collect();
        json["initial"] = self.value(field, &field.initial);
        json["boxes"] = self.encoder.formula(self.encoder.game.varying_boxes(field));
        json["min"] = self.encoder.formula(&field.min);
        json["max"] = self.encoder.formula(field.max.as_ref().or(field.boxes.as_ref()));
        json
    }

    fn derived(&self, derived: &Derived) -> Json {
        let mut json = self.look(&derived.look);
        json["takesBest"] = (derived.bases == Bases::Best).into();
        json["hidden"] = derived.hidden.into();
        json["printedWith"] = derived.look.printed_with().collect();
        json["formula"] = self.encoder.formula(&derived.formula);
        json
    }

    fn words(&self, formula: &Formula) -> String {
        self.encoder.game.locale.punctuate(&self.engine.explain_term(formula, &Vec::new(), Style::Short))
    }

    fn check(&self, key: &str, check: &Check) -> Json {
        let encoder = &self.encoder;
        let message = check.message.in_lang(Lang::nearest(&encoder.game.locale)).into_iter().flat_map(|phrase| {
            let parts = phrase.parts.iter();
            let parts =
                parts.flat_map(|(before, formula)| [constant(before.as_str().into()), encoder.formula(formula)]);
            parts.chain([constant(phrase.ending.as_str().into())])
        });
        json!({
            "key": key,
            "each": encoder.formula(&check.each),
            "when": encoder.formula(&check.when),
            "rule": encoder.formula(&check.rule),
            "message": message.collect::<Json>(),
        })
    }
}

/// Leaves out the keys of the items that the script doesn't get: a catalog for the GM can give a plot away by its name.
fn named_if_used(mut keyed: Json) -> Json {
    let is_used: Vec<bool> = keyed["items"].as_array().into_iter().flatten().map(|item| !item.is_null()).collect();
    is_used.iter().enumerate().filter(|(_, is_used)| !**is_used).for_each(|(at, _)| keyed["keys"][at] = "".into());
    if let Some(index) = keyed["index"].as_object_mut() {
        index.retain(|_, at| at.as_u64().is_some_and(|at| is_used[at as usize]));
    }
    keyed
}
