invalid-page-size = “{ $value }” is not a size of page
    .hint = write a5, a4, letter, a3, inches such as 6x9, or millimetres such as 170x240; each side from 100 to 600 mm
invalid-columns = a page cannot have “{ $value }” columns
    .hint = write 1, 2, or auto for two on a page as wide as A4 or Letter
house-rules-paper = house rules are printed on loose sheets
    .hint = give --paper a4, letter, a3 or a5
    .studio-hint = choose A4, Letter, A3 or A5
unreadable-throw = “{ $text }” is no part of a throw
    .hint = between semicolons, write d8=5 for a die, (d8=5) for one that doesn't count, +2 for a modifier, and = for the total
no-such-face = a d{ $faces } has no face “{ $face }”
    .hint = give a number that this die can show; for a dF, +, - or 0
unreadable-card = “{ $text }” is no playing card
    .hint = between semicolons, write a rank and a suit, such as 10♥, or one short word, such as Joker
too-many-drawn = at most { $max } dice or cards are drawn together
    .hint = share them between several directives
fold-needs-rows = only a table of rows can be folded
    .hint = remove fold=; or give columns=, no group=, and neither style=tiles nor style=terms
usage-page-size = write a5, a4, letter, a3, inches such as 6x9, or millimetres such as 170x240; each side from 100 to 600 mm
usage-columns = write 1, 2 or auto
usage-spine = write 0 to 100 millimetres
