//! The studio's server, through its routes, and `build --watch`. The page itself is tested in a browser.

mod client;
mod edits;
mod guards;
mod previews;
