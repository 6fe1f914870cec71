unknown-game = jeu inconnu « { $name } »
    .hint = un jeu est un dossier de data/
no-rules = { $folder } n'a pas de game.toml
    .hint = ajoutez-y un game.toml, ou donnez au dossier le nom du jeu qu'il complète : { $games }
extends-cycle = ce jeu s'étend lui-même : { $cycle }
    .hint = l'un de ces jeux doit en étendre un autre, ou aucun
unknown-option = option inconnue « { $name } »
    .hint = pour créer une option, donnez-lui un libellé : { $name } = { "{" } value = …, label = "…" { "}" }
unknown-inherited = le jeu étendu n'a pas de { $table }.{ $name }
    .hint = pour le créer, donnez-lui un libellé : label = "…"
name-taken = le nom « { $name } » est déjà pris
    .hint = choisissez une autre clé, et gardez ce mot pour le label
nested-group = « { $name } » ne peut pas avoir d'items
    .hint = seuls les scores, tracks et fields d'un personnage forment des groupes, sur un seul niveau
field-without-source = « { $name } » ne dit pas d'où viennent ses valeurs
    .hint = ajoutez of = "…", ou pour un choix values = […]
unknown-column = colonne inconnue « { $name } »
    .hint = déclarez-la dans columns
unknown-step = « { $value } » n'est pas sur l'échelle
    .hint = au choix : { $names }
unknown-catalog-file = le jeu n'a pas de catalogue « { $name } »
    .hint = un personnage se range dans characters/, et un nouveau catalogue se déclare dans game.toml
name-after-catalog = un fichier d'entrées porte le nom de son catalogue : { $catalogs }
catalog-key = clé inattendue « { $key } » dans ce catalogue
    .hint = chaque entrée commence par une ligne [[{ $catalog }]]
catalog-faulty = le catalogue « { $catalog } » a des erreurs : ce qui l'imprime en entier n'est pas fabriqué
    .hint = corrigez d'abord ces erreurs
entry-faulty = « { $name } » a une erreur dans son catalogue
    .hint = corrigez d'abord cette erreur
nameless-entry = cette entrée n'a pas de nom
    .hint = ajoutez nom = "…"
duplicate-entry = « { $name } » et « { $other } » sont le même nom
    .hint = la casse et les accents ne comptent pas : renommez l'une des deux entrées
unknown-entry = « { $name } » ne figure pas dans le catalogue « { $catalog } »
    .hint = ajoutez cette entrée au catalogue, ou corrigez son nom
missing-field = il manque « { $field } » à « { $entry } »
    .hint = ajoutez { $key } = …
missing-cell = il manque « { $field } » à « { $row } »
    .hint = ajoutez { $key } = … à cette ligne de la table
computed-key = « { $key } » se calcule, et ne se fixe pas
    .hint = retirez cette clé
several-absentees = plusieurs personnages s'appellent « { $name } », et tous sont comptés absents
    .hint = donnez plutôt le nom du fichier : { $files }
joined-not-a-date = « { $date } » n'est pas une date
    .hint = écrivez l'année, le mois puis le jour, comme 2026-11-06, ou la date d'une séance telle que le journal l'écrit
night-unplaced = la séance « { $date } » n'a pas de date à comparer à celle-ci : ses gains sont comptés
    .hint = datez-la comme 2026-11-06, ou ajoutez ce personnage à ses absents
npc-in-party = « { $name } » est un PNJ : sa fiche et ses cartes vont dans le dossier du MJ
    .hint = dans le fichier de la soirée, nommez-le sous pnj plutôt que sous personnages
unknown-absentee = aucun personnage de la campagne ne s'appelle « { $name } »
    .hint = donnez le nom d'un personnage de characters/, ou celui de son fichier
example-differs = l'exemple attend { $expected } pour { $formula }, et les règles donnent { $found }
    .hint = corrigez la règle, le personnage ou l'attente
unknown-icon = icône inconnue « { $name } »
    .hint = ajoutez { $name }.svg au dossier icons du jeu, à côté de son game.toml
unknown-font = police inconnue « { $name } »
    .hint = ajoutez son fichier .ttf ou .otf au dossier fonts/ du projet
