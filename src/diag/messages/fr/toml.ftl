corrected-line = écrivez : { $line }
comma-above = terminez la ligne précédente par une virgule : { $line }
one-line-only = ne gardez qu'une ligne, par exemple : { $line }
one-table-only = regroupez ces clés sous un seul [{ $name }] ; dans une liste d'entrées, chacune commence par [[{ $name }]]
toml-too-deep = elle dépasse la limite d'imbrication
toml-unquoted = un texte se met entre guillemets droits
toml-backslash = dans un texte, une barre oblique inverse se double
toml-unclosed-text = un texte n'est pas refermé, ou contient un caractère interdit
toml-missing-comma = il manque une virgule
toml-extra-comma = il y a une virgule de trop
toml-unclosed = un crochet ou une accolade n'a pas son pendant
toml-no-value = il manque la valeur
toml-no-equals = il faut une clé, un seul = et une valeur
toml-key = une clé ne contient que des lettres, des chiffres, _ et -
toml-not-a-table = cette clé a déjà une valeur, et ne peut pas en contenir d'autres
toml-date = une date s'écrit 2026-11-06, et un texte se met entre guillemets droits
toml-number = ce n'est pas un nombre, et un texte se met entre guillemets droits
toml-unexpected = quelque chose n'est pas à sa place ici
