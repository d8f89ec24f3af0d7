//! Saved files: whole or not at all, never over an input, and never left unmentioned.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use crate::{run_in, run_under};

/// No file can grow past 512 bytes, as on a disk that fills up.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 1";

#[test]
fn a_full_disk_leaves_the_old_file_and_nothing_else() {
    for (line, file) in [("dice 2d6 --plot a.svg", "a.svg"), ("man .", "tirada.1")] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        assert_eq!(run_under(FULL_DISK, folder.path(), line).status, 4);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        assert_eq!(run_in(folder.path(), line).status, 0);
        assert!(fs::read(&path).unwrap().len() > 512);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_chart_never_replaces_what_it_was_made_from() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.svg"), "output d6").unwrap();
    for line in
        ["anydice p.svg --plot ./p.svg", "anydice - --plot p.svg < p.svg", "plan --from p.svg --plot p.svg"]
    {
        let run = run_under(":", folder.path(), &format!("--json {line}"));
        assert_eq!(run.refusal(), (4, "out-is-input".into()), "{line}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("p.svg")).unwrap(), "output d6");
}

#[test]
fn an_announcement_that_could_not_be_printed_is_pointed_to() {
    let folder = tempfile::tempdir().unwrap();
    let line = "announce Ana Eva --round 1000 --out a.json";
    for run in [run_under("exec > /dev/full", folder.path(), line), run_in(folder.path(), line)] {
        assert_eq!(run.status, 4);
        assert!(
            run.err.contains("  tirada reveal a.json --show") && !run.err.contains("--force"),
            "{}",
            run.err
        );
    }
    assert_eq!(run_in(folder.path(), "reveal a.json --show").status, 0);
}

#[test]
fn a_draw_that_was_saved_and_could_not_be_printed_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let failure = |line: &str| {
        let run = run_under("exec > /dev/full", folder.path(), line);
        assert_eq!(run.status, 4);
        run.err.replace('\n', " ")
    };
    let told = failure("pick Ana Eva Luis --turns t.csv");
    let saved = fs::read_to_string(folder.path().join("t.csv")).unwrap();
    let (_, name) = saved.trim().rsplit_once(',').unwrap();
    assert!(told.contains(&format!("recorded in t.csv, so do not draw again: {name}.")), "{told}");
    assert!(failure("santa 1..5 --out s").contains("The envelopes are saved in s"));
}

/// Sends a signal to a command once its draft is in the folder. `handling` is a flag of `env`.
fn signalled(folder: &Path, handling: &str, line: &str, signal: i32) -> ExitStatus {
    let mut command = Command::new("env");
    command.args([handling, env!("CARGO_BIN_EXE_tirada")]).args(line.split(' ')).current_dir(folder);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while fs::read_dir(folder).unwrap().next().is_none() {
        assert_eq!(child.try_wait().unwrap(), None, "{line}");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    child.wait().unwrap()
}

#[test]
fn a_signal_leaves_no_draft_and_no_lock() {
    for (line, signal) in [
        ("santa 1..60000 --out s", 2),
        ("santa 1..60000 --out s", 15),
        ("announce 1..200000 --round 1 --out a.json", 1),
        ("pick 1..200000 --turns t.csv", 2),
    ] {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            signalled(folder.path(), "--default-signal", line, signal).signal(),
            Some(signal),
            "{line}"
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0, "{line}");
    }
}

#[test]
fn a_signal_that_is_ignored_stays_so() {
    let folder = tempfile::tempdir().unwrap();
    assert!(signalled(folder.path(), "--ignore-signal=HUP", "santa 1..3000 --out s", 1).success());
    assert!(folder.path().join("s/pairs.csv").exists());
}

#[test]
fn the_deepest_question_is_answered_on_a_small_stack() {
    let question = format!("{}d6{}", "max(1,".repeat(190), ")".repeat(190));
    let answered = run_under("ulimit -s 512", Path::new("."), &format!("odds '{question}' --exactly 6"));
    assert!(answered.out.contains("1/6"), "{}", answered.err);
}
