//! A character's file, edited by dotted path.

use massicot_engine::diag::{Diagnostic, Location, Report, error};
use massicot_engine::load;
use massicot_engine::locale::Locale;
use massicot_engine::model::{Character, Field, Game};
use massicot_engine::text::same;
use massicot_engine::tree::{Key, Kind, Node};
use toml_edit::{Datetime, Item, Table};

use super::convert::{ascii, read, read_table};
use super::gm_passages::with_gm_passages;
use super::held_list::HeldList;
use super::spelling::{is_void, respelt, respelt_own, rewritten, shown};
use super::toml_document::Document;
use super::toml_table::{TableEditor, alike, find, key_for, replace};
use super::{Change, EntryForm};

#[derive(Clone)]
pub struct CharacterFile<'a> {
    game: &'a Game,
    document: Document,
    pub changes: Vec<Change>,
}

/// What a path names, outside the slots.
struct Leaf<'a> {
    /// The table that holds it, if not the file itself.
    group: Option<&'a str>,
    key: &'a str,
    field: Option<&'a Field>,
}

impl<'a> CharacterFile<'a> {
    pub fn open(game: &'a Game, location: &Location, bytes: &[u8], report: &mut Report) -> Option<Self> {
        Some(Self { game, document: Document::open(location, bytes, report)?, changes: Vec::new() })
    }

    /// A file that names its game, and nothing else yet.
    pub fn new(game: &'a Game) -> Self {
        let mut document = Document::default();
        document.toml[own_spelling("game", &game.locale)] = game.key.as_str().into();
        Self { game, document, changes: Vec::new() }
    }

    /// A new file that holds all of `character`.
    pub fn of(game: &'a Game, character: &Character) -> Result<Self, Diagnostic> {
        let mut file = Self::new(game);
        let text = |text: Option<&String>| Node::from(text.map_or("", String::as_str));
        let flag = |is_set: bool| if is_set { Kind::Bool(true).into() } else { Node::from("") };
        file.set("name", &text(Some(&character.name)))?;
        file.set("id", &text(character.id.as_ref()))?;
        if character.is_npc {
            file.set_own("npc", &flag(true))?;
        }
        character.joined.iter().try_for_each(|date| file.set_own("joined", &date.as_str().into()))?;
        file.set("example", &flag(character.is_example))?;
        file.set("image", &text(character.image.as_deref()))?;
        file.set("in_play", &flag(character.in_play))?;
        for (path, field) in game.leaves() {
            character.values.get(&path).iter().try_for_each(|given| file.set(&path, &rewritten(game, field, given)))?;
        }
        for (at, (key, slot)) in game.slots.iter().enumerate().filter(|(_, (_, slot))| slot.granted.is_none()) {
            let entries = character.held(at).iter().map(|held| match slot.marks {
                Some(_) => held.entry.name.as_str().into(),
                None => EntryForm::in_slot(game, slot).describe_held(held),
            });
            file.set(key, &Node::list(entries))?;
        }
        file.set("secret", &text(character.secret.as_deref()))?;
        for (key, reason) in character.waivers.iter() {
            file.set(&format!("waivers.{key}"), &reason.as_str().into())?;
        }
        Ok(file)
    }

    pub fn text(&self) -> String {
        self.document.text()
    }

    /// The file as it should be saved: the very bytes that were opened, if nothing changed.
    pub fn bytes(&self) -> Vec<u8> {
        self.document.bytes()
    }

    /// What the file says at `path`, in the game's spelling. A slot is a list of tables; what is left out is blank.
    pub fn get(&self, path: &str) -> Result<Node, Diagnostic> {
        if let Some((key, slot)) = self.game.slots.find(path) {
            let held = self.top(key).unwrap_or_else(|| "".into());
            let entries = held.items().iter().filter(|entry| !is_void(entry));
            return Ok(Node::list(entries.map(|entry| EntryForm::in_slot(self.game, slot).table(entry))));
        }
        let leaf = self.leaf(path)?;
        let within = |group: Node| {
            group.pairs().iter().find(|(found, _)| self.is_item(&leaf, found)).map(|(_, node)| node.clone())
        };
        let node = leaf.group.map_or_else(|| self.top(leaf.key), |group| self.top(group).and_then(within));
        Ok(self.respelt(&leaf, &node.unwrap_or_else(|| "".into())))
    }

