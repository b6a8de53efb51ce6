//! Trouble with a stored file, which the player is told of while play goes on.

use std::fmt;
use std::path::{Path, PathBuf};

use super::text;

/// It is displayed with the whole path, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    pub file: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl Warning {
    /// The warning without the file's folder, for where room is short.
    pub fn brief(&self) -> String {
        self.naming(self.file.file_name().map_or(&self.file, Path::new))
    }

    fn naming(&self, file: &Path) -> String {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        text::clean(&format!("{}{line}: {}", file.display(), self.cause)).into_owned()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.naming(&self.file))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_brief_form_drops_the_folder_and_nothing_else() {
        let warning = Warning {
            file: "/Users/Ann Lee/Application Support/config.toml".into(),
            line: Some(3),
            cause: "on/off\x07 is no value".to_owned(),
        };
        assert_eq!(warning.brief(), "config.toml, line 3: on/off is no value");
        assert_eq!(warning.to_string(), format!("/Users/Ann Lee/Application Support/{}", warning.brief()));
    }
}
