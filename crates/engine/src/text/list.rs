//! A list typed in one box.

/// The most commas that an item may hold and still be recognised.
const MOST_COMMAS: usize = 8;

/// Splits at line ends, or else at semicolons, or else at commas but for those within an item that `is_known`.
pub fn split_list(text: &str, is_known: impl Fn(&str) -> bool) -> Vec<String> {
    let separator = ['\n', ';'].into_iter().find(|separator| text.trim().contains(*separator));
    let is_wrapped = separator == Some('\n') && text.contains(",\n");
    let text = if is_wrapped { text.replace(",\n", ", ").replace('\n', ", ") } else { text.into() };
    let separator = separator.filter(|_| !is_wrapped).unwrap_or(',');
    let pieces: Vec<&str> = text.split(separator).collect();
    let (mut items, mut rest) = (Vec::new(), &pieces[..]);
    while !rest.is_empty() {
        let joined = |count: usize| rest[..count].join(&separator.to_string()).trim().to_owned();
        let count = (2..=rest.len().min(MOST_COMMAS + 1)).rev().find(|count| is_known(&joined(*count))).unwrap_or(1);
        items.push(joined(count));
        rest = &rest[count..];
    }
    items.retain(|item| !item.is_empty());
    items
}
