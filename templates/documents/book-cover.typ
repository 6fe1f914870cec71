// A book's wrap-around cover: its back, its spine and its front on one sheet.

#import "/lib/book/cover.typ": back-cover, front-cover, spine
#import "/lib/book/page.typ": bleed, height, width
#import "/lib/book/style.typ": style
#import "/lib/palette.typ": with-base-text
#import "/lib/prose/style.typ": with-style
#import "/lib/view.typ": game, view

#let thickness = view.spine * 1mm

#set document(title: game.name)
#set page(width: 2 * width + thickness, height: height, bleed: bleed, margin: 0pt)
#show: with-base-text
#show: with-style.with(style)

#place(back-cover(style, spine: right))
#place(dx: width, spine(thickness, style))
#place(dx: width + thickness, front-cover(style, spine: left))
