//! Public results that need a secret. The players' version of a game has the complete one compute them.

use super::{Engine, Subject};
use crate::diag::Diagnostic;
use crate::formula::{Formula, Handle, Object, Value, Variables};
use crate::model::{Game, Root};

type Outcome = Result<Value, Diagnostic>;

impl Engine<'_> {
    /// The value of a formula that reads a secret.
    pub(super) fn evaluate_withheld(&self, complete: &Formula, variables: &Variables) -> Outcome {
        self.with_secrets(|engine| {
            let variables =
                variables.iter().map(|(name, value)| (name.clone(), renumbered(value.clone(), engine.game)));
            engine.evaluate(complete, &variables.collect())
        })
    }

    /// A derived value whose formula, or an effect on which, reads a secret.
    pub(super) fn derived_with_secrets(&self, at: usize) -> Outcome {
        let key = self.game.derived.key(at);
        self.with_secrets(|engine| engine.game.derived.position(key).map_or(Ok(Value::None), |at| engine.derived(at)))
    }

    /// A score, an effect on which reads a secret.
    pub(super) fn score_with_secrets(&self, path: &str) -> Outcome {
        self.with_secrets(|engine| {
            let leaf = engine.game.leaves().find(|(leaf, _)| leaf == path);
            leaf.map_or(Ok(Value::None), |(_, field)| engine.score(path, field))
        })
    }

    /// A value of an entry whose formula, or an effect on which, reads a secret.
    pub(super) fn member_with_secrets(&self, subject: &Subject, key: &str) -> Outcome {
        self.with_secrets(|engine| {
            let Value::Object(entry) = renumbered(subject.value(), engine.game) else { return Ok(Value::None) };
            engine.subject(entry.handle).and_then(|entry| engine.member_of(&entry, key)).unwrap_or(Ok(Value::None))
        })
    }

    fn with_secrets(&self, compute: impl FnOnce(&Engine) -> Outcome) -> Outcome {
        let character = self.character.map(|character| character.complete.get().unwrap_or(character));
        let mut engine = Engine::new(self.game.with_secrets(), character);
        (engine.ignores_score_effects, engine.is_for_anyone) = (self.ignores_score_effects, self.is_for_anyone);
        engine.known.swap(&self.known_with_secrets);
        let outcome = compute(&engine);
        engine.known.swap(&self.known_with_secrets);
        outcome.map(|mut value| {
            value.remove_gm_passages();
            renumbered(value, self.game)
        })
    }
}

/// A value of one version of a game, as the other numbers its parts. A part that `game` lacks is only its name.
fn renumbered(value: Value, game: &Game) -> Value {
    let Object { handle, name, former_names } = match value {
        Value::List(items) => return Value::List(items.into_iter().map(|item| renumbered(item, game)).collect()),
        Value::Object(object) => object,
        other => return other,
    };
    let handle = match (handle, game.roots.get(&name)) {
        (Handle::Entry { catalog, .. }, _) => {
            game.catalogs[catalog].entries.position(&name).map(|entry| Handle::Entry { catalog, entry })
        }
        (Handle::Group(_), Some(Root::Input(at))) => Some(Handle::Group(*at)),
        (Handle::Family(_), Some(Root::Family(at))) => Some(Handle::Family(*at)),
        (Handle::Group(_) | Handle::Family(_), _) => None,
        (other, _) => Some(other),
    };
    match handle {
        Some(handle) => Value::Object(Object { handle, name, former_names }),
        None => Value::Text(name),
    }
}
