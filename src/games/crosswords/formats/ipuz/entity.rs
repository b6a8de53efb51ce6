//! HTML's character references, such as `&amp;` and `&#233;`.

use encoding_rs::WINDOWS_1252;
use unicode_normalization::char::compose;

/// The longest name that is known, with room to spare.
const LONGEST: usize = 12;

/// Each name, followed by its character.
const SIGNS: &str = "amp& lt< gt> quot\" apos' lsquo‘ rsquo’ ldquo“ rdquo” sbquo‚ bdquo„ laquo« raquo» ndash– \
    mdash— hellip… bull• middot· prime′ Prime″ dagger† sect§ para¶ copy© reg® trade™ deg° iexcl¡ iquest¿ \
    cent¢ pound£ yen¥ euro€ times× divide÷ minus− plusmn± ne≠ le≤ ge≥ asymp≈ infin∞ radic√ sum∑ frac14¼ \
    frac12½ frac34¾ sup1¹ sup2² sup3³ micro\u{b5} larr← uarr↑ rarr→ darr↓ harr↔ spades♠ clubs♣ hearts♥ diams♦ \
    flat♭ sharp♯ szlig\u{df} aelig\u{e6} AElig\u{c6} oelig\u{153} OElig\u{152} oslash\u{f8} Oslash\u{d8} \
    eth\u{f0} ETH\u{d0} thorn\u{fe} THORN\u{de} ordf\u{aa} ordm\u{ba}";

/// In the order of their code points.
const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho \
    sigmaf sigma tau upsilon phi chi psi omega";

const ACCENTS: [(&str, char); 8] = [
    ("grave", '\u{300}'),
    ("acute", '\u{301}'),
    ("circ", '\u{302}'),
    ("tilde", '\u{303}'),
    ("uml", '\u{308}'),
    ("ring", '\u{30a}'),
    ("caron", '\u{30c}'),
    ("cedil", '\u{327}'),
];

/// The character and the length of the reference that a text starts with.
pub fn leading(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('&')?;
    let name = &rest[..rest.bytes().take(LONGEST).position(|byte| byte == b';')?];
    let character = name.strip_prefix('#').map_or_else(|| named(name), numbered)?;
    Some((character, name.len() + 2))
}

fn numbered(digits: &str) -> Option<char> {
    let code =
        digits.strip_prefix(['x', 'X']).map_or_else(|| digits.parse(), |hex| u32::from_str_radix(hex, 16));
    match code.ok()? {
        // Browsers read these as Windows-1252, and so writers use them for it.
        code @ 0x80..=0x9f => WINDOWS_1252.decode_without_bom_handling(&[code as u8]).0.chars().next(),
        code => char::from_u32(code),
    }
}

fn named(name: &str) -> Option<char> {
    let first = name.chars().next().filter(char::is_ascii_alphabetic)?;
    let space = || ["nbsp", "ensp", "emsp", "thinsp"].contains(&name).then_some(' ');
    let sign = || SIGNS.split(' ').find_map(|sign| sign.strip_prefix(name)?.parse().ok());
    let accented = || {
        ACCENTS.iter().find(|(accent, _)| *accent == &name[1..]).and_then(|(_, mark)| compose(first, *mark))
    };
    let greek = || {
        let (letter, _) =
            ('α'..='ω').zip(GREEK.split(' ')).find(|(_, known)| known.eq_ignore_ascii_case(name))?;
        if first.is_ascii_uppercase() { letter.to_uppercase().next() } else { Some(letter) }
    };
    sign().or_else(space).or_else(accented).or_else(greek)
}
