// The title of a part: over the theme's rule, on the edge of a frame, or on a band within another part.

#import "/game/theme.typ": frame, section, title
#import "/lib/rich.typ": rich
#import "/lib/theme.typ": ornament
#import "/lib/words.typ": word
#import "lists.typ": band
#import "look.typ": small, type-size
#import "pieces.typ": at, headed, inset, stacked, words

#let _margin(look) = 2.8mm * look.density

/// The width that a titled part leaves to its content.
#let inner-width(width, look) = if look.is-framed and not look.is-titled { width - 2 * _margin(look) } else { width }

#let _note(part) = if part.note != none { rich(part.note) } else if part.kind == "waivers" { word("sheet-waivers-note") } else if part.kind == "slots" {
  let marks = part.content.marks
  if marks != () and part.widget == "table" { word("sheet-to-tick", lists: marks.join(", ")) }
}

#let _framed(part, inner, width, look) = {
  let sign = ornament(size: 3mm * look.type)
  let name = if sign != none { box(height: 2.6mm * look.type, align(horizon, sign)) + h(1.2mm) } + title(part.title, size: type-size(look, 11pt), color: look.color)
  let note = if _note(part) != none { small(look, emph(_note(part))) }
  let (name-width, note-width) = (name, note).map(words => if words == none { 0mm } else { measure-alone(words).width + 2.6mm })
  let (name-width, is-on-edge) = (calc.min(name-width, width - 6mm), name-width + note-width + 8mm <= width)
  let height = calc.max(4mm, measure-alone(name, width: name-width - 2.4mm).height + 1mm)
  let on-edge(x, y, width, body) = at(x, y, width, height, block(width: 100%, height: 100%, fill: white, inset: (left: 1.2mm, right: 1mm), align(horizon, body)))
  let outline(x, y, room, _) = {
    at(x, y + 2mm, width, auto, frame(none, corner: 5mm, height: room - 2mm, stroke: 0.7pt + look.color))
    on-edge(x + 3mm, y, name-width, name)
    if note != none and is-on-edge { on-edge(x + width - 3mm - note-width, y, note-width, note) }
  }
  let body = headed(if note != none and not is-on-edge { words(inner-width(width, look), note) }, inner, gap: 1.2mm)
  let whole = inset(body, top: height + 1.2mm * look.density, bottom: 2mm * look.density, left: _margin(look), behind: outline)
  whole + (grow: calc.max(whole.grow, 0.0001))
}

/// A part's content under its title. It needs a context.
#let titled(part, inner, width, look) = {
  if look.is-titled {
    let note = if _note(part) != none { words(width, small(look, _note(part)), pad: 0.6mm) }
    return headed(stacked((band(part.title, width, look), note)), inner, gap: 0.6mm)
  }
  if look.is-framed { return _framed(part, inner, width, look) }
  let heading = section(part.title, note: _note(part), icon: part.icon, size: type-size(look, 13pt), color: look.color)
  headed(words(width, heading), inner, gap: 1.2mm * look.density)
}
