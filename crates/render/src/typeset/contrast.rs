//! Finds text that cannot be read on the picture behind it.

use image::RgbImage;
use typst::layout::{Frame, FrameItem, Point, Transform};
use typst::text::TextItem;
use typst::visualize::{Color, Paint};

use super::raster::rendered;
use super::{Photos, single_card_page};

/// From 1 to 21, as WCAG defines it. Below this, print loses the letters; a page should have 4.5.
const LEAST_CONTRAST: f32 = 2.0;
/// So coarse that a pixel is the mean of what lies behind a letter.
const PIXELS_PER_POINT: f64 = 0.25;

/// The first words on `face` of which most letters are too close to their background.
pub fn illegible_text(face: &Frame, photos: &Photos) -> Option<String> {
    let mut texts = Vec::new();
    let bare = without_text(face, Transform::identity(), &mut texts);
    let pixels = rendered(&single_card_page(&bare, 0), photos, PIXELS_PER_POINT).ok()?;
    let words = texts.into_iter().filter(|(_, text)| text.text.chars().any(char::is_alphanumeric));
    let mut illegible = words.filter(|(place, text)| is_illegible(text, *place, &pixels));
    illegible.next().map(|(_, text)| text.text.trim().into())
}

/// `texts` gets what is taken out, each with the transform that places it on the face.
fn without_text<'a>(frame: &'a Frame, outward: Transform, texts: &mut Vec<(Transform, &'a TextItem)>) -> Frame {
    let mut bare = Frame::new(frame.size(), frame.kind());
    for (position, item) in frame.items() {
        let here = outward.pre_concat(Transform::translate(position.x, position.y));
        match item {
            FrameItem::Text(text) => texts.push((here, text)),
            FrameItem::Group(group) => {
                let mut kept = group.clone();
                kept.frame = without_text(&group.frame, here.pre_concat(group.transform), texts);
                bare.push(*position, FrameItem::Group(kept));
            }
            other => bare.push(*position, other.clone()),
        }
    }
    bare
}

fn is_illegible(text: &TextItem, place: Transform, pixels: &RgbImage) -> bool {
    let (Paint::Solid(ink), None) = (&text.fill, &text.stroke) else { return false };
    let letters = text.glyphs.len();
    let is_lost = |letter: &usize| {
        let middle =
            Point::new(text.width() * (*letter as f64 + 0.5) / letters as f64, text.size * -0.3).transform(place);
        let [x, y] = [middle.x, middle.y].map(|length| (length.to_pt() * PIXELS_PER_POINT) as u32);
        pixels.get_pixel_checked(x, y).is_some_and(|&image::Rgb([red, green, blue])| {
            let (ink, paper) = (luminance(ink) + 0.05, luminance(&Color::from_u8(red, green, blue, u8::MAX)) + 0.05);
            (ink / paper).max(paper / ink) < LEAST_CONTRAST
        })
    };
    2 * (0..letters).filter(is_lost).count() > letters
}

fn luminance(color: &Color) -> f32 {
    let linear = color.to_linear_rgb();
    0.2126 * linear.red + 0.7152 * linear.green + 0.0722 * linear.blue
}
