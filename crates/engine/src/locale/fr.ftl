# The words and conventions of French documents. Keep each { $name }: it is replaced by a value.
# Many of the spaces before punctuation are no-break ones.

## Conventions

decimal-separator = ,
thousands-separator = {"\u202F"}
thousands-from = 5
space-before-colon = {"\u00A0"}
space-before-percent = {"\u00A0"}
space-before-marks = {"\u202F"}
space-inside-guillemets = {"\u00A0"}
tied-units = m km cm mètre mètres kg h heure heures minute minutes
quotes = {""}
articles = l' le la les un une
semicolon = {" ; "}
percent-sign = {"\u202F"}%

## Values

value-yes = oui
value-no = non
value-best-die = le meilleur de ({ $dice })
value-best-dice = les { $count } meilleurs de ({ $dice })
value-worst-die = le pire de ({ $dice })
value-worst-dice = les { $count } pires de ({ $dice })
value-labelled = { $label } : { $value }
value-at-least = { $value }, sans descendre sous { $limit }
value-at-most = { $value }, sans dépasser { $limit }

## Formulas in words

formula-and = et
formula-or = ou
formula-in = parmi
formula-not = non { $value }
formula-if = { $value } si { $condition }, sinon { $otherwise }
formula-otherwise = { $value }, sinon { $otherwise }
formula-for = { $value } pour { $list }
formula-where = { $list } où { $condition }
formula-floor = { $value }, arrondi à l'inférieur
formula-floor-short = { $value }, arrondi inférieur
formula-ceil = { $value }, arrondi au supérieur
formula-ceil-short = { $value }, arrondi supérieur
formula-round = { $value }, arrondi
formula-dice = autant de { $die } que { $count }
formula-has = avoir { $value }
formula-total = le total de { $values }
formula-lowest-of = le plus bas entre { $first } et { $last }
formula-lowest-among = le plus bas parmi { $last }
formula-highest-of = le plus haut entre { $first } et { $last }
formula-highest-among = le plus haut parmi { $last }
formula-sum = somme
formula-count = nombre
formula-any = au moins un
formula-all = tous
formula-first = premier
formula-separator = {" ; "}
formula-value = valeur
formula-in-play = en jeu
formula-roll-total = total
formula-roll-target = cible
formula-roll-faces = dés
formula-success = { $roll } ; réussite si { $condition }
formula-last-outcome = sinon { $outcome }
formula-outcome = { $outcome } si { $condition }

## Entries and characters

label-name = Nom
label-kind = Sorte
label-secret = Secret
label-example = Exemple
label-notes = Notes
label-weight = Poids
label-requires = Requiert
label-colon = { $label } :
label-is-secret = { $label } (secret)
badge-example = exemple
budget-left = { $budget } restants
budget-spent = { $budget } dépensés
budget-total = { $budget } reçus
effect-at-most = { $limit } au plus
effect-at-least = { $limit } au moins
effect-if = si { $condition }
icon-credit = Icônes : game-icons.net, CC BY 3.0.

## Tables and boxes

box-note = Note
box-tip = Conseil
box-important = Important
box-warning = Attention
box-caution = Prudence
box-danger = Danger
box-info = À savoir
box-summary = En bref
box-todo = À faire
box-question = Question
box-success = Réussite
box-failure = Échec
box-error = Erreur
box-gm = Pour le MJ
table-empty = Rien ici dans cette campagne.
table-formulas = Valeurs calculées
table-value = Valeur
table-formula = Formule
table-step = Niveau
table-budgets = Points à répartir
table-budget = Budget
table-total = Total
table-spent-on = Pour
table-rolls = Jets de dés
table-roll = Jet
table-thrown = On lance
table-character = Personnage
table-faulty-character = { $name } (fiche à corriger)
table-in-percent = en %
tree-requires = Requiert { $names }
tree-or = ou
tree-or-after = Ou après { $names }
tree-also-requires = Requiert aussi { $names }

## Worked examples

