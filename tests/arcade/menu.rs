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
fn a_challenge_is_played_from_the_today_page_and_its_squares_are_printed_at_the_end() {
    let home = Home::new();
    let mut terminal = home.play("");
    terminal.click("Today:").wait_for("Streak").click("The mini").wait_for("Across");
    terminal.types("\x12py").wait_for("Next challenge").types("s").wait_for("Copied").quit();
    assert!(terminal.screen().contains("Crosswords given up") && terminal.screen().contains('🟥'));
}

#[test]
fn a_wrong_setting_is_a_warning_on_screen_and_again_after_the_end() {
    let home = Home::new();
    home.write("config/tui-games/config.toml", "[display]\ntheme = \"purple\"\n");
    let mut terminal = Terminal::start(home.program(BINARY, ""));
    terminal.wait_for("config.toml, line 2").wait_for("Statistics").quit();
    assert!(terminal.screen().replace('\n', "").contains("high-contrast"), "{}", terminal.screen());
}
