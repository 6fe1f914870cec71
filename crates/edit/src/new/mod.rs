//! Starting files: a project, a campaign, a character, a chapter, a pack, a game. They already build, and overwrite nothing.
//!
//! Their text is in `templates/new/`, where a line `#: id` stands for a comment in the user's
//! language, and `$word` for a value. Those whose keys have two spellings are in its `en/` and `fr/`.

mod chapter;
mod character;
mod game;

use std::path::{Path, PathBuf};

use massicot_engine::diag::{Diagnostic, Lang, Location, Message, error};
use massicot_engine::files::{Files, Transaction};
use massicot_engine::load;
use massicot_engine::load::written;
use massicot_engine::locale::{LANGUAGES, Locale};
use massicot_engine::model::{Field, GAINS, Game, Generator};
use massicot_engine::text::{same, slug};
use massicot_engine::tree::Node;

pub use self::chapter::{chapter, escaped};
use self::character::{comment, starter_character, toml_text};
pub use self::game::{game, usual_outline};
use crate::{free_character_file, toml_key, toml_value};

const STARTERS: &str = "templates/new";

/// A file to create.
type Starter = (PathBuf, String);

/// Makes `folder` a project.
pub fn project(files: &Files, folder: &Path, lang: Lang) -> Result<Transaction, Diagnostic> {
    create(files, vec![(folder.join(Files::SETTINGS), starter(files, Files::SETTINGS, &[], lang)?)])
}

/// A character with every choice still to make, in its game's folder unless `path` says where.
pub fn character(
    files: &Files,
    game: &Game,
    name: &str,
    path: Option<PathBuf>,
    lang: Lang,
) -> Result<Transaction, Diagnostic> {
    let (folder, stem) = (files.game_folder(&game.key), file_name(name)?);
    let usual = folder.join(load::CHARACTERS).join(format!("{stem}.toml"));
    // Asking twice for one character is a slip. A file whose character has since been renamed is no obstacle.
    let is_hers = || files.source(&usual).is_ok_and(|it| load::name_in(&it).is_none_or(|other| same(&other, name)));
    let free = || if is_hers() { usual.clone() } else { free_character_file(files, &folder, &stem) };
    let file = path.map_or_else(free, |path| files.given(path));
    let id = same(&file.parent().stem(), load::CHARACTERS).then(|| file.stem());
    create(files, vec![(file.path, starter_character(game, name, id.as_deref(), lang))])
}

/// A campaign of `parent`, with its house rules and its journal commented out. Its key is its folder's name.
pub fn campaign(
    files: &Files,
    parent: &Game,
    name: &str,
    folder: Option<PathBuf>,
    lang: Lang,
) -> Result<Transaction, Diagnostic> {
    let folder = game_folder(files, name, folder)?;
    let lines = |lines: Vec<String>| lines.join("\n");
    let options = parent.options.iter().map(|(key, option)| {
        let value = toml_value(&written(parent, &Field::default(), &option.value));
        comment(&format!("{key} = {value}  {}", comment(&option.label)))
    });
    let plain = parent.derived.iter().filter(|(_, derived)| !derived.hidden && derived.each.is_none());
    let formulas = plain
        .map(|(key, derived)| comment(&format!("{key}.formula = {}", toml_text(&derived.formula.expr.to_string()))));
    let exclusions = parent
        .catalogs
        .iter()
        .filter_map(|(key, catalog)| Some(format!("# {key} = [{}]", toml_text(catalog.entries.keys().last()?))));
    let rules = [
        ("parent", toml_text(&parent.key)),
        ("name", toml_text(name)),
        ("options", lines(options.collect())),
        ("formulas", lines(formulas.collect())),
        ("catalogs", parent.catalogs.keys().map(|key| format!("{key}.toml")).collect::<Vec<_>>().join(", ")),
        ("exclusions", lines(exclusions.collect())),
    ];
    let awards =
        parent.inputs.get(GAINS).into_iter().flat_map(|gains| gains.items.keys()).map(|key| format!("{key} = 1"));
    let journal = [("awards", awards.collect::<Vec<_>>().join(", "))];
    create(
        files,
        vec![
            (folder.join("game.toml"), starter(files, "campaign.toml", &rules, lang)?),
            (folder.join("journal.toml"), starter(files, spelt(&parent.locale, "journal.toml"), &journal, lang)?),
        ],
    )
}

