//! Which widget suits a part, and which keys that widget reads. A key that it would pass over is an error.

use super::parts::Resolver;
use super::{LaidItem, LaidPart, SheetPart, Shown, Widget};
use crate::diag::{Span, error};
use crate::model::{Field, Game, Role, Type};

/// Up to so many values get a tile each.
pub(super) const MOST_TILES: usize = 8;

/// What a part holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    Rows,
    Text,
    Heading,
    Values,
    Slots,
    Table,
    /// What is drawn in only one way, such as the portrait.
    Other,
}

fn content_of(game: &Game, written: &SheetPart, item: &LaidItem) -> Content {
    match &item.shown {
        Shown::Name | Shown::InPlay | Shown::Input(_) | Shown::Value(_) => Content::Values,
        Shown::Slot(key) if game.slots.get(key).is_some_and(|slot| slot.single) => {
            let is_table = written.columns.is_some() || !written.details.is_empty();
            if is_table || written.widget == Some(Widget::Table) { Content::Slots } else { Content::Values }
        }
        Shown::Slot(_) => Content::Slots,
        Shown::Table(_) => Content::Table,
        _ => Content::Other,
    }
}

pub(super) fn is_text(field: &Field) -> bool {
    let is_words = matches!(field.kind, None | Some(Type::Text | Type::Choice | Type::Entry));
    field.role == Role::Field && (field.is_list() || (is_words && field.look.scale.is_none()))
}

fn suited_to_values(game: &Game, part: &LaidPart) -> Widget {
    let all = |test: &dyn Fn(&Shown) -> bool| part.items.iter().all(|item| test(&item.shown));
    let field = |shown: &Shown, test: &dyn Fn(&Field) -> bool| game.field_shown(shown).is_some_and(test);
    let is_figure = |field: &Field| {
        field.role != Role::Track && !is_text(field) && !matches!(field.kind, Some(Type::Prose | Type::Boolean))
    };
    let is_line = |shown: &Shown| matches!(shown, Shown::Name | Shown::Slot(_)) || field(shown, &is_text);
    if part.written.under.is_some() {
        Widget::Badges
    } else if all(&|shown| field(shown, &|field| field.kind == Some(Type::Prose))) {
        Widget::Area
    } else if all(&is_line) && part.written.with.is_empty() && part.written.title.is_none() {
        Widget::Lines
    } else if part.items.len() <= MOST_TILES
        && all(&|shown| matches!(shown, Shown::Value(_)) || field(shown, &is_figure))
    {
        Widget::Tiles
    } else {
        Widget::List
    }
}

impl Resolver<'_> {
    /// What the items of a part are, if they can be drawn together.
    pub fn content(&mut self, part: &LaidPart, span: &Span) -> Option<Content> {
        let (game, first) = (self.game, part.items.first()?);
        let content = content_of(game, &part.written, first);
        let catalog = |item: &LaidItem| match &item.shown {
            Shown::Slot(key) => game.slots.get(key).map(|slot| slot.source),
            _ => None,
        };
        let goes_with = |item: &LaidItem| match content {
            _ if content_of(game, &part.written, item) != content => false,
            Content::Slots => catalog(item) == catalog(first) || part.written.columns.is_some(),
            Content::Values => true,
            _ => matches!((&first.shown, &item.shown), (Shown::Budget(_), Shown::Budget(_))),
        };
        if !part.items.iter().skip(1).all(goes_with) {
            self.fail(error!("sheet-mixed-part"), span);
            return None;
        }
        Some(content)
    }

    pub fn widget(&mut self, part: &LaidPart, content: Content, span: &Span) -> Option<Widget> {
        use Widget::*;
        let (suited, possible): (_, &[Widget]) = match content {
            Content::Values => {
                (Some(suited_to_values(self.game, part)), &[Tiles, Plain, Badges, List, Lines, Pencil, Area])
            }
            Content::Slots => (Some(Table), &[Table, Names, Lines]),
            Content::Heading => (Some(Heading), &[Heading]),
            _ => (None, &[]),
        };
        let Some(asked) = part.written.widget else { return suited };
        if !possible.contains(&asked) {
            let word = |widget: &Widget| format!("{widget:?}").to_lowercase();
            let words: Vec<String> = possible.iter().map(word).collect();
            let misfit = error!("sheet-wrong-widget", widget = word(&asked));
            self.fail(misfit.suggest("", words.iter().map(String::as_str)), span);
            return suited;
        }
        Some(asked)
    }

    pub fn refuse_unused_keys(&mut self, part: &LaidPart, content: Content, span: &Span) {
        let written = &part.written;
        let is = |widgets: &[Widget]| part.widget.is_some_and(|widget| widgets.contains(&widget));
        let (has_values, has_slots, is_table) =
            (content == Content::Values, content == Content::Slots, is(&[Widget::Table]));
        let takes_fellows = is(&[Widget::Tiles, Widget::Badges, Widget::List]);
        let (has_bands, is_grouped) = (is(&[Widget::Table, Widget::Names]), written.group_by.is_some());
        let is_lone = written.show.len() == 1 && (has_values || (has_slots && is(&[Widget::Lines])));
        let keys = [
            ("across", written.across.is_some(), has_values || is_table || content == Content::Table),
            (
                "lines",
                written.lines.is_some(),
                is(&[Widget::Area, Widget::Table]) || (has_slots && is(&[Widget::Lines])),
            ),
            ("label", written.label.is_some(), is_lone),
            ("note", written.note.is_some(), written.title.is_some() || has_values),
            ("icon", written.icon.is_some(), written.title.is_some() && content != Content::Heading),
            ("mark", written.mark.is_some(), is(&[Widget::List])),
            ("current", written.current.is_some(), is_lone && has_values && part.items.len() <= 1),
            ("with", !written.with.is_empty(), takes_fellows || has_bands),
            ("under", written.under.is_some(), is(&[Widget::Badges]) && is_grouped),
            ("stems", written.stems.is_some(), is(&[Widget::Tiles])),
            ("columns", written.columns.is_some(), (has_slots && !is(&[Widget::Names])) || content == Content::Table),
            ("details", !written.details.is_empty(), is_table),
            ("also", !written.also.is_empty(), is_table),
            ("group_by", is_grouped, takes_fellows || has_bands),
            ("headings", !written.headings.is_empty(), has_bands && is_grouped),
            ("places", written.places.is_some(), is_table && is_grouped && part.items.len() == 1),
        ];
        for (key, ..) in keys.into_iter().filter(|(_, is_given, applies)| *is_given && !applies) {
            self.fail(error!("sheet-unused-key", key = key), span);
        }
    }
}

impl SheetPart {
    /// Whether it says no more than a row may say of a section.
    pub(super) fn is_bare(&self) -> bool {
        let texts = [&self.title, &self.note, &self.icon, &self.label, &self.mark, &self.current, &self.stems];
        self.show.len() == 1
            && self.show[0].label.is_none()
            && texts.into_iter().chain([&self.group_by, &self.places, &self.text]).all(Option::is_none)
            && [&self.with, &self.details, &self.also].into_iter().all(Vec::is_empty)
            && (self.widget.is_none() && self.under.is_none() && self.columns.is_none() && self.rows.is_empty())
            && (self.across.or(self.lines).is_none() && self.tone.is_none() && self.formulas.is_none())
            && !self.in_turn
    }
}
