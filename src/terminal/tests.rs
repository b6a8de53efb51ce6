use std::io::Read;
use std::time::Instant;

use portable_pty::{CommandBuilder, PtySize};

use super::modes::TerminalModes;
use super::queue::{EventQueue, LoopEvent};
use crate::ui::Event;

/// Runs itself again in a pseudo-terminal, and there panics while it holds the terminal. A panic that is
/// contained comes first, and changes nothing.
#[test]
fn a_panic_on_any_thread_restores_the_terminal_before_its_report() {
    if let Ok(thread) = std::env::var("PANIC_ON") {
        let queue = EventQueue::default();
        let mut modes = TerminalModes::new(queue.sender()).unwrap();
        modes.capture_mouse(true).unwrap();
        assert_eq!(super::contain_panics(|| panic!("a guest's fault")), None::<()>);
        assert_eq!(queue.wait(Some(Instant::now()))[0].0, Event::Wake.into());
        assert_eq!(thread, "worker", "on purpose");
        _ = std::thread::spawn(|| panic!("on purpose")).join();
        std::process::exit(if queue.wait(None)[0].0 == LoopEvent::ThreadPanicked { 101 } else { 0 });
    }
    for thread in ["event loop", "worker"] {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pair.master.get_termios().unwrap().local_flags;
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread_restores_the_terminal"]);
        command.env("PANIC_ON", thread);
        command.cwd(std::env::temp_dir());
        let mut child = { pair.slave }.spawn_command(command).unwrap();
        let mut output = String::new();
        let mut reader = pair.master.try_clone_reader().unwrap();
        reader.read_to_string(&mut output).unwrap();
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        // The end of the output can be reported just before its last bytes.
        reader.read_to_string(&mut output).unwrap();
        let order = ["\x1b[?1049h", "\x1b[?1000l", "\x1b[?1049l", "on purpose"]
            .map(|text| output.find(text).unwrap());
        assert!(order.is_sorted() && !output.contains("a guest's fault"), "{output:?}");
        assert_eq!(pair.master.get_termios().unwrap().local_flags, modes);
    }
}
