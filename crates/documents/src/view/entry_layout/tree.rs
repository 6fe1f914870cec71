//! The tree of the entries that belong to the one being printed.

use massicot_engine::formula::Value;
use massicot_engine::model::EntryTree;
use massicot_engine::rules::Subject;
use serde_json::Value as Json;

use super::Setter;

impl Setter<'_> {
    /// Nothing if no entry belongs to it. The GM's own entries have cards, but no place on another's.
    pub(super) fn tree(&self, tree: &EntryTree) -> Option<Json> {
        let (viewer, game) = (self.viewer, self.viewer.game);
        let at = game.catalogs.position(&tree.of).filter(|at| !game.is_for_players() || !game.decks[*at].gm)?;
        let catalog = &game.catalogs[at];
        let (through, by) = (catalog.fields.find(&tree.through)?, catalog.fields.find(&tree.by)?);
        let (own, read) =
            (self.subject.value(), |subject: &Subject, (key, field)| viewer.rules.field_of(subject, key, field));
        let belongs = |subject: &Subject| match read(subject, through) {
            Value::List(owners) => owners.iter().any(|owner| owner.equals(&own, viewer.locale)),
            owner => owner.equals(&own, viewer.locale),
        };
        let sound = (0..catalog.entries.len()).filter(|entry| !catalog.faulty.contains(entry));
        let known = sound.map(|entry| viewer.rules.listed(at, entry));
        let known = known.filter(|subject| !game.is_for_players() || !subject.entry.is_gm_only);
        let branches: Vec<_> = known.filter(belongs).map(|subject| (subject, read(&subject, by))).collect();
        let columns = viewer.take(viewer.entry_columns(at, &tree.columns))?;
        (!branches.is_empty()).then(|| viewer.tree(&branches, &by.1.look, &columns))
    }
}
