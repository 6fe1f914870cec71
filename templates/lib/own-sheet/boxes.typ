// The boxes that lie over the author's pages.

#import "/lib/field.typ": field, tick
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/search.typ": greatest
#import "/lib/view.typ": view
#import "/lib/words.typ": word

#let _is-fillable = view.fillable
#let _smallest = 7pt
/// What a text keeps clear of the lines that the page draws around it.
#let _padding = 0.5mm

/// Sets `body`, given a width and a height, at a box's place.
#let at-place(at, body) = {
  let (x, y, width, height) = at.map(side => side * 1mm)
  place(top + left, dx: x, dy: y, body(width, height))
}

#let is-figure(cell) = {
  let is-short = cell.type == "computed" and cell.text.clusters().len() <= 12 and cell.path != "massicot.effects"
  is-short or cell.type in ("integer", "number", "dice", "track") and not cell.list
}

/// The label at which a text that was too long for its box stands.
#let anchor(cell) = label("moved:" + cell.path)

/// The arguments of `field` for a box.
#let _setting(spot) = {
  let (width, height) = spot.at.slice(2).map(side => side * 1mm)
  let figure = is-figure(spot.cell)
  let usual = if figure { calc.min(height * 0.6, width * 0.45, 20pt) } else { 10pt }
  let size = if spot.size != none { spot.size * 1pt } else { calc.min(calc.max(usual, 9pt), height * 0.9) }
  let is-name = spot.cell.path == "nom" or spot.cell.path.ends-with(".nom")
  (
    width: width - 2 * _padding,
    height: height,
    size: size,
    style: if figure { "number" } else { "hand" },
    font: if figure { fonts.text } else { fonts.hand },
    side: if spot.side != none { (left: left, center: center, right: right).at(spot.side) } else if figure { center } else { left },
    multiline: not figure and height >= 2.4 * size + 1.6mm and (not is-name or height > 4 * size),
  )
}

#let _holds(setting, body) = {
  let lettering = if setting.style == "hand" { (style: "italic") } else { (weight: 700) }
  let body = text(size: calc.min(setting.size, _smallest), font: setting.font, ..lettering, body)
  let line = measure-alone(body)
  if not setting.multiline { return line.width <= setting.width and line.height <= setting.height }
  measure-alone(body, width: setting.width).height <= setting.height - 1.6mm
}

/// Whether a box holds its text, at the smallest size. Needs context.
#let fits(spot) = "cell" not in spot or spot.cell.text == "" or _holds(_setting(spot), rich(spot.cell.rich))

/// In place of a text that is too long: as much of it as fits, and the page that has the whole. In a form, which has one box for
/// the text, only the page.
#let _pointer(cell, setting) = context {
  let number = counter(page).at(anchor(cell)).first()
  let arrow = text(font: fonts.text, style: "normal", fill: colors.muted, box(word("own-sheet-see", page: str(number))))
  let words = if _is-fillable { () } else { cell.text.replace("*", "").split() }
  let start(count) = if count > 0 { words.slice(0, count).join(" ") + "… " } + arrow
  let shown = start(greatest(words.len(), count => _holds(setting, start(count))))
  let body = if _holds(setting, shown) { shown } else { text(font: fonts.text, style: "normal", "→") }
  let side = setting.side + if setting.multiline { top } else { horizon }
  let words = text(size: calc.min(setting.size, _smallest), font: setting.font, style: "italic", body)
  block(width: setting.width, height: setting.height, inset: if setting.multiline { (y: 0.8mm) } else { (:) }, align(side, words))
}

#let _portrait(art, width, height) = if art != none {
  let whole = if art.picture == none { icon(art.icon, size: calc.min(width, height) * 0.8) } else {
    pdf.artifact(image(art.picture.path, width: width, height: height, fit: "contain"))
  }
  block(width: width, height: height, align(center + horizon, whole))
}

#let filled-box(spot) = at-place(spot.at, (width, height) => if "cell" not in spot {
  _portrait(spot.art, width, height)
} else if spot.cell.type == "tick" {
  let side = calc.min(width, height)
  move(dx: (width - side) / 2, dy: (height - side) / 2, tick(spot.cell, size: side, color: colors.ink))
} else {
  pad(x: _padding, if spot.fits { field(spot.cell, .._setting(spot)) } else { _pointer(spot.cell, _setting(spot)) })
})

/// The border that a form field of the PDF printed.
#let outline-of(hers) = if hers.border != none {
  let parts = hers.border.map(part => calc.clamp(part, 0, 1) * 100%)
  let paint = if parts.len() == 1 { luma(..parts) } else if parts.len() == 3 { rgb(..parts) } else { cmyk(..parts) }
  at-place(hers.at, (width, height) => rect(width: width, height: height, stroke: 0.6pt + paint))
}
