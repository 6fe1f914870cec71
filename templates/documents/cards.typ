// One side of one card, at its cut size. Massicot lays the faces on sheets afterwards.
//
// This file is run for each card, and Typst then checks every file behind each import: so it has only one.

#import "/lib/card/side.typ": side

#side(..json("/item.json"))
