//! The menu and the settings.

use crate::harness::{BINARY, ESC, Home, RIGHT, Terminal};

#[test]
fn a_setting_that_is_clicked_is_stored_beside_the_users_comments() {
    let home = Home::new();
    home.write("config/tui-games/config.toml", "# Mine.\n[display]\nbell = true # Loud.\n");
    let mut terminal = home.play("");
    terminal
        .click("Settings")
        .click("Effects")
        .types(RIGHT)
        .types(ESC)
        .wait_for("Statistics")
        .click("Quit")
        .ends_with(0);
    let config = home.read("config/tui-games/config.toml");
    assert_eq!(config, "# Mine.\n[display]\nbell = true # Loud.\neffects = false\n");
}

#[test]
fn a_wrong_setting_is_a_warning_on_screen_and_again_after_the_end() {
    let home = Home::new();
    home.write("config/tui-games/config.toml", "[display]\ntheme = \"purple\"\n");
    let mut terminal = Terminal::start(home.program(BINARY, ""));
    terminal.wait_for("config.toml, line 2").wait_for("Statistics").quit();
    assert!(terminal.screen().replace('\n', "").contains("high-contrast"), "{}", terminal.screen());
}
