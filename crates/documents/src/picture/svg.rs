//! Prepares an SVG for Typst, which knows no path to follow its links from, and skips some kinds of text in silence.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use image::ImageFormat;
use massicot_engine::diag::{Diagnostic, error, warning};
use massicot_engine::files::Picture;
use percent_encoding::percent_decode_str;
use roxmltree::{Attribute, Document, Node, ParsingOptions};

use super::{bitmap, converted_to_srgb, template_path};

/// An SVG can link one large file many times.
const MOST_MEGABYTES: usize = 200;

/// Reads a file by its path from the SVG.
pub(super) type LinkedFiles<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Diagnostic>;

/// Nothing if `file` is no SVG.
pub(super) fn read(file: &[u8], name: &str, linked: LinkedFiles) -> Option<Result<Picture, Diagnostic>> {
    let text = std::str::from_utf8(file).ok()?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).ok()?;
    let ratio = ratio(file)?;
    let shown = || document.descendants().filter(|node| node.is_element() && !is_hidden(node));
    let skipped = shown().filter(is_flowed_text).map(words).filter(|words| !words.is_empty());
    let warnings = skipped.map(|words| warning!("svg-flowed-text", name = name, text = words)).collect();
    let printed: Vec<String> = shown().filter(|node| node.has_tag_name("text")).map(words).collect();
    let links = shown().filter(|node| node.has_tag_name("image") || node.has_tag_name("feImage"));
    let links = links.filter_map(|node| node.attributes().find(|attribute| attribute.name() == "href"));
    Some(self_contained(text, links, name, linked).map(|svg| Picture {
        path: template_path(svg.as_bytes()),
        bytes: svg.into_bytes().into(),
        photo_size: None,
        ratio,
        text: printed.join(" "),
        warnings,
    }))
}

fn ratio(file: &[u8]) -> Option<f64> {
    let mut options = usvg::Options::default();
    // By default, the library reads linked files from the disk.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let size = usvg::Tree::from_str(std::str::from_utf8(file).ok()?, &options).ok()?.size();
    Some(f64::from(size.width()) / f64::from(size.height())).filter(|ratio| ratio.is_normal())
}

/// A hidden layer often links the photograph that a drawing was traced from.
fn is_hidden(node: &Node) -> bool {
    node.ancestors().any(|node| {
        node.attribute("display") == Some("none")
            || node.attribute("style").is_some_and(|style| style.replace(' ', "").contains("display:none"))
    })
}

/// Inkscape's text in a frame, or HTML. In a `switch`, HTML is followed by plain text that takes its place.
fn is_flowed_text(node: &Node) -> bool {
    let has_fallback = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
    node.has_tag_name("flowRoot") || (node.has_tag_name("foreignObject") && !has_fallback)
}

fn words(node: Node) -> String {
    let texts = node.descendants().filter(Node::is_text).filter_map(|text| text.text());
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// The SVG with each of its pictures verified, embedded and in sRGB.
fn self_contained<'a>(
    svg: &str,
    links: impl Iterator<Item = Attribute<'a, 'a>>,
    name: &str,
    linked: LinkedFiles,
) -> Result<String, Diagnostic> {
    let (mut whole, mut copied) = (String::new(), 0);
    for link in links {
        let (target, place) = (link.value().trim(), link.range_value());
        if target.is_empty() || target.starts_with('#') || place.start < copied {
            continue;
        }
        let Some(embedded) = embedded(target, name, linked)? else { continue };
        whole.extend([&svg[copied..place.start], &embedded]);
        copied = place.end;
        if whole.len() > MOST_MEGABYTES << 20 {
            return Err(error!("svg-too-large", name = name, max = MOST_MEGABYTES));
        }
    }
    Ok(whole + &svg[copied..])
}

/// What replaces a link, unless it can stay as it is.
fn embedded(target: &str, name: &str, linked: LinkedFiles) -> Result<Option<String>, Diagnostic> {
    let (file, fault) = match target.strip_prefix("data:").map(|data| data.split_once(";base64,")) {
        Some(Some((kind, data))) if !kind.contains("svg") => {
            let data: String = percent_decode_str(data).decode_utf8_lossy().split_whitespace().collect();
            (BASE64.decode(data).ok(), error!("svg-embedded-picture", name = name))
        }
        Some(_) => return Ok(None),
        None => {
            let path = percent_decode_str(target.trim_start_matches("file://")).decode_utf8_lossy();
            (linked(&path).ok(), error!("svg-linked-picture", name = name, link = path.as_ref()))
        }
    };
    let Some(file) = file.filter(|file| bitmap::read(file, name, |_| false).is_some_and(|read| read.is_ok())) else {
        return Err(fault);
    };
    let mut png = Cursor::new(Vec::new());
    let is_converted =
        converted_to_srgb(&file).is_some_and(|pixels| pixels.write_to(&mut png, ImageFormat::Png).is_ok());
    let file = if is_converted { png.into_inner() } else { file };
    let kind = image::guess_format(&file).map_err(|_| fault)?.to_mime_type();
    Ok(Some(format!("data:{kind};base64,{}", BASE64.encode(file))))
}
