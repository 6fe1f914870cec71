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
    .studio-hint = { -mend-in-text }
show-journal = Journal
show-not-joined = avant son arrivée
show-absent = absence
build-removed = retiré : { $path }
build-unchanged = { $count ->
        [one] 1 document était déjà à jour
       *[other] { $count } documents étaient déjà à jour
    }
no-such-character = « { $name } » n'est ni un fichier, ni un personnage du projet
    .hint = vérifiez son nom et son dossier
several-named = plusieurs personnages s'appellent « { $name } »
    .hint = donnez son fichier : { $files }
no-own-game = Aucun jeu dans { $folder } : ce sont ceux de Massicot qui servent. Pour votre campagne, placez-vous dans le dossier qui contient data/.
odd-extension = le nom de { $path } ne finit pas par .{ $extension }
    .hint = renommez-le, ou il s'ouvrira avec le mauvais programme
unfinished = { $path } n'est pas terminé
unfinished-details = pour le détail : massicot check "{ $path }"
hidden-extension = { $path } n'est pas lu, car son nom finit par .txt
    .hint = renommez-le { $name } ; Windows cache ce .txt tant que l'Explorateur n'affiche pas les extensions
misnamed-folder = le dossier { $path } n'est pas lu
    .hint = renommez-le { $name }
same-file-name = la fiche de { $path } aurait le même nom de fichier que { $other }
    .hint = renommez ce fichier : pour Windows et macOS, les majuscules ne comptent pas
not-a-character = { $path } décrit une soirée, et non un personnage
    .hint = massicot pack l'imprime, et massicot check la vérifie
    .studio-hint = les soirées se préparent dans l’onglet Ce soir
no-house-rules = « { $game } » n'a pas de règles maison
    .hint = elles s'écrivent dans le game.toml d'une campagne, que prépare massicot new campaign
    .studio-hint = créez-en dans l’onglet Règles
stdout-failed = le résultat n'a pas pu être écrit en entier : { $detail }
    .hint = vérifiez la place libre là où il est envoyé, puis relancez la commande ; ce qui y est arrivé est incomplet
stale-output = { $path } date d'une autre fois, et n'est pas à jour
    .hint = ne l'imprimez pas, ou supprimez-le
internal-error = Massicot s'est arrêté sur une erreur qui lui est propre
    .hint = vos fichiers n'y sont pour rien : merci de signaler les lignes ci-dessus, avec la commande lancée
