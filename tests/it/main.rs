//! The integration tests, in one binary since each would link Typst again.

mod support;

mod documents;
