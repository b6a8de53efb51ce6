//! Rule 8, casing: a list is Turkish if a tenth of its words have Turkish letters.

use super::row::Row;
use crate::games::crosswords::model::Casing;

const TURKISH: [char; 8] = ['ı', 'İ', 'ğ', 'Ğ', 'ş', 'Ş', 'ə', 'Ə'];
/// Letters of English and Romanian that Turkish lacks.
const FOREIGN: [char; 6] = ['q', 'w', 'x', 'W', 'ă', 'ţ'];

/// `None` if the question does not arise: no word has an `i`, or nothing in the rows looks Turkish.
pub fn of(words: &[&str], rows: &[Row]) -> Option<Casing> {
    let (turkish, others): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| word.contains(TURKISH));
    let foreign = others.iter().filter(|word| word.contains(FOREIGN)).count();
    let is_one_name = matches!(turkish[..], [word] if word.starts_with(char::is_uppercase));
    let is_turkish = turkish.len() * 10 >= words.len() && turkish.len() > foreign && !is_one_name;
    let has = |letters: &[char]| words.iter().any(|word| word.contains(letters));
    let may_be_turkish = rows.iter().any(|row| row.text.contains(TURKISH)) || has(&['ç']) && has(&['ö', 'ü']);
    let arises = may_be_turkish && has(&['i']);
    arises.then_some(if is_turkish { Casing::Turkish } else { Casing::Usual })
}
