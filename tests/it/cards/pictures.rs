//! Users' pictures.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};

use super::{capacite, objects, printed, stored_pictures};
use crate::support::{Sandbox, repository};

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
    // A rectangle of its own keeps the picture in one place, whatever the deck's design.
    let background =
        "card_background = { picture = 'blank.svg#fill', image = [15.6, 21.2, 43.2, 37.3], text = 'none' }";
    let image = format!("image = \"art/{name}\"\n{background}");
    sandbox.write("blank.svg", drawing(""));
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

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(repository(&format!("tests/fixtures/pictures/{name}"))).unwrap()
}

/// The middle of the picture on the card « Deux », exported as PNG.
fn exported_color(sandbox: &Sandbox) -> Rgb<u8> {
    sandbox.run("cards totem --from deck.toml --select Deux --format png -o faces").succeeds();
    *image::load_from_memory(&sandbox.bytes("faces/deux.png")).unwrap().into_rgb8().get_pixel(440, 470)
}

#[track_caller]
fn assert_color(found: Rgb<u8>, expected: [u8; 3]) {
    assert!(found.0.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= 5), "{found:?}");
}

/// The expected colours are those that Little CMS gives.
#[test]
fn colour_profiles_are_converted_to_srgb_in_pdfs_and_in_pixels() {
    let mut adobe = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut adobe, 98);
    encoder.set_icc_profile(moxcms::ColorProfile::new_adobe_rgb().encode().unwrap()).unwrap();
    RgbImage::from_pixel(320, 280, Rgb([100, 160, 90])).write_with_encoder(encoder).unwrap();
    for (jpeg, expected) in [(adobe, [53, 161, 85]), (fixture("inks-with-profile.jpg"), [104, 160, 51])] {
        let sandbox = with_picture("green.jpg", jpeg);
        assert_color(exported_color(&sandbox), expected);
        sandbox.run("cards totem --from deck.toml --select Deux --format tts -o table").succeeds();
        let is_near =
            |found: &Rgb<u8>| found.0.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= 5);
        let pages =
            std::fs::read_dir(sandbox.path("table")).unwrap().filter_map(|file| image::open(file.unwrap().path()).ok());
        assert!(
            pages.map(|page| page.into_rgb8().pixels().filter(|pixel| is_near(pixel)).count()).sum::<usize>() > 10_000
        );
        printed(&sandbox, "--select Deux");
        let pdf = objects(&sandbox, "deck.pdf");
        let stored = pdf.objects.values().filter_map(|object| object.as_stream().ok()).find(|it| it.dict.has(b"Width"));
        assert_color(*image::load_from_memory(&stored.unwrap().content).unwrap().into_rgb8().get_pixel(9, 9), expected);
    }
    let unknown = with_picture("inks.jpg", fixture("inks.jpg")).run("cards totem --from deck.toml --select Deux");
    unknown.succeeds().says("“art/inks.jpg” may be wrong: it is in CMYK with no profile");
}

#[test]
fn a_truncated_jpeg_is_an_error_but_one_with_a_trailer_is_not() {
    let whole = encoded(&halves(400, 300), ImageFormat::Jpeg);
    let sandbox = with_picture("photo.jpg", &whole[..whole.len() * 2 / 3]);
    sandbox.run("cards totem --from deck.toml").fails_with("“art/photo.jpg” is incomplete").says("deck.toml:6");
    sandbox.write("art/photo.jpg", [&whole[..], b"a phone's video \xff\xda"].concat());
    sandbox.run("cards totem --from deck.toml --select Deux").succeeds();
}

fn drawing(shapes: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 32 28'>{shapes}</svg>"
    )
}

#[test]
fn the_picture_that_an_svg_links_is_printed_or_named() {
    let hidden = "<g style='display: none'><image href='traced.jpg'/></g>";
    let sandbox = with_picture(
        "map.svg",
        drawing(&format!("{hidden}<image width='32' height='28' xlink:href='le%20fond.jpg'/>")),
    );
    let missing = "“art/map.svg” links the picture “le fond.jpg”";
    sandbox.run("cards totem --from deck.toml").fails_with(missing).says("deck.toml:6");
    sandbox.write("art/le fond.jpg", fixture("inks-with-profile.jpg"));
    assert_color(exported_color(&sandbox), [104, 160, 51]);

    let elsewhere = Sandbox::new();
    let path = elsewhere.write("fond.jpg", fixture("inks.jpg")).path("fond.jpg");
    sandbox.write("art/map.svg", drawing(&format!("<image width='32' height='28' href='{}'/>", path.display())));
    sandbox.run("cards totem --from deck.toml").fails_with("“art/map.svg” links the picture");
}

#[test]
fn the_text_that_an_svg_would_lose_is_named() {
    let sandbox = with_picture("map.svg", drawing("<flowRoot><flowPara>Auberge</flowPara></flowRoot><flowRoot/>"));
    let printed = sandbox.run("cards totem --from deck.toml --select Deux").succeeds();
    printed.says("“art/map.svg” has flowed text, which will not be printed: “Auberge”");
    sandbox.write("art/map.svg", drawing("<text y='20'>龍</text>"));
    sandbox.run("cards totem --from deck.toml").fails_with("of “art/map.svg”: no font has the character “龍”");
}

/// Large enough to be laid out without its pixels.
fn photo() -> Vec<u8> {
    encoded(&halves(2000, 1500), ImageFormat::Png)
}

#[test]
fn a_photo_prints_as_a_smaller_picture_does() {
    let sandbox = with_picture("photo.png", photo());
    printed(&sandbox, "");
    let [(width, height)] = stored_pictures(&sandbox, "deck.pdf")[..] else { panic!("one picture") };
    assert!((510..=513).contains(&width) && (440..=443).contains(&height), "{width} × {height}");
    sandbox.run("cards totem --from deck.toml --select Deux --format png -o faces").succeeds();
    let face = image::load_from_memory(&sandbox.bytes("faces/deux.png")).unwrap().into_rgb8();
    assert_eq!([face.get_pixel(250, 480).0, face.get_pixel(620, 480).0], [[255, 0, 0], [0, 0, 255]]);
}

#[test]
fn a_build_keeps_its_reduced_photos_for_as_long_as_they_are_printed() {
    let sandbox = Sandbox::new();
    sandbox.write("data/album/game.toml", "name = 'Album'\n").write("data/album/book/view.png", photo());
    sandbox.write("data/album/book/1.md", "# Views\n\n![A view](view.png){width=20mm}\n");
    let copies =
        || Vec::from_iter(std::fs::read_dir(sandbox.path("output/.photos")).unwrap().map(|it| it.unwrap().path()));
    let build = || {
        _ = std::fs::remove_file(sandbox.path("output/album/book.pdf"));
        sandbox.run("build").succeeds();
        sandbox.bytes("output/album/book.pdf")
    };
    let first = build();
    assert_eq!(stored_pictures(&sandbox, "output/album/book.pdf"), [(238, 178)]);
    let [copy] = &copies()[..] else { panic!("one copy") };

    std::fs::write(copy, encoded(&halves(238, 178).fliph(), ImageFormat::Png)).unwrap();
    assert!(build() != first, "the copy is not used");
    std::fs::write(copy, "damaged").unwrap();
    assert!(build() == first, "a damaged copy is not made again");

    sandbox.write("data/album/book/1.md", "# Views\n\nNone.\n");
    build();
    assert_eq!(copies(), [""; 0].map(std::path::PathBuf::from));
}
