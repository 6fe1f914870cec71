//! Loads a game, step by step.

use super::lineage::{self, GRAMMAR, Level};
use super::lookup::reserved;
use super::value::untyped;
use super::{catalogs, families, fields, formulas, house_rules, journal, kinds, references, tables};
use crate::diag::{Location, Report, Spanned, error};
use crate::files::Files;
use crate::model::{Character, Field, Game, Layer, Role, Root};
use crate::text::Keyed;
use crate::tree::{Kind, Node};

/// The game that `key` names, unless its rules have an error. An error in a catalog only marks
/// that catalog, so that what doesn't use it can still be made.
pub fn game(files: &Files, key: &Spanned<String>, report: &mut Report) -> Option<Game> {
    let mut faults = Report::default();
    let levels = lineage::levels(files, key, &mut faults);
    let is_legible = !faults.has_errors();
    report.append(faults);
    of_levels(files, &levels?, report).filter(|_| is_legible)
}

/// The game that sets a manuscript, whose `settings` are laid over its rules. With no `key`, it has no others.
///
/// It lends its look and its data, and not what presents its own book.
pub fn game_under(files: &Files, key: Option<&str>, settings: &Node, report: &mut Report) -> Option<Game> {
    let settings = report.if_clean(|report| Some(GRAMMAR.conform(settings, report)))?;
    let Some(key) = key else {
        let layer = Layer { key: String::new(), folder: Location::default() };
        let game = report
            .if_clean(|report| rules(files, &[Level { layer, rules: settings, replaced: Vec::new() }], report))?;
        return Some(Game { lineage: Vec::new(), ..game });
    };
    let mut faults = Report::default();
    let mut levels = lineage::levels(files, &Spanned::unplaced(key.into()), &mut faults)?;
    let remove = |table: Option<&mut Node>, keys: &[&str]| {
        if let Some(Node { kind: Kind::Table(pairs), .. }) = table {
            pairs.retain(|(key, _)| !keys.contains(&key.as_str()));
        }
    };
    for Level { rules, .. } in &mut levels {
        remove(rules.get_mut("book"), &["credits", "front", "back"]);
        remove(Some(rules), &["tagline", "glossary"]);
    }
    levels.first_mut()?.rules.merge(settings);
    let game = of_levels(files, &levels, &mut faults);
    report.append_non_fatal(faults);
    game
}

pub(super) fn of_levels(files: &Files, levels: &[Level], report: &mut Report) -> Option<Game> {
    let mut faults = Report::default();
    let game = rules(files, levels, &mut faults).map(|mut game| {
        catalogs::read(files, &mut game, levels, report);
        formulas::verify(&mut game, &mut faults);
        super::entry_layouts::resolve(&mut game, &mut faults);
        super::card_art::verify(&game, &mut faults);
        super::sheet::verify(&game, &mut faults);
        super::generators::resolve(&mut game, &mut faults);
        journal::read(files, &mut game, &mut faults);
        game
    });
    let game = game.filter(|_| !faults.has_errors());
    report.append(faults);
    game
}

fn rules(files: &Files, levels: &[Level], report: &mut Report) -> Option<Game> {
    let mut rules = house_rules::merged(levels, report);
    families::expand_groups(&mut rules, report);
    super::keys::verify(&rules, report);
    super::gm_text::verify_rules(&rules, report);
    let families = families::expand(&mut rules, report);
    let mut game = GRAMMAR.decode(&rules, report)?;
    game.lineage = levels.iter().map(|level| level.layer.clone()).collect();
    game.key = game.lineage.first()?.key.clone();
    // A project may have words of its own for French too.
    let code = game.language.clone().unwrap_or_else(|| Spanned::unplaced(game.locale.tag()));
    game.locale = super::language::locale(files, &code, report).unwrap_or_default();
    families::bind(&mut game, families);
    label(&mut game);
    for (_, option) in game.options.iter_mut() {
        option.value = report.take(untyped(&option.written)).unwrap_or_default();
    }
    kinds::declare(&mut game, report);
    gather_inputs(&mut game, report);
    for (key, table) in game.tables.iter_mut() {
        fields::declare(&mut table.columns, Role::Column);
        tables::name_rows(table, &game.locale, report);
        table.roll = tables::roll(key, table);
    }
    resolve_fields(&mut game, report);
    name_roots(&mut game, report);
    kinds::resolve(&mut game, report);
    super::decks::resolve(&mut game, report);
    references::resolve(files, &mut game, levels, report)?;
    Some(game)
}

