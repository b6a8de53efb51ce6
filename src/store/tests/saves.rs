use super::*;

#[test]
fn the_last_snapshot_is_resumed_and_the_newest_game_is_listed_first() {
    let home = Home::new();
    let mut store = home.open();
    for (id, turn) in [(2, 1), (1, 1), (3, 1)].into_iter().chain((2..=200).map(|turn| (1, turn))) {
        store.save(snapshot(id, turn));
    }
    assert_eq!(listed(&store), [0; 0]);
    drop(store);
    let mut store = home.open();
    assert_eq!(listed(&store), [1, 3, 2]);
    assert_eq!(store.saves()[0].caption.progress, "turn 200");
    assert_eq!([1, 1].map(|id| resume(&mut store, id)), [Some(200), None]);
    assert_eq!(listed(&store), [3, 2]);
}

#[test]
fn a_released_game_is_listed_and_resumed_wherever_the_writer_has_got_to() {
    let home = Home::new();
    let mut store = home.open();
    for turn in 0..300 {
        store.save(snapshot(1, turn));
        store.release(PlayId(1));
        if turn % 50 == 0 {
            store.flush();
        }
        assert_eq!(listed(&store), [1]);
        assert_eq!(resume(&mut store, 1), Some(turn));
    }
}

#[test]
fn neither_recording_nor_discarding_leaves_a_file() {
    let home = Home::new();
    let mut store = home.open();
    store.save(snapshot(1, 1));
    store.save(snapshot(2, 1));
    store.flush();
    store.record(result(1, 1));
    store.save(snapshot(1, 2));
    store.discard(PlayId(2));
    for id in [1, 2] {
        store.release(PlayId(id));
        assert_eq!((listed(&store), resume(&mut store, id)), (vec![], None));
    }
    store.flush();
    assert_eq!(fs::read_dir(home.paths.saves()).unwrap().count(), 0);
}

#[test]
fn a_save_that_outlived_its_recording_is_never_offered() {
    let home = Home::new();
    home.open().save(snapshot(1, 1));
    let (path, save) = (home.save_path(1), text_of(&home.save_path(1)));
    home.open().record(result(1, 1));
    put(&path, &save);
    assert_eq!((listed(&home.open()), resume(&mut home.open(), 1)), (vec![], None));
    put(&path, &save);
    home.open().start_cleanup();
    assert!(!path.exists());

    // Not even if it cannot be dropped until many more games have been played.
    put(&path, &save);
    let lock = SaveFile::new(&home.paths, PlayId(1)).lock().unwrap();
    let mut store = home.open();
    for id in 2..400 {
        store.record(result(id, 1));
    }
    drop((store, lock));
    assert_eq!((path.exists(), listed(&home.open())), (true, vec![]));
}

#[test]
fn a_save_cut_at_any_length_is_set_aside_and_the_others_load() {
    let home = Home::new();
    home.open().save(snapshot(1, 1));
    home.open().save(snapshot(2, 2));
    let (path, whole) = (home.save_path(1), text_of(&home.save_path(1)));
    let lengths = 0..whole.trim_end().len();
    for length in lengths.clone() {
        put(&path, &whole[..length]);
        let mut store = home.open();
        let resumed: Vec<u32> = listed(&store).into_iter().filter_map(|id| resume(&mut store, id)).collect();
        assert_eq!(resumed, [2]);
        assert_warns(&mut store, "0000000000000001.json: this saved game is damaged; it is kept as");
    }
    let mut kept = kept(&path, "damaged");
    kept.sort();
    assert!(kept.iter().eq(lengths.map(|length| &whole.as_bytes()[..length])));
}

#[test]
fn a_save_that_its_game_refuses_is_set_aside() {
    let home = Home::new();
    home.open().save(snapshot(1, 1));
    let (mut store, bytes) = (home.open(), fs::read(home.save_path(1)).unwrap());
    store.claim(PlayId(1));
    store.set_aside(PlayId(1), "a die has no seventh side");
    assert_warns(&mut store, "a die has no seventh side");
    assert_eq!((listed(&store), kept(&home.save_path(1), "damaged")), (vec![], vec![bytes]));
}

#[test]
fn a_first_snapshot_overwrites_neither_a_newer_save_nor_a_damaged_one() {
    let home = Home::new();
    let newer = "{\"version\":2,\"info\":7,\n\"state\":1}\n";
    put(&home.save_path(1), newer);
    put(&home.save_path(2), "{\"vers");
    home.open().save(snapshot(2, 5));
    assert_eq!(kept(&home.save_path(2), "damaged"), [b"{\"vers"]);
    let mut store = home.open();
    assert_eq!((listed(&store), resume(&mut store, 1)), (vec![2], None));
    store.save(snapshot(1, 1));
    store.flush();
    assert_eq!(text_of(&home.save_path(1)), newer);
}

#[test]
fn a_reformatted_save_still_loads() {
    let home = Home::new();
    home.open().save(snapshot(1, 4));
    let json: serde_json::Value = serde_json::from_str(&text_of(&home.save_path(1))).unwrap();
    put(&home.save_path(1), format!("\u{feff}{json:#}"));
    assert_eq!((listed(&home.open()), resume(&mut home.open(), 1)), (vec![1], Some(4)));
}

#[cfg(unix)]
#[test]
fn saving_goes_on_after_the_folder_is_deleted() {
    let home = Home::new();
    let mut store = home.open();
    store.save(snapshot(1, 1));
    store.flush();
    fs::remove_dir_all(home.paths.data()).unwrap();
    store.save(snapshot(1, 2));
    drop(store);
    assert_eq!(resume(&mut home.open(), 1), Some(2));
}