example-choices = Ses choix
example-spending = Ses dépenses
example-values = Ses valeurs
example-likewise = De même : { $values }
example-tally = { $spent } sur { $total }
example-other-rules = (Cet exemple a été écrit pour d'autres règles que les vôtres.)
example-breaks-rules = Cet exemple ne respecte plus les règles maison de la campagne.
example-uses-excluded = Cet exemple emploie des éléments que la campagne écarte.

## House rules

house-rules-title = Règles maison
house-rules-intro = Voici ce que notre table change à { $game }. Les chiffres et les exemples de ce livre en tiennent compte.
house-rules-rules = Règles
house-rules-rule = Règle
house-rules-before = Dans le jeu
house-rules-after = À notre table
house-rules-changed = Modification
house-rules-new = { $kind } en plus
house-rules-lifted = Contrainte levée
house-rules-min = au moins { $limit }
house-rules-max = au plus { $limit }
house-rules-boxes = cases : { $limit }
house-rules-catalogs = Catalogues
house-rules-change = Changement
house-rules-entries = Entrées
house-rules-added = Ajouts
house-rules-replaced = Remplacements
house-rules-removed = Retraits
rule-option = Option
rule-formula = Formule
rule-budget = Budget
rule-roll = Jet
rule-check = Contrainte
rule-scale = Échelle
rule-table = Table
rule-score = Score
rule-track = Piste
rule-field = Champ
rule-catalog = Catalogue
rule-slot = Liste
rule-ruling = Arbitrage

## Books

book-rules = Livre de règles
book-players = Livre des joueurs
book-gm = Livre du MJ
book-contents = Sommaire
book-chapter = Chapitre { $number }
book-reference = { $text } (p. { $page })
book-a-part = Partie
book-a-chapter = Chapitre
book-an-appendix = Annexe
book-about-examples = Ce qui porte le signe { $badge } ou figure dans un encadré « Exemple » est inventé pour illustrer les règles.
book-about-rulings = Un « Arbitrage » tranche un point que les règles d’origine laissent ouvert.
book-about-booklet = Livret : imprimez à 100 %, en recto verso sur le bord court, puis pliez et agrafez.
book-made-with = Composé avec Massicot.
book-glossary = Glossaire
book-index = Index
book-character = Le personnage
book-introduction = Introduction
book-the-rules = Les règles
book-examples = Exemples
ruling-title = Arbitrage { $key }
rulings-title = Arbitrages
rulings-intro = Là où les règles d’origine se taisent ou se contredisent, il a fallu trancher. Ces choix ne sont pas ceux de l’auteur du jeu, et chaque table peut en faire d’autres.
rulings-question = La question.
rulings-answer = Notre choix.
rulings-page = Voir p. { $page }.
rulings-legend = Un appel comme { $mark } signale un arbitrage de cette édition.
book-part = Partie { $number }
anchor-house-rules = regles-maison
anchor-rulings = arbitrages
anchor-glossary = glossaire
anchor-sheet = fiche
anchor-index = index

## Screens, cards and packs

screen-title = Écran du MJ
screen-reference = Aide-mémoire
cards-title = Cartes
cards-for-gm = { $title }, version du MJ
cards-print = Imprimer à 100 %
cards-flip-long = recto verso, bord long
cards-flip-short = recto verso, bord court
cards-fold = plier sur les tirets
cards-continued = suite
cards-on-back = Suite au dos
pack-players = Joueurs
pack-player = Joueur
pack-gm = MJ
pack-handouts = À distribuer
pack-sheet = Fiche
pack-screen = Écran
pack-party = Le groupe
pack-npcs = Les personnages du MJ

## Sheets

sheet-title = Fiche de personnage
sheet-in-play = En jeu
sheet-gains = Gains
sheet-spent = Dépensé
sheet-left = Reste
sheet-other-scores = Autres
sheet-other-fields = Divers
sheet-to-tick = À cocher : { $lists }
sheet-waivers = Dérogations
sheet-waivers-note = Accordées par le MJ
sheet-base = Base
sheet-place = Place
sheet-effects = Effets
sheet-notice = Ce lecteur ne calcule pas : mettez les totaux à jour vous-même, ou ouvrez la fiche dans Firefox ou Chrome.
sheet-reminder = Les totaux se calculent dans Chrome et dans Firefox. Dans un autre lecteur, mettez-les à jour vous-même.
tooltip-name = Nom du personnage
tooltip-in-play = En jeu : la création est finie, et ses plafonds sont levés
tooltip-waiver = Dérogation : { $rule }
tooltip-box = { $track }, case { $number }
tooltip-formula = { $label } : la formule
tooltip-left = { $budget } : ce qui reste
tooltip-spent = { $budget } : ce qui est dépensé
tooltip-total = { $budget } : le total
tooltip-computed = { $label } (calculé)
tooltip-notice = Les lecteurs qui font les calculs
tooltip-recall = Un rappel, à tenir à jour à la main
tooltip-alerts = Les règles que ce personnage enfreint

## What a fillable sheet says as it is filled in

form-other-name = Écrire un autre nom…
form-which-name = Quel nom ?
form-unreadable = « { $text } » n’est pas compris
form-below-minimum = { $value } est sous le minimum de { $limit }
form-above-maximum = { $value } dépasse le maximum de { $limit }
form-overspent = budget dépassé de { $amount }
form-too-many = { $count }, pour un maximum de { $limit }
form-too-few-boxes = { $count } cases, et la fiche n’en montre que { $drawn }
form-twice = « { $name } » figure deux fois
form-none-ticked = sans case cochée, toutes comptent
form-also-granted = vous avez aussi { $names }
form-not-listed = « { $name } » n’est pas au catalogue
form-not-accepted = « { $name } » n’y a pas sa place
form-requires = « { $name } » exige { $rule }
form-missing = à remplir
form-two-bases = { $first } et { $second } ne se cumulent pas
form-new-formula = se calcule à présent par { $formula }

## Une fiche sur les pages de son auteur

own-sheet-rest = { $name }, suite
own-sheet-see = → p. { $page }

## The web sheet

web-character = Personnage
web-values = Valeurs
web-points-left = Points restants
web-details = Détails
web-choose = Choisir ou écrire…
web-portrait = Portrait
web-notice = Cet aperçu ne calcule pas et ne garde rien : ouvrez cette page dans un navigateur.
web-reset = Revenir à la fiche reçue
web-confirm-reset = Effacer tout ce que vous avez saisi ?
web-play = Jouer
web-edit = Modifier
web-dice = Dés
web-roll = Lancer
web-roll-again = Relancer
web-cannot-roll = Ces dés ne peuvent pas être lancés.
web-close = Fermer
web-less = { $label } : un de moins
web-more = { $label } : un de plus
web-score = Score
web-save = Enregistrer pour le MJ
web-not-kept = Ce navigateur ne garde pas la saisie : enregistrez avant de fermer.

## New files and random draws

unnamed-character = Personnage
unnamed-campaign = Campagne
unnamed-chapter = Nouveau chapitre
unnamed-pack = Soirée
unnamed-game = Mon jeu
generated-title = { $title }, graine { $seed }
generated-characters = Personnages
generated-placeholder = À inventer
generated-names =
    Aël Alix Amaury Ambre Andréa Ariel Armel Avril Camille Candide Cassiel Céleste Charlie Claude Cyrille Dominique Éden Elie Élouan Esmé
    Gaël Gwenn Hyacinthe Ilan Iris Isaïe Jade Jude Lior Loan Lou Maé Mahé Maxence Morgan Nour Noa Océan Orion Philomène
    Prudence Romy Sacha Sidoine Solal Soline Swann Tanguy Térence Théophane Ulysse Valère Vianney Violaine Yaël Yannick Ysé Zacharie Zéphyr Zoé

## The printer's test sheet: a heading, then lines of 95 letters at most

calibration-front =
    Calibrage de l'imprimante
    Imprimez cette feuille à 100 %, recto verso, sur le { $edge }.
    La règle du bas doit mesurer 50 mm. Retournez ensuite la feuille.
calibration-long-edge = bord long
calibration-short-edge = bord court
calibration-back =
    Lisez le décalage
    Tenez ce côté face à vous, devant une lampe : la croix du recto traverse les deux échelles.
    Lisez x et y, en millimètres, et reportez-les dans le studio ou dans massicot.toml :
