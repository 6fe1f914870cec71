number-too-large = this number is over the limit of 15 digits
    .hint = use a smaller number, or fewer decimals
division-by-zero = division by zero
    .hint = handle this case with if … then … else
value-too-large = this value is over the size limit for a text, a list or a roll
    .hint = simplify the formula
dice-faces = a die has from 1 to { $max } faces
    .hint = write d6 or dF, for instance
dice-count = cannot throw { $value } dice
    .hint = it takes a whole number from 0 to { $max }
formula-type = the formula needs { $expected } here, and finds { $found }
    .hint = check the type of this value
formula-operands = cannot compute { $left } { $operator } { $right }
    .hint = these two values are not of compatible types
formula-character = “{ $character }” means nothing in a formula
    .hint = the operators are + - * / == != < <= > >= and or not in ??
formula-open-text = this text is never closed
    .hint = add the missing quote
formula-too-long = this formula is over the limit of { $max } symbols
    .hint = spread it over several derived values
formula-too-deep = this formula is over the limit of { $max } nested levels
    .hint = spread it over several derived values
formula-too-slow = this formula is over the limit of { $max } steps
    .hint = nest fewer fors
formula-comma = unexpected comma
    .hint = in a formula, decimals follow a point: 2.5
formula-chained-comparison = two comparisons are chained
    .hint = join them with and: 1 <= x and x <= 5
formula-unfinished = the formula ends where it needs { $expected }
    .hint = complete it
formula-unexpected = expected { $expected }, found “{ $found }”
    .hint = check the operators and the brackets; a product is written 2 * x
formula-an-operator = an operator
formula-a-value = a value
formula-a-name = a name
unknown-function = unknown function “{ $name }”
    .hint = the functions are floor, ceil, round, abs, min, max, has, signed, sum, count, any, all, first, list, join, dice, best, worst, blank and explode
formula-arguments = { $name } takes { $count ->
        [one] one argument
       *[other] { $count } arguments
    }
    .hint = arguments are separated by commas, and decimals follow a point
no-members = “{ $name }” has no “{ $key }”
    .hint = only a group, a table or an entry has members
unknown-name = unknown name “{ $name }”
    .hint = this name is declared nowhere in the game
options-only = “{ $name }” cannot be used here
    .hint = a default reads nothing but options
no-such-row = the table “{ $table }” has no row { $key }
    .hint = add this row to the table, or correct the value
formula-cycle = this formula depends on its own result: { $cycle }
    .hint = write one of these formulas without the next value
chain-too-long = more than { $max } values depend on one another in a row
    .hint = merge some steps of the calculation
never-equal = { $value } is never a value of { $name }
    .hint = compare it with one of the values that the game declares
compare-with = in a formula, write { $value }
declared-elsewhere = “{ $name }” exists, but not here: see { $places }
