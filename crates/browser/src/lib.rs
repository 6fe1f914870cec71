//! The studio's API for a Worker. It holds a copy of the project's files, and gives back the changes for the page to store.
//!
//! `scripts/build-web.sh` builds it. For any other target than a browser, this crate is empty.
#![cfg(target_family = "wasm")]

mod monitor;

use std::path::Path;
use std::sync::Arc;

use massicot_engine::diag::{Lang, error};
use massicot_engine::files::{FileChange, Files, Memory};
use massicot_engine::project::Project;
use massicot_render::{Renderer, forget_old_layouts, too_greedy, too_slow};
use massicot_studio::{CACHE_AGE, Host, PdfCache, Request, Response, refusal, respond, respond_unopened};
use wasm_bindgen::prelude::*;

const ROOT: &str = "/project";
/// All that WebAssembly can address.
const GIGABYTES: u64 = 4;

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    shipped: Arc<Memory>,
    own: Memory,
    /// `None` once a file has changed.
    project: Option<Project>,
    /// `None` once a font has changed.
    renderer: Option<Renderer>,
    pdfs: PdfCache,
    templates_revision: u64,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// As JSON.
    pub body: String,
    /// What must be stored before the body is believed.
    pub changes: Vec<Change>,
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Change {
    pub path: String,
    /// `None` removes the file.
    pub bytes: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        monitor::report_panics();
        // A folder in memory exists only while it holds a file.
        Self { own: Memory::from_iter([(Path::new(ROOT).join(".empty"), "")]), ..Self::default() }
    }

    /// Adds one of the games, templates or fonts that come with Massicot.
    pub fn ship(&mut self, path: &str, bytes: Vec<u8>) {
        Arc::make_mut(&mut self.shipped).write(path, bytes);
    }

    /// Takes note of what one of the project's files now holds.
    pub fn update(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        let file = Path::new(ROOT).join(path);
        match bytes {
            Some(bytes) => self.own.write(file, bytes),
            None => self.own.remove(file),
        }
        self.project = None;
        self.renderer.take_if(|_| path.starts_with("fonts/"));
        self.templates_revision += u64::from(path.starts_with("fonts/") || path.starts_with("templates/"));
    }

    pub fn answer(&mut self, route: &str, request: &str, lang: &str) -> Result<Answer, JsError> {
        let (request, lang) = (Request::parse(route, request)?, language(lang));
        let is_document = matches!(request, Request::Pdf(_));
        let Response { body, transaction } = self.respond(request, lang);
        if is_document {
            forget_old_layouts(CACHE_AGE);
        }
        let change = |FileChange { location, after, .. }| -> Result<Change, JsError> {
            Ok(Change { path: location.path.strip_prefix(ROOT)?.to_string_lossy().into(), bytes: after })
        };
        let changes = transaction.changes.into_iter().map(change).collect::<Result<_, _>>()?;
        Ok(Answer { body: body.to_string(), changes })
    }

    fn respond(&mut self, request: Request, lang: Lang) -> Response {
        let project = match &mut self.project {
            Some(project) => project,
            closed => {
                let (own, root) = (Arc::new(self.own.clone()), Path::new(ROOT));
                let files = Files::new(own, self.shipped.clone(), root, root);
                let project = match Project::open(files.clone()) {
                    Ok(project) => project,
                    Err(faults) => return respond_unopened(&files, &faults, request, lang),
                };
                self.renderer = self.renderer.take().map(|renderer| renderer.renewed(&project.files));
                closed.insert(project)
            }
        };
        let renderer = self.renderer.get_or_insert_with(|| Renderer::new(&project.files, &monitor::Page));
        let host = Host { project, renderer, pdfs: &mut self.pdfs, templates_revision: self.templates_revision };
        respond(host, request, lang)
    }
}

/// Whether a document is a page or two, which should not wait for a book.
#[wasm_bindgen]
pub fn is_quick(request: &str) -> bool {
    matches!(Request::parse("paper", request), Ok(Request::Pdf(request)) if request.is_quick())
}

/// The body for a request whose Worker ended: out of `time`, out of `memory`, or else for this `cause`.
#[wasm_bindgen]
pub fn failure(cause: &str, lang: &str) -> String {
    let fault = match cause {
        "time" => too_slow(),
        "memory" => too_greedy(GIGABYTES),
        _ => error!("studio-failed", detail = cause),
    };
    refusal(&fault.into(), language(lang)).to_string()
}

fn language(code: &str) -> Lang {
    if code == "fr" { Lang::Fr } else { Lang::En }
}
