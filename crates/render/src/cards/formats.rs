//! The files that laid-out cards become.

use massicot_engine::diag::Diagnostic;
use massicot_engine::text::{Names, slug};
use rayon::prelude::*;
use typst::foundations::Smart;
use typst::layout::Frame;
use typst::model::DocumentInfo;
use typst_layout::{Page, PagedDocument};

use super::cutting_svg::cutting_svg;
use super::{CardJob, LaidOutCard, grouped};
use crate::pdf::{PrintPreferences, cutting_template, flattened};
use crate::print::{Arrangement, Imposition};
use crate::typeset::{CARDS_PER_TEXTURE, fingerprint, rasterize, single_card_page, texture, to_pdf, to_png};

/// The files of a folder: each one's name and bytes.
type Folder = Vec<(String, Vec<u8>)>;

impl CardJob<'_> {
    pub(super) fn to_pdf(&self, pages: Vec<Page>) -> Result<Vec<u8>, Diagnostic> {
        let (title, description) = (Some(self.full_title().into()), Some(self.credits().into()));
        let language = &self.game.locale;
        let region = language.region().and_then(|region| region.parse().ok());
        let locale = language
            .language()
            .parse()
            .map_or(Smart::Auto, |lang| Smart::Custom(typst::text::Locale::new(lang, region)));
        let info = DocumentInfo { title, description, locale, ..DocumentInfo::default() };
        self.print_preferences().apply(&to_pdf(&PagedDocument::new(pages.into(), info), self.photos, false)?)
    }

    pub(super) fn to_flat_pdf(&self, pages: &[Page]) -> Result<Vec<u8>, Diagnostic> {
        self.print_preferences().apply(&flattened(&self.full_title(), pages, self.photos)?)
    }

    pub(super) fn to_cutting_template(&self, laid_out: &[LaidOutCard]) -> Result<Vec<u8>, Diagnostic> {
        PrintPreferences::default().apply(&cutting_template(&self.full_title(), &self.sheets(laid_out)?))
    }

    pub(super) fn to_cutting_svgs(&self, laid_out: &[LaidOutCard]) -> Result<Vec<Vec<u8>>, Diagnostic> {
        Ok(self.sheets(laid_out)?.iter().map(|(imposition, count)| cutting_svg(imposition, *count).into()).collect())
    }

    /// The grid of each sheet of paper, and how many cards it holds.
    fn sheets(&self, laid_out: &[LaidOutCard]) -> Result<Vec<(Imposition, usize)>, Diagnostic> {
        let mut sheets = Vec::new();
        for stack in grouped(laid_out, |laid_out| laid_out.shape) {
            let imposition = self.imposition(stack[0].card, stack[0].shape)?;
            let (count, capacity) =
                (stack.iter().flat_map(|laid_out| laid_out.cut_cards()).count(), imposition.capacity());
            sheets.extend((0..count).step_by(capacity).map(|done| (imposition, capacity.min(count - done))));
        }
        Ok(sheets)
    }

    /// A picture for each card that is cut out, named after it, and one for each different back or back that has text.
    pub(super) fn to_pictures(&self, laid_out: &[LaidOutCard]) -> Result<Folder, Diagnostic> {
        let mut names = Names::default();
        let mut file = |name: &str| stem(&mut names, name) + ".png";
        let mut faces: Vec<(Vec<String>, &Frame)> = Vec::new();
        for sharing in by_back(laid_out) {
            faces.extend(sharing[0].back.iter().map(|back| (vec![file("back")], back)));
        }
        for laid_out @ LaidOutCard { card, copies, .. } in laid_out {
            let name = format!("{} {}", card.holder.as_deref().unwrap_or_default(), card.names[0]);
            for sides in laid_out.sides() {
                let files: Vec<String> = (0..*copies).map(|_| file(&name)).collect();
                let of_back = |front: &String| file(&format!("{} back", front.trim_end_matches(".png")));
                faces.extend(sides.get(1).map(|back| (files.iter().map(of_back).collect(), back)));
                faces.push((files, &sides[0]));
            }
        }
        let files = |(names, face): (Vec<String>, &Frame)| {
            let pixels = rasterize(&single_card_page(face, self.deck.options.setup.bleed), self.photos)?;
            let png = to_png(&pixels, &self.credits())?;
            Ok(names.into_iter().map(|name| (name, png.clone())).collect())
        };
        faces.into_par_iter().map(files).collect::<Result<Vec<Folder>, _>>().map(|files| files.concat())
    }

    /// The cards that share a back make sheets, whose names give their columns, their rows and their number of cards.
    pub(super) fn to_textures(&self, laid_out: &[LaidOutCard]) -> Result<Folder, Diagnostic> {
        let (mut names, mut files) = (Names::default(), Folder::new());
        for sharing in by_back(laid_out) {
            let Some(back) = &sharing[0].back else { continue };
            let stem = stem(&mut names, self.game.decks.key(sharing[0].card.deck));
            let fronts: Vec<Frame> =
                sharing.iter().flat_map(|laid_out| laid_out.cut_cards()).map(|cut_card| cut_card.front).collect();
            let sheet = |(nth, fronts): (usize, &[Frame])| {
                let (pixels, columns, rows) = texture(fronts, back, self.photos)?;
                Ok((
                    format!("{stem}-{}_{columns}x{rows}_{}.png", nth + 1, fronts.len()),
                    to_png(&pixels, &self.credits())?,
                ))
            };
            files.extend(fronts.par_chunks(CARDS_PER_TEXTURE).enumerate().map(sheet).collect::<Result<Folder, _>>()?);
            let pixels = rasterize(&single_card_page(back, 0), self.photos)?;
            files.push((format!("{stem}-back.png"), to_png(&pixels, &self.credits())?));
        }
        Ok(files)
    }

    fn print_preferences(&self) -> PrintPreferences {
        let setup = self.deck.options.setup;
        PrintPreferences {
            duplex: (setup.arrangement == Arrangement::Duplex).then_some(setup.flip),
            bleed: (setup.arrangement == Arrangement::Single).then_some(setup.bleed),
        }
    }

    fn full_title(&self) -> String {
        format!("{} — {}", self.deck.title, self.game.name.value)
    }

    /// For the file's metadata, since a card on its own has no margin to print them in.
    fn credits(&self) -> String {
        let own = self.game.credits.as_ref().map_or("", |credits| credits.as_str());
        format!("{own} game-icons.net, CC BY 3.0.").trim().into()
    }
}

fn by_back<'a>(laid_out: &'a [LaidOutCard<'a>]) -> Vec<Vec<&'a LaidOutCard<'a>>> {
    grouped(laid_out, |laid_out| laid_out.back.as_ref().map(fingerprint))
}

/// The stem of a picture's file: plain letters, and no two alike.
fn stem(names: &mut Names, name: &str) -> String {
    let words = Some(slug(name).replace('-', " ")).filter(|words| !words.is_empty());
    names.claim(words.as_deref().unwrap_or("card"), |_| false).replace(' ', "-")
}
