//! An HTML table as the node of a Markdown one: a header, then rows that all have as many cells.

use std::ops::Range;

use massicot_engine::diag::error;
use serde_json::{Value as Json, json};

use super::Dialect;
use super::html_tag::HtmlTag;
use super::nodes::{is_kind, paragraphs, parent, plain, take_children};

const MOST_COLUMNS: usize = 60;

pub(super) fn cell(tag: &HtmlTag, content: Vec<Json>) -> Json {
    let span = |name: &str| tag.attribute(name).and_then(|count| count.parse::<u16>().ok()).unwrap_or(1).max(1);
    let side = tag.attribute("align").or(tag.style("text-align")).map(str::to_lowercase);
    let mut cell = parent("cell", content);
    (cell["colspan"], cell["rowspan"]) = (span("colspan").into(), span("rowspan").into());
    cell["is_heading"] = (tag.name == "th").into();
    cell["side"] = side.filter(|side| side == "center" || side == "right").into();
    cell
}

/// What a row or a cell holds, for one that is out of its place.
pub(super) fn contents(mut part: Json) -> Vec<Json> {
    let inner = |node: Json| if is_kind(&node, "cell") { contents(node) } else { vec![node] };
    take_children(&mut part).into_iter().flat_map(inner).chain([" ".into()]).collect()
}

/// Text that stands in no cell comes before the table, as it does in a browser.
pub(super) fn table(children: Vec<Json>, range: Range<usize>, dialect: &impl Dialect) -> Vec<Json> {
    let (mut rows, mut loose, mut caption) = (Vec::new(), Vec::new(), String::new());
    for mut node in children {
        if is_kind(&node, "row") {
            let (cells, others): (Vec<_>, Vec<_>) =
                take_children(&mut node).into_iter().partition(|node| is_kind(node, "cell"));
            rows.push(cells);
            loose.extend(others);
        } else if is_kind(&node, "caption") {
            caption += plain(&take_children(&mut node)).trim();
        } else {
            loose.push(node);
        }
    }
    let mut nodes = paragraphs(loose);
    let has_header = rows.len() > 1 && rows[0].iter().all(|cell| cell["is_heading"] == true && cell["rowspan"] == 1);
    if !has_header {
        rows.insert(0, Vec::new());
    }
    let Some(mut rows) = spread(rows) else {
        dialect.say(error!("html-table-too-wide", max = MOST_COLUMNS), range);
        return nodes;
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.resize(width, parent("cell", Vec::new())));
    for cell in rows.iter_mut().skip(1).flatten().filter(|cell| cell["is_heading"] == true) {
        cell["children"] = vec![parent("strong", take_children(cell))].into();
    }
    let side = |x: usize| rows.iter().filter(|row| row[x]["colspan"] == 1).find_map(|row| row[x]["side"].as_str());
    let align: Vec<&str> = (0..width).map(|x| side(x).unwrap_or("left")).collect();
    let mut table = json!({ "kind": "table", "align": align, "caption": caption });
    table["children"] = rows.into_iter().map(|cells| parent("row", cells)).collect();
    nodes.extend((width > 0).then_some(table));
    nodes
}

/// With an empty cell in each place that a wider or taller one covers; nothing if it is too wide.
fn spread(rows: Vec<Vec<Json>>) -> Option<Vec<Vec<Json>>> {
    let covered = || json!({ "kind": "cell", "children": [], "covered": true });
    // For each column, the first row that no cell above covers.
    let (height, mut free_from) = (rows.len(), [0; MOST_COLUMNS]);
    let spread_row = |(y, cells): (usize, Vec<Json>)| {
        let mut row = Vec::new();
        for mut cell in cells {
            while *free_from.get(row.len())? > y {
                row.push(covered());
            }
            let [across, down] = ["colspan", "rowspan"].map(|span| cell[span].as_u64().unwrap_or(1) as usize);
            let across = free_from[row.len()..].iter().take(across).take_while(|free| **free <= y).count();
            let down = down.min(height - y);
            (cell["colspan"], cell["rowspan"]) = (across.into(), down.into());
            free_from[row.len()..row.len() + across].fill(y + down);
            row.push(cell);
            row.extend((1..across).map(|_| covered()));
        }
        let end = free_from.iter().rposition(|free| *free > y).map_or(0, |last| last + 1);
        row.extend((row.len()..end).map(|x| if free_from[x] > y { covered() } else { parent("cell", Vec::new()) }));
        Some(row)
    };
    rows.into_iter().enumerate().map(spread_row).collect()
}
