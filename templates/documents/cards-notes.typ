// The two strips of notes of a sheet of cards: how to print it, and the credits.

#import "/lib/icon.typ": icon-credit
#import "/lib/mark.typ": fit
#import "/lib/palette.typ": colors, fallback-font, with-emoji
#import "/lib/view.typ": game, view
#import "/lib/words.typ": language, word

#let length = view.strip.length * 1mm
#let thickness = view.strip.thickness * 1mm

#set page(width: length, height: thickness, margin: 0pt)
#set text(font: fallback-font, size: 7pt, ..language, fill: colors.muted, top-edge: "cap-height", bottom-edge: "baseline")
#set par(leading: 0.4em)
#show: with-emoji

#let ruler = box(width: 50mm, height: 1.8mm, {
  set line(stroke: 0.35pt + black)
  place(bottom, line(length: 50mm))
  for step in range(11) {
    place(bottom, dx: step * 5mm, line(angle: 90deg, length: if calc.even(step) { 1.8mm } else { 1mm }))
  }
})

#let advice = (
  word("cards-print"),
  if view.flip != none { word((long: "cards-flip-long", short: "cards-flip-short").at(view.flip)) },
  if view.folded { word("cards-fold") },
).filter(part => part != none).join(", ")

#let is-one-line(body, width) = measure-alone(body).width <= width

// The sheet's name gives way to the advice where the strip is short.
#context {
  let essentials = [*#advice* #h(1.5mm) #ruler#h(1mm)50~mm]
  let room = length - measure-alone(essentials).width - 4mm
  let names = ([*#game.name* · #view.title · #view.size], [*#game.name* · #view.title], view.title)
  fit(advice, height: thickness, align(horizon, [#names.find(name => is-one-line(name, room)) #h(1fr) #essentials]))
}

#pagebreak()

#context {
  let credits(size) = text(size: size, [#game.credits #icon-credit])
  let fits(size) = measure-alone(credits(size), width: length).height <= thickness
  fit("credits", height: thickness, align(center + horizon, credits((7pt, 6pt, 5pt).find(size => size == 5pt or fits(size)))))
}
