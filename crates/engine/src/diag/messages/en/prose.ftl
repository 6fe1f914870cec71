unknown-directive = unknown directive “{ $name }”
    .hint = docs/prose.md lists them
open-directive = this directive is never closed
    .hint = end it with two braces, or put it in `backticks` to print it as it is
misplaced-directive = “{ $name }” doesn't fit in a sentence
    .hint = this directive belongs in a chapter or a block, alone in its paragraph
directive-cycle = this directive ends up including itself
    .hint = remove one of the loop's references
directive-without-name = this directive doesn't say what to print
    .hint = add a name after the colon
directive-without-value = “{ $formula }” has no value here
    .hint = for a character's value, write value: CHARACTER { $formula }; for a formula, formula: { $formula }
directive-too-broad = “{ $formula }” is a collection, not a value
    .hint = add a dot and the name of one of its members
malformed-setting = unreadable setting “{ $word }”
    .hint = write key=value, with no space around the = sign
no-entry-matches = no entry of “{ $catalog }” matches
    .hint = correct the condition after where, or add entries to the catalog
outdated-text = this text comes from the extended game, and the house rules outdate it: replace it in the campaign, under the same name
stray-box = “{ $marker }” opens no box here
    .hint = a box starts, after a blank line, with > and one of these names: { $names }
heading-attribute = a heading doesn't take “{ $name }”
    .hint = between a heading's braces, write #name for links and icon=name for an icon
dead-reference = no heading of this book is named “{ $name }”
    .hint = add { "{" }#{ $name }{ "}" } at the end of the heading that you mean
inherited-reference = this link comes from the extended game, and prints with no page number: add { "{" }#{ $name }{ "}" } at the end of the heading that takes its place in the campaign
duplicate-anchor = two headings are named “{ $name }”
    .hint = rename one of them
unknown-example = unknown character “{ $name }”
    .hint = give the key of an example, or the name of a file in characters/
example-lapsed = the house rules make the example “{ $name }” invalid: { $reason }
    .hint = the book says so; to do without it, replace this chapter, or give the example one of the campaign's characters
example-holds-excluded = the example “{ $name }” holds entries that the campaign excludes
    .hint = the book says so; to do without it, replace this chapter, or give the example one of the campaign's characters
example-assumes = this example assumes “{ $condition }”, which is not so
    .hint = the book says so; rewrite the example, or in a campaign, replace its chapter
unknown-block = unknown block “{ $name }”
    .hint = declare it under [blocks.{ $name }], or give the key of a table
secret-block = the block “{ $name }” is secret, and this page is for the players
    .hint = take it off this page, or remove its secret = true
empty-gm-box = this box for the GM is empty, and the text that follows it would be printed for players
    .hint = start each line of the box with >, blank lines too
open-comment = this comment is never closed, so players would read it
    .hint = end it with { $closing }; to print these signs, put them between `backticks`
secret-in-name = a comment or a box for the GM cannot hide part of a name or a label
    .hint = move it to a description, or to a comment of the file that starts with #
gm-entry = “{ $name }” is for the GM alone, and is left out of this page for the players
    .hint = put this passage in a > [!GM] box; to show it, remove gm = true from its deck, or gm_only = true from its entry
entry-left-out = “{ $name }” has an error, and is not printed with the others
    .hint = mend its error, then print it on its own or print them all again
directive-too-deep = blocks and cells include one another more than { $max } levels deep
    .hint = write the innermost text in its place
directive-repeated = through blocks or cells that include one another, this directive would be printed more than { $max } times in one place
    .hint = include each block once
secret-example = “{ $name }” is an NPC, and this page is for the players
    .hint = put this passage in a > [!GM] box, or take another character as the example
secret-name = “{ $name }” is secret, and this page is for the players
    .hint = put this passage in a > [!GM] box, or remove its secret = true
secret-formula = “{ $formula }” reads a secret, and this page is for the players
    .hint = put this passage in a > [!GM] box; to print the result, declare it under [derived]
too-many-columns = a panel has { $max } columns at most
    .hint = join two of its lists of blocks
panel-overflow = the block “{ $block }” runs { $excess } mm out of the panel “{ $panel }”
    .hint = shorten it, or move a block to another panel
screen-leaves-out = the automatic screen has no room for: { $blocks }
    .hint = choose its blocks yourself, under [screen.panels.NAME]: blocks = ["…"]
aide-memoire-leaves-out = the automatic aide-mémoire has no room for: { $blocks }
    .hint = choose its blocks yourself, under [aide_memoire]: blocks = ["…"]
unplaced-block = the block “{ $name }” is printed nowhere
    .hint = add "{ $name }" to the blocks of a panel or of the aide-mémoire
extra-cell = this row has more cells than its table's header
    .hint = add a column to the header, or write \| for a bar inside a cell
