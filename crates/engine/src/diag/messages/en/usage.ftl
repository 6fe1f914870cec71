usage-games = Games: { $names }
usage-more = For more: { $command } --help
usage-unknown-command = unknown command “{ $name }”
usage-unknown-flag = unknown option “{ $name }”
usage-extra-word = the word “{ $word }” is one too many
    .hint = a name with spaces goes in straight quotes: "The Mists"
usage-missing = missing { $names }
usage-repeated = { $name } is given twice
    .hint = keep one of the two
usage-conflict = { $name } doesn’t go with { $other }
    .hint = remove one of the two
usage-no-value = { $name } lacks its value
usage-bad-value = “{ $value }” doesn’t suit { $name }
usage-whole-number = write a whole number, in digits
usage-count = write a whole number, from 1 to { $max }
usage-pair = write KEY=VALUE, with no space around the =; and if the value has one, "KEY=two words"
usage-size = write poker, bridge, tarot, mini, or WxH from 10 to 1000 mm, such as 70x120
usage-bleed = write 0 to 20 millimetres
