//! A game night: a pack's file and the Markdown files beside it.

use massicot_documents::view::Viewer;
use massicot_edit::{keep_generated, toml_value, with_value};
use massicot_engine::diag::{Diagnostic, Location, Report, error};
use massicot_engine::files::{FileContents, as_source};
use massicot_engine::generate::Generated;
use massicot_engine::load;
use massicot_engine::model::{Game, Generator, Part};
use massicot_engine::project::{Project, run_draw};
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Api;
use super::files::encoded_as;
use super::pack_place::{self, pack_file};
use super::upload::Upload;
use super::values::{Edit, Step, to_node, whole_json};

/// The keys that name files.
const NAMING: [&str; 4] = ["characters", "npcs", "handouts", "notes"];
/// In a form, the lists of entries by catalog, and the Markdown files by name.
const ENTRIES: &str = "entries";
const TEXTS: &str = "texts";
/// For the draws that state no seed: a preview and its download must agree.
pub const USUAL_SEED: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct PackName {
    pub game: String,
    /// As [`pack_place`] names it.
    pack: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PackChange {
    Start {
        name: String,
        /// It names the file, which then takes no character's name.
        date: String,
        /// The night that it starts as a copy of.
        like: Option<String>,
    },
    Remove {
        pack: String,
    },
    /// A new text to hand out, from its title or from a file.
    Handout {
        pack: String,
        title: String,
        file: Option<Upload>,
    },
}

/// With its keys as the schema spells them.
fn read(project: &Project, file: &Location, report: &mut Report) -> Option<Node> {
    let source = report.take(project.files.source(file))?;
    report.if_clean(|report| load::document(&source, report)).map(|root| load::conform_pack(&root))
}

fn texts_under<'a>(pack: &'a Node, key: &str) -> impl Iterator<Item = String> + use<'a> {
    pack.get(key).into_iter().flat_map(Node::items).filter_map(|item| item.text().ok())
}

/// A pack's file, unless it names a file outside the project, as one from a stranger's zip could.
pub fn printable(project: &Project, game: &Game, stem: &str) -> Result<Location, Diagnostic> {
    let file = pack_file(project, game, stem)?;
    project.files.read(&file)?;
    let pack = read(project, &file, &mut Report::default()).unwrap_or_default();
    for path in NAMING.iter().flat_map(|key| texts_under(&pack, key)).map(|path| path.trim().replace('\\', "/")) {
        let named = [format!("{path}.toml"), path].map(|path| file.parent().join(path));
        named.iter().filter(|it| project.files.is_file(it)).try_for_each(|it| project.files.read(it).map(drop))?;
    }
    Ok(file)
}

