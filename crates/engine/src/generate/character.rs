//! Draws characters: the generator's steps first, then whatever they leave to be chosen.

use super::builder::CharacterBuilder;
use super::dependencies::Dependencies;
use super::entry::{as_given, listed};
use super::guess::bounds;
use super::sampler::Sampler;
use super::spending::{Spendable, is_score};
use super::{Failure, GenerateRequest};
use crate::diag::{Diagnostic, Report, Spanned};
use crate::formula::{Item, Value};
use crate::load;
use crate::model::{Character, CharacterKind, Field, GAINS, Game, Role, Root, Step, Target, Type};
use crate::number::Number;
use crate::text::{Names, same};
use crate::tree::{Key, Kind, Node};

const ATTEMPTS: usize = 24;
/// Only one attempt in so many is repaired, since a repair ignores the generator's weights.
const REPAIR_EVERY: usize = 6;
const REPAIR_TRIALS: usize = 200;
/// How many entries go in a slot that sets no count and costs nothing.
const USUAL_ENTRIES: i64 = 3;
const MOST_INVENTED: usize = 50;

pub fn characters(game: &Game, request: &GenerateRequest, report: &mut Report) -> Option<Vec<Character>> {
    let fixed = report.if_clean(|report| Some(load::character(game, &fixed_table(game, request), report)))?;
    let (dependencies, mut sampler, mut names) =
        (Dependencies::new(game), Sampler::new(request.seed), Names::default());
    let unguided = Step::default();
    let mut attempt = |turn: usize| {
        let (character, settled) = (fixed.clone(), fixed.clone());
        let mut builder = CharacterBuilder {
            game,
            dependencies: &dependencies,
            sampler: &mut sampler,
            character,
            settled,
            variables: Vec::new(),
        };
        let spendables = builder.follow(request, &unguided)?;
        let faults =
            builder.repair(&spendables, if (turn + 1).is_multiple_of(REPAIR_EVERY) { REPAIR_TRIALS } else { 0 })?;
        if !faults.is_empty() {
            return Err(Failure::DeadEnd(faults));
        }
        request.require(&builder.engine(), &builder.variables)?;
        let mut character = builder.character;
        character.name.value = names.claim(&character.name, |_| false);
        Ok(character)
    };
    (0..request.count).map(|_| request.retry(ATTEMPTS, report, &mut attempt)).collect()
}

/// The fixed choices as a character's file would give them.
fn fixed_table(game: &Game, request: &GenerateRequest) -> Node {
    let is_local = |key: &Key| request.generator.steps.get(key).is_some_and(|step| step.target == Target::Local);
    let kind = request.generator.kind.iter().map(|kind| (CharacterKind::FIELD[0], kind.as_str().into()));
    let mut root = Node { span: request.span.clone(), ..Node::table_of(kind) };
    for (path, typed) in request.fixed.iter().filter(|(key, _)| !is_local(key)) {
        let given = match game.slots.get(path).map(|slot| game.catalogs[slot.source].entries.keys()) {
            Some(names) => listed(game, None, &names.map(Node::from).collect::<Vec<_>>(), typed),
            None => as_given(game, game.leaves().find(|(leaf, _)| same(leaf, path)).map(|(_, field)| field), typed),
        };
        let nest =
            |node: Node, key: &str| Node::new(Kind::Table(vec![(Key::new(key.into(), &path.span), node)]), &path.span);
        root.merge(path.rsplit('.').fold(given, nest));
    }
    root
}

