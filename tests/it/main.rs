//! The integration tests, in one binary since each would link Typst again.

mod support;

mod campaigns;
mod documents;
mod manual;
mod messages;
mod oracles;
mod package;
mod rebuilds;
mod rules;
mod sheets;
mod shell;
mod starters;
mod strangers;
