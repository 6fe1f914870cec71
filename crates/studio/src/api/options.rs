//! The options of a document. One pass over its request both applies those that were given and lists those that it has,
//! so the page offers no option that would do nothing, and none that conflicts with another.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use massicot_documents::request::{
    Arrangement, BookOptions, BookPart, CardFormat, CardOptions, Document, HandoutText, LARGEST_MULTIPLE, Selection,
    SheetFormat, Shop, WIDEST_BLEED, WIDEST_SPINE,
};
use massicot_documents::view::Audience;
use massicot_engine::diag::{Diagnostic, Message, Report, error, message};
use massicot_engine::model::{
    BookLook, Columns, Flip, Game, Orientation, PageSize, Paper, Settings, Size, micrometres,
};
use massicot_render::Batch;
use serde_json::{Value as Json, json};

/// By their keys, as the page's address has them.
pub type Given = BTreeMap<String, Json>;

const PAPERS: [(&str, Paper); 4] = [("a4", Paper::A4), ("letter", Paper::Letter), ("a3", Paper::A3), ("a5", Paper::A5)];
const FLIPS: [(&str, Flip); 2] = [("long", Flip::Long), ("short", Flip::Short)];
/// The choice of a size that is typed.
const OTHER: &str = "other";

pub struct Options<'a> {
    given: &'a Given,
    settings: &'a Settings,
    /// The kind of document that the next options are for; none for those that several kinds share.
    group: Option<&'static str>,
    /// A control for each.
    pub offered: IndexMap<&'static str, Json>,
    pub faults: IndexMap<&'static str, Diagnostic>,
    pub batch: Batch,
}

impl<'a> Options<'a> {
    pub fn new(given: &'a Given, settings: &'a Settings) -> Self {
        Self { given, settings, group: None, offered: IndexMap::new(), faults: IndexMap::new(), batch: Batch::All }
    }

    /// Nothing if an option had a value that it cannot take.
    pub fn verify(&self, report: &mut Report) -> Option<()> {
        self.faults.values().for_each(|fault| report.push(fault.clone()));
        self.faults.is_empty().then_some(())
    }

    pub fn apply(&mut self, game: &Game, mut document: Document) -> Document {
        match &mut document {
            Document::Sheet { paper, format, .. } | Document::BlankSheet { paper, format, .. } => {
                self.group = Some("sheets");
                let usual =
                    [("fillable", SheetFormat::Fillable), ("flat", SheetFormat::Flat), ("web", SheetFormat::WebPage)];
                let proof = (!game.own_sheet.usual.pages.is_empty()).then_some(("proof", SheetFormat::Proof));
                self.choose("sheet", format, usual.into_iter().chain(proof));
                if *format == SheetFormat::WebPage {
                    return document;
                }
                self.shared(|options| options.choose("paper", paper, some(PAPERS)));
            }
            Document::Cards(request) => {
                self.group = Some("cards");
                self.cards(&mut request.options);
                self.audience(&mut request.audience);
                request.options.saves_ink |= self.saves_ink();
                return document;
            }
            Document::Book { options, .. } => {
                self.group = Some("books");
                self.book(options);
                options.saves_ink |= self.saves_ink();
                return document;
            }
            Document::Screen { paper, orientation, players_side } => {
                self.group = Some("screen");
                self.paper(paper);
                let ways = [("landscape", Orientation::Landscape), ("portrait", Orientation::Portrait)];
                self.choose("orientation", orientation, some(ways));
                self.choose("players_side", players_side, some([("with", true), ("without", false)]));
            }
            Document::Handout { text: HandoutText::HouseRules, audience, paper } => {
                self.paper(paper);
                self.audience(audience);
            }
            Document::AideMemoire { paper } => self.paper(paper),
            _ => return document,
        }
        document.saving_ink_if(self.saves_ink())
    }

    /// For a deck that is asked for alone: all its cards, or some by what was printed before.
    pub fn choose_batch(&mut self) {
        let mut batch = Batch::All;
        self.choose("batch", &mut batch, [("all", Batch::All), ("changed", Batch::Changed), ("again", Batch::Again)]);
        self.batch = batch;
    }

