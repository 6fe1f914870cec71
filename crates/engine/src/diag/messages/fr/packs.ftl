unknown-character = « { $name } » n'est ni un fichier, ni un personnage du jeu
    .hint = donnez son chemin à partir du dossier de ce fichier, ou le nom d'un personnage de characters/
other-game = « { $name } » est un personnage de « { $named } », et cette soirée se joue à « { $game } »
    .hint = écrivez le même jeu dans les deux fichiers
not-markdown = « { $path } » n'est pas un fichier Markdown
    .hint = donnez un fichier .md ; une image s'y insère par ![](carte.png)
no-seed = ce tirage n'a pas de graine, et changera la prochaine fois
    .hint = ajoutez graine = { $seed } pour garder celui-ci
empty-pack = cette soirée n'a rien à imprimer
    .hint = ajoutez des personnages, des entrées, des documents ou des notes, ou vérifiez « parties » et « sans »
stale-pack-file = { $path } date d'une autre fois : cette soirée n'a rien à y mettre
    .hint = ne l'imprimez pas, ou supprimez-le
pack-keys = une soirée a pour clés jeu, nom, personnages, pnj, documents, notes, generer, sans, et ses catalogues : { $catalogs } ; massicot new pack en écrit une
empty-text = { $path } est vide, et n'est pas imprimé
    .hint = écrivez-y son texte, puis enregistrez-le
no-example-pack = « { $game } » n'a pas de soirée d'exemple
    .hint = donnez le fichier d'une soirée ; massicot new pack { $game } en écrit un
