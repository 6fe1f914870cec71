unknown-character = "{ $name }" is neither a file nor one of the game's characters
    .hint = give its path from this file's folder, or the name of a character in characters/
other-game = "{ $name }" is a character of "{ $named }", and this night's game is "{ $game }"
    .hint = write the same game in both files
not-markdown = "{ $path }" is not a Markdown file
    .hint = give a .md file; a picture goes in one as ![](map.png)
no-seed = this draw has no seed, and will change next time
    .hint = add seed = { $seed } to keep this one
empty-pack = this night has nothing to print
    .hint = add characters, entries, handouts or notes, or check "parts" and "without"
stale-pack-file = { $path } is from another time: this night has nothing to put in it
    .hint = don't print it, or delete it
pack-keys = a pack has the keys game, name, characters, npcs, handouts, notes, generate, without, and its catalogs: { $catalogs }; massicot new pack writes one
empty-text = { $path } is empty, and is not printed
    .hint = write its text in it, and save it
no-example-pack = "{ $game }" has no example pack
    .hint = give a pack's file; massicot new pack { $game } writes one
