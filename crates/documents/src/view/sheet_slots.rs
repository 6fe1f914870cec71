//! The slots of a sheet's part, as rows of chosen cells under headings.

use massicot_engine::formula::Value;
use massicot_engine::model::{LaidItem, LaidPart, SheetColumn, Shown, Slot, Widget};
use massicot_engine::number::Number;
use massicot_engine::rules::Subject;
use massicot_engine::text::same;
use serde_json::{Map, Value as Json, json};

use super::json::with_parts;
use super::sheet::SheetViewer;

/// The most rows that one value of `places` gets.
const MOST_PLACES: i64 = 20;

/// Rows under one heading.
#[derive(Default)]
struct Band {
    /// The value of `group_by` that its rows share.
    value: Value,
    label: Option<String>,
    rows: Vec<Json>,
    /// The slot whose empty rows follow.
    spare: Option<Json>,
    /// With `places`: how many are left.
    free: Option<i64>,
}

impl SheetViewer<'_> {
    pub fn slots(&self, part: &LaidPart, items: Vec<&LaidItem>) -> Option<Json> {
        let (viewer, game, written) = (self.viewer, self.viewer.game, &part.written);
        let own =
            items.iter().filter_map(|item| Some((game.slots.position(&item.key)?, item.label.as_ref(), None, true)));
        let also = written
            .also
            .iter()
            .filter_map(|it| Some((game.slots.position(&it.show)?, it.label.as_ref(), it.when.as_ref(), false)));
        let (mut groups, mut bands, mut samples) = (self.places(part, items.first()?), Vec::<Band>::new(), Map::new());
        for (at, label, when, is_own) in own.chain(also) {
            let (key, slot) = (game.slots.key(at), &game.slots[at]);
            let view = &self.character["slots"][key];
            if view.is_null() {
                continue;
            }
            for part in ["fields", "values"] {
                for (key, cell) in view["blank"][part].as_object().into_iter().flatten() {
                    samples
                        .entry(key.clone())
                        .or_insert_with(|| with_parts(cell.clone(), [("own", slot.fields.get(key).is_some().into())]));
                }
            }
            let has_heading = if is_own { items.len() > 1 } else { label.is_some() };
            let label = label.map_or_else(|| viewer.locale.punctuate(&slot.label), |label| viewer.expand_line(label));
            let mut band =
                Band { label: Some(label).filter(|label| has_heading && !label.is_empty()), ..Band::default() };
            band.spare = is_own.then(|| self.spare(part, at));
            let held = self.engine.held(at).unwrap_or_default();
            for (number, subject) in held.iter().enumerate().filter(|_| !self.is_blank || slot.granted.is_some()) {
                if when.is_some_and(|when| !self.holds_for(when, &subject.variables())) {
                    continue;
                }
                let row = self.row(part, at, &view["entries"][number], Some((number, subject)));
                match self.group_of(part, subject, &mut groups) {
                    Some(group) => group.rows.push(row),
                    None => band.rows.push(row),
                }
            }
            // What another slot lends comes first if it has a heading, and otherwise before the empty rows.
            match bands.last_mut().filter(|_| !is_own) {
                Some(_) if has_heading => bands.insert(0, band),
                Some(last) => last.rows.extend(band.rows),
                None => bands.push(band),
            }
        }
        let first = &game.slots[game.slots.position(&items.first()?.key)?];
        self.sort(part, first, &mut groups);

        let mut tracks: Vec<Option<Json>> = part.tracks.iter().map(|track| self.cell(&track.shown)).collect();
        let mut band_view = |band: Band| {
            let is_its = |(at, track): (usize, &LaidItem)| {
                same(&track.key, &band.value.text(viewer.locale))
                    || band.value.as_number() == Some(Number::from(at + 1))
            };
            let track = part.tracks.iter().enumerate().position(is_its).and_then(|at| tracks[at].take());
            let about = json!({ "label": band.label, "free": band.free });
            with_parts(about, [("track", track.into()), ("spare", band.spare.into()), ("rows", band.rows.into())])
        };
        let bands: Vec<Json> = groups.into_iter().chain(bands).map(&mut band_view).collect();
        let is_new = |track: &LaidItem| self.drawn_tracks.borrow_mut().insert(track.shown.clone());
        let others = part.tracks.iter().zip(tracks).filter(|(track, _)| is_new(track)).filter_map(|(_, cell)| cell);
        let heading = |column: &SheetColumn| {
            let cell = samples.get(&column.key)?;
            let label = if column.label.is_some() { viewer.line(column.label.as_ref()) } else { cell["short"].clone() };
            Some(
                json!({ "key": column.key, "label": label, "width": column.width, "needed": column.is_needed, "cell": cell }),
            )
        };
        let group = written.group_by.as_ref().map(|key| SheetColumn {
            key: key.value.clone(),
            is_needed: true,
            ..SheetColumn::default()
        });
        let marks = self.marks(first).map(|at| viewer.locale.punctuate(&game.slots[at].label));
        let all_marks =
            items.iter().filter_map(|item| game.slots.get(&item.key)).skip(1).flat_map(|slot| self.marks(slot));
        let about = json!({
            "label": match (&items.first()?.label, part.widget) {
                (Some(label), _) if items.len() == 1 => viewer.line(Some(label)),
                (None, Some(Widget::Lines)) => viewer.locale.punctuate(&first.label).into(),
                _ => viewer.locale.word("label-name").into(),
            },
            "chosen": written.columns.is_some(),
            "has_places": written.places.is_some(),
            "marks": marks.chain(all_marks.map(|at| viewer.locale.punctuate(&game.slots[at].label))).collect::<Vec<_>>(),
            "group": group.as_ref().and_then(heading),
            "columns": part.columns.iter().filter_map(heading).collect::<Vec<_>>(),
            "details": part.details.iter().filter_map(heading).collect::<Vec<_>>(),
        });
        Some(with_parts(about, [("bands", bands.into()), ("tracks", others.collect())]))
    }

    /// The positions of the slots that tick this one's rows.
    fn marks(&self, slot: &Slot) -> impl Iterator<Item = usize> {
        let game = self.viewer.game;
        let ticks_it = move |at: &usize| {
            let (key, other) = (game.slots.key(*at), &game.slots[*at]);
            let is_shown = self.engine.is_concerned(&other.kinds) && !self.hidden.contains(&Shown::Slot(key.into()));
            is_shown && game.marked_by(other).is_some_and(|marked| std::ptr::eq(&game.slots[marked], slot))
        };
        (0..game.slots.len()).filter(ticks_it).collect::<Vec<_>>().into_iter()
    }

    /// What it takes to draw a slot's empty rows. In the paths of `blank`, `#` stands for the row's number.
    fn spare(&self, part: &LaidPart, at: usize) -> Json {
        let view = &self.character["slots"][self.viewer.game.slots.key(at)];
        let mut spare = json!({ "held": view["entries"].as_array().map_or(0, Vec::len), "blank": self.row(part, at, &view["blank"], None) });
        for key in ["single", "granted", "rows", "min", "max", "filled"] {
            spare[key] = view[key].clone();
        }
        spare
    }

    fn row(&self, part: &LaidPart, at: usize, entry: &Json, held: Option<(usize, &Subject)>) -> Json {
        let game = self.viewer.game;
        let applies = |column: &SheetColumn, on_empty_row: bool| match (&column.when, held) {
            // In a table of several catalogs, a condition is only asked of the entries that have its column.
            _ if entry["values"].get(&column.key).or(entry["fields"].get(&column.key)).is_none() => false,
            (Some(when), Some((_, subject))) => self.holds_for(when, &subject.variables()),
            (when, _) => when.is_none() || on_empty_row,
        };
        let columns = part
            .columns
            .iter()
            .filter(|it| applies(it, true))
            .chain(part.details.iter().filter(|it| applies(it, false)));
        let keys = columns.map(|column| &column.key).chain(part.written.group_by.as_deref());
        let cell = |key: &String| Some((key.clone(), entry["values"].get(key).or(entry["fields"].get(key))?.clone()));
        let number = held.map_or("#".into(), |(number, _)| number.to_string());
        let mark = |marks: usize| {
            let marked = self.engine.character.map_or(&[][..], |character| character.held(marks));
            let is_implied = game.slots[marks].all_if_none && marked.is_empty();
            let is_marked = held
                .is_some_and(|(_, it)| is_implied || marked.iter().any(|one| same(&one.entry.name, &it.entry.name)));
            let path = format!("{}.{number}.{}", game.slots.key(at), game.slots.key(marks));
            json!({ "path": path, "value": is_marked, "origin": entry["name"]["origin"] })
        };
        let parts = [
            ("name", entry["name"].clone()),
            ("place", entry["place"].clone()),
            ("marks", self.marks(&game.slots[at]).map(mark).collect()),
            ("cells", keys.filter_map(cell).collect::<Map<_, _>>().into()),
        ];
        with_parts(json!({}), parts)
    }

    /// With `places`, each row of the table has its heading, even an empty one.
    fn places(&self, part: &LaidPart, first: &LaidItem) -> Vec<Band> {
        let (game, written) = (self.viewer.game, &part.written);
        let (Some(column), Some(by), Some(slot)) = (&written.places, &written.group_by, game.slots.get(&first.key))
        else {
            return Vec::new();
        };
        let Some(table) = game.table_of_places(slot, by) else { return Vec::new() };
        let band = |(key, row): (&str, &massicot_engine::model::Row)| {
            let count = self.viewer.rules.cell(table, table.rows.position(key).unwrap_or_default(), column);
            let count = count.and_then(|count| count.as_number()?.as_integer()).unwrap_or(1);
            Band {
                value: key.into(),
                label: Some(row.name.clone()),
                free: Some(count.clamp(0, MOST_PLACES)),
                ..Band::default()
            }
        };
        table.rows.iter().map(band).collect()
    }

    /// The band of an entry, if it has a value of `group_by`. It takes its places there.
    fn group_of<'b>(&self, part: &LaidPart, subject: &Subject, groups: &'b mut Vec<Band>) -> Option<&'b mut Band> {
        let (game, locale, key) = (self.viewer.game, self.viewer.locale, part.written.group_by.as_ref()?);
        let member = |key: &str| self.engine.member_of(subject, key)?.ok();
        let value =
            member(key).filter(|value| !value.is_empty() || value.as_number().is_some() || *value == false.into())?;
        let at = groups.iter().position(|band| band.value.equals(&value, locale)).unwrap_or(groups.len());
        if at == groups.len() {
            let field = subject.fields().find(|(own, _)| *own == key.value).map(|(_, field)| field);
            let look = field
                .map(|it| &it.look)
                .or(subject.derived().find(|(own, _)| *own == key.value).map(|(_, it)| &it.look))?;
            let text = field.map_or_else(|| game.show(look, &value), |field| game.show_field(field, &value));
            let label = match value {
                Value::Number(_) if look.scale.is_none() => format!("{} {text}", look.label.value),
                Value::Bool(_) => locale.labelled(&look.label, &text),
                _ => text,
            };
            groups.push(Band { value, label: Some(label), ..Band::default() });
        }
        let band = &mut groups[at];
        let filled = part.written.places.as_ref().and_then(|key| member(key)?.as_number()?.as_integer()).unwrap_or(1);
        band.free = band.free.map(|free| free.saturating_sub(filled).clamp(0, MOST_PLACES));
        if filled > 1 {
            band.label = band.label.take().map(|label| format!("{label}\u{a0}×\u{a0}{filled}"));
        }
        Some(band)
    }

    /// Puts headings in the order of their choices, their numbers or their words, and gives them the layout's labels.
    fn sort(&self, part: &LaidPart, slot: &Slot, groups: &mut [Band]) {
        let (game, locale) = (self.viewer.game, self.viewer.locale);
        let Some(key) = &part.written.group_by else { return };
        let field = slot.fields.get(key).or(game.catalogs[slot.source].fields.get(key));
        groups.sort_by_cached_key(|band| {
            let text = band.value.text(locale);
            (field.and_then(|field| field.choices.position(&text)), band.value.as_number(), locale.sort_key(&text))
        });
        for band in groups {
            let own = part.written.headings.get(&band.value.text(locale)).map(|it| self.viewer.expand_line(it));
            band.label = own.or(band.label.take()).map(|label| locale.punctuate(&label));
        }
    }
}
