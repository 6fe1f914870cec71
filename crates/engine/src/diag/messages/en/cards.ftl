invalid-card-size = “{ $value }” is not a size of card
    .hint = write poker, bridge, tarot, mini, or the width and the height in millimetres, from 10 to 1000: "70x120"
deck-of-catalog = the deck “{ $deck }” is a catalog's: its cards are the entries
    .hint = remove each, or give this deck another name
unknown-deck = the game “{ $game }” has no deck “{ $name }”
    .hint = declare it in game.toml, under [catalogs] or [decks]
    .studio-hint = add it in the Rules tab, or correct its name
too-many-cards = { $count } cards, where a document holds { $max } at most
    .hint = check the number of copies, or print the deck in several parts with --select
    .studio-hint = check the number of copies, or tick fewer cards at a time
card-too-large = a card of “{ $deck }” ({ $size }) does not fit on a sheet of { $paper } with its margins
    .hint = reduce --size or --bleed, take larger paper with --paper, or one card a page with --layout single
    .studio-hint = choose larger paper, smaller cards, or one card a page
card-continued = the text of “{ $name }” continues over { $count } cards
    .hint = to have just one, shorten it{ $remedies ->
        [both] , print backs with --layout duplex, or give the deck a long_size = "tarot"
        [backs] , or print backs with --layout duplex
        [size] , or give the deck a long_size = "tarot"
       *[none] {""}
    }
    .studio-hint = to have just one, shorten it{ $remedies ->
        [both] , print on both sides, or give the deck a larger size for its long cards
        [backs] , or print on both sides
        [size] , or give the deck a larger size for its long cards
       *[none] {""}
    }
studio-only-pictures = these files are all pictures
    .hint = add the text or the table that names them
landscape-offset = these sheets are landscape, and the printer's offset is known only in portrait: the backs are not moved
    .hint = measure it with “massicot calibrate --landscape”
    .studio-hint = print one sheet first, and check that its backs line up
picture-unreadable = “{ $name }” is not a readable picture
    .hint = save it again as PNG, JPEG, WebP or SVG
picture-changed = a picture changed while its document was being made
    .hint = make the document again
picture-coarse = the picture “{ $name }” will be blurred: { $dpi } dpi at its printed size
    .hint = use one of { $width } × { $height } pixels at least
no-cards = there is no card to print
    .hint = check that the catalog has entries, that the character holds some, and that --select keeps some
    .studio-hint = add cards, give the character some, or tick some
unknown-card = no card is named “{ $name }”
    .hint = give a card's name, or a field and its value: field=value
unknown-card-field = no card has a field “{ $field }”
    .hint = give the key of one of the catalog's fields
unknown-card-value = no card has “{ $value }” for “{ $field }”
    .hint = check this value
foreign-character = “{ $name }” is a character of “{ $own }”, not of “{ $game }”
    .hint = write “massicot cards { $own } --for …”
    .studio-hint = { -mend-in-text }
catalog-needed = which catalog do the entries of { $path } belong to?
    .hint = name it after the game
cards-changed = { $deck }: { $count ->
        [0] no card has changed, so nothing is written.
        [one] 1 card has changed: { $names }
       *[other] { $count } cards have changed: { $names }
    }
cards-again = { $deck }: { $count ->
        [0] there is no batch to make again, so nothing is written.
       *[other] the last batch is made again: { $names }
    }
ledger-damaged = the list of the cards already printed, { $path }, cannot be read
    .hint = every card counts as new, and the list is written afresh
ledger-unwritten = the cards are made, but --changed will not know it
export-failed = the file could not be produced: { $detail }
    .hint = try fewer or smaller cards
