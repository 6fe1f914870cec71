sheet-unknown-name = la fiche ne peut pas montrer « { $name } »
    .hint = nommez une section, un score, un champ, une piste, une valeur ou un emplacement ; ou portrait, budgets, tables.CLÉ, scales.CLÉ
sheet-unknown-column = « { $name } » n'est pas une des colonnes que cette partie peut lire
    .hint = un emplacement a les champs et les valeurs de ses entrées ; une famille ou un groupe faits avec each = "…" ont les colonnes de leur table
    .studio-hint = { -mend-in-text }
sheet-one-content = une partie de la fiche contient soit show, soit rows, soit text
    .hint = mettez chacun dans sa propre partie, sous rows = […] ; un grand titre n'a que as = "heading" et title
    .studio = { -miswritten }
    .studio-hint = { -mend-in-text }
sheet-mixed-part = ces éléments ne peuvent pas former une seule partie
    .hint = donnez à chacun la sienne : rows = ["a", "b"] les empile, rows = [["a", "b"]] les met côte à côte
    .studio-hint = { -mend-in-text }
sheet-wrong-widget = cette partie ne peut pas être dessinée en « { $widget } »
    .hint = retirez as = "{ $widget }"
    .studio-hint = { -mend-in-text }
sheet-unused-key = « { $key } » ne sert à rien dans cette partie
    .hint = retirez cette clé, ou voyez dans docs/sheets.md quelles parties la lisent
    .studio = un réglage reste sans effet dans cette partie de la fiche
    .studio-hint = { -mend-in-text }
sheet-not-a-value = « { $name } » ne peut pas accompagner une valeur
    .hint = nommez des scores, des champs, des pistes ou des valeurs calculées
sheet-not-a-track = « { $name } » ne peut pas figurer dans les intertitres d'un emplacement
    .hint = nommez un groupe de pistes ; les valeurs des entrées vont dans columns = […]
    .studio-hint = { -mend-in-text }
sheet-no-shared-key = « { $name } » n'a aucune clé en commun avec ce que montre cette partie
    .hint = nommez un groupe ou une famille qui a les mêmes éléments, ou donnez-lui sa propre partie
    .studio = « { $name } » n’a aucun élément en commun avec ce que montre cette partie
sheet-invalid-width = ce n'est pas une largeur
    .hint = écrivez une part de la rangée, comme 2, ou une longueur, comme "30mm"
sheet-row-too-wide = ceci ne tient pas : il faut { $needed } mm, et il y en a { $room }
    .hint = passez une partie dans une autre rangée, retirez une colonne, ou tournez la page avec orientation = "landscape"
    .studio-hint = déplacez une partie sur une autre rangée, retirez une colonne, ou passez la page à l’italienne
sheet-too-deep = les parties s'emboîtent sur plus de { $max } niveaux
    .hint = remontez celle-ci dans une rangée plus extérieure
sheet-section-twice = la section « { $name } » est placée deux fois, ou dans elle-même
    .hint = ne la gardez que dans une rangée
sheet-section-keys = une rangée ne donne à la section « { $name } » que width, when, blank et optional
    .hint = écrivez les autres clés sous [sheet.sections.{ $name }]
    .studio = { -miswritten }
    .studio-hint = { -mend-in-text }
sheet-two-places = cette section a deux places
    .hint = ne gardez que before, after ou beside
