json-syntax = this is not valid JSON ({ $detail })
    .hint = look for a missing comma, quote or bracket, here or just before
yaml-syntax = this is not valid YAML ({ $detail })
    .hint = indent with spaces, not tabs, and put in quotes a text that holds “: ” or starts with a sign
yaml-aliases = the aliases of this file stand for more than { $max } MB
    .hint = write out the values that they repeat
nested-too-deep = values are nested more than { $max } levels deep here
    .hint = flatten them, or remove this key
    .studio-hint = { -mend-in-text }
front-matter-unclosed = this front matter is not closed
    .hint = end it with a line of three dashes: ---
source-not-found = source not found: { $path }
    .hint = its path starts from the game’s folder; a file that may be absent goes in optional_sources
    .studio-hint = put this file back in the game’s folder
source-format = { $path } is not in a format that holds entries
    .hint = a source is a .json, .yaml, .md, .toml, .csv, .tsv, .xlsx or .ods file, or a folder of them
    .studio-hint = give a spreadsheet, or a JSON, YAML or Markdown file
source-not-named = { $path } was not read, since { $other } lies beside it
    .hint = to read both, name it in sources, under [catalogs.{ $catalog }]
    .studio-hint = to have its cards too, drop it on Cards
no-entries-in = { $path } holds no entry
    .hint = entries are a list of objects, an object of objects, or one a file: .json, .yaml or .md
files-left-out = { $path }: { $count ->
        [one] { $name } was left out, as a translation or a read-me
       *[other] { $count } files were left out as translations or read-me files, such as { $name }
    }
    .hint = if one is an entry, rename it
join-finds-nothing = none of these files has “{ $path }”
    .hint = give the path at which they name an entry, such as "placements.skill"
no-name-key = { $path } has no key that gives a name. It has: { $keys }
    .hint = say where the name lies
    .studio = nothing in { $path } gives a name. It has: { $keys }
    .studio-hint = give the file the names that the catalog’s fields have; Export shows them
no-key-for-field = { $path } has no key for: { $fields }. It has: { $keys }
    .hint = say where each of these values lies
    .studio = { $path } has nothing for: { $fields }. It has: { $keys }
    .studio-hint = give the file the names that the catalog’s fields have; Export shows them
no-key-matches = no key of { $path } matches a field of “{ $catalog }”. It has: { $keys }
    .hint = say where each value lies
    .studio = nothing in { $path } matches a field of “{ $catalog }”. It has: { $keys }
    .studio-hint = give the file the names that the catalog’s fields have; Export shows them
keys-passed-over = no field takes these keys of { $path }, which were passed over: { $keys }
    .hint = to print one, give it a field; to silence this note, list them in ignore, under [catalogs.{ $catalog }]
    .studio = no field takes this from { $path }, so it was passed over: { $keys }
    .studio-hint = to print one, give it a field in the Rules tab
from-lines = in game.toml, for example:
    { $lines }
    .studio = {""}
for-this-entry = for this entry
several-values = “{ $field }” takes one value, and there are { $count } here
    .hint = take the first with a 0 in its path, as in from = "armor.0.value", or give the field list = true
    .studio-hint = make this field a list, in the Rules tab
item-without-text = this item of “{ $field }” has no text. It has: { $keys }
    .hint = say in the field where it lies: text_from = "key"
    .studio-hint = give the file the names that the catalog’s fields have; Export shows them
not-a-source = { $path } was not read: no catalog has its name, or names it as a source
    .hint = if it holds entries, add it to the sources of their catalog, in game.toml
    .studio-hint = if it holds cards, drop it on Cards
