not-that-catalog = { $path } n'est pas un fichier du catalogue « { $catalog } » : il contient « { $key } »
    .hint = choisissez un fichier dont les entrées commencent par [[{ $catalog }]], ou un nouveau fichier
not-tables = dans { $path }, « { $key } » contient autre chose que des tables, et ce serait perdu
    .hint = faites commencer chacune par [[{ $key }]], puis réessayez
nothing = rien
import-change = { $label } ({ $path }) : { $before } → { $after }
import-created = { $path } a été créé
import-tally = { $count ->
        [0] rien à changer dans { $path }
        [one] 1 changement dans { $path }
       *[other] { $count } changements dans { $path }
    }
import-reissue = Ensuite : envoyez une fiche à jour, avec massicot sheet "{ $path }". Celle-ci se compare au personnage tel qu'il était.
import-needs-catalog = un tableur ne dit pas à quel jeu et à quel catalogue il appartient
    .hint = nommez-les : massicot import { $path } JEU CATALOGUE
import-takes-no-catalog = seul un tableur demande un jeu et un catalogue
    .hint = écrivez massicot import { $path }, avec --into FICHIER pour fusionner
into-not-toml = --into attend un fichier TOML, et { $path } n'en est pas un
    .hint = nommez un fichier qui finit par .toml
pdf-not-one = { $path } n'est pas un PDF
    .hint = import prend une fiche remplie, le fichier .toml d'un personnage, ou un tableur avec son jeu et son catalogue
pdf-truncated = { $path } est tronqué : il en manque la fin
    .hint = téléchargez-le de nouveau, ou demandez qu'on vous le renvoie
pdf-encrypted = { $path } est chiffré
    .hint = demandez qu'on l'enregistre sans mot de passe ni protection
pdf-damaged = { $path } est abîmé ou tronqué ({ $detail })
    .hint = demandez qu'on l'enregistre et qu'on vous le renvoie
pdf-flattened = { $path } a été aplati : il n'a plus de champs de formulaire
    .hint = demandez le fichier obtenu par Enregistrer, et non par Imprimer en PDF
pdf-stream-too-large = { $path } contient un flux qui dépasse la limite de { $max } Mo une fois décompressé
    .hint = aucune fiche n'en demande autant : faites remplir un nouvel exemplaire, à enregistrer avec un autre lecteur
pdf-never-fillable = { $path } n'a aucun champ de formulaire : c'est une fiche à imprimer, ou un autre document de Massicot
    .hint = faites remplir une fiche produite sans --flat
pdf-printed = { $path } a été aplati : il a été imprimé en PDF, par { $program }, qui ne garde aucun champ de formulaire
    .hint = si c'est bien une fiche, demandez le fichier obtenu par Enregistrer, et non par Imprimer en PDF
pdf-foreign-formless = { $path } est un PDF étranger à Massicot : il vient de { $program }, et n'a aucun champ de formulaire
    .hint = vérifiez que c'est le bon fichier ; si c'est bien une fiche, demandez de l'enregistrer plutôt que de l'exporter
pdf-formless = { $path } n'a aucun champ de formulaire, et ne nomme aucun logiciel : c'est une fiche aplatie, ou un PDF étranger à Massicot
    .hint = si c'est bien une fiche, demandez le fichier obtenu par Enregistrer, et non par Imprimer en PDF
pdf-record-lost = { $path } est une fiche de Massicot, mais le logiciel qui l'a enregistrée en a effacé le nom du jeu
    .hint = demandez de l'enregistrer plutôt que de l'exporter, ou envoyez la page de massicot sheet --html
issued-record-damaged = cette ligne garde ce que la fiche web portait au départ, et elle est abîmée
    .hint = redemandez le fichier, en pièce jointe ; ou supprimez la ligne : ce fichier l'emportera alors partout où il diffère du vôtre
pdf-foreign = { $path } est un formulaire étranger à Massicot : il ne nomme aucun jeu
    .hint = faites remplir une fiche issue de massicot sheet, à conserver par Enregistrer plutôt que par Exporter
sheet-of-another-game = c'est une fiche du jeu « { $sheet } », et { $path } est un personnage du jeu « { $game } »
    .hint = vérifiez le fichier qui suit --into
sheet-of-another = cette fiche a été faite pour « { $sheet } », et ce fichier décrit « { $file } »
    .hint = si le personnage n'a pas changé de nom, vérifiez le fichier qui suit --into
field-gone = le jeu n'a plus le champ « { $name } » : sa valeur, « { $value } », n'a pas été importée
    .hint = s'il a changé de nom, ajoutez son ancienne clé à ses aliases et importez de nouveau
fields-missing = { $count ->
        [one] le champ « { $first } » a disparu du PDF, et passe pour inchangé
       *[other] { $count } champs, dont « { $first } », ont disparu du PDF, et passent pour inchangés
    }
    .hint = une page a pu être supprimée ou aplatie : comparez avec la fiche
merge-conflict = conflit sur { $label } : la fiche dit { $filled }, le fichier dit { $kept }, et la fiche portait au départ { $issued }
    .hint = le fichier garde sa valeur : modifiez-le si la fiche a raison
removed-yet-changed = conflit sur « { $name } » : la fiche retire cette entrée, que le fichier a modifiée entre-temps
    .hint = le fichier la garde : retirez-la si la fiche a raison
removed-with-secret = conflit sur « { $name } » : la fiche retire cette entrée, dont le fichier garde un secret : { $secret }
    .hint = le fichier la garde : retirez-la si la fiche a raison
renamed-with = « { $old } » s'appelle à présent « { $name } », et garde ce que la fiche ne montre pas : { $keys }
    .hint = s'il s'agit d'une autre entrée, retirez ces clés
row-leftovers = la ligne de « { $name } » montre encore ses anciennes valeurs, qui n'ont pas été importées : { $boxes }
    .hint = un lecteur qui ne calcule pas laisse ces cases telles quelles ; si elles sont voulues, écrivez-les dans le fichier
emptied-yet-listed = { $label } : la case a été vidée sur la fiche, mais la valeur reste { $value }
    .hint = une case vide prend la valeur du catalogue : pour la changer, écrivez-en une autre
none-means-all = { $slot } : plus aucune case n'est cochée, ce qui dans ce jeu revient à les cocher toutes
    .hint = cochez-en au moins une
written-over = la page { $page } porte un texte hors des champs, qui n'a pas été importé : { $text }
    .hint = il vient des outils du lecteur PDF : recopiez-le dans le fichier s'il compte
drawn-over = la page { $page } porte un dessin ou une image hors des champs, que l'import ne lit pas
    .hint = ouvrez le PDF pour en prendre connaissance
changed-yet-removed = conflit sur « { $name } » : la fiche modifie cette entrée, que le fichier n'a plus
    .hint = elle reste hors du fichier : import sans --into montre ce que dit la fiche
sheet-changed = { $path } a changé depuis que Massicot l'a écrit, et reste tel quel
    .hint = pour garder ce qui y a été saisi : massicot import { $path } --into { $file }
        déplacez ou supprimez ensuite cette fiche, et elle sera refaite
would-overwrite-source = { $path } existe, et c'est peut-être votre travail : il reste tel quel
    .hint = donnez un autre nom à -o, ou supprimez d'abord ce fichier ; seul import --into modifie un de vos fichiers
file-read-only = { $path } est en lecture seule
    .hint = autorisez son écriture, puis recommencez
