//! A campaign beside the game that it extends.

use super::game::of_levels;
use super::{character, document, lineage};
use crate::diag::{Location, Report, Spanned};
use crate::files::Files;
use crate::model::{Character, Game};
use crate::tree::Node;

/// How a campaign departs from the game that it is built on.
pub struct Departure {
    /// That game, as its author wrote it.
    pub original: Game,
    /// All that the campaigns above it say in their `game.toml`.
    pub house_rules: Node,
}

/// Nothing for a game that extends none. Loading the campaign has already reported any fault.
pub fn departure(files: &Files, campaign: &Game) -> Option<Departure> {
    campaign.lineage.get(1)?;
    let key = Spanned::unplaced(campaign.key.clone());
    let levels = lineage::levels(files, &key, &mut Report::default())?;
    let (above, root) = levels.split_at(levels.len() - 1);
    let mut house_rules = Node::default();
    above.iter().rev().for_each(|level| house_rules.merge(level.rules.clone()));
    // The two are compared, and printed, in the same words.
    let original = Game { locale: campaign.locale.clone(), ..of_levels(files, root, &mut Report::default())? };
    Some(Departure { original, house_rules })
}

/// The rules under which a worked example is read: the campaign's, with the entries that it
/// excludes put back, and without its journal.
pub fn with_excluded(campaign: &Game) -> Game {
    let mut game = Game { journal: Vec::new(), ..campaign.clone() };
    for (_, catalog) in game.catalogs.iter_mut() {
        for entry in catalog.excluded.clone() {
            if catalog.entries.get(&entry.name).is_none() {
                catalog.add(&entry);
            }
        }
    }
    game
}

/// The character of a worked example, under the rules that [`with_excluded`] gives, unless its file has an error.
pub fn example(files: &Files, game: &Game, file: &Location, report: &mut Report) -> Option<Character> {
    report.if_clean(|report| {
        let source = report.take(files.source(file))?;
        Some(character(game, &document(&source, report)?, report))
    })
}
