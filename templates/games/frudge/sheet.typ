// Frudge's sheet: a clapperboard for the name, a blast for the popularité.

#import "/game/theme.typ": blast, caption, frame, stripes, title
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors, fonts
#import "/lib/sheet/boxes.typ": boxed, captioned, figure, track, underlined, writing
#import "/lib/sheet/cells.typ": family, leaves, without-zero
#import "/lib/sheet/closing.typ": reminders
#import "/lib/sheet/design.typ": sheet-of
#import "/lib/sheet/entries.typ": slot-table
#import "/lib/sheet/flow.typ": beside, ease, gutter, part, row-of, small, tiles
#import "/lib/sheet/header.typ": budget-table, portrait
#import "/lib/sheet/scores.typ": tile
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game

#let _skills = ("combat", "mouvement", "communication", "intellect")
#let _stroke = 0.8pt + colors.ink

#let _clapperboard(character) = {
  let cell(cell, ..style) = pad(x: 2mm, top: 1.4mm, bottom: 0.4mm, caption(cell.label, size: 7.5pt) + writing(cell, ..style))
  v(3.6mm)
  layout(room => rotate(-calc.atan(3.4mm / room.width), origin: bottom + left, stripes(height: 3mm)))
  v(0.4mm)
  stripes(height: 3mm)
  grid(
    columns: (1fr, 1fr),
    align: top,
    stroke: _stroke,
    grid.cell(colspan: 2, cell(character.name, size: 30pt, height: 11.5mm, style: "title", font: fonts.display, color: colors.primary)),
    cell(character.inputs.occupation, size: 10.5pt),
    cell(character.inputs.replique, size: 10.5pt),
  )
}

#let _popularity(cell) = align(center, {
  layers(30mm, 30mm, blast(size: 30mm, dots: false), block(width: 13mm, figure(cell, size: 24pt, height: 10mm)))
  block(above: 1.5mm, title(cell.label))
})

#let _skill(character, key) = {
  let score = character.inputs.competences.items.at(key)
  let term(label, cell, width) = row-of((1fr, width), inset: (y: 0.5mm), caption(label, size: 7.5pt), boxed(cell, width: width, size: 10.5pt))
  tile(score.label, color: colors.ink, fill: colors.accent, pad(x: 2mm, top: 1mm, bottom: 1.5mm, {
    grid(
      columns: (1fr, 1fr),
      align: center + horizon,
      icon(score.icon, size: 12mm, color: colors.ink),
      figure(family(character, "total").at(key), size: 28pt, height: 13mm + ease, color: colors.primary),
    )
    term("Niveau", score, 27mm)
    term(character.inputs.progression.label, without-zero(character.inputs.progression.items.at(key)), 9mm)
  }))
}

#let _ladder = layout(room => {
  let steps = game.scales.echelle.steps
  grid(
    columns: (1fr,) * if room.width / steps.len() > 22mm { steps.len() } else { calc.ceil(steps.len() / 2) },
    align: center + horizon,
    inset: (y: 1.5mm),
    fill: colors.tint,
    stroke: (x, _) => (y: _stroke, left: if x > 0 { 0.3pt + colors.line }),
    ..steps.map(step => text(size: 8.5pt)[*#step.signed* #step.name]),
  )
})

/// A weapon or an armour, what the dons add to it, and their total.
#let _gear(group, added, total) = {
  let short = captioned.with(style: "number", side: center, size: 13pt)
  part(group, note: [#total.label~: #total.note], grid(
    columns: (1fr, 9mm, 9mm, 14mm),
    column-gutter: 2mm,
    align: bottom,
    captioned(group.items.nom, size: 11pt), short(group.items.bonus), short(added + (label: added.short)), short(total, color: colors.primary),
  ))
}

#let _wound(cell) = {
  let row = game.tables.blessures.rows.find(row => row.name == cell.label)
  let malus = if row != none and row.cells.malus.value not in (none, 0) { [, malus #row.cells.malus.text] }
  frame(inset: (x: 1mm, y: 2mm), breakable: false, align(center, {
    caption(cell.label, size: 9pt)
    block(above: 1.8mm, below: 1.8mm, track(cell, size: 5.5mm))
    small(if row != none [Dégâts #row.key.replace("-", "–")#malus] else [~])
  }))
}

#let _magic(slot) = slot-table(slot, columns: (difficulte: 25mm, incantation: 26mm, composantes: 70mm), lines: ("effet",), occasional: ("nature", "contrainte"), rows: 3)

#let _design(character, is-wide) = {
  let (inputs, values, slots) = (character.inputs, character.values, character.slots)
  let name = fitted-title(game.name, title.with(color: colors.ink), 15pt, 33mm, 10mm, leading: 0.25)
  let crest = align(center, portrait(character, size: 33mm) + block(above: 0mm, width: 33mm, name))
  let popularity = _popularity(inputs.popularite)
  if is-wide {
    grid(columns: (33mm, 1fr, 30mm), column-gutter: gutter, align: bottom, crest, _clapperboard(character), popularity)
  } else {
    _clapperboard(character)
    block(above: 2mm, grid(columns: (1fr, 1fr), align: bottom, crest, popularity))
  }
  part(inputs.competences, note: "En grand\u{a0}: le total à ajouter aux dés, dons compris", {
    tiles(_skills.map(_skill.with(character)), least: 42mm)
    block(above: 2.5mm, _ladder)
  })
  beside(_gear(inputs.arme, values.degats, values.degats_avec_arme), _gear(inputs.armure, values.protection, values.protection_avec_armure))
  part(inputs.blessures, tiles(leaves(inputs.blessures).map(_wound), least: 32mm, gap: 2.5mm))
  let flavour = ("description", "niveau_max", "specialite", "interdit")
  slot-table(slots.dons, columns: (niveau: 12mm, effet: 1fr, competence: 24mm, jet: 28mm, precision: 26mm), lines: (), words: ("jet",), omit: flavour)
  slot-table(slots.defauts, columns: (precision: 38mm, effet: 1fr), lines: (), omit: flavour)

  part(inputs.accessoires, underlined(writing(inputs.accessoires, lines: 2)))
  _magic(slots.sorts)
  _magic(slots.invocations)
  let experience = part("Expérience", budget-table(character))
  if is-wide {
    beside(columns: (5fr, 4fr), reminders(game.tables.popularite, "effet"), experience)
    beside(columns: (5fr, 4fr), reminders(game.tables.malheurs, "effet"), reminders(game.tables.combat, "regle"))
  } else { experience }
}

#let sheet = sheet-of(design: _design, places: (
  "occupation", "replique", "popularite", "accessoires", "blessures",
  ..("degats", "degats_avec_arme", "protection", "protection_avec_armure").map(key => "values." + key),
  "arme.nom", "arme.bonus", "armure.nom", "armure.bonus", "dons", "defauts", "sorts", "invocations",
  ..("competences.", "progression.", "values.total_").map(start => _skills.map(key => start + key)).flatten(),
))
