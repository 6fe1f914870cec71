// Frudge's book: a film poster for a cover, a clapperboard and a blast to open each chapter.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": blast, caption, stripes, title
#import "/lib/book/look.typ": cover-art, title-size, with-art-that-fits
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "/lib/prose/look.typ": prose-look
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game
#import "cover.typ": cover-title

#let _outline = 0.7pt + colors.ink

/// Poster lettering: tilted, and inked all round.
#let _lettering(body, size) = pad(x: 2mm, rotate(-4deg, {
  set text(size: size, stroke: size / 55 + colors.ink)
  par(leading: 0.5em, title(body, size: size))
}))

#let _clapper(width, height, body) = box(width: width, stack(
  spacing: 0pt,
  move(dy: -0.5mm, rotate(-8deg, origin: bottom + left, stripes(height: width / 12))),
  stripes(height: width / 12),
  box(width: 100%, height: height, stroke: _outline, fill: white, align(center + horizon, body)),
))

#let _cover(cover, style) = layout(room => {
  let explosion(size, art) = box(width: size, height: size, {
    let stunt(name, angle) = rotate(angle, icon(name, size: size * 0.2, color: colors.ink))
    layers(size, size, blast(size: size), rotate(-12deg, icon(if art == game.icon { "high-kick" } else { art }, size: size * 0.5, color: colors.ink)))
    place(top + right, stunt("helicopter", 14deg))
    place(bottom + left, stunt("police-car", -10deg))
  })
  let inked(words, size: none) = text(stroke: size / 55 + colors.ink, title(words, size: size))
  let name-size = title-size(game.name, style.size * 8.5, room.width - 10mm)
  let poster(size) = {
    set align(center)
    stripes(height: 5mm)
    v(1.2fr)
    pad(x: 2mm, rotate(-4deg, fitted-title(game.name, inked, name-size, room.width - 10mm, room.height * 0.17, leading: 0.25)))
    v(1fr)
    if game.tagline != none { caption(game.tagline, size: style.size * 1.6) }
    v(0.3fr)
    cover-art(cover, size, explosion.with(size))
    v(0.3fr)
    block(below: 3mm, caption(cover.subtitle, size: style.size * 1.4))
    block(below: 3mm, text(size: style.small, fill: colors.muted, game.credits))
    stripes(height: 5mm)
  }
  block(width: 100%, height: room.height, with-art-that-fits(poster, room.width * 0.94, room.width, room.height))
})

#let _opening(chapter, style) = layout(room => {
  let art-size = room.width * 0.38
  if chapter.number == none {
    let size = title-size(chapter.words, style.size * 2.8, room.width - 4mm)
    return block(inset: (bottom: 2mm), below: 2mm, _lettering(chapter.title, size)) + stripes()
  }
  let slate = grid(
    columns: (1fr, 13mm),
    rows: 11mm,
    align: center + horizon,
    stroke: (x, _) => if x == 1 { (left: _outline) },
    caption("Chapitre", size: style.size * 1.15),
    title(str(chapter.number), size: style.size * 2.5),
  )
  let subject = rotate(-10deg, icon(if chapter.icon == none { game.icon } else { chapter.icon }, size: art-size * 0.48, color: colors.ink))
  grid(
    columns: (1fr, art-size),
    align: horizon,
    _clapper(36mm, 11mm, slate) + block(above: 7mm, inset: (bottom: 3.5mm), _lettering(chapter.title, title-size(chapter.words, style.size * 3.7, room.width - art-size - 6mm))),
    layers(art-size, art-size, blast(size: art-size), subject),
  )
  if chapter.epigraph != none {
    block(above: 2mm, width: 100%, stroke: (y: _outline), inset: (y: 2.4mm), align(center, text(size: style.size * 1.15, style: "italic", chapter.epigraph)))
  }
})

#let _box(kind, heading, body, style) = if kind != "example" { (prose-look.box)(kind, heading, body, style) } else {
  block(width: 100%, fill: colors.tint, stroke: _outline, inset: 0.95em, {
    block(sticky: true, below: 0.8em, pad(x: -0.95em, top: -0.95em, block(fill: white, spacing: 0pt, stripes(height: 2.2mm))) + block(above: 0.8em, grid(
      columns: (auto, 1fr),
      align: (left + horizon, right + horizon),
      title("Exemple", size: style.size * 1.2),
      if heading != none { par(justify: false, caption(heading, size: style.size * 0.9)) },
    )))
    body
  })
}

#let _ruling(ruling, body, style, beside: false) = (prose-look.ruling)(ruling, body, style, beside: beside, sign: "megaphone")

#let _folio(page, style) = align(if page.is-right { right } else { left }, box(width: 9mm, stack(
  stripes(height: 1.5mm),
  box(width: 100%, height: 5.5mm, stroke: _outline, align(center + horizon, title(str(page.number), size: style.size * 1.05, color: colors.ink))),
)))

#let look = screen.look + (cover-title: cover-title, cover: _cover, opening: _opening, box: _box, ruling: _ruling, folio: _folio)