    /// For a deck whose cards have no boxes to tick: the terms of `--select`, between semicolons.
    pub fn select(&mut self, selection: &mut Selection) {
        let terms =
            |text: &str| Ok(text.split(';').map(str::trim).filter(|term| !term.is_empty()).map(String::from).collect());
        if let Some(terms) = self.typed("select", "name", terms).filter(|terms: &Vec<_>| !terms.is_empty()) {
            *selection = Selection::Terms(terms);
        }
    }

    /// Its paper, the edge on which it is turned, and whether it is in landscape.
    pub fn calibration(&mut self) -> (Paper, Flip, bool) {
        let (mut paper, mut flip, mut is_landscape) = (self.settings.paper, self.settings.printer.flip, false);
        self.paper(&mut paper);
        self.choose("flip", &mut flip, FLIPS);
        self.choose("orientation", &mut is_landscape, [("portrait", false), ("landscape", true)]);
        (paper, flip, is_landscape)
    }

    fn cards(&mut self, options: &mut CardOptions) {
        use {Arrangement::*, CardFormat::*};
        let formats = [("pdf", Pdf), ("flat", Flat), ("png", Png), ("tts", Tts), ("cut", Cut), ("svg", Svg)];
        self.choose("format", &mut options.format, formats);
        let setup = &mut options.setup;
        if !options.format.is_folder() {
            let layouts = [("grid", Grid), ("duplex", Duplex), ("fold", Fold), ("single", Single)];
            self.choose("layout", &mut setup.arrangement, layouts);
            match setup.arrangement {
                Single => options.wants_backs |= self.tick("backs"),
                _ => self.paper(&mut setup.paper),
            }
            if setup.arrangement == Duplex {
                self.choose("flip", &mut setup.flip, FLIPS);
            }
        }
        options.size = self.size(["size", "dimensions"], &["poker", "bridge", "tarot", "mini"], Size::parse);
        let mut shop = None;
        if options.format != Tts {
            self.choose("shop", &mut shop, [("none", None), ("mpc", Some(Shop::Mpc)), ("tgc", Some(Shop::Tgc))]);
        }
        if shop.is_none() {
            setup.bleed = self.length("bleed", WIDEST_BLEED, message!("usage-bleed"));
        }
        *options = options.settled(shop);
    }

    fn book(&mut self, options: &mut BookOptions) {
        options.paper = self.size(["pages", "page_size"], &["a5", "a4", "letter", "a3", "6x9"], PageSize::parse);
        let looks = [("plain", BookLook::Plain), ("classic", BookLook::Classic), ("zine", BookLook::Zine)];
        self.choose("look", &mut options.look, some(looks));
        let columns = [("one", Columns::One), ("two", Columns::Two), ("auto", Columns::Auto)];
        self.choose("columns", &mut options.columns, some(columns));
        let parts =
            [("whole", BookPart::Whole), ("interior", BookPart::Interior), ("cover", BookPart::Cover { spine: 0 })];
        self.choose("part", &mut options.part, parts);
        if let BookPart::Cover { spine } = &mut options.part {
            *spine = self.length("spine", WIDEST_SPINE, message!("usage-spine"));
        } else {
            options.is_booklet = self.tick("booklet");
            options.pad_to = self.typed("pad_to", "integer", |text| {
                let count = text.parse().ok().filter(|count| (1..=LARGEST_MULTIPLE).contains(count));
                count.ok_or_else(|| refusal(text, message!("usage-count", max = LARGEST_MULTIPLE)))
            });
        }
        if !options.is_booklet {
            options.bleed = self.length("page_bleed", WIDEST_BLEED, message!("usage-bleed"));
        }
    }

    fn paper(&mut self, paper: &mut Paper) {
        self.shared(|options| options.choose("paper", paper, PAPERS));
    }

    pub fn audience(&mut self, audience: &mut Audience) {
        if *audience == Audience::Players && self.tick("gm") {
            *audience = Audience::Gm;
        }
    }

    fn saves_ink(&mut self) -> bool {
        !self.settings.save_ink && self.shared(|options| options.tick("save_ink"))
    }

