unknown-language = “{ $code }” is no language’s code
    .hint = write "en" for English, "fr" for French, or another code, such as "de" or "pt-BR"
language-without-file = Massicot has no words in “{ $code }”: its own will be printed in English
    .hint = run massicot new language { $code }, then translate the file that it writes
    .studio-hint = choose French or English, or add this language’s file to the project
missing-words = { $path } lacks { $count ->
        [one] one word, which will be printed in English
       *[other] { $count } words, which will be printed in English
    }
    .hint = add: { $names }
unknown-word = Massicot has no word called “{ $name }”
    .hint = remove this line: nothing prints it
language-syntax = this line cannot be read
    .hint = write name = text, with the next lines of a text indented, and each variable as {"{ $name }"}
    .studio-hint = { -mend-in-text }
language-too-large = this file is over the limit of { $max } braces and brackets
    .hint = start again from the file that massicot new language writes
    .studio-hint = { -mend-in-text }
word-variables = “{ $name }” must have the variables of its model, and no other
    .hint = the model is: { $model }
bad-convention = “{ $name }” cannot have this value
    .hint = the comment above it in the file that massicot new language writes says what it takes
    .studio-hint = { -mend-in-text }
same-separators = in “{ $code }”, decimals and thousands have the same separator
    .hint = give both decimal-separator and thousands-separator in the language’s file
new-next-language = Next: translate this file, and write language = "{ $code }" in the game’s game.toml.
