//! The view of a card's own background and back: the entry's, over that of a field's value, over the deck's.

use massicot_engine::diag::{Spanned, warning};
use massicot_engine::formula::Value;
use massicot_engine::load;
use massicot_engine::model::{CardArt, Deck, Size};
use massicot_engine::rules::Subject;
use massicot_engine::text::Keyed;
use massicot_engine::tree::Node;
use serde_json::{Value as Json, json};

use super::{Card, Viewer};
use crate::picture::LEAST_KEPT;

/// The bleeds that printers ask for, in micrometres. A picture whose proportions give another is taken to have none.
const USUAL_BLEEDS: std::ops::RangeInclusive<f64> = 1_400.0..=5_100.0;
/// From the cut to the text where no rectangle is given, as a share of the card's shorter side.
const TEXT_MARGIN: f64 = 0.1;
/// The same on a round card, whose text keeps to the square inside it.
const ROUND_TEXT_MARGIN: f64 = 0.19;

impl Viewer<'_> {
    /// Gives the card of an entry its `background` and its `back`.
    pub(super) fn add_entry_art(&self, card: &mut Card, subject: &Subject) {
        let has_value = |key: &str, wanted: &str| {
            // A secret field is not in the players' game, so their cards don't betray it.
            let Some((key, field)) = subject.catalog.fields.find(key) else { return false };
            let Ok(wanted) = load::value(self.game, field, &Node::from(wanted)) else { return false };
            let own = self.rules.field_of(subject, key, field);
            items(&own).iter().any(|own| items(&wanted).iter().any(|wanted| own.equals(wanted, self.locale)))
        };
        self.add_art(
            card,
            [&subject.entry.card_background, &subject.entry.card_back].map(Option::as_deref),
            &has_value,
        );
    }

    /// The same for a card that stands for rows of tables.
    pub(super) fn add_rows_art(&self, card: &mut Card) {
        let rows = card.view["rows"].clone();
        let has_row = |table: &str, wanted: &str| {
            let found = self
                .game
                .tables
                .find(table)
                .and_then(|(key, table)| Some((key, &table.rows, table.rows.position(wanted)?)));
            found.is_some_and(|(key, all, wanted)| {
                rows[key]["key"].as_str().and_then(|own| all.position(own)) == Some(wanted)
            })
        };
        self.add_art(card, [None, None], &has_row);
    }

    /// Whether the pictures that all of a deck's cards share can be read. If not, that is one error, and not one a card.
    pub(super) fn has_readable_art(&self, deck: &Deck) -> bool {
        let paths = deck.background.iter().chain(&deck.back).flat_map(CardArt::files).flatten();
        self.saves_ink || paths.filter(|path| self.take(self.picture(path)).is_none()).count() == 0
    }

    fn add_art(&self, card: &mut Card, own: [Option<&CardArt>; 2], is_case: &dyn Fn(&str, &str) -> bool) {
        let deck = &self.game.decks[card.deck];
        let sides = [("background", &deck.background, &deck.backgrounds), ("back", &deck.back, &deck.backs)];
        for ((side, usual, by_field), own) in sides.into_iter().zip(own) {
            let layers = own.into_iter().chain(cases(by_field, is_case)).chain(usual);
            let art = layers.fold(CardArt::default(), CardArt::over);
            let is_printed = !self.saves_ink && art.files().iter().any(Option::is_some);
            card.view[side] = is_printed.then(|| self.card_art(&art, deck, &card.names[0])).flatten().into();
        }
    }

    /// It holds no origin, so that the cards that share a back have equal views of it.
    fn card_art(&self, art: &CardArt, deck: &Deck, name: &str) -> Option<Json> {
        let bleed = self.take(art.own_bleed())?;
        let rectangle = |node: &Option<Node>| self.take(CardArt::rectangle(node.as_ref()?, deck.size));
        let [picture, frame] = art.files().map(|path| self.layer(path?, deck.size, bleed));
        Some(json!({
            "picture": picture,
            "frame": frame,
            "text": art.has_text().then(|| rectangle(&art.text).unwrap_or_else(|| usual_text(deck))),
            "image": rectangle(&art.image),
            "image_of": art.image.as_ref().map(|_| name),
            "panel": art.panel.unwrap_or_default(),
            "color": art.color.as_deref(),
            "ink": art.ink.as_deref(),
        }))
    }

    /// A picture, with the `area` that it covers in fractions of the card.
    fn layer(&self, path: &Spanned<String>, size: Size, bleed: Option<i64>) -> Option<Json> {
        let mut picture = self.take(self.picture(path))?;
        let (ratio, width, height) = (picture["ratio"].as_f64()?, size.width as f64, size.height as f64);
        // The bleed at which the card would have the picture's proportions.
        let implied = (ratio * height - width) / (2.0 * (1.0 - ratio));
        let bleed = bleed.map_or(if USUAL_BLEEDS.contains(&implied) { implied } else { 0.0 }, |bleed| bleed as f64);
        let (across, down) = (width + 2.0 * bleed, height + 2.0 * bleed);
        let kept = (ratio * down / across).min(across / down / ratio);
        if kept < LEAST_KEPT && picture["fit"].is_null() {
            let percent = (100.0 - 100.0 * kept).round().to_string();
            self.say(warning!("background-cropped", name = &path.value, percent = percent).at(&path.span));
        }
        picture["area"] = json!([-bleed / width, -bleed / height, across / width, down / height]);
        (picture["card_ratio"], picture["origin"]) = ((width / height).into(), Json::Null);
        Some(picture)
    }
}

/// For each field in turn, the artwork of the first of its listed values that the card has.
fn cases<'a>(by_field: &'a Keyed<Keyed<CardArt>>, is_case: &dyn Fn(&str, &str) -> bool) -> Vec<&'a CardArt> {
    let first =
        |(field, by_value): (&str, &'a Keyed<CardArt>)| by_value.iter().find(|(value, _)| is_case(field, value));
    by_field.iter().filter_map(first).map(|(_, art)| art).collect()
}

fn items(value: &Value) -> &[Value] {
    match value {
        Value::List(items) => items,
        one => std::slice::from_ref(one),
    }
}

/// The rectangle of a card's text where none is given, in fractions of the card.
pub fn usual_text(deck: &Deck) -> [f64; 4] {
    let (width, height) = (deck.size.width as f64, deck.size.height as f64);
    let margin = |side: f64| if deck.round { ROUND_TEXT_MARGIN } else { TEXT_MARGIN * width.min(height) / side };
    [margin(width), margin(height), 1.0 - 2.0 * margin(width), 1.0 - 2.0 * margin(height)]
}
