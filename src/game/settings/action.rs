//! The actions that can be rebound, and their default keys and gamepad inputs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// An action that a key can be bound to. Its serialized name is stored in `settings.json`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is described by its label")]
pub enum BindableAction {
    Forward,
    Back,
    #[strum(to_string = "Step left")]
    Left,
    #[strum(to_string = "Step right")]
    Right,
    #[strum(to_string = "Turn left")]
    TurnLeft,
    #[strum(to_string = "Turn right")]
    TurnRight,
    #[strum(to_string = "Look up")]
    LookUp,
    #[strum(to_string = "Look down")]
    LookDown,
    #[strum(to_string = "Run")]
    Sprint,
    Map,
    Hint,
    #[serde(rename = "whisk")]
    #[strum(to_string = "Whisk back")]
    Teleport,
    #[strum(to_string = "Change camera")]
    Camera,
    Undo,
    #[strum(to_string = "Walk, or use a switch")]
    Walk,
    #[strum(to_string = "Play or pause")]
    PlayPause,
    #[strum(to_string = "One step back")]
    StepBack,
    #[serde(rename = "step-on")]
    #[strum(to_string = "One step on")]
    StepForward,
    #[strum(to_string = "Replay, or restart")]
    Replay,
    #[serde(rename = "finish")]
    #[strum(to_string = "Finish")]
    SkipToEnd,
    #[strum(to_string = "New maze")]
    NewMaze,
    #[serde(rename = "journey")]
    #[strum(to_string = "Journey")]
    Campaign,
    Daily,
    #[strum(to_string = "Top-down view")]
    TopDown,
    #[strum(to_string = "Hide the panel")]
    Panel,
    #[strum(to_string = "Zoom in")]
    ZoomIn,
    #[strum(to_string = "Zoom out")]
    ZoomOut,
    Mute,
    #[strum(to_string = "Full screen")]
    Fullscreen,
}

/// The gamepad input of an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GamepadBinding {
    /// A button.
    Button(GamepadButton),
    /// A stick axis, which serves two opposite actions.
    Stick(GamepadAxis),
}

impl BindableAction {
    /// Keys are physical: `KeyW` is the one above `KeyS` on any layout.
    pub(super) const fn default_keys(self) -> &'static [KeyCode] {
        match self {
            Self::Forward => &[KeyCode::KeyW, KeyCode::ArrowUp],
            Self::Back => &[KeyCode::KeyS, KeyCode::ArrowDown],
            Self::Left => &[KeyCode::KeyA],
            Self::Right => &[KeyCode::KeyD],
            Self::TurnLeft => &[KeyCode::ArrowLeft, KeyCode::KeyQ],
            Self::TurnRight => &[KeyCode::ArrowRight, KeyCode::KeyE],
            Self::LookUp => &[KeyCode::PageUp],
            Self::LookDown => &[KeyCode::PageDown],
            Self::Sprint => &[KeyCode::ShiftLeft, KeyCode::ShiftRight],
            Self::Map => &[KeyCode::KeyM],
            Self::Hint => &[KeyCode::KeyH],
            Self::Teleport => &[KeyCode::KeyB, KeyCode::Backspace],
            Self::Camera => &[KeyCode::KeyC],
            Self::Undo => &[KeyCode::KeyZ, KeyCode::KeyU],
            Self::Walk => &[KeyCode::Enter, KeyCode::NumpadEnter],
            Self::PlayPause => &[KeyCode::Space],
            Self::StepBack => &[KeyCode::Comma],
            Self::StepForward => &[KeyCode::Period],
            Self::Replay => &[KeyCode::KeyR, KeyCode::Home],
            Self::SkipToEnd => &[KeyCode::KeyF, KeyCode::End],
            Self::NewMaze => &[KeyCode::KeyN],
            Self::Campaign => &[KeyCode::KeyJ],
            Self::Daily => &[KeyCode::KeyK],
            Self::TopDown => &[KeyCode::KeyT],
            Self::Panel => &[KeyCode::KeyP],
            Self::ZoomIn => &[KeyCode::Equal, KeyCode::NumpadAdd],
            Self::ZoomOut => &[KeyCode::Minus, KeyCode::NumpadSubtract],
            // macOS reserves F10 and F11.
            Self::Mute => &[KeyCode::F10, KeyCode::Digit0],
            Self::Fullscreen => &[KeyCode::F11, KeyCode::Digit9],
        }
    }

    /// The fixed gamepad input. Actions of different states may share a button.
    pub const fn gamepad_binding(self) -> Option<GamepadBinding> {
        Some(match self {
            Self::Forward | Self::Back => GamepadBinding::Stick(GamepadAxis::LeftStickY),
            Self::Left | Self::Right => GamepadBinding::Stick(GamepadAxis::LeftStickX),
            Self::TurnLeft | Self::TurnRight => GamepadBinding::Stick(GamepadAxis::RightStickX),
            Self::LookUp | Self::LookDown => GamepadBinding::Stick(GamepadAxis::RightStickY),
            Self::Sprint | Self::ZoomIn => GamepadBinding::Button(GamepadButton::RightTrigger2),
            Self::ZoomOut => GamepadBinding::Button(GamepadButton::LeftTrigger2),
            Self::Map | Self::NewMaze => GamepadBinding::Button(GamepadButton::North),
            Self::Hint | Self::PlayPause => GamepadBinding::Button(GamepadButton::West),
            Self::Teleport | Self::StepBack => GamepadBinding::Button(GamepadButton::LeftTrigger),
            Self::Camera | Self::StepForward => GamepadBinding::Button(GamepadButton::RightTrigger),
            Self::Walk => GamepadBinding::Button(GamepadButton::South),
            Self::Undo => GamepadBinding::Button(GamepadButton::East),
            Self::Campaign => GamepadBinding::Button(GamepadButton::Start),
            Self::Panel => GamepadBinding::Button(GamepadButton::Select),
            Self::TopDown => GamepadBinding::Button(GamepadButton::RightThumb),
            Self::Replay | Self::SkipToEnd | Self::Daily | Self::Mute | Self::Fullscreen => {
                return None;
            }
        })
    }
}

impl GamepadBinding {
    /// The label of the input on an Xbox controller.
    pub fn label(self) -> &'static str {
        match self {
            Self::Stick(GamepadAxis::LeftStickX | GamepadAxis::LeftStickY) => "the left stick",
            Self::Stick(..) => "the right stick",
            Self::Button(button) => match button {
                GamepadButton::South => "A",
                GamepadButton::East => "B",
                GamepadButton::West => "X",
                GamepadButton::North => "Y",
                GamepadButton::LeftTrigger => "LB",
                GamepadButton::RightTrigger => "RB",
                GamepadButton::LeftTrigger2 => "LT",
                GamepadButton::RightTrigger2 => "RT",
                GamepadButton::Start => "Start",
                GamepadButton::Select => "Select",
                _ => "RS",
            },
        }
    }
}
