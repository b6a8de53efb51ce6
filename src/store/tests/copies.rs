//! Several copies at once. A lock belongs to an open file, so stores in one process contend as
//! processes do.

use std::sync::Barrier;
use std::thread;

use super::*;

fn eight_at_once<T: Send>(home: &Home, work: impl Fn(u64, &mut Store) -> T + Sync) -> Vec<T> {
    let barrier = Barrier::new(8);
    let run = |copy| {
        let mut store = home.open();
        barrier.wait();
        let outcome = work(copy, &mut store);
        store.flush();
        barrier.wait();
        assert_quiet(&mut store);
        outcome
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..8).map(|copy| scope.spawn(move || run(copy))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn eight_copies_lose_nothing_of_each_other() {
    let home = Home::new();
    eight_at_once(&home, |copy, store| {
        store.record(result(5000, 1));
        for id in copy * 20..(copy + 1) * 20 {
            store.save(snapshot(id, 1));
            store.record(result(id, id as u32));
            store.name(PlayId(id), ada());
            store.saves();
        }
        store.save(snapshot(1000 + copy, 1));
        store.set_memo(&format!("copy-{copy}"), json!(copy));
        store.set_memo("shared", json!(copy));
        if let Some(field) = FIELDS.get(copy as usize) {
            store.set(field, field.stepped(field.default, 1));
        }
    });
    let store = home.open();
    assert_eq!((played(&store), listed(&store).len(), home.logged().len()), (161, 8, 161));
    assert_eq!(text_of(&home.paths.results()).lines().count(), 161 + 160);
    assert!(store.summary().entries(&key()).iter().all(|entry| entry.name == Some(ada())));
    assert!((0..8).all(|copy| store.memo(&format!("copy-{copy}")) == Some(json!(copy))));
    assert!(FIELDS.iter().all(|field| store.settings().value(field) == field.stepped(field.default, 1)));
    fs::remove_file(home.paths.summary()).unwrap();
    assert_eq!(home.open().summary(), store.summary());
}

#[test]
fn exactly_one_copy_gets_a_saved_game() {
    let home = Home::new();
    home.open().save(snapshot(1, 1));
    assert_eq!(eight_at_once(&home, |_, store| resume(store, 1)).into_iter().flatten().count(), 1);
}

#[test]
fn listing_never_makes_a_claim_fail() {
    let home = Home::new();
    home.open().save(snapshot(1, 1));
    let claims = eight_at_once(&home, |copy, store| {
        let attempt = |_: &u32| {
            store.saves();
            let is_claimed = copy == 0 && resume(store, 1).is_some();
            store.release(PlayId(1));
            store.flush();
            is_claimed
        };
        (0..200).filter(attempt).count()
    });
    assert_eq!(claims[0], 200);
}

#[test]
fn a_game_in_play_is_kept_from_other_copies_until_released() {
    let home = Home::new();
    let (mut first, mut second) = (home.open(), home.open());
    first.save(snapshot(1, 1));
    first.flush();
    assert_eq!((listed(&second), resume(&mut second, 1)), (vec![], None));
    second.discard(PlayId(1));
    second.flush();
    first.release(PlayId(1));
    first.flush();
    assert_eq!((listed(&second), resume(&mut second, 1)), (vec![1], Some(1)));
}

#[test]
fn a_place_takes_in_what_other_copies_have_logged_or_cleared() {
    let home = Home::with_results([1]);
    let mut store = home.open();
    assert_eq!(played(&store), 1);
    home.open().record(result(2, 50));
    assert_eq!(store.record(result(3, 40)), Some(2));
    store.flush();
    home.open().clear_results().unwrap();
    assert_eq!((store.record(result(4, 1)), played(&store)), (Some(1), 1));
}