    /// Sets a value, or all the entries of a slot, as names or tables. A blank value removes the key.
    pub fn set(&mut self, path: &str, typed: &Node) -> Result<(), Diagnostic> {
        if let Some(slot) = self.game.slots.position(path) {
            return self.set_renaming(slot, typed.items(), &[]);
        }
        let (before, leaf) = (self.get(path)?, self.leaf(path)?);
        let after = self.respelt(&leaf, typed);
        if alike(&before, &after) || (is_void(&before) && is_void(&after)) {
            return Ok(());
        }
        let top = self.spelt(leaf.group.unwrap_or(leaf.key));
        let root = self.document.toml.as_table();
        let group = leaf.group.and_then(|_| root.get(&top)?.as_table_like());
        let key = match leaf.group {
            Some(_) => group.and_then(|group| find(group, |found| self.is_item(&leaf, found))),
            None => Some(top.clone()),
        };
        let key = key.unwrap_or_else(|| ascii(leaf.key));
        let is_group_missing = leaf.group.is_some() && group.is_none();
        let root = self.document.toml.as_table_mut();
        if is_group_missing {
            root.insert(&top, Table::new().into());
        }
        let table = if leaf.group.is_some() { TableEditor::of(&mut root[&top]) } else { Some(root.into()) };
        table
            .into_iter()
            .for_each(|mut table| if is_void(&after) { table.remove(&key) } else { table.set(&key, &after) });
        // A date is written bare, as in the journal.
        if let (Some(Item::Value(old)), Ok(date)) =
            (self.document.toml.get_mut(&top), after.text().unwrap_or_default().parse::<Datetime>())
            && leaf.field.is_none()
            && leaf.key == "joined"
        {
            replace(old, date.into());
        }
        let locale = &self.game.locale;
        let name = if leaf.field.is_some() || leaf.group.is_some() { leaf.key } else { own_spelling(leaf.key, locale) };
        let path = leaf.group.map_or(name.into(), |group| format!("{}.{name}", own_spelling(group, locale)));
        let label = self.label(&leaf).unwrap_or_else(|| path.clone());
        self.changes.push(Change {
            path,
            label,
            before: shown(&before, &self.game.locale),
            after: shown(&after, &self.game.locale),
        });
        Ok(())
    }

    /// As [`CharacterFile::set`], for one of Massicot's own keys. Fails if the game has a field of that name instead.
    pub fn set_own(&mut self, key: &str, value: &Node) -> Result<(), Diagnostic> {
        load::character_key(self.game, key).ok_or_else(|| error!("name-taken", name = key))?;
        self.set(key, value)
    }

    /// Sets the entries of a slot. Their ticks in other slots follow `renamings`, and go with those that are removed.
    pub fn set_held(&mut self, slot: usize, rows: &[Node], renamings: &[(String, String)]) -> Result<(), Diagnostic> {
        self.set_renaming(slot, rows, renamings)?;
        let (game, form) = (self.game, EntryForm::in_slot(self.game, &self.game.slots[slot]));
        for at in (0..game.slots.len()).filter(|at| game.marked_by(&game.slots[*at]) == Some(slot)) {
            let follow = |tick: &Node| {
                let old = form.name(tick);
                let name = renamings.iter().find(|(from, _)| same(from, &old)).map_or(&old, |(_, to)| to);
                rows.iter().any(|row| same(&form.name(row), name)).then(|| Node::from(name.as_str()))
            };
            let ticks: Vec<Node> = self.get(game.slots.key(at))?.items().iter().filter_map(follow).collect();
            self.set_renaming(at, &ticks, renamings)?;
        }
        Ok(())
    }

