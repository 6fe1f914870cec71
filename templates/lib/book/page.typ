// The measures of a book's pages, and what lies behind their text.

#import "../art.typ": picture
#import "../palette.typ": saves-ink
#import "../view.typ": view

#let design = view.design
#let (width, height, bleed) = (view.paper.width * 1mm, view.paper.height * 1mm, view.bleed * 1mm)
#let is-small = width < 180mm

/// One column on a large page needs wider margins and larger type, or its lines would be too long to read.
#let (margin, type-size, gutter) = if is-small {
  let inside = calc.clamp(width.mm() * 0.102, 12, 17) * 1mm
  let foot = calc.clamp(height.mm() * 0.091, 15, 20) * 1mm
  ((inside: inside, outside: inside * 0.8, top: foot, bottom: foot), if design.columns == 1 { 9.5pt } else { 8.8pt }, 5mm)
} else if design.columns == 1 { ((inside: 27mm, outside: 24mm, top: 25mm, bottom: 24mm), 11pt, 7mm) } else {
  ((inside: 19mm, outside: 15mm, top: 21mm, bottom: 21mm), 10pt, 7mm)
}

/// What the margins leave of a page.
#let area = (width: width - margin.inside - margin.outside, height: height - margin.top - margin.bottom)

#let column-width(count) = (area.width + gutter) / count - gutter

/// `body` at the corner of the paper, bleed included, from the top left corner of the text.
#let from-paper-corner(body) = context place(
  top + left,
  dx: -bleed - if calc.odd(here().page()) { margin.inside } else { margin.outside },
  dy: -bleed - margin.top,
  body,
)

/// The paper's tint and the book's background, unless ink is saved.
#let backdrop(look) = if not saves-ink {
  let tint = if design.tint == none or design.look == "zine" { look.paper } else { rgb(design.tint) }
  if tint != none { place(rect(width: 100%, height: 100%, fill: tint)) }
  if design.background != none { place(picture(design.background, width: width + 2 * bleed, height: height + 2 * bleed, fit: "fill")) }
}
