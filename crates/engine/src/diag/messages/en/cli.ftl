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
    .studio-hint = { -mend-in-text }
show-journal = Journal
show-not-joined = before joining
show-absent = absent
build-removed = removed: { $path }
build-unchanged = { $count ->
        [one] 1 document was up to date
       *[other] { $count } documents were up to date
    }
no-such-character = “{ $name }” is neither a file nor a character of the project
    .hint = check its name and its folder
several-named = several characters are called “{ $name }”
    .hint = give its file: { $files }
no-own-game = No game in { $folder }: Massicot’s own are used. For your campaign, go to the folder that holds data/.
odd-extension = the name of { $path } doesn’t end in .{ $extension }
    .hint = rename it, or it will open with the wrong program
unfinished = { $path } is not finished
unfinished-details = for details: massicot check "{ $path }"
hidden-extension = { $path } is not read, since its name ends in .txt
    .hint = rename it { $name }; Windows hides this .txt until File Explorer is told to show extensions
misnamed-folder = the folder { $path } is not read
    .hint = rename it { $name }
same-file-name = the sheet of { $path } would have the same file name as { $other }
    .hint = rename this file: to Windows and macOS, capitals make no difference
not-a-character = { $path } describes a game night, not a character
    .hint = massicot pack prints it, and massicot check validates it
    .studio-hint = game nights are in the Tonight tab
no-house-rules = “{ $game }” has no house rules
    .hint = they go in the game.toml of a campaign, which massicot new campaign starts
    .studio-hint = make some in the Rules tab
stdout-failed = the result could not be written whole: { $detail }
    .hint = check the free space where it is sent, then run the command again; what did get there is incomplete
stale-output = { $path } is from an earlier run, and is not up to date
    .hint = don't print it, or delete it
internal-error = Massicot stopped on a fault of its own
    .hint = your files are not the cause: please report the lines above, with the command that you ran
