//! Finds the line where a printed text was typed, for faults whose box doesn't say: a label, a cell of a chapter's table.

use std::sync::OnceLock;

use massicot_engine::diag::{Location, Span};
use massicot_engine::files::Files;
use massicot_engine::model::Layer;

const EXTENSIONS: [&str; 3] = ["toml", "md", "typ"];

/// A line's place, and its text in lower case, since templates change the case of titles.
type Line = (Span, String);

/// The text files of a game, and the project's templates. They are read only if there is a fault to report.
pub(super) struct TextSearch {
    files: Files,
    folders: Vec<Location>,
    lines: OnceLock<Vec<Line>>,
}

impl TextSearch {
    pub fn new(files: &Files, lineage: &[Layer]) -> Self {
        let folders = lineage.iter().map(|layer| layer.folder.clone()).chain([files.in_project("templates")]).collect();
        Self { files: files.clone(), folders, lines: OnceLock::new() }
    }

    /// The line that has `character`, as it is or as an escape of Markdown or TOML, and the most of the text `around` it.
    pub fn character(&self, character: char, around: &str) -> Option<Span> {
        let (text, code) = (character.to_string(), u32::from(character));
        let escapes =
            [format!("&#x{code:x};"), format!("&#{code};"), format!("\\u{code:04x}"), format!("\\u{code:08x}")];
        let has_it = |(line, lower): &&Line| {
            line.text().contains(character) || escapes.iter().any(|escape| lower.contains(escape))
        };
        let line = closest(self.lines().iter().filter(has_it), &around.to_lowercase());
        line.map(|line| line.narrow(&text, 0..text.len())).or_else(|| self.words(&around.replace(character, " ")))
    }

    /// The line that has the most of `printed`.
    pub fn words(&self, printed: &str) -> Option<Span> {
        let printed = printed.to_lowercase();
        let longest = words_of(&printed).max_by_key(|word| word.len())?;
        closest(self.lines().iter().filter(|(_, line)| line.contains(longest)), &printed).cloned()
    }

    fn lines(&self) -> &[Line] {
        self.lines.get_or_init(|| {
            let files = self.folders.iter().flat_map(|folder| self.files.descendants(folder));
            let texts = files.filter(|file| EXTENSIONS.iter().any(|known| file.has_extension(known)));
            let mut lines = Vec::new();
            for source in texts.filter_map(|file| self.files.source(&file).ok()) {
                let mut start = 0;
                for line in source.text.split_inclusive('\n') {
                    lines.push((Span::new(&source, start..start + line.trim_end().len()), line.to_lowercase()));
                    start += line.len();
                }
            }
            lines
        })
    }
}

/// The first of `lines` that lacks the least of `printed`. Only words are compared: spaces, quotes and Markdown change in print.
fn closest<'a>(lines: impl Iterator<Item = &'a Line>, printed: &str) -> Option<&'a Span> {
    let lacking = |line: &str| words_of(printed).filter(|word| !line.contains(word)).map(str::len).sum::<usize>();
    lines.min_by_key(|(_, line)| lacking(line)).map(|(span, _)| span)
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}
