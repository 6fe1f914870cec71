// The GM's screen: a page for each panel, then those that face the players.

#import "/game/screen.typ"
#import "/lib/palette.typ": with-base-text
#import "/lib/screen/look.typ": screen-look
#import "/lib/screen/panel.typ": digest-panels, facing-page, panel-page, report-left-out, with-panels
#import "/lib/view.typ": view
#import "/lib/words.typ": word

#let look = screen-look + screen.look
#let name = word("screen-title")

#show: with-base-text
#show: with-panels.with(name)

#context {
  let panels = if view.digest == none { view.panels } else {
    let model = (key: name, title: name, motto: none, icon: none)
    digest-panels(look, model, view.digest, 3, 4).enumerate(start: 1).map(((number, panel)) => panel + (title: name + " · " + str(number)))
  }
  for panel in panels { panel-page(look, panel) }
  if view.digest != none { report-left-out(view.digest, panels) }
  if view.players != none {
    for panel in view.players { panel-page(look, panel) }
    let bare = calc.max(0, panels.len() - view.players.len())
    for number in range(bare) { facing-page(look, number, bare) }
  }
}
