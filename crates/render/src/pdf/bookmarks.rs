//! The bookmarks of a finished PDF.

/// The title of each, with its page from 0.
pub fn bookmarks(pdf: &[u8]) -> Vec<(String, usize)> {
    let listed = lopdf::Document::load_mem(pdf).and_then(|document| document.get_toc()).unwrap_or_default();
    listed.toc.into_iter().map(|bookmark| (bookmark.title, bookmark.page.saturating_sub(1))).collect()
}
