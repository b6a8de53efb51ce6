//! Pipes, devices, folders and dangling links where a file should be. A test that fails here may hang.

use std::os::unix::fs::{FileTypeExt, symlink};

use rustix::fs::{CWD, Mode, mkfifoat};

use super::*;

fn pipe(path: &Path) {
    mkfifoat(CWD, path, Mode::RWXU).unwrap();
}

/// A home with a save, a result, a damaged line and a memo, in which `make` has replaced one file.
fn with_special(place: impl Fn(&Home) -> PathBuf, make: fn(&Path)) -> Home {
    let home = Home::with_results([1]);
    let mut store = home.open();
    store.save(snapshot(2, 1));
    store.set_memo("name", json!("Ada"));
    store.set(&SECONDS.field, Value::Number(30));
    drop(store);
    put(&home.paths.results(), text_of(&home.paths.results()) + "damaged\n");
    files::remove(&place(&home)).unwrap();
    make(&place(&home));
    home
}

#[test]
fn whatever_stands_in_for_a_file_play_goes_on() {
    let places: [fn(&Home) -> PathBuf; 10] = [
        |home| home.save_path(2),
        |home| home.save_path(2).with_extension("lock"),
        |home| home.paths.saves().join(".draft-0000000000000003"),
        |home| home.paths.memos().join("name.json"),
        |home| home.paths.results(),
        |home| home.paths.results_lock(),
        |home| home.paths.damaged_results(),
        |home| home.paths.summary(),
        |home| home.paths.config(),
        |home| home.paths.config_lock(),
    ];
    let kinds: [fn(&Path); 4] = [
        pipe,
        |path| symlink("/dev/zero", path).unwrap(),
        |path| fs::create_dir(path).unwrap(),
        |path| symlink("nowhere/at-all", path).unwrap(),
    ];
    for (place, make) in places.into_iter().flat_map(|place| kinds.map(|make| (place, make))) {
        let home = with_special(place, make);
        let mut store = home.open();
        store.start_cleanup();
        let before = played(&store);
        listed(&store);
        resume(&mut store, 2);
        store.memo("name");
        store.save(snapshot(2, 2));
        store.save(snapshot(3, 1));
        store.release(PlayId(3));
        store.record(result(4, 1));
        store.set_memo("name", json!("Bo"));
        store.set(&SECONDS.field, Value::Number(40));
        store.flush();
        assert_eq!((played(&store), resume(&mut store, 3)), (before + 1, Some(1)), "{:?}", place(&home));
    }
}

#[test]
fn a_pipe_among_the_saves_is_reported_and_the_others_are_listed() {
    let home = with_special(|home| home.save_path(3), pipe);
    fs::remove_file(home.paths.results()).unwrap();
    let mut store = home.open();
    assert_eq!(listed(&store), [2]);
    assert_warns(&mut store, "0000000000000003.json: this is a pipe or a device, not a file");
    assert!(home.save_path(3).metadata().unwrap().file_type().is_fifo());
}

#[test]
fn a_pipe_serves_as_a_lock() {
    let home = with_special(|home| home.save_path(2).with_extension("lock"), pipe);
    let mut store = home.open();
    assert_eq!((resume(&mut store, 2), listed(&home.open())), (Some(1), vec![]));
    store.save(snapshot(2, 5));
    drop(store);
    assert_eq!(resume(&mut home.open(), 2), Some(5));
}