    /// As [`CharacterFile::set`], for a value from someone who never saw the GM's passages in it.
    pub(crate) fn set_from_player(&mut self, path: &str, typed: &Node) -> Result<(), Diagnostic> {
        self.set(path, &with_gm_passages(&self.get(path)?, typed))
    }

    /// Takes every value of a player's file, and keeps the GM's secrets. For a file with no record to merge against.
    pub fn follow(&mut self, sent: &Self) -> Result<(), Diagnostic> {
        const PRIVATE: [&str; 4] = ["id", "example", "image", "secret"];
        let game = self.game;
        let own = ["name", "in_play"].into_iter().chain(PRIVATE).map(|key| (key.to_owned(), PRIVATE.contains(&key)));
        let leaves = game.leaves().map(|(path, field)| (path, field.look.is_secret()));
        for (path, is_private) in own.chain(leaves) {
            let given = sent.get(&path)?;
            // Her sheets and the journal know her by the id that she has.
            let is_identity = path == "id" && !is_void(&self.get(&path)?);
            if !(is_identity || (is_private && is_void(&given))) {
                self.set_from_player(&path, &given)?;
            }
        }
        for (key, slot) in game.slots.iter() {
            let (form, kept) = (EntryForm::in_slot(game, slot), self.get(key)?);
            let is_private = |key: &str| form.is_secret(key) || PRIVATE.iter().any(|own| form.key(own) == key);
            let completed = |entry: &Node| {
                let old = kept.items().iter().find(|old| form.is_same_entry(old, entry)).map_or(&[][..], Node::pairs);
                let private = old.iter().filter(|(key, _)| is_private(key) && entry.get(key).is_none());
                let whole = |(key, node): &(Key, Node)| {
                    let before = old.iter().find(|(other, _)| same(other, key));
                    (key.clone(), before.map_or_else(|| node.clone(), |(_, before)| with_gm_passages(before, node)))
                };
                Node::from(Kind::Table(entry.pairs().iter().map(whole).chain(private.cloned()).collect()))
            };
            self.set(key, &Node::list(sent.get(key)?.items().iter().map(completed)))?;
        }
        sent.waivers().iter().try_for_each(|(path, reason)| self.set(path, reason))
    }

    /// The reason for each waiver, by its path.
    pub(crate) fn waivers(&self) -> Vec<(String, Node)> {
        self.top("waivers")
            .map(|waivers| dotted(own_spelling("waivers", &self.game.locale), &waivers))
            .unwrap_or_default()
    }

    fn top(&self, name: &str) -> Option<Node> {
        let root = self.document.toml.as_table();
        root.get(&find(root, |found| self.top_key(found) == Some(name))?).and_then(read)
    }

    /// Sets the entries of a slot. Those of `renamings`, an old name and a new, keep their place and their comments.
    pub(crate) fn set_renaming(
        &mut self,
        slot: usize,
        typed: &[Node],
        renamings: &[(String, String)],
    ) -> Result<(), Diagnostic> {
        let (name, slot) = (self.game.slots.key(slot), &self.game.slots[slot]);
        let list = HeldList { name, slot, form: EntryForm::in_slot(self.game, slot), renamings };
        let after: Vec<Node> =
            typed.iter().filter(|entry| !is_void(entry)).map(|entry| list.form.table(entry)).collect();
        let before = self.get(name)?;
        if !alike(&before, &Node::list(after.iter().cloned())) {
            self.changes.extend(list.changes(before.items(), &after));
            let key = self.spelt(name);
            list.write(self.document.toml.as_table_mut(), &key, &after);
        }
        Ok(())
    }

