use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::json;

use super::{agrees, table, with_bonus};

const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];
const STR: usize = 0;
const DEX: usize = 1;
const CON: usize = 2;
const INT: usize = 3;
const WIS: usize = 4;

/// A name, a hit die, the two saves, and the abilities that must reach 13 to mix it with another.
const CLASSES: [(&str, i32, [usize; 2], &[usize]); 6] = [
    ("Barbarian", 12, [STR, CON], &[STR]),
    ("Cleric", 8, [WIS, 5], &[WIS]),
    ("Fighter", 10, [STR, CON], &[DEX]),
    ("Monk", 8, [STR, DEX], &[DEX, WIS]),
    ("Rogue", 8, [DEX, INT], &[DEX]),
    ("Wizard", 6, [INT, WIS], &[INT]),
];
/// A name, what it adds to each ability, and a speed.
const SPECIES: [(&str, [i32; 6], i32); 3] =
    [("Human", [1; 6], 30), ("High elf", [0, 2, 0, 1, 0, 0], 30), ("Hill dwarf", [0, 0, 2, 0, 1, 0], 25)];
/// A name, its class, and the least and most of Dexterity that count.
const ARMOR: [(&str, i32, i32, i32); 4] =
    [("", 10, -9, 9), ("Studded leather", 12, -9, 9), ("Half plate", 15, -9, 2), ("Ring mail", 14, 0, 0)];

#[test]
fn random_characters_agree_with_the_oracle() {
    agrees(|rng| {
        let mut bought = [15, 14, 13, 12, 10, 8];
        bought.shuffle(rng);
        let ((species, bonuses, speed), (armor, armor_class, least, most)) =
            (*SPECIES.choose(rng).unwrap(), *ARMOR.choose(rng).unwrap());
        let [has_shield, has_cloak, has_gauntlets] = std::array::from_fn(|_| rng.random_bool(0.3));
        let mut scores: [i32; 6] = std::array::from_fn(|at| bought[at] + bonuses[at]);
        if has_gauntlets {
            scores[STR] = scores[STR].max(19);
        }
        let modifier = scores.map(|score| (score - 10).div_euclid(2));

        let mut open: Vec<_> = CLASSES.iter().filter(|class| class.3.iter().all(|at| scores[*at] >= 13)).collect();
        open.shuffle(rng);
        open.truncate(rng.random_range(1..=2));
        if open.is_empty() {
            open.push(&CLASSES[0]);
        }
        let highest = if open.len() == 1 { 19 } else { 10 };
        let classes: Vec<_> = open.into_iter().map(|class| (class, rng.random_range(1..=highest))).collect();
        let level_in = |name: &str| classes.iter().find(|(class, _)| class.0 == name).map_or(0, |(_, level)| *level);
        let (first, level) = (classes[0].0, classes.iter().map(|(_, level)| level).sum::<i32>());
        let proficiency = 2 + (level - 1) / 4;

        let dice = classes.iter().flat_map(|(class, level)| vec![class.1; *level as usize]);
        let hp: i32 = dice.enumerate().map(|(at, die)| modifier[CON] + if at == 0 { die } else { die / 2 + 1 }).sum();
        let is_bare = armor.is_empty() && !has_shield;
        let mut ac = armor_class + modifier[DEX].clamp(least, most);
        let unarmored = [
            (level_in("Barbarian") > 0 && armor.is_empty()).then_some(modifier[CON]),
            (level_in("Monk") > 0 && is_bare).then_some(modifier[WIS]),
        ];
        ac += unarmored.into_iter().flatten().max().unwrap_or(0) + 2 * i32::from(has_shield) + i32::from(has_cloak);
        let monk_speed = [2, 2, 6, 10, 14, 18].iter().filter(|step| is_bare && level_in("Monk") >= **step).count();
        let is_fast = level_in("Barbarian") >= 5 && armor != "Ring mail";
        let save = |at: usize| {
            let is_trained = first.2.contains(&at) || level_in("Monk") >= 14 || (at == WIS && level_in("Rogue") >= 15);
            modifier[at] + proficiency * i32::from(is_trained) + i32::from(has_cloak)
        };
        let casting = classes.iter().find_map(|(class, _)| ["Cleric", "Wizard"].contains(&class.0).then(|| class.3[0]));
        let (finesse, magic) = (modifier[STR].max(modifier[DEX]), rng.random_range(0..=3));
        let dagger = match if is_bare { level_in("Monk") } else { 0 } {
            ..5 => "1d4",
            5..11 => "1d6",
            11..17 => "1d8",
            _ => "1d10",
        };

        let list = |names: [(&str, bool); 2]| json!(names.iter().filter(|it| it.1).map(|it| it.0).collect::<Vec<_>>());
        let held: Vec<_> =
            classes.iter().map(|(class, level)| format!("{{ name = '{}', level = {level} }}", class.0)).collect();
        let file = [
            format!(
                "game = 'fifth'\nname = 'F'\nspecies = '{species}'\nbackground = 'Acolyte'\nclasses = [{}]\n",
                held.join(", ")
            ),
            format!("armor = {}\n", list([(armor, !armor.is_empty()), ("Shield", has_shield)])),
            format!(
                "gear = {}\n",
                list([("Cloak of protection", has_cloak), ("Gauntlets of ogre power", has_gauntlets)])
            ),
            format!("weapons = [{{ name = 'Dagger', magic = {magic} }}]\n"),
            table("abilities", &ABILITIES, bought),
        ];
        let expected = json!({
            "/values/ac": ac,
            "/values/hp": hp + if species == "Hill dwarf" { level } else { 0 },
            "/values/proficiency": proficiency,
            "/values/speed": speed + 5 * monk_speed as i32 + 10 * i32::from(is_fast),
            "/values/save_str": save(STR),
            "/values/save_con": save(CON),
            "/values/save_wis": save(WIS),
            "/values/skill_religion": modifier[INT] + proficiency,
            "/values/passive_perception": 10 + modifier[WIS] + proficiency * i32::from(species == "High elf"),
            "/values/spell_dc": casting.map(|at| 8 + proficiency + modifier[at]),
            "/entries/weapons/0/attack": finesse + proficiency + magic,
            "/entries/weapons/0/damage": with_bonus(dagger, finesse + magic),
            "/budgets/abilities": { "spent": 27, "total": 27 },
        });
        (file.concat(), expected)
    });
}

