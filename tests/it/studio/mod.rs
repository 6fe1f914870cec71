//! The studio's server, through its routes and its page, and `build --watch`.

mod catalogs;
mod client;
mod edits;
mod guards;
mod journal;
mod page;
mod previews;
mod watch;
