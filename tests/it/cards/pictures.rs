//! Users' pictures.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};

use super::{capacite, printed, stored_pictures};
use crate::support::Sandbox;

/// Red on its left, blue on its right.
fn halves(width: u32, height: u32) -> DynamicImage {
    let pair = RgbImage::from_fn(2, 1, |x, _| Rgb(if x == 0 { [255, 0, 0] } else { [0, 0, 255] }));
    DynamicImage::from(pair).resize_exact(width, height, image::imageops::FilterType::Nearest)
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn with_picture(name: &str, bytes: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    let image = format!("image = \"art/{name}\"");
    sandbox.write(&format!("art/{name}"), bytes);
    sandbox.write("deck.toml", capacite("Un", &format!("{image}\nexemplaires = 12")) + &capacite("Deux", &image));
    sandbox
}

#[test]
fn a_picture_is_cropped_reduced_and_stored_once() {
    for (name, format) in [("wide.png", ImageFormat::Png), ("wide.webp", ImageFormat::WebP)] {
        let sandbox = with_picture(name, encoded(&halves(1800, 600), format));
        printed(&sandbox, "");
        let [(width, height)] = stored_pictures(&sandbox, "deck.pdf")[..] else { panic!("one picture") };
        // Its frame is 43.2 by 37.3 mm.
        assert!((510..=513).contains(&width) && (440..=443).contains(&height), "{width} × {height}");
    }
}

#[test]
fn a_photograph_is_turned_upright() {
    // One tag, in big-endian TIFF: orientation 6, a quarter turn clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    halves(400, 300).write_with_encoder(encoder).unwrap();
    let sandbox = with_picture("photo.jpg", jpeg);
    sandbox.run("cards totem --from deck.toml --select Deux --format png -o faces").succeeds();
    let face = image::load_from_memory(&sandbox.bytes("faces/deux.png")).unwrap().into_rgb8();
    let is_red = |x, y| face.get_pixel(x, y)[0] > 200 && face.get_pixel(x, y)[2] < 50;
    assert_eq!([is_red(250, 330), is_red(620, 330), is_red(250, 620), is_red(620, 620)], [true, true, false, false]);
}

#[test]
fn a_drawing_is_kept_as_shapes() {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><path d='M0 4H10V5H0Z'/></svg>";
    let pdf = printed(&with_picture("bar.svg", svg), "");
    assert_eq!(pdf.pages[0].shapes.iter().filter(|bar| (bar.height() - 4.32).abs() < 0.02).count(), 9);
}

#[test]
fn a_coarse_picture_is_a_warning_and_a_bad_one_an_error() {
    let sandbox = with_picture("small.png", encoded(&halves(100, 100), ImageFormat::Png));
    sandbox
        .run("cards totem --from deck.toml")
        .succeeds()
        .says("“art/small.png” will be blurred: 59 dpi")
        .says("deck.toml:6");
    sandbox.write("art/small.png", &sandbox.bytes("art/small.png")[..60]);
    sandbox.run("cards totem --from deck.toml").fails_with("not a readable picture");
    sandbox.edit("deck.toml", "small.png", "absent.png");
    sandbox.run("cards totem --from deck.toml").fails_with("absent.png").says("deck.toml:6");
}
