sheet-unknown-name = the sheet cannot show “{ $name }”
    .hint = name a section, a score, a field, a track, a value or a slot; or portrait, budgets, tables.KEY, scales.KEY
sheet-unknown-column = “{ $name }” is none of the columns that this part can read
    .hint = a slot has the fields and values of its entries; a family or a group made with each = "…" has its table’s columns
    .studio-hint = { -mend-in-text }
sheet-one-content = a part of a sheet holds exactly one of show, rows and text
    .hint = put each in a part of its own, within rows = […]; a heading has only as = "heading" and a title
    .studio = { -miswritten }
    .studio-hint = { -mend-in-text }
sheet-mixed-part = these things cannot be drawn as one part
    .hint = give each its own part: rows = ["a", "b"] stacks them, and rows = [["a", "b"]] sets them side by side
    .studio-hint = { -mend-in-text }
sheet-wrong-widget = this part cannot be drawn as “{ $widget }”
    .hint = remove as = "{ $widget }"
    .studio-hint = { -mend-in-text }
sheet-unused-key = “{ $key }” does nothing in this part
    .hint = remove it, or see in docs/sheets.md which parts take it
    .studio = a setting does nothing in this part of the sheet
    .studio-hint = { -mend-in-text }
sheet-not-a-value = “{ $name }” cannot stand beside or under a value
    .hint = name scores, fields, tracks or derived values
sheet-not-a-track = “{ $name }” cannot stand in the headings of a slot
    .hint = name a group of tracks; the values of entries go in columns = […]
    .studio-hint = { -mend-in-text }
sheet-no-shared-key = “{ $name }” has no key in common with what this part shows
    .hint = name a group or a family that has the same items, or give it a part of its own
    .studio = “{ $name }” has no item in common with what this part shows
sheet-invalid-width = this is not a width
    .hint = write a share of the row, such as 2, or a length, such as "30mm"
sheet-row-too-wide = this cannot fit: it needs { $needed } mm, and has { $room }
    .hint = move a part to another row, drop a column, or turn the page with orientation = "landscape"
    .studio-hint = move a part to another row, drop a column, or turn the page to landscape
sheet-too-deep = parts stand more than { $max } deep in one another
    .hint = move this one to a row further out
sheet-section-twice = the section “{ $name }” is placed twice, or within itself
    .hint = keep it in one row only
sheet-section-keys = a row gives the section “{ $name }” only its width, when, blank and optional
    .hint = write the other keys under [sheet.sections.{ $name }]
    .studio = { -miswritten }
    .studio-hint = { -mend-in-text }
sheet-two-places = this section is given two places
    .hint = keep only one of before, after and beside
