dice-explosions = un dé explose de 0 à { $max } fois
    .hint = écrivez par exemple explode(d6, 3)
too-many-dice = ce jet de { $count } dés dépasse la limite de { $max } dés
    .hint = lancez moins de dés
too-many-totals = ce jet dépasse la limite de { $max } totaux possibles
    .hint = lancez moins de dés, ou des dés plus petits
odds-too-slow = les chances de ce jet dépassent la limite de { $max } étapes de calcul
    .hint = lancez ou gardez moins de dés, ou mêlez moins de sortes de dés
too-many-odds = cette table de chances dépasse la limite de { $max } cases
    .hint = donnez-lui moins de lignes ou de colonnes
no-randomness = le système ne fournit pas de hasard : { $detail }
    .hint = choisissez une graine avec --seed
unknown-roll = jet inconnu « { $name } »
    .hint = un jeu déclare ses jets dans game.toml, sous [rolls]
unknown-odds = table de chances inconnue « { $name } »
    .hint = un jeu les déclare dans game.toml, sous [odds]
unknown-argument = le jet « { $roll } » ne prend pas de « { $name } »
    .hint = ses arguments sont déclarés sous args
missing-argument = il manque « { $name } » au jet « { $roll } »
    .hint = ajoutez { $name }=…
malformed-argument = « { $text } » n'est pas un argument
    .hint = écrivez clé=valeur, sans espace
for-argument = c'est la valeur de « { $name } »
roll-needs-character = le jet « { $roll } » lit une valeur de personnage, inconnue ici
    .hint = faites de cette valeur un argument du jet, sous args
bad-axis = ces lignes ou ces colonnes ne disent pas ce qui varie
    .hint = donnez arg et values ; ou arg, table et column ; ou values seul, avec une table d'arguments par valeur
roll-title = { $roll } : { $dice }
roll-kept = Gardés : { $dice }
roll-dropped = Écartés : { $dice }
roll-subtracted = Soustraits : { $dice }
roll-subtracted-dropped = Écartés, en face : { $dice }
roll-total = Total : { $total }
roll-success = Réussite contre { $target }
roll-failure = Échec contre { $target }
roll-seed = Graine : { $seed }
odds-total = Total
odds-exactly = Exactement
odds-at-least = Au moins
odds-mean = Moyenne : { $mean }
odds-chance = Réussite contre { $target } : { $chance }
face-worth = une face ne peut pas valoir { $value }
    .hint = il faut un entier, de { $max } au plus dans un sens ou dans l'autre
dice-not-thrown = { $dice } : ces dés ne sont pas encore lancés, et n'ont pas de faces à parcourir
    .hint = comptez ou additionnez leurs faces : count(d for d in 3d6 if d == 6) ; pour le reste, lisez `faces` dans les issues du jet (outcomes)
too-many-throws = { $dice } : ces dés tombent de trop de façons pour des issues qui lisent leurs faces
    .hint = lancez moins de dés, ou comptez les faces dans la formule et lisez le total
no-outcome = aucune issue du jet « { $roll } » ne convient à un lancer dont le total est { $total }
    .hint = terminez la liste des issues par une qui n'a pas de `when`
table-and-outcomes = ce jet a à la fois une table et des issues
    .hint = gardez l'un des deux : les lignes de la table sont ses issues
table-without-dice = la table « { $table } » ne dit pas quels dés lancer
    .hint = donnez-lui par exemple dice = "2d6" ; ou donnez à ses lignes des clés qui se suivent depuis 1, comme "1-3" et "4-6"
roll-outcome = Résultat : { $outcome }
empty-pick = le choix « { $name } » ne propose rien
    .hint = donnez-lui from = ["un score, un groupe ou une valeur"], ou values = ["d6", "d8"]
