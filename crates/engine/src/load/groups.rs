//! Groups of fields in a catalog, such as a monster's six abilities.
//!
//! Each item becomes a plain field, `abilities_str`, so that sheets, forms and spreadsheets need know nothing of groups.

use super::fields::declare;
use crate::diag::{Report, error};
use crate::formula::{Value, replace_placeholder};
use crate::model::{Catalog, Derived, Field, Group, Presentation, Role};
use crate::text::Keyed;
use crate::tree::{Key, Node};

/// Declares a catalog's fields, with its groups and its `each` values written out.
pub(super) fn declare_catalog(catalog: &mut Catalog, report: &mut Report) {
    declare(&mut catalog.fields, Role::Field);
    if catalog.fields.values().any(Field::is_group) {
        expand_fields(catalog, report);
        expand_derived(catalog, report);
    }
}

fn expand_fields(catalog: &mut Catalog, report: &mut Report) {
    let declared = std::mem::take(&mut catalog.fields);
    for (key, field) in declared.iter() {
        if !field.is_group() {
            catalog.fields.insert(key, field.clone());
            continue;
        }
        let mut items = Keyed::default();
        for (name, item) in field.items.iter() {
            let member = format!("{key}_{name}");
            if declared.keys().any(|taken| crate::text::same(taken, &member)) {
                report.push(error!("name-taken", name = &member).at(&item.look.label.span));
            }
            catalog.fields.insert(&member, item.clone());
            let position = items.insert(name, member);
            item.aliases.iter().chain([&item.look.label.value]).for_each(|alias| items.alias(alias, position));
        }
        // A formula that goes through the whole group reads its secret items too.
        let secret = Some(field.items.values().any(|item| item.look.is_secret()));
        catalog.groups.insert(key, Group { look: Presentation { secret, ..field.look.clone() }, items, follows: None });
    }
    declare(&mut catalog.fields, Role::Field);
}

fn expand_derived(catalog: &mut Catalog, report: &mut Report) {
    for (key, derived) in std::mem::take(&mut catalog.derived) {
        let found = derived.each.as_ref().and_then(|each| catalog.groups.find(each));
        let Some((name, group)) = found.filter(|(_, group)| group.follows.is_none()) else {
            catalog.derived.insert(key, derived);
            continue;
        };
        if catalog.fields.get(&key).is_some() || catalog.groups.get(&key).is_some() {
            report.push(error!("name-taken", name = &key).at(&derived.formula.span));
        }
        let mut items = Keyed::default();
        for (item, field) in group.items.iter().filter_map(|(item, field)| Some((item, catalog.fields.get(field)?))) {
            let mut member = Derived { each: None, ..derived.clone() };
            member.formula.expr.substitute("key", &Value::from(item));
            let look = &mut member.look;
            for text in look.term.iter_mut().chain(&mut look.short).chain([&mut look.label.value]) {
                fill_label(text, &field.look.label);
            }
            let position = items.insert(item, format!("{key}_{item}"));
            catalog.derived.insert(&items[position], member);
        }
        let mut group = Group { look: derived.look, items, follows: Some(name.into()) };
        fill_label(&mut group.look.label.value, "");
        catalog.groups.insert(key, group);
    }
}

fn fill_label(text: &mut String, label: &str) {
    replace_placeholder(text, "label", label);
    *text = text.trim().into();
}

/// An entry's keys and values, with the table of each group as the fields of its items.
pub fn flattened<'a>(catalog: &Catalog, pairs: impl IntoIterator<Item = &'a (Key, Node)>) -> Vec<(Key, Node)> {
    let mut flat = Vec::new();
    for (key, node) in pairs {
        let Some(group) = catalog.groups.get(key).filter(|_| node.is_table()) else {
            flat.push((key.clone(), node.clone()));
            continue;
        };
        for (item, node) in node.pairs() {
            let field = group.items.get(item).cloned().unwrap_or_else(|| format!("{}_{}", key.value, item.value));
            flat.push((Key::new(field, &item.span), node.clone()));
        }
    }
    flat
}
