//! The wording of messages, kept in Fluent files under `messages/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/diag/messages");
static FRENCH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("fr"));
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("en"));

/// The language of messages. What gets printed is in the game's own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// French.
    Fr,
    /// English.
    En,
}

/// One thing to say, in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Message {
    pub fr: String,
    pub en: String,
}

/// What fills a placeholder. A count chooses between singular and plural.
pub enum Argument {
    Count(usize),
    Text(Message),
}

impl Message {
    pub fn lookup(id: &str, arguments: &[(&str, Argument)]) -> Self {
        Self::attribute(id, None, arguments).unwrap_or_else(|| id.into())
    }

    pub(super) fn attribute(id: &str, attribute: Option<&str>, arguments: &[(&str, Argument)]) -> Option<Self> {
        let word = |lang, bundle: &FluentBundle<FluentResource>| {
            let message = bundle.get_message(id)?;
            let pattern = match attribute {
                Some(name) => message.get_attribute(name)?.value(),
                None => message.value()?,
            };
            let mut values = FluentArgs::new();
            for (name, argument) in arguments {
                match argument {
                    Argument::Count(count) => values.set(*name, *count),
                    Argument::Text(text) => values.set(*name, text.in_lang(lang)),
                }
            }
            Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
        };
        Some(Self { fr: word(Lang::Fr, &FRENCH)?, en: word(Lang::En, &ENGLISH)? })
    }

    pub fn in_lang(&self, lang: Lang) -> &str {
        match lang {
            Lang::Fr => &self.fr,
            Lang::En => &self.en,
        }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self { fr: text.into(), en: text.into() }
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Text(message)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

fn bundle(lang: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![lang.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    for file in FILES.get_dir(lang).into_iter().flat_map(Dir::files) {
        let text = file.contents_utf8().unwrap_or_default().to_owned();
        bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}
