// Aubaine's sheet. Stems join each Caractéristique to the values that it feeds.

#import "/game/theme.typ": caption, tick-box
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/sheet/boxes.typ": boxed, figure, hairline, track, underlined, writing
#import "/lib/sheet/cells.typ": is-fillable, leaves, without-zero
#import "/lib/sheet/closing.typ": reminders
#import "/lib/sheet/design.typ": sheet-of
#import "/lib/sheet/entries.typ": mark-box, slot-table
#import "/lib/sheet/flow.typ": abreast, beside, ease, gutter, part, row-of, small, tiles
#import "/lib/sheet/header.typ": budget-table, chosen, facts, masthead, name-line
#import "/lib/sheet/scores.typ": framed-tiles, score-line, score-list, score-tile, track-line, value-body
#import "/lib/view.typ": game

/// The derived values, ordered so that each stands near the Caractéristique in its formula.
#let _values = ("initiative", "ca", "pdv", "memoire", "energie", "vitesse")
/// In two rows, each of the last three stands over its voie.
#let _values-in-rows = ("initiative", "ca", "vitesse", "pdv", "memoire", "energie")
#let _soul = ("phobie", "manie", "defaut", "specialite", "don")

/// The fields of equipment that the sheet omits: its attack, its card or its Compétences show them.
#let _omitted-fields = ("genre", "caracteristique", "aptitude", "des", "discipline", "competences")

#let _stems(scores, values) = layout(room => {
  let (height, bend) = (4.6mm, 2.3mm)
  let middle(at, count) = (room.width + gutter) * (at + 0.5) / count - gutter / 2
  block(width: 100%, height: height, for (to, value) in values.enumerate() {
    for (from, _) in scores.enumerate().filter(((_, score)) => score.path in value.reads) {
      let (start, end) = (middle(from, scores.len()), middle(to, values.len()))
      let turn = calc.max(-bend, calc.min(bend, (end - start) / 2))
      place(curve(
        stroke: 0.8pt + colors.accent,
        curve.move((start, 0.2mm)),
        curve.quad((start, bend), (start + turn, bend)),
        curve.line((end - turn, bend)),
        curve.quad((end, bend), (end, height)),
      ))
      place(dx: end - 0.7mm, dy: height - 1.4mm, circle(radius: 0.7mm, fill: colors.accent))
    }
  })
})

/// A voie's level and, where it will not change, a leaf for each.
#let _voie(cell) = {
  let leaves = if not is-fillable and cell.max != none and cell.max in range(1, 13) {
    range(cell.max).map(level => tick-box(cell.value != none and level < cell.value, size: 2.3mm))
  }
  row-of((1fr, 7.5mm), gap: 1.5mm, align: right + horizon, small(cell.label + ", niveau"), boxed(cell, width: 7.5mm, height: 4.6mm, size: 10pt))
  if leaves != none { block(above: 0.9mm, leaves.join(h(1fr))) }
}

#let _fallback = regex("^\\(?[^,]*, sinon \\d+\\)?")

/// A value that only falls back on a default is better told by its note than by its formula.
#let _in-short(cell) = {
  if cell.note == none or _fallback not in cell.short_formula { return cell }
  cell + (short_formula: cell.short_formula.replace(_fallback, cell.note), note: none)
}

#let _characteristics(character, is-wide) = {
  let (inputs, values) = (character.inputs, if is-wide { _values } else { _values-in-rows }.map(key => character.values.at(key)))
  let scores = leaves(inputs.caracteristiques)
  let body(cell) = value-body(_in-short(cell), current: if cell.current != none { inputs.at(cell.current, default: none) })
  let voies = ("vitalite", "memoire", "energie").map(key => _voie(inputs.voies.items.at(key)))
  let agony = track-line(inputs.agonie, size: 4.6mm, color: colors.accent)
  let roll = "2d" + game.options.faces.text
  part(inputs.caracteristiques, note: [Un Jet~: #roll + une Caractéristique + une Aptitude], {
    tiles(scores.map(score-tile))
    if is-wide and scores.len() == values.len() { _stems(scores, values) } else { v(2.5mm) }
    framed-tiles(values.map(body))
    v(1.4mm)
    if is-wide { row-of(((100% - 2 * gutter) / 3, 1fr, 1fr, 1fr, 1fr), gap: gutter, align: top, agony, ..voies) } else { tiles(voies) + v(1mm) + agony }
  })
}

