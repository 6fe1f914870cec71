// The sheet of a game that has no template of its own: its `[sheet]`, or else a layout made from its data.

#import "/lib/sheet/design.typ": sheet
