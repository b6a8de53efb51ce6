//! Which English words are forms of one word, such as `EAT`, `EATS`, `ATE` and `EAT UP`.
//!
//! The rules go by spelling, and so also join a few strangers, such as `CAR` and `CARED`. That only costs a fill.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::arcade::Seed;
use crate::games::crosswords::model::Letter;

const IRREGULAR: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lexicon/irregular.txt"));
/// A shorter rest of a word is no root.
const SHORTEST_ROOT: usize = 3;
/// Words of a phrase that any number of answers may share.
const SMALL_WORDS: [&str; 4] = ["THE", "AND", "FOR", "YOU"];
const PREFIXES: [&str; 2] = ["RE", "UN"];
const PLURALS: [(&str, &str); 5] = [("S", ""), ("ES", ""), ("IES", "Y"), ("VES", "F"), ("VES", "FE")];
/// Before these, a root drops its `E` or doubles its last letter.
const VOWEL_SUFFIXES: [&str; 9] = ["ED", "ING", "ER", "EST", "EN", "OR", "Y", "ION", "ABLE"];
const OTHER_SUFFIXES: [&str; 5] = ["LY", "NESS", "FUL", "LESS", "MENT"];

/// The roots of a word, and of each word of a phrase that the lexicon knows, as numbers.
pub fn roots(letters: &[Letter]) -> Vec<u64> {
    let whole: String = letters.iter().map(|letter| letter.base()).collect();
    let phrase = super::find(letters).map(|entry| entry.written).filter(|written| written.contains(' '));
    let parts = phrase.into_iter().flat_map(|phrase| phrase.split(' '));
    let parts = parts.filter(|part| part.len() >= SHORTEST_ROOT && !SMALL_WORDS.contains(part));
    parts.chain([whole.as_str()]).flat_map(stems).map(|stem| Seed::of(&stem).0).collect()
}

/// The word itself, and all that it may be made from.
fn stems(word: &str) -> Vec<String> {
    let mut stems = vec![word.to_owned()];
    for step in [singulars, without_suffix, without_prefix] {
        let more: Vec<String> = stems.iter().flat_map(|stem| step(stem)).collect();
        stems.extend(more.into_iter().filter(|stem| stem.len() >= SHORTEST_ROOT));
    }
    let bases: Vec<String> = stems.iter().filter_map(|stem| irregular_base(stem)).collect();
    [stems, bases].concat()
}

fn singulars(word: &str) -> Vec<String> {
    PLURALS
        .iter()
        .filter_map(|(ending, singular)| Some(word.strip_suffix(ending)?.to_owned() + singular))
        .collect()
}

fn without_suffix(word: &str) -> Vec<String> {
    let mut stems = Vec::new();
    for suffix in VOWEL_SUFFIXES.iter().chain(&OTHER_SUFFIXES) {
        let Some(rest) = word.strip_suffix(suffix) else { continue };
        stems.push(rest.to_owned());
        stems.extend(rest.strip_suffix('I').map(|start| format!("{start}Y")));
        stems.extend(rest.strip_suffix('I').map(str::to_owned));
        if VOWEL_SUFFIXES.contains(suffix) {
            stems.push(format!("{rest}E"));
            let mut backwards = rest.chars();
            let is_doubled = backwards.next_back().is_some_and(|last| backwards.as_str().ends_with(last));
            stems.extend(is_doubled.then(|| backwards.as_str().to_owned()));
        }
    }
    stems
}

fn without_prefix(word: &str) -> Vec<String> {
    PREFIXES.iter().filter_map(|prefix| word.strip_prefix(prefix)).map(str::to_owned).collect()
}

fn irregular_base(word: &str) -> Option<String> {
    static BASES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let groups =
            IRREGULAR.lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split(", "));
        let groups = groups.filter_map(|group| group.split_once(' '));
        groups.flat_map(|(base, forms)| forms.split(' ').map(move |form| (form, base))).collect()
    });
    BASES.get(word).map(|base| (*base).to_owned())
}
