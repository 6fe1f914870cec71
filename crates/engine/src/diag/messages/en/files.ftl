file-not-found = file not found: { $path }
    .hint = check its name and its folder
file-unreadable = cannot read { $path }: { $detail }
    .hint = check that it is a file and that you may read it
file-unwritable = cannot write { $path }: { $detail }
    .hint = close the file if another program has it open, and check the free space and the folder’s permissions; the old file is untouched
file-too-large = { $path } is over the limit of { $max } MB
    .hint = shrink or split this file
outside-project = { $path } lies outside the project
    .hint = copy the file into the project: a game reads nothing elsewhere, even through a link
toml-syntax = this line is not valid TOML ({ $detail })
    .hint = a line reads key = value, with text in straight quotes: name = "Text"
duplicate-key = the key “{ $key }” stands twice
    .hint = keep one of the two
unknown-key = unknown key “{ $key }”
    .hint = correct or remove it
unknown-value = unknown value “{ $value }”
    .hint = use one of the values that the game declares
missing-key = the key “{ $key }” is missing
    .hint = add a line { $key } = …
wrong-type = expected { $expected }, found { $found }
    .hint = write { $expected }
number-below = { $value } is too small
    .hint = the least is { $min }
number-above = { $value } is too large
    .hint = the most is { $max }
undecodable = this file cannot be read: { $detail }
    .hint = compare it with the examples in the documentation
unknown-format = this file is in format { $version }, and this Massicot reads up to format { $latest }
    .hint = update Massicot
invalid-color = “{ $value }” is not a colour
    .hint = write a hash and six hexadecimal digits: "#1E5A4E"
is-a-folder = { $path } is a folder
    .hint = give a file
encoding-guessed = { $path } is not in Unicode, and was read as { $encoding }
    .hint = if its accents are wrong, save it as UTF-8, or name its encoding in massicot.toml: encoding = "macintosh"
encoding-declared = { $path } is not in Unicode, and was read as { $encoding }, as massicot.toml says
    .hint = if its accents are wrong, save it as UTF-8
mixed-encodings = { $path } was read as { $encoding }, but part of it is in another encoding: some of its letters are wrong
    .hint = type this line again, and save the file as UTF-8
edit-mixed-encodings = { $path } mixes two encodings, so changing it would damage its accents
    .hint = type this line again in a text editor, and save the file as UTF-8
unknown-encoding = unknown encoding “{ $name }”
    .hint = write "macintosh", "windows-1252", "windows-1250", "iso-8859-15", "utf-16le"…, or remove this line
null-character = { $path } holds a null character, which no text has
    .hint = remove it; if the file is in UTF-16, save it as UTF-8, or say so in massicot.toml: encoding = "utf-16le"
