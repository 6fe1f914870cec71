//! Diagnostics as data: what is wrong, where, and what to do, in French and in English.
//!
//! A function with one way to fail returns `Result<T, Diagnostic>`. One that can find several
//! faults takes a [`Report`] and goes on, so that a run shows all of a file's errors.

mod diagnostic;

mod render;
mod report;
mod source;
mod wording;

pub use crate::{error, message, warning};
pub use diagnostic::{Details, Diagnostic, Severity};
pub use report::Report;
pub use source::{CellAddress, Decoding, Location, Source, Span, Spanned};
pub use wording::{Argument, Lang, Message, Translations};

/// A [`Message`] from `messages/`, by its identifier and arguments.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::diag::Message::lookup($id, &[$((stringify!($name), $crate::diag::Argument::from($value))),*])
    };
}

/// An error whose code is the identifier of its message. The message's `.hint` is its hint.
#[macro_export]
macro_rules! error {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::diag::Diagnostic::lookup($id, &[$((stringify!($name), $crate::diag::Argument::from($value))),*])
    };
}

/// As [`error!`], for a warning.
#[macro_export]
macro_rules! warning {
    ($($arguments:tt)*) => {
        $crate::diag::error!($($arguments)*).with_severity($crate::diag::Severity::Warning)
    };
}
