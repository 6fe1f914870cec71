// The words on Cortex's covers, which keep to the dark under the picture: a long name has its first word on a line of its own.

#import "/game/theme.typ": caption, rule, title
#import "/lib/palette.typ": colors, fonts
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game

#let cover-title(cover, style) = layout(room => {
  set align(center)
  let (unit, ember) = (room.width / 100, colors.accent.lighten(45%))
  let (first, ..rest) = game.name.split(" ")
  let set-line(words, size, color) = block(spacing: unit * 2.6, fitted-title(words, title.with(color: color), size, room.width * 0.86, size * 0.9, leading: 0.3))
  if rest == () or first.clusters().len() < 4 { set-line(game.name, unit * 16, cover.color) } else {
    set-line(first, unit * 16, cover.color) + set-line(rest.join(" "), unit * 7.4, ember)
  }
  if game.tagline != none { block(above: unit * 3.4, text(font: fonts.hand, style: "italic", size: unit * 3.4, fill: cover.color, game.tagline)) }
  if cover.subtitle != none {
    let side = box(width: unit * 16, rule(size: unit * 3.4, color: ember))
    block(above: unit * 3.6, grid(columns: 3, column-gutter: unit * 2, align: horizon, side, caption(cover.subtitle, size: unit * 3.4, color: cover.color), scale(x: -100%, side)))
  }
  v(-unit * 3.5)
})
