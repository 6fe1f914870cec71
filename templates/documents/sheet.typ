// A character sheet: the game's own, or the generic one, over a foot that carries the credits.

#import "/game/sheet.typ": sheet
#import "/game/theme.typ": caption
#import "/lib/field.typ": form-lines
#import "/lib/icon.typ": icon-credit
#import "/lib/palette.typ": colors, with-base-text
#import "/lib/view.typ": game, view
#import "/lib/words.typ": word

#let name = view.character.name.text
#let margin = 10mm

#let _mark = json.encode(view.character.layout, pretty: false).match(regex(`"kind":"ruling-mark","key":"([^"]*)"`.text))
#let legend = if _mark != none { word("rulings-legend", mark: _mark.captures.first()) }

#let foot = grid(
  columns: (1fr, auto),
  column-gutter: 4mm,
  text(size: 7pt, fill: colors.muted, (legend, game.credits, icon-credit).filter(line => line != none).join(" ")),
  context caption(size: 7.5pt, counter(page).display("1 / 1", both: true)),
)

#set document(title: if name == "" { game.name + " — " + word("sheet-title") } else { name + " — " + game.name })
#show: with-base-text
#set text(top-edge: "cap-height", bottom-edge: "baseline")

#context {
  let (width, height) = (view.paper.width * 1mm, view.paper.height * 1mm)
  let foot-height = measure-alone(foot, width: width - 2 * margin).height
  set page(width: width, height: height, margin: (rest: margin, bottom: margin + 1mm + foot-height), footer: foot, footer-descent: 2.5mm)
  set page(foreground: form-lines(margin))
  sheet(view.character)
}
