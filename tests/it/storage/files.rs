//! The file backend under a kill, a second process, links and missing permissions.

use std::assert_matches;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::TempDir;
use weave_maze::gameplay::{HighScores, RecordKey, Score};
use weave_maze::storage::{Document, Store, StoreError};

use super::support::{Note, VALID_NOTE, increment_count, load_valid};

/// Set in a child process, to the directory that it writes to.
const WRITER_DIRECTORY_VARIABLE: &str = "WEAVE_MAZE_TEST_WRITER";

/// Returns a store, with its directory and the path of its note.
fn create_temp_store() -> (TempDir, Store, PathBuf) {
    let directory = TempDir::new().unwrap();
    let store = Store::new(directory.path().to_owned());
    let path = directory.path().join(Note::FILE);
    (directory, store, path)
}

/// The command that runs `test_name` again in a child process, as a writer.
fn build_writer_command(program: &Path, test_name: &str, directory: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .args(["--exact", &format!("storage::files::{test_name}")])
        .env(WRITER_DIRECTORY_VARIABLE, directory)
        .stdout(Stdio::null());
    command
}

fn spawn_writer(test_name: &str, directory: &Path) -> Child {
    let program = env::current_exe().unwrap();
    build_writer_command(&program, test_name, directory)
        .spawn()
        .unwrap()
}

/// The store to write to, if this process is a writer.
fn open_writer_store() -> Option<Store> {
    env::var_os(WRITER_DIRECTORY_VARIABLE).map(|directory| Store::new(directory.into()))
}

#[test]
fn directory_is_created_by_first_save_and_not_by_load() {
    let root = TempDir::new().unwrap();
    let directory = root.path().join("Zoë's games/weave maze");
    let store = Store::new(directory.clone());
    assert_eq!(load_valid::<Note>(&store), Note::default());
    assert!(!directory.exists());

    assert_eq!(increment_count(&store).unwrap().count, 1);
    assert_eq!(load_valid::<Note>(&store).count, 1);
    assert_eq!(
        fs::read_dir(directory).unwrap().count(),
        2,
        "the note and its lock"
    );
}

