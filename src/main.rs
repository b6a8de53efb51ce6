fn main() -> std::process::ExitCode {
    tui_games::main()
}
