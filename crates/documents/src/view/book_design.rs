//! How a book is set: its pages, its look, its covers, and what a chapter's heading asks for.

use massicot_engine::diag::{Diagnostic, Span, Spanned, error};
use massicot_engine::model::{BackCover, BookLook, Color, Columns, CoverPlace, FrontCover, PageSize, Paper};
use massicot_engine::text::same;
use serde_json::{Value as Json, json};

use super::Viewer;

/// Where a chapter's title may stand: under its band, or over it in light or dark letters, on its left or its right.
const BAND_TITLES: [&str; 7] = ["below", "light", "dark", "light-right", "dark-right", "light-foot", "dark-foot"];

/// In place of a cover's picture, it drops a cover that is inherited.
const NO_COVER: &str = "none";

/// What a call or else the game has chosen for a book's pages.
pub struct PageChoices {
    pub paper: Option<PageSize>,
    pub columns: Option<Columns>,
    pub look: Option<BookLook>,
    pub is_booklet: bool,
}

impl Viewer<'_> {
    /// The width and height of its pages in micrometres, and the `design` of its view.
    pub fn book_design(&self, asked: &PageChoices, printer: Paper) -> ((u32, u32), Json) {
        let book = &self.game.book;
        let look = asked.look.unwrap_or(book.look);
        let paper = book.paper.as_ref().and_then(|paper| self.parsed(paper, PageSize::parse));
        let columns =
            book.columns.as_ref().and_then(|node| self.parsed(&self.take(node.spanned_text())?, Columns::parse));
        let of_look = if look == BookLook::Classic { Columns::Auto } else { Columns::One };
        let columns = asked.columns.or(columns).unwrap_or(of_look);
        let wants_room = columns == Columns::Two || (look == BookLook::Classic && columns == Columns::Auto);
        let size = match asked.paper.or(paper) {
            _ if asked.is_booklet => asked.paper.unwrap_or(PageSize::Named(printer)).in_booklet(),
            Some(paper) => paper.micrometres(),
            None if printer == Paper::Letter && look == BookLook::Zine && !wants_room => printer.folded(),
            None if printer == Paper::Letter => printer.micrometres(),
            None => if wants_room { Paper::A4 } else { Paper::A5 }.micrometres(),
        };
        let (front, back) = self.own_covers();
        let design = json!({
            "look": look,
            "columns": columns.count(size.0),
            "drop_caps": book.drop_caps,
            "tint": self.color(book.tint.as_ref()),
            "background": self.given_picture(book.background.as_ref()),
            "sheet": book.sheet.unwrap_or(true),
            "front": front.map(|front| json!({
                "picture": self.given_picture(front.gm_picture.as_ref().or(Some(&front.picture))),
                "title": front.title.unwrap_or(CoverPlace::None),
                "color": self.color(front.color.as_ref()),
            })),
            "back": back.map(|back| json!({
                "picture": self.given_picture(back.picture.as_ref()),
                "text": back.text.as_ref().map(|text| self.passage("book", text)),
                "at": back.at.unwrap_or(CoverPlace::Middle),
                "color": self.color(back.color.as_ref()),
            })),
        });
        (size, design)
    }

    /// The front and the back that hold. A campaign's own `cover` sets aside those that it inherits, and so does "none".
    /// A manuscript has the game's front under its own title, but not a back that presents the game.
    fn own_covers(&self) -> (Option<&FrontCover>, Option<&BackCover>) {
        let (book, lineage) = (&self.game.book, &self.game.lineage);
        // 0 for a manuscript's front matter, 1 for the game, and more for those that it extends.
        let distance = |text: &Spanned<String>| {
            let file = &text.span.source.location;
            let layer = lineage.iter().position(|layer| file.path.starts_with(&layer.folder.path));
            layer.filter(|_| !file.has_extension("md")).map_or(0, |at| at + 1)
        };
        let framed = book.gm_cover.as_ref().or(book.cover.as_ref()).map_or(usize::MAX, distance);
        let front = book.front.as_ref().filter(|front| {
            let is_finished = front.title.is_none_or(|place| place == CoverPlace::None);
            let names_the_game = is_finished && self.manuscript.is_some() && distance(&front.picture) > 0;
            !same(&front.picture, NO_COVER) && distance(&front.picture) < framed && !names_the_game
        });
        let nearest = if self.manuscript.is_some() { 0 } else { framed };
        let back = book.back.as_ref().filter(|back| {
            let is_dropped = back.picture.as_ref().is_some_and(|picture| same(picture, NO_COVER));
            !is_dropped && back.picture.iter().chain(&back.text).any(|text| distance(text) <= nearest)
        });
        (front, back)
    }

    /// Reads `art=`, `title=` or `columns=` into a chapter's heading. False for any other attribute.
    pub(super) fn heading_setting(&self, heading: &mut Json, key: &str, value: Option<&str>, place: &Span) -> bool {
        let Some(value) = value.filter(|_| ["art", "title", "columns"].contains(&key)) else { return false };
        let value = Spanned::new(value.trim_matches(['"', '\'']).replace("%20", " "), place);
        heading[key] = match key {
            "art" => self.given_picture(Some(&value)),
            "title" => json!(self.parsed(&value, band_title)),
            _ => json!(self.parsed(&value, Columns::parse)),
        };
        true
    }

    fn parsed<T>(&self, text: &Spanned<String>, parse: impl Fn(&str) -> Result<T, Diagnostic>) -> Option<T> {
        self.take(parse(text).map_err(|fault| fault.at(&text.span)))
    }

    fn color(&self, text: Option<&Spanned<String>>) -> Json {
        text.and_then(|text| self.take(Color::verify(text)).map(|()| text.as_str())).into()
    }

    fn given_picture(&self, name: Option<&Spanned<String>>) -> Json {
        name.and_then(|name| self.take(self.picture(name))).into()
    }
}

fn band_title(text: &str) -> Result<&'static str, Diagnostic> {
    let known = BAND_TITLES.into_iter().find(|word| same(word, text));
    known.ok_or_else(|| error!("unknown-value", value = text).suggest(text, BAND_TITLES))
}
