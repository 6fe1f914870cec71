//! Leads each link of a book to its heading: by a name, by GitHub's anchor, by a file's path, or as a wiki does.

use std::collections::{HashMap, HashSet};

use massicot_engine::diag::{Diagnostic, Location, Span, Spanned, error, message, warning};
use massicot_engine::load::opens_folder;
use massicot_engine::text::{closest, fold};
use serde_json::{Value as Json, json};

use super::Viewer;
use super::chapters::BookFile;
use super::markdown::{is_kind, visit};
use super::prose_state::Reference;

/// The generated pages: the word by which links find each, and its key in the view.
const APPENDICES: [(&str, &str); 5] = [
    ("anchor-house-rules", "house_rules"),
    ("anchor-rulings", "rulings"),
    ("anchor-glossary", "glossary"),
    ("anchor-sheet", "has_sheet"),
    ("anchor-index", "has_index"),
];
/// How many dead links get a suggestion, each of which reads every heading.
const MOST_SUGGESTIONS: usize = 50;

/// Where a link leads: to a label, or with `None` to something that only a web page has, such as its menu.
type Target = Option<String>;

/// All that links may lead to. Names are kept as [`key`] gives them.
#[derive(Default)]
struct Targets {
    /// The `{#name}` of headings, which hold for the whole book.
    named: HashMap<String, Target>,
    /// Each file may use such a name again, as the pages of a site do.
    names_are_local: bool,
    /// For each file, its headings and anchors. Its first heading is also under the empty name.
    in_file: Vec<HashMap<String, Target>>,
    /// The first of each name in the book.
    anywhere: HashMap<String, Target>,
    /// The position of each file, and the folders that lead to it.
    files: HashMap<Location, (usize, Vec<String>)>,
    /// The files of each name, with their folders.
    by_name: HashMap<String, Vec<(usize, Vec<String>)>>,
    /// The labels that are taken, each with how many headings asked for it.
    labels: HashMap<String, usize>,
}