#[test]
fn the_three_characters_have_their_published_values() {
    let sandbox = crate::support::Sandbox::new();
    let expected = json!({
        "ilsa": { "/values/ac": 13, "/values/hp": 32, "/values/proficiency": 3, "/values/mod_int": 4, "/values/skill_arcana": 7,
            "/values/spell_dc": 15, "/values/slots_first": 4, "/values/slots_second": 3, "/values/slots_third": 2,
            "/values/cantrips_known": 5, "/values/prepared_limit": 9, "/entries/weapons/0/attack": 6, "/entries/weapons/0/damage": "1d4 + 3" },
        "borin": { "/values/ac": 19, "/values/hp": 34, "/values/proficiency": 2, "/values/save_con": 5, "/values/speed": 25,
            "/entries/weapons/0/attack": 4, "/entries/weapons/0/damage": "1d8 + 2" },
        "vex": { "/values/ac": 16, "/values/hp": 36, "/values/proficiency": 3, "/values/hit_dice": "3d8 + 2d6",
            "/values/skill_stealth": 9, "/values/slots_first": 3 },
    });
    for (name, values) in expected.as_object().unwrap() {
        let file = crate::support::repository(&format!("data/fifth/characters/{name}.toml"));
        let shown = sandbox.run_args(&["show", file.to_str().unwrap(), "--json"]).succeeds().json();
        for (pointer, value) in values.as_object().unwrap() {
            assert_eq!(shown.pointer(pointer), Some(value), "{pointer} of {name}");
        }
    }
}
