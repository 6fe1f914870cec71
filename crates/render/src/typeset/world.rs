//! All that a template can reach: the templates, the fonts and its view.
//!
//! `/game/x.typ` is the first `x.typ` in `templates/games/<game>/`, for the game and then each that
//! it extends, or else in `templates/generic/`. Any other path is under `templates/`.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError, RwLock};

use massicot_engine::diag::{Lang, Location};
use massicot_engine::files::Files;
use massicot_engine::model::Layer;
use massicot_engine::text::decode;
use serde_json::Value as Json;
use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World};

use super::calls::caching_less;
use super::fonts::Fonts;
use super::photos::stand_in;

/// The view is a file: `sys.inputs` is part of Typst's library, and changing that would void its whole cache.
const VIEW: &str = "/view.json";

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| {
    let mut library = Library::builder().build();
    super::flow::register(&mut library);
    super::functions::register(&mut library);
    LazyHash::new(caching_less::<false>(&library))
});
/// For a job with many items, whose views no two share. Elsewhere, a call with large arguments serves the next preview.
static LIBRARY_OF_ITEMS: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(caching_less::<true>(&LIBRARY)));

/// A template, and what to set with it.
pub struct Job<'a> {
    /// The path of the main template, such as `/game/sheet.typ`.
    pub template: &'a str,
    /// The games whose templates `/game/` stands for.
    pub lineage: &'a [Layer],
    pub view: &'a Json,
}

/// Parsed templates, kept between documents so that Typst can reuse its work.
#[derive(Default)]
pub(super) struct Sources(Mutex<HashMap<(FileId, Location), Source>>);

impl Sources {
    /// Updates each template from its file, in place, so that Typst's cache still serves the unchanged parts.
    pub fn refresh(&mut self, files: &Files) {
        let sources = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        sources.retain(|(_, file), source| {
            file.embedded
                || files.read(file).map(|bytes| source.replace(&decode(&bytes, file.declared_encoding).text)).is_ok()
        });
    }
}

/// What the compilations of one job share.
pub(super) struct Templates<'a> {
    files: &'a Files,
    fonts: &'a Fonts,
    sources: &'a Sources,
    job: &'a Job<'a>,
    pub view: Bytes,
    main: FileId,
    parsed: FileCache<Source>,
    loaded: FileCache<Bytes>,
}

/// Files already read. Typst asks for them again each time it validates its cache, too often to read them anew.
struct FileCache<T>(RwLock<HashMap<FileId, FileResult<T>>>);

/// One compilation.
pub(super) struct Compilation<'a> {
    pub templates: &'a Templates<'a>,
    /// The files that differ between the compilations of one job, by their paths. They are apart from the view, so that
    /// what imports it is evaluated once.
    pub item: &'a [(&'a str, Bytes)],
}

impl<T: Clone> FileCache<T> {
    fn get(&self, id: FileId, find: impl FnOnce() -> FileResult<T>) -> FileResult<T> {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&id).cloned();
        known.unwrap_or_else(|| {
            let found = find();
            self.0.write().unwrap_or_else(PoisonError::into_inner).entry(id).or_insert(found).clone()
        })
    }
}

impl<'a> Templates<'a> {
    pub fn new(files: &'a Files, fonts: &'a Fonts, sources: &'a Sources, job: &'a Job<'a>) -> Option<Self> {
        let main = RootedPath::new(VirtualRoot::Project, VirtualPath::new(job.template).ok()?).intern();
        let (parsed, loaded) = (FileCache(RwLock::default()), FileCache(RwLock::default()));
        Some(Self { files, fonts, sources, job, view: Bytes::from_string(job.view.to_string()), main, parsed, loaded })
    }

    /// The file behind a template's path.
    pub fn locate(&self, id: FileId) -> FileResult<Location> {
        if *id.root() != VirtualRoot::Project {
            return Err(FileError::Other(Some("packages cannot be used; copy their files into templates/".into())));
        }
        let path = id.vpath().get_without_slash();
        let candidates: Vec<String> = match path.strip_prefix("game/") {
            Some(name) => {
                let own = self.job.lineage.iter().map(|layer| format!("templates/games/{}/{name}", layer.key));
                own.chain([format!("templates/generic/{name}")]).collect()
            }
            None => vec![format!("templates/{path}")],
        };
        candidates.iter().find_map(|path| self.files.locate(path)).ok_or_else(|| FileError::NotFound(path.into()))
    }

    fn read(&self, location: &Location) -> FileResult<Vec<u8>> {
        self.files.read(location).map_err(|fault| FileError::Other(Some(fault.message(Lang::En).into())))
    }

    fn parse(&self, id: FileId) -> FileResult<Source> {
        let key = (id, self.locate(id)?);
        let mut sources = self.sources.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(source) = sources.get(&key) {
            return Ok(source.clone());
        }
        let source = Source::new(id, decode(&self.read(&key.1)?, key.1.declared_encoding).text);
        sources.insert(key, source.clone());
        Ok(source)
    }

    fn load(&self, id: FileId) -> FileResult<Bytes> {
        let path = id.vpath().get_with_slash();
        if let Some(size) = self.files.photo_size(path) {
            return Ok(stand_in(path, size));
        }
        let picture = self.files.picture_at(path);
        picture.map_or_else(|| self.read(&self.locate(id)?).map(Bytes::new), |bytes| Ok(Bytes::new(bytes)))
    }
}

impl World for Compilation<'_> {
    fn library(&self) -> &LazyHash<Library> {
        if self.item.is_empty() { &LIBRARY } else { &LIBRARY_OF_ITEMS }
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.templates.fonts.book
    }

    fn main(&self) -> FileId {
        self.templates.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        self.templates.parsed.get(id, || self.templates.parse(id))
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let path = id.vpath().get_with_slash();
        match self.item.iter().find(|(own, _)| *own == path) {
            Some((_, bytes)) => Ok(bytes.clone()),
            None if path == VIEW => Ok(self.templates.view.clone()),
            None => self.templates.loaded.get(id, || self.templates.load(id)),
        }
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.templates.fonts.faces.get(index).cloned()
    }

    /// None, so that the same input gives the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
