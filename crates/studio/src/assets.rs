//! The page's own files, and the fonts and icons that it shares with the paper.

use include_dir::{Dir, include_dir};
use massicot_engine::files::Files;
use massicot_engine::load::project_games;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

const TYPES: [(&str, &str); 5] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".ttf", "font/ttf"),
];

pub struct Asset {
    pub bytes: Vec<u8>,
    pub media_type: &'static str,
    /// It may be a file of the project, written by anyone: opened by itself, it must run no script.
    pub is_untrusted: bool,
}

/// The file at `path`, from the page's `assets/`.
pub fn asset(files: &Files, path: &str) -> Option<Asset> {
    let shared = |folder: &str, name: &str| {
        let is_plain = !name.contains(['/', '\\', ':']);
        files.read(&files.locate(&format!("{folder}/{name}")).filter(|_| is_plain)?).ok()
    };
    let bytes = match path.split_once('/') {
        Some(("fonts", name)) => shared("fonts", name),
        Some(("icons", name)) => shared("templates/icons", name)
            .or_else(|| project_games(files).iter().find_map(|game| shared(&format!("data/{game}/icons"), name))),
        _ => ASSETS.get_file(path).map(|file| file.contents().to_vec()),
    };
    let (_, media_type) = TYPES.iter().find(|(ending, _)| path.ends_with(ending))?;
    Some(Asset { bytes: bytes?, media_type, is_untrusted: path.starts_with("icons/") || path.starts_with("fonts/") })
}