/// A thing with no label is printed under its key.
fn label(game: &mut Game) {
    fn each<T>(things: &mut Keyed<T>, label: impl Fn(&mut T) -> &mut String) {
        for (key, thing) in things.iter_mut() {
            let label = label(thing);
            if label.is_empty() {
                *label = key.into();
            }
        }
    }
    if game.name.is_empty() {
        game.name.value = game.key.clone();
    }
    each(&mut game.options, |option| &mut option.label);
    each(&mut game.scales, |scale| &mut scale.label);
    each(&mut game.tables, |table| &mut table.label);
    each(&mut game.catalogs, |catalog| &mut catalog.label);
    each(&mut game.slots, |slot| &mut slot.label);
    each(&mut game.budgets, |budget| &mut budget.label);
    each(&mut game.checks, |check| &mut check.label);
    each(&mut game.rolls, |roll| &mut roll.label);
    game.rolls.iter_mut().for_each(|(_, roll)| each(&mut roll.outcomes, |outcome| &mut outcome.label));
    game.budgets.iter_mut().for_each(|(_, budget)| each(&mut budget.costs, |cost| &mut cost.label));
    let of_catalogs = game.catalogs.iter_mut().map(|(_, catalog)| &mut catalog.derived);
    let of_slots = game.slots.iter_mut().map(|(_, slot)| &mut slot.derived);
    for derived in of_catalogs.chain(of_slots).chain([&mut game.derived]) {
        each(derived, |derived| &mut derived.look.label.value);
    }
}

fn gather_inputs(game: &mut Game, report: &mut Report) {
    for (declared, role) in
        [(&mut game.fields, Role::Field), (&mut game.scores, Role::Score), (&mut game.tracks, Role::Track)]
    {
        fields::declare(declared, role);
        for (key, field) in std::mem::take(declared) {
            if game.inputs.get(&key).is_some() {
                report.push(error!("name-taken", name = &key).at(&field.look.label.span));
            }
            game.inputs.insert(key, field);
        }
    }
    for position in 0..game.inputs.len() {
        game.inputs[position].aliases.clone().iter().for_each(|alias| game.inputs.alias(alias, position));
    }
}

fn resolve_fields(game: &mut Game, report: &mut Report) {
    game.catalogs.iter_mut().for_each(|(_, catalog)| super::groups::declare_catalog(catalog, report));
    for (_, slot) in game.slots.iter_mut() {
        fields::declare(&mut slot.fields, Role::Field);
        fields::declare(&mut slot.tracks, Role::Track);
        for (key, track) in std::mem::take(&mut slot.tracks) {
            if slot.granted.is_some() || slot.marks.is_some() {
                report.push(error!("track-not-held", name = &key).at(&track.look.label.span));
            } else if slot.fields.get(&key).is_some() {
                report.push(error!("name-taken", name = &key).at(&track.look.label.span));
            }
            let names: Vec<String> = track.aliases.iter().chain([&track.look.label.value]).cloned().collect();
            let position = slot.fields.insert(key, track);
            names.iter().for_each(|name| slot.fields.alias(name, position));
        }
    }
    game.rolls.iter_mut().for_each(|(_, roll)| fields::declare(&mut roll.args, Role::Field));
    // Fields refer to one another's groups, so they are resolved against the game as it was declared.
    let declared = game.clone();
    fields::resolve(&declared, &mut game.inputs, report);
    let flat = (game.catalogs.iter_mut().map(|(_, catalog)| &mut catalog.fields))
        .chain(game.slots.iter_mut().map(|(_, slot)| &mut slot.fields))
        .chain(game.rolls.iter_mut().map(|(_, roll)| &mut roll.args))
        .chain(game.tables.iter_mut().map(|(_, table)| &mut table.columns));
    for declarations in flat {
        fields::resolve(&declared, declarations, report);
        for each in declarations.values().filter_map(|field| field.each.as_ref()) {
            report.push(error!("unknown-key", key = "each").at(&each.span));
        }
        for Field { look, .. } in declarations.values().filter(|field| field.is_group()) {
            report.push(error!("nested-group", name = &look.label.value).at(&look.label.span));
        }
    }
    game.tables.iter_mut().for_each(|(_, table)| tables::read_cells(&declared, table, report));
}

fn name_roots(game: &mut Game, report: &mut Report) {
    let mut roots = Keyed::from_iter([
        ("name", Root::Name),
        ("in_play", Root::InPlay),
        ("options", Root::Options),
        ("tables", Root::Tables),
        ("scales", Root::Scales),
        ("catalogs", Root::Catalogs),
        ("budgets", Root::Budgets),
    ]);
    roots.alias("nom", 0);
    roots.alias("en_jeu", 1);
    let inputs =
        game.inputs.iter().enumerate().map(|(at, (key, input))| (key, Root::Input(at), &input.look.label.span));
    let slots = game.slots.iter().enumerate().map(|(at, (key, slot))| (key, Root::Slot(at), &slot.catalog.span));
    let derived =
        game.derived.iter().enumerate().map(|(at, (key, value))| (key, Root::Derived(at), &value.formula.span));
    let families = game.families.iter().enumerate().filter_map(|(at, (key, members))| {
        Some((key, Root::Family(at), &game.derived[*members.values().next()?].formula.span))
    });
    for (key, root, span) in inputs.chain(slots).chain(derived).chain(families) {
        if roots.get(key).is_some() || reserved(&Character::KEYS, key).is_some() {
            report.push(error!("name-taken", name = key).at(span));
        } else {
            roots.insert(key, root);
        }
    }
    game.roots = roots;
}
