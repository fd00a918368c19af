//! The keys of each action, and their labels.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::action::BindableAction;

/// The keys of the actions that the player has rebound. The rest have their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyBindings(BTreeMap<BindableAction, Vec<KeyCode>>);

impl KeyBindings {
    /// The keys of an action, the primary key first.
    pub fn keys(&self, action: BindableAction) -> &[KeyCode] {
        self.0
            .get(&action)
            .map_or(action.default_keys(), Vec::as_slice)
    }

    /// Like [`Self::keys`], without a default key that the player has given to another action.
    pub fn effective_keys(&self, action: BindableAction) -> impl Iterator<Item = KeyCode> {
        let is_taken = move |key: &KeyCode| {
            !self.0.contains_key(&action) && self.0.values().any(|keys| keys.contains(key))
        };
        self.keys(action)
            .iter()
            .copied()
            .filter(move |key| !is_taken(key))
    }

    /// Makes `key` the primary key of `action`. An action that had `key` gets the previous one.
    pub fn bind(&mut self, action: BindableAction, key: KeyCode) {
        let previous = self.keys(action).first().copied();
        for &candidate in BindableAction::VARIANTS {
            let swapped = |&bound: &KeyCode| match bound {
                _ if bound == key => previous,
                _ if Some(bound) == previous && candidate == action => Some(key),
                _ => Some(bound),
            };
            let mut keys: Vec<_> = self.keys(candidate).iter().filter_map(swapped).collect();
            if candidate == action && previous.is_none() {
                keys.push(key);
            }
            if keys == candidate.default_keys() {
                self.0.remove(&candidate);
            } else {
                self.0.insert(candidate, keys);
            }
        }
    }
}

/// The label of a key on a US keyboard.
pub fn key_label(key: KeyCode) -> String {
    let symbol = match key {
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Equal => "=",
        KeyCode::Minus => "-",
        KeyCode::ShiftLeft => "Shift",
        _ => {
            let name = format!("{key:?}");
            let prefixes = ["Key", "Digit", "Arrow"];
            let unprefixed = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix));
            return unprefixed.unwrap_or(&name).to_owned();
        }
    };
    symbol.to_owned()
}
