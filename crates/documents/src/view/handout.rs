//! The view of loose pages: a handout, the GM's notes, house rules, or the party at a glance.

use massicot_engine::diag::{Span, Spanned};
use massicot_engine::formula::placeholders;
use massicot_engine::model::{Character, Field, Presentation};
use massicot_engine::rules::Engine;
use serde_json::{Value as Json, json};

use super::Viewer;
use super::markdown::plain;

pub struct Handout {
    /// What its bookmark says.
    pub title: String,
    /// Whether the page prints `title` as its heading. That heading is then not among the nodes.
    pub is_titled: bool,
    pub nodes: Vec<Json>,
}

impl Viewer<'_> {
    /// Some Markdown, called `name` unless it opens on a title.
    pub fn handout(&self, name: &str, markdown: &Spanned<String>) -> Handout {
        let mut nodes = self.passage(name, markdown);
        if let Some(title) =
            self.front_matter(markdown).title().filter(|_| nodes.first().is_none_or(|first| first["level"] != 1))
        {
            nodes = self.section(1, &title, nodes);
        }
        let is_titled = nodes.first().is_some_and(|node| node["kind"] == "heading" && node["level"] == 1);
        let heading = if is_titled { nodes.remove(0) } else { Json::Null };
        Handout {
            title: heading["children"].as_array().map_or_else(|| name.into(), |words| plain(words)),
            is_titled,
            nodes,
        }
    }

    /// A handout as the last section of another; nothing if it is empty.
    pub fn as_section(&self, handout: Handout) -> Vec<Json> {
        self.section(2, &handout.title, handout.nodes)
    }

    /// What a campaign changes, as its book lists it.
    pub fn house_rules_handout(&self) -> Option<Handout> {
        let nodes = self.house_rules()["tables"].as_array()?.clone();
        Some(Handout { title: self.locale.word("house-rules-title").into(), is_titled: true, nodes })
    }

    /// The party's key values, as the game's screen lists them, then the secrets of each character and NPC.
    pub fn party_at_a_glance(&self, npcs: &[&Character]) -> Handout {
        let lists_party =
            |text: &&Spanned<String>| placeholders(text).any(|found| text[found][2..].trim().starts_with("party"));
        let mut nodes = match self.game.blocks.values().map(|block| &block.text).find(lists_party) {
            _ if self.party.is_empty() => Vec::new(),
            Some(text) => self.passage("party", text),
            None => Vec::from_iter(self.take(self.party_table(&[]))),
        };
        let title = self.locale.word(if self.party.is_empty() { "pack-npcs" } else { "pack-party" });
        nodes.iter_mut().filter(|node| node["kind"] == "grid").for_each(|table| table["titled"] = false.into());
        for character in self.party.iter().chain(npcs) {
            let secrets = self.secrets_of(character);
            if !secrets.is_empty() {
                nodes.push(json!({ "kind": "box", "style": "secret", "title": self.words(character.name.as_str()), "children": secrets }));
            }
        }
        Handout { title: title.into(), is_titled: true, nodes }
    }

    /// A paragraph for each of a character's secrets, and for each of those of the entries that it holds.
    fn secrets_of(&self, character: &Character) -> Vec<Json> {
        let (game, engine) = (self.game, Engine::new(self.game, Some(character)));
        let mut secrets: Vec<(String, String, &Span)> = Vec::new();
        let labelled = |look: &Presentation, text: String, span| (look.label.value.clone(), text, span);
        let is_secret = |field: &Field| field.look.is_secret();
        secrets.extend(
            character
                .secret
                .iter()
                .map(|text| (self.locale.word("label-secret").into(), text.value.clone(), &text.span)),
        );
        for (path, field) in game.leaves().filter(|(_, field)| is_secret(field)) {
            let value = self.take(engine.score(&path, field)).unwrap_or_default();
            secrets.push(labelled(&field.look, game.show_field(field, &value), character.place_of(&path)));
        }
        for (at, derived) in
            game.derived.values().enumerate().filter(|(_, derived)| derived.look.is_secret() && !derived.hidden)
        {
            let value = self.take(engine.derived(at)).unwrap_or_default();
            secrets.push(labelled(&derived.look, game.show(&derived.look, &value), &character.span));
        }
        let slots = (0..game.slots.len()).filter(|slot| game.slots[*slot].marks.is_none());
        for subject in slots.flat_map(|slot| self.take(engine.held(slot)).unwrap_or_default()) {
            let name = &subject.entry.name.value;
            secrets.extend(subject.entry.secret.iter().map(|text| (name.clone(), text.value.clone(), &text.span)));
            for (key, field) in subject.fields().filter(|(_, field)| is_secret(field)) {
                let Some((value, span)) = subject.given(key) else { continue };
                secrets.push((format!("{name} · {}", field.look.label.value), game.show_field(field, value), span));
            }
        }
        let paragraph = |(label, text, span): (String, String, &Span)| {
            self.origin(&character.name, &label, &text, span);
            let label = json!({ "kind": "strong", "children": self.words(format!("{label}. ")) });
            let mut nodes = self.rich(&text, span);
            match nodes
                .first_mut()
                .filter(|node| node["kind"] == "paragraph")
                .and_then(|node| node["children"].as_array_mut())
            {
                Some(first) => first.insert(0, label),
                None => nodes.insert(0, label),
            }
            nodes
        };
        secrets.into_iter().filter(|(_, text, _)| !text.is_empty()).flat_map(paragraph).collect()
    }
}
