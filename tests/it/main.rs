//! The integration tests, in one binary since each would link Typst again.

mod studio;
mod support;

mod architecture;
mod books;
mod cards;
mod documents;
mod forms;
mod generators;
mod import;
mod manual;
mod messages;
mod nothing_stale;
mod odds;
mod oracles;
mod own_files;
mod own_games;
mod package;
mod packs;
mod prose;
mod rebuilds;
mod release;
mod rules;
mod screens;
mod sheets;
mod shell;
mod shipped_decks;
mod shipped_rules;
mod shipped_screens;
mod slips;
mod snapshots;
mod sources;
mod spreadsheets;
mod starters;
mod strangers;
