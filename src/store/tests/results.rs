use super::*;

#[test]
fn a_result_and_its_later_name_outlast_the_run() {
    let home = Home::new();
    let mut store = home.open();
    assert_eq!(
        [(1, 5), (2, 9), (3, 5)].map(|(id, score)| store.record(result(id, score))),
        [1, 1, 3].map(Some)
    );
    store.name(PlayId(2), ada());
    let summary = store.summary().clone();
    drop(store);
    assert_eq!(summary.entries(&key())[0].name, Some(ada()));
    assert_eq!(home.open().summary(), &summary);
    fs::remove_file(home.paths.summary()).unwrap();
    assert_eq!(home.open().summary(), &summary);
    let mut named = result(2, 9);
    named.seats[0].name = Some(ada());
    assert_eq!(results(&home.paths), Ok((vec![result(1, 5), named, result(3, 5)], vec![])));
}

#[test]
fn a_game_is_recorded_once() {
    let home = Home::with_results([1]);
    let mut store = home.open();
    assert_eq!([1, 2, 2].map(|id| store.record(result(id, 50))), [None, Some(1), None]);
    store.flush();
    let log = text_of(&home.paths.results());
    assert_eq!((played(&store), log.lines().count()), (2, 2));
    put(&home.paths.results(), log.repeat(2));
    assert_eq!((played(&home.open()), home.logged()), (2, vec![1, 2]));
}

#[test]
fn start_up_reads_only_what_the_summary_lacks() {
    let home = Home::with_results(1..=30);
    let summary = fs::read(home.paths.summary()).unwrap();
    home.open().record(result(31, 31));
    put(&home.paths.summary(), summary);
    // Were the middle of the log read, this game would be missed.
    put(&home.paths.results(), text_of(&home.paths.results()).replace("\"score\":15,", "\"score\":xx,"));
    assert_eq!(played(&home.open()), 31);
}

