//! One manual page for all the subcommands.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::{app, store};

const CLOSING: &str = r#".SH KEYS
Arrows, Enter, Space, Tab and the mouse move and choose.
The bar at the bottom shows the keys that work now, and each entry can be clicked.
.TP
.BR ? ", " F1
The rules and keys of the game or screen in view.
.TP
.B Esc
Back; in a game, the pause menu.
.TP
.B Ctrl\-C
Save and quit.
.TP
.B Ctrl\-Z
Undo in the builder and solo crosswords; elsewhere, suspend, except in a lobby.
.SH "PLAIN MODE"
With \-\-plain a game only prints lines and reads lines, for a screen reader or a script.
.BR help ", " show " and " quit
always work, and the end of the input saves and exits.
.SH EXAMPLES
.nf
tui\-games mastermind \-\-difficulty hard
tui\-games coins \-\-mode prospector
tui\-games coins \-\-plain \-\-mode prospector \-\-no\-clock
tui\-games crossword \-\-players 3 \-\-bots 1
tui\-games crossword solo sunday.puz
tui\-games crossword generate \-\-words spelling.txt \-\-output spelling.html
tui\-games host \-\-headless \-\-keys friends.pub
.fi
.SH FILES
.B tui\-games paths
prints where the config file, results, saved games and boards are.
.SH ENVIRONMENT
.TP
.BR XDG_CONFIG_HOME ", " XDG_DATA_HOME
The folders above the config file and the stored games.
.TP
.B NO_COLOR
If it is set and not empty, no colours are used.
.TP
.BR TERM ", " COLORTERM
Decide between true colour, 256 colours and 16, and tell the Linux console from other terminals.
.TP
.BR LC_ALL ", " LC_CTYPE ", " LANG
If the locale is C or POSIX, or names a character set other than UTF\-8, only ASCII is drawn.
.SH "EXIT STATUS"
0 for success, 1 for a failure, 2 for wrong usage.
"#;

pub fn write(output: &mut Vec<u8>) -> io::Result<()> {
    let mut command = super::command().disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone()).section("6");
    page.render_title(output)?;
    page.render_name_section(output)?;
    page.render_synopsis_section(output)?;
    page.render_description_section(output)?;
    page.render_options_section(output)?;
    writeln!(output, ".SH COMMANDS")?;
    write_subcommands(&command, output)?;
    writeln!(
        output,
        ".SH CONFIGURATION\nconfig.toml can hold these keys, shown with their defaults.\n.PP\n.nf"
    )?;
    for line in store::example_config(&app::fields()).lines().skip_while(|line| !line.starts_with('[')) {
        writeln!(output, "\\&{}", line.replace('-', "\\-"))?;
    }
    writeln!(output, ".fi")?;
    output.write_all(CLOSING.as_bytes())
}

fn write_subcommands(parent: &Command, output: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        writeln!(output, ".SS \"{}\"", command.get_bin_name().unwrap_or(command.get_name()))?;
        let page = Man::new(command.clone());
        for section in
            [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section]
        {
            let mut text = Vec::new();
            section(&page, &mut text)?;
            // Each section comes with a preamble and a heading, which a subsection must not have.
            for line in String::from_utf8_lossy(&text).lines().skip_while(|line| !line.starts_with(".SH")) {
                writeln!(output, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
            }
        }
        write_subcommands(command, output)?;
    }
    Ok(())
}
