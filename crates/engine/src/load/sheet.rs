//! Verifies `[sheet]`, for each kind of character.

use super::gm_text::{slips_in, verify_name};
use crate::diag::{Report, Spanned, error};
use crate::model::{CharacterKind, Game};
use crate::text::same;
use crate::tree::{Kind, Node};

pub(super) fn verify(game: &Game, report: &mut Report) {
    let others = game.kinds.keys().filter(|kind| !same(kind, CharacterKind::USUAL));
    let kinds: Vec<&str> = [CharacterKind::USUAL].into_iter().chain(others).collect();
    for kind in game.sheet.pages.iter().flat_map(|page| &page.kinds) {
        if !kinds.iter().any(|known| same(known, kind)) {
            report.push(error!("unknown-kind", name = &kind.value).at(&kind.span).suggest(kind, kinds.iter().copied()));
        }
    }
    if !(game.sheet.pages.is_empty() && game.sheet.sections.is_empty() && game.sheet.hide.is_empty()) {
        // The kinds share their sections, whose faults need saying only once.
        let before = report.error_count();
        for kind in kinds {
            if report.error_count() == before {
                game.verify_sheet(kind, report);
            }
        }
    }
    game.sheet.clone().visit(&mut |part| {
        let mut texts: Vec<Spanned<String>> = part.text.iter().chain(&part.note).cloned().collect();
        let mut names: Vec<_> = part.title.iter().chain(&part.label).chain(part.headings.values()).cloned().collect();
        for item in part.items_mut() {
            texts.extend(item.note.clone());
            names.extend(item.label.clone());
        }
        report.push_all(texts.iter().flat_map(|text| slips_in(text, &text.span)));
        for name in names {
            report.take(verify_name(&Node::new(Kind::Text(name.value), &name.span)));
        }
    });
}
