// The players' page of reference.

#import "/game/screen.typ"
#import "/lib/palette.typ": with-base-text
#import "/lib/screen/look.typ": screen-look
#import "/lib/screen/panel.typ": digest-panels, panel-page, with-panels
#import "/lib/view.typ": view

#let look = screen-look + screen.look

#show: with-base-text
#show: with-panels.with("Aide-mémoire")

#context panel-page(look, if view.digest == none { view.panel } else { digest-panels(look, view.panel, view.digest, 1, 1).first() })
