use super::*;

#[test]
fn any_key_is_remembered_apart_from_every_other() {
    let home = Home::new();
    let keys = ["name", "Name", "../name", "a/b", "a%2fb", "", "ü"];
    for key in keys {
        home.open().set_memo(key, json!([key]));
    }
    assert_eq!(keys.map(|key| home.open().memo(key)), keys.map(|key| Some(json!([key]))));
    assert_eq!(fs::read_dir(home.paths.memos()).unwrap().count(), keys.len());
}

#[test]
fn a_memo_cut_at_any_length_is_set_aside() {
    let home = Home::new();
    home.open().set_memo("name", json!("Ada"));
    let path = home.paths.memos().join("name.json");
    let whole = text_of(&path);
    for length in 0..whole.trim_end().len() {
        put(&path, &whole[..length]);
        let mut store = home.open();
        assert_eq!(store.memo("name"), None);
        assert_warns(&mut store, "name.json: this file is damaged");
        assert_eq!(kept(&path, "damaged").len(), length + 1);
    }
}

#[test]
fn a_newer_memo_is_left_untouched() {
    let home = Home::new();
    let path = home.paths.memos().join("name.json");
    put(&path, "{\"version\":2}");
    let mut store = home.open();
    store.set_memo("name", json!("Ada"));
    store.flush();
    assert_eq!((store.memo("name"), home.open().memo("name")), (Some(json!("Ada")), None));
    assert_eq!(text_of(&path), "{\"version\":2}");
}

#[test]
fn a_memo_is_as_the_last_copy_to_set_it_left_it() {
    let home = Home::new();
    let mut store = home.open();
    store.set_memo("name", json!("Ada"));
    store.flush();
    home.open().set_memo("name", json!("Bo"));
    assert_eq!(store.memo("name"), Some(json!("Bo")));
}
