file-not-found = fichier introuvable : { $path }
    .hint = vérifiez son nom et son dossier
file-unreadable = impossible de lire { $path } : { $detail }
    .hint = vérifiez qu'il s'agit d'un fichier et que vous avez le droit de le lire
file-unwritable = impossible d'écrire { $path } : { $detail }
    .hint = fermez ce fichier s'il est ouvert dans un autre programme, et vérifiez la place libre et les droits du dossier ; l'ancien fichier est intact
file-too-large = { $path } dépasse la limite de { $max } Mo
    .hint = réduisez ou divisez ce fichier
outside-project = { $path } est hors du projet
    .hint = copiez ce fichier dans le projet : un jeu ne lit rien ailleurs, même par un lien
toml-syntax = cette ligne n'est pas du TOML valide ({ $detail })
    .hint = une ligne s'écrit clé = valeur, avec les textes entre guillemets droits : nom = "Texte"
duplicate-key = la clé « { $key } » figure deux fois
    .hint = gardez l'une des deux
unknown-key = clé inconnue « { $key } »
    .hint = corrigez-la ou retirez-la
unknown-value = valeur inconnue « { $value } »
    .hint = reprenez une des valeurs que le jeu déclare
missing-key = il manque la clé « { $key } »
    .hint = ajoutez une ligne { $key } = …
wrong-type = il faut ici { $expected }, et non { $found }
    .hint = écrivez { $expected }
number-below = { $value } est trop petit
    .hint = le minimum est { $min }
number-above = { $value } est trop grand
    .hint = le maximum est { $max }
undecodable = ce fichier est illisible : { $detail }
    .hint = comparez-le aux exemples de la documentation
unknown-format = ce fichier est au format { $version }, et ce Massicot lit jusqu'au format { $latest }
    .hint = mettez Massicot à jour
invalid-color = « { $value } » n'est pas une couleur
    .hint = écrivez un dièse et six chiffres hexadécimaux : "#1E5A4E"
is-a-folder = { $path } est un dossier
    .hint = donnez un fichier
encoding-guessed = { $path } n’est pas en Unicode, et a été lu en { $encoding }
    .hint = si ses accents sont faux, enregistrez-le en UTF-8, ou nommez son encodage dans massicot.toml : encoding = "macintosh"
encoding-declared = { $path } n’est pas en Unicode, et a été lu en { $encoding }, comme le demande massicot.toml
    .hint = si ses accents sont faux, enregistrez-le en UTF-8
mixed-encodings = { $path } a été lu en { $encoding }, mais une partie est dans un autre encodage : certaines de ses lettres sont fausses
    .hint = retapez cette ligne, et enregistrez le fichier en UTF-8
edit-mixed-encodings = { $path } mêle deux encodages : le modifier abîmerait ses accents
    .hint = retapez cette ligne dans un éditeur de texte, et enregistrez le fichier en UTF-8
unknown-encoding = encodage inconnu « { $name } »
    .hint = écrivez "macintosh", "windows-1252", "windows-1250", "iso-8859-15", "utf-16le"…, ou retirez cette ligne
null-character = { $path } contient un caractère nul, qu’aucun texte n’a
    .hint = retirez-le ; si le fichier est en UTF-16, enregistrez-le en UTF-8, ou dites-le dans massicot.toml : encoding = "utf-16le"
