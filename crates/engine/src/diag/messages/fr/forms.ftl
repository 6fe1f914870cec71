field-is-parent = le modèle de la fiche a un champ « { $name } » et d'autres dont le nom commence par « { $name }. »
    .hint = un PDF ne le permet pas : gardez soit ce champ, soit les autres
