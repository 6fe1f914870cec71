//! The page's own files, and the fonts and icons that it shares with the paper.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use massicot_engine::files::Files;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/studio/assets");

const TYPES: [(&str, &str); 5] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".ttf", "font/ttf"),
];

pub(super) fn asset(files: &Files, path: &str) -> Response {
    let shared = |folder: &str, name: &str| {
        let is_plain = !name.contains(['/', '\\', ':']);
        files.read(&files.locate(&format!("{folder}/{name}")).filter(|_| is_plain)?).ok()
    };
    let bytes = match path.split_once('/') {
        Some(("fonts", name)) => shared("fonts", name),
        Some(("icons", name)) => shared("templates/icons", name),
        _ => ASSETS.get_file(path).map(|file| file.contents().to_vec()),
    };
    match bytes.zip(TYPES.iter().find(|(ending, _)| path.ends_with(ending))) {
        // An icon may be a stranger's: opened by itself, it must run nothing.
        Some((bytes, (_, kind))) if path.starts_with("icons/") || path.starts_with("fonts/") => {
            ([(header::CONTENT_TYPE, *kind), (header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox")], bytes)
                .into_response()
        }
        Some((bytes, (_, kind))) => ([(header::CONTENT_TYPE, *kind)], bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
