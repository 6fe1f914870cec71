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
