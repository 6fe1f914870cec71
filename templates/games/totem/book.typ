// Totem's book: a winged sun between carved poles, and each chapter in the colour of a suit.

#import "/game/screen.typ" as screen: color-of, winged
#import "/game/theme.typ": caption, emblem, pole, suit-shape, suits, title
#import "/lib/book/look.typ": book-look, centred-opening, cover-art, title-size, with-art-that-fits
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game
#import "cover.typ": cover-title

/// A pole of all four suits, as tall as `height` allows.
#let _pole(height, width) = {
  let each = int(height / (width * 0.6) / suits.len() - 0.34)
  stack(..suits.map(suit => pole((suit,) * each, width: width, color: color-of(suit))))
}

#let _cover(cover, style) = layout(room => block(width: 100%, height: room.height, stroke: 1.4pt + colors.primary, radius: 4mm, inset: 4mm, {
  let post = align(horizon, _pole(room.height - 8mm, 10mm))
  let middle(art-size) = {
    set align(center)
    caption(cover.subtitle, size: style.size * 1.5)
    v(1fr)
    fitted-title(game.name, title, title-size(game.name, style.size * 7.5, room.width - 40mm), room.width - 36mm, room.height * 0.2, leading: 0.25)
    block(above: 7mm, stack(dir: ltr, spacing: 5mm, ..suits.map(suit => suit-shape(suit, size: 7mm, color: color-of(suit)))))
    if game.tagline != none { block(above: 7mm, caption(game.tagline, size: style.size * 1.7, color: colors.ink)) }
    v(1fr)
    cover-art(cover, art-size, art => emblem(art, size: art-size))
    v(1.2fr)
    text(size: style.small, fill: colors.muted, game.credits)
  }
  let middle = with-art-that-fits(middle, room.width * 0.68, room.width - 34mm, room.height - 32mm)
  grid(columns: (auto, 1fr, auto), rows: 100%, post, block(height: 100%, width: 100%, inset: (x: 3mm, y: 12mm), middle), post)
}))

#let _opening(chapter, style) = if chapter.number == none { (book-look.opening)(chapter, style) } else {
  let suit = suits.at(calc.rem(chapter.number - 1, suits.len()))
  let color = color-of(suit)
  let band(width) = pole((suit,) * int(width / 3mm - 1), width: 5mm, color: color, lying: true)
  centred-opening(chapter, style, art => winged(art, size: style.size * 8, color: color), band, color: color)
}

#let _folio(page, style) = align(if page.is-right { right } else { left }, layers(
  7mm,
  7mm,
  circle(radius: 3.5mm, stroke: 0.8pt + colors.primary),
  title(str(page.number), size: style.size),
))

#let look = screen.look + (cover-title: cover-title, cover: _cover, opening: _opening, folio: _folio)
