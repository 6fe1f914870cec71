// A character sheet: the game's own, or the generic one.

#import "/game/sheet.typ": sheet
#import "/lib/palette.typ": with-base-text
#import "/lib/view.typ": game, view

#let name = view.character.name.text
#set document(title: if name == "" { game.name + " — Fiche de personnage" } else { name + " — " + game.name })
#set page(width: view.paper.width * 1mm, height: view.paper.height * 1mm, margin: 10mm)
#show: with-base-text

#sheet(view.character)
