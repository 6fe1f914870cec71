//! Catalogs read from JSON, YAML, Markdown and folders, and their groups, passages and titles.

use serde_json::{Value as Json, json};

use crate::support::Folder;

const GAME: &str = r#"
name = "Essai"

[catalogs.beasts]
label = "Beasts"

[catalogs.beasts.fields]
rank = { label = "Rank", type = "number" }
home = { label = "Home", from = "habitat.name" }
foes = { label = "Foes", type = "entry", of = "beasts", list = true }
speed = "Speed"
text = { label = "Text", type = "prose", from = "desc" }
summary = { label = "Summary", type = "prose" }
actions = { label = "Actions", type = "passages", name_from = ["{{ name }} ({{ uses }}/day)", "name"] }
stats = { label = "Stats", type = "integer", items = { might = { label = "Might", from = "power" }, wits = "Wits" } }
"#;

/// `lines` go under `[catalogs.beasts]`.
fn project(lines: &str, files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with_game(&GAME.replace("label = \"Beasts\"", &format!("label = \"Beasts\"\n{lines}")));
    files.iter().for_each(|(name, text)| _ = folder.write(&format!("data/essai/{name}"), text));
    folder
}

/// Each entry's values, by its name.
#[track_caller]
fn entries(folder: &Folder, game: &str) -> Json {
    let game = folder.game(game);
    let entries = game.catalogs[0].entries.iter().map(|(name, entry)| {
        let values = entry.values.iter().map(|(key, value)| (key, value.to_json(&game.locale)));
        (name, Json::from_iter(values.chain(entry.title.iter().map(|title| ("title", title.as_str().into())))))
    });
    Json::from_iter(entries)
}

