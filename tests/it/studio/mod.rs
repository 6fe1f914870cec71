//! The studio's server, through its routes and its page, and `build --watch`.

mod client;
mod edits;
mod guards;
mod page;
mod previews;
