// Sets a face on its page or pages. No text is ever cut: the art shrinks or goes, then the type
// shrinks, then the text continues on more cards.

#import "/lib/mark.typ": mark, mark-end, mark-start
#import "/lib/palette.typ": colors, with-base-text
#import "parts.typ": shortened, smallest

#let _gap = 2mm
/// The line at the foot of a card that is continued.
#let _running-height = 3.6mm

#let card-style(body) = with-base-text(size: 8.5pt, {
  set text(top-edge: "cap-height", bottom-edge: "baseline")
  set par(leading: 0.52em, spacing: 0.95em)
  set block(spacing: 0.95em)
  set list(indent: 0pt, body-indent: 0.4em)
  set enum(indent: 0pt, body-indent: 0.4em)
  body
})

#let _page(card, body, ..style) = page(width: card.width, height: card.height, margin: 0pt, ..style, body)

#let _area(card, inset) = (
  width: calc.max(1mm, card.width - inset.left - inset.right),
  height: calc.max(1mm, card.height - inset.top - inset.bottom),
)

#let _part(body, above: _gap, ..style) = if body != none { block(width: 100%, above: above, below: 0pt, ..style, body) }

#let _text(face) = _part(face.head) + _part(face.body) + _part(face.foot) + _part(face.colophon, above: 1.3mm)

/// The room that the text leaves: the art takes it, or else it lies between the body and the foot.
#let _spare-room(art, heights, when-full) = {
  block(width: 100%, height: 1fr, spacing: 0pt, layout(room => if room.height <= 0pt { when-full } else {
    let height = calc.min(room.height - _gap * 0.6, heights.last())
    if art != none and height >= heights.first() {
      block(..room, place(center + horizon, dy: _gap * 0.3, art((width: room.width, height: height))))
    }
  }))
  block(spacing: 0pt)
}

#let _one-page(card, face, data, size, when-full) = {
  // An unbreakable part's layout doesn't depend on its position, so Typst reuses it for other cards.
  let (head, body, foot) = for part in (face.head, face.body, face.foot) { (_part(part, breakable: false),) }
  let slack = _spare-room(face.art, face.art-height, when-full)
  let parts = head + if face.art != none { slack + body } else { body + slack } + foot + _part(face.colophon, above: 1.3mm)
  if face.at("is-centred", default: false) and face.art == none { parts = block(height: 1fr, spacing: 0pt) + parts }
  let area = _area((width: card.width, height: card.height), face.inset)
  _page(card, {
    block(width: card.width, height: card.height, breakable: false, face.frame)
    place(top + left, dx: face.inset.left, dy: face.inset.top, mark(data, ..area, text(size: size, parts)))
  })
}

#let _continued(card, face, data) = {
  let inset = face.inset + (bottom: face.inset.bottom + _running-height)
  let area = _area(card, inset)
  let over-area(body) = place(top + left, dx: inset.left, dy: inset.top, block(..area, body))
  let running = context block(width: area.width, {
    set text(size: smallest, fill: colors.muted)
    let part = strong[#counter(page).get().first()/#counter(page).final().first()]
    [#emph(shortened(card.name, area.width - 9mm)) #h(1fr) #part]
  })
  _page(
    card,
    margin: (left: inset.left, top: inset.top, right: card.width - inset.left - area.width, bottom: card.height - inset.top - area.height),
    background: place(top + left, block(width: card.width, height: card.height, face.frame)) + over-area(mark-start(data)),
    foreground: over-area(mark-end) + place(bottom + left, dx: inset.left, dy: -face.inset.bottom, running),
    text(size: smallest, _text(face)),
  )
}

/// Lets a word break anywhere if it is wider than the line; or than half of it, for a word of over 20 letters such as an address.
#let _breakable(width, word) = context {
  let letters = word.text.clusters()
  if measure(word).width > width * if letters.len() > 20 { 0.5 } else { 1 } { letters.map(box).join() } else { word }
}

/// A face that is drawn as it is. Text that leaves the card is an error.
#let fixed-page(card, face, data) = _page(card, mark(data, width: card.width, height: card.height, face))

/// The first try, which measures nothing: Massicot sees on the page whether it worked.
#let roomy-page(card, face, data) = _one-page(card, face, data, face.size, mark((full: true), none))

/// The second try, for a card that is full even without its art.
#let crowded-pages(card, face, data) = {
  set text(hyphenate: true)
  let area = _area(card, face.inset)
  show regex("\S{9,}"): _breakable.with(area.width)
  context {
    let fits(size) = measure(text(size: size, _text(face)), width: area.width).height <= area.height
    let sizes = range(1, 40).map(step => face.size - step * 0.5pt).filter(size => size > smallest) + (smallest,)
    let size = sizes.find(fits)
    if size == none { _continued(card, face, data) } else { _one-page(card, face, data, size, none) }
  }
}
