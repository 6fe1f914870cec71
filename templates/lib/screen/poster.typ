// A page of the players' side: a picture over the game's name.

#import "/game/theme.typ": title
#import "../icon.typ": has-logo
#import "../palette.typ": fonts
#import "../title.typ": fitted-title
#import "../view.typ": game

/// It fills the room that it is given.
/// - art (function): draws the picture, from the height that suits it.
/// - ornament (function, none): draws what stands under the name, from the width of the room.
#let poster(art, ornament: none) = layout(room => {
  let size = calc.min(room.width, room.height) * 0.52
  let parts = (
    art(size),
    fitted-title(game.name, title, calc.min(44pt, calc.max(28pt, room.width / game.name.clusters().len() * 1.2)), room.width, room.height * 0.15),
    if ornament != none { ornament(room.width) },
    text(font: fonts.hand, style: "italic", size: 16pt, game.tagline),
  )
  block(width: 100%, height: room.height, align(center + horizon, stack(spacing: size * 0.1, ..parts.filter(part => part != none))))
})

/// The `number`th of some things, which start again when they run out.
#let in-turn(things, number) = things.at(calc.rem-euclid(number, things.len()))

/// The icon of the `number`th poster. The game's logo, if it has one, stands on them all.
#let poster-sign(signs, number) = if has-logo { game.icon } else { in-turn(signs, number) }
