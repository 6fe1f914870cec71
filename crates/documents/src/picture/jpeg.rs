//! What the `image` crate hides of a JPEG file: that it is cut short, and that it holds inks.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const START_OF_IMAGE: [u8; 2] = [0xff, 0xd8];
const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

fn decoder(file: &[u8], colors: ColorSpace) -> JpegDecoder<ZCursor<&[u8]>> {
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    JpegDecoder::new_with_options(ZCursor::new(file), options.jpeg_set_out_colorspace(colors))
}

/// Whether the file ends before its pixels do. Decoders paint the rest grey.
pub(super) fn is_truncated(file: &[u8]) -> bool {
    // Most files plainly end their last scan, and need no second decoding.
    let last_marker = || file.windows(2).rfind(|pair| *pair == START_OF_SCAN || *pair == END_OF_IMAGE);
    if !file.starts_with(&START_OF_IMAGE) || last_marker() == Some(&END_OF_IMAGE) {
        return false;
    }
    let mut decoder = decoder(file, ColorSpace::RGB);
    decoder.set_incremental_mode(true);
    decoder.decode().is_err_and(|fault| fault.is_recoverable_eof())
}

pub(super) fn is_cmyk(file: &[u8]) -> bool {
    let mut decoder = decoder(file, ColorSpace::CMYK);
    decoder.decode_headers().is_ok() && matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK))
}

/// Cyan, magenta, yellow and black for each pixel, with 0 for no ink. The file stores them inverted.
pub(super) fn inks(file: &[u8]) -> Option<Vec<u8>> {
    Some(decoder(file, ColorSpace::CMYK).decode().ok()?.into_iter().map(|sample| !sample).collect())
}
