//! From the format's own markup, such as `{/Jaws/}` and `H{~2~}O`, to HTML.

use crate::games::crosswords::formats::markup;

/// Each mark with the tag that stands for it. Small capitals and colours have only `font`.
const TAGS: [(char, &str); 11] = [
    ('/', "i"),
    ('*', "b"),
    ('^', "sup"),
    ('~', "sub"),
    ('_', "u"),
    ('-', "s"),
    ('=', "font"),
    ('#', "font"),
    ('@', "a"),
    ('!', "img"),
    ('\\', ""),
];
/// How many marks may be open at once.
const DEEPEST: usize = 8;

/// Files that were converted from another format may have its HTML too.
pub fn html(text: &str) -> String {
    converted(&markup::html_of(text), DEEPEST)
}

fn converted(mut rest: &str, depth: usize) -> String {
    let mut html = String::new();
    // A mark that is not closed once is not looked for again.
    let mut marks = if depth > 0 { TAGS.to_vec() } else { Vec::new() };
    while let Some((before, after)) = rest.split_once('{') {
        html += before;
        let opened = marks.iter().position(|(mark, _)| after.starts_with(*mark));
        let closed = opened.and_then(|index| after[1..].split_once(&format!("{}}}", marks[index].0)));
        rest = match (opened, closed) {
            (Some(index), Some((inside, rest))) => {
                html += &element(marks[index], inside, depth - 1);
                rest
            }
            _ => {
                opened.map(|index| marks.remove(index));
                html.push('{');
                after
            }
        };
    }
    html + rest
}

fn element((mark, tag): (char, &str), inside: &str, depth: usize) -> String {
    let text = match mark {
        // `{\~\}` is a tilde, and `{\\}` a line break.
        '\\' => return if inside.is_empty() { "<br>" } else { inside }.to_owned(),
        '!' => return picture(inside),
        '@' | '#' => inside.split('|').next().unwrap_or_default().trim(),
        _ => inside,
    };
    format!("<{tag}>{}</{tag}>", converted(text, depth))
}

/// From `[address|description]`, or `description | src: address`.
fn picture(inside: &str) -> String {
    let parts: Vec<&str> = inside.trim_matches(['!', '[', ']']).split('|').map(str::trim).take(2).collect();
    let description = match parts[..] {
        [description, rest] if rest.contains("src:") => description,
        [_, description] => description,
        _ => "",
    };
    format!("<img alt=\"{}\">", description.replace('"', "&quot;"))
}
