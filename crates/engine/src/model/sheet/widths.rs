//! How wide parts are, and whether each row fits its page.

use serde::Serialize;

use super::parts::Resolver;
use super::{LaidPart, Shown, Widget};
use crate::diag::error;
use crate::tree::Node;

/// In millimetres, as `templates/lib/sheet/` draws them.
const MARGINS: f64 = 20.0;
const GUTTER: f64 = 3.5;
const LEAST_NAME: f64 = 24.0;
const LEAST_COLUMN: f64 = 8.0;

/// The width that a layout asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PartWidth {
    Share(f64),
    Millimetres(f64),
}

impl PartWidth {
    fn fixed(width: Option<Self>) -> Option<f64> {
        if let Some(Self::Millimetres(length)) = width { Some(length) } else { None }
    }
}

impl LaidPart {
    /// The narrowest that it can be drawn, in millimetres.
    pub fn least_width(&self) -> f64 {
        let each = match (self.widget, self.items.first().map(|item| &item.shown)) {
            (None, None) if self.written.text.is_none() => {
                return self.rows.iter().map(|row| least_of_row(row)).fold(0.0, f64::max);
            }
            (Some(Widget::Table), _) => {
                let chosen = self.columns.iter().take(self.written.columns.as_ref().map_or(0, Vec::len));
                LEAST_NAME + chosen.map(|column| PartWidth::fixed(column.width).unwrap_or(LEAST_COLUMN)).sum::<f64>()
            }
            (Some(Widget::Plain | Widget::Pencil), _) => 12.0,
            (Some(Widget::Tiles | Widget::Lines), _) | (_, Some(Shown::Portrait | Shown::InPlay)) => 16.0,
            (Some(Widget::Badges | Widget::Names | Widget::Heading), _) => 44.0,
            (_, Some(Shown::Budget(_) | Shown::Scale(_))) => 56.0,
            _ => 26.0,
        };
        let across = f64::from(self.written.across.unwrap_or(1));
        each * across + GUTTER * (across - 1.0)
    }
}

fn least_of_row(row: &[LaidPart]) -> f64 {
    row.iter().map(|part| PartWidth::fixed(part.width).unwrap_or_else(|| part.least_width()) + GUTTER).sum::<f64>()
        - GUTTER
}

impl Resolver<'_> {
    pub fn width(&mut self, written: Option<&Node>) -> Option<PartWidth> {
        let node = written?;
        let text = node.text().unwrap_or_default();
        let length = text.trim().strip_suffix("mm");
        let number = crate::number::Number::parse(length.unwrap_or(&text).trim()).and_then(|it| it.to_json().as_f64());
        let number = number.filter(|number| *number > 0.0 && *number <= 1000.0);
        if number.is_none() {
            self.fail(error!("sheet-invalid-width"), &node.span);
        }
        number.map(if length.is_some() { PartWidth::Millimetres } else { PartWidth::Share })
    }

    pub fn verify_page(&mut self, page: &LaidPart) {
        let sheet = &self.game.sheet;
        let (width, _) = sheet.page_size(sheet.paper.unwrap_or_default());
        self.verify_rows(page, f64::from(width) / 1000.0 - MARGINS);
    }

    /// Blames the innermost row that is too wide. `room` is the most that `part` could be given.
    fn verify_rows(&mut self, part: &LaidPart, room: f64) -> bool {
        let mut all_fit = true;
        for row in &part.rows {
            let mut parts_fit = true;
            for inner in row {
                let fixed = PartWidth::fixed(inner.width);
                parts_fit &= self.verify_rows(inner, fixed.unwrap_or(room));
                if let Some(fixed) = fixed.filter(|fixed| parts_fit && inner.least_width() > *fixed) {
                    parts_fit = self.refuse(inner, inner.least_width(), fixed);
                }
            }
            all_fit &= parts_fit && (least_of_row(row) <= room || self.refuse_row(row, room));
        }
        all_fit
    }

    fn refuse_row(&mut self, row: &[LaidPart], room: f64) -> bool {
        let nearest = row.iter().min_by_key(|part| part.span.as_ref().map_or(usize::MAX, |span| self.level(span)));
        nearest.is_none_or(|part| self.refuse(part, least_of_row(row), room))
    }

    /// Returns whether it is let pass, as what no layout placed is.
    fn refuse(&mut self, part: &LaidPart, needed: f64, room: f64) -> bool {
        let Some(span) = part.span.as_ref().filter(|_| !part.is_automatic) else { return true };
        let (needed, room) = (needed.ceil().to_string(), room.floor().to_string());
        self.fail(error!("sheet-row-too-wide", needed = needed, room = room), span);
        false
    }
}
