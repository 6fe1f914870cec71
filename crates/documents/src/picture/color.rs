//! Converts a picture's pixels from the colour profile that it carries to sRGB, which every output uses.

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, RgbImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

use super::{bitmap, jpeg};

/// sRGB has many profiles. One that moves none of these colours by more than [`ROUNDING`] is among them.
const PROBES: [u8; 15] = [200, 60, 60, 60, 200, 60, 60, 60, 200, 128, 128, 128, 20, 20, 20];
const ROUNDING: u8 = 2;

/// What a picture's file says of its colours.
pub(super) enum Colors {
    Srgb,
    Profile(Box<ColorProfile>),
    /// Inks with no profile, or a profile that cannot be read.
    Unknown,
}

impl Colors {
    pub fn of(file: &[u8], icc: Option<&[u8]>) -> Self {
        let is_cmyk = jpeg::is_cmyk(file);
        let Some(icc) = icc.filter(|icc| !icc.is_empty()) else {
            return if is_cmyk { Self::Unknown } else { Self::Srgb };
        };
        let Ok(profile) = ColorProfile::new_from_slice(icc) else { return Self::Unknown };
        // An editor that converts inks to RGB can leave their profile in the file.
        if is_cmyk != (profile.color_space == DataColorSpace::Cmyk) {
            return if is_cmyk { Self::Unknown } else { Self::Srgb };
        }
        let is_close = |(before, after): (&u8, &u8)| before.abs_diff(*after) <= ROUNDING;
        match profile.color_space {
            DataColorSpace::Rgb => match converted(&profile, &PROBES, Layout::Rgb, Layout::Rgb) {
                Some(probes) if PROBES.iter().zip(&probes).all(is_close) => Self::Srgb,
                Some(_) => Self::Profile(profile.into()),
                None => Self::Unknown,
            },
            DataColorSpace::Cmyk | DataColorSpace::Gray => Self::Profile(profile.into()),
            _ => Self::Unknown,
        }
    }
}

/// The upright sRGB pixels of a picture's file; nothing if it has no other profile to convert them from.
pub fn converted_to_srgb(file: &[u8]) -> Option<DynamicImage> {
    let mut header = bitmap::header(file)?;
    let Colors::Profile(profile) = Colors::of(file, header.icc_profile().ok()?.as_deref()) else { return None };
    let ((width, height), has_alpha) = (header.dimensions(), header.color_type().has_alpha());
    let decoded = || image::load_from_memory(file).ok();
    let (samples, layout) = match (profile.color_space, has_alpha) {
        // The library takes four inks in the layout of RGBA.
        (DataColorSpace::Cmyk, _) => (jpeg::inks(file)?, Layout::Rgba),
        (DataColorSpace::Gray, false) => (decoded()?.into_luma8().into_raw(), Layout::Gray),
        (DataColorSpace::Gray, true) => (decoded()?.into_luma_alpha8().into_raw(), Layout::GrayAlpha),
        (_, false) => (decoded()?.into_rgb8().into_raw(), Layout::Rgb),
        (_, true) => (decoded()?.into_rgba8().into_raw(), Layout::Rgba),
    };
    let mut pixels: DynamicImage = match has_alpha {
        true => RgbaImage::from_raw(width, height, converted(&profile, &samples, layout, Layout::Rgba)?)?.into(),
        false => RgbImage::from_raw(width, height, converted(&profile, &samples, layout, Layout::Rgb)?)?.into(),
    };
    pixels.apply_orientation(header.orientation().unwrap_or(Orientation::NoTransforms));
    Some(pixels)
}

fn converted(profile: &ColorProfile, samples: &[u8], from: Layout, to: Layout) -> Option<Vec<u8>> {
    let transform =
        profile.create_transform_8bit(from, &ColorProfile::new_srgb(), to, TransformOptions::default()).ok()?;
    let mut srgb = vec![0; samples.len() / from.channels() * to.channels()];
    transform.transform(samples, &mut srgb).ok().map(|()| srgb)
}
