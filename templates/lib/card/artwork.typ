// A user's own backgrounds, frames and backs. The view gives their rectangles in fractions of the card, so they follow its size.

#import "/lib/art.typ": covering, picture, placed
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

/// From the bottom up: the background, the entry's picture, the frame, and the panel behind the text.
#let _layers(card, art) = {
  _layer(card, art.picture)
  let own = if card.entry != none and card.entry.art != none { card.entry.art.picture }
  if art.image != none and own != none {
    let (x, y, ..size) = _rectangle(card, art.image)
    place(top + left, dx: x, dy: y, picture(own, ..size))
  }
  _layer(card, art.frame)
  if art.panel {
    let (x, y, width, height) = _rectangle(card, art.text)
    let panel = rect(width: width + 2 * _panel-margin, height: height + 2 * _panel-margin, radius: _panel-margin, fill: white.transparentize(12%))
    place(top + left, dx: x - _panel-margin, dy: y - _panel-margin, panel)
  }
}

/// `none`, or what a card's own background gives its `flow`: the `frame`, the `inset` of its text, its `color` or `none`, and
/// whether it `has-picture`, in which case the entry's picture is already drawn.
#let own-face(card) = {
  let art = card.at("background", default: none)
  if art == none { return }
  let (x, y, width, height) = _rectangle(card, art.text)
  (
    frame: _layers(card, art),
    inset: (left: x, top: y, right: card.width - x - width, bottom: card.height - y - height),
    color: if art.color != none { rgb(art.color) },
    has-picture: art.image != none and card.entry != none and card.entry.art != none and card.entry.art.picture != none,
  )
}

/// `none`, or the card's own back.
#let own-back(card) = {
  let art = card.at("back", default: none)
  if art != none { _layers(card, art) }
}

/// A face that is plain content, over its card's own background. A `flow` has already taken it.
#let on-own-background(card, face) = if type(face) == dictionary or own-face(card) == none { face } else { own-face(card).frame + face }

/// Gives all the text of a card the `ink` of its background, whatever colour its design asks for.
#let with-own-ink(card, body) = {
  let art = if card != none { card.at("background", default: none) }
  show text: set text(fill: rgb(art.ink)) if art != none and art.ink != none
  body
}
