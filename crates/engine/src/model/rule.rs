//! What a game computes and verifies.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Field, Kinds, Presentation};
use crate::diag::{Lang, Location, Severity, Spanned};
use crate::formula::{Formula, Phrase, Value};
use crate::text::Keyed;
use crate::tree::Node;

/// How many values may depend on one another in a row, which bounds the stack.
pub const LONGEST_CHAIN: usize = 50;

/// A value computed from the others. A bare text is its formula.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, extend("x-shorthand" = "formula"))]
pub struct Derived {
    #[serde(flatten)]
    pub look: Presentation,
    /// How it is computed.
    pub formula: Formula,
    /// A group of scores or a table: there is one such value for each `key`. A row is also `entry`.
    pub each: Option<Spanned<String>>,
    /// Printed beside the formula.
    pub note: Option<Spanned<String>>,
    /// The field in which the player notes how much is left.
    pub current: Option<Spanned<String>>,
    /// A step of a calculation, left off the sheet.
    #[serde(default)]
    pub hidden: bool,
    /// What happens when several effects replace its formula.
    #[serde(default)]
    pub bases: Bases,
    /// The kinds of character that have it; the usual one if this is left out.
    #[serde(default)]
    pub kinds: Kinds,

    #[serde(skip)]
    pub member: Option<Membership>,
}

/// What happens when several effects replace one formula.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Bases {
    /// It is an error.
    #[default]
    One,
    /// The one that gives the most counts.
    Best,
}

/// The place of a derived value in the family that `each` declares.
#[derive(Clone, Debug)]
pub struct Membership {
    pub family: String,
    /// What the family as a whole is called.
    pub family_label: String,
    /// The key of its score or of its row.
    pub key: Value,
}

/// Points to spend.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    /// Its short name.
    #[serde(default)]
    pub label: String,
    /// Its full name.
    pub title: Option<String>,
    /// How many points there are.
    pub total: Formula,
    /// What they are spent on.
    pub costs: Keyed<Cost>,
    /// Whether points left at creation get a warning; true if it is left out.
    pub must_spend: Option<bool>,
    /// The kinds of character that have it; the usual one if this is left out.
    #[serde(default)]
    pub kinds: Kinds,
}

/// One thing that a budget pays for. A bare text is its formula.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "formula"))]
pub struct Cost {
    /// Its printed name.
    #[serde(default)]
    pub label: String,
    /// What it costs. A `sum(… for …)` is itemised.
    pub formula: Formula,
}

/// A rule that must hold.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// What a sheet calls it when it is waived.
    #[serde(default)]
    pub label: String,
    /// A slot, a group or a table: the rule holds for each `entry`, with its `key` and `label`.
    pub each: Option<Formula>,
    /// The rule applies only then.
    pub when: Option<Formula>,
    /// What must be true.
    pub rule: Formula,
    /// Whether breaking it is an error or a warning.
    #[serde(default)]
    pub severity: Severity,
    /// What to say when it is broken.
    pub message: Wording,
    /// How to mend it.
    pub hint: Option<Wording>,
    /// The key of the character file that the message points at.
    pub at: Option<Spanned<String>>,
    /// The kinds of character that have it; the usual one if this is left out.
    #[serde(default)]
    pub kinds: Kinds,
}

/// One text, or one a language, with `{{ formulas }}`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = ["fr", "en"]))]
pub struct Wording {
    /// In French.
    pub fr: Option<Phrase>,
    /// In English.
    pub en: Option<Phrase>,
}

impl Wording {
    /// Its text in this language, or else in the other.
    pub fn in_lang(&self, lang: Lang) -> Option<&Phrase> {
        let (own, other) = if lang == Lang::Fr { (&self.fr, &self.en) } else { (&self.en, &self.fr) };
        own.as_ref().or(other.as_ref())
    }
}

/// A throw of dice.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    /// Its printed name.
    #[serde(default)]
    pub label: String,
    /// What the formula is given.
    #[serde(default)]
    pub args: Keyed<Field>,
    /// The dice to throw.
    pub formula: Formula,
    /// When a `total` succeeds against a `target`; `total >= target` if it is left out.
    pub success: Option<Formula>,
    /// What a throw may come to. The first that holds is its outcome.
    #[serde(default)]
    pub outcomes: Keyed<Outcome>,
    /// A table on which the total is read: its rows are the outcomes.
    pub table: Option<Spanned<String>>,
    /// What a player taps on the web sheet to throw it. One that has an argument's key gives that argument.
    #[serde(default)]
    pub picks: Keyed<Pick>,
    /// On the web sheet, the arguments that follow from her picks and her character.
    #[serde(default)]
    pub given: Keyed<Formula>,
}

/// A choice that a player makes to throw a roll. A bare name, or a list of them, is its `from`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "from"))]
pub struct Pick {
    /// What it is called, if not after what it is taken from.
    pub label: Option<String>,
    /// Her values to choose among: scores, groups, derived values, families, or a slot's column such as `weapons.attack`.
    pub from: Vec<Spanned<String>>,
    /// Other values to choose among, such as `d8`.
    pub values: Vec<Formula>,
    /// She may take any number of them, and it is a list.
    pub several: bool,
}

/// What a throw may come to. A bare text is its label.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "label"))]
pub struct Outcome {
    /// Its printed name.
    #[serde(default)]
    pub label: String,
    /// A formula on the `total`, or on the `faces` of all the dice. Left out, it takes all the throws that are left.
    pub when: Option<Formula>,
}

/// What was decided where the game's source is silent or contradicts itself.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ruling {
    /// A few words that name it.
    pub title: Spanned<String>,
    /// What the source left open.
    pub question: Spanned<String>,
    /// What was decided.
    pub ruling: Spanned<String>,
    /// The options that change it.
    #[serde(default)]
    pub options: Vec<Spanned<String>>,
    /// The game's author has settled it: it prints as plain text, and is in no list of rulings.
    #[serde(default)]
    pub official: bool,
}

/// A character whose values are known.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// The name of its file in characters/, without the extension.
    pub character: Spanned<String>,
    /// What each formula must give.
    #[serde(default)]
    pub expect: Keyed<Node>,
    #[serde(skip)]
    pub file: Location,
}

impl Check {
    /// The formulas that see `entry`.
    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let wordings = self.hint.iter().chain([&self.message]);
        let phrases = wordings.flat_map(|wording| wording.fr.iter().chain(&wording.en));
        self.when.iter().chain([&self.rule]).chain(phrases.flat_map(Phrase::formulas))
    }
}
