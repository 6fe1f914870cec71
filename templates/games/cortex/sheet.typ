// Cortex's sheet: violet for what goes into the pool, ember for what feeds the doom pool.

#import "/game/theme.typ": caption, double-line, lozenge, title
#import "/lib/dice.typ": die
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors, fonts
#import "/lib/sheet/boxes.typ": boxed, figure, hairline, track
#import "/lib/sheet/cells.typ": leaves
#import "/lib/sheet/closing.typ": reminders
#import "/lib/sheet/design.typ": sheet-of
#import "/lib/sheet/entries.typ": slot-table
#import "/lib/sheet/flow.typ": abreast, beside, ease, part, row-of, tiles
#import "/lib/sheet/header.typ": budget-table, facts, masthead, name-line, portrait
#import "/lib/sheet/scores.typ": formula-line, score-line, score-list, tile
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game

#let _ember = (color: colors.accent, tint: colors.accent.lighten(93%))

/// The game's name, then its dice on a double rule.
#let _banner(is-wide) = {
  let name(words, size: none) = text(tracking: 1pt, title(upper(words), size: size, color: colors.accent))
  let dice = game.scales.des.steps.map(step => die(step.name.trim("d"), size: 6.4mm, fill: colors.tint))
  grid(
    columns: (auto, 1fr, auto, 1fr, auto),
    align: horizon,
    pad(right: 3mm, context {
      let width = calc.min(measure(name(game.name, size: 10pt)).width + 0.01pt, 105mm)
      block(width: width, fitted-title(game.name, name, 10pt, width, 6.4mm))
    }),
    double-line(),
    if is-wide { pad(x: 2.5mm, stack(dir: ltr, spacing: 1.8mm, ..dice)) },
    double-line(),
    lozenge(),
  )
}

/// A frame with a lozenge at its foot.
#let _plaque(label, body, color: colors.primary, ..style) = block(breakable: false, {
  tile(label, body, color: color, stroke: 0.8pt + color, ..style)
  place(bottom + center, dy: 1mm, lozenge(size: 2mm, color: color))
})

#let _trait(cell, label: auto, color: colors.primary, ..style) = _plaque(
  if label == auto { cell.label } else { label },
  color: color,
  row-of(
    (if cell.icon == none { 0mm } else { 8mm }, 1fr),
    inset: (x: 2mm, top: 0.6mm, bottom: 1.4mm),
    icon(cell.icon, size: 8mm, color: color.lighten(25%)),
    figure(cell, size: 20pt, height: 11mm),
  ),
  ..style,
)

#let _stress(group) = {
  let row(cell) = (icon(cell.icon, size: 5.5mm, color: colors.accent), caption(cell.label, size: 9pt, color: colors.ink), track(cell, size: 5.6mm, color: colors.accent))
  part(group, color: colors.accent, grid(
    columns: (auto, auto, 1fr),
    align: (x, _) => horizon + if x == 2 { right } else { left },
    inset: (x, _) => (left: if x > 0 { 1.5mm } else { 0mm }, y: 1.1mm + ease / 2),
    stroke: (bottom: hairline),
    ..leaves(group).map(row).flatten(),
  ))
}

#let _items(slot, ..options) = slot-table(
  slot,
  columns: (de: 11mm, rarete: 21mm, crans: 14mm, eveille: 15mm, description: 1fr),
  lines: (),
  applies: (row, key) => key not in ("de_jumeau", "destin_jumeau") or row.fields.defaut_jumeau.text != "",
  ..options,
)

#let _load(cell) = block(above: 1.5mm, breakable: false, grid(
  columns: (auto, auto, 1fr),
  column-gutter: 2mm,
  align: horizon,
  caption(cell.label + " au plus", size: 8.5pt),
  boxed(cell),
  formula-line(cell, side: left),
))

#let _design(character, is-wide) = {
  let (inputs, slots) = (character.inputs, character.slots)
  _banner(is-wide)
  v(2mm)
  masthead(character, crest: portrait.with(size: 27mm), abreast(
    (1fr, 28.3mm),
    align: bottom,
    name-line(character, size: 26pt, font: fonts.display) + facts(inputs.concept, inputs.joueur),
    _trait(inputs.destin, label: inputs.destin.short, color: colors.accent, fill: _ember.tint),
  ))
  part(inputs.attributs, note: [#game.options.de_attributs.text au départ], tiles(leaves(inputs.attributs).map(_trait)))
  part(inputs.competences, note: [#game.options.de_competences.text au départ], score-list(leaves(inputs.competences), line: score-line.with(height: 5.3mm + ease)))
  slot-table(slots.distinctions, columns: (description: 1fr), lines: (), omit: ("genre", "de", "destin"), spare: 0)
  slot-table(slots.defauts, columns: (de: 12mm, destin: 15mm, description: 1fr), lines: (), omit: ("genre",), .._ember)
  beside(
    columns: (1fr, 2fr),
    _stress(inputs.stress),
    slot-table(slots.consequences, columns: (piste: 20mm, de: 12mm, permanente: 23mm), lines: (), occasional: ("description",), spare: 0, note: none, .._ember),
  )

  slot-table(slots.stunts, columns: (trait: 27mm, description: 1fr), lines: ())
  _items(slots.objets, spare: 0)
  _load(character.values.objets_actifs)
  _items(slots.sac, occasional: ("defaut_jumeau",))
  slot-table(slots.depenses, columns: (achat: 36mm, cout: 13mm, scene: 1fr), lines: (), omit: ("description",))
  let progress = part("Progression", budget-table(character))
  if is-wide { beside(reminders(game.tables.destin_gains, "gain"), progress) } else { progress }
}

#let sheet = sheet-of(design: _design, places: (
  "concept", "joueur", "destin", "attributs", "competences", "stress", "values.objets_actifs",
  "distinctions", "defauts", "consequences", "stunts", "objets", "sac", "depenses",
))
