//! Verifies each catalog's layout, and writes out its shorthands.

use crate::diag::{Diagnostic, Report, Severity, Span, Spanned, error, warning};
use crate::model::{Color, EntryItem, EntryLayout, EntryPart, EntryTree, EntryWidget, Game, on_entry};
use crate::text::{Keyed, has_gm_text, same};

/// The entries must have been read, since `colors` may name some.
pub(super) fn resolve(game: &mut Game, report: &mut Report) {
    for at in 0..game.catalogs.len() {
        let mut layout = std::mem::take(&mut game.catalogs[at].layout);
        layout.parts.iter_mut().chain(&mut layout.bottom).for_each(write_out);
        let mut faults = Report::default();
        for formula in layout.formulas_mut() {
            game.verify(formula, &on_entry(at), &mut faults);
        }
        let keys = keys_of(game, at);
        layout.notes_mut().for_each(|note| note.is_words = keys.get(&note.written).is_none());
        Verifier { game, catalog: at, keys, report: &mut faults }.layout(&layout);
        if is_outdated(game, &faults) {
            report.push(warning!("layout-outdated", catalog = &game.catalogs[at].label).with_severity(Severity::Note));
        } else {
            report.append(faults);
            game.catalogs[at].layout = layout;
        }
    }
}

/// Whether a campaign has taken away what an inherited layout names, in files that its author cannot mend.
fn is_outdated(game: &Game, faults: &Report) -> bool {
    let is_inherited =
        |fault: &&Diagnostic| fault.details().span.as_ref().is_some_and(|span| game.inherits(&span.source.location));
    faults.has_errors() && faults.diagnostics().iter().all(is_inherited)
}

/// Moves a part's `text` and `label` to its items.
fn write_out(part: &mut EntryPart) {
    part.show.extend(part.text.take().map(|text| EntryItem { text: Some(text), ..EntryItem::default() }));
    for item in &mut part.show {
        item.label = item.label.take().or(part.label.clone());
    }
    part.widget = part.widget.or(part.tree.as_ref().map(|_| EntryWidget::Tree));
}

/// All that a layout of this catalog may show or hide.
fn keys_of(game: &Game, at: usize) -> Keyed<()> {
    let catalog = &game.catalogs[at];
    let held = game.slots_of(at).flat_map(|slot| slot.fields.keys().chain(slot.derived.keys()));
    let own = catalog.fields.keys().chain(catalog.groups.keys()).chain(catalog.derived.keys());
    own.chain(held).chain([EntryLayout::EFFECTS, EntryLayout::REQUIRES]).map(|key| (key, ())).collect()
}

struct Verifier<'a> {
    game: &'a Game,
    catalog: usize,
    keys: Keyed<()>,
    report: &'a mut Report,
}

impl Verifier<'_> {
    fn layout(&mut self, layout: &EntryLayout) {
        layout.all_items().for_each(|item| self.item(item));
        layout.all_parts().for_each(|part| self.part(part));
        for key in &layout.hide {
            self.report.take(self.game.known(&self.keys, key));
        }
        for key in layout.family.iter().filter(|key| !same(key, "name")) {
            self.report.take(self.game.known(&self.game.catalogs[self.catalog].fields, key));
        }
        let is_role = |color: &&Spanned<String>| ["primary", "accent"].contains(&color.as_str());
        for color in layout.color.iter().chain(layout.colors.values()).filter(|color| !is_role(color)) {
            self.report.take(Color::verify(color));
        }
        layout.colors.iter().for_each(|(value, color)| self.family_value(layout, value, &color.span));
    }

    fn item(&mut self, item: &EntryItem) {
        if let Some(key) = item.show.as_ref().and_then(|show| show.key()) {
            let fault = self.game.known(&self.keys, key).err();
            let as_text = |fault| {
                if key.contains(' ') { error!("layout-not-a-key", text = &key.value).at(&key.span) } else { fault }
            };
            self.report.push_all(fault.map(as_text));
        }
        if let (Some(_), Some(text)) = (&item.show, &item.text) {
            self.report.push(error!("layout-show-and-text").at(&text.written.span));
        }
        if let (None, Some(ticked)) = (&item.boxes, &item.ticked) {
            self.report.push(error!("missing-key", key = "boxes").at(&ticked.span));
        }
        if item.show.is_none() && item.text.is_none() && item.boxes.is_none() {
            let texts = [item.label.as_ref(), item.icon.as_ref(), item.note.as_ref().map(|note| &note.written)];
            let span = texts.into_iter().flatten().map(|text| &text.span).next();
            self.lacks("show", span.or(item.when.as_ref().map(|when| &when.span)));
        }
        let texts = [&item.show, &item.text, &item.note].into_iter().flatten().map(|text| &text.written);
        for text in texts.chain(&item.label).filter(|text| has_gm_text(text)) {
            self.report.push(error!("secret-in-name").at(&text.span));
        }
    }

    fn part(&mut self, part: &EntryPart) {
        let texts = [&part.title, &part.label, &part.blank].into_iter().flatten().map(|text| &text.span);
        let items = part.show.iter().filter_map(|item| item.show.as_ref().or(item.text.as_ref()));
        let span =
            items.map(|text| &text.written.span).chain(texts).chain(part.when.iter().map(|when| &when.span)).next();
        match (part.widget, &part.tree) {
            (Some(EntryWidget::Tree), None) => self.lacks("tree", span),
            (Some(EntryWidget::Tree | EntryWidget::Art), _) if !part.show.is_empty() => {
                self.report.push(span.into_iter().fold(error!("layout-shows-nothing"), Diagnostic::at));
            }
            (Some(EntryWidget::Tree), Some(tree)) => _ = self.report.take(verify_tree(self.game, tree)),
            (_, Some(tree)) => self.report.push(error!("unknown-key", key = "tree").at(&tree.of.span)),
            (Some(EntryWidget::Art), None) => {}
            (_, None) if part.show.is_empty() => self.lacks("show", span),
            _ => {}
        }
    }

    /// A value that no entry can have is taken for a typo. It is only a warning, since entries come and go.
    fn family_value(&mut self, layout: &EntryLayout, value: &str, span: &Span) {
        let (game, catalog) = (self.game, &self.game.catalogs[self.catalog]);
        let may_have = |key: &Spanned<String>| match catalog.fields.get(key) {
            None => catalog.entries.get(value).is_some(),
            Some(field) => match field.catalog {
                Some(linked) => game.catalogs[linked].entries.get(value).is_some(),
                None => field.choices.is_empty() || field.choices.get(value).is_some(),
            },
        };
        if layout.family.is_empty() {
            self.lacks("family", Some(span));
        } else if !layout.family.iter().any(may_have) && !game.inherits(&span.source.location) {
            self.report.push(warning!("layout-unknown-family", value = value).at(span));
        }
    }

    fn lacks(&mut self, key: &str, span: Option<&Span>) {
        self.report.push(span.into_iter().fold(error!("missing-key", key = key), Diagnostic::at));
    }
}

fn verify_tree(game: &Game, tree: &EntryTree) -> Result<(), Diagnostic> {
    let catalog = &game.catalogs[game.known(&game.catalogs, &tree.of)?];
    let columns: Keyed<()> = catalog.fields.keys().chain(catalog.derived.keys()).map(|key| (key, ())).collect();
    [&tree.through, &tree.by].into_iter().try_for_each(|key| game.known(&catalog.fields, key).map(drop))?;
    tree.columns.iter().try_for_each(|key| game.known(&columns, key).map(drop))
}
