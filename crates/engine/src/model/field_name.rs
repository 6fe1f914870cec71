//! The names of a sheet's form fields, and what each stands for.

use super::{Field, Game, Role, Slot};

/// What a form field holds. Numbers are positions in the game's own lists.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FieldName {
    /// `nom`
    Name,
    /// `en_jeu`
    InPlay,
    /// `derogations.key`: the reason for which a rule is waived.
    Waiver(String),
    /// A score, a field, or a track as a number, by its dotted path.
    Input(String),
    /// `totals.path`: a score with the effects on it.
    Total(String),
    /// `track.item.0`
    TrackBox { path: String, index: usize },
    /// `slot.0.key`. A PDF field cannot be both a value and a parent: a single slot has `slot` and `slot_0.key`.
    Row { slot: usize, row: usize, part: RowPart },
    /// `values.key`
    Value(usize),
    /// `formulas.key`: how a derived value is made, which effects change.
    Formula(usize),
    /// `budgets.key`, `budgets.key_spent`, `budgets.key_total`
    Budget(usize, Amount),
    /// Says that the reader doesn't calculate, until a script hides it.
    Notice,
    /// Says which readers calculate. It is hidden, but in a reader that would save the notice hidden for good.
    Reminder,
    /// Says what effects do to scores and to the values of entries.
    Effects,
    /// Says which rules the character on the sheet breaks.
    Alerts,
}

/// One box of a slot's row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum RowPart {
    Name,
    /// A field of the slot or of its catalog.
    Field(String),
    Derived(String),
    /// One box of a track of the slot: `slot.0.track.2`.
    TrackBox {
        key: String,
        index: usize,
    },
    /// `slot.0._place`: the numbers of the places that its entry fills.
    Place,
    /// Ticks the row in this `marks` slot.
    Mark(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    Left,
    Spent,
    Total,
}

/// The value of a box that is ticked, and of one that is not.
pub const TICKED: &str = "Yes";
pub const UNTICKED: &str = "Off";

const SINGLE_ROW: &str = "_0";

impl RowPart {
    pub const PLACE: &str = "_place";
}

impl FieldName {
    /// Starts the name of a field of the author's own PDF that stands for nothing in the game.
    pub const FREE: &str = "massicot.free.";
    /// Starts the name of a box that only recalls the names of some entries.
    pub const RECALL: &str = "massicot_names.";

    /// What `name` stands for in `game`, if anything.
    pub fn parse(game: &Game, name: &str) -> Option<Self> {
        let (head, rest) = name.split_once('.').unwrap_or((name, ""));
        match (head, rest) {
            ("massicot", "notice") => Some(Self::Notice),
            ("massicot", "reminder") => Some(Self::Reminder),
            ("massicot", "alerts") => Some(Self::Alerts),
            ("massicot", "effects") => Some(Self::Effects),
            ("nom", "") => Some(Self::Name),
            ("en_jeu", "") => Some(Self::InPlay),
            ("derogations", key) => Some(Self::Waiver(key.into())),
            ("values", key) => game.derived.position(key).map(Self::Value),
            ("budgets", key) => budget(game, key),
            _ => input(game, name)
                .or_else(|| row(game, head, rest))
                .or_else(|| game.derived.position(rest).filter(|_| head == "formulas").map(Self::Formula))
                .or_else(|| leaf(game, rest).filter(|_| head == "totals").map(|(path, _)| Self::Total(path))),
        }
    }

    /// Its name, as [`FieldName::parse`] reads it. `any_row` stands in place of a row's number.
    pub fn name(&self, game: &Game, any_row: Option<&str>) -> String {
        match self {
            Self::Name => "nom".into(),
            Self::InPlay => "en_jeu".into(),
            Self::Waiver(key) => format!("derogations.{key}"),
            Self::Input(path) => path.clone(),
            Self::Total(path) => format!("totals.{path}"),
            Self::TrackBox { path, index } => format!("{path}.{index}"),
            Self::Value(at) => format!("values.{}", game.derived.key(*at)),
            Self::Formula(at) => format!("formulas.{}", game.derived.key(*at)),
            Self::Budget(at, Amount::Left) => format!("budgets.{}", game.budgets.key(*at)),
            Self::Budget(at, Amount::Spent) => format!("budgets.{}_spent", game.budgets.key(*at)),
            Self::Budget(at, Amount::Total) => format!("budgets.{}_total", game.budgets.key(*at)),
            Self::Notice => "massicot.notice".into(),
            Self::Reminder => "massicot.reminder".into(),
            Self::Effects => "massicot.effects".into(),
            Self::Alerts => "massicot.alerts".into(),
            Self::Row { slot, row, part } => {
                let (key, slot) = (game.slots.key(*slot), &game.slots[*slot]);
                let prefix = FieldName::row_prefix(key, slot, any_row.unwrap_or(&row.to_string()));
                match part {
                    RowPart::Name if slot.single => key.into(),
                    RowPart::Name => format!("{prefix}.nom"),
                    RowPart::Field(key) | RowPart::Derived(key) => format!("{prefix}.{key}"),
                    RowPart::TrackBox { key, index } => format!("{prefix}.{key}.{index}"),
                    RowPart::Place => format!("{prefix}.{}", RowPart::PLACE),
                    RowPart::Mark(marks) => format!("{prefix}.{}", game.slots.key(*marks)),
                }
            }
        }
    }

