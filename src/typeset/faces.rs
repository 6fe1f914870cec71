//! Lays out the faces of cards, one a page, in batches on all cores.
//!
//! The first layout measures nothing. Only the cards that overflow get a second, in which the
//! template shrinks their type or continues them on more cards.

use rayon::prelude::*;
use serde_json::Value as Json;
use typst::layout::{Frame, FrameItem};

use super::{Job, Layout, Typesetter};
use crate::diag::Report;
use crate::model::Layer;
use crate::progress;
use crate::view::Origin;

/// Enough to share a compilation's fixed cost; few enough to keep Typst's memory small.
const BATCH: usize = 90;

/// What the cards of a document share.
pub struct Faces<'a> {
    pub typesetter: &'a Typesetter,
    pub lineage: &'a [Layer],
    /// The view, but for its `cards` and its `pass`.
    pub view: &'a Json,
    pub origins: &'a [Origin],
}

impl Faces<'_> {
    /// For each card, its face and those that continue it.
    pub fn fronts(&self, cards: &[&Json], report: &mut Report) -> Option<Vec<Vec<Frame>>> {
        progress::expect(cards.len().div_ceil(BATCH));
        let batch = |batch: &[&Json]| {
            let mut said = Report::default();
            let fronts = self.batch(batch, &mut said);
            if cards.len() > BATCH {
                comemo::evict(1);
            }
            progress::advance();
            (fronts, said)
        };
        let (batches, reports): (Vec<_>, Vec<_>) = cards.par_chunks(BATCH).map(batch).unzip();
        reports.into_iter().for_each(|said| report.append(said));
        Some(batches.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }

    pub fn backs(&self, cards: &[&Json], report: &mut Report) -> Option<Vec<Frame>> {
        let layout = self.compile("backs", cards, report)?;
        layout.verify(self.origins, report);
        by_card(&layout, cards.len()).into_iter().map(|faces| faces.into_iter().next()).collect()
    }

    fn batch(&self, cards: &[&Json], report: &mut Report) -> Option<Vec<Vec<Frame>>> {
        let layout = self.compile("fronts", cards, report)?;
        layout.verify_content(self.origins, report);
        let mut fronts = by_card(&layout, cards.len());
        let owners = owners(&layout);
        let full = layout.found.marks.iter().filter(|mark| mark.overflows() || mark.data["full"] == true);
        let mut crowded: Vec<usize> = full.map(|mark| owners[mark.page]).collect();
        crowded.dedup();
        if !crowded.is_empty() {
            let again: Vec<&Json> = crowded.iter().map(|card| cards[*card]).collect();
            let layout = self.compile("crowded", &again, report)?;
            layout.verify(self.origins, report);
            crowded.iter().zip(by_card(&layout, again.len())).for_each(|(card, faces)| fronts[*card] = faces);
        }
        Some(fronts)
    }

    fn compile(&self, pass: &str, cards: &[&Json], report: &mut Report) -> Option<Layout> {
        let mut view = self.view.clone();
        (view["pass"], view["cards"]) = (pass.into(), cards.iter().copied().cloned().collect());
        self.typesetter.compile(&Job { template: "/documents/cards.typ", lineage: self.lineage, view: &view }, report)
    }
}

/// The card of each page, as its marks say.
fn owners(layout: &Layout) -> Vec<usize> {
    let mut owners = vec![0; layout.document.pages().len()];
    for mark in &layout.found.marks {
        mark.data["card"].as_u64().into_iter().for_each(|card| owners[mark.page] = card as usize);
    }
    owners
}

fn by_card(layout: &Layout, count: usize) -> Vec<Vec<Frame>> {
    let mut faces = vec![Vec::new(); count];
    for (page, owner) in layout.document.pages().iter().zip(owners(layout)) {
        faces.get_mut(owner).into_iter().for_each(|faces| faces.push(without_tags(&page.frame)));
    }
    faces
}

/// Tags hold on to all the content that a frame came from, and must not be repeated in a document.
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
