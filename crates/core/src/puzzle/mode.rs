//! The state that switches change, and the one rule for which passages it opens.

use crate::maze::{Group, Level, Rules, Switch};

/// Bit 0 is set at high tide. Bit `1 + index` is set while the group with that index is turned.
pub(super) type Mode = u8;

/// A set of modes, with bit `mode` set for each member.
pub(super) type ModeSet = u16;

pub(super) const MODE_COUNT: usize = ModeSet::BITS as usize;

pub(super) const HIGH_TIDE: Mode = 1;

pub(super) const fn get_initial_mode(rules: Rules) -> Mode {
    if matches!(rules, Rules::Turntable) {
        HIGH_TIDE
    } else {
        0
    }
}

/// The bit of a mode that `switch` toggles.
pub(super) const fn get_toggle_bit(switch: Switch) -> Mode {
    match switch {
        Switch::Wheel => HIGH_TIDE,
        Switch::Lever(group) => 2 << group.index(),
    }
}

/// The level in `mode` of a passage that is on `initial_level` at the start.
pub(super) fn get_current_level(initial_level: Level, group: Option<Group>, mode: Mode) -> Level {
    let is_turned = group.is_some_and(|group| mode & get_toggle_bit(Switch::Lever(group)) != 0);
    match initial_level {
        Level::Bridge if is_turned => Level::Tunnel,
        Level::Tunnel if is_turned => Level::Bridge,
        level => level,
    }
}

/// The modes in which a passage is open: those where "is on top" equals "the tide is high".
pub(super) fn get_open_modes(initial_level: Level, group: Option<Group>) -> ModeSet {
    let is_open = |&mode: &Mode| match get_current_level(initial_level, group, mode) {
        Level::Ground => true,
        level => (level == Level::Bridge) == (mode & HIGH_TIDE != 0),
    };
    (0..MODE_COUNT as Mode)
        .filter(is_open)
        .map(|mode| 1 << mode)
        .sum()
}
