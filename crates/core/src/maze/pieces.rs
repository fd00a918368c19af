//! The rule set and the pieces of a puzzle, as plain data. The `puzzle` module interprets them.

use serde::{Deserialize, Serialize};

use super::Coord;

/// The rule set that a maze is played under.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rules {
    /// Every passage is open, and there are no pieces.
    #[default]
    Classic,
    /// Tunnels are open at low tide and bridges at high tide. A wheel toggles the tide.
    Tide,
    /// Only upper passages are open. A lever swaps the two passages of each crossing in its group.
    Turntable,
    /// Wheels and levers together.
    Locks,
    /// No place may be entered twice, and the goal opens once every lantern is collected.
    Thread,
}

impl Rules {
    /// The name to show.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Tide => "Tide",
            Self::Turntable => "Turntable",
            Self::Locks => "Locks",
            Self::Thread => "Thread",
        }
    }

    /// The rule as a player reads it, in ASCII.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Classic => "Find the way from the start to the gate.",
            Self::Tide => {
                "The tide starts low and a wheel turns it: take tunnels only at low tide, and bridges only at high tide."
            }
            Self::Turntable => {
                "Take bridges only: a lever swaps the bridge and the tunnel of every crossing that has its shape."
            }
            Self::Locks => {
                "Take tunnels at low tide, as it starts, and bridges at high tide: a wheel turns the tide, and a lever swaps bridge and tunnel wherever its shape is."
            }
            Self::Thread => {
                "Collect every lantern, then reach the gate, without touching your own thread: it may only pass over or under itself."
            }
        }
    }

    /// Whether the rule set has pieces, which all but [`Rules::Classic`] do.
    pub const fn is_puzzle(self) -> bool {
        !matches!(self, Self::Classic)
    }

    /// Whether the rule set has [`Switch::Wheel`].
    pub const fn has_wheels(self) -> bool {
        matches!(self, Self::Tide | Self::Locks)
    }

    /// Whether the rule set has [`Switch::Lever`] and crossing groups.
    pub const fn has_levers(self) -> bool {
        matches!(self, Self::Turntable | Self::Locks)
    }
}

/// A set of crossings that turn together, named by the shape that marks them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    /// Group 0.
    Circle,
    /// Group 1.
    Triangle,
    /// Group 2.
    Square,
}

impl Group {
    /// Every group, in order of [`Group::index`].
    pub const ALL: [Self; 3] = [Self::Circle, Self::Triangle, Self::Square];

    /// The group's number, in `0..3`.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// A piece that the player may use while on its cell. Stored as `"wheel"` or the group's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Switch {
    /// Toggles the tide.
    Wheel,
    /// Swaps the upper and lower passage of each crossing in the group.
    Lever(Group),
}

impl From<Switch> for String {
    fn from(switch: Switch) -> Self {
        match switch {
            Switch::Wheel => "wheel".to_owned(),
            Switch::Lever(group) => group.to_string(),
        }
    }
}

impl TryFrom<String> for Switch {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut switches = Group::ALL.map(Self::Lever).into_iter().chain([Self::Wheel]);
        switches
            .find(|&switch| String::from(switch) == name)
            .ok_or_else(|| {
                format!("switch must be wheel, circle, triangle or square, got {name:?}")
            })
    }
}

/// What one cell of a puzzle holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A wheel or a lever.
    Switch(Switch),
    /// A crossing that is in a group.
    Crossing(Group),
    /// A lantern.
    Lantern,
}

/// What makes a maze a puzzle. `puzzle::Puzzle::new` validates it against a maze.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pieces {
    /// The rule set.
    pub rules: Rules,
    /// The switches, each on a ground cell other than the start and the goal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub switches: Vec<(Coord, Switch)>,
    /// The crossings that belong to a group.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<(Coord, Group)>,
    /// The lanterns, each on a ground cell other than the start and the goal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lanterns: Vec<Coord>,
}

impl Pieces {
    /// The switch on the cell at `coord`.
    pub fn switch_at(&self, coord: Coord) -> Option<Switch> {
        find_value(&self.switches, coord)
    }

    /// The group of the crossing at `coord`.
    pub fn group_at(&self, coord: Coord) -> Option<Group> {
        find_value(&self.groups, coord)
    }

    /// What the cell at `coord` holds.
    pub fn piece_at(&self, coord: Coord) -> Option<Piece> {
        (self.switch_at(coord).map(Piece::Switch))
            .or_else(|| self.group_at(coord).map(Piece::Crossing))
            .or_else(|| self.has_lantern_at(coord).then_some(Piece::Lantern))
    }

    /// Whether the cell at `coord` has a lantern.
    pub fn has_lantern_at(&self, coord: Coord) -> bool {
        self.lanterns.contains(&coord)
    }
}

fn find_value<T: Copy>(entries: &[(Coord, T)], coord: Coord) -> Option<T> {
    let (_, value) = entries.iter().find(|(key, _)| *key == coord)?;
    Some(*value)
}
