invalid-card-size = « { $value } » n'est pas une taille de carte
    .hint = écrivez poker, bridge, tarot, mini, ou la largeur et la hauteur en millimètres, de 10 à 1000 : "70x120"
deck-of-catalog = le paquet « { $deck } » est celui d'un catalogue : ses cartes sont ses entrées
    .hint = retirez each, ou donnez un autre nom à ce paquet
unknown-deck = le jeu « { $game } » n'a pas de paquet « { $name } »
    .hint = déclarez-le dans game.toml, sous [catalogs] ou [decks]
    .studio-hint = ajoutez-le dans l’onglet Règles, ou corrigez son nom
too-many-cards = { $count } cartes, alors qu'un document en contient { $max } au plus
    .hint = vérifiez le nombre d'exemplaires, ou imprimez le paquet en plusieurs fois avec --select
    .studio-hint = vérifiez le nombre d’exemplaires, ou cochez moins de cartes à la fois
card-too-large = une carte de « { $deck } » ({ $size }) ne tient pas sur une feuille de { $paper }, marges comprises
    .hint = réduisez --size ou --bleed, prenez un papier plus grand avec --paper, ou une carte par page avec --layout single
    .studio-hint = choisissez un papier plus grand, des cartes plus petites, ou une carte par page
card-continued = le texte de « { $name } » se poursuit sur { $count } cartes
    .hint = pour n'en avoir qu'une, raccourcissez-le{ $remedies ->
        [both] , imprimez les dos avec --layout duplex, ou donnez au paquet long_size = "tarot"
        [backs] , ou imprimez les dos avec --layout duplex
        [size] , ou donnez au paquet long_size = "tarot"
       *[none] {""}
    }
    .studio-hint = pour n’en avoir qu’une, raccourcissez-le{ $remedies ->
        [both] , imprimez en recto verso, ou donnez au paquet un plus grand format pour ses cartes longues
        [backs] , ou imprimez en recto verso
        [size] , ou donnez au paquet un plus grand format pour ses cartes longues
       *[none] {""}
    }
studio-only-pictures = ces fichiers sont tous des images
    .hint = ajoutez le texte ou le tableau qui les nomme
landscape-offset = ces feuilles sont à l'italienne, et le décalage de l'imprimante n'est connu qu'en portrait : les dos ne sont pas déplacés
    .hint = mesurez-le avec « massicot calibrate --landscape »
    .studio-hint = imprimez d’abord une feuille, et vérifiez que les dos tombent juste
picture-unreadable = « { $name } » n'est pas une image lisible
    .hint = enregistrez-la de nouveau en PNG, JPEG, WebP ou SVG
picture-changed = une image a changé pendant la fabrication de son document
    .hint = refaites le document
picture-coarse = l'image « { $name } » sera floue : { $dpi } ppp à sa taille imprimée
    .hint = prenez-en une de { $width } × { $height } pixels au moins
no-cards = il n'y a aucune carte à imprimer
    .hint = vérifiez que le catalogue a des entrées, que le personnage en possède, et que --select en retient
    .studio-hint = ajoutez des cartes, donnez-en au personnage, ou cochez-en
unknown-card = aucune carte ne s'appelle « { $name } »
    .hint = donnez le nom d'une carte, ou un champ et sa valeur : champ=valeur
unknown-card-field = aucune carte n'a de champ « { $field } »
    .hint = donnez la clé d'un champ du catalogue
unknown-card-value = aucune carte n'a « { $value } » pour « { $field } »
    .hint = vérifiez cette valeur
foreign-character = « { $name } » est un personnage de « { $own } », pas de « { $game } »
    .hint = écrivez « massicot cards { $own } --for … »
    .studio-hint = { -mend-in-text }
catalog-needed = à quel catalogue les entrées de { $path } appartiennent-elles ?
    .hint = nommez-le après le jeu
cards-changed = { $deck } : { $count ->
        [0] aucune carte n'a changé, rien n'est écrit.
        [one] 1 carte a changé : { $names }
       *[other] { $count } cartes ont changé : { $names }
    }
cards-again = { $deck } : { $count ->
        [0] aucun tirage à refaire, rien n'est écrit.
       *[other] le dernier tirage est refait : { $names }
    }
ledger-damaged = la liste des cartes déjà imprimées, { $path }, est illisible
    .hint = toutes les cartes comptent comme nouvelles, et elle est écrite de nouveau
ledger-unwritten = les cartes sont faites, mais --changed ne le saura pas
export-failed = le fichier n'a pas pu être produit : { $detail }
    .hint = essayez avec moins de cartes ou des cartes plus petites