impl Viewer<'_> {
    /// Gives each heading a label of its own, and each link its target. A dead link becomes its text.
    pub(super) fn resolve_links(&self, book: &mut Json, files: &mut [BookFile]) {
        let links = self.prose_state.links.take();
        self.refuse_duplicates(&links.anchors);
        let mut targets = Targets { names_are_local: self.manuscript.is_some(), ..Targets::default() };
        let appendices = APPENDICES.map(|(word, key)| (self.locale.word(word), key));
        let reserved = links.anchors.iter().map(|anchor| anchor.as_str()).chain(appendices.map(|(name, _)| name));
        targets.labels = reserved.map(|label| (label.to_owned(), 1)).collect();
        let mut has_index = false;
        files.iter_mut().for_each(|file| has_index |= targets.add_file(file));
        let mut others = BookFile { nodes: vec![book.take()], ..BookFile::default() };
        has_index |= targets.add_file(&mut others);
        *book = others.nodes.remove(0);
        (book["has_index"], book["has_sheet"]) = (has_index.into(), self.manuscript.is_none().into());
        for (name, _) in
            appendices.iter().filter(|(_, part)| ![Json::Null, json!([]), false.into()].contains(&book[part]))
        {
            targets.anywhere.entry(key(name)).or_insert_with(|| Some((*name).into()));
        }

        let mut dead = HashSet::new();
        let mut resolve = |node: &mut Json| {
            let is_navigation =
                |link: &Json| reference(link, &links.references).is_some_and(|it| targets.find(it) == Some(None));
            if is_kind(node, "paragraph")
                && matches!(node["children"].as_array().map(Vec::as_slice), Some([only]) if is_navigation(only))
            {
                *node = json!({ "kind": "anchor" });
            }
            let Some(link) = reference(node, &links.references) else { return };
            let found = targets.find(link);
            if found.is_none() && dead.insert((link.span.source.location.clone(), link.span.range.start)) {
                self.say(self.dead_link(link, &targets, dead.len() <= MOST_SUGGESTIONS));
            }
            match found.flatten() {
                Some(target) => node["target"] = target.into(),
                None => node["kind"] = "words".into(),
            }
        };
        visit(book, &mut resolve);
        for file in files {
            file.nodes.iter_mut().for_each(|node| visit(node, &mut resolve));
            file.nodes.retain(|node| !is_kind(node, "anchor") || node["slug"].is_string());
        }
    }

    fn refuse_duplicates(&self, anchors: &[Spanned<String>]) {
        let mut places: HashMap<&str, &Span> = HashMap::new();
        for anchor in anchors {
            // A block that is printed twice has its headings twice, from one place.
            let is_same_file = |first: &Span| first.source.location == anchor.span.source.location;
            let clashes = |first: &&Span| **first != anchor.span && (self.manuscript.is_none() || is_same_file(first));
            if let Some(first) = places.insert(anchor, &anchor.span).filter(clashes) {
                let twice = error!("duplicate-anchor", name = &anchor.value).at(&anchor.span);
                self.say(twice.with_related(first, message!("first-here")));
            }
        }
    }

    fn dead_link(&self, link: &Reference, targets: &Targets, suggests: bool) -> Diagnostic {
        let lacks_file = !link.file.is_empty() && targets.file(link).is_none();
        let name = if lacks_file { link.file.clone() } else { anchor(&link.heading) };
        let dead = if lacks_file {
            warning!("dead-file-link", name = &name)
        } else {
            warning!("dead-reference", name = &name)
        };
        if self.game.inherits(&link.span.source.location) {
            return dead.with_hint(message!("inherited-reference", name = &name)).at(&link.span);
        }
        let known = || {
            let mut names: Vec<&str> = if lacks_file {
                targets.by_name.keys().map(String::as_str).collect()
            } else {
                targets.labels.keys().map(String::as_str).collect()
            };
            names.sort_unstable();
            names.into_iter().filter(|known| lacks_file || targets.heading(None, known).is_some())
        };
        let near = suggests.then(|| closest(&name, known())).flatten();
        dead.suggest(&name, near).at(&link.span)
    }
}

impl Targets {
    /// Labels the headings and anchors of a file, and tells whether it indexes anything.
    fn add_file(&mut self, file: &mut BookFile) -> bool {
        let (mut own, mut repeats, mut has_index) = (HashMap::new(), HashMap::<String, usize>::new(), false);
        let mut add = |node: &mut Json| {
            has_index |= is_kind(node, "index");
            let is_heading = is_kind(node, "heading");
            let name = node.get(if is_heading { "slug" } else { "id" }).and_then(Json::as_str);
            let Some(name) = name.filter(|_| is_heading || is_kind(node, "anchor")) else {
                return;
            };
            let (name, id) = (anchor(name), node["id"].as_str().filter(|_| is_heading).map(String::from));
            let label = id.clone().filter(|id| !self.named.contains_key(&key(id)));
            let target =
                node.get("leads_nowhere").is_none().then(|| label.clone().unwrap_or_else(|| self.free_label(&name)));
            match &label {
                Some(id) => _ = self.named.insert(key(id), target.clone()),
                None => (node["id"], node["slug"]) = (Json::Null, target.clone().into()),
            }
            // GitHub numbers the headings that repeat one of their file.
            let count = *repeats.entry(name.clone()).and_modify(|count| *count += 1).or_default();
            let name = if count == 0 { key(&name) } else { format!("{}{count}", key(&name)) };
            for name in [Some(name), id.as_deref().map(key), is_heading.then(String::new)].into_iter().flatten() {
                self.anywhere.entry(name.clone()).or_insert_with(|| target.clone());
                own.entry(name).or_insert_with(|| target.clone());
            }
        };
        file.nodes.iter_mut().for_each(|node| visit(node, &mut add));
        if let Some((name, folders)) = file.path.split_last().filter(|_| !own.is_empty()) {
            let (at, folders) = (self.in_file.len(), Vec::from_iter(folders.iter().map(|name| fold(name))));
            let aliases = file.aliases.iter().filter_map(|alias| alias.trim_matches('/').rsplit('/').next());
            let of_folder = folders.last().filter(|_| opens_folder(&file.location));
            for name in [name.as_str(), name.trim_end_matches(".gm")]
                .into_iter()
                .chain(aliases)
                .chain(of_folder.map(String::as_str))
            {
                self.by_name.entry(fold(name)).or_default().push((at, folders.clone()));
            }
            self.files.insert(file.location.clone(), (at, folders));
        }
        self.in_file.push(own);
        has_index
    }

