//! Tutorial prompts, shown one at a time when their trigger condition holds.

use serde::Deserialize;

/// How long a prompt that requires no action stays visible.
const DISPLAY_SECONDS: f32 = 7.0;

/// A tutorial message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Prompt {
    /// How to walk.
    Move,
    /// How to turn.
    Turn,
    /// How to sprint.
    Sprint,
    /// A bridge reveals the cells around it.
    Bridge,
    /// A tunnel passes under another path.
    Tunnel,
    /// How to open the map.
    Map,
    /// Lanterns open the gate.
    Lanterns,
    /// How to take a hint.
    Hint,
    /// How to teleport out of a dead end.
    #[serde(rename = "whisk")]
    Teleport,
    /// Where the goal is.
    Goal,
}

impl Prompt {
    /// The text to show. `keys` names the bindings of the prompt's action, if it has one.
    ///
    /// ```
    /// use weave_maze::gameplay::Prompt;
    ///
    /// assert_eq!(Prompt::Sprint.format_text("Shift"), "Hold Shift to run.");
    /// ```
    pub fn format_text(self, keys: &str) -> String {
        let template = match self {
            Self::Move => "Walk with {keys}.",
            Self::Turn => "Turn with {keys}.",
            Self::Sprint => "Hold {keys} to run.",
            Self::Bridge => "Bridges are lookouts: the maze around this one is now on your map.",
            Self::Tunnel => "A tunnel passes under another path. The two never meet.",
            Self::Map => "Press {keys} for a map of all you have seen.",
            Self::Lanterns => "Collect every lantern to open the gate. The compass shows the next.",
            Self::Hint => "Lost? Press {keys} to light the way, at a cost in score.",
            Self::Teleport => "A dead end. Press {keys} to whisk back to the last way untried.",
            Self::Goal => "Find the gate. The compass points to it.",
        };
        template.replace("{keys}", keys)
    }

    /// Whether it describes the player's current place, and so preempts the active prompt.
    fn is_preemptive(self) -> bool {
        matches!(self, Self::Bridge | Self::Tunnel | Self::Teleport)
    }

    /// Whether it stays visible until the player performs its action.
    fn requires_action(self) -> bool {
        matches!(self, Self::Move | Self::Turn)
    }
}

/// The prompts that are not completed yet, and the active one.
#[derive(Clone, Debug)]
pub(super) struct Tutorial {
    pending_prompts: Vec<Prompt>,
    active_prompt: Option<Prompt>,
    active_seconds: f32,
}

impl Tutorial {
    pub(super) fn new(pending_prompts: Vec<Prompt>) -> Self {
        Self {
            pending_prompts,
            active_prompt: None,
            active_seconds: 0.0,
        }
    }

    pub(super) fn active_prompt(&self) -> Option<Prompt> {
        self.active_prompt
    }

    /// Hides `prompt`, and prevents it from being shown again.
    pub(super) fn complete_prompt(&mut self, prompt: Prompt) {
        self.pending_prompts.retain(|&pending| pending != prompt);
        self.active_prompt.take_if(|active| *active == prompt);
    }

    /// The first pending prompt that is triggered and may replace the active one.
    pub(super) fn find_next_prompt(&self, is_triggered: impl Fn(Prompt) -> bool) -> Option<Prompt> {
        let can_activate = |prompt: Prompt| {
            (self.active_prompt).is_none_or(|active| prompt.is_preemptive() && prompt != active)
        };
        let mut prompts = self.pending_prompts.iter().copied();
        prompts.find(|&prompt| can_activate(prompt) && is_triggered(prompt))
    }

    /// Activates `next_prompt` if there is one, or else advances the active prompt's timer.
    pub(super) fn advance(&mut self, next_prompt: Option<Prompt>, seconds: f32) {
        self.active_seconds += seconds;
        if next_prompt.is_some() {
            (self.active_prompt, self.active_seconds) = (next_prompt, 0.0);
        } else if let Some(prompt) = self.active_prompt
            && self.active_seconds > DISPLAY_SECONDS
            && !prompt.requires_action()
        {
            self.complete_prompt(prompt);
        }
    }
}
