//! Text that is safe to show in a terminal.

/// Replaces the control characters by which a user's text could drive a terminal.
pub fn without_controls(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "\u{fffd}")
}
