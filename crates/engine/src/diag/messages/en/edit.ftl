not-that-catalog = { $path } is not a file of the catalog "{ $catalog }": it holds "{ $key }"
    .hint = choose a file whose entries start with [[{ $catalog }]], or a new file
not-tables = in { $path }, “{ $key }” holds something other than tables, which would be lost
    .hint = start each one with [[{ $key }]], then try again
nothing = nothing
import-change = { $label } ({ $path }): { $before } → { $after }
import-created = created { $path }
import-tally = { $count ->
        [0] nothing to change in { $path }
        [one] 1 change in { $path }
       *[other] { $count } changes in { $path }
    }
import-reissue = Next: send the player a new sheet, with massicot sheet "{ $path }". This one is compared with the character as it was.
import-needs-catalog = a spreadsheet doesn’t say which game and catalog it is for
    .hint = name them: massicot import { $path } GAME CATALOG
import-takes-no-catalog = only a spreadsheet takes a game and a catalog
    .hint = write massicot import { $path }, with --into FILE to merge it
into-not-toml = --into takes a TOML file, and { $path } is none
    .hint = name a file that ends in .toml
pdf-not-one = { $path } is not a PDF
    .hint = import takes a filled sheet, a character’s .toml file, or a spreadsheet with its game and catalog
pdf-truncated = { $path } is truncated: its end is missing
    .hint = download it again, or ask the player to send it again
pdf-encrypted = { $path } is encrypted
    .hint = ask the player to save it with no password or protection
pdf-damaged = { $path } is damaged or truncated ({ $detail })
    .hint = ask the player to save it and send it again
pdf-flattened = { $path } has been flattened: it no longer has form fields
    .hint = ask the player to use Save, and not Print to PDF, and to send that file
pdf-stream-too-large = { $path } holds a stream that is over the limit of { $max } MB once decompressed
    .hint = no sheet needs as much: ask the player to fill in a new copy, and to save it with another reader
pdf-never-fillable = { $path } has no form fields: it is a flat sheet, or another of Massicot’s documents
    .hint = have the player fill in a sheet made without --flat
pdf-printed = { $path } has been flattened: it was printed to PDF, by { $program }, which keeps no form fields
    .hint = if it shows a sheet, ask the player to use Save, and not Print to PDF, and to send that file
pdf-foreign-formless = { $path } is a foreign PDF, not a Massicot sheet: it comes from { $program }, and has no form fields
    .hint = check that it is the right file; if it shows a sheet, ask the player to use Save rather than Export
pdf-formless = { $path } has no form fields, and names no program: it is a flattened sheet, or a foreign PDF
    .hint = if it shows a sheet, ask the player to use Save, and not Print to PDF
pdf-record-lost = { $path } is a Massicot sheet, but the program that saved it dropped its record of the game
    .hint = ask the player to use Save rather than Export, or give her the page of massicot sheet --html
issued-record-damaged = this line records what the web sheet was issued with, and it is damaged
    .hint = ask for the file again, as an attachment; or delete the line, and the file then wins wherever it differs from yours
pdf-foreign = { $path } is a foreign form, not a Massicot sheet: it records no game
    .hint = have the player fill in a sheet from massicot sheet, and use Save rather than Export
sheet-of-another-game = this is a sheet of “{ $sheet }”, and { $path } is a character of “{ $game }”
    .hint = check the file after --into
sheet-of-another = this sheet was issued for “{ $sheet }”, and this file is that of “{ $file }”
    .hint = if the character was not renamed, check the file after --into
field-gone = the game no longer has the field “{ $name }”: its value, “{ $value }”, was not imported
    .hint = if it was renamed, add its old key to its aliases and import again
fields-missing = { $count ->
        [one] the field “{ $first }” is
       *[other] { $count } fields, such as “{ $first }”, are
    } gone from the PDF, and taken as unchanged
    .hint = a page may have been deleted or flattened: compare with the sheet
merge-conflict = conflict on { $label }: the sheet says { $filled }, the file says { $kept }, and the sheet was issued with { $issued }
    .hint = the file keeps its own: edit it if the player is right
removed-yet-changed = conflict on “{ $name }”: the player removed it, and the file has changed it since the sheet was issued
    .hint = the file keeps it: remove it if the player is right
removed-with-secret = conflict on “{ $name }”: the player removed it, and the file says of it what she could not see: { $secret }
    .hint = the file keeps it: remove it if the player is right
renamed-with = “{ $old }” is now called “{ $name }”, and keeps what the sheet doesn’t show: { $keys }
    .hint = if it is another entry, remove these keys
row-leftovers = the row of “{ $name }” still shows what it did before, which was not imported: { $boxes }
    .hint = a reader that doesn’t calculate leaves these boxes as they were; if the player meant them, write them in the file
emptied-yet-listed = { $label } was emptied on the sheet, and stays { $value }
    .hint = an empty box takes the catalog’s value: to change it, write another
none-means-all = { $slot }: no box is ticked any more, which for this game means all of them
    .hint = tick one at least
written-over = page { $page } has a text that is in no field, and was not imported: { $text }
    .hint = it was added with the reader’s own tools: copy it into the file if it matters
drawn-over = page { $page } has a drawing or a picture that is in no field, and was not imported
    .hint = open the PDF to see it
changed-yet-removed = conflict on “{ $name }”: the player changed it, and the file no longer has it
    .hint = it stays out of the file: import without --into shows what the player wrote
sheet-changed = { $path } has changed since Massicot wrote it, and is left as it is
    .hint = to keep what was typed in it: massicot import { $path } --into { $file }
        then move or delete the sheet, and it will be made anew
would-overwrite-source = { $path } exists, and may be your own work: it is left as it is
    .hint = give -o another name, or delete that file first; only import --into changes one of your files
file-read-only = { $path } is read-only
    .hint = allow writing to it, then try again
