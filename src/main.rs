//! The `weave-maze` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    weave_maze::cli::run()
}

#[cfg(target_family = "wasm")]
fn main() {
    weave_maze::game::browser::run();
}
