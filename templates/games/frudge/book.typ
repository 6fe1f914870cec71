// Frudge's book: a clapperboard over each example and each folio.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": caption, stripes, title
#import "/lib/book/look.typ": when-plain
#import "/lib/palette.typ": colors
#import "/lib/prose/look.typ": prose-look
#import "cover.typ": cover-title

#let _outline = 0.7pt + colors.ink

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

#let look = when-plain(screen.look + (cover-title: cover-title, box: _box, ruling: _ruling, folio: _folio))