    /// What the names of a row's boxes start with.
    pub fn row_prefix(key: &str, slot: &Slot, row: &str) -> String {
        if slot.single { format!("{key}{SINGLE_ROW}") } else { format!("{key}.{row}") }
    }

    /// Whether the sheet computes it. An import ignores what such a field holds.
    pub fn is_computed(&self, game: &Game) -> bool {
        match self {
            Self::Row { part: RowPart::Mark(_), .. } => false,
            Self::Row { slot, part, .. } => {
                matches!(part, RowPart::Derived(_) | RowPart::Place) || game.slots[*slot].granted.is_some()
            }
            Self::Total(_) | Self::Effects => true,
            Self::Value(_) | Self::Formula(_) | Self::Budget(..) | Self::Alerts => true,
            _ => self.is_banner(),
        }
    }

    /// Whether it is a fixed text about the reader, for the screen alone.
    pub fn is_banner(&self) -> bool {
        matches!(self, Self::Notice | Self::Reminder)
    }

    /// The game's declaration of the value that it holds.
    pub fn field<'a>(&self, game: &'a Game) -> Option<&'a Field> {
        match self {
            Self::Input(path) | Self::Total(path) | Self::TrackBox { path, .. } => {
                leaf(game, path).map(|(_, field)| field)
            }
            Self::Row { slot, part: RowPart::Field(key) | RowPart::TrackBox { key, .. }, .. } => {
                let slot = &game.slots[*slot];
                slot.fields.get(key).or_else(|| game.catalogs[slot.source].fields.get(key))
            }
            _ => None,
        }
    }
}

fn budget(game: &Game, key: &str) -> Option<FieldName> {
    [("", Amount::Left), ("_spent", Amount::Spent), ("_total", Amount::Total)]
        .into_iter()
        .find_map(|(suffix, amount)| Some(FieldName::Budget(game.budgets.position(key.strip_suffix(suffix)?)?, amount)))
}

/// The input at `path`, with the game's spelling of that path.
fn leaf<'a>(game: &'a Game, path: &str) -> Option<(String, &'a Field)> {
    let Some((group, item)) = path.split_once('.') else {
        return game.inputs.find(path).filter(|(_, field)| !field.is_group()).map(|(key, field)| (key.into(), field));
    };
    let (group, input) = game.inputs.find(group)?;
    input.items.find(item).map(|(key, field)| (format!("{group}.{key}"), field))
}

fn input(game: &Game, name: &str) -> Option<FieldName> {
    leaf(game, name).map(|(path, _)| FieldName::Input(path)).or_else(|| {
        let (track, index) = name.rsplit_once('.')?;
        let (path, _) = leaf(game, track).filter(|(_, field)| field.role == Role::Track)?;
        Some(FieldName::TrackBox { path, index: index.parse::<u16>().ok()?.into() })
    })
}

fn row(game: &Game, head: &str, rest: &str) -> Option<FieldName> {
    let at = game.slots.position(head).or_else(|| game.slots.position(head.strip_suffix(SINGLE_ROW)?))?;
    let (slot, catalog) = (&game.slots[at], &game.catalogs[game.slots[at].source]);
    let (row, key) = match (slot.single, rest) {
        (true, "") => ("0", "nom"),
        (true, key) => ("0", key),
        (false, _) => rest.split_once('.')?,
    };
    let declared = [(&slot.fields, &slot.derived), (&catalog.fields, &catalog.derived)].into_iter().find_map(
        |(fields, derived)| {
            let computed = derived.find(key).map(|(key, _)| RowPart::Derived(key.into()));
            computed.or_else(|| fields.find(key).map(|(key, _)| RowPart::Field(key.into())))
        },
    );
    let marks_it = |other: &usize| game.marked_by(&game.slots[*other]) == Some(at);
    let part = (key == "nom")
        .then_some(RowPart::Name)
        .or(declared)
        .or_else(|| game.slots.position(key).filter(marks_it).map(RowPart::Mark))
        .or_else(|| (key == RowPart::PLACE && slot.size.is_some()).then_some(RowPart::Place))
        .or_else(|| {
            let (track, index) = key.split_once('.')?;
            let (key, _) = slot.fields.find(track).filter(|(_, field)| field.role == Role::Track)?;
            Some(RowPart::TrackBox { key: key.into(), index: index.parse::<u16>().ok()?.into() })
        })?;
    Some(FieldName::Row { slot: at, row: row.parse::<u16>().ok()?.into(), part })
}
