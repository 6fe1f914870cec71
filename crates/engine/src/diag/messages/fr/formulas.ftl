number-too-large = ce nombre dépasse la limite de 15 chiffres
    .hint = prenez un nombre plus petit, ou moins de décimales
division-by-zero = division par zéro
    .hint = traitez ce cas avec if … then … else
value-too-large = cette valeur dépasse la limite de taille d'un texte, d'une liste ou d'un jet
    .hint = simplifiez la formule
dice-faces = un dé a de 1 à { $max } faces
    .hint = écrivez par exemple d6 ou dF
dice-count = impossible de lancer { $value } dés
    .hint = il faut un nombre entier de 0 à { $max }
formula-type = la formule attend ici { $expected }, et trouve { $found }
    .hint = vérifiez le type de cette valeur
formula-operands = impossible de calculer { $left } { $operator } { $right }
    .hint = ces deux valeurs ne sont pas de types compatibles
formula-character = « { $character } » n'a pas de sens dans une formule
    .hint = les opérateurs sont + - * / == != < <= > >= and or not in ??
formula-open-text = ce texte n'est pas refermé
    .hint = ajoutez le guillemet qui manque
formula-too-long = cette formule dépasse la limite de { $max } symboles
    .hint = répartissez-la entre plusieurs valeurs dérivées
formula-too-deep = cette formule dépasse la limite de { $max } niveaux d'imbrication
    .hint = répartissez-la entre plusieurs valeurs dérivées
formula-too-slow = cette formule dépasse la limite de { $max } étapes de calcul
    .hint = imbriquez moins de for
formula-comma = virgule inattendue
    .hint = dans une formule, les décimales suivent un point : 2.5
formula-chained-comparison = deux comparaisons se suivent
    .hint = reliez-les par and : 1 <= x and x <= 5
formula-unfinished = la formule s'arrête là où il faut { $expected }
    .hint = complétez-la
formula-unexpected = il faut ici { $expected }, et non « { $found } »
    .hint = vérifiez les opérateurs et les parenthèses ; une multiplication s'écrit 2 * x
formula-an-operator = un opérateur
formula-a-value = une valeur
formula-a-name = un nom
unknown-function = fonction inconnue « { $name } »
    .hint = les fonctions sont floor, ceil, round, abs, min, max, has, signed, sum, count, any, all, first, list, join, dice, best, worst, blank et explode
formula-arguments = { $name } prend { $count ->
        [one] un argument
       *[other] { $count } arguments
    }
    .hint = les arguments sont séparés par des virgules, et les décimales suivent un point
no-members = « { $name } » n'a pas de « { $key } »
    .hint = seuls un groupe, une table ou une entrée ont des membres
unknown-name = nom inconnu « { $name } »
    .hint = ce nom n'est déclaré nulle part dans le jeu
options-only = « { $name } » ne peut pas servir ici
    .hint = une valeur par défaut ne lit que les options
no-such-row = la table « { $table } » n'a pas de ligne { $key }
    .hint = ajoutez cette ligne à la table, ou corrigez la valeur
formula-cycle = cette formule dépend de son propre résultat : { $cycle }
    .hint = écrivez l'une de ces formules sans la valeur suivante
chain-too-long = plus de { $max } valeurs dépendent l'une de l'autre à la file
    .hint = regroupez des étapes du calcul
never-equal = { $value } n'est jamais une valeur de { $name }
    .hint = comparez avec une des valeurs que le jeu déclare
compare-with = dans une formule, écrivez { $value }
declared-elsewhere = « { $name } » existe, mais pas ici : voyez { $places }
