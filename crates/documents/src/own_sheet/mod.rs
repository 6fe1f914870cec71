//! The view of a sheet whose pages the game's author drew: those pages, the boxes over them, and what has no box.

mod cells;
mod pages;
mod rest;

use massicot_engine::diag::{Diagnostic, Severity, error};
use massicot_engine::model::{CharacterKind, FieldName, FieldSeries, Game, OwnBox, OwnSheet, Role, RowPart};
use serde_json::{Value as Json, json};

use self::cells::Cells;
use self::pages::{Pages, Place};
use crate::form::Form;
use crate::view::Viewer;

/// What `show` says for the character's picture.
const PORTRAIT: &str = "image";

/// The sheet of `form`'s character, if her kind has one. `complete` is the game with its secrets, whose boxes stay empty.
///
/// `sheet` is the view of any sheet, from which the cells are taken.
pub fn view(viewer: &Viewer, complete: &Game, form: &Form, sheet: &Json) -> Option<Json> {
    let all = &complete.own_sheet;
    for (kind, own) in all.kinds.iter().filter(|(kind, _)| complete.kinds.get(kind).is_none()) {
        let span = own.pages.first().map(|page| page.span.clone()).unwrap_or_default();
        let kinds = complete.kinds.keys().filter(|kind| *kind != CharacterKind::USUAL);
        viewer.say(error!("unknown-kind", name = kind).at(&span).suggest(kind, kinds));
    }
    let own = all.of(complete.kind_of(form.character))?;
    let Some(pages) = Pages::read(viewer, own) else { return Some(Json::Null) };
    let cells = Cells::new(form, sheet);
    let placer = Placer { complete, cells: &cells, pages: &pages, art: &sheet["character"]["art"] };
    // A proof is how a misplaced box gets mended, so it is printed all the same.
    let softened =
        |fault: Diagnostic| if sheet["proof"] == true { fault.with_severity(Severity::Warning) } else { fault };
    let boxes = own.boxes.iter().filter_map(|one| viewer.take(placer.boxes(one).map_err(softened)));
    let mut boxes: Vec<Json> = boxes.flatten().collect();
    let placed = boxes.iter().filter_map(|one| one["cell"]["path"].as_str()).collect();
    let rest = rest::sections(&cells, &placed, &hidden(viewer, complete, own));
    if sheet["fillable"] == true {
        boxes.extend(free_boxes(&pages, &boxes));
    }
    Some(json!({ "pages": pages.view(), "boxes": boxes, "rest": rest }))
}

/// The PDF's fields that no box lies on: a player may still write in them, though nothing reads them.
fn free_boxes(pages: &Pages, boxes: &[Json]) -> Vec<Json> {
    let taken: Vec<(u64, [f64; 4])> = boxes
        .iter()
        .filter_map(|one| Some((one["page"].as_u64()?, serde_json::from_value(one["at"].clone()).ok()?)))
        .collect();
    let is_free = |place: &Place| !taken.iter().any(|(page, at)| *page == place.page as u64 && place.is_under(*at));
    let free = |(number, (name, place)): (usize, (&str, Place))| {
        // The number keeps apart the buttons of one group, which share a name.
        let path = format!("{}{} ({})", FieldName::FREE, name.replace('.', " ").trim(), number + 1);
        let kind = if place.is_tick { cells::TICK } else { "text" };
        let cell = json!({ "path": path, "type": kind, "value": null, "text": "", "rich": [], "origin": null });
        json!({ "page": place.page, "at": place.at, "cell": cell, "size": null, "side": place.side })
    };
    pages.fields().enumerate().filter(|(_, (_, place))| is_free(place)).map(free).collect()
}

/// The names of the fields that `hide` stands for, with `#` for any row.
fn hidden(viewer: &Viewer, game: &Game, own: &OwnSheet) -> Vec<String> {
    let series = own.hide.iter().filter_map(|name| viewer.take(FieldSeries::named(game, name)));
    series.flat_map(|series| series.members()).map(|member| member.name(game, Some("#"))).collect()
}

struct Placer<'a> {
    complete: &'a Game,
    cells: &'a Cells<'a>,
    pages: &'a Pages,
    art: &'a Json,
}

impl Placer<'_> {
    fn boxes(&self, own: &OwnBox) -> Result<Vec<Json>, Diagnostic> {
        let (game, show) = (self.complete, &own.show);
        if show.trim() == PORTRAIT {
            let places = self.pages.places(own, Some(1))?.into_iter().flatten();
            return Ok(places
                .map(|at| json!({ "name": PORTRAIT, "page": at.page, "at": at.at, "art": self.art }))
                .collect());
        }
        let mut series = FieldSeries::named(game, show)?;
        let root = game.roots.get(show.trim().split('.').next().unwrap_or_default());
        let kinds = root.and_then(|root| game.kinds_with(*root));
        if kinds.is_some_and(|kinds| !game.is_of(self.cells.form.character, kinds)) {
            return Err(error!("own-other-kind", name = &show.value).at(&show.span));
        }
        let track = series.lone().filter(|one| is_track(game, one)).cloned();
        let drawn = track.as_ref().map(|track| self.cells.boxes_of(&track.name(game, None), true));
        let mut places = self.pages.places(own, drawn.or(series.count()))?;
        // A track on one plain box is a number.
        let has_ticks = own.step.is_some() || places.len() > 1 || places.iter().flatten().any(|place| place.is_tick);
        if let Some(track) = track.filter(|_| has_ticks) {
            series = FieldSeries::Track(track);
            // The boxes of one field, such as radio buttons, are those of the track.
            if places.len() == 1 {
                places = places.into_iter().flatten().map(|place| vec![place]).collect();
            }
        } else if series.lone().is_some() && own.at.is_none() {
            places = vec![places.into_iter().flatten().collect()];
        }
        let (first, mut boxes) = (own.first.map_or(0, |first| first as usize - 1), Vec::new());
        for (at, same) in places.iter().enumerate() {
            let too_many = || {
                let (count, most) = (first + places.len(), series.count().unwrap_or_default());
                error!("own-too-many-boxes", name = &show.value, count = count, most = most).at(&show.span)
            };
            let name = series.get(first + at).ok_or_else(too_many)?.name(game, None);
            for place in same {
                boxes.extend(self.placed(own, &name, place)?);
            }
        }
        Ok(boxes)
    }

    /// Nothing for a secret.
    fn placed(&self, own: &OwnBox, name: &str, place: &Place) -> Result<Option<Json>, Diagnostic> {
        let Some(cell) = self.cells.get(name, place.is_tick) else { return Ok(None) };
        if place.is_tick && cell["type"] != cells::TICK {
            return Err(error!("own-not-a-tick", name = &own.show.value).at(&own.show.span));
        }
        let side = own.align.map(|side| json!(side)).or(place.side.map(Json::from));
        Ok(Some(
            json!({ "name": name, "page": place.page, "at": place.at, "cell": cell, "size": own.size, "side": side }),
        ))
    }
}

fn is_track(game: &Game, meaning: &FieldName) -> bool {
    let is_whole = matches!(meaning, FieldName::Input(_) | FieldName::Row { part: RowPart::Field(_), .. });
    is_whole && meaning.field(game).is_some_and(|field| field.role == Role::Track)
}
