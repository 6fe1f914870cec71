//! Takes a `replaceable` catalog out of a game when one of its campaigns declares its own under that key.

use super::lineage::Level;
use crate::text::same;
use crate::tree::{Key, Kind, Node};

/// Removes each replaced catalog, with its deck and its generators, from the levels under the one that declares it anew.
pub(super) fn remove_catalogs(levels: &mut [Level]) {
    for depth in 1..levels.len() {
        let (above, below) = levels.split_at_mut(depth);
        let declared = above[depth - 1].rules.get("catalogs").map_or(&[][..], Node::pairs);
        for (key, _) in declared.iter().filter(|(_, catalog)| catalog.get("label").is_some()) {
            let says = |level: &Level| level.rules.get("catalogs")?.get(key)?.get("replaceable")?.boolean().ok();
            if below.iter().find_map(says) == Some(true) {
                below.iter_mut().for_each(|level| remove(level, key));
            }
        }
    }
}

fn remove(level: &mut Level, catalog: &str) {
    let mut drop_from = |table: &str, is_dropped: &dyn Fn(&Key, &Node) -> bool| {
        if let Some(Node { kind: Kind::Table(pairs), .. }) = level.rules.get_mut(table) {
            pairs.retain(|(key, node)| !is_dropped(key, node));
        }
    };
    for table in ["catalogs", "decks", "exclude"] {
        drop_from(table, &|key, _| same(key, catalog));
    }
    drop_from("generators", &|_, generator| {
        generator.get("catalog").and_then(|name| name.text().ok()).is_some_and(|name| same(&name, catalog))
    });
    level.replaced.push(catalog.into());
}
