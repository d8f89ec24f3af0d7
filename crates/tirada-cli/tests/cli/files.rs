//! Saved files: whole or not at all, never over an input, and never left unmentioned.

use std::fs;
use std::os::unix::fs::PermissionsExt;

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
