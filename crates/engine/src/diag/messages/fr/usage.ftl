usage-games = Jeux : { $names }
usage-more = Pour en savoir plus : { $command } --help
usage-unknown-command = commande inconnue « { $name } »
usage-unknown-flag = option inconnue « { $name } »
usage-extra-word = le mot « { $word } » est de trop
    .hint = un nom qui contient des espaces s'écrit entre guillemets droits : "Les Brumes"
usage-missing = il manque { $names }
usage-repeated = { $name } figure deux fois
    .hint = gardez l'une des deux
usage-conflict = { $name } ne va pas avec { $other }
    .hint = retirez l'un des deux
usage-no-value = il manque la valeur de { $name }
usage-bad-value = « { $value } » ne convient pas à { $name }
usage-whole-number = écrivez un nombre entier, en chiffres
usage-count = écrivez un nombre entier, de 1 à { $max }
usage-pair = écrivez CLÉ=VALEUR, sans espace autour du = ; et si la valeur en contient, "CLÉ=deux mots"
usage-size = écrivez poker, bridge, tarot, mini, ou LxH de 10 à 1000 mm, comme 70x120
usage-bleed = écrivez de 0 à 20 millimètres
