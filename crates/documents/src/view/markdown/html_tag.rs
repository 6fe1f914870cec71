//! One HTML tag, and what it means if it is among those that are set.

use quick_xml::events::Event;

/// What an HTML element is set as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// A node of this kind around its text.
    Style(&'static str),
    /// Its text alone.
    Text,
    Break,
    Picture,
    Link,
    Rule,
    Paragraph,
    Details,
    Summary,
    List,
    Item,
    Table,
    /// A part of a table that changes nothing, such as `tbody`.
    TablePart,
    Caption,
    Row,
    Cell,
}

pub(super) struct HtmlTag {
    pub typed: String,
    /// In lower case.
    pub name: String,
    pub is_closing: bool,
    /// It ends on `/>`.
    pub is_empty: bool,
    pub attributes: Vec<(String, String)>,
}

impl HtmlTag {
    /// The tag that starts `text`.
    pub fn starting(text: &str) -> Option<Self> {
        let rest = text.strip_prefix('<')?;
        // Stopping at the next one keeps a text full of open brackets cheap.
        let text = &text[..rest.find('<').map_or(text.len(), |next| next + 1)];
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().allow_unmatched_ends = true;
        let event = reader.read_event().ok()?;
        let (name, attributes) = match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = tag.html_attributes().flatten().map(|found| {
                    let value = quick_xml::escape::unescape(&found.value).unwrap_or(found.value.as_ref().into());
                    (found.key.0.to_lowercase(), value.into_owned())
                });
                (tag.name().0.to_lowercase(), attributes.collect())
            }
            Event::End(tag) => (tag.name().0.to_lowercase(), Vec::new()),
            _ => return None,
        };
        Some(Self {
            typed: text.get(..reader.buffer_position() as usize)?.into(),
            name,
            is_closing: matches!(event, Event::End(_)),
            is_empty: matches!(event, Event::Empty(_)),
            attributes,
        })
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.trim())
    }

    /// The value of a property in its `style`.
    pub fn style(&self, property: &str) -> Option<&str> {
        let mut rules = self.attribute("style")?.split(';').filter_map(|rule| rule.split_once(':'));
        rules.find(|(key, _)| key.trim().eq_ignore_ascii_case(property)).map(|(_, value)| value.trim())
    }

    pub fn meaning(&self) -> Option<Meaning> {
        Some(match self.name.as_str() {
            "b" | "strong" => Meaning::Style("strong"),
            "i" | "em" | "cite" => Meaning::Style("emph"),
            "s" | "del" | "strike" => Meaning::Style("strike"),
            "u" | "ins" => Meaning::Style("underline"),
            "mark" => Meaning::Style("highlight"),
            "sub" => Meaning::Style("sub"),
            "sup" => Meaning::Style("sup"),
            "small" => Meaning::Style("small"),
            "code" | "kbd" | "abbr" => Meaning::Text,
            "br" => Meaning::Break,
            "img" => Meaning::Picture,
            "a" => Meaning::Link,
            "hr" => Meaning::Rule,
            "p" => Meaning::Paragraph,
            "details" => Meaning::Details,
            "summary" => Meaning::Summary,
            "ul" | "ol" => Meaning::List,
            "li" => Meaning::Item,
            "table" => Meaning::Table,
            "thead" | "tbody" | "tfoot" | "colgroup" | "col" => Meaning::TablePart,
            "caption" => Meaning::Caption,
            "tr" => Meaning::Row,
            "td" | "th" => Meaning::Cell,
            _ => return None,
        })
    }

    pub fn is_block(&self) -> bool {
        use Meaning::{Break, Link, Picture, Style, Text};
        !matches!(self.meaning(), None | Some(Style(_) | Text | Break | Picture | Link))
    }
}

impl Meaning {
    /// The element outside which it means nothing.
    pub fn container(self) -> Option<Self> {
        match self {
            Self::Summary => Some(Self::Details),
            Self::Item => Some(Self::List),
            Self::TablePart | Self::Caption | Self::Row => Some(Self::Table),
            Self::Cell => Some(Self::Row),
            _ => None,
        }
    }
}
