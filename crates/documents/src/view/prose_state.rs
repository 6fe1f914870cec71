//! The open directives, loaded examples and links of one document.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use massicot_engine::diag::{Location, Span, Spanned};
use massicot_engine::model::{Character, Game};

/// The state that the texts of one document share while they are read.
#[derive(Default)]
pub(super) struct ProseState {
    /// The directives being filled in, the outermost first.
    pub open: RefCell<Vec<Span>>,
    /// How many times each directive, by its file and offset, was filled in for the outermost one.
    pub repeats: RefCell<HashMap<(Location, usize), usize>>,
    /// One was repeated too often: the document fails, and no other is filled in.
    pub is_refused: Cell<bool>,
    pub examples: RefCell<HashMap<Location, Rc<LoadedExample>>>,
    /// What the texts read so far define and refer to.
    pub links: RefCell<Links>,
    /// The files in which a picture is looked for, by their folded name. They are listed when one is first missing.
    pub pictures: OnceCell<HashMap<String, Vec<Location>>>,
}

#[derive(Default)]
pub(super) struct Links {
    /// Each `{#name}` of a heading.
    pub anchors: Vec<Spanned<String>>,
    /// A `reference` node gives its position here as its `link`.
    pub references: Vec<Reference>,
}

/// A link that stays in the book. Either of its two parts may be empty.
pub(super) struct Reference {
    pub file: String,
    pub heading: String,
    pub span: Span,
}

/// The character of an example, with the rules that it was read under.
pub(super) struct LoadedExample {
    pub game: Arc<Game>,
    /// `None` if its file has an error under these rules: its values would be wrong.
    pub character: Option<Character>,
    /// A sentence that warns the reader, when house rules have outdated the example.
    pub caveat: Option<String>,
}
