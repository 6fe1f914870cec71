field-is-parent = the sheet's template has a field "{ $name }" and others whose names start with "{ $name }."
    .hint = a PDF forbids it: keep either that field or the others
