//! Lays out the faces of cards, on all cores.
//!
//! Each card is a compilation of its own. Typst reuses a layout only at the same place in a document, so that is how
//! cards share the work on all that they have in common: frames, ornaments, labels.
//!
//! The first layout measures nothing. Only a card that overflows gets a second, in which the template shrinks its type
//! or continues it on more cards.

use std::sync::atomic::{AtomicUsize, Ordering};

use massicot_documents::view::Origin;
use massicot_engine::diag::Report;
use massicot_engine::model::Layer;
use rayon::prelude::*;
use serde_json::{Value as Json, json};
use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};

use super::long_cards::{spread, surely_continued};
use super::typesetter::RepeatedJob;
use super::{Job, Layout, Typesetter};

/// Among more cards than this, Typst's cache keeps only the layouts that the latest batch has used.
const MOST_REMEMBERED: usize = 256;
const BATCH: usize = 64;

/// What the cards of a document share.
pub struct CardFaces<'a> {
    pub typesetter: &'a Typesetter,
    pub lineage: &'a [Layer],
    pub view: &'a Json,
}

/// A card's view, and the origins that it numbers.
#[derive(Clone, Copy)]
pub struct CardView<'a> {
    pub card: &'a Json,
    pub origins: &'a [Origin],
}

/// A card's face, and those that continue it.
pub struct Fronts {
    pub faces: Vec<Frame>,
    /// Its view, if its text has moved it to its deck's larger size.
    pub enlarged: Option<Json>,
}

impl CardFaces<'_> {
    /// For each card, its face and those that continue it; nothing for a card that has a fault, which stops no other.
    pub fn fronts(&self, cards: &[CardView], report: &mut Report) -> Option<Vec<Option<Fronts>>> {
        self.each(cards, report, |repeated_job, card, report| {
            let mut own_report = Report::default();
            let faces = own_report.if_clean(|report| self.front(repeated_job, card, report));
            report.append_non_fatal(own_report);
            Some(faces)
        })
    }

    fn front(&self, repeated_job: &RepeatedJob, view: CardView, report: &mut Report) -> Option<Fronts> {
        let CardView { card, origins } = view;
        let fronts = |layout: &Layout| Some(Fronts { faces: faces(layout).collect(), enlarged: None });
        let layout = compile(repeated_job, json!({ "pass": "front" }), card, report)?;
        layout.verify_content(origins, report);
        if !layout.found.marks.iter().any(|mark| mark.overflows() || mark.data["full"] == true) {
            return fronts(&layout);
        }
        let continued = |spread: Json, report: &mut Report| {
            compile(repeated_job, json!({ "pass": "spread", "spread": spread }), card, report)
        };
        let surely_continued = surely_continued(&layout, |spread| continued(spread, report));
        let mut layout =
            surely_continued.or_else(|| compile(repeated_job, json!({ "pass": "crowded" }), card, report))?;
        if layout.document.pages().len() > 1 {
            if let Some(card) = enlarged(card) {
                let fronts = self.front(repeated_job, CardView { card: &card, origins }, report);
                return fronts.map(|fronts| Fronts { enlarged: Some(card), ..fronts });
            }
            layout = spread(layout, |spread| continued(spread, report));
        }
        layout.verify(origins, report);
        fronts(&layout)
    }

    pub fn backs(&self, cards: &[CardView], report: &mut Report) -> Option<Vec<Frame>> {
        self.each(cards, report, |repeated_job, CardView { card, origins }, report| {
            let layout = compile(repeated_job, json!({ "pass": "back" }), card, report)?;
            layout.verify(origins, report);
            faces(&layout).next()
        })
    }

    fn each<T: Send>(
        &self,
        cards: &[CardView],
        report: &mut Report,
        lay_out: impl Fn(&RepeatedJob, CardView, &mut Report) -> Option<T> + Sync,
    ) -> Option<Vec<T>> {
        let job = Job { template: "/documents/cards.typ", lineage: self.lineage, view: self.view };
        let repeated_job = self.typesetter.repeated_job(&job, report)?;
        let (monitor, done) = (self.typesetter.monitor, AtomicUsize::new(0));
        let forget = |age| (cards.len() > MOST_REMEMBERED).then(|| comemo::evict(age));
        monitor.expect(cards.len() / BATCH);
        let one = |card: &CardView| {
            let mut own_report = Report::default();
            let faces = lay_out(&repeated_job, *card, &mut own_report);
            if (done.fetch_add(1, Ordering::Relaxed) + 1).is_multiple_of(BATCH) {
                monitor.advance();
                forget(1);
            }
            (faces, own_report)
        };
        let (all, reports): (Vec<_>, Vec<_>) = cards.par_iter().map(one).unzip();
        // The PDF needs the memory.
        forget(0);
        reports.into_iter().for_each(|own_report| report.append(own_report));
        all.into_iter().collect()
    }
}

/// The view of a card at its deck's `long_size`, if it has one.
fn enlarged(card: &Json) -> Option<Json> {
    let (width, height) = (card["long_size"].get(0)?, card["long_size"].get(1)?);
    let mut card = card.clone();
    (card["width"], card["height"], card["long_size"]) = (width.clone(), height.clone(), Json::Null);
    Some(card)
}

/// `item` tells the template which try it is. The card's entry, which is JSON text already, is a file of its own.
fn compile(repeated_job: &RepeatedJob, mut item: Json, card: &Json, report: &mut Report) -> Option<Layout> {
    let others = card.as_object()?.iter().filter(|(key, _)| *key != "entry");
    item["card"] = others.map(|(key, value)| (key.clone(), value.clone())).collect();
    let files = [("/item.json", item.to_string()), ("/entry.json", card["entry"].as_str().unwrap_or("null").into())];
    repeated_job.compile(&files.map(|(path, text)| (path, Bytes::from_string(text))), report)
}

fn faces(layout: &Layout) -> impl Iterator<Item = Frame> {
    layout.document.pages().iter().map(|page| without_tags(&page.frame))
}

/// A frame without Typst's tags, which keep its source content in memory and may appear only once in a document.
///
/// It is memoised so that the parts that cards have in common stay one allocation, which saves memory in a large deck.
#[comemo::memoize]
pub fn without_tags(frame: &Frame) -> Frame {
    let mut bare = Frame::new(frame.size(), frame.kind());
    for (position, item) in frame.items() {
        match item {
            FrameItem::Tag(_) | FrameItem::Link(..) => {}
            FrameItem::Group(group) => {
                let mut group = group.clone();
                (group.frame, group.parent) = (without_tags(&group.frame), None);
                if !group.frame.is_empty() {
                    bare.push(*position, FrameItem::Group(group));
                }
            }
            other => bare.push(*position, other.clone()),
        }
    }
    bare
}

/// A number that changes with what a face shows, and with nothing else.
pub fn fingerprint(frame: &Frame) -> u128 {
    use typst::utils::hash128;
    let item = |item: &FrameItem| match item {
        FrameItem::Group(group) => hash128(&(group.transform, fingerprint(&group.frame))),
        FrameItem::Text(text) => hash128(&(&text.text, text.size, &text.fill, text.width())),
        FrameItem::Shape(shape, _) => hash128(shape),
        FrameItem::Image(image, size, _) => hash128(&(image, size)),
        FrameItem::Link(..) | FrameItem::Tag(_) => 0,
    };
    hash128(&(frame.size(), frame.items().map(|(position, found)| (*position, item(found))).collect::<Vec<_>>()))
}
