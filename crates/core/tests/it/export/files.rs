//! Behavior that every format shares: atomic writes, write errors and progress.

use std::assert_matches;
use std::fs;
use std::io::{self, Write};
use std::sync::Mutex;

use strum::VariantArray;
use weave_maze_core::export::{self, AtomicFile, ExportError, Format, Options};

use super::{SMALL_CODE, export_bytes, generate_sheet, solution_options};

/// A maze that every format can show.
const NO_CROSSINGS_CODE: &str = "kruskal-12x9-d0-s1";

#[test]
fn failed_write_leaves_only_the_old_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("maze.txt");
    fs::write(&path, "old").unwrap();
    let result = AtomicFile::create(&path).unwrap().commit::<()>(|file| {
        file.write_all(b"half")?;
        Err(io::Error::from(io::ErrorKind::StorageFull).into())
    });
    assert_matches!(result, Err(ExportError::File { .. }));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let directory = tempfile::tempdir().unwrap();
    let (path, link) = (
        directory.path().join("maze.json"),
        directory.path().join("link.json"),
    );
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    export::save(
        &generate_sheet(SMALL_CODE),
        Format::Json,
        &Options::default(),
        &link,
        &|_| {},
    )
    .unwrap();
    assert_eq!(export::open(&path).unwrap(), generate_sheet(SMALL_CODE));
    assert_eq!(
        fs::metadata(&path).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert!(link.is_symlink());
}

#[test]
fn write_error_at_the_last_byte_is_reported() {
    for &format in Format::VARIANTS {
        let mut buffer = export_bytes(
            &generate_sheet(NO_CROSSINGS_CODE),
            format,
            &solution_options(),
        );
        let mut output: &mut [u8] = &mut buffer[1..];
        let result = export::write(
            &generate_sheet(NO_CROSSINGS_CODE),
            format,
            &solution_options(),
            &mut output as &mut dyn Write,
            &|_| {},
        );
        assert_matches!(result, Err(ExportError::Stream(_)), "{format}");
    }
}

#[test]
fn output_is_deterministic_and_progress_is_monotonic() {
    for &format in Format::VARIANTS {
        let (fractions, mut file) = (Mutex::new(Vec::new()), Vec::new());
        export::write(
            &generate_sheet(NO_CROSSINGS_CODE),
            format,
            &solution_options(),
            &mut file,
            &|fraction| {
                fractions.lock().unwrap().push(fraction);
            },
        )
        .unwrap();
        let fractions = fractions.into_inner().unwrap();
        assert!(
            fractions.is_sorted() && fractions.last() == Some(&1.0),
            "{format}"
        );
        assert!(
            file == export_bytes(
                &generate_sheet(NO_CROSSINGS_CODE),
                format,
                &solution_options()
            ),
            "{format}"
        );
    }
}
