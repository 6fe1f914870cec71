front-matter-unread = cet en-tête est ignoré : mettez entre "guillemets droits" une valeur qui contient un deux-points ou commence par un signe
not-chapters = { $paths } { $count ->
        [one] n'est pas dans le livre
       *[other] ne sont pas dans le livre
    } : ce n'est pas du Markdown
    .hint = enregistrez un texte en .md, un dessin en PNG ou en SVG ; sortez le reste de ce dossier
linked-folder = { $path } est un lien vers un dossier, dont les chapitres ne sont pas lus
    .hint = mettez ici le dossier lui-même
folder-set-aside = { $path } n'est pas dans le livre, car son nom commence par _
    .hint = renommez-le pour imprimer ses chapitres
empty-chapter = { $path } n'a pas de texte, et ne donne aucun chapitre
empty-manuscript = { $path } n'a pas de Markdown à imprimer
    .hint = donnez un fichier .md qui contient du texte, ou un dossier de tels fichiers
manuscript-format = { $path } n'est pas du Markdown
    .hint = exportez-le en Markdown (.md) depuis le logiciel qui l'a écrit
gm-text-left-out = ce que { $path } réserve au MJ n'est pas dans ce livre
    .hint = --gm l'imprime
    .studio-hint = le livre du MJ l’imprime
dead-file-link = « { $name } » n'est pas un fichier de ce livre : ce lien n'imprime que son texte
    .hint = ajoutez ce fichier au livre, ou écrivez l'adresse complète d'une page du web
footnote-twice = la note « { $name } » est écrite deux fois, et seule la première est imprimée
    .hint = renommez l'une des deux, ainsi que son appel
footnote-uncalled = rien n'appelle la note « { $name } », qui n'est donc pas imprimée
    .hint = écrivez [^{ $name }] là où elle s'applique
footnote-undefined = la note « { $name } » est appelée, mais n'est écrite nulle part
    .hint = ajoutez à ce fichier une ligne qui commence par [^{ $name }]: suivi de son texte
html-not-set = la balise <{ $name }> s'imprime telle quelle
    .hint = retirez-la ; écrivez > [!NOTE] pour un encadré, # pour un titre, \page pour changer de page
html-table-too-wide = ce tableau a plus de { $max } colonnes
    .hint = coupez-le en deux
details-not-secret = un <details> ne cache rien sur le papier : les joueurs liront celui-ci
    .hint = écrivez plutôt un encadré > [!MJ]
picture-setting = une image n'accepte pas « { $name } »
    .hint = entre ses accolades, écrivez gauche, droite, large ou page, et largeur=40% ou largeur=30mm
picture-on-the-web = cette image est sur le web, et n'est pas imprimée
    .hint = enregistrez-la à côté de ce fichier, et écrivez ici le nom de son fichier
picture-data = les données de cette image incorporée sont abîmées
    .hint = enregistrez l'image dans un fichier, et écrivez ici son nom
stray-underscore = ce _ ferme un italique que rien n'ouvre, et n'est pas imprimé
    .hint = mettez-en un autre avant le mot, ou écrivez \_ pour l'imprimer
misplaced-break = { $name } est sans effet ici
    .hint = sa place est dans un chapitre ou un document, hors de tout encadré et de toute balise HTML
foreign-block = « { $markup } » ouvre un bloc de { $tool }, que Massicot ne compose pas
    .hint = pour un encadré, écrivez > [!NOTE] ou > [!EXEMPLE] et son titre, puis commencez chacune de ses lignes par >
foreign-stat-block = « { $markup } » ouvre un profil de { $tool }, que Massicot ne compose pas
    .hint = écrivez > [!NOTE] et son nom, puis commencez chacune de ses lignes par > ; ou mettez-le dans un catalogue, et écrivez { "{{" } entry: CATALOGUE NOM { "}}" }
foreign-wide = « { $markup } » ouvre un bloc de { $tool }, que Massicot ne compose pas
    .hint = écrivez \wide seul sur sa ligne, avant ce qui doit couvrir les colonnes
foreign-furniture = « { $markup } » est une syntaxe de { $tool }, que Massicot ne compose pas
    .hint = retirez-la, avec ses accolades fermantes : couverture, sommaire, folios et titres courants sont faits pour vous
foreign-program = « { $markup } » est une syntaxe de { $tool }, que Massicot n'exécute pas
    .hint = écrivez ici le texte, le tableau ou le lien qu'elle donne
foreign-drawing = « { $markup } » est une syntaxe de { $tool }, que Massicot ne dessine pas
    .hint = exportez ce dessin en SVG ou en PNG, et écrivez ![ce qu'il montre](fichier.svg)
foreign-formula = « { $markup } » est une syntaxe de { $tool }, que Massicot ne compose pas
    .hint = écrivez-la en signes ordinaires, avec × ÷ ≤ ≥, <sup> et <sub> ; \page change de page
foreign-field = « { $markup } » est une syntaxe de { $tool }, qui s'imprime telle quelle
    .hint = écrivez **Libellé :** valeur, et finissez la ligne par une barre oblique inverse si une autre la suit
foreign-style = « { $markup } » est une syntaxe de { $tool }, que Massicot ne compose pas
    .hint = écrivez **gras**, *italique* ou ==surligné== ; couleurs et polices viennent du style du livre
foreign-revision = « { $markup } » est une syntaxe de { $tool }, qui s'imprime telle quelle
    .hint = écrivez ~~barré~~, ==surligné==, ou <!-- un commentaire --> qu'aucune page n'imprime
new-next-chapter = Ensuite : écrivez-le dans un éditeur de texte, puis massicot book { $game }
new-next-copied-chapter = Cette copie remplace désormais le chapitre hérité ; vidée, elle le retire. Ensuite : modifiez-la, puis massicot book { $game }
new-inherited-chapters = Pour modifier plutôt un chapitre hérité, donnez son nom : { $names }.
new-first-chapter = Le livre était tiré des seules règles du jeu. Vos chapitres prennent leur place : docs/prose.md explique comment y imprimer une table ou un catalogue.
