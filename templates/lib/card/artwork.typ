// A user's own backgrounds, frames and backs. The view gives their rectangles in fractions of the card, so they follow its size.

#import "/lib/art.typ": covering, picture, placed
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/view.typ": view

#let _bleed = view.at("bleed", default: 0) * 1mm

/// A mirrored copy slides this far under its picture, so that no white line shows between them.
#let _overlap = 0.1mm

/// Between the text and the edge of its panel.
#let _panel-margin = 1.5mm

#let _rectangle(card, (x, y, width, height)) = (x: card.width * x, y: card.height * y, width: card.width * width, height: card.height * height)

/// The copies that carry a picture to the end of the bleed along one axis: how far each is moved, and its direction.
#let _copies(start, length, side) = (
  if start > -_bleed + _overlap / 2 { (_overlap - length, -100%) },
  if start + length < side + _bleed - _overlap / 2 { (length - _overlap, -100%) },
  (0pt, 100%),
).filter(copy => copy != none)

/// One picture over the card and its bleed. Where it has less bleed than is printed, its edges are mirrored.
#let _layer(card, source) = {
  if source == none { return }
  let area = _rectangle(card, source.area)
  if source.fit == "whole" { return place(top + left, dx: area.x, dy: area.y, picture(source, width: area.width, height: area.height)) }
  // The picture is cropped at its deck's size, then stretched with the card.
  let stretched = source + (ratio: source.ratio * (card.width / card.height) / source.card_ratio)
  let spot = covering(stretched, area.width, area.height)
  let (x, y, size) = (area.x + spot.x, area.y + spot.y, (width: spot.width, height: spot.height))
  let whole = box(..size, placed(source, size + (x: 0pt, y: 0pt)))
  let copies = for (dx, across) in _copies(x, size.width, card.width) {
    for (dy, down) in _copies(y, size.height, card.height) {
      place(top + left, dx: x + dx + _bleed, dy: y + dy + _bleed, box(..size, scale(x: across, y: down, whole)))
    }
  }
  let printed = (width: card.width + 2 * _bleed, height: card.height + 2 * _bleed, radius: if card.round { 50% } else { 0pt })
  place(top + left, dx: -_bleed, dy: -_bleed, box(..printed, clip: true, copies))
}

#let _entry-art(card) = if card.entry != none { card.entry.art }

/// The colour of a background's titles and rules, or `none`.
#let _color(art) = for written in (art.ink, art.color) { if written != none { return rgb(written) } }

/// From the bottom up: the background, the entry's picture or icon, the frame, and the panel behind the text.
#let _layers(card, art) = {
  _layer(card, art.picture)
  let own = _entry-art(card)
  if art.image != none and own != none {
    let (x, y, ..size) = _rectangle(card, art.image)
    let sign = icon(own.icon, size: calc.min(..size.values()) * 0.7, color: (_color(art), colors.primary).find(color => color != none))
    place(top + left, dx: x, dy: y, if own.picture != none { picture(own.picture, ..size, fit: "fill") } else { box(..size, align(center + horizon, sign)) })
  }
  _layer(card, art.frame)
  if art.panel and art.text != none {
    let (x, y, width, height) = _rectangle(card, art.text)
    let panel = rect(width: width + 2 * _panel-margin, height: height + 2 * _panel-margin, radius: _panel-margin, fill: white.transparentize(12%))
    place(top + left, dx: x - _panel-margin, dy: y - _panel-margin, panel)
  }
}

/// `none`, or what a card's own background gives its `flow`: the `frame`, the `inset` of its text, its `color` or `none`, and
/// whether it `wants-art` among the text, which is so only for an entry's own art that has no rectangle.
#let own-face(card) = {
  let art = card.at("background", default: none)
  if art == none or art.text == none { return }
  let (x, y, width, height) = _rectangle(card, art.text)
  (
    frame: _layers(card, art),
    inset: (left: x, top: y, right: card.width - x - width, bottom: card.height - y - height),
    color: _color(art),
    wants-art: art.image == none and _entry-art(card) != none,
  )
}

/// `none`, or the card's own back.
#let own-back(card) = {
  let art = card.at("back", default: none)
  if art != none { _layers(card, art) }
}

/// `front(card)` over the card's own background, which a `flow` takes by itself. A background with no room for text stands alone.
#let on-own-background(card, front) = {
  let art = card.at("background", default: none)
  if art == none { return front(card) }
  let face = if art.text != none { front(card) }
  if type(face) == dictionary { face } else { _layers(card, art) + face }
}

/// Gives all the text of a card the `ink` of its background, whatever colour its design asks for.
#let with-own-ink(card, body) = {
  let art = card.at("background", default: none)
  if art == none or art.ink == none { return body }
  set text(fill: rgb(art.ink))
  show text: set text(fill: rgb(art.ink))
  body
}