impl<'a> CharacterBuilder<'a> {
    /// Makes every choice, and gives those that may still be changed.
    fn follow(&mut self, request: &GenerateRequest<'a>, unguided: &'a Step) -> Result<Vec<Spendable<'a>>, Failure> {
        let (game, steps) = (self.game, &request.generator.steps);
        self.start_scores()?;
        let mut spendables = Vec::new();
        for &at in &request.generator.order {
            let typed = request.fixed.iter().find(|(key, _)| steps.position(key) == Some(at)).map(|(_, typed)| typed);
            spendables.extend(self.take_step(steps.key(at), &steps[at], typed)?);
        }
        let is_left = |target: Target| steps.values().all(|step| step.target != target);
        let inputs = (0..game.inputs.len()).filter(|at| {
            is_left(Target::Input(*at, None))
                && game.inputs[*at].role != Role::Track
                && !same(game.inputs.key(*at), GAINS)
        });
        let slots = (0..game.slots.len()).filter(|at| {
            is_left(Target::Slot(*at)) && game.slots[*at].granted.is_none() && game.slots[*at].marks.is_none()
        });
        let is_own = |root: &Root| game.kinds_with(*root).is_none_or(|kinds| game.is_of(&self.character, kinds));
        let roots = inputs.map(Root::Input).chain(slots.map(Root::Slot)).filter(is_own);
        let left: Vec<Spendable> = roots.map(|root| (root, "", unguided)).collect();
        left.iter().try_for_each(|spendable| self.complete(*spendable, false))?;
        spendables.extend(&left);
        let paid: Vec<Spendable> =
            spendables.iter().copied().filter(|(root, ..)| self.dependencies.is_paid_for(*root)).collect();
        self.spend(&paid, None)?;
        left.iter()
            .filter(|(root, ..)| matches!(root, Root::Slot(_)))
            .try_for_each(|spendable| self.complete(*spendable, true))?;
        if self.character.name.is_empty() {
            self.character.name.value = self.sampler.given_name(&self.game.locale);
        }
        Ok(spendables)
    }

    /// A score that has a price and no default starts at its least, so that its budget is known.
    fn start_scores(&mut self) -> Result<(), Diagnostic> {
        let paid =
            self.game.inputs.iter().enumerate().filter(|(at, _)| self.dependencies.is_paid_for(Root::Input(*at)));
        for (path, field) in paid.flat_map(|(_, (key, input))| input.leaves(key)).collect::<Vec<_>>() {
            let is_own = self.game.is_of(&self.character, &field.kinds);
            if is_own && is_score(field) && field.initial == Value::None && self.is_open(&path) {
                let (least, _) = bounds(&self.engine(), field, &Vec::new())?;
                self.set(&path, Number::try_from(least.unwrap_or(0))?.into());
            }
        }
        Ok(())
    }

    /// Takes a step, and returns the scores or the slot on which it guides spending, if any.
    fn take_step(
        &mut self,
        key: &'a str,
        step: &'a Step,
        typed: Option<&Node>,
    ) -> Result<Option<Spendable<'a>>, Failure> {
        let kinds = match step.target {
            Target::Input(at, _) => Some(&self.game.inputs[at].kinds),
            Target::Slot(at) => Some(&self.game.slots[at].kinds),
            _ => None,
        };
        let is_taken = kinds.is_none_or(|kinds| self.game.is_of(&self.character, kinds))
            && self.engine().holds(step.when.as_ref(), &self.variables)? == Some(true);
        let draw = |builder: &mut Self| {
            builder.sample(|sampler, engine, variables| sampler.draw(engine, key, step, variables))
        };
        match (&step.target, typed) {
            (Target::Local, Some(typed)) => {
                let value = self
                    .sample(|sampler, engine, variables| sampler.fixed_value(engine, (key, step), variables, typed))?;
                self.variables.push((key.into(), value));
            }
            (Target::Local, None) => {
                let value = if is_taken { draw(self)? } else { Value::None };
                self.variables.push((key.into(), value));
            }
            _ if !is_taken => {}
            (Target::Own(own), None) => {
                let value = draw(self)?;
                self.set_own(own, value, step)?;
            }
            (Target::Input(at, item), _) if step.gives_value() => self.give(*at, *item, key, step)?,
            (Target::Input(at, _), _) => return self.guide((Root::Input(*at), key, step)).map(Some),
            (Target::Slot(at), _) if step.gives_value() => {
                let drawn = draw(self)?;
                self.stock(*at, drawn, step)?;
            }
            (Target::Slot(at), _) => return self.guide((Root::Slot(*at), key, step)).map(Some),
            _ => {}
        }
        Ok(None)
    }

    fn set_own(&mut self, own: &str, value: Value, step: &Step) -> Result<(), Diagnostic> {
        let text = (!value.is_empty()).then(|| Spanned::new(value.text(&self.game.locale), &step.span()));
        let character = &mut self.character;
        match own {
            "name" if character.name.is_empty() => character.name.value = text.unwrap_or_default().value,
            "image" => character.image = character.image.take().or(text),
            "secret" => character.secret = character.secret.take().or(text),
            "in_play" => character.in_play |= value.truth().map_err(|fault| fault.at(&step.span()))? == Some(true),
            _ => {}
        }
        Ok(())
    }

    /// Gives its value to a field, or to each item of a group, whose `key` the step then reads.
    fn give(&mut self, input: usize, item: Option<usize>, key: &str, step: &Step) -> Result<(), Failure> {
        let leaves = self.game.inputs[input].leaves(self.game.inputs.key(input)).into_iter().enumerate();
        for (_, (path, field)) in leaves.filter(|(at, _)| item.is_none_or(|item| item == *at)) {
            if !self.is_open(&path) {
                continue;
            }
            let own = path.rsplit('.').next().unwrap_or(&path).into();
            let own = Item { key: own, label: field.look.label.value.clone(), value: Value::None };
            let value = self.sample(|sampler, engine, variables| {
                let drawn = sampler.draw(engine, key, step, &own.among(variables))?;
                Ok::<_, Failure>(engine.as_field(field, drawn, &step.span())?)
            })?;
            self.set(&path, value.clone());
            self.settled.values.insert(path, Spanned::new(value, &step.span()));
        }
        Ok(())
    }

    fn guide(&mut self, spendable: Spendable<'a>) -> Result<Spendable<'a>, Failure> {
        let (root, _, step) = spendable;
        let lowered =
            self.sample(|sampler, engine, variables| sampler.count(engine, step.lower.as_ref(), variables))?;
        self.lower(spendable, lowered.unwrap_or(0))?;
        match (self.sample(|sampler, engine, variables| sampler.count(engine, step.count.as_ref(), variables))?, root) {
            (Some(count), Root::Slot(slot)) => self.fill(spendable, slot, count)?,
            (None, _) => {
                self.complete(spendable, true)?;
                self.spend(&[spendable], None)?;
            }
            (count, _) => self.spend(&[spendable], count)?,
        }
        Ok(spendable)
    }

    /// Makes the choices that cost nothing, or that must be made. A slot gets more than its least if `is_generous`.
    fn complete(&mut self, spendable: Spendable<'a>, is_generous: bool) -> Result<(), Diagnostic> {
        let (game, is_paid_for) = (self.game, self.dependencies.is_paid_for(spendable.0));
        match spendable.0 {
            Root::Input(at) => {
                for (path, field) in game.inputs[at].leaves(game.inputs.key(at)) {
                    let is_wanted = !(is_paid_for && is_score(field)) && is_worth_drawing(&game.inputs[at], field);
                    if is_wanted && self.is_open(&path) {
                        let value = self.sample(|sampler, engine, _| sampler.guess(engine, field, &Vec::new()))?;
                        self.set(&path, value);
                    }
                }
                Ok(())
            }
            Root::Slot(at) => {
                let (slot, engine) = (&game.slots[at], self.engine());
                let least = engine.number(slot.min.as_ref(), &Vec::new())?.and_then(|least| least.ceil().as_integer());
                let usual = match slot.single {
                    _ if is_paid_for || !slot.is_active() => 0,
                    true => 1,
                    false => USUAL_ENTRIES * i64::from(is_generous),
                };
                self.fill(spendable, at, least.filter(|least| *least > 0).unwrap_or(usual) as usize)?;
                self.invent(at, least.unwrap_or(0));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn fill(&mut self, spendable: Spendable<'a>, slot: usize, count: usize) -> Result<(), Diagnostic> {
        self.spend(&[spendable], Some(count.saturating_sub(self.character.held(slot).len())))
    }

    /// Where a slot takes any name and its catalog has too few, leaves places for the player to fill.
    fn invent(&mut self, at: usize, least: i64) {
        let missing = (self.character.held(at).len() as i64..least).filter(|_| self.game.slots[at].free);
        let names: Vec<Node> = missing
            .take(MOST_INVENTED)
            .map(|row| format!("{} ({})", self.game.locale.word("generated-placeholder"), row + 1).as_str().into())
            .collect();
        if !names.is_empty() {
            let file = Node::table_of([(self.game.slots.key(at), Node::list(names))]);
            let mut faults = Report::default();
            let read = load::character(self.game, &file, &mut faults);
            self.character
                .slots
                .entry(at)
                .or_default()
                .extend(read.held(at).iter().filter(|_| !faults.has_errors()).cloned());
        }
    }
}

/// What is required; a choice or a die left open; a bounded score among others, which would all be alike otherwise.
fn is_worth_drawing(input: &Field, field: &Field) -> bool {
    let is_bounded = field.look.scale.is_some() || (field.min.is_some() && field.max.is_some());
    field.is_required()
        || (field.default.is_none() && matches!(field.kind, Some(Type::Choice | Type::Entry | Type::Dice)))
        || (field.role == Role::Score && input.is_group() && is_bounded)
}
