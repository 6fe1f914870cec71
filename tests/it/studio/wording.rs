use crate::support::{repository, texts_under};

/// What only someone who types commands or TOML would understand.
const TECHNICAL: [&str; 12] =
    [" --", "“--", " = ", "massicot ", ".toml", "TOML", " [", "docs/", " key ", " keys ", " clé ", " clés "];

/// The starts of the identifiers of messages that the studio never shows, or only beside a text that is being edited.
const EXEMPT: &str = "new- usage- toml- port- import- into- ledger- foreign- one-table-only unreadable-throw malformed-setting \
    front-matter- unknown-card-field nothing-to-check unfinished-details no-randomness sheet-changed would-overwrite-source \
    studio-no-folder one-file-each more-diagnostics no-example-pack";

/// A message's value or one of its attributes, less its placeholders, the names of its variants and Markdown's brackets.
fn words(pattern: &str) -> String {
    let is_variant = |line: &&str| line.trim_start_matches([' ', '*']).starts_with('[');
    let unmarked =
        |line| Some(line).filter(is_variant).and_then(|line| line.split_once(']')).map_or(line, |(_, text)| text);
    let pattern: String = pattern.split('\r').map(unmarked).collect();
    let outside = pattern.split('{').map(|piece| piece.split_once('}').map_or(piece, |(_, after)| after));
    let brackets = ["[!", "[^"];
    let plain = brackets.iter().fold(outside.collect::<String>(), |text, bracket| text.replace(bracket, ""));
    format!(" {} ", plain.replace(['\n', ',', ':'], " "))
}

#[test]
fn no_message_of_the_studio_names_a_flag_or_a_key() {
    let mut technical = Vec::new();
    for lang in ["en", "fr"] {
        let fluent = texts_under(&repository("crates/engine/src/diag/messages").join(lang), "ftl");
        let messages = fluent.replace("\n ", "\r ");
        for (id, message) in messages.lines().filter(|line| !line.starts_with('#')).filter_map(|it| it.split_once(" ="))
        {
            let parts: Vec<&str> = message.split("\r    .").collect();
            let attribute = |name: &str| parts.iter().find_map(|part| part.strip_prefix(name)?.strip_prefix(" ="));
            let shown =
                [attribute("studio").or(parts.first().copied()), attribute("studio-hint").or(attribute("hint"))];
            let is_technical = |text: &str| TECHNICAL.iter().any(|mark| words(text).contains(mark));
            if shown.into_iter().flatten().any(is_technical) && !EXEMPT.split_whitespace().any(|it| id.starts_with(it))
            {
                technical.push(format!("{lang}: {id}"));
            }
        }
    }
    assert_eq!(technical, [""; 0], "give each a .studio or a .studio-hint, unless the studio cannot show it");
}
