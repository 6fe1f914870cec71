//! Lists of named passages, such as a monster's actions.
//!
//! They are stored as Markdown in which each opens a paragraph with `***Its name.***`, so that whatever
//! edits, prints or redacts prose handles them too.

const MARK: &str = "***";

/// One passage as Markdown.
pub fn named_passage(name: &str, text: &str) -> String {
    let name = name.replace('*', "").split_whitespace().collect::<Vec<_>>().join(" ");
    let stop = if name.ends_with(['.', '!', '?', ':']) { "" } else { "." };
    // A list, a table or a box must start its own line.
    let gap = if block_sign(text).is_some() { "\n\n" } else { " " };
    if name.is_empty() { text.into() } else { format!("{MARK}{name}{stop}{MARK}{gap}{text}").trim_end().into() }
}

/// The name of each passage.
pub fn passage_names(markdown: &str) -> impl Iterator<Item = &str> {
    let openings = markdown
        .split("\n\n")
        .filter_map(|paragraph| paragraph.trim_start_matches('\n').strip_prefix(MARK)?.lines().next());
    openings.filter_map(|line| Some(line.split_once(MARK)?.0.trim_end_matches('.')))
}

/// Paragraphs as one Markdown text. The rows of a table, a list or a quotation stay on adjacent lines.
pub fn join_paragraphs(paragraphs: &[String]) -> String {
    let (mut whole, mut last_sign) = (String::new(), None);
    for paragraph in paragraphs {
        let sign = block_sign(paragraph);
        whole += if sign.is_some() && sign == last_sign { "\n" } else { "\n\n" };
        whole += paragraph.trim();
        last_sign = sign;
    }
    whole.trim().into()
}

fn block_sign(text: &str) -> Option<&'static str> {
    ["|", ">", "- ", "* ", "#"].into_iter().find(|sign| text.trim_start().starts_with(sign))
}