/// A pack's file, with an example of each catalog and generator commented out.
pub fn pack(files: &Files, game: &Game, name: &str, path: PathBuf, lang: Lang) -> Result<Transaction, Diagnostic> {
    let mut roster = load::party_files(files, game);
    roster.retain(|file| !load::is_npc_file(files, game, file));
    let entries = game.catalogs.iter().filter_map(|(key, catalog)| {
        Some(comment(&format!("{} = [{}]", toml_key(key), toml_text(catalog.entries.keys().next()?))))
    });
    let model =
        game.locale.key("[[generate]]\nwhat = $\ncount = 1\nseed = 1", "[[generer]]\nquoi = $\nnombre = 1\ngraine = 1");
    let draw = |what: &str| comment(&model.replace('$', &toml_text(what)));
    let (own, usual): (Vec<&str>, _) = game.generators.keys().partition(|what| *what != Generator::CHARACTER);
    let values = [
        ("game", toml_text(&game.key)),
        ("name", toml_text(name)),
        ("party", toml_value(&Node::list(roster.iter().map(|file| file.stem().as_str().into())))),
        ("entries", entries.collect::<Vec<_>>().join("\n")),
        ("draws", own.into_iter().chain(usual).map(draw).collect::<Vec<_>>().join("\n\n")),
    ];
    create(files, vec![(path, starter(files, spelt(&game.locale, "pack.toml"), &values, lang)?)])
}

/// The Fluent file of a language, to translate or to amend.
pub fn language(files: &Files, locale: &Locale, path: Option<PathBuf>) -> Result<Transaction, Diagnostic> {
    let usual = files.root().join(LANGUAGES).join(locale.tag() + ".ftl");
    create(files, vec![(path.unwrap_or(usual), locale.model_file().into())])
}

/// The starter of this name, with its keys as `locale` spells them.
fn spelt(locale: &Locale, name: &str) -> PathBuf {
    Path::new(locale.key("en", "fr")).join(name)
}

/// The folder of a new game. One named after an embedded game would hide it.
fn game_folder(files: &Files, name: &str, folder: Option<PathBuf>) -> Result<PathBuf, Diagnostic> {
    let key = file_name(name)?;
    if folder.is_none() && load::embedded_games(files).iter().any(|game| same(game, &key)) {
        return Err(error!("game-exists", name = key));
    }
    Ok(folder.unwrap_or_else(|| files.root().join("data").join(key)))
}

fn starter(files: &Files, name: impl AsRef<Path>, values: &[(&str, String)], lang: Lang) -> Result<String, Diagnostic> {
    let source = files.source(&Location::embedded(STARTERS).join(name))?;
    let line = |line: &str| match line.strip_prefix("#: ") {
        Some(id) => comment(Message::lookup(id, &[]).in_lang(lang)),
        None => {
            let mut pieces = line.split('$');
            let filled = |piece: &str| {
                let found = values.iter().find_map(|(word, value)| Some([value, piece.strip_prefix(word)?].concat()));
                found.unwrap_or_else(|| format!("${piece}"))
            };
            pieces.next().map(String::from).into_iter().chain(pieces.map(filled)).collect()
        }
    };
    Ok(source.text.lines().map(|text| line(text) + "\n").collect())
}

pub fn file_name(name: &str) -> Result<String, Diagnostic> {
    Some(slug(name)).filter(|slug| !slug.is_empty()).ok_or_else(|| error!("unusable-name", name = name))
}

/// Fails if one of the files exists.
fn create(files: &Files, starters: Vec<Starter>) -> Result<Transaction, Diagnostic> {
    let mut transaction = Transaction::default();
    for (path, text) in starters {
        let file = files.given(path);
        if files.exists(&file) {
            return Err(error!("file-exists", path = file.to_string()));
        }
        transaction.create(file, text);
    }
    Ok(transaction)
}
