//! Suggests a corrected line for a TOML syntax error: missing quotes, curly quotes, `:` for `=`.

use toml::de::DeTable;

use crate::number::Number;

const LONGEST_LINE: usize = 2_000;
const DEEPEST: usize = 8;
const OPENING: [char; 7] = ['"', '“', '”', '„', '«', '\'', '‘'];
const CLOSING: [char; 6] = ['"', '”', '“', '»', '\'', '’'];

/// The valid TOML that `line` most likely means. `None` if `line` is already that.
pub(super) fn corrected(line: &str) -> Option<String> {
    let line = Some(line.trim()).filter(|line| line.len() <= LONGEST_LINE)?;
    let is_header = line.starts_with('[') && !line.contains([',', '=']) && !line.contains(OPENING);
    let (mended, context) = match pair(line, 0) {
        _ if is_header => (header(line), ("", "")),
        Some(pair) => (pair, ("", "")),
        None if line.starts_with(OPENING) || line.starts_with('{') || line.ends_with(',') => {
            (format!("{},", items(line, 0).join(", ")), ("list = [", "]"))
        }
        None => return None,
    };
    let is_valid = DeTable::parse_recoverable(&format!("{}{mended}{}", context.0, context.1))
        .1
        .iter()
        .all(|fault| fault.message().starts_with("invalid unquoted key") && !mended.is_ascii());
    (is_valid && mended != line).then_some(mended)
}

fn header(line: &str) -> String {
    let name = key(line.split('#').next().unwrap_or(line).trim().trim_matches(['[', ']']));
    if line.starts_with("[[") || line.ends_with("]]") { format!("[[{name}]]") } else { format!("[{name}]") }
}

fn key(typed: &str) -> String {
    let typed = typed.trim().trim_matches(|letter| OPENING.contains(&letter) || CLOSING.contains(&letter));
    let words = |part: &str| part.split_whitespace().collect::<Vec<_>>().join("_");
    let part = |part: &str| match words(part) {
        bare if bare.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter)) => bare,
        _ => quoted(part.trim()),
    };
    typed.split('.').map(part).collect::<Vec<_>>().join(".")
}

fn pair(typed: &str, depth: usize) -> Option<String> {
    let at =
        outside_quotes(typed).find(|(_, letter)| "=:{[".contains(*letter)).filter(|(_, sign)| "=:".contains(*sign))?.0;
    Some(format!("{} = {}", key(&typed[..at]), value(typed[at + 1..].trim_start_matches('='), depth)))
}

fn value(typed: &str, depth: usize) -> String {
    let typed = typed.trim();
    let is_comment = |(at, letter): &(usize, char)| *letter == '#' && (*at > 0 || typed[1..].starts_with(' '));
    if let Some((at, _)) = outside_quotes(typed).find(is_comment) {
        return format!("{} {}", value(&typed[..at], depth), &typed[at..]);
    }
    let typed = typed.trim_end_matches([',', ';']).trim_end();
    if depth > DEEPEST || DeTable::parse(&format!("value = {typed}")).is_ok() {
        return typed.into();
    }
    if let Some(inside) = typed.strip_prefix('[') {
        return format!("[{}]", items(inside.strip_suffix(']').unwrap_or(inside), depth).join(", "));
    }
    if let Some(inside) = typed.strip_prefix('{') {
        let parts = parts(inside.strip_suffix('}').unwrap_or(inside), |rest| pair(rest, DEEPEST).is_some());
        let pairs: Vec<String> =
            parts.into_iter().map(|part| pair(part, depth + 1).unwrap_or_else(|| part.into())).collect();
        return format!("{{ {} }}", pairs.join(", "));
    }
    match (Number::parse(typed), typed.to_lowercase().as_str()) {
        (Some(number), _) if !typed.contains('/') => number.to_ascii(),
        (_, "true" | "vrai") => "true".into(),
        (_, "false" | "faux") => "false".into(),
        _ if typed.starts_with(OPENING) && parts(typed, |rest| rest.starts_with(OPENING)).len() > 1 => {
            format!("[{}]", items(typed, depth).join(", "))
        }
        _ => {
            let inside = typed.strip_prefix(OPENING).map(|inside| inside.strip_suffix(CLOSING).unwrap_or(inside));
            quoted(
                inside.or_else(|| typed.strip_suffix('"').filter(|rest| !rest.contains('"'))).unwrap_or(typed).trim(),
            )
        }
    }
}

fn items(typed: &str, depth: usize) -> Vec<String> {
    parts(typed, |_| true).into_iter().map(|item| value(item, depth + 1)).collect()
}

/// Splits at commas, and where a comma is missing between two texts. `starts_part` must accept the next part.
fn parts(typed: &str, starts_part: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, letter) in outside_quotes(typed) {
        let rest = typed[at + letter.len_utf8()..].trim_start();
        let next = &rest[..outside_quotes(rest).find(|(_, letter)| *letter == ',').map_or(rest.len(), |(at, _)| at)];
        let lacks_comma =
            letter == ' ' && typed[..at].ends_with(['"', '”', '»', '}']) && !rest.starts_with([',', '=', ';']);
        match letter {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && (",;".contains(letter) || lacks_comma) && starts_part(next) => {
                parts.push(&typed[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.push(&typed[start..]);
    parts.into_iter().map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// The characters that no kind of double quote encloses.
fn outside_quotes(typed: &str) -> impl Iterator<Item = (usize, char)> {
    let mut closing: &[char] = &[];
    typed.char_indices().filter(move |(_, letter)| {
        let was_outside = closing.is_empty();
        closing = match letter {
            _ if closing.contains(letter) => &[],
            '"' | '“' | '”' | '„' if was_outside => &['"', '”', '“'],
            '«' if was_outside => &['»'],
            _ => closing,
        };
        was_outside && closing.is_empty()
    })
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
