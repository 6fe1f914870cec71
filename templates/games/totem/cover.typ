// The words on Totem's cover: its tagline stands between the four suits.

#import "/game/theme.typ": caption, suit-shape, suits, title
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game

#let cover-title(cover, style) = layout(room => {
  set align(center)
  let unit = room.width / 100
  let rows = game.tables.at("couleurs").rows.filter(row => row.key in suits and row.color != none)
  let signs = rows.map(row => suit-shape(row.key, size: unit * 4.4, color: rgb(row.color)))
  let (before, after) = (signs.slice(0, calc.quo(signs.len(), 2)), signs.slice(calc.quo(signs.len(), 2)))
  v(-unit * 6)
  if cover.subtitle != none { block(below: unit * 4, caption(cover.subtitle, size: unit * 3.2, color: cover.color)) }
  block(spacing: 0pt, fitted-title(game.name, title.with(color: cover.color), unit * 20, room.width * 0.86, unit * 18, leading: 0.2))
  let words = caption(game.tagline, size: unit * 4, color: cover.color)
  block(above: unit * 4, grid(columns: signs.len() + 1, column-gutter: unit * 2, align: horizon, ..before, if game.tagline != none { words }, ..after))
})
