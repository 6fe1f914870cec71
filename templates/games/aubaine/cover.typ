// The words on Aubaine's cover: its tagline stands between two golden sprigs.

#import "/game/theme.typ": caption, sprig, title
#import "/lib/palette.typ": colors, fonts
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game

#let cover-title(cover, style) = layout(room => {
  set align(center)
  let (unit, gold) = (room.width / 100, colors.accent.lighten(35%).saturate(25%))
  let name = fitted-title(game.name, title.with(color: cover.color), unit * 19, room.width * 0.82, unit * 24, leading: 0.3)
  if cover.subtitle != none { block(below: unit * 6, text(tracking: 0.16em, caption(cover.subtitle, size: unit * 3.4, color: gold))) }
  block(width: room.width * 0.82, spacing: 0pt, name)
  if game.tagline != none {
    let (side, words) = (sprig(width: unit * 14, color: gold), text(font: fonts.hand, style: "italic", size: unit * 4.2, fill: cover.color, game.tagline))
    block(above: unit * 6, grid(columns: 3, column-gutter: unit * 2, align: horizon, scale(x: -100%, side), words, side))
  }
})
