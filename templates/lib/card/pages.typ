// Sets a face on its page or pages. This is where text always arrives: the art gives way, then the type
// shrinks, then the text continues on more cards.

#import "/lib/mark.typ": mark, mark-end, mark-start
#import "/lib/palette.typ": colors
#import "parts.typ": shortened, smallest

#let _gap = 2mm
/// The line at the foot of a card that is continued.
#let _running-height = 3.6mm

#let _page(card, body, ..style) = page(width: card.width, height: card.height, margin: 0pt, ..style, body)

#let _area(card, inset) = (
  width: calc.max(1mm, card.width - inset.left - inset.right),
  height: calc.max(1mm, card.height - inset.top - inset.bottom),
)

#let _part(body, above: _gap) = if body != none { block(width: 100%, above: above, below: 0pt, body) }

#let _text(face) = _part(face.head) + _part(face.body) + _part(face.foot) + _part(face.colophon, above: 1.3mm)

/// The room that the text leaves: the art takes it, or else it lies between the body and the foot.
#let _filled(face, when-full) = {
  let slack = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => if room.height <= 0pt { when-full } else {
    let height = calc.min(room.height - _gap * 0.6, face.art-height.last())
    if face.art != none and height >= face.art-height.first() {
      block(..room, place(center + horizon, dy: _gap * 0.3, (face.art)((width: room.width, height: height))))
    }
  }))
  _part(face.head)
  if face.art != none { slack + block(spacing: 0pt) + _part(face.body) } else { _part(face.body) + slack + block(spacing: 0pt) }
  _part(face.foot)
  _part(face.colophon, above: 1.3mm)
}

#let _one-page(card, face, data, size, when-full) = _page(card, {
  place(top + left, block(width: card.width, height: card.height, face.frame))
  let filled = mark(data, .._area(card, face.inset), text(size: size, _filled(face, when-full)))
  place(top + left, dx: face.inset.left, dy: face.inset.top, filled)
})

#let _continued(card, face, data) = {
  let inset = face.inset + (bottom: face.inset.bottom + _running-height)
  let area = _area(card, inset)
  let over-area(body) = place(top + left, dx: inset.left, dy: inset.top, block(..area, body))
  let last = label("last-part-" + str(data.card))
  let running = context block(width: area.width, {
    set text(size: smallest, fill: colors.muted)
    let part = strong[#counter(page).get().first()/#counter(page).at(last).first()]
    [#emph(shortened(card.name, area.width - 9mm)) #h(1fr) #part]
  })
  _page(
    card,
    margin: (left: inset.left, top: inset.top, right: card.width - inset.left - area.width, bottom: card.height - inset.top - area.height),
    background: place(top + left, block(width: card.width, height: card.height, face.frame)) + over-area(mark-start(data)),
    foreground: over-area(mark-end) + place(bottom + left, dx: inset.left, dy: -face.inset.bottom, running),
    counter(page).update(1) + text(size: smallest, _text(face)) + [#metadata(none)#last],
  )
}

/// A word that may break anywhere if it is wider than the line; or than a column, if it is no ordinary word.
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
