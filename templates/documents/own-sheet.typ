// A character sheet on the author's own pages, followed by what they have no room for.

#import "/lib/field.typ": form-lines
#import "/lib/own-sheet/boxes.typ": filled-box, fits, outline-of
#import "/lib/own-sheet/proof.typ": millimetre-grid, named-box
#import "/lib/own-sheet/rest.typ": rest
#import "/lib/palette.typ": colors, with-base-text
#import "/lib/view.typ": game, view
#import "/lib/words.typ": word

#let (name, own) = (view.character.name.text, view.own)
#let margin = 10mm

#set document(title: if name == "" { game.name + " — " + word("sheet-title") } else { name + " — " + game.name })
#show: with-base-text.with(size: 9.5pt)
#set text(top-edge: "cap-height", bottom-edge: "baseline", hyphenate: false, overhang: false)
#set par(leading: 0.55em, spacing: 0.9em)
#set page(foreground: form-lines(margin))

#context {
  let boxes = own.boxes.map(each => each + (fits: view.proof or fits(each)))
  for (number, drawn) in own.pages.enumerate() {
    let (width, height) = drawn.size.map(side => side * 1mm)
    let here = boxes.filter(each => each.page == number)
    page(width: width, height: height, margin: 0pt, {
      place(top + left, pdf.artifact(image(drawn.path, page: drawn.number, width: width, height: height, fit: "stretch")))
      drawn.fields.map(outline-of).join()
      if view.proof {
        millimetre-grid(width, height)
        drawn.fields.map(named-box.with(is-hers: true)).join()
        here.map(named-box).join()
      } else {
        here.map(filled-box).join()
      }
    })
  }

  let moved = boxes.filter(each => not each.fits).map(each => each.cell).dedup(key: cell => cell.path)
  if moved != () or own.rest != () or view.character.waivers != () {
    let (width, height) = own.pages.first().size
    if calc.min(width, height) < 140 { (width, height) = (view.paper.width, view.paper.height) }
    let foot = text(size: 7pt, fill: colors.muted, if game.credits != none { game.credits })
    page(width: width * 1mm, height: height * 1mm, margin: (x: margin, top: 12mm, bottom: 18mm), footer: foot, {
      rest(moved, own.rest, width * 1mm - 2 * margin, height * 1mm - 45mm)
    })
  }
}
