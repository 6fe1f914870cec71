//! What the Look view needs beside the rules: a deck's shape and cases, and what a sheet may show.

use massicot_documents::view::usual_text;
use massicot_engine::diag::{Report, Spanned};
use massicot_engine::load;
use massicot_engine::model::{
    CharacterKind, Deck, Field, Game, Presentation, Role, Root, SheetItem, SheetPart, Slot, Table, Type, millimetres,
};
use massicot_engine::rules::{Engine, Subject};
use massicot_engine::text::{Keyed, fold};
use massicot_engine::tree::Node;
use serde_json::{Value as Json, json};

use super::Api;
use super::controls::option;
use super::document::Document;
use super::sample::Sample;
use super::values::whole_json;

/// How many rows or boxes a series starts with, where the game gives no number.
const USUAL_COUNT: usize = 3;
/// A field that has more values than this among its entries describes them, rather than sorts them.
const MOST_FAMILIES: usize = 16;

impl Api<'_> {
    /// For each deck: its size and its usual text area in millimetres, and the values that may have artwork of their own.
    pub(super) fn deck_shapes(&mut self, key: &str) -> Option<Json> {
        let game = self.game(key)?;
        let describe = |(key, deck): (&str, &Deck)| {
            let (width, height) = (millimetres(deck.size.width), millimetres(deck.size.height));
            let [left, top, across, down] = usual_text(deck);
            let text = [left * width, top * height, across * width, down * height];
            let (label, cases) = (game.locale.punctuate(&deck.label), cases(&game, deck));
            json!({ "key": key, "label": label, "size": [width, height], "text": text, "cases": cases })
        };
        Some(game.decks.iter().map(describe).collect())
    }

    /// For a `kind` of character: the layout's `pages`, the `unplaced` rows that follow them, and the `things` to show.
    pub(super) fn sheet_outline(&mut self, key: &str, kind: &str) -> Option<Json> {
        let game = self.game(key)?;
        let rules = load::written_rules(&self.project.files, key, &mut self.report)?.merged();
        let pages = rules.get("sheet").and_then(|sheet| sheet.get("pages")).map_or(json!([]), whole_json);
        let unplaced = written_rows(&game.sheet_layout(kind).unplaced);
        Some(
            json!({ "pages": pages, "unplaced": unplaced, "things": things(&game, kind), "own": self.own_pages(&game, kind) }),
        )
    }

    /// The size and the form fields of each of the author's own pages. Their faults are the preview's to show.
    fn own_pages(&self, game: &Game, kind: &str) -> Option<Json> {
        game.own_sheet.of(kind)?;
        let sample = Document::Sample(Sample::Sheet { character: None, blank: kind.into(), own: true });
        let mut prepared = sample.prepare(self.project, &game.key, &mut Report::default())?;
        Some(prepared.inputs["view"]["own"]["pages"].take())
    }
}

/// The fields that sort a deck's cards into a few families, or the tables that make its cards, each with its values.
fn cases(game: &Game, deck: &Deck) -> Vec<Json> {
    let case = |key: &str, label: &str, values: Json| json!({ "key": key, "label": label, "values": values });
    let Some(catalog) = deck.catalog else {
        let rows = |table: &Table| table.rows.iter().map(|(key, row)| option(&game.locale, key, &row.name)).collect();
        let tables = deck.each.iter().filter_map(|name| game.tables.find(name));
        return tables.map(|(key, table)| case(key, &table.label, rows(table))).collect();
    };
    let engine = Engine::new(game, None);
    let entries: Vec<Subject> =
        (0..game.catalogs[catalog].entries.len()).map(|at| engine.listed(catalog, at)).collect();
    let of_field = |(key, field): (&str, &Field)| {
        let written = entries.iter().map(|entry| load::written(game, field, &engine.field_of(entry, key, field)));
        let texts = written.flat_map(|node| node.items().iter().flat_map(Node::text).collect::<Vec<_>>());
        let distinct: Keyed<()> = texts.filter(|text| !text.is_empty()).map(|text| (text, ())).collect();
        let are_few = distinct.len() <= MOST_FAMILIES.min(entries.len() / 2);
        let is_family = match field.kind {
            Some(Type::Choice | Type::Entry) => true,
            Some(Type::Text | Type::Integer) | None => are_few,
            _ => false,
        };
        let mut values: Vec<&str> = distinct.keys().collect();
        values.sort_by_cached_key(|value| (field.choices.position(value), value.parse::<i64>().ok(), fold(value)));
        let label = |value: &&str| option(&game.locale, value, field.choices.get(value).map_or(value, |it| &it.label));
        (is_family && !values.is_empty()).then(|| case(key, &field.look.label, values.iter().map(label).collect()))
    };
    game.catalogs[catalog].fields.iter().filter(|(_, field)| !field.look.is_secret()).filter_map(of_field).collect()
}