#[test]
fn the_summary_notices_a_log_that_was_edited_cut_replaced_or_deleted() {
    let home = Home::with_results(1..=30);
    let (path, best) = (home.paths.results(), || home.open().summary().entries(&key())[0].id.0);
    let log = text_of(&path);
    put(&path, log.replace("\"score\":15,", "\"score\":99,"));
    fs::File::options().write(true).open(&path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(best(), 15);
    put(&path, log.split_inclusive('\n').take(20).collect::<String>());
    assert_eq!(best(), 20);
    fs::copy(Home::with_results(41..=80).paths.results(), &path).unwrap();
    assert_eq!((best(), played(&home.open())), (80, 40));
    fs::remove_file(&path).unwrap();
    assert_eq!(played(&home.open()), 0);
}

#[test]
fn a_summary_cut_or_changed_anywhere_is_rebuilt() {
    let home = Home::with_results(1..=2);
    let (whole, expected) = (fs::read(home.paths.summary()).unwrap(), home.open().summary().clone());
    for at in 0..whole.len() {
        let mut changed = whole.clone();
        changed[at] ^= 1;
        for bytes in [&whole[..at], &changed] {
            put(&home.paths.summary(), bytes);
            assert_eq!(home.open().summary(), &expected, "at byte {at}");
        }
    }
    home.open().start_cleanup();
    assert_eq!(fs::read(home.paths.summary()).unwrap(), whole);
}

#[test]
fn a_log_cut_at_any_length_keeps_its_whole_lines_and_takes_the_next() {
    let home = Home::with_results(1..=2);
    let (log, summary) = (text_of(&home.paths.results()), text_of(&home.paths.summary()));
    for length in 0..log.len() {
        put(&home.paths.results(), &log[..length]);
        put(&home.paths.summary(), &summary);
        files::remove(&home.paths.damaged_results()).unwrap();
        let whole = log[..=length].matches('\n').count() as u64;
        let is_torn = length > 0 && !log[length - 1..=length].contains('\n');
        assert_eq!(results(&home.paths).unwrap().1.len(), usize::from(is_torn));

        let mut store = home.open();
        assert_eq!(played(&store), whole as u32, "at length {length}");
        // Syncing is slow, so appending is tried at every line's ends and only here and there between.
        if is_torn && length % 50 != 1 {
            continue;
        }
        store.record(result(9, 9));
        store.flush();
        assert_eq!(store.take_warnings().len(), usize::from(is_torn), "at length {length}");
        assert_eq!(home.logged(), (1..=whole).chain([9]).collect::<Vec<_>>());
        assert_eq!(home.open().summary(), store.summary());
    }
}

#[test]
fn damaged_lines_are_set_aside_and_reported_once() {
    let home = Home::with_results(1..=2);
    let log = text_of(&home.paths.results()).replace('\n', "\n{\"version\":1}\n");
    let damaged = [log.as_bytes(), b"\xff\x1b[2J\n"].concat();
    put(&home.paths.results(), &damaged);
    let mut store = home.open();
    assert_eq!(played(&store), 2);
    store.start_cleanup();
    store.flush();
    assert_warns(&mut store, "results.jsonl, line 2: this line and 2 later ones are damaged");
    assert!(fs::read(home.paths.damaged_results()).unwrap().ends_with(b"{\"version\":1}\n\xff\x1b[2J\n"));
    assert_eq!(fs::read(home.paths.results()).unwrap(), damaged);

    fs::remove_file(home.paths.summary()).unwrap();
    let mut store = home.open();
    assert_eq!(played(&store), 2);
    assert_quiet(&mut store);
}

#[test]
fn a_log_that_went_through_an_editor_reads_the_same() {
    let home = Home::with_results(1..=3);
    let log = text_of(&home.paths.results()).replace('\n', "\r\n\r\n");
    put(&home.paths.results(), format!("\u{feff}{}", log.trim_end()));
    let mut store = home.open();
    store.record(result(4, 4));
    store.flush();
    assert_quiet(&mut store);
    assert_eq!((played(&store), home.logged()), (4, vec![1, 2, 3, 4]));
}

#[test]
fn what_a_newer_version_wrote_is_left_untouched() {
    let home = Home::new();
    let newer = "{\"version\":12,\"result\":\"in a form yet to come\"}\n";
    put(&home.paths.results(), newer);
    put(&home.paths.summary(), newer);
    let mut store = home.open();
    store.record(result(1, 1));
    store.flush();
    assert!(
        matches!(&store.take_warnings()[..], [warning] if warning.cause.ends_with("by a newer tui-games"))
    );
    assert!(text_of(&home.paths.results()).starts_with(newer));
    assert_eq!((text_of(&home.paths.summary()).as_str(), played(&home.open())), (newer, 1));
    assert!(
        results(&home.paths).unwrap().1[0]
            .fault
            .cause
            .ends_with("skipped 1 line written by a newer tui-games")
    );
}

#[test]
fn clearing_keeps_a_backup_and_never_overwrites_one() {
    let home = Home::new();
    let mut store = home.open();
    let backups = [1, 2, 3].map(|id| {
        store.record(result(id, 5));
        store.clear_results().unwrap()
    });
    assert_eq!((played(&store), played(&home.open()), home.logged()), (0, 0, vec![]));
    for (id, backup) in (1..).zip(backups) {
        fs::rename(backup, home.paths.results()).unwrap();
        assert_eq!((played(&home.open()), home.logged()), (1, vec![id]));
    }
}

#[test]
fn no_control_character_comes_out_of_a_file() {
    let home = Home::with_results([1]);
    home.open().save(snapshot(2, 1));
    for (path, word) in [(home.paths.results(), "Normal"), (home.save_path(2), "turn")] {
        put(&path, text_of(&path).replace(word, &format!("\\u001b[2J{word}")));
    }
    assert_eq!(results(&home.paths).unwrap().0[0].table, "Normal");
    assert_eq!(home.open().saves()[0].caption.progress, "turn 1");
}
