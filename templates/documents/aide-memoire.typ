// The players' page of reference.

#import "/game/screen.typ"
#import "/lib/palette.typ": with-base-text
#import "/lib/screen/look.typ": screen-look
#import "/lib/screen/panel.typ": digest-panels, panel-page, report-left-out, with-panels
#import "/lib/view.typ": view
#import "/lib/words.typ": word

#let look = screen-look + screen.look

#show: with-base-text
#show: with-panels.with(word("screen-reference"))

#context if view.digest == none { panel-page(look, view.panel) } else {
  let panels = digest-panels(look, view.panel, view.digest, 1, 1)
  panel-page(look, panels.first())
  report-left-out(view.digest, panels, of-players: true)
}
