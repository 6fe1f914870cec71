//! Several documents, laid out in parallel and bound into one PDF.

use massicot_documents::prepare::{Bookmark, PreparedBundle};
use massicot_engine::diag::Report;
use massicot_engine::locale::Locale;

use crate::pdf::{BookmarkedPdf, PrintPreferences, concatenate};
use crate::{Rendered, Renderer, one_a_thread};

impl Renderer {
    /// Nothing if any part has a fatal error. A deck whose cards all have a fault is left out.
    pub(crate) fn bundle(&self, bundle: PreparedBundle, locale: &Locale, report: &mut Report) -> Option<Vec<u8>> {
        let PreparedBundle { title, duplex, documents, bookmarks } = bundle;
        let render = |document| {
            let mut said = Report::default();
            let pdf = self.render(document, &mut said).and_then(Rendered::into_file);
            self.monitor.advance();
            (pdf, said)
        };
        self.monitor.expect(documents.len());
        let (pdfs, reports): (Vec<_>, Vec<_>) = one_a_thread(documents, render).into_iter().unzip();
        report.if_clean(|report| {
            reports.into_iter().for_each(|said| report.append(said));
            Some(())
        })?;
        let parts = bookmarks.iter().filter_map(|Bookmark { section, title, document }| {
            Some(BookmarkedPdf { section: section.as_deref(), title, pdf: pdfs[*document].as_ref()? })
        });
        let parts = Some(parts.collect::<Vec<_>>()).filter(|parts| !parts.is_empty())?;
        let pdf = report.take(concatenate(&title, locale, &parts, duplex.is_some()))?;
        report.take(PrintPreferences { duplex, ..PrintPreferences::default() }.apply(&pdf))
    }
}