#let _aptitudes(group) = {
  let anvil = box(height: 2mm, move(dy: -0.5mm, icon("anvil", size: 3mm, color: colors.accent)))
  let cells = leaves(group).filter(cell => cell.key != "specialite")
  let line(cell) = score-line(cell, sign: if "fabrication" in cell.tags { anvil })
  part(group, note: [#anvil discipline de fabrication], score-list(cells, line: line))
}

#let _soul-part(inputs) = {
  let rows = for key in _soul {
    let cell = inputs.ame.items.at(key)
    let line = underlined(writing(cell, size: 10.5pt, height: 6.4mm + ease))
    (caption(cell.label, size: 9.5pt),)
    if key in inputs.karma.items {
      (grid.cell(colspan: 2, line), grid(columns: 2, column-gutter: 1.2mm, align: horizon, small(inputs.karma.label), track(inputs.karma.items.at(key), size: 5mm, color: colors.accent)))
    } else if key == "specialite" {
      (line, small[et un Avantage], boxed(without-zero(inputs.aptitudes.items.specialite), width: 100%, height: 5.4mm))
    } else { (grid.cell(colspan: 3, line),) }
  }
  part(inputs.ame, grid(columns: (auto, 1fr, auto, 14mm), column-gutter: 2mm, align: (x, _) => horizon + if x == 3 { right } else { left }, ..rows))
}

#let _quick-values(values) = {
  let keys = ("attaque_mains_nues", "degats_mains_nues", "repos_pdv", "repos_energie", "memoire_occupee")
  let row(cell) = (text(size: 8.5pt, cell.label), figure(cell, size: 10.5pt, height: 6.4mm + ease, side: right))
  part("Repères", grid(columns: (1fr, 16mm), align: horizon, stroke: (bottom: hairline), ..keys.map(key => row(values.at(key))).flatten()))
}

#let _equipment(slot) = {
  let place(row) = row.name + if row.cells.places.value > 1 { "\u{a0}×\u{a0}" + row.cells.places.text }
  slot-table(
    slot,
    note: game.tables.emplacements.rows.map(place).join(" · "),
    columns: (emplacement: 20.5mm, deux_mains: 12.5mm, attaque: 17mm, degats: 16mm, portee: 12.5mm, description: 1fr),
    lines: (),
    omit: _omitted-fields,
    lead: (label: none, width: 5mm, body: (_, number) => text(weight: 700, fill: colors.primary, str(number + 1))),
    spare: 0,
  )
}

#let _skills(slot, ..options) = slot-table(
  slot,
  columns: (niveau: 9mm, energie: 13mm, activation: 22mm, portee: 12.5mm, attaque: 16mm, dd: 9mm, defense: 19mm, source: 21mm, px: 9mm),
  lines: ("description",),
  omit: ("arbre", "espece", "prerequis", "prix", "prix_2", "prix_3", "caracteristique", "aptitude", "sort"),
  occasional: ("karma", "niveau_2", "niveau_3"),
  words: ("source",),
  applies: (row, key) => {
    let level = row.fields.at("niveau", default: (value: none)).value
    (niveau_2: 2, niveau_3: 3).at(key, default: 0) <= if level == none { 1 } else { level }
  },
  ..options,
)

#let _design(character, is-wide) = {
  let (inputs, values, slots) = (character.inputs, character.values, character.slots)
  masthead(character, aside: budget-table(character), {
    abreast((3fr, 2fr), align: bottom, name-line(character), facts(inputs.concept))
    facts(..(slots.espece, slots.archetype, slots.domaine).map(chosen))
    facts(inputs.origine, inputs.joueur)
  })
  _characteristics(character, is-wide)
  _aptitudes(inputs.aptitudes)
  beside(columns: (2fr, 1fr), _soul-part(inputs), _quick-values(values))
  _equipment(slots.equipement)

  let memorised(_, number) = mark-box(slots.memorisees, slots.competences, number)
  _skills(slots.competences, note: "Cochez celles qui sont Mémorisées", lead: (label: "Mém.", width: 10mm, body: memorised))
  _skills(slots.competences_espece)
  _skills(slots.competences_equipement, spare: if is-fillable { 1 } else { 0 })
  beside(
    columns: (3fr, 2fr),
    slot-table(slots.sac, columns: (description: 1fr), lines: (), omit: _omitted-fields + ("emplacement", "deux_mains", "attaque", "degats", "portee"), rows: 2),
    slot-table(slots.arbres, columns: (:), lines: (), omit: ("genre", "description"), rows: 2),
  )
  // The reminders are dropped when the list of Compétences is long.
  if is-wide and slots.competences.entries.len() < slots.competences.rows {
    beside(reminders(game.tables.avantages, "des", "garde"), reminders(game.tables.repos, "duree", "rend"))
  }
}

#let sheet = sheet-of(design: _design, places: (
  "concept", "joueur", "origine", "caracteristiques", "aptitudes", "aptitudes.specialite", "pdv_actuels", "energie_actuelle", "agonie",
  .._soul.map(key => "ame." + key),
  ..("phobie", "manie", "defaut").map(key => "karma." + key),
  ..("vitalite", "memoire", "energie").map(key => "voies." + key),
  ..(_values + ("attaque_mains_nues", "degats_mains_nues", "repos_pdv", "repos_energie", "memoire_occupee")).map(key => "values." + key),
  "espece", "archetype", "domaine", "arbres", "competences", "memorisees", "competences_espece", "competences_equipement", "equipement", "sac",
))
