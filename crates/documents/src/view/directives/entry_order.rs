//! The order of a catalog's entries in a chapter: `sort=` and `group=`.

use massicot_engine::diag::{Diagnostic, Spanned};
use massicot_engine::formula::Value;
use massicot_engine::load::known;
use massicot_engine::number::Number;
use massicot_engine::rules::Subject;
use massicot_engine::text::{Keyed, capitalized};

use super::arguments::Settings;
use crate::view::Viewer;

#[derive(Clone, Copy)]
enum Criterion {
    Name,
    Field(usize),
    Derived(usize),
}

/// An entry's value for a criterion.
struct Reading {
    text: String,
    /// A choice's position among its values, or else the number that it is.
    rank: Option<Number>,
}

impl<'a> Viewer<'a> {
    /// The entries under each value of `group`, or all of them under no title. Choices and numbers come in their own
    /// order, texts as they are first met, and entries with no value first.
    pub(super) fn in_groups(
        &self,
        catalog: usize,
        mut entries: Vec<Subject<'a>>,
        settings: &Settings,
    ) -> Result<Vec<(String, Vec<Subject<'a>>)>, Diagnostic> {
        let sort = self.criteria(catalog, &settings.list("sort").unwrap_or_default())?;
        entries.sort_by_cached_key(|subject| {
            let readings = sort.iter().map(|criterion| self.reading(subject, *criterion));
            let key = |Reading { text, rank }| (rank, self.locale.sort_key(&self.locale.filed(&text)));
            readings.map(key).collect::<Vec<_>>()
        });
        let group = self.criteria(catalog, &Vec::from_iter(settings.get("group").cloned()))?.pop();
        let mut groups: indexmap::IndexMap<(Option<Number>, String), Vec<Subject>> = Default::default();
        for subject in entries {
            let reading = group.map(|criterion| self.reading(&subject, criterion));
            groups.entry(reading.map(|found| (found.rank, found.text)).unwrap_or_default()).or_default().push(subject);
        }
        groups.sort_by_cached_key(|(rank, text), _| (!text.is_empty(), *rank));
        Ok(groups.into_iter().map(|((_, title), entries)| (title, entries)).collect())
    }

    /// A secret one is passed over for players, since the order would give it away.
    fn criteria(&self, catalog: usize, names: &[Spanned<String>]) -> Result<Vec<Criterion>, Diagnostic> {
        let catalog = &self.game.catalogs[catalog];
        let fields = catalog.fields.keys().enumerate().map(|(at, key)| (key, Criterion::Field(at)));
        let values = catalog.derived.keys().enumerate().map(|(at, key)| (key, Criterion::Derived(at)));
        let all: Keyed<Criterion> =
            [("name", Criterion::Name), ("nom", Criterion::Name)].into_iter().chain(fields).chain(values).collect();
        let public = names.iter().filter(|name| !catalog.fields.withholds(name) && !catalog.derived.withholds(name));
        public
            .map(|name| {
                catalog.fields.position(name).map(Criterion::Field).map_or_else(|| Ok(all[known(&all, name)?]), Ok)
            })
            .collect()
    }

    fn reading(&self, subject: &Subject, criterion: Criterion) -> Reading {
        let (fields, derived) = (&subject.catalog.fields, &subject.catalog.derived);
        let (label, value, text, choice) = match criterion {
            Criterion::Name => return Reading { text: subject.entry.printed_name().into(), rank: None },
            Criterion::Field(at) => {
                let value = self.rules.field_of(subject, fields.key(at), &fields[at]);
                let choice = if let Value::Text(key) = &value { fields[at].choices.position(key) } else { None };
                let text = self.game.show_field(&fields[at], &value);
                (&fields[at].look.label, value, text, choice)
            }
            Criterion::Derived(at) => {
                // A value that cannot be computed is reported where its entry is printed.
                let value = self.rules.derived_of(subject, derived.key(at), &derived[at]).unwrap_or_default();
                let text = self.game.show(&derived[at].look, &value);
                (&derived[at].look.label, value, text, None)
            }
        };
        let rank = choice.map(Number::from).or(value.as_number());
        // A bare number or a "yes" would not say what it is the heading of.
        let text = match value {
            Value::Number(_) if !text.contains(char::is_alphabetic) => format!("{} {text}", label.value),
            Value::Bool(true) => label.value.clone(),
            Value::Bool(false) => String::new(),
            _ => text,
        };
        Reading { text: capitalized(&text), rank }
    }
}
