//! Pictures and icons in a text.

use std::ops::Range;

use massicot_engine::diag::{Severity, Spanned, warning};
use massicot_engine::load::is_picture_file;
use massicot_engine::model::is_picture;
use pulldown_cmark::{LinkType, Tag};
use serde_json::{Value as Json, json};

use super::Dialect;
use super::excerpt::unmasked;
use super::html_tag::HtmlTag;
use super::nodes::plain;
use super::placement::Placement;
use super::reader::{Reader, What};
use crate::picture::Framing;

/// A picture as it was asked for.
struct Asked<'a> {
    source: &'a str,
    alt: String,
    caption: &'a str,
    placement: Placement,
    /// Whether a word comes before it on its line, and whether one comes after.
    has_words: [bool; 2],
    /// Its absence is an error. Elsewhere it may be a site's, which didn't come with the text.
    is_needed: bool,
}

pub(super) fn icon(name: &str) -> Json {
    json!({ "kind": "icon", "name": name, "text": name.replace('-', " ") })
}

impl<D: Dialect> Reader<'_, D> {
    /// The nodes of `![…](…)` or `![[…]]`, which is `range` of `text`.
    pub fn image(
        &self,
        image: Tag,
        children: Vec<Json>,
        text: &str,
        range: Range<usize>,
        settings: Option<Range<usize>>,
        place: Range<usize>,
    ) -> Vec<Json> {
        let Tag::Image { link_type, dest_url, title, id } = image else { return children };
        let destination = unmasked(&dest_url);
        // In a table, the bar of `![[map.png\|200]]` is escaped.
        let destination = destination.trim().trim_end_matches('\\');
        let (destination, size) = destination.rsplit_once(" =").unwrap_or((destination, ""));
        let (source, fragment) = destination.rsplit_once('#').unwrap_or((destination, ""));
        let (source, fragment) = if is_picture_file(destination) { (destination, "") } else { (source, fragment) };
        let is_embed = matches!(link_type, LinkType::WikiLink { .. });
        if is_embed && !is_picture_file(source) {
            // An embedded note is printed once, in its own place.
            if source.ends_with(".md") || !source.contains('.') {
                self.dialect.say(warning!("embedded-note", name = destination), place.clone());
            }
            return self.link(Tag::Link { link_type, dest_url, title, id }, place, children);
        }
        let mut placement = Placement::default();
        // `#30,20` and `#top` say what to keep of a picture that is cropped. A site's other fragments are dropped.
        let is_framing =
            !fragment.is_empty() && !Placement::default().take(fragment) && Framing::split(destination).is_ok();
        let (source, fragment) = if is_framing { (destination, "") } else { (source, fragment) };
        fragment.split([',', '&', '+', ' ']).chain([size]).for_each(|word| _ = placement.take(word));
        let described =
            if link_type == (LinkType::WikiLink { has_pothole: false }) { String::new() } else { plain(&children) };
        let words =
            described.split('|').enumerate().filter(|(at, word)| (*at == 0 && !is_embed) || !placement.take(word));
        let alt = words.map(|(_, word)| word.trim()).collect::<Vec<_>>().join(" ");
        let end = settings.as_ref().map_or(range.end, |settings| settings.end);
        let listed = settings.map_or(String::new(), |settings| text[settings].replace(": ", ":").replace(" = ", "="));
        for setting in listed.split(['{', '}', ' ', ',', ';']).map(|setting| setting.trim_start_matches(':')) {
            if !setting.is_empty() && !placement.take(setting) && !setting.starts_with(['.', '#']) {
                self.dialect.say(warning!("picture-setting", name = setting), place.clone());
            }
        }
        let has_words = |signs: &mut dyn Iterator<Item = char>| {
            signs.take_while(|sign| !"\n|".contains(*sign)).any(|sign| sign.is_alphanumeric() || sign.is_control())
        };
        let has_words = [has_words(&mut text[..range.start].chars().rev()), has_words(&mut text[end..].chars())];
        let is_needed = !is_embed && unmasked(&dest_url) == *dest_url;
        self.picture(Asked { source, alt, caption: &title, placement, has_words, is_needed }, place)
    }

    pub fn html_image(&self, tag: &HtmlTag, place: Range<usize>) -> Vec<Json> {
        let mut placement = Placement::default();
        for key in ["width", "height", "align", "float"] {
            tag.style(key)
                .or(tag.attribute(key))
                .iter()
                .for_each(|value| _ = placement.take(&format!("{key}={value}")));
        }
        let [source, alt, caption] = ["src", "alt", "title"].map(|name| tag.attribute(name).unwrap_or_default());
        self.picture(
            Asked { source, alt: alt.into(), caption, placement, has_words: [false; 2], is_needed: false },
            place,
        )
    }

    fn picture(&self, asked: Asked, range: Range<usize>) -> Vec<Json> {
        let Asked { source, alt, caption, placement, has_words, is_needed } = asked;
        let (viewer, is_page) = (self.dialect.viewer(), self.dialect.kind().is_page());
        let name = Spanned::new(source.to_owned(), &self.dialect.place(range));
        let is_file = is_picture(source) || source.starts_with("data:");
        let found = match is_file {
            true => viewer.picture_in_text(&name).map(|picture| json!({ "icon": null, "picture": picture })),
            false => viewer.known_icon(&name).map(|icon| json!({ "icon": icon, "picture": null })),
        };
        let art = match found {
            Ok(art) => art,
            Err(fault) => {
                viewer.say(if is_page && is_needed { fault } else { fault.with_severity(Severity::Warning) });
                return vec![alt.into()];
            }
        };
        let is_in_heading = self.open.iter().any(|open| matches!(open.what, What::Markdown(Tag::Heading { .. })));
        let is_sized = placement.place.is_some() || !placement.width.is_null() || !placement.height.is_null();
        let is_in_line = if is_file { has_words == [true; 2] } else { has_words != [false; 2] || !is_page };
        let is_sign = is_in_heading || placement.is_sign() || (is_in_line && !is_sized);
        let Placement { place, width, height } = placement;
        vec![match art["icon"].as_str() {
            Some(name) if is_sign => icon(name),
            _ if is_sign => json!({ "kind": "sign", "picture": art["picture"], "alt": alt }),
            _ => json!({
                "kind": "image",
                "standalone": true,
                "art": art,
                "alt": alt,
                "caption": viewer.locale.punctuate(caption),
                "place": place.unwrap_or("column"),
                "width": width,
                "height": height,
            }),
        }]
    }
}
