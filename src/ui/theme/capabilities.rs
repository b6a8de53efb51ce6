//! What the terminal can show, as its environment tells.

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    NoColour,
    Sixteen,
    Indexed,
    TrueColour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: Depth,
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
        let console = cfg!(windows) && term.is_empty();
        let direct = variable("COLORTERM").is_some_and(|value| value == "truecolor" || value == "24bit");
        let depth = if variable("NO_COLOR").is_some() || term == "dumb" || term.starts_with("vt") {
            Depth::NoColour
        } else if console
            || term.ends_with("direct")
            || (direct && !term.starts_with("screen") && term != "linux")
        {
            Depth::TrueColour
        } else if term.contains("256")
            || ["kitty", "alacritty", "foot", "ghostty"].iter().any(|name| term.contains(name))
        {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let unicode = locale.map_or(console, |locale| locale.replace('-', "").contains("utf8"));
        let light =
            variable("COLORFGBG").is_some_and(|value| value.ends_with(";15") || value.ends_with(";7"));
        Self { depth, unicode, light }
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
}