    fn free_label(&mut self, name: &str) -> String {
        let mut label = name.to_owned();
        while self.labels.contains_key(&label) {
            let count = self.labels.entry(name.into()).or_default();
            label = format!("{name}-{count}");
            *count += 1;
        }
        self.labels.insert(label.clone(), 1);
        label
    }

    /// `None` for a dead link.
    fn find(&self, link: &Reference) -> Option<Target> {
        let own = self.files.get(&link.span.source.location).map(|(at, _)| *at);
        if link.file.is_empty() {
            // Browsers go to the top of the page for these.
            let is_top = ["", "top"].contains(&key(&link.heading).as_str());
            return self.heading(own, &link.heading).or(is_top.then_some(None));
        }
        match self.file(link) {
            Some(file) => self.in_file[file].get(&key(&link.heading)).cloned(),
            // A book of one file has headings where a wiki has pages.
            None => self
                .heading(own, &link.file)
                .and_then(|page| if link.heading.is_empty() { Some(page) } else { self.heading(own, &link.heading) }),
        }
    }

    fn heading(&self, file: Option<usize>, name: &str) -> Option<Target> {
        let name = Some(key(name)).filter(|name| !name.is_empty())?;
        let in_file = file.and_then(|file| self.in_file[file].get(&name));
        in_file
            .filter(|_| self.names_are_local)
            .or(self.named.get(&name))
            .or(in_file)
            .or_else(|| self.anywhere.get(&name))
            .cloned()
    }

    /// The file at the link's path from its own, or else the nearest of that name: wikis and sites write no path, or another.
    fn file(&self, link: &Reference) -> Option<usize> {
        let path = link.file.trim_end_matches('/');
        let path =
            [".md", ".markdown", ".html"].iter().find_map(|extension| path.strip_suffix(extension)).unwrap_or(path);
        let (typed, name) = path.rsplit_once('/').unwrap_or(("", path));
        let mut asked =
            self.files.get(&link.span.source.location).map(|(_, folders)| folders.clone()).unwrap_or_default();
        let typed: Vec<String> = typed.split('/').filter(|step| !["", "."].contains(step)).map(fold).collect();
        for step in &typed {
            if step == ".." { drop(asked.pop()) } else { asked.push(step.clone()) }
        }
        let distance =
            |folders: &Vec<String>| (*folders != asked, *folders != typed, !folders.ends_with(&typed), folders.len());
        self.by_name.get(&fold(name))?.iter().min_by_key(|(_, folders)| distance(folders)).map(|(at, _)| *at)
    }
}

fn reference<'a>(node: &Json, references: &'a [Reference]) -> Option<&'a Reference> {
    references.get(is_kind(node, "reference").then(|| node["link"].as_u64())?? as usize)
}

/// The name by which a link finds a heading: its words, whatever their spelling, with dashes between.
pub(super) fn anchor(name: &str) -> String {
    let folded = fold(name).replace('\'', "");
    folded.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// An anchor without its dashes, since each tool keeps other ones: GitHub makes `pushpull` of "Push/Pull".
fn key(name: &str) -> String {
    anchor(name).replace('-', "")
}
