//! The studio's server, through its routes and its page, and `build --watch`.

mod archives;
mod catalogs;
mod chapters;
pub mod client;
mod controls;
#[cfg(target_os = "linux")]
mod double_click;
mod edits;
mod games;
mod guards;
mod history;
mod identity;
mod journal;
mod look;
mod page;
mod previews;
mod rules;
mod text;
mod tonight;
mod watch;
mod wording;
