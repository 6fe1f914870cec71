// The pictures of a text, with their captions.

#import "../icon.typ": icon
#import "style.typ": aside

/// How tall a picture that asks for no size may be.
#let _usual-height = 110mm
#let _icon-size = 22mm

#let _asked(size, whole) = if size == none { none } else if "mm" in size { size.mm * 1mm } else { size.share * whole }

/// The width of a picture in a room `width` wide, if it is no taller than `tallest`.
/// - usual (dictionary): the `width` and the `height` that bound one that asks for no size.
#let picture-width(node, width, tallest, usual: (:)) = {
  let ratio = if node.art.picture == none { 1 } else { node.art.picture.ratio }
  let (wide, tall) = (_asked(node.at("width", default: none), width), _asked(node.at("height", default: none), tallest))
  let asked = (wide, if tall != none { tall * ratio }).filter(size => size != none)
  if asked == () {
    asked = if node.art.picture == none { (_icon-size,) } else { (usual.at("width", default: width), usual.at("height", default: _usual-height) * ratio) }
  }
  calc.min(width, tallest * ratio, ..asked)
}

#let _caption(node, style) = if node.caption != "" { block(above: 0.7em, par(justify: false, leading: 0.5em, aside(style, node.caption))) }

/// A picture `width` wide, over its caption.
#let captioned(node, width, style) = align(center, {
  block(spacing: 0pt, if node.art.picture == none { icon(node.art.icon, size: width, color: style.color) } else {
    image(node.art.picture.path, width: width, alt: if node.alt != "" { node.alt })
  })
  _caption(node, style)
})

/// A picture that fits itself to its room, with its caption.
#let fitted-picture(node, style, ..usual) = layout(room => {
  let caption = if node.caption == "" { 0pt } else { measure-alone(_caption(node, style), width: room.width).height + style.size }
  block(width: 100%, captioned(node, picture-width(node, room.width, room.height - caption, ..usual), style))
})

/// One that stays where it is written: in a box, a cell or a block.
#let inline-picture(node, style, _) = block(width: 100%, breakable: false, spacing: 1.2em, layout(room => (
  captioned(node, picture-width(node, room.width, page.height * 0.6), style)
)))