    fn shared<T>(&mut self, offer: impl FnOnce(&mut Self) -> T) -> T {
        let group = self.group.take();
        let chosen = offer(self);
        self.group = group;
        chosen
    }

    /// One of the `named` sizes, or another that is typed under the second key.
    fn size<T>(
        &mut self,
        [key, typed_key]: [&'static str; 2],
        named: &[&'static str],
        parse: fn(&str) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let mut name = None;
        self.choose(key, &mut name, named.iter().chain([&OTHER]).map(|name| (*name, Some(*name))));
        if name? == OTHER { self.typed(typed_key, "text", parse) } else { parse(name?).ok() }
    }

    /// In micrometres, from millimetres.
    fn length(&mut self, key: &'static str, most: i64, hint: Message) -> i64 {
        let parse = |text: &str| {
            micrometres(text).filter(|length| (0..=most).contains(length)).ok_or_else(|| refusal(text, hint))
        };
        self.typed(key, "number", parse).unwrap_or_default()
    }

    fn tick(&mut self, key: &'static str) -> bool {
        self.typed(key, "boolean", |text| text.parse().map_err(|_| unknown(text))).unwrap_or_default()
    }

    /// What `slot` holds is the usual choice; if it is none of them, the game chooses.
    fn choose<T: PartialEq>(
        &mut self,
        key: &'static str,
        slot: &mut T,
        among: impl IntoIterator<Item = (&'static str, T)>,
    ) {
        let among: Vec<_> = among.into_iter().collect();
        let names: Vec<_> = among.iter().map(|(name, _)| *name).collect();
        let usual = among.iter().find(|(_, value)| value == slot).map(|(name, _)| *name);
        let find = |text: &str| among.into_iter().find(|(name, _)| *name == text).ok_or_else(|| unknown(text));
        if let Some((_, chosen)) = self.typed(key, "choice", find) {
            *slot = chosen;
        }
        let control = &mut self.offered[key];
        (control["choices"], control["initial"]) = (json!(names), json!(usual));
    }

    fn typed<T>(
        &mut self,
        key: &'static str,
        kind: &str,
        parse: impl FnOnce(&str) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        self.offered.entry(key).or_insert_with(|| json!({ "key": key, "type": kind, "group": self.group }));
        let text = match self.given.get(key)? {
            Json::Null => return None,
            Json::String(text) => text.clone(),
            other => other.to_string(),
        };
        parse(&text).map_err(|fault| self.faults.insert(key, fault)).ok()
    }
}

fn some<T, const N: usize>(choices: [(&'static str, T); N]) -> [(&'static str, Option<T>); N] {
    choices.map(|(name, value)| (name, Some(value)))
}

fn refusal(text: &str, hint: Message) -> Diagnostic {
    error!("studio-bad-option", value = text).with_hint(hint)
}

fn unknown(text: &str) -> Diagnostic {
    error!("studio-bad-option", value = text)
}

/// The nearest thing to `document` that is a PDF with no form: a form's picture would show the notice that is meant for
/// readers which don't calculate.
pub fn as_previewed(mut document: Document) -> Document {
    match &mut document {
        Document::SavingInk(inner) => return as_previewed(Document::clone(inner)).saving_ink_if(true),
        Document::Sheet { format, .. } | Document::BlankSheet { format, .. } if *format != SheetFormat::Proof => {
            *format = SheetFormat::Flat;
        }
        Document::Cards(request) => {
            let is_cut = matches!(request.options.format, CardFormat::Cut | CardFormat::Svg);
            request.options.format = if is_cut { CardFormat::Cut } else { CardFormat::Pdf };
        }
        _ => {}
    }
    document
}

/// That of its download. Several files come as a zip.
pub fn extension(document: &Document) -> &'static str {
    match document {
        Document::Sheet { format: SheetFormat::WebPage, .. }
        | Document::BlankSheet { format: SheetFormat::WebPage, .. } => "html",
        Document::Cards(request) if request.options.format.is_folder() || request.options.format == CardFormat::Svg => {
            "zip"
        }
        _ => "pdf",
    }
}
