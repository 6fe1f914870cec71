//! The routes, which are private to the page. Only `/api/write` changes a file.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use massicot_engine::diag::{Diagnostic, Lang, error};
use massicot_engine::files::Files;
use serde::Deserialize;
use tokio::sync::watch;

use super::assets::asset;
use super::desk::{Desk, Reading, Writing};
use super::guard::guard;
use super::press::{Order, Paper, Worker};
use super::watch::{Current, follow};
use super::{answer, refusal};

/// A file of 32 MB in base 64, and the rest of its request.
const LARGEST_REQUEST: usize = 43 << 20;
const LONGEST_WAIT: Duration = Duration::from_secs(25);

struct Studio {
    files: Files,
    lang: Lang,
    /// Its lock also makes the edits of several tabs follow one another.
    current: Mutex<Current>,
    /// Two workers, so that a sheet being edited never waits for a book.
    quick: Mutex<Worker>,
    slow: Mutex<Worker>,
    revision: watch::Receiver<String>,
}

type Shared = State<Arc<Studio>>;

#[derive(Deserialize)]
struct Tongue {
    lang: Option<Lang>,
}

#[derive(Deserialize)]
struct Since {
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
    let studio = Studio {
        files: files.clone(),
        lang,
        current: Current::new(files).into(),
        quick: Mutex::default(),
        slow: Mutex::default(),
        revision,
    };
    let routes = Router::new()
        .route("/", get(async |State(studio): Shared| asset(&studio.files, "index.html")))
        .route(
            "/assets/{*path}",
            get(async |State(studio): Shared, Path(path): Path<String>| asset(&studio.files, &path)),
        )
        .route("/api/changes", get(changes))
        .route("/api/read", post(read))
        .route("/api/write", post(write))
        .route("/api/paper", post(paper))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(Arc::new(studio));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(stack).build();
    let served = runtime.and_then(|runtime| {
        runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
    });
    served.map_err(|cause| error!("port-refused", port = port.to_string(), detail = cause.to_string()))
}

/// The name of the files' state, as soon as it is no longer `after`.
async fn changes(State(studio): Shared, Query(Since { after }): Query<Since>) -> String {
    let mut revision = studio.revision.clone();
    _ = tokio::time::timeout(LONGEST_WAIT, revision.wait_for(|name| !name.is_empty() && *name != after)).await;
    revision.borrow().clone()
}

async fn read(studio: Shared, tongue: Query<Tongue>, Json(reading): Json<Reading>) -> Response {
    aside(studio, tongue, |studio, lang| {
        let mut current = studio.current.lock().unwrap_or_else(PoisonError::into_inner);
        at_desk(&mut current, lang, |desk| desk.read(reading)).to_string()
    })
    .await
}

async fn write(studio: Shared, tongue: Query<Tongue>, Json(writing): Json<Writing>) -> Response {
    aside(studio, tongue, |studio, lang| {
        let mut current = studio.current.lock().unwrap_or_else(PoisonError::into_inner);
        let is_edit = matches!(writing, Writing::Field { .. });
        let written = at_desk(&mut current, lang, |desk| desk.write(writing));
        current.forget();
        // An edit gives its target, whose form the page needs next.
        match serde_json::from_value(written["result"].clone()).ok().filter(|_| is_edit) {
            Some(target) => at_desk(&mut current, lang, |desk| desk.read(Reading::Form { target })).to_string(),
            None => written.to_string(),
        }
    })
    .await
}

async fn paper(studio: Shared, tongue: Query<Tongue>, Json(paper): Json<Paper>) -> Response {
    aside(studio, tongue, |studio, lang| {
        let worker = if paper.is_quick() { &studio.quick } else { &studio.slow };
        let answered = worker.lock().unwrap_or_else(PoisonError::into_inner).ask(&Order::Paper(paper), lang);
        answered.unwrap_or_else(|fault| refusal(fault, lang).to_string())
    })
    .await
}

fn at_desk(current: &mut Current, lang: Lang, task: impl FnOnce(Desk) -> serde_json::Value) -> serde_json::Value {
    match current.project() {
        Ok((project, _)) => task(Desk::new(&project.data, lang)),
        Err(faults) => answer(None, &faults, lang),
    }
}

/// Runs a task that gives JSON where it keeps no other request waiting.
async fn aside(
    State(studio): Shared,
    Query(tongue): Query<Tongue>,
    task: impl FnOnce(&Studio, Lang) -> String + Send + 'static,
) -> Response {
    let lang = tongue.lang.unwrap_or(studio.lang);
    let done = tokio::task::spawn_blocking(move || task(&studio, lang)).await;
    let body =
        done.unwrap_or_else(|cause| refusal(error!("studio-failed", detail = cause.to_string()), lang).to_string());
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}
