layout-not-a-key = « { $text } » n’est pas un champ de ce catalogue, et n’a pas de formule
    .hint = pour imprimer ces mots tels quels, écrivez {"{"} text = "{ $text }" {"}"}
    .studio-hint = choisissez un champ, ou donnez ces mots comme un texte
layout-show-and-text = cet élément a à la fois « show » et « text »
    .hint = gardez l’un des deux, ou écrivez deux éléments
layout-shows-nothing = une partie « art » ou « tree » ne montre aucun élément
    .hint = donnez à ses éléments une partie à eux
layout-unknown-family = aucune entrée ne peut être de la famille « { $value } » : cette couleur ne sert jamais
    .hint = écrivez l’une des valeurs du champ que nomme « family »
long-size-smaller = « { $value } » n’est pas plus grand que le format habituel de ce paquet
    .hint = long_size sert aux cartes dont le texte déborde : donnez-lui un format plus grand, comme "tarot"
    .studio-hint = il sert aux cartes dont le texte déborde : choisissez-en un plus grand, comme tarot
layout-outdated = la mise en page héritée de « { $catalog } » nomme ce que cette campagne n’a plus : ses entrées prennent la mise en page ordinaire
    .hint = pour en choisir une autre, écrivez le layout de ce catalogue dans la campagne
