//! The size at which a reader sets a field's text once it draws it anew.
//!
//! A reader that chooses the size shrinks a text rather than cut it short on paper. But on screen pdf.js minds only the
//! box's height, and uses the system's sans-serif: a figure or a result must fit there too.

use massicot_documents::form::FormField;
use massicot_engine::model::FieldName;

/// A reader that chooses a text's size makes it as tall as it can: this height, in sizes, keeps it at the template's size.
const LINE_HEIGHT: f64 = 1.35;
/// The least that holds the stored drawing of a figure, in sizes.
const FIGURE_HEIGHT: f64 = 0.9;
/// In points, the most that pdf.js takes on screen where it may choose, and what it keeps of the box's height.
const SCREEN_SIZE: f64 = 9.0;
const BORDERS: f64 = 2.0;
/// Beyond this size, a result would lose its prominence at [`SCREEN_SIZE`].
const LARGEST_PLAIN_RESULT: f64 = 12.0;
const SMALLEST: f64 = 5.0;
/// What a reader keeps of a box's width, in points; and the arrow of a drop-down, in sizes.
const PADDING: f64 = 5.0;
const ARROW: f64 = 1.7;
/// Choices of so few letters are figures, which a cut would change: `d10` into `d1`.
const SHORT_CHOICE: usize = 4;

/// How a template sets a field, in points.
pub(super) struct FieldBox<'a> {
    pub shown: &'a str,
    pub size: f64,
    pub width: f64,
    pub height: f64,
    pub is_figure: bool,
}

pub(super) enum Sizing {
    Fixed(f64),
    /// By the reader, in a box of this height at most.
    Chosen {
        height: f64,
    },
}

impl FieldBox<'_> {
    pub fn sizing(&self, field: &FormField) -> Sizing {
        let fitting = |length: f64| ((self.width - PADDING) / length.max(1.0)).min(self.size).max(SMALLEST);
        let is_line = !field.has_lines && field.tick.is_none() && !field.is_banner();
        let usual = Sizing::Chosen { height: if is_line { self.size * LINE_HEIGHT } else { self.height } };
        if let Some(longest) = field.choices.iter().map(|choice| widest(choice)).reduce(f64::max) {
            let size = fitting(longest + ARROW);
            let are_short = field.choices.iter().all(|choice| choice.chars().count() <= SHORT_CHOICE);
            return match (are_short, size >= SCREEN_SIZE) {
                (true, true) => Sizing::Fixed(size),
                (true, false) => {
                    Sizing::Chosen { height: (size * LINE_HEIGHT + BORDERS).max(self.size * FIGURE_HEIGHT) }
                }
                (false, _) => usual,
            };
        }
        let is_short_formula = matches!(field.meaning, Some(FieldName::Formula(_))) && self.height < 2.0 * self.size;
        let size = fitting(widest(self.shown));
        let is_prominent = self.is_figure && (self.size > LARGEST_PLAIN_RESULT || !field.is_computed);
        let is_cramped = field.is_computed && size < self.size.min(SCREEN_SIZE);
        if (is_line || is_short_formula) && (is_prominent || is_cramped) { Sizing::Fixed(size) } else { usual }
    }
}

/// About the width of `text`, in sizes, in the widest of the usual sans-serifs.
fn widest(text: &str) -> f64 {
    let width = |letter| match letter {
        ' ' | '\u{a0}' | '\u{202f}' | '.' | ',' | '·' | '’' | 'i' | 'l' => 0.32,
        '+' | '−' | '×' | '÷' | 'm' | 'M' | 'w' | 'W' => 0.86,
        _ => 0.64,
    };
    text.chars().map(width).sum()
}
