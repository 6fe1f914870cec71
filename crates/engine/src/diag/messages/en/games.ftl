unknown-game = unknown game “{ $name }”
    .hint = a game is a folder of data/
no-rules = { $folder } has no game.toml
    .hint = add a game.toml to it, or name the folder after the game that it adds to: { $games }
extends-cycle = this game extends itself: { $cycle }
    .hint = one of these games must extend another, or none
unknown-option = unknown option “{ $name }”
    .hint = to declare a new option, give it a label: { $name } = { "{" } value = …, label = "…" { "}" }
unknown-inherited = the extended game has no { $table }.{ $name }
    .hint = to declare a new one, give it a label: label = "…"
name-taken = the name “{ $name }” is already taken
    .hint = choose another key, and keep this word for the label
nested-group = “{ $name }” cannot have items
    .hint = only a character’s scores, tracks and fields form groups, one level deep
field-without-source = “{ $name }” doesn’t say where its values come from
    .hint = add of = "…", or for a choice values = […]
unknown-column = unknown column “{ $name }”
    .hint = declare it in columns
unknown-step = “{ $value }” is not on the scale
    .hint = choose among: { $names }
unknown-catalog-file = the game has no catalog “{ $name }”
    .hint = a character belongs in characters/, and a new catalog is declared in game.toml
name-after-catalog = a file of entries is named after its catalog: { $catalogs }
catalog-key = unexpected key “{ $key }” in this catalog
    .hint = each entry starts with a line [[{ $catalog }]]
catalog-faulty = the catalog “{ $catalog }” has errors: what prints all of it is not made
    .hint = mend those errors first
entry-faulty = “{ $name }” has an error in its catalog
    .hint = mend that error first
nameless-entry = this entry has no name
    .hint = add name = "…"
duplicate-entry = “{ $name }” and “{ $other }” are the same name
    .hint = case and accents don’t count: rename one of the two entries
unknown-entry = “{ $name }” is not in the catalog “{ $catalog }”
    .hint = add this entry to the catalog, or correct its name
missing-field = “{ $entry }” lacks “{ $field }”
    .hint = add { $key } = …
missing-cell = “{ $row }” lacks “{ $field }”
    .hint = add { $key } = … to this row of the table
computed-key = “{ $key }” is computed, and cannot be set
    .hint = remove this key
several-absentees = several characters are called “{ $name }”, and all count as absent
    .hint = give the name of the file instead: { $files }
joined-not-a-date = “{ $date }” is not a date
    .hint = write the year, the month, then the day, as in 2026-11-06, or a night's date as the journal writes it
night-unplaced = the night “{ $date }” has no date to compare with this one, so its awards count
    .hint = date it as in 2026-11-06, or add this character to its absentees
npc-in-party = “{ $name }” is an NPC, whose sheet and cards go in the GM's file
    .hint = in the pack's file, list it under npcs rather than characters
unknown-absentee = no character of the campaign is called “{ $name }”
    .hint = give the name of a character in characters/, or that of its file
example-differs = the example expects { $expected } for { $formula }, and the rules give { $found }
    .hint = correct the rule, the character or the expectation
unknown-icon = unknown icon “{ $name }”
    .hint = add { $name }.svg to the icons folder of the game, beside its game.toml
unknown-font = unknown font “{ $name }”
    .hint = add its .ttf or .otf file to the project’s fonts/ folder
