//! The settings, which persist between launches.

mod action;
mod bindings;

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::{
    action::{BindableAction, GamepadBinding},
    bindings::{KeyBindings, key_label},
};
use crate::{
    gameplay::{PlayOptions, Quality},
    storage::Document,
};

/// The camera to walk with.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum Viewpoint {
    /// Through the player's eyes.
    #[default]
    #[strum(to_string = "First person")]
    FirstPerson,
    /// From above a figure. It never turns or tilts.
    Overhead,
}

impl Viewpoint {
    /// The other viewpoint.
    pub const fn toggled(self) -> Self {
        match self {
            Self::FirstPerson => Self::Overhead,
            Self::Overhead => Self::FirstPerson,
        }
    }
}

/// A tab of the side panel.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum PanelTab {
    /// The campaign, the daily maze and saved sessions.
    #[default]
    Play,
    /// The recipe and sharing.
    Tune,
    /// The timeline, solvers and statistics.
    Watch,
}

/// Camera, graphics, audio and input settings.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is an independent option"
)]
pub struct Settings {
    /// The camera to walk with.
    pub viewpoint: Viewpoint,
    /// Degrees from the top of the first-person view to its bottom.
    pub field_of_view: f32,
    /// A factor on the mouse's speed.
    pub sensitivity: f32,
    /// Whether moving the mouse forward looks down.
    #[serde(rename = "invert_look")]
    pub inverts_look: bool,
    /// Whether the cursor stays free, and looking takes a drag.
    #[serde(rename = "drag_to_look")]
    pub drags_to_look: bool,
    /// Whether camera transitions and ambient animation are off.
    #[serde(rename = "reduced_motion")]
    pub reduces_motion: bool,
    /// A factor on the size of the panels.
    pub ui_scale: f32,
    /// From silent at 0 to full at 1.
    pub volume: f32,
    /// Whether all sound is off.
    #[serde(rename = "mute")]
    pub is_muted: bool,
    /// The graphics quality.
    pub quality: Quality,
    /// The key bindings.
    pub bindings: KeyBindings,
    /// The selected tab of the side panel.
    pub tab: PanelTab,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            viewpoint: Viewpoint::default(),
            field_of_view: 65.0,
            sensitivity: 1.0,
            inverts_look: false,
            drags_to_look: false,
            reduces_motion: false,
            ui_scale: 1.0,
            volume: 0.8,
            is_muted: false,
            quality: Quality::Auto,
            bindings: KeyBindings::default(),
            tab: PanelTab::default(),
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.json";
    const VERSION: u32 = 1;
}

impl Settings {
    /// The range of [`Self::field_of_view`].
    pub const FIELD_OF_VIEW: RangeInclusive<f32> = 45.0..=100.0;
    /// The range of [`Self::sensitivity`].
    pub const SENSITIVITY: RangeInclusive<f32> = 0.1..=5.0;
    /// The range of [`Self::ui_scale`].
    pub const UI_SCALE: RangeInclusive<f32> = 0.75..=2.0;
    /// The range of [`Self::volume`].
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;

    /// Overrides the fields that the play options set.
    pub(super) fn with_overrides(self, options: &PlayOptions) -> Self {
        Self {
            quality: options.quality.unwrap_or(self.quality),
            is_muted: options.mute || self.is_muted,
            ..self
        }
    }

    /// Clamps every number to its range, since the file may have been edited.
    pub(super) fn clamped(mut self) -> Self {
        for (value, range) in [
            (&mut self.field_of_view, Self::FIELD_OF_VIEW),
            (&mut self.sensitivity, Self::SENSITIVITY),
            (&mut self.ui_scale, Self::UI_SCALE),
            (&mut self.volume, Self::VOLUME),
        ] {
            *value = value.clamp(*range.start(), *range.end());
        }
        self
    }
}
