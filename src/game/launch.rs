//! What the command line or the page's address asked for.

use bevy::prelude::*;

use crate::gameplay::LaunchConfig;

/// The first maze and the play options.
#[derive(Resource, Deref)]
pub struct Launch(pub LaunchConfig);
