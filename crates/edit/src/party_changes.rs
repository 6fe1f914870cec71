//! Characters who join, leave or change names, and the journal and packs that must go on meaning the same ones.

use massicot_engine::diag::{Location, Report, Spanned, error};
use massicot_engine::files::{Files, Transaction};
use massicot_engine::load;
use massicot_engine::model::{Attendance, Character, CharacterNames, Night, called};
use massicot_engine::project::Project;
use massicot_engine::text::same;
use massicot_engine::tree::Node;

use crate::dependents::{Dependents, character_mentions, file_and_line, game_files};
use crate::import_log::ImportLog;
use crate::references::{NameChange, change_names, for_each_table, keys};
use crate::toml_document::BARE;
use crate::{CharacterFile, GameEdit, JournalFile};

/// A game's characters before an edit, and after it.
struct PartyChange {
    before: Vec<CharacterNames>,
    after: Vec<CharacterNames>,
}

/// Adds to `transaction` what keeps each name in a journal or a pack pointing at the character that it pointed at.
pub fn follow_characters(project: &Project, transaction: &mut Transaction, report: &mut Report) -> Option<()> {
    if !transaction.locations().any(|file| same(&file.parent().stem(), load::CHARACTERS)) {
        return Some(());
    }
    for key in load::project_games(&project.files) {
        let change = PartyChange::of(&project.files, transaction, &project.files.game_folder(&key));
        if change.before == change.after {
            continue;
        }
        let Some(game) = project.game(&key, &mut Report::default()) else { continue };
        let mut edit = GameEdit::new(project, &game, transaction, report)?;
        edit.follow_in_journal(&change)?;
        edit.follow_in_packs(&change)?;
    }
    Some(())
}

/// The file of a new character of the game in `folder`, named after `stem`. Its name is not, and never was, another's.
pub fn free_character_file(files: &Files, folder: &Location, stem: &str) -> Location {
    let characters = files.child_or_new(folder, load::CHARACTERS);
    let others = load::character_names(files, folder);
    let is_taken = |stem: &str| {
        stem == "blank" || others.iter().any(|other| same(&other.stem(), stem) || other.id.as_deref() == Some(stem))
    };
    let mut candidates = characters.numbered(stem, "toml");
    candidates.find(|file| !is_taken(&file.stem()) && !files.exists(file)).unwrap_or_default()
}

impl PartyChange {
    fn of(files: &Files, transaction: &Transaction, folder: &Location) -> Self {
        Self {
            before: load::character_names(files, folder),
            after: load::character_names(&files.with(transaction), folder),
        }
    }

    /// The same character after the edit: in the same file, or else in the one that it added to the archives.
    fn successor(&self, was: &CharacterNames) -> Option<&CharacterNames> {
        let is_new = |now: &&CharacterNames| now.is_archived && self.before.iter().all(|it| it.file != now.file);
        self.after.iter().find(|now| now.file == was.file).or_else(|| self.after.iter().find(is_new))
    }

    /// What to write in place of `text`, if it would otherwise be an old name, or come to mean someone else.
    fn respelt(&self, text: &str) -> Option<NameChange> {
        let [was] = called(&self.before, text)[..] else { return None };
        let now = self.successor(was)?;
        let finds_her = |text: &str| called(&self.after, text) == [now];
        let is_name = text != was.stem() && same(text, &was.name);
        if finds_her(text) && !(is_name && now.name != was.name) {
            return None;
        }
        let spellings = [is_name.then(|| now.name.clone()), Some(now.stem()), now.id.clone()];
        spellings.into_iter().flatten().find(|text| finds_her(text)).map(NameChange::Renamed)
    }
}

