// A loose text: a handout, which is set large to be passed around, or a page of the GM's, which names its evening.

#import "/game/screen.typ"
#import "/game/theme.typ": caption, rule, title
#import "/lib/icon.typ": icon-credit
#import "/lib/palette.typ": colors, with-base-text
#import "/lib/prose/prose.typ": prose
#import "/lib/prose/style.typ": legible, style-of, with-style
#import "/lib/screen/look.typ": screen-look
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game, view

// Other pages are out of reach here: a reference keeps only its words.
#let kinds = (reference: (node, style, prose) => prose(node.children, style), index: (..) => none, page-break: (..) => pagebreak(weak: true))
#let style = style-of(screen-look + screen.look, if view.for_gm { 11pt } else { 13pt }, 9pt, kinds: kinds)

#let foot = grid(
  columns: (1fr, auto),
  column-gutter: 4mm,
  text(size: 7pt, fill: colors.muted, (game.credits, icon-credit).filter(line => line != none).join(" ")),
  context if counter(page).final().first() > 1 { caption(size: 7.5pt, counter(page).display("1 / 1", both: true)) },
)

#set document(title: view.title)
#show: with-base-text
#set page(
  width: view.paper.width * 1mm,
  height: view.paper.height * 1mm,
  margin: (x: view.paper.width * 1mm * if view.for_gm { 0.09 } else { 0.14 }, top: 20mm, bottom: 24mm),
  footer: foot,
)
#show: with-style.with(style)
#set par(leading: 0.7em, spacing: 1.4em)

#if view.titled or view.for_gm {
  block(below: 1.6em, stack(
    spacing: 3.5mm,
    ..if view.occasion != none { (caption(view.occasion, size: 11pt, color: legible(colors.accent)),) },
    layout(room => fitted-title(view.title, title, 24pt, room.width, 35mm, least: 13pt)),
    rule(size: 16pt),
  ))
}

#prose(view.nodes, style)
