// The pages that follow the author's own: texts too long for their boxes, and all that has no box.

#import "/game/theme.typ": caption, tick-box, title
#import "/lib/field.typ": field, tick
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/view.typ": view
#import "/lib/words.typ": word
#import "boxes.typ": anchor, is-figure

#let (_is-fillable, _is-proof) = (view.fillable, view.proof)
#let _is-settled = not view.blank and not view.fillable
#let _size = 9.5pt
#let _gap = 2mm
/// An item is as wide as a whole number of these parts of a line.
#let _parts = 10

#let _hand(cell) = text(font: fonts.hand, style: "italic", size: _size, rich(cell.rich))

#let _heading(words) = block(above: 5mm, below: 2.5mm, width: 100%, sticky: true, inset: (bottom: 1.2mm), stroke: (bottom: 0.6pt + colors.primary), title(size: 11pt, words))

/// A text as wide as the page. Only a flat sheet's can run on to the next.
#let _long(label, cell, width, tallest) = {
  block(sticky: true, above: 2.5mm, below: 1.2mm, label)
  if _is-settled { block(above: 0pt, _hand(cell)) } else {
    let needed = measure-alone(_hand(cell), width: width).height + 3mm
    let height = calc.min(tallest, if cell.type == "prose" { calc.max(needed + 4mm, 12mm) } else { needed })
    block(above: 0pt, stroke: (bottom: 0.4pt + colors.line), field(cell, height: height, size: _size, multiline: true, font: fonts.hand))
  }
}

#let _label(item) = caption(size: 7.5pt, if _is-proof { item.name } else { item.label })

/// How many parts of a line an item takes; `none` for a text that needs lines of its own.
#let _span(item, width) = {
  let (least, natural) = if "ticks" in item { (1, item.ticks.len() * 4.5mm) } else {
    (if is-figure(item.cell) { 1 } else { 3 }, measure-alone(_hand(item.cell)).width * 1.1)
  }
  if "ticks" in item or (natural <= width - _gap and item.cell.type != "prose") {
    calc.clamp(calc.ceil((calc.max(natural, measure-alone(_label(item)).width) + _gap) / (width / _parts)), least, _parts)
  }
}

#let _item(item, span, width, tallest) = if span == none { _long(_label(item), item.cell, width, tallest) } else {
  let body = if "ticks" in item {
    let one(index) = box(inset: (right: 1mm, y: 0.75mm), tick(item.cell, index: index, shape: ticked => tick-box(ticked)))
    par(leading: 0pt, item.ticks.map(one).join(sym.zws))
  } else {
    let look = if is-figure(item.cell) { (style: "number", side: center) } else { (font: fonts.hand) }
    block(stroke: (bottom: 0.4pt + colors.line), field(item.cell, height: 5mm, size: _size, ..look))
  }
  box(width: span * (width - 0.2mm) / _parts, inset: (right: _gap), stack(spacing: 0.6mm, _label(item), body))
  sym.zws
}

/// Short lines stand two or three abreast.
#let _lines(lines, width, tallest) = {
  let spans = lines.map(line => line.map(item => _span(item, width)))
  let widest = calc.max(..spans.map(line => line.map(span => if span == none { _parts } else { span }).sum()))
  let across = calc.max(1, calc.quo(_parts, widest))
  for row in lines.zip(spans).chunks(across) {
    let bodies = row.map(((line, spans)) => line.zip(spans).map(((item, span)) => _item(item, span, width, tallest)).join())
    block(above: 2.5mm, below: 0pt, if across == 1 { bodies.first() } else { grid(columns: (1fr,) * across, align: bottom, ..bodies) })
  }
}

/// - moved (array): the cells whose text did not fit their box.
/// - tallest (length): the most that one box can take of a page.
#let rest(moved, sections, width, tallest) = {
  title(size: 15pt, word("own-sheet-rest", name: if view.character.name.text == "" { view.game.name } else { view.character.name.text }))
  for cell in moved { _long([#caption(size: 7.5pt, cell.title)#metadata(none)#anchor(cell)], cell, width, tallest) }
  for section in sections {
    _heading(section.title)
    _lines(section.lines, width, tallest)
  }
  if view.character.waivers != () {
    _heading(word("sheet-waivers"))
    for cell in view.character.waivers { block(word("value-labelled", label: strong(cell.label), value: _hand(cell))) }
  }
}
