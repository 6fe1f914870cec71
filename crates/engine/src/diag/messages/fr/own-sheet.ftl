pdf-picture-locked = « { $name } » demande un mot de passe
    .hint = enregistrez-en une copie qui n'en a pas
pdf-picture-damaged = « { $name } » n'est pas un PDF lisible
    .hint = exportez-le de nouveau
pdf-picture-version = « { $name } » est un PDF 2.0
    .hint = exportez-le de nouveau en PDF 1.7 ou antérieur
own-none = { $game } n'a pas ses propres pages pour cette fiche
    .hint = --proof montre les cases de [own_sheet] : donnez-lui pages = "fiche.pdf"
    .studio-hint = donnez-lui votre PDF dans l’onglet Apparence
own-too-many-pages = une fiche a { $max } pages au plus
    .hint = n'exportez que les pages de la fiche
own-place = la case de « { $name } » doit avoir une seule place
    .hint = donnez soit at = [gauche, haut, largeur, hauteur], soit field = "son nom dans le PDF" ; page, step et count vont avec at
    .studio-hint = tracez de nouveau sa case sur la page
own-at = at prend quatre nombres, dont une largeur et une hauteur d'au moins 1
    .hint = écrivez at = [gauche, haut, largeur, hauteur], en millimètres depuis le coin supérieur gauche de la page
    .studio = cette case n’a pas de taille
    .studio-hint = tracez-la de nouveau sur la page
own-step = une série de cases demande un step et un count
    .hint = écrivez step = [0, 7], count = 5 pour cinq cases, chacune 7 mm sous la précédente
    .studio = une série de cases demande un écart et un nombre
    .studio-hint = {""}
own-no-page = il n'y a pas de page { $page } : la fiche en a { $count }
    .hint = ajoutez son fichier à pages
own-off-page = une case de « { $name } » sort de sa page, qui fait { $width } × { $height } mm
    .hint = déplacez-la ; massicot sheet --proof imprime les pages sous une grille
    .studio-hint = ramenez-la sur la page
own-no-fields = ces pages n'ont aucun champ de formulaire
    .hint = placez la case avec at = [gauche, haut, largeur, hauteur]
    .studio-hint = tracez la case sur la page
own-unknown-field = le PDF n'a pas de champ « { $name } »
    .hint = massicot sheet --proof imprime le nom de chaque champ
    .studio-hint = choisissez-en un autre, ou tracez la case sur la page
own-not-a-tick = « { $name } » ne peut pas tenir dans une case à cocher
    .hint = une telle case montre un track, un slot à marks ou une valeur vraie ou fausse ; donnez à celle-ci un champ de texte, ou at
own-too-many-boxes = { $count } cases, c'est trop pour « { $name } », qui en remplit { $most }
    .hint = seuls un groupe, une famille de valeurs, un track ou une colonne d'un slot en remplissent plusieurs
own-other-kind = cette sorte de personnage n'a pas de « { $name } »
    .hint = chaque autre sorte a ses pages sous [own_sheet.kinds.SORTE]
    .studio-hint = chaque autre sorte a ses propres pages
own-free-box = « { $value } » n'est pas importé : sa case, { $name }, ne correspond à rien dans le jeu
    .hint = pour le garder la prochaine fois, déclarez un champ, et donnez-lui cette case sous [own_sheet]
    .studio-hint = pour la garder la prochaine fois, ajoutez un champ dans l’onglet Règles, et donnez-lui cette case
