no-game = this file doesn’t say which game it is for
    .hint = add game = "…" as its first line
unnamed-character = this character has no name yet
    .hint = add name = "…" at the top of the file
key-needs-table = “{ $key }” belongs in [{ $table }]
    .hint = move this line under a line [{ $table }]
key-inside-table = “{ $key }” stands inside [{ $table }]
    .hint = move this line to the top of the file, before the first line in brackets
not-held = “{ $name }” is not among “{ $slot }”
    .hint = add this entry there first
one-entry-only = “{ $slot }” takes one entry only
    .hint = keep one of the two
held-twice = “{ $name }” stands twice in “{ $slot }”
    .hint = keep one of the two
unknown-waiver = no rule is called “{ $name }”
    .hint = each error gives the key that waives it
waiver-without-reason = the waiver “{ $name }” gives no reason
    .hint = write it in quotes: the sheet will print it
needless-waiver = the waiver “{ $name }” is not needed: this rule holds
    .hint = remove it
how-to-waive = the GM may waive it: under [waivers], "{ $key }" = "the reason"
unmade-choice = still to choose: { $names }
    .hint = fill in { $keys }
too-few-entries = still to choose: { $slot }, { $count } of { $min }
    .hint = complete { $key }
too-many-entries = { $slot }: { $count }, where the most is { $max }
    .hint = remove some
not-accepted = “{ $name }” doesn’t belong in “{ $slot }”
    .hint = choose another entry
unmet-requirement = “{ $name }” requires { $rule }
    .hint = this doesn’t hold: { $found }
two-bases = “{ $first }” and “{ $second }” both replace the formula of { $value }
    .hint = keep one of the two
below-minimum = { $name }: { $value } is under the minimum of { $min }
    .hint = make it { $min } or more
above-maximum = { $name }: { $value } is over the maximum of { $max }
    .hint = make it { $max } or less
above-creation-cap = { $name }: { $value } is over the maximum of { $max } at creation
    .hint = make it { $max } or less, or set in_play = true if the character has been played
overspent = { $budget }: { $spent } spent out of { $total } ({ $sum })
    .hint = spend { $over } less
unspent = { $budget }: { $spent } spent out of { $total }, { $left } left
    .hint = spend the rest, or set in_play = true to keep it
not-granted = “{ $name }” is ticked, and “{ $slot }” doesn't offer it
    .hint = take it off this list
takes-no-effect = no effect can act on “{ $name }”
    .hint = effects act on numbers and derived values; for the entries of a slot, name their value too: weapons.attack
too-many-places = { $slot }: its entries fill { $count } places, where the most is { $max }
    .hint = remove some
negative-size = “{ $name }” has a size below zero
    .hint = an entry that takes no room has a size of 0
track-not-held = nobody can tick “{ $name }” in a slot that is granted, or that only ticks another
    .hint = declare this track on a slot that the character's file lists
of-other-kind = “{ $name }” belongs to another kind of character: { $kinds }
    .hint = a character's file names its own with kind = "…"; in the game, `kinds` lists those that have a value or a rule
unknown-kind = this game has no kind of character “{ $name }”
    .hint = a game declares them in game.toml, under [kinds]