#[test]
fn every_shape_of_file_gives_the_same_entries() {
    let shapes: [&[(&str, &str)]; 8] = [
        &[("b/all.json", r#"[{"name": "Élan", "rank": 2, "speed": null}, {"name": "Wolf", "rank": 0.25},] // two"#)],
        &[("b/all.json", r#"{"Élan": {"rank": 2}, "Wolf": {"rank": "1/4"}}"#)],
        &[("b/all.json", r#"{"count": 2, "results": [{"name": "Élan", "rank": 2}, {"name": "Wolf", "rank": 25e-2}]}"#)],
        &[
            ("b/1.json", r#"{"title": "Élan", "rank": 2}"#),
            ("b/more/2.yml", "name: Wolf\nrank: 0.25"),
            ("b/1.en.json", "{}"),
        ],
        &[("b/all.yaml", "- &base {name: Élan, rank: 2, speed: ~}\n- <<: *base\n  name: Wolf\n  rank: 0.25")],
        &[("b/all.yaml", "name: Élan\nrank: 2\n---\nname: Wolf\nrank: 0.25\n")],
        &[
            ("b/a.md", "---\r\nrank: 2\r\n---\r\n# Élan\r\n"),
            ("b/Wolf.md", "---\nrank: 0.25\n---"),
            ("b/README.md", "# Beasts"),
        ],
        &[("b/a.toml", "name = 'Élan'\nrank = 2"), ("b/b.csv", "Name,Rank\nWolf,0.25")],
    ];
    for files in shapes {
        let expected = json!({ "Élan": { "rank": 2 }, "Wolf": { "rank": 0.25 } });
        assert_eq!(entries(&project("sources = ['b/']", files), "essai"), expected, "{files:?}");
    }
}

#[test]
fn nested_values_paragraphs_passages_and_references_are_read() {
    let file = json!([{ "id": "w", "name": "Wolf" }, {
        "name": "Elk",
        "habitat": { "name": "Forest", "url": "/forest" },
        "foes": [{ "name": "Wolf", "url": "/w" }],
        "speed": { "walk": "40 ft.", "sure_footed": true, "fly": false },
        "desc": ["Shy of [[wolf|wolves]].", "| a | b |", "|---|---|", "| 1 | 2 |"],
        "actions": [{ "name": "Ram", "desc": "It hurts." }, { "name": "Bellow", "uses": 2, "desc": ["Loud.", "Long."] }],
        "power": 16,
        "stats": { "wits": 7 },
        "image": "/img/elk.png",
        "url": "/elk",
    }]);
    let folder = project("", &[("beasts.json", &file.to_string())]);
    let elk = json!({
        "home": "Forest",
        "foes": ["Wolf"],
        "speed": "walk 40 ft., sure footed",
        "text": "Shy of wolves.\n\n| a | b |\n|---|---|\n| 1 | 2 |",
        "actions": "***Ram.*** It hurts.\n\n***Bellow (2/day).*** Loud.\n\nLong.",
        "stats_might": 16,
        "stats_wits": 7,
    });
    assert_eq!(entries(&folder, "essai")["Elk"], elk);
    let said = folder.check_game("essai").says("which were passed over: image, url").json();
    assert_eq!((said.len(), &said[0]["severity"]), (1, &"note".into()));
    project("ignore = ['image', 'url']", &[("beasts.json", &file.to_string())]).check_game("essai").is_silent();
}

#[test]
fn markdown_gives_its_text_to_the_first_prose_field() {
    let text =
        "---\nrank: 1\n---\nA line that an editor has wrapped because it was rather\nlong.\nNext line.\n\n## Habits\n";
    let folder = project("sources = ['b']", &[("b/Grey Owl.md", text)]);
    let expected = "A line that an editor has wrapped because it was rather long.\nNext line.\n\n## Habits";
    assert_eq!(entries(&folder, "essai"), json!({ "Grey Owl": { "rank": 1, "text": expected } }));
}

#[test]
fn a_markdown_entry_is_named_by_its_title_before_its_front_matter_and_its_file() {
    for (text, name) in [
        ("---\nname: owl-1\n---\n# Owl", "Owl"),
        ("---\nname: Owl\n---\n## Habits", "Owl"),
        ("---\ntitle: Birds\n---\n## Owl", "Owl"),
        ("---\ntitle: Birds\n---\nIt hoots.", "file"),
    ] {
        let found = entries(&project("sources = ['b']", &[("b/file.md", text)]), "essai");
        assert_eq!(Vec::from_iter(found.as_object().unwrap().keys()), [name], "{text}");
    }
}

#[test]
fn an_error_gives_the_file_and_the_line() {
    let cases = [
        ("a.json", "[{\"name\": \"Été\",\n \"rank\": \"high\"}]", "wrong-type", 2),
        ("a.json", "[{\"name\": \"A\"\n \"rank\": 1}]", "json-syntax", 1),
        ("a.json", "[{\"name\": \"A\", \"rank\": 1,\n \"rank\": 2}]", "duplicate-key", 2),
        ("a.json", "[{\"name\": \"A\",\n\n \"rank\": [1, 2]}]", "several-values", 3),
        ("a.json", "[{\"name\": \"A\"},\n 3]", "wrong-type", 2),
        ("a.json", "[{\"name\": \"A\"},\n {\"name\": \"A\"}]", "duplicate-entry", 2),
        (
            "a.yaml",
            "# été, été, été, été, été, été\n- name: Éééééééé # ééééééé\n  foes:\n    Nobody\n",
            "unknown-entry",
            4,
        ),
        ("a.yaml", "name: A\nrank: 1,000", "cell-ambiguous", 2),
        ("a.yaml", "name: A\nspeed: fast: very", "yaml-syntax", 2),
        ("a.md", "---\nspeed: é\nrank: high\n---\n# A", "wrong-type", 3),
        ("a.md", "\n---\nrank: 1\n# A", "front-matter-unclosed", 2),
    ];
    for (name, text, code, line) in cases {
        let said = project(&format!("sources = ['{name}']"), &[(name, text)]).check_game("essai").json();
        let found = (&said[0]["code"], &said[0]["file"], &said[0]["line"]);
        assert_eq!(found, (&code.into(), &format!("data/essai/{name}").into(), &line.into()), "{text}");
    }
}

#[test]
fn nesting_and_aliases_have_limits() {
    let laughs: String = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let chain: String = (1..200).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1)).collect();
    let cases = [
        ("beasts.json", "[".repeat(100_000), "more than 80 levels"),
        ("beasts.json", "[".repeat(100) + &"]".repeat(100), "more than 80 levels"),
        ("beasts.yaml", "- ".repeat(100_000), "more than 80 levels"),
        ("beasts.yaml", format!("a0: &a0 x\n{chain}"), "more than 80 levels"),
        ("beasts.yaml", "&a [*a]".into(), "more than 80 levels"),
        ("beasts.yaml", format!("a0: &a0 x\n{laughs}"), "more than 40 MB"),
    ];
    for (name, text, message) in cases {
        project("", &[(name, &text)]).check_game("essai").fails_with(message);
    }
}

#[test]
fn keys_that_match_no_field_get_the_lines_to_write() {
    let file = r#"[{"pk": 1, "fields": {"name": "Elk", "rank": 2, "lore": "A long tale of the north."}}]"#;
    let folder = project("", &[("beasts.json", file)]);
    let said = folder.check_game("essai").fails_with("It has: pk, fields.name, fields.rank, fields.lore").json();
    let lines = said[0]["hint"].as_str().unwrap().split_once("[catalogs.beasts]").unwrap().1;
    let campaign = format!("extends = 'essai'\n[catalogs.beasts]{lines}");
    let folder = project("", &[]);
    folder.write("data/north/game.toml", campaign).write("data/north/beasts.json", file);
    assert_eq!(entries(&folder, "north"), json!({ "Elk": { "rank": 2, "text": "A long tale of the north." } }));
}

#[test]
fn a_source_must_exist_in_the_project_unless_it_is_optional() {
    project("sources = ['bestiary.json']", &[("bestiery.json", "[]")])
        .check_game("essai")
        .fails_with("source not found")
        .says("bestiery.json");
    project("sources = ['../../../etc']", &[]).check_game("essai").fails_with("outside the project");
    project("optional_sources = ['bestiary.json']", &[("unnamed/a.json", "{")]).check_game("essai").is_silent();
    let converted = project("", &[("beasts.json", "{"), ("beasts.toml", "[[beasts]]\nname = 'Elk'")]);
    converted.check_game("essai").succeeds().says("beasts.json was not read");
}

#[test]
fn a_published_entry_and_the_games_own_complete_each_other() {
    let own = "[[beasts]]\nname = 'Elk'\nrank = 1\nsummary = 'Big.'\n[[beasts]]\nname = 'Our cub'\nid = 'cub-1'\nsummary = 'Small.'";
    let file = r#"[{"name": "Elk", "rank": 2, "desc": "Tall."}, {"id": "cub-1", "name": "Cub", "rank": 3}, {"id": "cub-2", "name": "Cub"}]"#;
    let folder = project("optional_sources = ['more.json']", &[("beasts.toml", own)]);
    folder.write("data/north/game.toml", "extends = 'essai'").write("data/north/more.json", file);
    let mut expected = json!({
        "Elk": { "rank": 2, "summary": "Big.", "text": "Tall." },
        "Our cub": { "rank": 3, "summary": "Small." },
        "cub-2": { "title": "Cub" },
    });
    assert_eq!(entries(&folder, "north"), expected);
    folder.write("data/essai/more.json", file);
    expected["Elk"]["rank"] = 1.into();
    assert_eq!(entries(&folder, "essai"), expected);
}

#[test]
fn a_published_entry_can_be_excluded_or_renamed_from_its_own_folder() {
    let own = "[[beasts]]\nname = 'Moose'\nformer_names = ['Elk']";
    let files = [
        ("more.yaml", "[{name: Elk, rank: 2}, {name: Owl}]"),
        ("beasts.toml", own),
        ("parts/less.toml", "exclude.beasts = ['Owl']"),
    ];
    assert_eq!(entries(&project("sources = ['more.yaml']", &files), "essai"), json!({ "Moose": { "rank": 2 } }));
}

#[test]
fn a_file_that_no_catalog_reads_gets_a_note() {
    let folder = project("optional_sources = ['bestiary.json']", &[("bestiary (1).json", "[]")]);
    folder.check_game("essai").succeeds().says("bestiary (1).json was not read").says("“bestiary.json”");
}

#[test]
fn a_join_gives_an_entry_what_another_file_says_of_it() {
    let herd = r#"{"name": "North", "members": [{"beast": "e", "tier": 2}, {"beast": "Wolf", "tier": 1, "bonus": 1}]}"#;
    let files = [("herds/north.json", herd), ("beasts.yaml", "[{id: e, name: Elk}, {name: Wolf}, {name: Owl}]")];
    let folder = project("join.herd = { sources = ['herds'], on = 'members.beast' }", &files);
    folder.edit("data/essai/game.toml", "habitat.name", "herd.name");
    folder.edit("data/essai/game.toml", "type = \"number\"", "type = 'number', from = '{{ 5 * herd.members.tier }}'");
    let expected = json!({ "Elk": { "home": "North", "rank": 10 }, "Wolf": { "home": "North", "rank": 5 }, "Owl": {} });
    assert_eq!(entries(&folder, "essai"), expected);
}

#[test]
fn formulas_read_groups_and_the_names_of_passages() {
    let elk = "[[beasts]]\nname = 'Elk'\nstats = { might = 16, wits = 7 }\nactions = [{ name = 'Ram', text = 'Ouch.' }, { name = 'Kick' }]";
    let rules = r#"
        [catalogs.beasts.derived.bonus]
        each = "stats"
        formula = "floor((entry.stats[key] - 10) / 2)"
        [slots.pet]
        catalog = "beasts"
        single = true
        [derived]
        might = "pet.stats.might + catalogs.beasts.Elk.bonus.might"
        all = "sum(pet.stats) + pet.bonus_wits"
        actions = "if 'Kick' in pet.actions then count(pet.actions) else 0"
    "#;
    let folder = project("", &[("beasts.toml", elk), ("parts/pets.toml", rules)]);
    folder.write("ada.toml", "game = 'essai'\nname = 'Ada'\npet = { name = 'Elk', stats.might = 18 }");
    assert_eq!(folder.show("ada.toml")["values"], json!({ "might": 21, "all": 23, "actions": 2 }));
    folder
        .edit("data/essai/parts/pets.toml", "pet.stats.might", "pet.stats.mihgt")
        .check_game("essai")
        .fails_with("“might”");
}

#[test]
fn a_field_that_was_already_called_title_keeps_its_column() {
    for field in ["rang = 'Titre'", "rang = { label = 'Rang social', short = 'Titre' }"] {
        let folder = Folder::with_game(&format!("[catalogs.gens.fields]\n{field}"));
        folder.write("data/essai/gens.csv", "Nom;Titre\nOdon;Duc");
        assert_eq!(entries(&folder, "essai"), json!({ "Odon": { "rang": "Duc" } }));
    }
}