    /// The paths and values that the game has no place for.
    pub(crate) fn unknown_keys(&self) -> Vec<(String, String)> {
        let mut unknown_keys = Vec::new();
        for (key, node) in read_table(self.document.toml.as_table()).pairs() {
            let (slot, group) = (self.game.slots.get(key), self.game.inputs.get(key).filter(|input| input.is_group()));
            let is_unknown = |inner: &str| match slot {
                Some(slot) => EntryForm::in_slot(self.game, slot).meaning(inner).is_none(),
                None => group.is_some_and(|group| group.items.get(inner).is_none()),
            };
            let inner = node.items().iter().flat_map(Node::pairs).filter(|(inner, _)| is_unknown(inner));
            unknown_keys.extend(
                inner.map(|(inner, value)| (format!("{}.{}", key.value, inner.value), shown(value, &self.game.locale))),
            );
            unknown_keys
                .extend(self.top_key(key).is_none().then(|| (key.value.clone(), shown(node, &self.game.locale))));
        }
        unknown_keys
    }

    fn leaf<'p>(&self, path: &'p str) -> Result<Leaf<'p>, Diagnostic>
    where
        'a: 'p,
    {
        let (first, rest) = path.split_once('.').map_or((path, None), |(first, rest)| (first, Some(rest)));
        let leaf = match (load::character_key(self.game, first), self.game.inputs.find(first), rest) {
            (Some("waivers"), _, Some(key)) => Some(Leaf { group: Some("waivers"), key, field: None }),
            (Some("values" | "budgets" | "waivers"), ..) => None,
            (Some(key), _, None) => Some(Leaf { group: None, key, field: None }),
            (_, Some((key, field)), None) if !field.is_group() => Some(Leaf { group: None, key, field: Some(field) }),
            (_, Some((group, input)), Some(item)) => {
                input.items.find(item).map(|(key, field)| Leaf { group: Some(group), key, field: Some(field) })
            }
            _ => None,
        };
        leaf.ok_or_else(|| error!("unknown-key", key = path))
    }

    fn label(&self, leaf: &Leaf) -> Option<String> {
        let own = &leaf.field?.look.label.value;
        let group = leaf.group.and_then(|group| self.game.inputs.get(group));
        Some(group.map_or_else(|| own.clone(), |group| format!("{} · {own}", group.look.label.value)))
    }

    fn respelt(&self, leaf: &Leaf, typed: &Node) -> Node {
        leaf.field.map_or_else(|| respelt_own(leaf.key, typed), |field| respelt(self.game, field, typed))
    }

    /// What a key at the top of the file means.
    fn top_key(&self, key: &str) -> Option<&'a str> {
        let slot = || self.game.slots.find(key).map(|(name, _)| name);
        load::character_key(self.game, key).or_else(slot).or_else(|| Some(self.game.inputs.find(key)?.0))
    }

    fn is_item(&self, leaf: &Leaf, key: &str) -> bool {
        let group = leaf.group.and_then(|group| self.game.inputs.get(group));
        same(group.and_then(|group| group.items.find(key)).map_or(key, |(name, _)| name), leaf.key)
    }

    /// The file's own spelling of a key at its top.
    fn spelt(&self, name: &str) -> String {
        let optional = Character::OPTIONAL_KEYS.into_iter().flatten().copied();
        let mut free = optional.filter(|key| load::character_key(self.game, key) == Some(name));
        let usual = if self.game.locale.is_french() { free.next_back() } else { free.next() };
        key_for(self.document.toml.as_table(), usual.unwrap_or(own_spelling(name, &self.game.locale)), |found| {
            self.top_key(found) == Some(name)
        })
    }
}

fn own_spelling<'a>(key: &'a str, locale: &Locale) -> &'a str {
    let french = Character::KEYS.iter().find(|spellings| spellings[0] == key).and_then(|spellings| spellings.last());
    locale.key(key, french.unwrap_or(&key))
}

/// The values under `node`, by their paths.
fn dotted(path: &str, node: &Node) -> Vec<(String, Node)> {
    match node.is_table() {
        true => node.pairs().iter().flat_map(|(key, inner)| dotted(&format!("{path}.{}", key.value), inner)).collect(),
        false => vec![(path.into(), node.clone())],
    }
}
