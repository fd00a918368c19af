//! Reads the first maze from the address's fragment, and the play options from its query.

use clap::{Arg, Args, Command, FromArgMatches};

use crate::{
    export::{self, Named},
    game::{error::BoxedError, page},
    gameplay::{InitialView, LaunchConfig, PlayOptions, check_playable},
    generate::{Recipe, Seed},
};

/// The play options that need a window, a file system or a process to exit.
const DESKTOP_OPTIONS: [&str; 8] = [
    "window",
    "fullscreen",
    "offscreen",
    "exit-at-goal",
    "exit-after-frames",
    "screenshot",
    "record",
    "report",
];

/// Each invalid part of the address gives an error message, and is replaced by its default.
pub(super) fn read_launch_config() -> (LaunchConfig, Vec<String>) {
    let mut errors = Vec::new();
    let mut options = read_options(&mut errors);
    let maze = read_maze().unwrap_or_else(|error| {
        errors.push(format!(
            "This link opens no maze, so here is a new one: {error}"
        ));
        None
    });
    if maze.is_some() && page::was_playing() {
        options.start = InitialView::Walk;
    }
    let random_recipe = || Recipe {
        seed: Seed::random(),
        ..Recipe::default()
    };
    let config = LaunchConfig {
        is_maze_named: maze.is_some(),
        maze: maze.unwrap_or_else(|| Named::Recipe(random_recipe())),
        options,
    };
    (config, errors)
}

fn read_maze() -> Result<Option<Named>, BoxedError> {
    let maze = match (page::get_fragment().as_str(), page::get_stored_maze()) {
        ("", None) => return Ok(None),
        ("", Some(json)) => Named::Saved(export::from_json(&json)?),
        (fragment, _) => Named::parse(fragment)?,
    };
    // A failure of the first load would end the game.
    check_playable(maze.size())?;
    if let Named::Recipe(recipe) = &maze {
        recipe.region()?;
    }
    Ok(Some(maze))
}

/// Unknown parameters are ignored, since other sites append their own to a link.
fn read_options(errors: &mut Vec<String>) -> PlayOptions {
    let command = PlayOptions::augment_args(Command::new("weave-maze").no_binary_name(true));
    let mut arguments = Vec::new();
    for option in command.get_arguments() {
        let Some(name) = option.get_long() else {
            continue;
        };
        let Some(value) = page::get_query_value(name) else {
            continue;
        };
        if DESKTOP_OPTIONS.contains(&name) {
            errors.push(format!(
                "The option \"{name}\" works only in the desktop game."
            ));
        } else if let Some(argument) = format_argument(option, name, &value) {
            match parse_options(&command, std::slice::from_ref(&argument)) {
                Ok(_) => arguments.push(argument),
                Err(_) => errors.push(describe_invalid_value(option, name, &value)),
            }
        }
    }
    parse_options(&command, &arguments).unwrap_or_else(|error| {
        errors.push(error.to_string());
        PlayOptions::default()
    })
}

/// It is `None` for a flag that is turned off.
fn format_argument(option: &Arg, name: &str, value: &str) -> Option<String> {
    match (option.get_action().takes_values(), value) {
        (false, "0" | "false") => None,
        (false, "" | "1" | "true") => Some(format!("--{name}")),
        _ => Some(format!("--{name}={value}")),
    }
}

fn parse_options(command: &Command, arguments: &[String]) -> Result<PlayOptions, clap::Error> {
    PlayOptions::from_arg_matches(&command.clone().try_get_matches_from(arguments)?)
}

fn describe_invalid_value(option: &Arg, name: &str, value: &str) -> String {
    let choices = option
        .get_value_parser()
        .possible_values()
        .into_iter()
        .flatten();
    let names: Vec<_> = choices.map(|choice| choice.get_name().to_owned()).collect();
    format!(
        "The option \"{name}\" must be one of {}, got {value:?}.",
        names.join(", ")
    )
}
