//! Lays out the faces of cards, on all cores.
//!
//! Each card is a compilation of its own. Typst reuses a layout only at the same place in a document, so that is how
//! cards share the work on all that they have in common: frames, ornaments, labels.
//!
//! The first layout measures nothing. Only a card that overflows gets a second, in which the template shrinks its type
//! or continues it on more cards.

use massicot_documents::view::Origin;
use massicot_engine::diag::Report;
use massicot_engine::model::Layer;
use rayon::prelude::*;
use serde_json::{Value as Json, json};
use typst::layout::{Frame, FrameItem};

use super::long_cards::spread;
use super::typesetter::RepeatedJob;
use super::{Job, Layout, Typesetter};

/// After each batch of this many cards, Typst's cache drops the layouts that the batch didn't use.
const BATCH: usize = 256;

/// What the cards of a document share.
pub struct CardFaces<'a> {
    pub typesetter: &'a Typesetter,
    pub lineage: &'a [Layer],
    pub view: &'a Json,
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
    pub fn fronts(&self, cards: &[&Json], report: &mut Report) -> Option<Vec<Option<Fronts>>> {
        self.each(cards, report, |repeated_job, card, report| {
            let mut own_report = Report::default();
            let faces = own_report.if_clean(|report| self.front(repeated_job, card, report));
            report.append_non_fatal(own_report);
            Some(faces)
        })
    }

    fn front(&self, repeated_job: &RepeatedJob, card: &Json, report: &mut Report) -> Option<Fronts> {
        let fronts = |layout: &Layout| Some(Fronts { faces: faces(layout).collect(), enlarged: None });
        let layout = compile(repeated_job, "front", card, report)?;
        layout.verify_content(self.origins, report);
        if !layout.found.marks.iter().any(|mark| mark.overflows() || mark.data["full"] == true) {
            return fronts(&layout);
        }
        let mut layout = compile(repeated_job, "crowded", card, report)?;
        if layout.document.pages().len() > 1 {
            if let Some(card) = enlarged(card) {
                return self.front(repeated_job, &card, report).map(|fronts| Fronts { enlarged: Some(card), ..fronts });
            }
            layout = spread(layout, |spread| {
                repeated_job.compile(&json!({ "pass": "spread", "card": card, "spread": spread }), report)
            });
        }
        layout.verify(self.origins, report);
        fronts(&layout)
    }

    pub fn backs(&self, cards: &[&Json], report: &mut Report) -> Option<Vec<Frame>> {
        self.each(cards, report, |repeated_job, card, report| {
            let layout = compile(repeated_job, "back", card, report)?;
            layout.verify(self.origins, report);
            faces(&layout).next()
        })
    }

    fn each<T: Send>(
        &self,
        cards: &[&Json],
        report: &mut Report,
        lay_out: impl Fn(&RepeatedJob, &Json, &mut Report) -> Option<T> + Sync,
    ) -> Option<Vec<T>> {
        let job = Job { template: "/documents/cards.typ", lineage: self.lineage, view: self.view };
        let repeated_job = self.typesetter.repeated_job(&job, report)?;
        let batches = cards.chunks(BATCH);
        self.typesetter.monitor.expect(batches.len());
        let mut all = Vec::with_capacity(cards.len());
        for batch in batches {
            let one = |card: &&Json| {
                let mut own_report = Report::default();
                (lay_out(&repeated_job, card, &mut own_report), own_report)
            };
            let (done, own_report): (Vec<_>, Vec<_>) = batch.par_iter().map(one).unzip();
            own_report.into_iter().for_each(|own_report| report.append(own_report));
            all.extend(done);
            if cards.len() > BATCH {
                // After the last batch, the PDF needs the memory.
                comemo::evict(usize::from(all.len() < cards.len()));
            }
            self.typesetter.monitor.advance();
        }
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

fn compile(repeated_job: &RepeatedJob, pass: &str, card: &Json, report: &mut Report) -> Option<Layout> {
    repeated_job.compile(&json!({ "pass": pass, "card": card }), report)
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
