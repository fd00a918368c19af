//! Runs `peers/`, which times our generators beside other crates'. It is a package of its own, so
//! that no other build needs those crates.

use std::{
    env, io,
    path::Path,
    process::{Command, ExitCode},
};

fn main() -> io::Result<ExitCode> {
    let (flags, tables): (Vec<_>, Vec<_>) = env::args()
        .skip(1)
        .partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, but without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let status = Command::new(env!("CARGO"))
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers"))
        .args(["run", "--release", "--example", "peers", "--target-dir"])
        .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers"))
        .arg("--")
        .args(tables)
        .status()?;
    Ok(u8::from(!status.success()).into())
}
