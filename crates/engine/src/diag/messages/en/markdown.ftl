front-matter-unread = this front matter is passed over: put "quotes" around a value that has a colon or starts with a sign
not-chapters = { $paths } { $count ->
        [one] is not in the book: it is
       *[other] are not in the book: they are
    } no Markdown
    .hint = save a text as a .md file, and a drawing as a PNG or an SVG; move anything else out of this folder
linked-folder = { $path } is a link to a folder, whose chapters are not read
    .hint = put the folder itself here
folder-set-aside = { $path } is not in the book, since its name starts with _
    .hint = rename it to print its chapters
empty-chapter = { $path } has no text, and gives no chapter
empty-manuscript = { $path } has no Markdown to print
    .hint = give a .md file that has some text, or a folder of them
manuscript-format = { $path } is no Markdown
    .hint = export it as Markdown (.md) from the program that wrote it
gm-text-left-out = what { $path } keeps for the GM is not in this book
    .hint = --gm prints it
    .studio-hint = the GM’s book prints it
dead-file-link = “{ $name }” is no file of this book, so this link prints as its text
    .hint = add that file to the book, or write the whole address of a page on the web
footnote-twice = the note “{ $name }” is written twice, and only the first is printed
    .hint = rename one of them, and its call
footnote-uncalled = nothing calls the note “{ $name }”, so it is not printed
    .hint = write [^{ $name }] where it belongs
footnote-undefined = the note “{ $name }” is called, and never written
    .hint = add to this file a line that starts with [^{ $name }]: and goes on with its text
html-not-set = the tag <{ $name }> prints as typed
    .hint = remove it; write > [!NOTE] for a box, # for a heading, \page for a new page
html-table-too-wide = this table has more than { $max } columns
    .hint = cut it in two
details-not-secret = a <details> hides nothing on paper, and players will read this one
    .hint = write a > [!GM] box instead
picture-setting = a picture doesn't take “{ $name }”
    .hint = between its braces, write left, right, wide or page, and width=40% or width=30mm
picture-on-the-web = this picture is on the web, and is not printed
    .hint = save it beside this file, and write its file's name here
picture-data = the data of this embedded picture is damaged
    .hint = save the picture as a file, and write its file's name here
stray-underscore = this _ ends italics that nothing starts, and is not printed
    .hint = put another before the word, or write \_ to print it
misplaced-break = { $name } does nothing here
    .hint = it belongs in a chapter or a handout, outside any box or HTML tag
foreign-block = “{ $markup }” opens a block of { $tool }, which Massicot doesn't set
    .hint = for a box, write > [!NOTE] or > [!EXAMPLE] and its title, then start each of its lines with >
foreign-stat-block = “{ $markup }” opens a stat block of { $tool }, which Massicot doesn't set
    .hint = write > [!NOTE] and its name, then start each of its lines with >; or put it in a catalog, and write { "{{" } entry: CATALOG NAME { "}}" }
foreign-wide = “{ $markup }” opens a block of { $tool }, which Massicot doesn't set
    .hint = write \wide on a line of its own, before what must span the columns
foreign-furniture = “{ $markup }” is markup of { $tool }, which Massicot doesn't set
    .hint = remove it with its closing braces: the cover, the contents, page numbers and running heads are made for you
foreign-program = “{ $markup }” is markup of { $tool }, which Massicot doesn't run
    .hint = write here the text, the table or the link that it gives
foreign-drawing = “{ $markup }” is markup of { $tool }, which Massicot doesn't draw
    .hint = export it as an SVG or a PNG, and write ![what it shows](file.svg)
foreign-formula = “{ $markup }” is markup of { $tool }, which Massicot doesn't set
    .hint = write it in plain signs, with × ÷ ≤ ≥, <sup> and <sub>; \page starts a new page
foreign-field = “{ $markup }” is markup of { $tool }, which prints as typed
    .hint = write **Label:** value, and end the line with a backslash if another follows
foreign-style = “{ $markup }” is markup of { $tool }, which Massicot doesn't set
    .hint = write **bold**, *italics* or ==highlighted==; colours and fonts come from the book's look
foreign-revision = “{ $markup }” is markup of { $tool }, which prints as typed
    .hint = write ~~struck~~, ==highlighted==, or <!-- a comment --> that no page prints
new-next-chapter = Next: write it in a text editor, then massicot book { $game }
new-next-copied-chapter = This copy now stands in for the inherited chapter; emptied, it removes it. Next: edit it, then massicot book { $game }
new-inherited-chapters = To edit an inherited chapter instead, give its name: { $names }.
new-first-chapter = The book was made from the game's rules alone. It now has your chapters in their place: docs/prose.md says how to print a table or a catalog in them.
