//! Expands the directives, `{{ … }}`, of a game's prose. docs/prose.md lists them.

mod arguments;
mod entries;
mod entry_order;
mod example_tables;
mod examples;
mod grid;
mod party;
mod rules;
mod stat_block;
mod tables;
mod throws;
mod tree;
mod values;

use massicot_engine::diag::{Diagnostic, Severity, Spanned, error, message};
use massicot_engine::load::{known, known_all};
use massicot_engine::text::{fold, unbroken};
use serde_json::{Value as Json, json};

use self::arguments::Arguments;
pub(super) use self::grid::Grid;
pub(super) use self::rules::{budget_name, in_words, roll_in_words};
use super::Viewer;
use super::prose_state::ProseState;

/// How deep directives may nest, through the blocks and cells that they print.
const DEEPEST: usize = 8;
/// How many times one directive may be filled in for another that includes it. Nested blocks multiply.
const MOST_REPEATS: usize = 100;
/// Printed in place of a value that cannot be computed.
const UNKNOWN: &str = "?";

const IN_A_SENTENCE: [&str; 8] = ["mark", "formula", "value", "trace", "assume", "dice", "chance", "index"];
const ON_A_PAGE: [&str; 17] = [
    "table",
    "scale",
    "scores",
    "catalog",
    "entry",
    "tree",
    "example",
    "odds",
    "ruling",
    "block",
    "formulas",
    "budgets",
    "rolls",
    "party",
    "character",
    "throw",
    "hand",
];

/// Whether a text is a sentence, or a page that may also hold tables and pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TextSize {
    Sentence,
    Page,
}

/// What a directive prints.
pub(super) enum Expansion {
    Words(String),
    Nodes(Vec<Json>),
}

impl Viewer<'_> {
    /// Expands a directive and reports its fault: only as a warning in a text that a campaign inherits.
    pub(super) fn expand(&self, directive: &Spanned<String>, size: TextSize) -> Expansion {
        if self.prose_state.is_refused.get() {
            return Expansion::Nodes(Vec::new());
        }
        let (verb, arguments) = Arguments::of(directive);
        let name = verb.as_ref().map(|verb| fold(verb));
        let is_standalone = name.as_deref().is_some_and(|name| ON_A_PAGE.contains(&name));
        let sum = |text: String| Expansion::Words(unbroken(&text));
        let expanded = self.within_limits(directive, || match (&verb, name.as_deref()) {
            (_, Some(name)) if is_standalone && size == TextSize::Page => {
                let mut nodes = self.standalone(name, arguments)?;
                // A table that overflows is reported at its directive.
                for table in nodes.iter_mut().filter(|node| node["kind"] == "grid") {
                    let label = table["label"].as_str().unwrap_or_default();
                    table["origin"] = self.origin(label, "text", label, &directive.span).into();
                }
                Ok(Expansion::Nodes(nodes))
            }
            (_, Some(name)) if is_standalone => Err(error!("misplaced-directive", name = name)),
            (_, Some("formula")) => self.formula_in_words(&arguments.rest()).map(Expansion::Words),
            (_, Some("value")) => self.example_value(arguments).map(sum),
            (_, Some("trace")) => self.example_trace(arguments).map(sum),
            (_, Some("assume")) => self.example_assumption(arguments).map(Expansion::Words),
            (_, Some("dice")) => self.dice(&arguments.rest()).map(sum),
            (_, Some("chance")) => self.chance(&arguments.rest()).map(Expansion::Words),
            (_, Some("index")) => Ok(Expansion::Nodes(vec![self.index(&arguments.name_in_words()?)])),
            (_, Some("mark")) => self.ruling_mark(&arguments.name_in_words()?).map(Expansion::Nodes),
            (Some(verb), _) => Err(error!("unknown-directive", name = &verb.value)
                .suggest(verb, IN_A_SENTENCE.into_iter().chain(ON_A_PAGE))),
            (None, _) => self.game_value(&arguments.rest()).map(Expansion::Words),
        });
        expanded.unwrap_or_else(|fault| {
            let fault = fault.at(&directive.span);
            self.say(if self.game.inherits(&directive.span.source.location) {
                as_inherited_warning(fault)
            } else {
                fault
            });
            if is_standalone { Expansion::Nodes(Vec::new()) } else { Expansion::Words(UNKNOWN.into()) }
        })
    }

    fn within_limits<T>(
        &self,
        directive: &Spanned<String>,
        fill: impl FnOnce() -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let ProseState { open, repeats, is_refused, .. } = &self.prose_state;
        if open.borrow().contains(&directive.span) {
            return Err(error!("directive-cycle"));
        }
        if open.borrow().len() >= DEEPEST {
            return Err(error!("directive-too-deep", max = DEEPEST));
        }
        if open.borrow().is_empty() {
            repeats.take();
        }
        let place = (directive.span.source.location.clone(), directive.span.range.start);
        let count = *repeats.borrow_mut().entry(place).and_modify(|count| *count += 1).or_insert(1);
        if count > MOST_REPEATS {
            // An error even in an inherited text, since the rest of the document is then not filled in.
            self.say(error!("directive-repeated", max = MOST_REPEATS).at(&directive.span));
            is_refused.set(true);
        }
        open.borrow_mut().push(directive.span.clone());
        let filled = fill();
        open.borrow_mut().pop();
        filled
    }

    /// The nodes of a directive that stands alone in its paragraph.
    fn standalone(&self, verb: &str, arguments: Arguments) -> Result<Vec<Json>, Diagnostic> {
        let game = self.game;
        Ok(match verb {
            "table" => vec![self.asked_table(arguments)?],
            "scale" => vec![self.asked_scale(arguments)?],
            "scores" => known_all(&game.inputs, &[arguments.name_in_words()?])?
                .into_iter()
                .flat_map(|at| self.scores(at))
                .collect(),
            "formulas" => vec![self.asked_formulas(arguments)?],
            "budgets" => vec![self.budgets(&arguments.keys_of(&game.budgets)?)],
            "rolls" => vec![self.rolls(&arguments.keys_of(&game.rolls)?)],
            "party" => vec![self.asked_party(arguments)?],
            "catalog" => self.asked_catalog(arguments)?,
            "entry" => self.asked_entry(arguments)?,
            "tree" => self.asked_trees(arguments)?,
            "example" => vec![self.worked_example(&arguments.name_in_words()?)?],
            "character" => vec![self.asked_character(arguments)?],
            "throw" => vec![self.asked_throw(arguments)?],
            "hand" => vec![self.asked_hand(arguments)?],
            "odds" => vec![self.asked_odds(arguments)?],
            "ruling" => self.asked_ruling(known(&game.rulings, &arguments.name_in_words()?)?),
            _ => {
                let blocks = known_all(&game.blocks, &[arguments.name_in_words()?])?;
                blocks.into_iter().map(|at| self.block(game.blocks.key(at), &game.blocks[at])).collect()
            }
        })
    }

    /// A mark that lists its page in the index under `term`.
    pub(super) fn index(&self, term: &str) -> Json {
        let term = self.locale.filed(term);
        let (letter, order) = (self.locale.initial(&term), self.locale.sort_key(&term));
        json!({ "kind": "index", "term": self.locale.punctuate(&term), "letter": letter, "order": order })
    }
}

/// A campaign's author cannot mend an inherited text, so its fault is only a warning.
fn as_inherited_warning(fault: Diagnostic) -> Diagnostic {
    fault.with_severity(Severity::Warning).with_hint(message!("outdated-text"))
}
