use ratatui::style::Modifier;

use super::*;
use crate::arcade::options::ThemeName;
use crate::arcade::{Choice, Value};

fn theme(name: ThemeName, depth: Depth) -> Theme {
    let mut settings = Settings::default();
    settings.set(&options::THEME.field, Value::Choice(name.name()));
    Theme::new(&settings, Capabilities { depth, ..Capabilities::FULL })
}

fn rgb(colour: Option<Color>) -> Rgb {
    rgb_of(colour.unwrap()).unwrap()
}

#[test]
fn contrast_matches_the_published_values() {
    assert!((Rgb::BLACK.contrast(Rgb::WHITE) - 21.0).abs() < 0.01);
    assert!((Rgb::hex(0x767676).contrast(Rgb::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    let inks =
        [Ink::Text, Ink::Muted, Ink::Accent, Ink::Good, Ink::Bad].into_iter().chain(Hue::ALL.map(Ink::Hue));
    let quiet = [Surface::Background, Surface::Panel, Surface::Tile, Surface::Hover, Surface::Lit];
    let loud =
        Hue::ALL.into_iter().flat_map(|hue| [Surface::Tint(hue), Surface::Solid(hue), Surface::Cursor]);
    for (&name, depth) in
        ThemeName::ALL.iter().flat_map(|name| [(name, Depth::TrueColour), (name, Depth::Indexed)])
    {
        let theme = theme(name, depth);
        for (ink, surface) in inks.clone().flat_map(|ink| quiet.map(|surface| (ink, surface))) {
            let contrast = rgb(theme.ink(ink).fg).contrast(rgb(theme.surface(surface).bg));
            assert!(contrast >= 4.5, "{name:?} {depth:?}: {ink:?} on {surface:?} has {contrast}");
        }
        for surface in loud.clone() {
            let contrast = rgb(theme.surface(surface).fg).contrast(rgb(theme.surface(surface).bg));
            assert!(contrast >= 4.5, "{name:?} {depth:?}: {surface:?} has {contrast}");
        }
    }
}

/// A colour in CIELAB, as seen with one kind of red-green colour blindness.
fn seen(colour: Rgb, vision: [[f32; 3]; 3]) -> [f32; 3] {
    let apply = |matrix: [[f32; 3]; 3], to: [f32; 3]| {
        matrix.map(|row| (0..3).map(|i| row[i] * to[i]).sum::<f32>().max(0.0))
    };
    let to_xyz = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];
    let [x, y, z] = apply(to_xyz, apply(vision, colour.linear())).map(|part| part.max(0.008_856).cbrt());
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The least CIE76 distance between two pegs, with the matrices of Machado, Oliveira and Fernandes (2009).
fn closest_pegs(theme: &Theme) -> (f32, Hue, Hue) {
    let protanopia = [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]];
    let deuteranopia = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]];
    let pegs = &Hue::ALL[..=Hue::Tan as usize];
    let mut closest = (f32::MAX, Hue::Red, Hue::Red);
    for vision in [protanopia, deuteranopia] {
        let lab = |hue| seen(rgb(theme.surface(Surface::Solid(hue)).bg), vision);
        for (index, &one) in pegs.iter().enumerate() {
            for &other in &pegs[..index] {
                let distance = (0..3).map(|i| (lab(one)[i] - lab(other)[i]).powi(2)).sum::<f32>().sqrt();
                if distance < closest.0 {
                    closest = (distance, one, other);
                }
            }
        }
    }
    closest
}

#[test]
fn pegs_stay_apart_under_red_green_colour_blindness() {
    for depth in [Depth::TrueColour, Depth::Indexed] {
        let closest = closest_pegs(&theme(ThemeName::ColourBlind, depth));
        assert!(closest.0 >= 15.0, "{depth:?}: {closest:?}");
    }
    assert!(
        closest_pegs(&theme(ThemeName::Dark, Depth::TrueColour)).0 < 15.0,
        "the simulation merges nothing"
    );
}

#[test]
fn without_colour_the_cursor_is_reversed() {
    let cursor = theme(ThemeName::Dark, Depth::NoColour).surface(Surface::Cursor);
    assert_eq!((cursor.fg, cursor.bg), (Some(Color::Reset), Some(Color::Reset)));
    assert!(cursor.add_modifier.contains(Modifier::REVERSED));
}

#[test]
fn the_config_overrides_a_role_and_a_hue() {
    let mut settings = Settings::default();
    for field in colour_fields().filter(|field| ["accent", "cyan"].contains(&field.key)) {
        settings.set(&field, Value::Colour(Some([1, 2, 3])));
    }
    let theme = Theme::new(&settings, Capabilities::FULL);
    assert_eq!(theme.ink(Ink::Accent).fg, Some(Color::Rgb(1, 2, 3)));
    assert_eq!(theme.pigment(Hue::Cyan, Shade::Plain), Color::Rgb(1, 2, 3));
}
