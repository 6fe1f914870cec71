//! The wording of messages, kept in Fluent files under `messages/`.

use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::locale::Locale;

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

impl Lang {
    /// Of the two, the one for a reader of `locale`.
    pub fn nearest(locale: &Locale) -> Self {
        if locale.is_french() { Self::Fr } else { Self::En }
    }

    /// How this language writes the numbers and values that a message quotes.
    pub fn locale(self) -> &'static Locale {
        match self {
            Self::Fr => Locale::french(),
            Self::En => Locale::english(),
        }
    }
}

/// One thing to say. It keeps its identifier and arguments, and is worded in a language when it is first shown in it.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(from = "Translations", into = "Translations")]
pub struct Message(Arc<Lazy>);

#[derive(Debug)]
struct Lazy {
    content: Content,
    /// By the position of each [`Lang`].
    worded: [OnceLock<String>; 2],
}

#[derive(Debug)]
enum Content {
    Fluent {
        id: String,
        attribute: Option<&'static str>,
        arguments: Vec<(&'static str, Argument)>,
    },
    /// The same in every language, such as a user's text.
    Text(String),
    Translated(Translations),
    Lines(Vec<Message>),
}

/// A message that is worded already, by a game's author or in a record of `build`.
#[derive(Debug, Deserialize, Serialize)]
pub struct Translations {
    pub fr: String,
    pub en: String,
}

/// What fills a placeholder. A count chooses between singular and plural.
#[derive(Clone, Debug)]
pub enum Argument {
    Count(usize),
    Text(Message),
}

impl Message {
    pub fn lookup(id: &str, arguments: &[(&'static str, Argument)]) -> Self {
        Self::new(Content::Fluent { id: id.into(), attribute: None, arguments: arguments.into() })
    }

    /// The `.hint` of a message, if it has one.
    pub(super) fn hint(id: &str, arguments: &[(&'static str, Argument)]) -> Option<Self> {
        ENGLISH.get_message(id)?.get_attribute("hint")?;
        Some(Self::new(Content::Fluent { id: id.into(), attribute: Some("hint"), arguments: arguments.into() }))
    }

    /// As the studio says it beside a form: its `.studio` or `.studio-hint` wording, where it has one.
    pub fn for_studio(&self) -> Self {
        match &self.0.content {
            Content::Fluent { id, attribute, arguments } => {
                let plain = if attribute.is_some() { "studio-hint" } else { "studio" };
                let has_plain = ENGLISH.get_message(id).is_some_and(|message| message.get_attribute(plain).is_some());
                let attribute = if has_plain { Some(plain) } else { *attribute };
                Self::new(Content::Fluent { id: id.clone(), attribute, arguments: arguments.clone() })
            }
            Content::Lines(lines) => Self::new(Content::Lines(lines.iter().map(Self::for_studio).collect())),
            Content::Text(_) | Content::Translated(_) => self.clone(),
        }
    }

    /// Where the studio says this message in other words, the hint that goes with them: any other would be about its text.
    pub fn studio_hint(&self) -> Option<Self> {
        let Content::Fluent { id, arguments, .. } = &self.0.content else { return None };
        let message = ENGLISH.get_message(id)?;
        message.get_attribute("studio").and(message.get_attribute("studio-hint"))?;
        Some(Self::new(Content::Fluent {
            id: id.clone(),
            attribute: Some("studio-hint"),
            arguments: arguments.clone(),
        }))
    }

    /// What `write` gives in each language.
    pub fn localized(write: impl Fn(&Locale) -> String) -> Self {
        Translations { fr: write(Lang::Fr.locale()), en: write(Lang::En.locale()) }.into()
    }

    /// This message, then `line` under it.
    pub fn with_line(&self, line: &Self) -> Self {
        let above = if let Content::Lines(lines) = &self.0.content { lines } else { std::slice::from_ref(self) };
        Self::new(Content::Lines(above.iter().chain([line]).cloned().collect()))
    }

    fn new(content: Content) -> Self {
        Self(Arc::new(Lazy { content, worded: Default::default() }))
    }

    pub fn in_lang(&self, lang: Lang) -> &str {
        let worded = &self.0.worded[lang as usize];
        match &self.0.content {
            Content::Text(text) => text,
            Content::Translated(Translations { fr, en }) => {
                if lang == Lang::Fr {
                    fr
                } else {
                    en
                }
            }
            Content::Fluent { id, attribute, arguments } => {
                worded.get_or_init(|| word(id, *attribute, arguments, lang).unwrap_or_else(|| id.clone()))
            }
            Content::Lines(lines) => worded.get_or_init(|| {
                lines.iter().map(|line| line.in_lang(lang)).collect::<Vec<_>>().join("\n").trim().into()
            }),
        }
    }
}

fn word(id: &str, attribute: Option<&str>, arguments: &[(&str, Argument)], lang: Lang) -> Option<String> {
    let bundle = if lang == Lang::Fr { &FRENCH } else { &ENGLISH };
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
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        [Lang::En, Lang::Fr].into_iter().all(|lang| self.in_lang(lang) == other.in_lang(lang))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::new(Content::Text(text.into()))
    }
}

impl From<Translations> for Message {
    fn from(translations: Translations) -> Self {
        Self::new(Content::Translated(translations))
    }
}

impl From<Message> for Translations {
    fn from(message: Message) -> Self {
        Self { fr: message.in_lang(Lang::Fr).into(), en: message.in_lang(Lang::En).into() }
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
