unknown-language = « { $code } » n'est pas un code de langue
    .hint = écrivez "fr" pour le français, "en" pour l'anglais, ou un autre code, tel que "de" ou "pt-BR"
language-without-file = Massicot n'a pas de mots en « { $code } » : les siens seront imprimés en anglais
    .hint = lancez massicot new language { $code }, puis traduisez le fichier écrit
    .studio-hint = choisissez le français ou l’anglais, ou ajoutez au projet le fichier de cette langue
missing-words = il manque à { $path } { $count ->
        [one] un mot, qui sera imprimé en anglais
       *[other] { $count } mots, qui seront imprimés en anglais
    }
    .hint = ajoutez : { $names }
unknown-word = Massicot n'a pas de mot nommé « { $name } »
    .hint = retirez cette ligne : rien ne l'imprime
language-syntax = cette ligne est illisible
    .hint = écrivez nom = texte, en décalant les lignes suivantes d'un texte, et chaque variable comme {"{ $name }"}
    .studio-hint = { -mend-in-text }
language-too-large = ce fichier dépasse la limite de { $max } accolades et parenthèses
    .hint = repartez du fichier qu'écrit massicot new language
    .studio-hint = { -mend-in-text }
word-variables = « { $name } » doit avoir les variables de son modèle, et aucune autre
    .hint = le modèle est : { $model }
bad-convention = « { $name } » ne peut pas avoir cette valeur
    .hint = dans le fichier qu'écrit massicot new language, le commentaire qui le précède dit ce qu'il accepte
    .studio-hint = { -mend-in-text }
same-separators = en « { $code } », les décimales et les milliers ont le même séparateur
    .hint = donnez à la fois decimal-separator et thousands-separator dans le fichier de la langue
new-next-language = Ensuite : traduisez ce fichier, et écrivez language = "{ $code }" dans le game.toml du jeu.
