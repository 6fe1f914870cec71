invalid-page-size = « { $value } » n'est pas un format de page
    .hint = écrivez a5, a4, letter, a3, des pouces comme 6x9 ou des millimètres comme 170x240 ; chaque côté de 100 à 600 mm
invalid-columns = une page ne peut pas avoir « { $value } » colonnes
    .hint = écrivez 1, 2, ou auto pour en avoir deux sur une page aussi large qu'un A4 ou un Letter
house-rules-paper = les règles maison s'impriment sur des feuilles volantes
    .hint = donnez --paper a4, letter, a3 ou a5
    .studio-hint = choisissez A4, Letter, A3 ou A5
unreadable-throw = « { $text } » ne fait pas partie d'un jet
    .hint = entre des points-virgules, écrivez d8=5 pour un dé, (d8=5) pour un dé qui ne compte pas, +2 pour un modificateur et = pour le total
no-such-face = un d{ $faces } n'a pas de face « { $face } »
    .hint = donnez un nombre que ce dé peut montrer ; pour un dF, +, - ou 0
unreadable-card = « { $text } » n'est pas une carte à jouer
    .hint = entre des points-virgules, écrivez une valeur et une couleur, comme 10♥, ou un mot court, comme Joker
too-many-drawn = on dessine au plus { $max } dés ou cartes à la fois
    .hint = répartissez-les entre plusieurs directives
fold-needs-rows = seule une table en lignes peut être repliée
    .hint = retirez fold= ; ou donnez columns=, sans group=, style=tiles ni style=terms
usage-page-size = écrivez a5, a4, letter, a3, des pouces comme 6x9 ou des millimètres comme 170x240 ; chaque côté de 100 à 600 mm
usage-columns = écrivez 1, 2 ou auto
usage-spine = écrivez de 0 à 100 millimètres
