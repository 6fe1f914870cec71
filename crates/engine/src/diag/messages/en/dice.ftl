dice-explosions = a die explodes from 0 to { $max } times
    .hint = write for instance explode(d6, 3)
too-many-dice = this roll of { $count } dice is over the limit of { $max } dice
    .hint = throw fewer dice
too-many-totals = this roll is over the limit of { $max } possible totals
    .hint = throw fewer dice, or smaller ones
odds-too-slow = the odds of this roll are over the limit of { $max } steps of calculation
    .hint = throw or keep fewer dice, or mix fewer kinds
too-many-odds = this table of odds is over the limit of { $max } cells
    .hint = give it fewer rows or columns
no-randomness = the system gives no randomness: { $detail }
    .hint = choose a seed with --seed
unknown-roll = unknown roll "{ $name }"
    .hint = a game declares its rolls in game.toml, under [rolls]
unknown-odds = unknown table of odds "{ $name }"
    .hint = a game declares them in game.toml, under [odds]
unknown-argument = the roll "{ $roll }" takes no "{ $name }"
    .hint = its arguments are declared under args
missing-argument = the roll "{ $roll }" lacks its "{ $name }"
    .hint = add { $name }=…
malformed-argument = "{ $text }" is no argument
    .hint = write key=value, with no space
for-argument = this is the value of "{ $name }"
roll-needs-character = the roll "{ $roll }" reads a value of a character, which is unknown here
    .hint = make that value an argument of the roll, under args
bad-axis = these rows or columns don't say what varies
    .hint = give arg and values; or arg, table and column; or values alone, each a table of arguments
roll-title = { $roll }: { $dice }
roll-kept = Kept: { $dice }
roll-dropped = Dropped: { $dice }
roll-subtracted = Subtracted: { $dice }
roll-subtracted-dropped = Dropped, on the other side: { $dice }
roll-total = Total: { $total }
roll-success = Success against { $target }
roll-failure = Failure against { $target }
roll-seed = Seed: { $seed }
odds-total = Total
odds-exactly = Exactly
odds-at-least = At least
odds-mean = Mean: { $mean }
odds-chance = Success against { $target }: { $chance }
face-worth = a face cannot count for { $value }
    .hint = it takes a whole number, of { $max } at most either way
dice-not-thrown = { $dice } are yet to be thrown, and have no faces to go through
    .hint = count or add their faces: count(d for d in 3d6 if d == 6); for anything else, read `faces` in the roll's outcomes
too-many-throws = { $dice } can fall in too many ways for outcomes that read their faces
    .hint = throw fewer dice, or count the faces in the formula and read the total
no-outcome = no outcome of the roll "{ $roll }" fits a throw whose total is { $total }
    .hint = end the outcomes with one that has no `when`
table-and-outcomes = this roll has both a table and outcomes
    .hint = keep one of the two: the rows of the table are its outcomes
table-without-dice = the table "{ $table }" doesn't say which dice to throw
    .hint = give it dice = "2d6", say; or give its rows keys that run from 1 with no gap, such as "1-3" and "4-6"
roll-outcome = Result: { $outcome }
empty-pick = the pick “{ $name }” has nothing to choose among
    .hint = give it from = ["a score, a group or a value"], or values = ["d6", "d8"]