/// Rows as a file would write them, with the keys that a layout gives to what it places by itself.
fn written_rows(rows: &[Vec<SheetPart>]) -> Json {
    let names = |items: &[SheetItem]| items.iter().map(|item| json!({ "show": item.show.value })).collect::<Json>();
    let written = |part: &SheetPart| {
        let keys = [
            ("show", names(&part.show)),
            ("title", part.title.as_deref().map(String::as_str).into()),
            ("as", json!(part.widget)),
            ("with", names(&part.with)),
            ("width", part.width.as_ref().map(whole_json).into()),
            ("rows", written_rows(&part.rows)),
        ];
        keys.into_iter().filter(|(_, value)| !value.is_null() && *value != json!([])).collect::<Json>()
    };
    rows.iter().map(|row| row.iter().map(written).collect::<Json>()).collect()
}

/// All that a box may show. A series has the `count` of its boxes, and a `shape`: `group`, `track` or `column`.
fn things(game: &Game, kind: &str) -> Vec<Json> {
    let (engine, mut all) = (Engine::new(game, None), Vec::new());
    let mut add = |name: String, label: &str, among: Option<&str>, series: Option<(&str, usize)>| {
        let (label, (shape, count)) = (game.locale.punctuate(label), series.unzip());
        let has_total =
            game.inputs.get(name.split('.').next().unwrap_or_default()).is_some_and(|it| it.role == Role::Score);
        all.push(json!({ "name": name, "label": label, "among": among, "shape": shape, "count": count, "has_total": has_total }));
    };
    let is_of_kind = |kinds: &Vec<Spanned<String>>| game.kinds.is_empty() || CharacterKind::is_among(kind, kinds);
    let track = |field: &Field| {
        let boxes = engine.limit(field, field.boxes.as_ref(), &Vec::new()).ok().flatten();
        let count = boxes.and_then(|boxes| usize::try_from(boxes.floor().as_integer()?).ok());
        (field.role == Role::Track).then(|| ("track", count.filter(|count| *count > 0).unwrap_or(USUAL_COUNT)))
    };
    let is_shown = |key: &str, look: &Presentation| {
        let kinds = game.roots.get(key).and_then(|root| game.kinds_with(*root));
        !look.is_secret() && !game.is_kind_field(key) && kinds.is_none_or(is_of_kind)
    };
    for (key, input) in game.inputs.iter().filter(|(key, input)| is_shown(key, &input.look)) {
        let among = input.is_group().then_some(input.look.label.as_str());
        if input.is_group() && input.role != Role::Track {
            add(key.into(), &input.look.label, among, Some(("group", input.items.len())));
        }
        input.leaves(key).into_iter().for_each(|(path, leaf)| add(path, &leaf.look.label, among, track(leaf)));
    }
    for (key, root) in game.roots.iter() {
        let members: Keyed<usize> = match *root {
            Root::Derived(at) if game.derived.key(at) == key && game.derived[at].member.is_none() => {
                [(key, at)].into_iter().collect()
            }
            Root::Family(at) if game.families.key(at) == key => game.families[at].clone(),
            _ => continue,
        };
        let Some(first) = members.values().next().map(|at| &game.derived[*at]) else { continue };
        if first.hidden || !is_shown(key, &first.look) {
            continue;
        }
        let among = first.member.as_ref().map(|member| member.family_label.as_str());
        among.iter().for_each(|label| add(key.into(), label, among, Some(("group", members.len()))));
        for (member, at) in members.iter() {
            let name = if among.is_some() { format!("{key}.{member}") } else { key.into() };
            add(name, &game.derived[*at].look.label, among, None);
        }
    }
    for (key, slot) in game.slots.iter().filter(|(_, slot)| is_of_kind(&slot.kinds)) {
        let (among, series) = (Some(slot.label.as_str()), (!slot.single).then_some(("column", USUAL_COUNT)));
        add(key.into(), &slot.label, among, series);
        columns(game, slot).iter().for_each(|(column, label)| add(format!("{key}.{column}"), label, among, series));
    }
    for (key, budget) in game.budgets.iter().filter(|(_, budget)| is_of_kind(&budget.kinds)) {
        add(format!("budgets.{key}"), &budget.label, None, None);
    }
    all
}

/// The labels of what a slot's row holds beside its name. One that only ticks another's rows has none.
fn columns<'a>(game: &'a Game, slot: &'a Slot) -> Keyed<&'a str> {
    let catalog = &game.catalogs[slot.source];
    let fields = catalog.fields.iter().chain(slot.fields.iter()).map(|(key, field)| (key, &field.look));
    let values = catalog.derived.iter().chain(slot.derived.iter()).filter(|(_, value)| !value.hidden);
    let all = fields.chain(values.map(|(key, value)| (key, &value.look)));
    all.filter(|(_, look)| slot.marks.is_none() && !look.is_secret())
        .map(|(key, look)| (key, look.label.as_str()))
        .collect()
}
