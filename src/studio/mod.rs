//! The studio's host on a computer: a local server that hands each request to `massicot-studio`, and commits its edits.
//!
//! Files are read and edited in the server's process. Documents are rendered in child processes.

mod guard;
mod open_project;
mod render_worker;
mod server;
mod watch;

pub use self::render_worker::{RenderWorker, WorkerJob, work};
pub use self::server::{listen, serve};
pub use self::watch::follow;
