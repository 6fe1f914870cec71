// The sheet of a game that has none of its own, laid out from its data alone.

#import "/lib/sheet/design.typ": sheet-of

#let sheet = sheet-of()
