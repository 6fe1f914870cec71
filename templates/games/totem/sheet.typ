// Totem's sheet. Each caractéristique is a pole, carved with all that derives from it.

#import "/game/theme.typ": caption, emblem, pole, suit-shape, suits, wings
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/sheet/boxes.typ": boxed, captioned, figure, hairline, track
#import "/lib/sheet/cells.typ": family, is-settled
#import "/lib/sheet/closing.typ": reminders
#import "/lib/sheet/design.typ": sheet-of
#import "/lib/sheet/entries.typ": slot-table
#import "/lib/sheet/flow.typ": beside, ease, gutter, part, row-of, small, tiles
#import "/lib/sheet/header.typ": budget-table, facts, masthead, name-line, portrait
#import "/lib/sheet/scores.typ": formula-line, framed-tiles, gauge, tile, tile-title, value-body
#import "/lib/view.typ": game

#let _scores = ("force", "agilite", "esprit", "social")

#let _row(table, key) = game.tables.at(table).rows.find(row => row.key == key)

#let _crest(character) = {
  layers(44mm, 28mm, move(dy: -0.5mm, wings()), portrait(character, window: 78%))
  tile-title(game.name, size: 14pt, inset: (top: 1.8mm))
}

#let _token-uses(key) = pad(y: 0.8mm, {
  let (cartes, technique, attaque) = _row("tokens", key).cells
  set text(size: 8.5pt)
  set par(leading: 0.5em, spacing: 1.1em)
  rich(cartes.rich)
  parbreak()
  [*#technique.text.* #rich(attaque.rich)]
})

#let _pole(character, key, carving) = {
  let score = character.inputs.caracteristiques.items.at(key)
  let derived(name) = family(character, name).at(key)
  let save = character.inputs.competences.items.at(_row("sauvegardes", key).cells.competence.value)
  let storey(body) = block(width: 100%, inset: (x: 2mm, y: 1.2mm + ease / 2), stroke: (top: hairline), body)
  let computed(label, cell) = storey({
    row-of((1fr, 13mm), caption(label), figure(cell, size: 13pt, height: 5mm))
    formula-line(cell, side: left)
    v(-1.4mm)
  })
  let carved = pole((carving,) * 5, width: 4.6mm)
  tile(score.label, stroke: 1pt + colors.primary, {
    row-of(
      (4.6mm, 16mm, 1fr, 4.6mm),
      inset: (x: 1.5mm, y: 1.2mm),
      carved,
      pad(left: 1mm, emblem(score.icon, size: 15mm)),
      figure(score, size: 26pt, height: 13mm),
      carved,
    )
    computed("Mod.", derived("mod"))
    computed("Valeur brute", derived("des_bruts"))
    storey(row-of(
      (1fr, 13mm),
      caption("Sauvegarde") + block(above: 1.2mm, text(size: 8.5pt, save.label)),
      boxed(save, width: 13mm, height: 6.5mm, size: 13pt),
    ))
    computed("Tokens", derived("tokens"))
    block(inset: (x: 2mm, bottom: 2.2mm), track(character.inputs.tokens_depenses.items.at(key), size: 6mm, color: colors.accent))
    storey(layout(room => {
      let height = calc.max(.._scores.map(key => measure(_token-uses(key), width: room.width).height))
      block(height: height, _token-uses(key))
    }))
  })
}

#let _weapon(group) = {
  let (nom, de, caracteristique, bonus) = group.items
  let short = captioned.with(style: "number", side: center, size: 12pt)
  part(group, grid(
    columns: (3fr, 14mm, 2fr, 14mm),
    column-gutter: gutter,
    align: bottom,
    captioned(nom, size: 11pt), short(de), captioned(caracteristique), short(bonus),
  ))
}

#let _suit(row, _) = {
  let choice = row.fields.couleur.choice
  let key = if choice != none { choice.key.replace("œ", "oe") }
  if is-settled and key in suits { suit-shape(key, size: 4.4mm, color: if choice.color == none { colors.primary } else { rgb(choice.color) }) }
}

#let _legend = tiles(least: 40mm, game.tables.couleurs.rows.zip(suits).map(((row, suit)) => {
  let color = if row.color == none { colors.primary } else { rgb(row.color) }
  grid(
    columns: (auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    suit-shape(suit, size: 6mm, color: color),
    caption(row.name + " · " + row.cells.domaine.text, color: color) + block(above: 1.2mm, small(row.cells.usage.text)),
  )
}))

#let _design(character, is-wide) = {
  let (inputs, values, slots) = (character.inputs, character.values, character.slots)
  let life = tile(inputs.pdv.label, stroke: 1pt + colors.primary, pad(2.5mm, {
    gauge(inputs.pdv_actuels, inputs.pdv)
    block(above: 1.5mm, grid(columns: (1fr, 1fr), align: center, small[actuels], small[au plus]))
  }))
  masthead(
    character,
    crest: _crest,
    crest-width: 44.5mm,
    pad(top: 3mm, name-line(character, font: fonts.display) + facts(inputs.concept)),
    aside: pad(top: if is-wide { 3mm } else { 0mm }, life),
    aside-width: 44.5mm,
  )
  if character.budgets != (:) { block(above: 3mm, budget-table(character)) }
  part(inputs.caracteristiques, note: [Cochez les tokens dépensés. #inputs.tokens_depenses.description], {
    tiles(_scores.zip(suits).map(((key, carving)) => _pole(character, key, carving)), least: 42mm)
  })
  _weapon(inputs.arme)
  block(above: 3mm, framed-tiles(("degats_base", "main", "capacites_connues").map(key => value-body(values.at(key))), least: 34mm))
  slot-table(slots.totem, columns: (utilisation: 70mm, reduction: 19mm), lines: ("description",), occasional: ("en_pratique",))
  if is-wide { beside(columns: (2fr, 3fr), reminders(game.tables.tour, "regle"), reminders(game.tables.derivations, "facteur", "exemple")) }

  let threshold = slots.capacites.blank.values.seuil
  slot-table(
    slots.capacites,
    columns: (couleur: 16mm, caracteristique: 15mm, cout: 11mm, cout_reduit: 19mm, des: 23mm, valeur: 43mm, seuil: 11mm),
    lines: ("description",),
    omit: ("base", "multiplicateur"),
    lead: (label: none, width: if is-settled { 6mm } else { 0mm }, body: _suit),
    note: [Pour la sauvegarde~: #threshold.label #threshold.note],
  )
  if is-wide {
    block(above: 3mm, breakable: false, _legend)
    beside(columns: (3fr, 2fr), reminders(game.tables.paiement, "regle"), reminders(game.tables.bases, "jet"))
  }
}

#let sheet = sheet-of(design: _design, places: (
  "concept", "pdv", "pdv_actuels", "totem", "capacites",
  ..("nom", "de", "caracteristique", "bonus").map(key => "arme." + key),
  ..("athletisme", "acrobaties", "arcanes", "perspicacite").map(key => "competences." + key),
  ..("caracteristiques.", "tokens_depenses.", "values.mod_", "values.tokens_", "values.des_bruts_").map(start => _scores.map(key => start + key)).flatten(),
  ..("degats_base", "main", "capacites_connues").map(key => "values." + key),
))
