// A rival or a mook, with a box to tick for each hit that it takes.

#import "/game/theme.typ": caption, tick-box
#import "/lib/card/parts.typ": other-passages
#import "/lib/face.typ": all-facts, chosen-row, color-of, prose, reminder
#import "/lib/icon.typ": icon
#import "/lib/view.typ": game
#import "framed.typ": callout, die-of, framed

#let _designed = ("niveau", "de", "traits", "distinction", "assets", "coups", "description")

/// Past this many hits, their number is printed instead.
#let _most-boxes = 12

/// An item of a list such as "Escrime d8", its die drawn. A short one stays on one line.
#let _rated(item, color, style) = {
  let found = item.match(regex("^(.*\S)\s+(d\d+)$"))
  if found == none { return style(item) }
  let (name, die) = found.captures
  let rated = die-of(die, size: 5mm, color: color) + [~] + style(name)
  if name.len() < 20 { box(rated) } else { rated }
}

#let _ratings(cell, color, style: name => name) = if cell.text != "" {
  let items = (caption(cell.label, size: 7.5pt, color: color), ..cell.value.map(item => _rated(item, color, style)))
  block(width: 100%, spacing: 0.9mm, inset: (top: 0.9mm), stroke: (top: 0.35pt + color.lighten(55%)), par(leading: 0.6mm, items.join(text(spacing: 1.8mm)[ ])))
}

#let rival(card) = {
  let (niveau, de, traits, assets, distinction, coups, description) = card.entry.fields
  let row = chosen-row("adversaires", niveau)
  let color = color-of(row)
  let boxes = if coups.value > _most-boxes { strong(coups.text) } else { range(coups.value).map(_ => tick-box(false, size: 4mm, color: color)).join(h(1mm)) }
  framed(
    card,
    row.name,
    size => if de.text == "" { icon(row.icon, size: size, color: color) } else { die-of(de.text, size: size, color: color, solid: true) },
    color: color,
    icon: row.icon,
    size: 8.5pt,
    body: {
      prose(description)
      other-passages(card.entry, except: _designed, color: color)
    },
    foot: {
      _ratings(traits, color, style: strong)
      _ratings(distinction + (value: (distinction.text + " " + game.options.de_distinction.text,)), color, style: emph)
      _ratings(assets, color)
      all-facts(card, _designed, color: color)
      if row.key == "mook" { callout(boxes, [Il tombe #lower(row.cells.chute.text)], color) } else {
        callout(caption(coups.label, size: 7.5pt, color: color), boxes, color)
      }
      reminder(card)
    },
  )
}
