//! What is kept while the texts of one document are read.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use massicot_engine::diag::{Location, Span, Spanned};
use massicot_engine::model::{Character, Game};

/// What the texts of one document have in common.
#[derive(Default)]
pub(super) struct Reading {
    /// The directives being filled in, the outermost first.
    pub open: RefCell<Vec<Span>>,
    /// How many times each directive, by its file and offset, was filled in for the outermost one.
    pub repeats: RefCell<HashMap<(Location, usize), usize>>,
    /// One was repeated too often: the document fails, and no other is filled in.
    pub is_refused: Cell<bool>,
    pub examples: RefCell<HashMap<Location, Rc<Worked>>>,
    /// What the texts read so far define and refer to.
    pub links: RefCell<Links>,
}

#[derive(Default)]
pub(super) struct Links {
    /// Each `{#name}` of a heading.
    pub anchors: Vec<Spanned<String>>,
    /// The name that each heading has by its words.
    pub titles: Vec<String>,
    pub references: Vec<Spanned<String>>,
}

/// The character of an example, with the rules that it was read under.
pub(super) struct Worked {
    pub game: Arc<Game>,
    /// None if its file no longer reads, so that its values would be wrong.
    pub character: Option<Character>,
    /// What the reader is told of it.
    pub caveat: Option<String>,
}
