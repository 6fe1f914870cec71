not-that-catalog = { $path } is not a file of the catalog "{ $catalog }": it holds "{ $key }"
    .hint = choose a file whose entries start with [[{ $catalog }]], or a new file
