//! Starting files: a project, a campaign, a character, a pack, a game. They already build, and overwrite nothing.
//!
//! Their text is in `templates/new/`, where a line `#: id` stands for a comment in the user's
//! language, and `$word` for a value.

use std::path::{Path, PathBuf};

use super::Project;
use super::starter::{comment, starter_character, toml_text};
use crate::diag::{Diagnostic, Lang, Location, Message, error};
use crate::edit::{toml_key, toml_value, written};
use crate::files::{Files, create_atomically};
use crate::load;
use crate::model::{Field, GAINS, Game, Generator};
use crate::text::{same, slug};
use crate::tree::Node;

const STARTERS: &str = "templates/new";

/// A file to create.
type Starter = (PathBuf, String);

impl Project {
    /// Makes `folder` a project.
    pub(crate) fn new_project(&self, folder: &Path, lang: Lang) -> Result<Vec<PathBuf>, Diagnostic> {
        create(vec![(folder.join(Files::SETTINGS), self.starter(Files::SETTINGS, &[], lang)?)])
    }

    /// A character with every choice still to make, in its game's folder unless `path` says where.
    pub(crate) fn new_character(
        &self,
        game: &Game,
        name: &str,
        path: Option<PathBuf>,
        lang: Lang,
    ) -> Result<Vec<PathBuf>, Diagnostic> {
        let usual = self.files.root().join("data").join(&game.key).join("characters").join(file_name(name)? + ".toml");
        create(vec![(path.unwrap_or(usual), starter_character(game, name, lang))])
    }

    /// A campaign of `parent`, with its house rules and its journal commented out. Its key is its folder's name.
    pub(crate) fn new_campaign(
        &self,
        parent: &Game,
        name: &str,
        folder: Option<PathBuf>,
        lang: Lang,
    ) -> Result<Vec<PathBuf>, Diagnostic> {
        let folder = self.game_folder(name, folder)?;
        let lines = |lines: Vec<String>| lines.join("\n");
        let options = parent.options.iter().map(|(key, option)| {
            let value = toml_value(&written(parent, &Field::default(), &option.value));
            comment(&format!("{key} = {value}  {}", comment(&option.label)))
        });
        let plain = parent.derived.iter().filter(|(_, derived)| !derived.hidden && derived.each.is_none());
        let formulas = plain.map(|(key, derived)| {
            comment(&format!("{key}.formula = {}", toml_text(&derived.formula.expr.to_string())))
        });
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
        create(vec![
            (folder.join("game.toml"), self.starter("campaign.toml", &rules, lang)?),
            (folder.join("journal.toml"), self.starter("journal.toml", &journal, lang)?),
        ])
    }

    /// A pack's file, with an example of each catalog and generator commented out.
    pub(crate) fn new_pack(
        &self,
        game: &Game,
        name: &str,
        path: PathBuf,
        lang: Lang,
    ) -> Result<Vec<PathBuf>, Diagnostic> {
        let roster = load::party_files(&self.files, game);
        let entries = game.catalogs.iter().filter_map(|(key, catalog)| {
            Some(comment(&format!("{} = [{}]", toml_key(key), toml_text(catalog.entries.keys().next()?))))
        });
        let draw = |what: &str| comment(&format!("[[generer]]\nquoi = {}\nnombre = 1\ngraine = 1", toml_text(what)));
        let (own, usual): (Vec<&str>, _) = game.generators.keys().partition(|what| *what != Generator::CHARACTER);
        let values = [
            ("game", toml_text(&game.key)),
            ("name", toml_text(name)),
            ("party", toml_value(&Node::list(roster.iter().map(|file| file.stem().as_str().into())))),
            ("entries", entries.collect::<Vec<_>>().join("\n")),
            ("draws", own.into_iter().chain(usual).map(draw).collect::<Vec<_>>().join("\n\n")),
        ];
        create(vec![(path, self.starter("pack.toml", &values, lang)?)])
    }

    /// A small, whole game to make one's own.
    pub(crate) fn new_game(&self, name: &str, folder: Option<PathBuf>, lang: Lang) -> Result<Vec<PathBuf>, Diagnostic> {
        let folder = self.game_folder(name, folder)?;
        let values =
            [("name", toml_text(name)), ("key", toml_text(&folder.file_name().unwrap_or_default().to_string_lossy()))];
        let model = Location::embedded(STARTERS).join("game");
        let starter = |file: Location| {
            let inside = file.path.strip_prefix(&model.path).unwrap_or(&file.path);
            Ok((folder.join(inside), self.starter(Path::new("game").join(inside), &values, lang)?))
        };
        create(self.files.descendants(&model).into_iter().map(starter).collect::<Result<_, Diagnostic>>()?)
    }

    /// The folder of a new game. One named after an embedded game would hide it.
    fn game_folder(&self, name: &str, folder: Option<PathBuf>) -> Result<PathBuf, Diagnostic> {
        let key = file_name(name)?;
        if folder.is_none() && load::embedded_games(&self.files).iter().any(|game| same(game, &key)) {
            return Err(error!("game-exists", name = key));
        }
        Ok(folder.unwrap_or_else(|| self.files.root().join("data").join(key)))
    }

    fn starter(&self, name: impl AsRef<Path>, values: &[(&str, String)], lang: Lang) -> Result<String, Diagnostic> {
        let source = self.files.source(&Location::embedded(STARTERS).join(name))?;
        let line = |line: &str| match line.strip_prefix("#: ") {
            Some(id) => comment(Message::lookup(id, &[]).in_lang(lang)),
            None => {
                let filled = values.iter().find_map(|(word, value)| {
                    Some(line.split_once(&format!("${word}"))?).map(|(before, after)| [before, value, after].concat())
                });
                filled.unwrap_or_else(|| line.into())
            }
        };
        Ok(source.text.lines().map(|text| line(text) + "\n").collect())
    }
}

pub(crate) fn file_name(name: &str) -> Result<String, Diagnostic> {
    Some(slug(name)).filter(|slug| !slug.is_empty()).ok_or_else(|| error!("unusable-name", name = name))
}

/// Writes all the files, or none if one of them exists.
fn create(starters: Vec<Starter>) -> Result<Vec<PathBuf>, Diagnostic> {
    if let Some((path, _)) = starters.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(error!("file-exists", path = Location::on_disk(path).to_string()));
    }
    starters.into_iter().map(|(path, text)| create_atomically(&path, text.as_bytes()).map(|()| path)).collect()
}
