//! Real readers for the fillable sheets, driven by the scripts of tests/tools.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use lopdf::{Dictionary, Document, Object, decode_text_string};
use serde_json::{Value as Json, json};

use super::{Sandbox, repository};

const HOW_TO_INSTALL: &str = "scripts/test.sh installs what the tests need";
/// Flags of a widget.
pub const HIDDEN: i64 = 1 << 1;
pub const PRINTS: i64 = 1 << 2;

/// The drivers that wait for a job, by their file's name. Each ends with the tests, which close its input.
static IDLE: Mutex<Vec<(String, Child)>> = Mutex::new(Vec::new());

/// Runs one of the drivers on a job, and gives what it reports.
#[track_caller]
pub fn drive(driver: &str, job: &Json) -> Json {
    let idle = IDLE.lock().unwrap().extract_if(.., |(name, _)| name == driver).next();
    let (name, mut node) = idle.unwrap_or_else(|| {
        let mut node = Command::new("node");
        node.arg(repository("tests/tools").join(driver)).stdin(Stdio::piped()).stdout(Stdio::piped());
        (driver.into(), node.spawn().expect(HOW_TO_INSTALL))
    });
    // A driver that cannot start closes its input, and says why on the terminal.
    _ = node.stdin.as_mut().unwrap().write_all(format!("{job}\n").as_bytes());
    let line = BufReader::new(node.stdout.as_mut().unwrap()).lines().next().expect(HOW_TO_INSTALL).unwrap();
    let mut answer: Json = serde_json::from_str(&line).unwrap();
    assert!(answer["fault"].is_null(), "{}", answer["fault"].as_str().unwrap());
    IDLE.lock().unwrap().push((name, node));
    answer["outcome"].take()
}

/// The fields of a sheet in pdf.js, after its scripts have run.
pub struct Filled(pub Json);

impl Filled {
    #[track_caller]
    pub fn value(&self, name: &str) -> &str {
        self.0[name]["value"].as_str().unwrap_or_else(|| panic!("no text in {name}"))
    }

    #[track_caller]
    pub fn holds(&self, expected: &[(&str, &str)]) -> &Self {
        expected.iter().for_each(|(name, text)| assert_eq!(self.value(name), *text, "{name}"));
        self
    }
}

/// A widget as its file stores it, with what it inherits from its field.
pub struct Widget {
    pub name: String,
    pub page: usize,
    pub entries: Dictionary,
}

impl Widget {
    pub fn text(&self, key: &str) -> String {
        match self.entries.get(key.as_bytes()) {
            Ok(Object::Name(name)) => String::from_utf8_lossy(name).into(),
            found => found.and_then(decode_text_string).unwrap_or_default(),
        }
    }

    pub fn flags(&self, key: &str) -> i64 {
        self.entries.get(key.as_bytes()).and_then(Object::as_i64).unwrap_or_default()
    }

    /// Its left, bottom, right and top.
    pub fn rect(&self) -> Vec<f32> {
        self.entries.get(b"Rect").unwrap().as_array().unwrap().iter().map(|side| side.as_float().unwrap()).collect()
    }
}

impl Sandbox {
    /// Types in a sheet in pdf.js.
    #[track_caller]
    pub fn fill(&self, pdf: &str, edits: &[(&str, &str)]) -> Filled {
        Filled(drive("pdfjs.js", &json!({ "pdf": self.path(pdf), "edits": edits }))["fields"].take())
    }

    #[track_caller]
    pub fn fill_and_save(&self, pdf: &str, edits: &[(impl AsRef<str>, impl AsRef<str>)], saved: &str) -> Filled {
        let edits: Vec<_> = edits.iter().map(|(name, text)| (name.as_ref(), text.as_ref())).collect();
        let job = json!({ "pdf": self.path(pdf), "edits": edits, "save": self.path(saved) });
        Filled(drive("pdfjs.js", &job)["fields"].take())
    }

    /// As a reader that runs no script would.
    pub fn fill_without_scripts(&self, pdf: &str, edits: &[(&str, &str)], saved: &str) {
        let (widgets, mut pdf) = (self.widgets(pdf), Document::load(self.path(pdf)).unwrap());
        for (name, text) in edits {
            let tooltip = widgets.iter().find(|widget| widget.name == *name).unwrap().entries.get(b"TU").ok();
            let fields = pdf.objects.values_mut().filter_map(|object| object.as_dict_mut().ok());
            fields
                .filter(|field| field.get(b"TU").ok() == tooltip)
                .for_each(|field| field.set("V", lopdf::text_string(text)));
        }
        pdf.save(self.path(saved)).unwrap();
    }

    /// Where to click in Chromium for each of these fields of the first page.
    pub fn places<const N: usize>(&self, pdf: &str, names: [&str; N]) -> [[f64; 2]; N] {
        let (widgets, paper) = (self.widgets(pdf), &self.pdf(pdf).pages[0]);
        names.map(|name| {
            let rect = widgets.iter().find(|widget| widget.name == name && widget.page == 0).unwrap().rect();
            let [across, up] = [rect[0] + 4.0, (rect[1] + rect[3]) / 2.0].map(|points| f64::from(points) * 25.4 / 72.0);
            [across / paper.width, (paper.height - up) / paper.width]
        })
    }

    /// The widgets of a sheet, in the order of the tab key.
    pub fn widgets(&self, pdf: &str) -> Vec<Widget> {
        let pdf = Document::load(self.path(pdf)).unwrap();
        let widget = |page, annotation: &Dictionary| {
            let (mut entries, mut parts) = (Dictionary::new(), Vec::new());
            let lineage = std::iter::successors(Some(annotation), |node| pdf.get_dict_in_dict(node, b"Parent").ok());
            for node in lineage.collect::<Vec<_>>().into_iter().rev() {
                node.iter().for_each(|(key, value)| entries.set(key.clone(), value.clone()));
                parts.extend(node.get(b"T").and_then(decode_text_string));
            }
            Widget { name: parts.join("."), page, entries }
        };
        let pages = pdf.page_iter().enumerate();
        let all =
            pages.flat_map(|(at, page)| pdf.get_page_annotations(page).unwrap().into_iter().map(move |one| (at, one)));
        all.map(|(page, annotation)| widget(page, annotation))
            .filter(|found| found.text("Subtype") == "Widget")
            .collect()
    }

    /// Runs qpdf, which must find nothing to warn of, and gives its output.
    #[track_caller]
    pub fn qpdf(&self, arguments: &[&str]) -> Vec<u8> {
        let output = Command::new("qpdf").args(arguments).current_dir(self.path("")).output().expect(HOW_TO_INSTALL);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
        output.stdout
    }
}
