// The words on Frudge's cover: a poster's lettering, tilted and inked all round.

#import "/game/theme.typ": caption, title
#import "/lib/palette.typ": colors
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game

#let _inked(words, size: none) = text(stroke: (paint: colors.ink, thickness: size / 36, join: "round"), title(words, size: size, color: colors.accent))

#let cover-title(cover, style) = layout(room => {
  let unit = room.width / 100
  v(-unit * 4)
  rotate(-7deg, block(width: 100%, {
    set align(center)
    if cover.subtitle != none { block(below: unit * 4, caption(cover.subtitle, size: unit * 3.4, color: cover.color)) }
    block(spacing: 0pt, fitted-title(game.name, _inked, unit * 28, room.width * 0.86, unit * 25, leading: 0.2))
    if game.tagline != none {
      block(above: unit * 3.5, fill: colors.ink, inset: (x: unit * 3, y: unit * 1.6), caption(game.tagline, size: unit * 4.2, color: cover.color))
    }
  }))
})
