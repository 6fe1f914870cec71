//! The studio: a page on which the whole job is done, and the API behind it.
//!
//! [`respond`] takes a request to a response. It writes nothing: an edit comes back as a transaction, already tried in
//! memory, for the host to commit. The host is the `serve` command, or anything else that can hold files.
//!
//! This is an inner crate of Massicot: any item may change in any release. The `massicot` crate is the stable library.

mod api;
mod assets;
mod zip_file;

use massicot_engine::diag::{Diagnostic, Lang, Report};
use massicot_engine::files::{Files, Transaction};
use massicot_engine::project::Project;
use massicot_render::Renderer;
use serde_json::{Value as Json, json};

use self::api::Api;
pub use self::api::{PdfCache, PdfRequest, ReadRequest, WriteRequest};
pub use self::assets::{Asset, asset};

/// For how many documents a host has Typst keep the work that none of them used.
pub const CACHE_AGE: usize = 6;

/// What the page asks for, by its route: `/api/read`, `/api/write` or `/api/paper`.
pub enum Request {
    Read(ReadRequest),
    Write(WriteRequest),
    Pdf(PdfRequest),
}

impl Request {
    /// The request in the `body` of a route, named by its last word.
    pub fn parse(route: &str, body: &str) -> serde_json::Result<Self> {
        match route {
            "write" => serde_json::from_str(body).map(Self::Write),
            "paper" => serde_json::from_str(body).map(Self::Pdf),
            _ => serde_json::from_str(body).map(Self::Read),
        }
    }
}

pub struct Response {
    pub body: Json,
    /// What the host must commit before it sends the body. If it cannot, it sends a [`refusal`] instead.
    pub transaction: Transaction,
}

/// What the host keeps from one request to the next.
pub struct Host<'a> {
    pub project: &'a Project,
    pub renderer: &'a Renderer,
    pub pdfs: &'a mut PdfCache,
    /// Changes whenever a template or a font does.
    pub templates_revision: u64,
}

pub fn respond(host: Host, request: Request, lang: Lang) -> Response {
    let api = Api::new(host.project, lang);
    let body = match request {
        Request::Write(request) => return api.write(request),
        Request::Read(request) => api.read(request),
        Request::Pdf(request) => request.answer(host, lang),
    };
    Response { body, transaction: Transaction::default() }
}

/// The response where the project's settings have these `faults`: all is refused but what it takes to mend them as text.
pub fn respond_unopened(files: &Files, faults: &Report, request: Request, lang: Lang) -> Response {
    let project = Project::without_settings(files.reopened());
    let api = Api::new(&project, lang);
    let body = match request {
        Request::Write(request) if request.may_mend_settings() => return api.write(request),
        Request::Read(request) => api.read_unopened(request, faults),
        _ => refusal(faults, lang),
    };
    Response { body, transaction: Transaction::default() }
}

/// The body for a request that failed.
pub fn refusal(report: &Report, lang: Lang) -> Json {
    body(None, report, lang)
}

/// The body of every response: a result, or `null`, and the diagnostics.
fn body(result: Option<Json>, report: &Report, lang: Lang) -> Json {
    let diagnostics: Vec<Json> = report.diagnostics().into_iter().map(|found| diagnostic(found, lang)).collect();
    json!({ "result": result, "diagnostics": diagnostics })
}

/// As `check --json` gives it, with its `plain` wording for whoever is not editing text, and its file's whole path.
fn diagnostic(found: &Diagnostic, lang: Lang) -> Json {
    let (mut json, details) = (found.to_json(lang), found.details());
    let message = details.message.for_studio();
    let hint = details.message.studio_hint().or_else(|| details.hint.as_ref().map(|hint| hint.for_studio()));
    json["plain"] = json!({ "message": message.in_lang(lang), "hint": hint.as_ref().map(|hint| hint.in_lang(lang)) });
    json["source"] = json!(details.span.as_ref().map(|span| span.source.location.path.to_string_lossy()));
    json
}
