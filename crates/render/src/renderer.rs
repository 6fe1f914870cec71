//! The one way from a prepared document to its bytes.

use std::sync::OnceLock;

use massicot_documents::prepare::{Prepared, PreparedKind};
use massicot_engine::diag::Report;
use massicot_engine::files::Files;

use crate::cards::{CardJob, LaidOutCard};
use crate::typeset::{Photos, Typesetter};
use crate::{Monitor, pages, sheet};

/// Lays out the documents of one project.
pub struct Renderer {
    files: Files,
    pub photos: Photos,
    pub(crate) monitor: &'static dyn Monitor,
    /// Made when first needed, with what reading the fonts reported.
    typesetter: OnceLock<(Typesetter, Report)>,
}

pub enum Rendered {
    File(Vec<u8>),
    /// Each file's name and bytes.
    Folder(Vec<(String, Vec<u8>)>),
    /// Pages in a format that has only one: the second file and the next take a number.
    Pages(Vec<Vec<u8>>),
}

impl Rendered {
    pub fn into_file(self) -> Option<Vec<u8>> {
        match self {
            Self::File(bytes) => Some(bytes),
            Self::Folder(_) | Self::Pages(_) => None,
        }
    }
}

impl Renderer {
    pub fn new(files: &Files, monitor: &'static dyn Monitor) -> Self {
        Self { files: files.clone(), photos: Photos::new(files), monitor, typesetter: OnceLock::new() }
    }

    /// For the same project, opened again. It keeps its fonts, and its work on the templates that are unchanged.
    pub fn renewed(self, files: &Files) -> Self {
        let kept = self.typesetter.into_inner().map(|(typesetter, said)| (typesetter.renewed(files), said));
        let typesetter = kept.map(OnceLock::from).unwrap_or_default();
        Self { files: files.clone(), photos: self.photos.renewed(files), monitor: self.monitor, typesetter }
    }

    /// Reports what can be told with no layout: unknown fonts, missing characters, cards too large for their paper.
    pub fn verify(&self, prepared: &Prepared, report: &mut Report) -> Option<()> {
        if matches!(prepared.kind, PreparedKind::WebPage(_)) {
            return Some(());
        }
        let typesetter = self.typesetter(report)?;
        report.if_clean(|report| {
            for (role, family) in prepared.game.theme.fonts.iter() {
                report.take(typesetter.fonts.verify_family(family));
                if role == "text" {
                    typesetter.fonts.verify_styles(family, report);
                }
            }
            let mut missing = Report::default();
            typesetter.verify_coverage(&prepared.origins, &mut missing);
            // Layout finds the character again on its card, and leaves out that card alone.
            if matches!(prepared.kind, PreparedKind::Cards(_)) {
                report.append_non_fatal(missing)
            } else {
                report.append(missing)
            }
            match &prepared.kind {
                PreparedKind::Cards(deck) => {
                    report.take(CardJob { game: &prepared.game, deck, photos: &self.photos }.verify_sizes());
                }
                PreparedKind::Bundle(bundle) => bundle.documents.iter().for_each(|part| _ = self.verify(part, report)),
                _ => {}
            }
            Some(())
        })
    }

    /// The file of a document. Nothing if it has a fault, or no page.
    pub fn render(&self, prepared: Prepared, report: &mut Report) -> Option<Rendered> {
        self.render_copies(prepared, |_| {}, report)
    }

    /// As [`Renderer::render`]. Once a deck's cards are laid out, `set_copies` may change how many of each are printed.
    pub fn render_copies(
        &self,
        prepared: Prepared,
        set_copies: impl FnOnce(&mut [LaidOutCard]),
        report: &mut Report,
    ) -> Option<Rendered> {
        self.verify(&prepared, report).filter(|()| !prepared.is_empty())?;
        let Prepared { game, inputs, origins, kind } = prepared;
        let photos = &self.photos;
        report.if_clean(|report| match kind {
            PreparedKind::WebPage(page) => Some(Rendered::File(page.into())),
            PreparedKind::Pages { template, binding } => {
                let layout =
                    pages::lay_out(self.typesetter(report)?, photos, template, &game, &inputs, &origins, report)?;
                report.take(pages::to_file(&layout, binding, photos)).map(Rendered::File)
            }
            PreparedKind::Sheet { form } => {
                sheet::render(self.typesetter(report)?, photos, &game, form.as_deref(), &inputs, &origins, report)
                    .map(Rendered::File)
            }
            PreparedKind::Cards(deck) => CardJob { game: &game, deck: &deck, photos }.render(
                self.typesetter(report)?,
                inputs,
                &origins,
                set_copies,
                report,
            ),
            PreparedKind::Bundle(bundle) => self.bundle(bundle, &game.locale, report).map(Rendered::File),
        })
    }

    /// Nothing if a font cannot be read, since each of its characters would then be reported too.
    fn typesetter(&self, report: &mut Report) -> Option<&Typesetter> {
        let (typesetter, said) = self.typesetter.get_or_init(|| {
            let mut said = Report::default();
            (Typesetter::new(&self.files, self.monitor, &mut said), said)
        });
        report.append(said.clone());
        (!said.has_errors()).then_some(typesetter)
    }
}

/// Frees the work that Typst has not used since the last `age` calls.
pub fn forget_old_layouts(age: usize) {
    comemo::evict(age);
}
