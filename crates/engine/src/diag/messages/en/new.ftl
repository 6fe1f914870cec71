file-exists = { $path } exists already
    .hint = nothing was written: choose another name
game-exists = “{ $name }” is already one of Massicot’s games
    .hint = choose another name
unusable-name = “{ $name }” cannot give a file’s name
    .hint = put a letter or a digit in it
new-next = Next: change what you need in a text editor, validate with massicot check, and make everything with massicot build.
new-next-campaign = Next: massicot new campaign GAME "Name", where GAME is one of these: { $games }.
new-next-folder = Next: go into that folder, with cd "{ $folder }".
new-next-party = Next: massicot new character { $game } "Name" to write a character, or massicot generate { $game } character --keep to draw one.
new-next-pack = Next: fill this file in, then massicot pack { $path }
new-settings = 
    This folder is a Massicot project: its games and campaigns go in data/.
    Start with: massicot new campaign GAME "Name"
new-settings-paper = The paper in the printer: a4 or letter.
new-settings-language = The language of messages, fr or en; otherwise the system’s.
new-settings-output = The folder for documents.
new-journal = 
    One table a game night. From the first on, all the characters are in play,
    and its awards go to those who were there. Remove the # to use it.
new-campaign = 
    A campaign inherits all of its game but the characters. Remove the # from the lines that you change.
    Your own entries go beside this file, in one named after their catalog, or a spreadsheet (.xlsx, .ods, .csv):
new-campaign-options = The game’s options, with their present values.
new-campaign-formulas = The game’s formulas. Change one: sheets, screen and book will follow.
new-campaign-exclude = The entries that you don’t want: all the examples, or by name.
new-game = A small, whole game: rename, add and remove, then run massicot check.
new-game-theme = The colours and fonts of all its documents.
new-game-options = What a table may want to change. Formulas read options.points.
new-game-scores = What a character holds: numbers (scores), texts (fields), boxes to tick (tracks).
new-game-derived = What is computed.
new-game-budgets = What is spent. Overspending is an error.
new-game-catalogs = A catalog has its entries in the file of its name, and makes a deck. A slot says where a character holds them.
new-game-checks = What a character must respect.
new-game-rolls = The rolls, whose odds Massicot computes, and the screen’s tables.
new-catalog = One [[items]] table an entry, and so a card.
new-catalog-effect = Whoever holds it adds 1 to their Defense.
new-character = 
    A character. massicot check says what is left to choose; massicot show explains its values.
    Text goes in straight quotes.
new-character-id = Its sheets and the journal know it by this, even once it is renamed. In a copy of this file, change it.
new-next-newcomer = Next: fill in this file. The journal gives it the awards of { $count ->
        [one] the past night
       *[other] the { $count } past nights
    }: for it to start from nothing, add the date on which it joins under its name, as in joined = 2026-11-06.
new-character-in-play = Set it to true after the first game night: the caps of creation are lifted.
new-character-slot = { $slot }, among:{ $names }
new-character-marks = { $slot }: names taken from { $other }
new-character-waivers = A rule that the GM lets it break, with the reason: key = "the reason".
new-pack = A game night. Remove the # from the lines that you use, then give this file to massicot pack.
new-pack-characters = Who plays, by name or by file. Without this line, all of the campaign’s characters.
new-pack-entries = The cards that you will need, by catalog. A name written twice gives two cards.
new-pack-texts = .md files: to hand out; for you alone. Notes may also be written right here, in quotes.
new-pack-without = What needs no reprint: "sheets", "cards", "aide-memoire", "screen", "party".
new-pack-duplex = true to print on both sides: cards get their backs.
new-pack-generate = Random draws, which stay at the end of the file. Another seed gives another result.
