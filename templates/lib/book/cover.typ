// The front and back covers, and the spine between them.

#import "/game/theme.typ": title
#import "../art.typ": picture
#import "../mark.typ": fit
#import "../palette.typ": colors, is-monochrome, saves-ink
#import "../prose/prose.typ": prose
#import "../prose/style.typ": legible, plain
#import "../title.typ": fitted-title
#import "../view.typ": game, view
#import "look.typ": ornament
#import "page.typ": bleed, design, height, width

/// How far a picture's shape may be from the page's and still fill it: one that is `finished`, and one under our words.
#let _cropped = (finished: 0.03, art: 0.2)
#let _places = (top: top, middle: horizon, bottom: bottom, "none": horizon)
/// A back cover's text of fewer letters is set larger.
#let _short-blurb = 600
/// A narrower spine has no title.
#let _narrowest-spine = 5mm

#let _color(written, otherwise) = if written == none { otherwise } else if is-monochrome { luma(rgb(written)) } else { rgb(written) }

/// A picture over the whole of a face, cropped as little as can be; or else all of it, in the middle.
#let _ground(source, size, most-cropped) = {
  let cropped(ratio) = 1 - calc.min(source.ratio / ratio, ratio / source.ratio)
  let fills = calc.min(cropped(width / height), cropped((width + 2 * bleed) / (height + 2 * bleed))) <= most-cropped
  if source.at("fit", default: none) == "fill" or fills { picture(source, ..size, fit: "fill") } else { box(..size, align(center + horizon, picture(source, width: calc.min(width, height * source.ratio)))) }
}

/// A face of the cover: `ground(size)` into the bleed, but on the side of the `spine`, then `body` inside the trim.
#let _face(ground, body, spine) = block(width: width, height: height, spacing: 0pt, {
  let size = (width: width + 2 * bleed, height: height + 2 * bleed)
  let (start, end) = (left, right).map(side => if side == spine { 0pt } else { bleed })
  place(dx: -start, dy: -bleed, block(width: width + start + end, height: size.height, clip: true, place(dx: start - bleed, ground(size))))
  place(block(width: width, height: height, inset: 10mm, body))
})

#let _filled(style) = size => if style.look.cover-fill != none { rect(..size, fill: style.look.cover-fill) }

#let front-cover(style, spine: none) = {
  let (own, about) = (design.front, (subtitle: view.subtitle, art: view.book.cover))
  // Art under our words is a background, where a finished cover is not.
  if own == none or style.look.draws-cover or saves-ink and own.title != "none" {
    return _face(_filled(style), fit(game.name, height: 100%, (style.look.cover)(about, style)), spine)
  }
  let color = _color(own.color, white)
  let words = if own.title != "none" {
    set par(justify: false)
    fit(game.name, height: 100%, grid(
      columns: 100%,
      rows: (1fr, auto),
      align(_places.at(own.title), pad(y: height * if own.title == "top" { 0.085 } else { 0.05 }, (style.look.cover-title)(about + (color: color), style))),
      align(center, text(size: style.small, fill: color, game.credits)),
    ))
  }
  _face(size => _ground(own.picture, size, if words == none { _cropped.finished } else { _cropped.art }), words, spine)
}

/// With no `[book.back]`, a wrap-around cover's back has the game's name and its tagline.
#let back-cover(style, spine: none) = {
  let own = if design.back == none { (picture: none, text: none, at: "middle", color: none) } else { design.back }
  if saves-ink and own.text != none { own += (picture: none, color: none) }
  let is-dark = own.picture != none or style.look.cover-fill != none
  let color = _color(own.color, if is-dark { white } else { colors.ink })
  let is-short = own.text != none and plain(own.text).len() < _short-blurb
  let size = calc.max(style.size, width / if is-short { 35 } else { 50 })
  let style = style + (size: size, small: size * 0.9, color: if is-dark { color } else { style.color }, least-level: 4)
  let words = {
    set text(font: style.look.text-font, size: size, fill: color, hyphenate: false)
    set par(justify: false)
    if own.picture == none {
      block(fitted-title(game.name, title.with(color: style.color), size * 2.6, width * 0.7, height * 0.15))
      block(spacing: size * 1.6, if is-dark { line(length: 25%, stroke: 0.6pt + color) } else { ornament(50%, size * 1.4) })
    }
    if own.text != none { prose(own.text, style) } else if own.picture == none { emph(game.tagline) }
  }
  let ground = if own.picture == none { _filled(style) } else { size => _ground(own.picture, size, if own.text == none { _cropped.finished } else { _cropped.art }) }
  _face(ground, fit(game.name, height: 100%, align(center + _places.at(own.at), pad(x: width * 0.09, y: height * 0.07, words))), spine)
}

#let spine(thickness, style) = block(width: thickness, height: height, spacing: 0pt, {
  let is-dark = design.front != none or style.look.cover-fill != none
  let fill = if is-dark and not saves-ink { legible(colors.primary) }
  // It overlaps each face by a hair, or readers would show a white seam.
  place(dx: -0.2mm, dy: -bleed, rect(width: thickness + 0.4mm, height: height + 2 * bleed, fill: fill, stroke: none))
  if thickness >= _narrowest-spine {
    let words = title.with(color: if fill == none { colors.primary } else { white })
    let size = calc.min(thickness * 0.55, 24pt)
    place(center + horizon, rotate(90deg, reflow: true, box(width: height * 0.85, align(center, fitted-title(game.name, words, size, height * 0.85, size, least: 5pt)))))
  }
})
