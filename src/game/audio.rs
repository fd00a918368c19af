//! Plays the synthesized sounds in response to gameplay and playback messages.

use std::{collections::HashMap, sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};
use strum::VariantArray;

use super::{
    input::ShortcutAppExt,
    maze::PlaybackStepped,
    player::{GameplayEvent, Player},
    schedule::GameSystems,
    settings::{BindableAction, Settings},
    state::AppState,
    task::{BackgroundTask, yield_to_executor},
};
use crate::{
    gameplay::{PuzzlePlay, SessionEvent},
    maze::Level,
    playback::PlaybackStep,
    puzzle::{Rules, Switch},
    synth::{SAMPLE_RATE, Sound},
};

/// At a shorter interval, ticks would merge into a buzz.
const MIN_TICK_INTERVAL: Duration = Duration::from_millis(85);
/// The playback speeds that ticks cycle through. They form a pentatonic scale.
const TICK_PITCHES: [f32; 7] = [1.0, 1.5, 1.125, 0.75, 1.25, 0.833, 1.667];
/// Without an audio device no sound ever ends, so sounds are despawned by age.
const MAX_SOUND_DURATION: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(AppState::VARIANTS, BindableAction::Mute, ToggleMute)
        .add_observer(on_toggle_mute);
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>()
            .init_resource::<Clips>()
            .add_systems(
                Update,
                (
                    poll_synthesis,
                    update_ambience_volume,
                    play_sounds,
                    despawn_expired_sounds,
                )
                    .chain()
                    .in_set(GameSystems::Audio),
            );
    }
}

#[derive(Event, Clone, Copy, Debug)]
struct ToggleMute;

/// The sound that an audio entity plays.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct PlayingSound(pub Sound);

/// Mono samples. It is its own decoder, since a clone shares the samples.
#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    position: usize,
}

#[derive(Resource)]
struct Clips {
    handles: HashMap<Sound, Handle<Clip>>,
    synthesis: BackgroundTask<Vec<(Sound, Vec<f32>)>>,
}

#[derive(Component)]
struct Ambience;

#[derive(Component)]
struct Lifetime(Timer);

impl Default for Clips {
    fn default() -> Self {
        let mut synthesis = BackgroundTask::default();
        synthesis.start("Synthesizing", |_| async {
            let mut clips = Vec::new();
            for &sound in Sound::VARIANTS {
                yield_to_executor().await;
                clips.push((sound, sound.samples()));
            }
            clips
        });
        Self {
            handles: HashMap::new(),
            synthesis,
        }
    }
}

fn on_toggle_mute(_: On<ToggleMute>, mut settings: ResMut<Settings>) {
    settings.is_muted ^= true;
}

fn effective_volume(settings: &Settings) -> Volume {
    // The square makes the slider perceptually even.
    Volume::Linear(if settings.is_muted {
        0.0
    } else {
        settings.volume.powi(2)
    })
}

fn poll_synthesis(
    mut commands: Commands,
    settings: Res<Settings>,
    mut clips: ResMut<Clips>,
    mut assets: ResMut<Assets<Clip>>,
) {
    for (sound, samples) in clips.synthesis.poll().into_iter().flatten() {
        let samples = samples.into();
        let clip = assets.add(Clip {
            samples,
            position: 0,
        });
        if sound == Sound::Water {
            let playback = PlaybackSettings::LOOP.with_volume(effective_volume(&settings));
            commands.spawn((
                Ambience,
                PlayingSound(sound),
                AudioPlayer(clip.clone()),
                playback,
            ));
        }
        clips.handles.insert(sound, clip);
    }
}

fn update_ambience_volume(
    settings: Res<Settings>,
    mut sink: Single<&mut AudioSink, With<Ambience>>,
) {
    sink.set_volume(effective_volume(&settings));
}

fn play_sounds(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    clips: Res<Clips>,
    players: Query<&Player>,
    mut events: MessageReader<GameplayEvent>,
    mut steps: MessageReader<PlaybackStepped>,
    mut last_tick_time: Local<Duration>,
    mut play_count: Local<usize>,
) {
    let play = players.iter().find_map(|player| player.session.puzzle());
    let mut sounds: Vec<Sound> = events
        .read()
        .filter_map(|&event| sound_for_event(event, play))
        .collect();
    let changes_cells = |step: &PlaybackStepped| matches!(**step, PlaybackStep::Generate(step) if step.changed_cells().next().is_some());
    if steps.read().any(changes_cells) && time.elapsed() > *last_tick_time + MIN_TICK_INTERVAL {
        *last_tick_time = time.elapsed();
        sounds.push(Sound::Tick);
    }
    steps.clear();

    for sound in sounds.into_iter().filter(|_| !settings.is_muted) {
        *play_count += 1;
        let pitch = TICK_PITCHES[*play_count % TICK_PITCHES.len()];
        let speed = match sound {
            Sound::Tick | Sound::ThreadStitch => pitch,
            // A slight variation keeps consecutive footsteps from sounding identical.
            Sound::Footstep | Sound::TunnelFootstep => pitch.powf(0.2),
            _ => 1.0,
        };
        if let Some(clip) = clips.handles.get(&sound) {
            commands.spawn((
                PlayingSound(sound),
                AudioPlayer(clip.clone()),
                PlaybackSettings::ONCE
                    .with_volume(effective_volume(&settings))
                    .with_speed(speed),
                Lifetime(Timer::new(MAX_SOUND_DURATION, TimerMode::Once)),
            ));
        }
    }
}

fn sound_for_event(event: GameplayEvent, play: Option<&PuzzlePlay>) -> Option<Sound> {
    Some(match event {
        GameplayEvent::Hint => Sound::Hint,
        GameplayEvent::Teleport => Sound::Teleport,
        GameplayEvent::Session(event) => match event {
            SessionEvent::Footstep(Level::Tunnel) => Sound::TunnelFootstep,
            SessionEvent::Footstep(_) => Sound::Footstep,
            SessionEvent::Lookout(_) => Sound::Lookout,
            SessionEvent::Lantern { .. } => Sound::Lantern,
            SessionEvent::GateOpened => Sound::Gate,
            SessionEvent::Finished => Sound::Finish,
            SessionEvent::SwitchUsed(Switch::Lever(_)) => Sound::Turntable,
            SessionEvent::SwitchUsed(Switch::Wheel) if play?.state().is_tide_high() => {
                Sound::TideRise
            }
            SessionEvent::SwitchUsed(Switch::Wheel) => Sound::TideFall,
            SessionEvent::Blocked { .. } => Sound::Blocked,
            SessionEvent::Undone => Sound::Undo,
            SessionEvent::Entered(_) if play?.puzzle().rules() == Rules::Thread => {
                Sound::ThreadStitch
            }
            SessionEvent::Entered(_) | SessionEvent::GateShut => return None,
        },
    })
}

fn despawn_expired_sounds(
    mut commands: Commands,
    time: Res<Time>,
    mut sounds: Query<(Entity, &mut Lifetime)>,
) {
    for (entity, mut lifetime) in &mut sounds {
        if lifetime.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.position += 1;
        self.samples.get(self.position - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
