//! Numbers a text's notes in the order of their calls. A chapter's go to the foot of the page, any other's after the text.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

use indexmap::IndexMap;
use massicot_engine::diag::warning;
use serde_json::{Value as Json, json};

use super::nodes::{is_kind, paragraphs, parent, take_children, visit};
use super::reader::Reader;
use super::{Dialect, TextKind};

/// The kind of a call's node until the whole text is read.
const CALL: &str = "note-call";

#[derive(Default)]
pub(super) struct Footnotes {
    /// By label in lower case: those that no call has taken yet.
    defined: IndexMap<String, (Vec<Json>, Range<usize>)>,
    calls: Vec<(String, Range<usize>)>,
    numbers: HashMap<String, usize>,
}

impl<D: Dialect> Reader<'_, D> {
    pub fn call_note(&mut self, label: &str, range: Range<usize>) {
        let call = self.footnotes.call(label.to_lowercase(), range);
        self.add([call]);
    }
}

impl Footnotes {
    pub fn define(&mut self, label: &str, nodes: Vec<Json>, range: Range<usize>, dialect: &impl Dialect) {
        if self.defined.contains_key(&label.to_lowercase()) {
            return dialect.say(warning!("footnote-twice", name = label), range);
        }
        self.defined.insert(label.to_lowercase(), (nodes, range));
    }

    /// The call of a note that is written in its place.
    pub fn inline(&mut self, nodes: Vec<Json>, range: Range<usize>) -> Json {
        // No label has a bracket.
        let label = format!("]{}", self.calls.len());
        self.defined.insert(label.clone(), (paragraphs(nodes), range.clone()));
        self.call(label, range)
    }

    fn call(&mut self, label: String, range: Range<usize>) -> Json {
        self.calls.push((label, range));
        json!({ "kind": CALL, "call": self.calls.len() - 1 })
    }

    /// A whole text, with its notes in their places.
    pub fn set(mut self, mut nodes: Vec<Json>, dialect: &impl Dialect) -> Vec<Json> {
        let mut endnotes = Vec::new();
        if !self.calls.is_empty() {
            move_out_of_headings(&mut nodes);
            let mut set_call = |node: &mut Json| {
                let Some((number, note)) = self.take(node, dialect) else { return };
                let mut note = self.with_inner_notes(note, dialect);
                if dialect.kind() == TextKind::Chapter {
                    *node = json!({ "kind": "footnote", "number": number, "note": note });
                } else {
                    put_number(&mut note, number);
                    endnotes.extend(note);
                }
            };
            nodes.iter_mut().for_each(|node| visit(node, &mut set_call));
        }
        self.warn_of_uncalled(dialect);
        nodes.extend(endnotes);
        nodes
    }

    /// A note that only the GM's passages call is rightly absent from the players' text.
    fn warn_of_uncalled(&self, dialect: &impl Dialect) {
        if self.defined.is_empty() {
            return;
        }
        let source = dialect.place(0..0).source;
        let labels = source.text.split("[^").skip(1).filter_map(|rest| rest.split_once(']'));
        let called: HashSet<String> =
            labels.filter(|(_, after)| !after.starts_with(':')).map(|(label, _)| label.to_lowercase()).collect();
        let is_for_players = dialect.viewer().game.is_for_players();
        for (label, (_, range)) in self.defined.iter().filter(|(label, _)| !is_for_players || !called.contains(*label))
        {
            dialect.say(warning!("footnote-uncalled", name = label), range.clone());
        }
    }

    /// Turns a call into its number, and gives its note if it is the first call of it.
    fn take(&mut self, node: &mut Json, dialect: &impl Dialect) -> Option<(usize, Vec<Json>)> {
        let call = is_kind(node, CALL).then(|| node["call"].as_u64()).flatten()?;
        let (label, range) = self.calls.get(call as usize)?;
        let note = self.defined.swap_remove(label);
        if note.is_some() {
            self.numbers.insert(label.clone(), self.numbers.len() + 1);
        }
        let Some(&number) = self.numbers.get(label) else {
            dialect.say(warning!("footnote-undefined", name = label), range.clone());
            *node = "".into();
            return None;
        };
        *node = raised(number);
        Some((number, note?.0))
    }

    /// A note, followed by those that it calls.
    fn with_inner_notes(&mut self, note: Vec<Json>, dialect: &impl Dialect) -> Vec<Json> {
        let (mut whole, mut waiting) = (Vec::new(), VecDeque::from(note));
        while let Some(mut block) = waiting.pop_front() {
            visit(&mut block, &mut |node| {
                if let Some((number, mut inner)) = self.take(node, dialect) {
                    put_number(&mut inner, number);
                    waiting.extend(inner);
                }
            });
            whole.push(block);
        }
        whole
    }
}

fn raised(number: usize) -> Json {
    parent("sup", vec![number.to_string().into()])
}

fn put_number(note: &mut Vec<Json>, number: usize) {
    let opens_on_text = note.first().is_some_and(|first| is_kind(first, "paragraph"));
    let words = if opens_on_text { take_children(&mut note.remove(0)) } else { Vec::new() };
    let line = [vec![raised(number), " ".into()], words].concat();
    note.insert(0, parent("paragraph", vec![parent("small", line)]));
}

/// The contents and the running heads repeat a heading: its calls go to the end of the paragraph under it.
fn move_out_of_headings(nodes: &mut Vec<Json>) {
    let mut calls = Vec::new();
    for mut node in std::mem::take(nodes) {
        match node.get("kind").and_then(Json::as_str) {
            _ if calls.is_empty() => {}
            Some("paragraph") => {
                node = parent("paragraph", [take_children(&mut node), std::mem::take(&mut calls)].concat())
            }
            _ => nodes.push(parent("paragraph", std::mem::take(&mut calls))),
        }
        if is_kind(&node, "heading") {
            visit(&mut node, &mut |inner| {
                if is_kind(inner, CALL) {
                    calls.push(std::mem::replace(inner, "".into()));
                }
            });
        }
        nodes.push(node);
    }
    nodes.extend(paragraphs(calls));
}