impl GameEdit<'_> {
    /// Changes only her own file: [`follow_characters`] then does the rest.
    pub fn rename_character(&mut self, file: Location, name: &str) -> Option<()> {
        self.edit_character(file, "name", &name.into())
    }

    /// Sets one of Massicot's own keys.
    pub fn edit_character(&mut self, file: Location, key: &str, value: &Node) -> Option<()> {
        let saved = self.read(file)?;
        let mut character = CharacterFile::open(self.game, &saved.location, &saved.bytes, self.report)?;
        self.report.take(character.set_own(key, value))?;
        self.save(&saved, character.bytes());
        Some(())
    }

    /// Has the character in `file`, whom the transaction creates, earn nothing from the nights recorded so far.
    ///
    /// She joins on the date given, and is marked absent from any night that this date doesn't rule out.
    pub fn join_on(&mut self, file: Location, date: &str) -> Option<()> {
        let stem = file.stem();
        self.report.take(load::verify_joined(self.game, &Spanned::unplaced(date.into())))?;
        self.edit_character(file, "joined", &date.into())?;

        let saved = self.read(self.place(self.game, load::JOURNAL))?;
        let mut journal = JournalFile::open(&self.game.locale, &saved.location, &saved.bytes, self.report)?;
        let newcomer = Character { joined: Some(Spanned::unplaced(date.into())), ..Character::default() };
        let counted =
            self.game.attendance(&newcomer).enumerate().filter(|(_, (_, it))| *it != Attendance::NotYetJoined);
        let counted: Vec<_> = counted.collect();
        for (at, (night, _)) in &counted {
            let absent = night.absent.iter().cloned().chain([Spanned::unplaced(stem.clone())]);
            journal.set(*at, &Night { absent: absent.collect(), ..Night::clone(night) });
        }
        if !counted.is_empty() {
            self.save(&saved, journal.bytes());
        }
        Some(())
    }

    /// Moves a character's file to `archives/`, and takes her out of the packs. Gives its new place, and what named her.
    pub fn archive_character(&mut self, file: Location) -> Option<(Location, Dependents)> {
        let (files, stem) = (&self.project.files, file.stem());
        if let Some((key, example)) = self.game.examples.iter().find(|(_, example)| example.file == file) {
            return self.report.take(Err(error!("character-is-example", example = key).at(&example.character.span)));
        }
        let is_free = |archived: &Location| {
            !files.exists(archived)
                && (archived.stem() == stem || !files.exists(&file.parent().join(archived.stem() + ".toml")))
        };
        let archived = self.place(self.game, load::ARCHIVES).numbered(&stem, "toml").find(is_free)?;
        self.report.take(files.verify_inside(&archived.path))?;
        let (saved, log) = (self.read(file.clone())?, self.read(ImportLog::place(&file))?);
        self.transaction.create(archived.clone(), saved.bytes.clone());
        self.transaction.remove(&saved);
        if !log.bytes.is_empty() {
            self.transaction.remove(&log);
        }
        let packs =
            self.follow_in_packs(&PartyChange::of(files, self.transaction, &self.game.lineage.first()?.folder))?;
        let rules = character_mentions(files, self.game, &stem).into_iter();
        let rules = rules.filter(|(span, _)| !self.game.inherits(&span.source.location));
        let rules = rules.map(|(span, _)| file_and_line(&span)).collect();
        Some((archived, Dependents { packs, rules, ..Dependents::default() }))
    }

    fn follow_in_journal(&mut self, change: &PartyChange) -> Option<()> {
        // Only names that were there before the edit: it may have added the name of a newcomer.
        let written: Vec<&str> = self.game.journal.iter().flat_map(|night| &night.absent).map(|it| it.trim()).collect();
        let respelt = |text: &str| change.respelt(text).filter(|_| written.contains(&text));
        let journal = self.place(self.game, load::JOURNAL);
        let changed = self.edit_toml(journal, |root| {
            for nights in keys(root) {
                for_each_table(root, &nights, |night| {
                    let lists = keys(night).into_iter().filter(|key| same(key, "absent") || same(key, "absents"));
                    lists.for_each(|key| change_names(night, &key, respelt));
                });
            }
        });
        changed.map(drop)
    }

    /// Gives the files that changed.
    fn follow_in_packs(&mut self, change: &PartyChange) -> Option<Vec<String>> {
        let (files, mut changed) = (&self.project.files, Vec::new());
        let live = |all: &[CharacterNames]| all.iter().filter(|it| !it.is_archived).cloned().collect();
        let change = PartyChange { before: live(&change.before), after: live(&change.after) };
        let gone: Vec<_> = change.before.iter().filter(|was| change.successor(was).is_none()).collect();
        let packs = game_files(self.project, self.game).into_iter();
        for pack in packs.filter(|file| file.is_pack && file.game.key == self.game.key).collect::<Vec<_>>() {
            let pack = &pack.source.location;
            let follow = |text: &str| {
                let paths = [text.into(), format!("{text}.toml")]
                    .map(|path: String| pack.parent().join(path.replace('\\', "/")));
                let (is_gone, other) = match paths.iter().find(|file| files.is_file(file)) {
                    Some(file) => (gone.iter().any(|it| files.real_path(&it.file) == files.real_path(file)), None),
                    None => {
                        let bare = text.trim_end_matches(".toml");
                        (matches!(called(&change.before, bare)[..], [was] if gone.contains(&was)), change.respelt(bare))
                    }
                };
                if is_gone { Some(NameChange::Removed) } else { other }
            };
            let is_changed = self.edit_toml(pack.clone(), |root| {
                for key in keys(root).into_iter().filter(|key| load::lists_characters(key.trim_matches(BARE))) {
                    let was_given = root.get(&key).is_some();
                    change_names(root, &key, follow);
                    // With no list at all, a pack is for the whole party.
                    if was_given && root.get(&key).is_none() {
                        root.set(&key, &Node::list([]));
                    }
                }
            })?;
            changed.extend(is_changed.then(|| pack.to_string()));
        }
        Some(changed)
    }
}
