// Sets a face on its page or pages. No text is ever cut: the art shrinks or goes, then the type
// shrinks, then the text continues on the back, or on more cards.

#import "/lib/mark.typ": mark, mark-end, mark-start
#import "/lib/palette.typ": colors, with-base-text
#import "/lib/rules.typ": made-once
#import "/lib/view.typ": view
#import "/lib/words.typ": word
#import "parts.typ": centered, margin, shortened, smallest

#let _gap = 2mm
/// The line at the foot of a card that is continued.
#let _running-height = 3.6mm
/// The name at the top of a face that continues another.
#let _title-height = 5.4mm

#let _has-text-on-backs = view.at("text_on_backs", default: false)

#let card-style = made-once(body => with-base-text(size: 8.5pt, {
  set text(top-edge: "cap-height", bottom-edge: "baseline")
  set par(leading: 0.52em, spacing: 0.95em)
  set block(spacing: 0.95em)
  set list(indent: 0pt, body-indent: 0.4em)
  set enum(indent: 0pt, body-indent: 0.4em)
  body
}))

#let _page(card, body, ..style) = page(width: card.width, height: card.height, margin: 0pt, ..style, body)

#let _area(card, inset) = (
  width: calc.max(1mm, card.width - inset.left - inset.right),
  height: calc.max(1mm, card.height - inset.top - inset.bottom),
)

#let _part(body, above: _gap, ..style) = if body != none { block(width: 100%, above: above, below: 0pt, ..style, body) }

#let _text(face, first: _gap) = _part(face.head, above: first) + _part(face.body) + _part(face.foot) + _part(face.colophon, above: 1.3mm)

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

/// Some words in a gap of the frame's lower edge.
#let _on-edge(card, edge) = if edge != none and edge.words != none {
  let words = box(fill: white, inset: (x: 1.4mm), outset: (y: 0.6mm), text(size: smallest, fill: edge.color, edge.words))
  centered(card.width / 2, card.height - margin - 0.3mm, words)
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
    _on-edge(card, face.at("edge", default: none))
  })
}

/// "2/3"; or, where backs are printed, which side goes on.
#let _running-note(at, count) = (
  if _has-text-on-backs and calc.odd(at) and at < count { strong(word("cards-on-back")) + " →" },
  if not _has-text-on-backs or count > 2 { strong[#at/#count] },
).filter(note => note != none)

/// - spread (dictionary): the `growth` of the smallest type, and the `shortening` of each face, as a share of its height.
#let _continued(card, face, data, spread) = {
  let (edge, title) = (face.at("edge", default: none), face.at("title", default: none))
  let inset = face.inset + (bottom: face.inset.bottom + if edge == none { _running-height } else { 0mm })
  let area = _area(card, inset)
  let title-height = if title == none { 0mm } else { _title-height }
  let over-area(body) = place(top + left, dx: inset.left, dy: inset.top, block(..area, body))
  let running = context {
    let (at, count) = (counter(page).get().first(), counter(page).final().first())
    let notes = _running-note(at, count)
    set text(size: smallest, fill: colors.muted)
    if title != none and at > 1 {
      over-area(pad(top: 0.8mm)[#shortened(card.name, area.width - 13mm, style: title) #h(1fr) #emph(word("cards-continued"))])
    }
    if edge != none { _on-edge(card, edge + (words: (if at == count { edge.words }, ..notes).filter(note => note != none).join[ · ])) } else {
      let name = if title == none { emph(shortened(card.name, area.width - if _has-text-on-backs { 36mm } else { 9mm })) }
      place(bottom + left, dx: inset.left, dy: -face.inset.bottom, block(width: area.width)[#name #h(1fr) #notes.join[ · ]])
    }
  }
  let bottom = card.height - inset.top - area.height * (1 - spread.shortening)
  _page(
    card,
    margin: (left: inset.left, top: inset.top + title-height, right: card.width - inset.left - area.width, bottom: bottom),
    background: place(top + left, block(width: card.width, height: card.height, face.frame)) + over-area(mark-start(data + (continued: true))),
    foreground: over-area(mark-end) + running,
    text(size: calc.min(calc.max(face.size, smallest), calc.floor(smallest.pt() * spread.growth * 4) * 0.25pt), {
      // The first face has its own name.
      v(-title-height)
      _text(face, first: 0pt)
      mark((end: true), none)
    }),
  )
}

/// Lets a word break anywhere if it is wider than the line; or than half of it, for a word of over 20 letters such as an address.
#let _breakable(width, word) = context {
  let letters = word.text.clusters()
  if measure-alone(word).width > width * if letters.len() > 20 { 0.5 } else { 1 } { letters.map(box).join() } else { word }
}

/// The rules of a crowded card, which is hyphenated unless its type could grow. Only the words that may be too wide are measured.
#let _with-breaks(width, is-tightest) = made-once(body => {
  set text(hyphenate: true) if is-tightest
  show regex("\S{" + str(calc.clamp(int(width / 3.5mm), 6, 21)) + ",}"): _breakable.with(width)
  body
})

/// A face that is drawn as it is. Text that leaves the card is an error.
#let fixed-page(card, face, data) = _page(card, mark(data, width: card.width, height: card.height, face))

/// The first try, which measures nothing: Massicot sees on the page whether it worked.
#let roomy-page(card, face, data) = _one-page(card, face, data, face.size, mark((full: true), none))

/// The later tries, for a card that is full even without its art. `spread` is given once it is known to take several faces.
#let crowded-pages(card, face, data, spread: none) = {
  let area = _area(card, face.inset)
  let continued(spread) = _continued(card, face.at("when-continued", default: () => face)(), data, spread)
  _with-breaks(area.width, spread == none or spread.growth == 1)(if spread != none { continued(spread) } else {
    context {
      let fits(size) = measure-alone(text(size: size, _text(face)), width: area.width).height <= area.height
      let larger = range(1, calc.ceil((face.size - smallest) / 0.5pt)).map(step => face.size - step * 0.5pt)
      if fits(smallest) { _one-page(card, face + face.at("when-shrunk", default: (:)), data, (..larger, smallest).find(fits), none) } else { continued((growth: 1, shortening: 0)) }
    }
  })
}
