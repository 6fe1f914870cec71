//! The files that laid-out cards become.

use rayon::prelude::*;
use typst::layout::Frame;
use typst::model::DocumentInfo;
use typst_layout::{Page, PagedDocument};

use super::deal::{Deal, Dealt, grouped};
use crate::diag::Diagnostic;
use crate::pdf::{Presets, cutting_template, flattened};
use crate::print::Arrangement;
use crate::text::{Names, slug};
use crate::typeset::{CARDS_PER_TEXTURE, fingerprint, for_print, single, texture, to_pdf, to_png};

/// What a deck is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A PDF to print
    Pdf,
    /// A folder with one 300 dpi picture a face
    Png,
    /// A folder of sheets and backs for Tabletop Simulator
    Tts,
    /// A PDF whose pages are 300 dpi pictures
    Flat,
    /// A PDF of the cut, fold and registration lines, for a cutting machine
    Cut,
}

/// The files of a folder: each one's name and bytes.
type Folder = Vec<(String, Vec<u8>)>;

impl Format {
    pub fn is_folder(self) -> bool {
        matches!(self, Self::Png | Self::Tts)
    }
}

impl Deal<'_> {
    pub(super) fn to_pdf(&self, pages: Vec<Page>) -> Result<Vec<u8>, Diagnostic> {
        let (title, description) = (Some(self.full_title().into()), Some(self.credits().into()));
        let info = DocumentInfo { title, description, ..DocumentInfo::default() };
        self.presets().apply(&to_pdf(&PagedDocument::new(pages.into(), info), false)?)
    }

    pub(super) fn to_flat_pdf(&self, pages: &[Page]) -> Result<Vec<u8>, Diagnostic> {
        self.presets().apply(&flattened(&self.full_title(), pages))
    }

    pub(super) fn to_cutting_template(&self, dealt: &[Dealt]) -> Result<Vec<u8>, Diagnostic> {
        let mut sheets = Vec::new();
        for stack in grouped(dealt, |dealt| dealt.shape) {
            let imposition = self.imposition(stack[0].card)?;
            let (count, capacity) = (stack.iter().flat_map(|dealt| dealt.leaves()).count(), imposition.capacity());
            sheets.extend((0..count).step_by(capacity).map(|done| (imposition, capacity.min(count - done))));
        }
        Presets::default().apply(&cutting_template(&self.full_title(), &sheets))
    }

    /// A picture for each card that is cut out, named after it, and one for each different back.
    pub(super) fn to_pictures(&self, dealt: &[Dealt]) -> Result<Folder, Diagnostic> {
        let mut names = Names::default();
        let mut file = |name: &str| stem(&mut names, name) + ".png";
        let mut faces: Vec<(Vec<String>, &Frame)> = Vec::new();
        for sharing in by_back(dealt) {
            faces.extend(sharing[0].back.iter().map(|back| (vec![file("back")], back)));
        }
        for Dealt { card, fronts, copies, .. } in dealt {
            let name = format!("{} {}", card.holder.as_deref().unwrap_or_default(), card.names[0]);
            faces.extend(fronts.iter().map(|front| ((0..*copies).map(|_| file(&name)).collect(), front)));
        }
        let files = |(names, face): (Vec<String>, &Frame)| {
            let png = to_png(&for_print(&single(face, self.options.press.bleed)), &self.credits())?;
            Ok(names.into_iter().map(|name| (name, png.clone())).collect())
        };
        faces.into_par_iter().map(files).collect::<Result<Vec<Folder>, _>>().map(|files| files.concat())
    }

    /// The cards that share a back make sheets, whose names give their columns, their rows and their number of cards.
    pub(super) fn to_textures(&self, dealt: &[Dealt]) -> Result<Folder, Diagnostic> {
        let (mut names, mut files) = (Names::default(), Folder::new());
        for sharing in by_back(dealt) {
            let Some(back) = &sharing[0].back else { continue };
            let stem = stem(&mut names, self.game.decks.key(sharing[0].card.deck));
            let fronts: Vec<Frame> = sharing.iter().flat_map(|dealt| dealt.leaves()).map(|leaf| leaf.front).collect();
            let sheet = |(nth, fronts): (usize, &[Frame])| {
                let (pixels, columns, rows) = texture(fronts, back);
                Ok((
                    format!("{stem}-{}_{columns}x{rows}_{}.png", nth + 1, fronts.len()),
                    to_png(&pixels, &self.credits())?,
                ))
            };
            files.extend(fronts.par_chunks(CARDS_PER_TEXTURE).enumerate().map(sheet).collect::<Result<Folder, _>>()?);
            files.push((format!("{stem}-back.png"), to_png(&for_print(&single(back, 0)), &self.credits())?));
        }
        Ok(files)
    }

    fn presets(&self) -> Presets {
        let press = self.options.press;
        Presets {
            duplex: (press.arrangement == Arrangement::Duplex).then_some(press.flip),
            bleed: (press.arrangement == Arrangement::Single).then_some(press.bleed),
        }
    }

    fn full_title(&self) -> String {
        format!("{} — {}", self.title, self.game.name.value)
    }

    /// For the file's metadata, since a card on its own has no margin to print them in.
    fn credits(&self) -> String {
        let own = self.game.credits.as_ref().map_or("", |credits| credits.as_str());
        format!("{own} game-icons.net, CC BY 3.0.").trim().into()
    }
}

fn by_back<'a>(dealt: &'a [Dealt<'a>]) -> Vec<Vec<&'a Dealt<'a>>> {
    grouped(dealt, |dealt| dealt.back.as_ref().map(fingerprint))
}

/// The stem of a picture's file: plain letters, and no two alike.
fn stem(names: &mut Names, name: &str) -> String {
    let words = Some(slug(name).replace('-', " ")).filter(|words| !words.is_empty());
    names.claim(words.as_deref().unwrap_or("card"), |_| false).replace(' ', "-")
}
