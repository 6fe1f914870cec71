// What takes the foot of a page when a block that stays whole has to start the next one, and no text can come in its place.

#import "/game/theme.typ": caption, title
#import "../palette.typ": colors
#import "../prose/character.typ": portrait, tallest-portrait
#import "../prose/style.typ": plain
#import "../words.typ": word
#import "page.typ": area

/// The least share of a page's height that is worth filling with lines, and with portraits.
#let _least = (lines: 0.12, portraits: 0.17)
#let (_line-spacing, _widest-portrait, _most-portraits) = (8mm, 52mm, 8)

#let _lines(room, style) = {
  let head = block(height: _line-spacing, spacing: 0pt, caption(word("label-notes"), size: style.small, color: style.color))
  let rule = block(width: 100%, height: _line-spacing, spacing: 0pt, stroke: (top: 0.4pt + colors.line))
  head + rule * (calc.floor(room.height / _line-spacing) - 1)
}

/// The portraits of `characters`, as large as the room lets them be, each over a name and a page.
#let _portraits(characters, room, style) = {
  let words = style.size * 5.2
  let size(across) = calc.min(_widest-portrait, room.width / across * 0.8, (room.height / calc.ceil(characters.len() / across) - words) / tallest-portrait)
  let across = range(1, characters.len() + 1).sorted(key: across => (size(across), across)).last()
  let card(node) = context {
    let found = query(label("title:" + node.heading.slug))
    let name = title(plain(node.heading.children), size: style.size * 1.25, color: style.color)
    stack(spacing: style.size, portrait(node.character.art, size(across)), word("book-reference", text: name + linebreak(), page: if found == () { "00" } else { found.first().location().page() }))
  }
  set par(justify: false, leading: 0.4em)
  set text(size: style.small, hyphenate: false)
  align(horizon, grid(columns: (1fr,) * across, gutter: style.size, align: center + top, ..characters.map(card)))
}

/// The portraits of the characters to come, if it `announces` any who have one, and else lines to write on.
#let filler(announces, style) = block(width: 100%, height: 100%, layout(room => {
  let pictured = announces.filter(node => node.character.art != none)
  pdf.artifact(if pictured != () and pictured.len() <= _most-portraits and room.height > area.height * _least.portraits {
    block(height: room.height, _portraits(pictured, room, style))
  } else if room.height > area.height * _least.lines { _lines(room, style) })
}))
