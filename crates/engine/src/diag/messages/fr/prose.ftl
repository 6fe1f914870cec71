unknown-directive = directive inconnue « { $name } »
    .hint = docs/prose.md en donne la liste
open-directive = cette directive n'est pas refermée
    .hint = terminez-la par deux accolades, ou mettez-la entre `accents graves` pour l'imprimer telle quelle
misplaced-directive = « { $name } » ne tient pas dans une phrase
    .hint = cette directive se place dans un chapitre ou dans un bloc, seule dans son paragraphe
directive-cycle = cette directive finit par s'inclure elle-même
    .hint = retirez l'un des renvois de la boucle
directive-without-name = cette directive ne dit pas quoi imprimer
    .hint = ajoutez un nom après les deux-points
directive-without-value = « { $formula } » n'a pas de valeur ici
    .hint = pour la valeur d'un personnage, écrivez value: PERSONNAGE { $formula } ; pour une formule, formula: { $formula }
directive-too-broad = « { $formula } » n'est pas une valeur, mais un ensemble
    .hint = ajoutez un point et le nom de l'un de ses éléments
malformed-setting = réglage illisible : « { $word } »
    .hint = écrivez clé=valeur, sans espace autour du signe =
no-entry-matches = aucune entrée de « { $catalog } » ne convient
    .hint = corrigez la condition qui suit where, ou ajoutez des entrées au catalogue
outdated-text = ce texte vient du jeu étendu, et les règles maison le rendent caduc : remplacez-le dans la campagne, sous le même nom
stray-box = « { $marker } » n'ouvre pas un encadré ici
    .hint = un encadré commence, après une ligne vide, par > suivi de l'un de ces noms : { $names }
heading-attribute = un titre ne prend pas « { $name } »
    .hint = entre les accolades d'un titre, écrivez #nom pour les renvois et icon=nom pour une icône
dead-reference = aucun titre de ce livre ne s'appelle « { $name } »
    .hint = ajoutez { "{" }#{ $name }{ "}" } au bout du titre visé
inherited-reference = ce renvoi vient du jeu étendu, et s'imprime sans numéro de page : ajoutez { "{" }#{ $name }{ "}" } au bout du titre qui en tient lieu dans la campagne
duplicate-anchor = deux titres s'appellent « { $name } »
    .hint = renommez l'un des deux
unknown-example = personnage inconnu « { $name } »
    .hint = donnez la clé d'un exemple, ou le nom d'un fichier de characters/
example-lapsed = les règles maison rendent l'exemple « { $name } » invalide : { $reason }
    .hint = le livre le signale ; pour vous en passer, remplacez ce chapitre, ou donnez à l'exemple un personnage de la campagne
example-holds-excluded = l'exemple « { $name } » emploie des entrées que la campagne exclut
    .hint = le livre le signale ; pour vous en passer, remplacez ce chapitre, ou donnez à l'exemple un personnage de la campagne
example-assumes = cet exemple suppose « { $condition } », ce qui n'est pas le cas
    .hint = le livre le signale ; récrivez l'exemple, ou dans une campagne, remplacez son chapitre
unknown-block = bloc inconnu « { $name } »
    .hint = déclarez-le sous [blocks.{ $name }], ou donnez la clé d'une table
secret-block = le bloc « { $name } » est secret, et cette page est pour les joueurs
    .hint = retirez-le de cette page, ou retirez son secret = true
empty-gm-box = cet encadré du MJ est vide, et le texte qui le suit serait imprimé pour les joueurs
    .hint = commencez chaque ligne de l'encadré par >, même les lignes vides
open-comment = ce commentaire n'est jamais fermé : les joueurs le liraient
    .hint = terminez-le par { $closing } ; pour imprimer ces signes, mettez-les entre `accents graves`
secret-in-name = un commentaire ou un encadré du MJ ne peut pas cacher une partie d'un nom ou d'un libellé
    .hint = déplacez-le dans une description, ou dans un commentaire du fichier, qui commence par #
gm-entry = « { $name } » est réservé au MJ, et ne figure pas sur cette page pour les joueurs
    .hint = mettez ce passage dans un encadré > [!MJ] ; pour le montrer, retirez gm = true de son paquet, ou mj_seul = true de son entrée
entry-left-out = « { $name } » a une erreur, et manque à l'impression
    .hint = corrigez son erreur, puis imprimez cette entrée seule ou relancez le tout
directive-too-deep = des blocs ou des cellules s'incluent sur plus de { $max } niveaux
    .hint = écrivez le texte le plus profond à sa place
directive-repeated = par des blocs ou des cellules qui s'incluent, cette directive serait imprimée plus de { $max } fois au même endroit
    .hint = n'incluez chaque bloc qu'une fois
secret-example = « { $name } » est un PNJ, et cette page est pour les joueurs
    .hint = mettez ce passage dans un encadré > [!MJ], ou prenez un autre personnage pour exemple
secret-name = « { $name } » est secret, et cette page est pour les joueurs
    .hint = mettez ce passage dans un encadré > [!MJ], ou retirez son secret = true
secret-formula = « { $formula } » lit un secret, et cette page est pour les joueurs
    .hint = mettez ce passage dans un encadré > [!MJ] ; pour imprimer le résultat, déclarez-le sous [derived]
too-many-columns = un panneau a { $max } colonnes au plus
    .hint = réunissez deux de ses listes de blocs
panel-overflow = le bloc « { $block } » déborde du panneau « { $panel } » de { $excess } mm
    .hint = raccourcissez-le, ou déplacez un bloc vers un autre panneau
screen-leaves-out = faute de place, l'écran automatique n'imprime pas : { $blocks }
    .hint = choisissez vous-même ses blocs, sous [screen.panels.NOM] : blocks = ["…"]
aide-memoire-leaves-out = faute de place, l'aide-mémoire automatique n'imprime pas : { $blocks }
    .hint = choisissez vous-même ses blocs, sous [aide_memoire] : blocks = ["…"]
unplaced-block = le bloc « { $name } » n'est imprimé nulle part
    .hint = ajoutez "{ $name }" à la liste blocks d'un panneau ou de l'aide-mémoire
extra-cell = cette ligne a plus de cases que l'en-tête de sa table
    .hint = ajoutez une colonne à l'en-tête, ou écrivez \| pour une barre dans une case
