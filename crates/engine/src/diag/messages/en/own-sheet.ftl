pdf-picture-locked = “{ $name }” needs a password
    .hint = save a copy of it with none
pdf-picture-damaged = “{ $name }” is not a readable PDF
    .hint = export it again
pdf-picture-version = “{ $name }” is a PDF 2.0
    .hint = export it again as PDF 1.7 or earlier
own-none = { $game } has no pages of its own for this sheet
    .hint = --proof shows the boxes of [own_sheet]: give it pages = "sheet.pdf"
    .studio-hint = give it your PDF in the Look tab
own-too-many-pages = a sheet has { $max } pages at most
    .hint = export the pages of the sheet alone
own-place = the box of “{ $name }” needs one place
    .hint = give either at = [left, top, width, height], or field = "its name in the PDF"; page, step and count go with at
    .studio-hint = draw its box on the page again
own-at = at takes four numbers, with a width and a height of 1 at least
    .hint = write at = [left, top, width, height], in millimetres from the top left corner of the page
    .studio = this box has no size
    .studio-hint = draw it on the page again
own-step = a series of boxes needs a step and a count
    .hint = write step = [0, 7], count = 5 for five boxes, each 7 mm below the last
    .studio = a series of boxes needs a spacing and a number
    .studio-hint = {""}
own-no-page = there is no page { $page }: the sheet has { $count }
    .hint = add its file to pages
own-off-page = a box of “{ $name }” is off its page, which is { $width } × { $height } mm
    .hint = move it; massicot sheet --proof prints the pages under a grid
    .studio-hint = drag it back onto the page
own-no-fields = these pages have no form field
    .hint = place the box with at = [left, top, width, height]
    .studio-hint = draw the box on the page
own-unknown-field = the PDF has no form field “{ $name }”
    .hint = massicot sheet --proof prints the name of each field
    .studio-hint = choose another, or draw the box on the page
own-not-a-tick = “{ $name }” cannot stand in a box to tick
    .hint = such a box shows a track, a marks slot, or a value that is true or false; give this one a text field, or at
own-too-many-boxes = { $count } boxes are too many for “{ $name }”, which fills { $most }
    .hint = only a group, a family of values, a track or a column of a slot fills several
own-other-kind = this kind of character has no “{ $name }”
    .hint = each other kind has its pages under [own_sheet.kinds.KIND]
    .studio-hint = each other kind has pages of its own
own-free-box = “{ $value }” is not imported: its box, { $name }, stands for nothing in the game
    .hint = to keep it next time, declare a field, and give it this box under [own_sheet]
    .studio-hint = to keep it next time, add a field in the Rules tab, and give it this box
