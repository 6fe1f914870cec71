tally = { $errors ->
        [0] no errors
        [one] 1 error
       *[other] { $errors } errors
    }, { $warnings ->
        [0] no warnings
        [one] 1 warning
       *[other] { $warnings } warnings
    }
show-values = Values
show-budgets = Budgets
show-waivers = Waivers
show-spent = { $spent } of { $total }
unknown-target = “{ $name }” is neither a file, a folder nor a game
    .hint = check its name
nothing-to-check = { $path } holds no game or character file
    .hint = give a .toml file, a folder of them, or a game
misplaced-character = this character of “{ $named }” lies in the folder of “{ $folder }”
    .hint = write game = "{ $folder }" to follow this folder’s rules, or move the file
show-journal = Journal
show-absent = absent
build-removed = removed: { $path }
build-unchanged = { $count ->
        [one] 1 document was up to date
       *[other] { $count } documents were up to date
    }