#[test]
fn corrupt_file_is_renamed_and_newer_file_stays_in_place() {
    let (directory, store, path) = create_temp_store();
    for name in ["note.damaged-1.json", "note.damaged-2.json"] {
        fs::write(&path, name).unwrap();
        let quarantine_path = directory.path().join(name);
        let message = store.load::<Note>().1.unwrap().to_string();
        assert!(
            message.ends_with(quarantine_path.to_str().unwrap()),
            "{message}"
        );
        assert_eq!(fs::read_to_string(quarantine_path).unwrap(), name);
    }

    fs::write(&path, r#"{"version": 9}"#).unwrap();
    let message = increment_count(&store).unwrap_err().to_string();
    assert!(message.contains("newer release (version 9"), "{message}");
    assert_eq!(fs::read_to_string(path).unwrap(), r#"{"version": 9}"#);
}

#[test]
fn unwritable_directory_is_named_in_error() {
    let (_directory, _, path) = create_temp_store();
    fs::write(&path, "a file in place of the directory").unwrap();
    let store = Store::new(path.clone());
    assert_eq!(store.load::<Note>().0, Note::default());
    let message = increment_count(&store).unwrap_err().to_string();
    assert!(
        message.starts_with(&format!("cannot save {}", path.display())),
        "{message}"
    );
}

#[test]
fn without_lock_valid_file_loads_and_corrupt_file_is_not_moved() {
    let (directory, store, path) = create_temp_store();
    fs::create_dir(directory.path().join("note.json.lock")).unwrap();
    fs::write(&path, VALID_NOTE).unwrap();
    assert_eq!(load_valid::<Note>(&store).count, 7);

    fs::write(&path, "{").unwrap();
    assert_matches!(
        store.load::<Note>().1,
        Some(StoreError::QuarantineFailed { .. })
    );
    assert!(increment_count(&store).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}

#[cfg(unix)]
#[test]
fn symbolic_link_is_preserved() {
    let (directory, store, path) = create_temp_store();
    let target = directory.path().join("elsewhere.json");
    fs::write(&target, VALID_NOTE).unwrap();
    std::os::unix::fs::symlink(&target, &path).unwrap();
    increment_count(&store).unwrap();
    assert!(path.is_symlink() && fs::read_to_string(target).unwrap().contains("\"count\": 8"));
}

#[test]
fn kill_during_save_leaves_complete_document() {
    let build_text = |count: u32| (count % 10).to_string().repeat(1 << 20);
    let change = |note: &mut Note| {
        note.count += 1;
        note.text = build_text(note.count);
    };
    if let Some(store) = open_writer_store() {
        return (0..1000).for_each(|_| drop(store.update(change).unwrap()));
    }

    let (directory, store, _) = create_temp_store();
    for delay_milliseconds in 0..12 {
        let initial_count = store.update(change).unwrap().count;
        let mut writer = spawn_writer(
            "kill_during_save_leaves_complete_document",
            directory.path(),
        );
        // Once it has saved, the writer is inside `update` nearly all of the time.
        while load_valid::<Note>(&store).count == initial_count {
            assert!(writer.try_wait().unwrap().is_none(), "the writer exited");
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_millis(delay_milliseconds));
        writer.kill().unwrap();
        writer.wait().unwrap();

        let note: Note = load_valid(&store);
        assert!(note.count > initial_count && note.text == build_text(note.count));
    }
    store.update(change).unwrap();
    let file_count = fs::read_dir(directory.path()).unwrap().count();
    assert_eq!(file_count, 2, "the note and its lock");
}

#[test]
fn concurrent_processes_lose_no_record() {
    let list_keys = |process_id: u32| {
        (0..40).map(move |number| RecordKey::free(&format!("{process_id}-{number}")))
    };
    if let Some(store) = open_writer_store() {
        let score = Score::new(Duration::from_mins(1), 30, 20, 0);
        for key in list_keys(std::process::id()) {
            let record = |high_scores: &mut HighScores| {
                _ = high_scores.record(&key, &score, jiff::civil::date(2030, 1, 7));
            };
            store.update(record).unwrap();
        }
        return;
    }

    let (directory, store, _) = create_temp_store();
    let mut writers =
        [(); 2].map(|()| spawn_writer("concurrent_processes_lose_no_record", directory.path()));
    for writer in &mut writers {
        while writer.try_wait().unwrap().is_none() {
            load_valid::<HighScores>(&store);
            thread::sleep(Duration::from_millis(1));
        }
    }
    let high_scores: HighScores = load_valid(&store);
    let mut keys = writers.iter().flat_map(|writer| list_keys(writer.id()));
    assert!(keys.all(|key| high_scores.best(&key).is_some()));
}

#[cfg(target_os = "linux")]
#[test]
fn read_only_directory_loads_and_reports_save_error() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY_UID: u32 = 65_534;

    if let Some(store) = open_writer_store() {
        assert_eq!(load_valid::<Note>(&store).count, 7);
        let error = increment_count(&store).unwrap_err();
        assert_matches!(error, StoreError::Unwritable { .. }, "{error}");
        let load_error = store.load::<HighScores>().1;
        assert_matches!(load_error, Some(StoreError::QuarantineFailed { .. }));
        return println!("{error}");
    }

    let (directory, _, path) = create_temp_store();
    let corrupt_path = directory.path().join(HighScores::FILE);
    fs::write(&path, VALID_NOTE).unwrap();
    fs::write(&corrupt_path, "{").unwrap();
    let set_mode =
        |path: &Path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    for path in [&path, &corrupt_path, directory.path()] {
        set_mode(path, 0o555);
    }

    // Root ignores permissions, so its writer runs as another user, who cannot traverse root's home.
    let test_name = "read_only_directory_loads_and_reports_save_error";
    let mut writer = build_writer_command(Path::new("/proc/self/exe"), test_name, directory.path());
    if path.metadata().unwrap().uid() == 0 {
        writer.uid(NOBODY_UID);
    }
    let output = writer.arg("--nocapture").stdout(Stdio::piped()).output();
    set_mode(directory.path(), 0o700);

    let output = output.unwrap();
    let expected = format!("cannot save {}: Permission denied", path.display());
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(&expected),
        "{output:?}"
    );
    assert_eq!(fs::read_to_string(path).unwrap(), VALID_NOTE);
    assert_eq!(fs::read_to_string(corrupt_path).unwrap(), "{");
}
