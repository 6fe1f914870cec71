//! The routes, which are private to the page. Only `/api/write` changes a file.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use massicot_engine::diag::{Diagnostic, Lang, error};
use massicot_engine::files::Files;
use massicot_studio::{PdfRequest, ReadRequest, Request, WriteRequest, refusal};
use serde::Deserialize;
use tokio::sync::watch;

use super::guard::guard;
use super::open_project::OpenProject;
use super::render_worker::{RenderWorker, WorkerJob};
use super::watch::follow;

/// A zip of 200 MB in base 64, and the rest of its request.
const LARGEST_REQUEST: usize = 267 << 20;
const LONGEST_WAIT: Duration = Duration::from_secs(25);

struct Server {
    files: Files,
    lang: Lang,
    /// Its lock also makes the edits of several tabs follow one another.
    project: Mutex<OpenProject>,
    /// Two workers, so that a sheet being edited never waits for a book.
    quick: Mutex<RenderWorker>,
    slow: Mutex<RenderWorker>,
    revision: watch::Receiver<String>,
}

type Shared = State<Arc<Server>>;

#[derive(Deserialize)]
struct LangQuery {
    lang: Option<Lang>,
}

#[derive(Deserialize)]
struct ChangesQuery {
    after: String,
}

/// Takes a port of the loopback interface; any free one for 0.
pub fn listen(port: u16) -> Result<(TcpListener, u16), Diagnostic> {
    let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|listener| {
        listener.set_nonblocking(true)?;
        listener.local_addr().map(|address| (listener, address.port()))
    });
    bound.map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => error!("port-in-use", port = port.to_string()),
        _ => error!("port-refused", port = port.to_string(), detail = cause.to_string()),
    })
}

/// Answers until the process is ended. Requests are handled on threads with this much `stack`.
pub fn serve(files: &Files, (listener, port): (TcpListener, u16), lang: Lang, stack: usize) -> Result<(), Diagnostic> {
    let (announcer, revision) = watch::channel(String::new());
    let watched = files.clone();
    std::thread::spawn(move || follow(&watched, |revision| _ = announcer.send(revision.name())));
    let server = Server {
        files: files.clone(),
        lang,
        project: OpenProject::new(files).into(),
        quick: Mutex::default(),
        slow: Mutex::default(),
        revision,
    };
    let routes = Router::new()
        .route("/", get(async |State(server): Shared| asset(&server.files, "index.html")))
        .route(
            "/assets/{*path}",
            get(async |State(server): Shared, Path(path): Path<String>| asset(&server.files, &path)),
        )
        .route("/api/changes", get(changes))
        .route("/api/read", post(read))
        .route("/api/write", post(write))
        .route("/api/paper", post(pdf))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(Arc::new(server));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(stack).build();
    let served = runtime.and_then(|runtime| {
        runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
    });
    served.map_err(|cause| error!("port-refused", port = port.to_string(), detail = cause.to_string()))
}

/// The name of the files' state, as soon as it is no longer `after`.
async fn changes(State(server): Shared, Query(ChangesQuery { after }): Query<ChangesQuery>) -> String {
    let mut revision = server.revision.clone();
    _ = tokio::time::timeout(LONGEST_WAIT, revision.wait_for(|name| !name.is_empty() && *name != after)).await;
    revision.borrow().clone()
}

fn asset(files: &Files, path: &str) -> Response {
    let Some(asset) = massicot_studio::asset(files, path) else { return StatusCode::NOT_FOUND.into_response() };
    let sandbox = asset.is_untrusted.then_some([(header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox")]);
    ([(header::CONTENT_TYPE, asset.media_type)], sandbox, asset.bytes).into_response()
}

async fn read(server: Shared, query: Query<LangQuery>, Json(request): Json<ReadRequest>) -> Response {
    on_a_thread(server, query, |server, lang| server.answer(Request::Read(request), lang)).await
}

async fn write(server: Shared, query: Query<LangQuery>, Json(request): Json<WriteRequest>) -> Response {
    on_a_thread(server, query, |server, lang| server.answer(Request::Write(request), lang)).await
}

async fn pdf(server: Shared, query: Query<LangQuery>, Json(request): Json<PdfRequest>) -> Response {
    on_a_thread(server, query, |server, lang| {
        let worker = if request.is_quick() { &server.quick } else { &server.slow };
        let answered = worker.lock().unwrap_or_else(PoisonError::into_inner).ask(&WorkerJob::Pdf(request), lang);
        answered.unwrap_or_else(|fault| refusal(&fault.into(), lang).to_string())
    })
    .await
}

impl Server {
    fn answer(&self, request: Request, lang: Lang) -> String {
        self.project.lock().unwrap_or_else(PoisonError::into_inner).answer(request, lang).to_string()
    }
}

/// Runs a task that gives JSON on a thread of its own, so that other requests don't wait for it.
async fn on_a_thread(
    State(server): Shared,
    Query(query): Query<LangQuery>,
    task: impl FnOnce(&Server, Lang) -> String + Send + 'static,
) -> Response {
    let lang = query.lang.unwrap_or(server.lang);
    let done = tokio::task::spawn_blocking(move || task(&server, lang)).await;
    let failure = |cause: String| refusal(&error!("studio-failed", detail = cause).into(), lang).to_string();
    ([(header::CONTENT_TYPE, "application/json")], done.unwrap_or_else(|cause| failure(cause.to_string())))
        .into_response()
}