impl Api<'_> {
    pub(super) fn pack_list(&mut self, game: &str) -> Option<Json> {
        let game = self.game(game)?;
        let listed = |file: &Location| {
            let pack = read(self.project, file, &mut Report::default()).unwrap_or_default();
            let name = texts_under(&pack, "name").next().unwrap_or(file.stem());
            json!({ "stem": pack_place::name_of(self.project, &game, file), "name": name })
        };
        Some(pack_place::all(self.project, &game).iter().map(listed).collect())
    }

    pub(super) fn pack_form(&mut self, target: &PackName) -> Option<Json> {
        let (game, files) = (self.game(&target.game)?, &self.project.files);
        let file = self.report.take(pack_file(self.project, &game, &target.pack))?;
        let pack = read(self.project, &file, &mut self.report)?;
        let stem_of = |name: String| {
            let beside = files.real_path(&file.parent().join(&name));
            let by_path = super::character_files(self.project, &game)
                .into_iter()
                .find(|member| beside.is_some() && files.real_path(member) == beside);
            let member = by_path.or_else(|| self.project.member_called(&game, &name).ok())?;
            Some((name, member.stem()))
        };
        let members = ["characters", "npcs"].iter().flat_map(|key| texts_under(&pack, key)).filter_map(stem_of);
        let viewer = Viewer::new(&game, files);
        let titles = self
            .text_files_beside(&file)
            .filter_map(|(name, text)| Some((name, viewer.chapter_title(&files.source(&text).ok()?))));
        let catalogs = game.catalogs.keys().filter(|key| !load::is_pack_key(key));
        Some(json!({
            "name": texts_under(&pack, "name").next().unwrap_or(file.stem()),
            "file": file.to_string(),
            "values": self.pack_values(&game, &file, &pack),
            "members": members.collect::<Json>(),
            "titles": titles.collect::<Json>(),
            "catalogs": catalogs.collect::<Json>(),
            "picture_base": pack_place::way_to_game(self.project, &game, &file),
            "choices": self.draw_choices(&game),
            "drawn": drawn_names(&game, &pack),
        }))
    }

    pub(super) fn edit_pack(&mut self, target: &PackName, edit: &Edit) -> Option<()> {
        let game = self.game(&target.game)?;
        let file = self.report.take(pack_file(self.project, &game, &target.pack))?;
        let pack = read(self.project, &file, &mut self.report)?;
        self.report.take(edit.verify_against(&self.pack_values(&game, &file, &pack)))?;
        let path = match &edit.path[..] {
            [Step::Key(top), Step::Key(name)] if top == TEXTS => {
                let text = self.text_files_beside(&file).find(|(other, _)| other == name);
                let (_, text) = self.report.take(text.ok_or_else(|| edit.misdirected()))?;
                return self.save_text(text, edit.value.as_str().unwrap_or_default());
            }
            [Step::Key(top), path @ ..] if top == ENTRIES => path,
            path => path,
        };
        self.report.take(path.first().ok_or_else(|| edit.misdirected()))?;
        let file = self.read_file(file)?;
        // `without` stands for both, in a form.
        let is_of_parts = path == [Step::Key("without".into())];
        let file_now =
            if is_of_parts { self.pack_with(&file, &[Step::Key("parts".into())], &Json::Null)? } else { file.clone() };
        let mut changed = self.pack_with(&file_now, path, &edit.value)?;
        // Left with a game and a name, it would be taken for a character's file.
        if !self.project.is_pack(&self.report.take(as_source(file.location.clone(), &changed.bytes))?) {
            changed = self.pack_with(&changed, &[Step::Key("without".into())], &json!([]))?;
        }
        self.save(&file, &changed.bytes);
        Some(())
    }

    /// Gives the stem of the night, or the name of the handout's file.
    pub(super) fn change_packs(&mut self, game: &str, change: PackChange) -> Option<Json> {
        let game = self.game(game)?;
        let project = self.project;
        let key = |key: &str| [Step::Key(key.into())];
        match change {
            PackChange::Start { name, date, like } => {
                // A copy lies beside its model, so that the files that it names are found.
                let (folder, bytes) = match like {
                    Some(name) => {
                        let model = self.report.take(pack_file(project, &game, &name))?;
                        (model.parent(), self.report.take(project.files.read(&model))?)
                    }
                    None => {
                        // With `without`, no command takes it for a character's file.
                        let blank = game
                            .locale
                            .key("game = $\nname = \"\"\nwithout = []\n", "jeu = $\nnom = \"\"\nsans = []\n");
                        let blank = blank.replace('$', &toml_value(&game.key.as_str().into()));
                        (pack_place::usual_folder(project, &game), blank.into())
                    }
                };
                let location = self.free_path(&folder, &date, "toml")?;
                let named = self.pack_with(&FileContents { location, bytes }, &key("name"), &name.trim().into())?;
                self.transaction.create(named.location.clone(), named.bytes);
                Some(pack_place::name_of(project, &game, &named.location).into())
            }
            PackChange::Remove { pack } => {
                let file = self.report.take(pack_file(project, &game, &pack))?;
                let file = self.read_file(file)?;
                self.transaction.remove(&file);
                Some(pack.into())
            }
            PackChange::Handout { pack, title, file: upload } => {
                let file = self.report.take(pack_file(project, &game, &pack))?;
                let mut handouts: Vec<_> = texts_under(&read(project, &file, &mut self.report)?, "handouts").collect();
                let text = match upload {
                    Some(upload) => self
                        .report
                        .take(upload.contents().and_then(|it| as_source(it.location, &it.bytes)))?
                        .text
                        .clone(),
                    None => format!("# {}\n\n", title.trim()),
                };
                let location = self.free_path(&file.parent(), &title, "md")?;
                handouts.push(format!("{}.md", location.stem()));
                self.transaction.create(location, text);
                let file = self.read_file(file)?;
                let changed = self.pack_with(&file, &key("handouts"), &json!(handouts))?;
                self.save(&file, &changed.bytes);
                handouts.pop().map(Json::from)
            }
        }
    }

    pub(super) fn keep_drawn(
        &mut self,
        target: &PackName,
        at: usize,
        was: &Json,
        joined: Option<&str>,
    ) -> Option<Json> {
        let game = self.game(&target.game)?;
        let file = self.report.take(pack_file(self.project, &game, &target.pack))?;
        let root = read(self.project, &file, &mut self.report)?;
        let (values, draws) =
            (self.pack_values(&game, &file, &root), load::pack(&game, &root, &mut self.report)?.generate);
        let draw = draws.get(at).filter(|_| values["generate"][at] == *was);
        let draw = self
            .report
            .take(draw.ok_or_else(|| error!("studio-gone", name = was["what"].as_str().unwrap_or_default())))?;
        // Earlier draws take names, which decide those of this one.
        let mut enlarged = super::generate::to_draw_in(&game, joined);
        let results = draws[..=at]
            .iter()
            .zip(USUAL_SEED..)
            .map(|(draw, seed)| run_draw(&mut enlarged, draw, seed, &mut self.report));
        let generated = results.collect::<Vec<_>>().pop()??;
        self.transaction =
            keep_generated(&self.project.files, &enlarged, (&draw.what, &generated), "", &mut self.report)?;
        let (key, listed, kept): (&str, _, Vec<Json>) = match &generated {
            Generated::Entries { catalog, entries } => {
                let (key, names) = (game.catalogs.key(*catalog), &enlarged.catalogs[*catalog].entries);
                (key, &values[ENTRIES][key], entries.clone().map(|at| names.key(at).into()).collect())
            }
            Generated::Characters(_) => {
                let files: Vec<_> = self.transaction.locations().cloned().collect();
                files.iter().try_for_each(|file| self.settle_past_awards(&game, file, joined))?;
                let key = if same(&draw.what, Generator::CHARACTER) { "characters" } else { "npcs" };
                (key, &values[key], files.iter().map(|file| file.stem().into()).collect())
            }
        };
        let file = self.read_file(file)?;
        let mut changed = file.clone();
        // With no list of characters, the whole party comes.
        if key != "characters" || !listed.is_null() {
            let all = listed.as_array().into_iter().flatten().cloned().chain(kept).collect();
            changed = self.pack_with(&changed, &[Step::Key(key.into())], &all)?;
        }
        let mut left = values["generate"].as_array()?.clone();
        // A draw with no seed takes one from its position, which is about to change.
        for (draw, seed) in left.iter_mut().zip(USUAL_SEED..).skip(at + 1) {
            draw.as_object_mut()?.entry("seed").or_insert(seed.into());
        }
        left.remove(at);
        changed = self.pack_with(&changed, &[Step::Key("generate".into())], &left.into())?;
        self.save(&file, &changed.bytes);
        Some(true.into())
    }

    fn pack_with(&mut self, file: &FileContents, path: &[Step], value: &Json) -> Option<FileContents> {
        let value = (!value.is_null()).then(|| to_node(value));
        let written =
            load::document(&self.report.take(as_source(file.location.clone(), &file.bytes))?, &mut self.report)?;
        // New keys are in the language of the one that names the game.
        let spelt = |pack: &Node| if written.get("jeu").is_some() { load::french_pack(pack) } else { pack.clone() };
        let [Step::Key(key), rest @ ..] = path else { return None };
        let change = spelt(&Node::table_of([(key, value.clone().unwrap_or_default())]));
        let (key, respelt) = change.pairs().first()?;
        let path = [&[Step::Key(key.value.clone())], rest].concat();
        let value = value.map(|value| if rest.is_empty() { respelt.clone() } else { value });
        let bytes = with_value(file, |root| spelt(&load::conform_pack(root)), (&path, value), &mut self.report)?;
        Some(FileContents { location: file.location.clone(), bytes })
    }

    /// Each list as one, even where the file gives a lone item.
    fn pack_values(&self, game: &Game, file: &Location, pack: &Node) -> Json {
        let list = |node: &Node| node.items().iter().map(whole_json).collect::<Json>();
        let own = pack.pairs().iter().filter(|(key, _)| load::is_pack_key(key));
        let is_list = |key: &str| key == "generate" || NAMING.contains(&key);
        let own = own.map(|(key, node)| (key.value.clone(), if is_list(key) { list(node) } else { whole_json(node) }));
        let mut values: Json = own.collect();
        let catalogs = game.catalogs.keys().filter(|key| !load::is_pack_key(key));
        values[ENTRIES] = catalogs.filter_map(|key| Some((key, list(pack.get(key)?)))).collect();
        let texts = self.text_files_beside(file);
        values[TEXTS] = texts
            .filter_map(|(name, file)| Some((name, self.project.files.source(&file).ok()?.text.clone())))
            .collect();
        let lists =
            |key, spellings: &[&str]| texts_under(pack, key).any(|name| spellings.iter().any(|it| same(it, &name)));
        let is_left_out = |spellings: &[&str]| {
            lists("without", spellings) || (pack.get("parts").is_some() && !lists("parts", spellings))
        };
        values["without"] =
            Part::ALL.iter().filter(|(_, names)| is_left_out(names)).map(|(_, names)| names[0]).collect();
        values
    }

    /// The Markdown files that the nights of its folder may use, by their names.
    fn text_files_beside(&self, pack: &Location) -> impl Iterator<Item = (String, Location)> + use<> {
        let all = self.project.files.list_with(&pack.parent(), "md").into_iter();
        all.map(|file| (file.name(), file))
    }

    fn save_text(&mut self, file: Location, text: &str) -> Option<()> {
        let file = self.read_file(file)?;
        let source = self.report.take(as_source(file.location.clone(), &file.bytes))?;
        self.save(&file, &encoded_as(text, &source, &file.bytes));
        Some(())
    }
}

/// What each of its draws gives. Its preview says what is wrong in one that gives nothing.
fn drawn_names(game: &Game, root: &Node) -> Vec<Vec<String>> {
    let ignored = &mut Report::default();
    let draws = load::pack(game, root, ignored).map(|pack| pack.generate).unwrap_or_default();
    if draws.is_empty() {
        return Vec::new();
    }
    let mut game = game.clone();
    let names = draws.iter().zip(USUAL_SEED..).map(|(draw, seed)| match run_draw(&mut game, draw, seed, ignored) {
        Some(Generated::Characters(made)) => made.into_iter().map(|character| character.name.value).collect(),
        Some(Generated::Entries { catalog, entries }) => {
            entries.map(|at| game.catalogs[catalog].entries.key(at).into()).collect()
        }
        None => Vec::new(),
    });
    names.collect()
}
