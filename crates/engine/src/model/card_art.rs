//! A user's own artwork for cards: backgrounds, frames and backs.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Color, Size, micrometres};
use crate::diag::{Diagnostic, Message, Spanned, error};
use crate::text::same;
use crate::tree::{Kind, Node};

/// The artwork of one side of a card. A bare text is its `picture`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "picture"))]
pub struct CardArt {
    /// The path of a picture that fills the card, or "none".
    pub picture: Option<Spanned<String>>,
    /// The path of a picture with transparent parts, drawn over `picture` and `image`; or "none".
    #[schemars(extend("x-aliases" = ["cadre"]))]
    pub frame: Option<Spanned<String>>,
    /// The rectangle that text may use: [left, top, width, height], in millimetres from the cut. "none" prints no text.
    #[schemars(extend("x-aliases" = ["texte"]))]
    pub text: Option<Node>,
    /// The rectangle of the entry's own picture, in the same form.
    pub image: Option<Node>,
    /// How many millimetres of the pictures lie past the cut, on each side. Left out, their proportions tell.
    #[schemars(extend("x-aliases" = ["fond_perdu"]))]
    pub bleed: Option<Node>,
    /// The text stands on a translucent white panel.
    pub panel: Option<bool>,
    /// The colour of titles and rules, as "#RRGGBB".
    pub color: Option<Spanned<String>>,
    /// The colour of all text, for a dark background.
    pub ink: Option<Spanned<String>>,
}

impl CardArt {
    const MOST_BLEED: i64 = 20_000;

    /// Its own keys, and those of `under` that it leaves out.
    pub fn over(self, under: &Self) -> Self {
        let under = under.clone();
        Self {
            picture: self.picture.or(under.picture),
            frame: self.frame.or(under.frame),
            text: self.text.or(under.text),
            image: self.image.or(under.image),
            bleed: self.bleed.or(under.bleed),
            panel: self.panel.or(under.panel),
            color: self.color.or(under.color),
            ink: self.ink.or(under.ink),
        }
    }

    /// The paths of its picture and of its frame.
    pub fn files(&self) -> [Option<&Spanned<String>>; 2] {
        [&self.picture, &self.frame].map(|path| path.as_ref().filter(|path| !is_none(path)))
    }

    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut Spanned<String>> {
        self.picture.iter_mut().chain(&mut self.frame).filter(|path| !is_none(path))
    }

    /// False for a picture that is the whole card.
    pub fn has_text(&self) -> bool {
        !self.text.as_ref().is_some_and(|node| node.text().is_ok_and(|text| is_none(&text)))
    }

    /// Its `bleed` in micrometres.
    pub fn own_bleed(&self) -> Result<Option<i64>, Diagnostic> {
        let within = |node: &Node| {
            let bleed = length(node).filter(|bleed| (0..=Self::MOST_BLEED).contains(bleed));
            bleed.ok_or_else(|| error!("invalid-art-bleed", max = (Self::MOST_BLEED / 1000).to_string()).at(&node.span))
        };
        self.bleed.as_ref().map(within).transpose()
    }

    /// A rectangle's left, top, width and height, in fractions of a card of `size`.
    pub fn rectangle(node: &Node, size: Size) -> Result<[f64; 4], Diagnostic> {
        let lengths: Option<Vec<i64>> = node.items().iter().map(length).collect();
        let Some([left, top, width @ (1..), height @ (1..)]) = lengths.and_then(|all| <[i64; 4]>::try_from(all).ok())
        else {
            return Err(error!("invalid-rectangle").at(&node.span));
        };
        if left < 0 || top < 0 || left.saturating_add(width) > size.width || top.saturating_add(height) > size.height {
            let size = Message::localized(|locale| size.text(locale));
            return Err(error!("rectangle-off-card", size = size).at(&node.span));
        }
        let (across, down) = (size.width as f64, size.height as f64);
        Ok([left as f64 / across, top as f64 / down, width as f64 / across, height as f64 / down])
    }

    /// All that can be told with no picture read.
    pub fn verify(&self, size: Size, is_back: bool) -> Result<(), Diagnostic> {
        self.own_bleed()?;
        self.text
            .iter()
            .filter(|_| self.has_text())
            .chain(&self.image)
            .try_for_each(|node| Self::rectangle(node, size).map(drop))?;
        self.color.iter().chain(&self.ink).try_for_each(Color::verify)?;
        let node = self.to_node();
        let for_text = ["text", "panel", "color", "ink"].into_iter().find(|key| is_back && node.get(key).is_some());
        let Some(key) = for_text else { return Ok(()) };
        let spans = self.text.iter().map(|node| &node.span);
        let texts = [&self.color, &self.ink, &self.picture, &self.frame].into_iter().flatten();
        let span = spans.chain(texts.map(|text| &text.span)).next().cloned().unwrap_or_default();
        Err(error!("back-has-no-text", key = key).at(&span))
    }

    /// As a file would write it.
    pub fn to_node(&self) -> Node {
        let text = |text: &Option<Spanned<String>>| text.as_ref().map(|text| Node::from(text.as_str()));
        let keys = [
            ("picture", text(&self.picture)),
            ("frame", text(&self.frame)),
            ("text", self.text.clone()),
            ("image", self.image.clone()),
            ("bleed", self.bleed.clone()),
            ("panel", self.panel.map(|panel| Kind::Bool(panel).into())),
            ("color", text(&self.color)),
            ("ink", text(&self.ink)),
        ];
        let table = Node::table_of(keys.into_iter().filter_map(|(key, node)| Some((key, node?))));
        text(&self.picture).filter(|_| table.pairs().len() == 1).unwrap_or(table)
    }
}

/// Whether a path is the word that sets an inherited picture aside.
pub(super) fn is_none(path: &str) -> bool {
    ["none", "aucun", ""].iter().any(|word| same(word, path.trim()))
}

/// A number of millimetres, in micrometres.
fn length(node: &Node) -> Option<i64> {
    micrometres(&node.number().ok()?.to_ascii())
}
