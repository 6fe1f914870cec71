layout-not-a-key = “{ $text }” is no field of this catalog, and has no formula
    .hint = to print these very words, write {"{"} text = "{ $text }" {"}"}
    .studio-hint = choose a field, or give these words as a text
layout-show-and-text = this item has both “show” and “text”
    .hint = keep one of them, or write two items
layout-shows-nothing = a part that is set as “art” or as “tree” shows no item
    .hint = give its items a part of their own
layout-unknown-family = no entry can be of the family “{ $value }”, so this colour is never used
    .hint = write one of the values of the field that “family” names
long-size-smaller = “{ $value }” is no larger than this deck's usual size
    .hint = long_size is for the cards whose text overflows: give it a larger size, such as "tarot"
    .studio-hint = it is for the cards whose text overflows: choose a larger one, such as tarot
layout-outdated = the inherited layout of “{ $catalog }” names something that this campaign no longer has, so its entries take the usual one
    .hint = to choose another, write this catalog's layout in the campaign
