//! Items added to a TOML list or taken from it, in its own layout and with every comment kept.

use massicot_engine::tree::Node;
use toml_edit::{Array, Value};

use super::convert::{read_value, to_value};
use super::toml_document::raw_text;
use super::toml_table::alike;

/// Makes `items` hold `wanted`. An item that `matches` a wanted one stays, and gets an `update`.
pub(crate) fn reconcile(
    items: &mut Array,
    wanted: &[Node],
    matches: impl Fn(&Node, &Node) -> bool,
    mut update: impl FnMut(&mut Value, &Node),
) {
    let (old, layout) = take_apart(items);
    let sources = pair_up(&old.iter().map(|line| line.node.clone()).collect::<Vec<_>>(), wanted, matches);
    let gone = old.iter().enumerate().filter(|(at, _)| !sources.contains(&Some(*at)));
    let kept_comments: String = gone.map(|(_, line)| line.comments(&layout.indent)).collect();
    let mut carried = layout.opening;
    for (position, (node, source)) in wanted.iter().zip(sources).enumerate() {
        let mut line = source.map(|at| old[at].clone()).unwrap_or_else(|| Line::new(node));
        if source.is_some() {
            update(&mut line.value, node);
        }
        let prefix = match (line.starts_line.unwrap_or(layout.is_tall) || !carried.is_empty(), position) {
            (true, _) => format!("{carried}\n{}{}", line.above, layout.indent),
            (false, 0) => String::new(),
            (false, _) => " ".into(),
        };
        carried = line.beside;
        items.push_formatted(line.value.decorated(prefix, ""));
    }
    let has_comments = !(carried.is_empty() && kept_comments.is_empty());
    match layout.closing {
        None if !has_comments => items.set_trailing(""),
        closing => items.set_trailing(format!("{carried}\n{kept_comments}{}", closing.unwrap_or_default())),
    }
}

/// For each wanted item, the position of the old one that it continues: its very like, or else the first to match.
pub(crate) fn pair_up(old: &[Node], wanted: &[Node], matches: impl Fn(&Node, &Node) -> bool) -> Vec<Option<usize>> {
    let is_alike = |from: usize, to: usize| alike(&old[from], &wanted[to]);
    pair_by(old.len(), wanted.len(), &[&is_alike, &|from, to| matches(&old[from], &wanted[to])])
}

/// For each of `new` positions, the one of `old` that it continues, by the first of `tests` that pairs them.
pub(crate) fn pair_by(old: usize, new: usize, tests: &[&dyn Fn(usize, usize) -> bool]) -> Vec<Option<usize>> {
    let (mut free, mut sources): (Vec<usize>, _) = ((0..old).collect(), vec![None; new]);
    for is_pair in tests {
        for (to, source) in sources.iter_mut().enumerate().filter(|(_, source)| source.is_none()) {
            *source = free.iter().position(|from| is_pair(*from, to)).map(|at| free.remove(at));
        }
    }
    sources
}

/// An item with the comments that belong to it.
#[derive(Clone)]
struct Line {
    value: Value,
    node: Node,
    /// Whole lines.
    above: String,
    /// What follows its comma.
    beside: String,
    /// Unknown for a new item, which does as the others do.
    starts_line: Option<bool>,
}

struct Layout {
    /// What follows the opening bracket on its line.
    opening: String,
    /// What precedes the closing bracket, if that has a line of its own.
    closing: Option<String>,
    indent: String,
    is_tall: bool,
}

impl Line {
    fn new(node: &Node) -> Self {
        Self {
            value: to_value(node),
            node: node.clone(),
            above: String::new(),
            beside: String::new(),
            starts_line: None,
        }
    }

    fn comments(&self, indent: &str) -> String {
        let comments = self.above.lines().chain([self.beside.as_str()]).map(str::trim);
        comments.filter(|comment| !comment.is_empty()).map(|comment| format!("{indent}{comment}\n")).collect()
    }
}

/// The parser hangs a comment on the item that follows it; a reader, on the item whose line it ends.
fn take_apart(items: &mut Array) -> (Vec<Line>, Layout) {
    let mut layout = Layout { opening: String::new(), closing: None, indent: "  ".into(), is_tall: false };
    let mut lines: Vec<Line> = Vec::new();
    let mut gap = String::new();
    let mut end_line = |lines: &mut Vec<Line>, gap: &str| {
        let (beside, rest) = gap.split_once('\n')?;
        *lines.last_mut().map_or(&mut layout.opening, |line| &mut line.beside) = beside.trim_end().into();
        Some(rest.to_owned())
    };
    for value in items.iter() {
        let rest = end_line(&mut lines, &(gap + &raw_text(value.decor().prefix())));
        let starts_line = Some(rest.is_some());
        let mut above = String::new();
        if let Some(rest) = rest {
            let (whole, indent) = rest.split_at(rest.rfind('\n').map_or(0, |at| at + 1));
            (above, layout.indent, layout.is_tall) = (whole.into(), indent.into(), true);
        }
        let node = read_value(value).unwrap_or_default();
        lines.push(Line { value: value.clone(), node, above, beside: String::new(), starts_line });
        gap = raw_text(value.decor().suffix());
    }
    layout.closing = end_line(&mut lines, &(gap + &raw_text(Some(items.trailing()))));
    layout.is_tall |= lines.is_empty() && layout.closing.is_some();
    items.clear();
    (lines, layout)
}
