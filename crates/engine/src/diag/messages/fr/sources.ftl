json-syntax = ce n’est pas du JSON valide ({ $detail })
    .hint = cherchez une virgule, un guillemet ou un crochet oublié, ici ou juste avant
yaml-syntax = ce n’est pas du YAML valide ({ $detail })
    .hint = indentez avec des espaces, sans tabulation, et mettez entre guillemets un texte qui contient « : » ou commence par un signe
yaml-aliases = les alias de ce fichier représentent plus de { $max } Mo
    .hint = écrivez les valeurs qu’ils répètent
nested-too-deep = des valeurs sont imbriquées ici sur plus de { $max } niveaux
    .hint = aplatissez-les, ou retirez cette clé
    .studio-hint = { -mend-in-text }
front-matter-unclosed = cet en-tête n’est pas refermé
    .hint = terminez-le par une ligne de trois tirets : ---
source-not-found = source introuvable : { $path }
    .hint = son chemin part du dossier du jeu ; un fichier qui peut manquer se met dans optional_sources
    .studio-hint = remettez ce fichier dans le dossier du jeu
source-format = { $path } n’est pas dans un format qui contient des entrées
    .hint = une source est un fichier .json, .yaml, .md, .toml, .csv, .tsv, .xlsx ou .ods, ou un dossier de tels fichiers
    .studio-hint = donnez un tableur, ou un fichier JSON, YAML ou Markdown
source-not-named = { $path } n’a pas été lu, car { $other } est à côté
    .hint = pour lire les deux, nommez-le dans sources, sous [catalogs.{ $catalog }]
    .studio-hint = pour avoir aussi ses cartes, déposez-le dans Cartes
no-entries-in = { $path } ne contient aucune entrée
    .hint = les entrées forment une liste d’objets, un objet d’objets, ou occupent chacune un fichier : .json, .yaml ou .md
files-left-out = { $path } : { $count ->
        [one] { $name } a été laissé de côté, comme traduction ou lisez-moi
       *[other] { $count } fichiers ont été laissés de côté comme traductions ou lisez-moi, dont { $name }
    }
    .hint = si l’un d’eux est une entrée, renommez-le
join-finds-nothing = aucun de ces fichiers n’a « { $path } »
    .hint = donnez le chemin où ils nomment une entrée, comme "placements.skill"
no-name-key = aucune clé de { $path } ne donne un nom. On y trouve : { $keys }
    .hint = dites où se trouve le nom
    .studio = rien dans { $path } ne donne un nom. On y trouve : { $keys }
    .studio-hint = donnez au fichier les noms des champs du catalogue ; « Exporter en tableur » les montre
no-key-for-field = { $path } n’a pas de clé pour : { $fields }. On y trouve : { $keys }
    .hint = dites où se trouve chacune de ces valeurs
    .studio = { $path } n’a rien pour : { $fields }. On y trouve : { $keys }
    .studio-hint = donnez au fichier les noms des champs du catalogue ; « Exporter en tableur » les montre
no-key-matches = aucune clé de { $path } ne correspond à un champ de « { $catalog } ». On y trouve : { $keys }
    .hint = dites où se trouve chaque valeur
    .studio = rien dans { $path } ne répond à un champ de « { $catalog } ». On y trouve : { $keys }
    .studio-hint = donnez au fichier les noms des champs du catalogue ; « Exporter en tableur » les montre
keys-passed-over = aucun champ ne reçoit ces clés de { $path }, qui ont été ignorées : { $keys }
    .hint = pour en imprimer une, donnez-lui un champ ; pour taire cette remarque, listez-les dans ignore, sous [catalogs.{ $catalog }]
    .studio = aucun champ ne reçoit ceci de { $path }, qui a été ignoré : { $keys }
    .studio-hint = pour en imprimer un, donnez-lui un champ dans l’onglet Règles
from-lines = dans game.toml, par exemple :
    { $lines }
    .studio = {""}
for-this-entry = pour cette entrée
several-values = « { $field } » prend une seule valeur, et il y en a { $count } ici
    .hint = prenez la première avec un 0 dans son chemin, comme from = "armure.0.valeur", ou donnez au champ list = true
    .studio-hint = faites de ce champ une liste, dans l’onglet Règles
item-without-text = cet élément de « { $field } » n’a pas de texte. On y trouve : { $keys }
    .hint = dites dans le champ où il se trouve : text_from = "clé"
    .studio-hint = donnez au fichier les noms des champs du catalogue ; « Exporter en tableur » les montre
not-a-source = { $path } n’a pas été lu : aucun catalogue ne porte son nom, ni ne le cite comme source
    .hint = s’il contient des entrées, ajoutez-le aux sources de leur catalogue, dans game.toml
    .studio-hint = s’il contient des cartes, déposez-le dans Cartes
