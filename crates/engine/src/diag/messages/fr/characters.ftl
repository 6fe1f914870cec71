no-game = ce fichier ne dit pas à quel jeu il appartient
    .hint = ajoutez en première ligne jeu = "…"
unnamed-character = ce personnage n'a pas encore de nom
    .hint = ajoutez nom = "…" en haut du fichier
key-needs-table = « { $key } » se range dans [{ $table }]
    .hint = déplacez cette ligne sous une ligne [{ $table }]
key-inside-table = « { $key } » se trouve dans [{ $table }]
    .hint = remontez cette ligne en haut du fichier, avant la première ligne entre crochets
not-held = « { $name } » ne figure pas dans « { $slot } »
    .hint = ajoutez-y d'abord cette entrée
one-entry-only = « { $slot } » n'admet qu'une entrée
    .hint = gardez l'une des deux
held-twice = « { $name } » figure deux fois dans « { $slot } »
    .hint = gardez l'une des deux
unknown-waiver = aucune règle ne s'appelle « { $name } »
    .hint = chaque erreur donne la clé qui permet d'y déroger
waiver-without-reason = la dérogation « { $name } » ne donne pas de raison
    .hint = écrivez-la entre guillemets : la fiche l'imprimera
needless-waiver = la dérogation « { $name } » ne sert à rien : cette règle est respectée
    .hint = retirez-la
how-to-waive = le MJ peut y déroger : sous [derogations], "{ $key }" = "la raison"
unmade-choice = choix à faire : { $names }
    .hint = renseignez { $keys }
too-few-entries = choix à faire : { $slot }, { $count } sur { $min }
    .hint = complétez { $key }
too-many-entries = { $slot } : { $count }, pour un maximum de { $max }
    .hint = retirez-en
not-accepted = « { $name } » n'a pas sa place dans « { $slot } »
    .hint = choisissez une autre entrée
unmet-requirement = « { $name } » exige { $rule }
    .hint = ce n'est pas le cas : { $found }
two-bases = « { $first } » et « { $second } » remplacent tous deux la formule de { $value }
    .hint = gardez l'un des deux
below-minimum = { $name } : { $value } est sous le minimum ({ $min })
    .hint = mettez { $min } ou plus
above-maximum = { $name } : { $value } dépasse le maximum ({ $max })
    .hint = mettez { $max } ou moins
above-creation-cap = { $name } : { $value } dépasse le maximum à la création ({ $max })
    .hint = mettez { $max } ou moins, ou en_jeu = true si le personnage a déjà joué
overspent = { $budget } : { $spent } dépensés sur { $total } ({ $sum })
    .hint = dépensez-en { $over } de moins
unspent = { $budget } : { $spent } dépensés sur { $total }, il en reste { $left }
    .hint = dépensez le reste, ou mettez en_jeu = true pour le garder
not-granted = « { $name } » est coché, mais « { $slot } » ne le propose pas
    .hint = retirez-le de cette liste
takes-no-effect = aucun effet ne peut agir sur « { $name } »
    .hint = les effets agissent sur les nombres et les valeurs calculées ; pour les entrées d'un emplacement, nommez aussi leur valeur : armes.attaque
too-many-places = { $slot } : ses entrées occupent { $count } places, pour un maximum de { $max }
    .hint = retirez-en
negative-size = « { $name } » a une taille négative
    .hint = une entrée qui ne prend pas de place a une taille de 0
track-not-held = personne ne peut cocher « { $name } » dans un emplacement qui est calculé, ou qui ne fait qu'en cocher un autre
    .hint = déclarez cette piste sur un emplacement que la fiche du personnage remplit
of-other-kind = « { $name } » appartient à une autre sorte de personnage : { $kinds }
    .hint = la fiche d'un personnage dit la sienne par sorte = "…" ; dans le jeu, `kinds` énumère celles qui ont une valeur ou une règle
unknown-kind = ce jeu n'a pas de sorte de personnage « { $name } »
    .hint = un jeu les déclare dans game.toml, sous [kinds]
