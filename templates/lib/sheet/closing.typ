// What ends a sheet: waivers, reminders of the rules, and notes down to the foot of the page.

#import "/game/theme.typ": frame
#import "/lib/field.typ": field
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/words.typ": word
#import "boxes.typ": hairline, tallest, text-height, writing
#import "cells.typ": is-fillable, is-settled
#import "flow.typ": part, part-gap, part-heading

/// What the character's entries do to its scores, and to one another. A form keeps room for more.
#let effects(character) = if character.effects != none {
  part(character.effects, layout(room => {
    let style = (size: 8.5pt, style: "plain", font: fonts.text)
    let needed = text-height(character.effects, room.width, ..style)
    let height = calc.min(tallest(), if is-fillable { calc.max(needed + 8mm, 18mm) } else { needed })
    field(character.effects, height: height, multiline: true, ..style)
  }))
}

/// Only the GM grants waivers, so they are printed text, not form fields.
#let waivers(character) = if character.waivers != () {
  part(word("sheet-waivers"), note: word("sheet-waivers-note"), for cell in character.waivers {
    block(width: 100%, inset: (y: 1.5mm), stroke: (bottom: hairline), word("value-labelled", label: strong(cell.label), value: text(font: fonts.hand, emph(rich(cell.rich)))))
  })
}

/// Rows of one of the game's tables, each as its name and then the cells of `keys`.
#let reminders(table, ..keys) = part(table.label, {
  set text(size: 8.5pt)
  set par(leading: 0.5em)
  let row(row) = (strong(text(fill: colors.primary, row.name)), ..keys.pos().map(key => rich(row.cells.at(key).rich)))
  grid(
    columns: (auto,) * keys.pos().len() + (1fr,),
    inset: (x, _) => (left: if x > 0 { 2.5mm } else { 0mm }, y: 1.3mm),
    stroke: (_, y) => if y > 0 { (top: 0.3pt + colors.line) },
    ..table.rows.map(row).flatten(),
  )
})

#let _pitch = 5mm

/// Dots to guide a pencil. Unlike ruled lines, they suit typed text of any size.
#let _dots(width, height) = for row in range(1, calc.floor((height - 2mm) / _pitch) + 1) {
  let dots = (paint: colors.line, thickness: 0.7pt, cap: "round", dash: (0.01pt, _pitch))
  place(top + left, dx: calc.rem(width / 1mm, _pitch / 1mm) / 2 * 1mm + _pitch / 2, dy: row * _pitch, line(length: width - _pitch, stroke: dots))
}

/// A long text in a frame that takes what is left of the page.
#let notes(cell) = block(above: part-gap, layout(room => {
  let (size, inset) = (10pt, 2mm)
  let needed = text-height(cell, room.width - 2 * inset, size: size, lines: 2) + 2 * inset
  if needed > tallest() { return part(cell, writing(cell, size: size)) }
  let page-foot(height) = frame(height: height, stroke: hairline, {
    _dots(room.width, height)
    pad(inset, field(cell, size: size, height: height - 2 * inset, multiline: true, font: fonts.hand))
  })
  // Empty notes on a flat sheet must not start a new page.
  if is-settled and cell.text == "" {
    return block(height: 1fr, width: 100%, layout(rest => {
      let height = rest.height - measure(part-heading(cell), width: rest.width).height
      if height >= needed { part-heading(cell) + page-foot(height) }
    }))
  }
  block(breakable: false, part-heading(cell) + v(needed))
  // The frame extends upwards over the space reserved above, which guarantees its least height.
  block(height: 1fr, width: 100%, layout(rest => place(top, dy: -needed, page-foot(needed + rest.height))))
}))
