// A piece of equipment: where it is worn, what it changes, and a weapon's attack.

#import "/lib/face.typ": dotted
#import "leaf.typ": figure-of, leaf, sum-row

#let _designed = ("genre", "emplacement", "deux_mains", "des", "portee", "competences", "attaque", "degats")

#let equipement(card) = {
  let (fields, values) = card.entry
  let (caracteristique, aptitude, des) = fields
  let is-weapon = des.text != ""
  let worn = fields.emplacement + if fields.deux_mains.value == true { (text: fields.deux_mains.short) }
  leaf(
    card,
    dotted(fields.genre.text, if fields.deux_mains.value == true { fields.deux_mains.label }),
    _designed + if is-weapon { ("caracteristique", "aptitude") } else { () },
    figures: (figure-of(worn), if is-weapon { (des.short, des.text) }, figure-of(fields.portee)),
    rows: (
      if is-weapon { sum-row(values.attaque) },
      if is-weapon { sum-row(values.degats) },
      if fields.competences.text != "" { ("Accorde", strong(fields.competences.text)) },
    ),
  )
}
