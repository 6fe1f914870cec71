not-that-catalog = { $path } n'est pas un fichier du catalogue « { $catalog } » : il contient « { $key } »
    .hint = choisissez un fichier dont les entrées commencent par [[{ $catalog }]], ou un nouveau fichier
