//! Disks that cannot be written.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;

/// A home with a file where the data folder should be.
fn blocked() -> Home {
    let home = Home::new();
    put(home.paths.data(), "in the way");
    home
}

#[test]
fn play_goes_on_from_memory_and_is_written_when_the_disk_recovers() {
    let (home, wakes) = (blocked(), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&wakes);
    let mut store = Store::open(home.paths.clone(), &FIELDS, move || {
        counter.fetch_add(1, Ordering::Relaxed);
    });
    for id in 1..=3 {
        assert_eq!(store.record(result(id, id as u32)), Some(1));
        store.save(snapshot(10 + id, 7));
        store.release(PlayId(10 + id));
        store.set_memo("name", json!(id));
        store.flush();
    }
    assert_warns(&mut store, "you can play on, but nothing is being saved");
    assert_eq!((store.is_failing(), wakes.load(Ordering::Relaxed)), (true, 1));
    assert_eq!((played(&store), listed(&store), resume(&mut store, 11)), (3, vec![13, 12, 11], Some(7)));
    assert!(store.clear_results().is_err());

    fs::remove_file(home.paths.data()).unwrap();
    store.save(snapshot(11, 8));
    store.flush();
    assert_eq!((store.is_failing(), wakes.load(Ordering::Relaxed)), (false, 2));
    drop(store);
    assert_eq!((home.logged(), listed(&home.open())), (vec![1, 2, 3], vec![11, 13, 12]));
    assert_eq!(home.open().memo("name"), Some(json!(3)));
}

#[test]
fn at_exit_the_lost_results_are_counted_once_whether_or_not_the_warning_was_read() {
    for is_read in [true, false] {
        let home = blocked();
        let mut store = home.open();
        for id in 1..=3 {
            store.record(result(id, 1));
            store.name(PlayId(id), ada());
            store.flush();
        }
        let unread = store.take_warnings().into_iter().filter(|_| !is_read).collect();
        let said = store.close(unread);
        assert!(
            matches!(&said[..], [only] if only.cause.ends_with("; 3 results could not be stored")),
            "{said:?}"
        );
    }
}

#[test]
fn nothing_is_said_at_exit_if_the_disk_has_recovered() {
    let home = blocked();
    let mut store = home.open();
    store.record(result(1, 1));
    store.flush();
    fs::remove_file(home.paths.data()).unwrap();
    assert_eq!((store.close(Vec::new()), home.logged()), (vec![], vec![1]));
}

#[test]
fn what_failed_is_tried_again_at_exit() {
    let home = blocked();
    let mut store = home.open();
    store.record(result(1, 1));
    store.flush();
    fs::remove_file(home.paths.data()).unwrap();
    drop(store);
    assert_eq!(home.logged(), [1]);
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_a_save_stays_until_its_result_is_logged() {
    let home = Home::new();
    home.open().save(snapshot(1, 1));
    std::os::unix::fs::symlink("/dev/full", home.paths.results()).unwrap();
    let mut store = home.open();
    resume(&mut store, 1);
    store.record(result(1, 1));
    store.flush();
    assert_warns(&mut store, "results.jsonl: no space left on device");
    assert_eq!((played(&store), listed(&store), home.save_path(1).exists()), (1, vec![], true));
    fs::remove_file(home.paths.results()).unwrap();
    drop(store);
    assert_eq!((home.logged(), home.save_path(1).exists()), (vec![1], false));
}

#[test]
fn a_failed_snapshot_leaves_the_one_before() {
    let home = Home::new();
    home.open().save(snapshot(1, 1));
    fs::create_dir(home.paths.saves().join(".draft-0000000000000001")).unwrap();
    let mut store = home.open();
    store.save(snapshot(1, 2));
    store.flush();
    assert!(store.is_failing());
    drop(store);
    assert_eq!(resume(&mut home.open(), 1), Some(1));
}

#[test]
fn a_config_that_cannot_be_written_does_not_stop_the_rest() {
    let home = Home::new();
    put(home.paths.config_folder(), "in the way");
    let mut store = home.open();
    for seconds in [30, 40] {
        store.set(&SECONDS.field, Value::Number(seconds));
        store.record(result(seconds.into(), 1));
        store.flush();
    }
    assert_warns(&mut store, "changed settings last only until you quit");
    assert_eq!(
        (store.settings().get(&SECONDS), store.is_failing(), home.logged()),
        (40, false, vec![30, 40])
    );
}
