corrected-line = write: { $line }
comma-above = end the line above with a comma: { $line }
one-line-only = keep one line only, such as: { $line }
one-table-only = gather these keys under a single [{ $name }]; in a list of entries, each starts with [[{ $name }]]
toml-too-deep = it passes the limit of nesting
toml-unquoted = text goes between straight quotes
toml-backslash = in a text, a backslash is written twice
toml-unclosed-text = a text is not closed, or holds a character that it cannot
toml-missing-comma = a comma is missing
toml-extra-comma = there is a comma too many
toml-unclosed = a bracket or a brace lacks its match
toml-no-value = the value is missing
toml-no-equals = it takes one key, one = and one value
toml-key = a key has only letters, digits, _ and -
toml-not-a-table = this key already has a value, and cannot hold others
toml-date = a date reads 2026-11-06, and text goes between straight quotes
toml-number = this is no number, and text goes between straight quotes
toml-unexpected = something is out of place here
