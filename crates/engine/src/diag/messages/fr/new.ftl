file-exists = { $path } existe déjà
    .hint = rien n'a été écrit : choisissez un autre nom
game-exists = « { $name } » est déjà un jeu de Massicot
    .hint = choisissez un autre nom
unusable-name = « { $name } » ne peut pas donner un nom de fichier
    .hint = mettez-y une lettre ou un chiffre
new-next = Ensuite : modifiez ce qu'il faut dans un éditeur de texte, vérifiez avec massicot check, et fabriquez tout avec massicot build.
new-next-campaign = Ensuite : massicot new campaign JEU "Nom", où JEU est l'un de ceux-ci : { $games }.
new-next-folder = Ensuite : placez-vous dans ce dossier, avec cd "{ $folder }".
new-next-party = Ensuite : massicot new character { $game } "Nom" pour écrire un personnage, ou massicot generate { $game } character --keep pour en tirer un.
new-next-pack = Ensuite : complétez ce fichier, puis massicot pack { $path }
new-settings = 
    Ce dossier est un projet Massicot : ses jeux et ses campagnes vont dans data/.
    Commencez par : massicot new campaign JEU "Nom"
new-settings-paper = Le papier de l'imprimante : a4 ou letter.
new-settings-language = La langue des messages, fr ou en ; sinon, celle du système.
new-settings-output = Le dossier des documents.
new-journal = 
    Une table par soirée. Dès la première, tous les personnages sont en jeu,
    et ses gains vont à ceux qui étaient là. Retirez les # pour vous en servir.
new-campaign = 
    Une campagne hérite de tout son jeu, sauf des personnages. Retirez le # des lignes que vous changez.
    Vos propres entrées vont à côté, dans un fichier du nom de leur catalogue, ou un tableur (.xlsx, .ods, .csv) :
new-campaign-options = Les options du jeu, avec leur valeur actuelle.
new-campaign-formulas = Les formules du jeu. Changez-en une : fiches, écran et livre suivront.
new-campaign-exclude = Les entrées dont vous ne voulez pas : tous les exemples, ou par leur nom.
new-game = Un petit jeu complet : renommez, ajoutez, retirez, puis lancez massicot check.
new-game-theme = Les couleurs et les polices de tous ses documents.
new-game-options = Ce qu'une table peut vouloir changer. Les formules lisent options.points.
new-game-scores = Ce que contient un personnage : des nombres (scores), des textes (fields), des cases à cocher (tracks).
new-game-derived = Ce qui se calcule.
new-game-budgets = Ce qui se dépense. Trop dépenser est une erreur.
new-game-catalogs = Un catalogue a ses entrées dans le fichier de son nom, et donne un paquet de cartes. Un slot dit où un personnage les range.
new-game-checks = Ce qu'un personnage doit respecter.
new-game-rolls = Les jets, dont Massicot calcule les chances, et les tables de l'écran.
new-catalog = Une table [[objets]] par entrée, et donc par carte.
new-catalog-effect = Qui le porte ajoute 1 à sa Défense.
new-character = 
    Un personnage. massicot check dit ce qu'il reste à choisir, massicot show explique ses valeurs.
    Les textes s'écrivent entre guillemets droits.
new-character-id = Ses fiches et le journal le reconnaissent à ceci, même renommé. Dans une copie de ce fichier, changez-le.
new-next-newcomer = Ensuite : remplissez ce fichier. Le journal lui donne les gains { $count ->
        [one] de la séance passée
       *[other] des { $count } séances passées
    } : pour qu'il parte de zéro, ajoutez sous son nom la date de son arrivée, comme depuis = 2026-11-06.
new-character-in-play = Mettez true après la première séance : les plafonds de la création sont levés.
new-character-slot = { $slot }, au choix :{ $names }
new-character-marks = { $slot } : des noms pris dans { $other }
new-character-waivers = Une règle que le MJ laisse enfreindre, avec sa raison : clé = "la raison".
new-pack = Une soirée de jeu. Retirez le # des lignes dont vous vous servez, puis donnez ce fichier à massicot pack.
new-pack-characters = Ceux qui jouent, par leur nom ou leur fichier. Sans cette ligne, tous ceux de la campagne.
new-pack-entries = Les cartes dont vous aurez besoin, par catalogue. Un nom écrit deux fois donne deux cartes.
new-pack-texts = Des fichiers .md : à distribuer ; pour vous seul. Les notes peuvent aussi s'écrire ici même, entre guillemets.
new-pack-without = Ce qu'il est inutile de réimprimer : "fiches", "cartes", "aide-mémoire", "écran", "groupe".
new-pack-duplex = true pour imprimer recto verso : les cartes auront un dos.
new-pack-generate = Des tirages au hasard, à laisser en fin de fichier. Une autre graine donne un autre résultat.
