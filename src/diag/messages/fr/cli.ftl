tally = { $errors ->
        [0] aucune erreur
        [one] 1 erreur
       *[other] { $errors } erreurs
    }, { $warnings ->
        [0] aucun avertissement
        [one] 1 avertissement
       *[other] { $warnings } avertissements
    }
show-values = Valeurs
show-budgets = Budgets
show-waivers = Dérogations
show-spent = { $spent } sur { $total }
unknown-target = « { $name } » n'est ni un fichier, ni un dossier, ni un jeu
    .hint = vérifiez son nom
nothing-to-check = { $path } ne contient aucun fichier de jeu ou de personnage
    .hint = donnez un fichier .toml, un dossier qui en contient, ou un jeu
misplaced-character = ce personnage du jeu « { $named } » est rangé dans le dossier de « { $folder } »
    .hint = écrivez jeu = "{ $folder }" pour suivre les règles de ce dossier, ou déplacez le fichier
show-journal = Journal
show-absent = absence
build-removed = retiré : { $path }
build-unchanged = { $count ->
        [one] 1 document était déjà à jour
       *[other] { $count } documents étaient déjà à jour
    }
