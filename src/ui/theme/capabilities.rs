//! What the terminal can show, as its environment tells.

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    NoColour,
    /// Sixteen for text, but only the first eight as backgrounds.
    LinuxConsole,
    Sixteen,
    Indexed,
    TrueColour,
}

/// Which characters a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Ascii,
    /// Those in both of the console's usual fonts, CP437 and Lat15. They include no half blocks.
    LinuxConsole,
    Unicode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: Depth,
    /// Whether it takes UTF-8. [`Capabilities::glyphs`] tells how much of that it can show.
    pub unicode: bool,
    /// Whether the background is light, as far as is known.
    pub light: bool,
}

impl Capabilities {
    /// A dark terminal that can do everything.
    pub const FULL: Self = Self { depth: Depth::TrueColour, unicode: true, light: false };

    pub fn detect(environment: impl Fn(&str) -> Option<String>) -> Self {
        let variable =
            |name| environment(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase());
        let term = variable("TERM").unwrap_or_default();
        // The Windows console sets none of these variables, and can do everything.
        let is_windows_console = cfg!(windows) && term.is_empty();
        let depth = match variable("NO_COLOR") {
            Some(_) => Depth::NoColour,
            None if is_windows_console => Depth::TrueColour,
            None => depth_of(&term, &variable("COLORTERM").unwrap_or_default()),
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        // Without its colours the Linux console counts as a plain terminal, whose glyphs it surely has.
        let unicode = locale.map_or(is_windows_console, |locale| is_utf8(&locale))
            && !(is_linux_console(&term) && depth == Depth::NoColour);
        let light =
            variable("COLORFGBG").is_some_and(|value| value.ends_with(";15") || value.ends_with(";7"));
        Self { depth, unicode, light }
    }

    pub fn glyphs(self) -> Glyphs {
        match (self.unicode, self.depth) {
            (false, _) => Glyphs::Ascii,
            (true, Depth::LinuxConsole) => Glyphs::LinuxConsole,
            (true, _) => Glyphs::Unicode,
        }
    }
}

fn depth_of(term: &str, colorterm: &str) -> Depth {
    let is_dec_terminal =
        term.strip_prefix("vt").is_some_and(|model| model.starts_with(|first: char| first.is_ascii_digit()));
    // GNU Screen passes on the variable of the terminal around it, but not its colours.
    let says_true_colour = matches!(colorterm, "truecolor" | "24bit") && !term.starts_with("screen");
    if term == "dumb" || is_dec_terminal {
        Depth::NoColour
    } else if is_linux_console(term) {
        Depth::LinuxConsole
    } else if says_true_colour || term.ends_with("direct") {
        Depth::TrueColour
    } else if ["256", "kitty", "alacritty", "foot", "ghostty"].iter().any(|name| term.contains(name)) {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}

/// `linux`, its variants such as `linux-16color`, and `screen.linux`.
fn is_linux_console(term: &str) -> bool {
    term.trim_start_matches("screen.").starts_with("linux")
}

/// Reads a lower-case `language_territory.charset@modifier`. One that names no charset, such as `en_in`,
/// is taken for UTF-8, but `@euro` stands for ISO 8859-15.
fn is_utf8(locale: &str) -> bool {
    let (name, modifier) = locale.split_once('@').unwrap_or((locale, ""));
    match name.split_once('.') {
        Some((_, charset)) => matches!(charset, "utf-8" | "utf8"),
        None => !matches!(name, "c" | "posix") && modifier != "euro",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(environment: &str) -> Capabilities {
        let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
        Capabilities::detect(|name| pairs().find(|(key, _)| *key == name).map(|(_, value)| value.to_owned()))
    }

    #[test]
    fn the_depth_follows_the_environment() {
        let cases = [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::TrueColour),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=", Depth::TrueColour),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth::NoColour),
            ("TERM=screen-256color COLORTERM=truecolor", Depth::Indexed),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=xterm", Depth::Sixteen),
            ("TERM=vt100", Depth::NoColour),
            ("TERM=vt220 COLORTERM=truecolor", Depth::NoColour),
            ("TERM=vte", Depth::Sixteen),
            ("TERM=vte-256color", Depth::Indexed),
            ("TERM=vte-256color COLORTERM=truecolor", Depth::TrueColour),
            ("TERM=vte-direct", Depth::TrueColour),
            ("TERM=linux COLORTERM=truecolor", Depth::LinuxConsole),
            ("TERM=linux-16color", Depth::LinuxConsole),
            ("TERM=screen.linux", Depth::LinuxConsole),
        ];
        for (environment, depth) in cases {
            assert_eq!(detect(environment).depth, depth, "{environment}");
        }
    }

    #[test]
    fn the_first_locale_variable_decides_on_unicode() {
        assert!(detect("LANG=en_GB.UTF-8").unicode);
        assert!(detect("LC_CTYPE=C.utf8 LANG=C").unicode);
        assert!(!detect("LC_ALL=C LANG=en_GB.UTF-8").unicode);
    }

    #[test]
    fn a_locale_is_utf8_unless_it_names_another_charset() {
        for locale in ["en_IN", "hi_IN", "sr_RS@latin", "de_DE.UTF-8@euro", "UTF-8"] {
            assert!(detect(&format!("LANG={locale}")).unicode, "{locale}");
        }
        for locale in ["C", "POSIX", "en_US.ISO-8859-1", "ja_JP.eucJP", "ru_RU.KOI8-R", "de_DE@euro"] {
            assert!(!detect(&format!("LANG={locale}")).unicode, "{locale}");
        }
    }

    #[test]
    fn the_linux_console_never_counts_as_having_all_glyphs() {
        assert_eq!(detect("TERM=linux LANG=C.UTF-8").glyphs(), Glyphs::LinuxConsole);
        assert_eq!(detect("TERM=linux LANG=C").glyphs(), Glyphs::Ascii);
        assert_eq!(detect("TERM=linux LANG=C.UTF-8 NO_COLOR=1").glyphs(), Glyphs::Ascii);
    }
}
