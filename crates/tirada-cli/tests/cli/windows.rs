//! What only Windows needs: marked CSV, files that others hold open, private files, and its shells' quotes.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::process::Command;

use crate::{command, finish, run, run_in};

/// What Excel lets others do with a file that it has open.
const SHARED_FOR_READING: u32 = 1;

#[test]
fn csv_is_marked_in_a_file_and_not_in_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let output = File::create(folder.path().join("order.csv")).unwrap();
    assert!(
        command(&["shuffle", "Íñigo", "Ana", "--format", "csv"]).stdout(output).status().unwrap().success()
    );
    for line in
        ["santa Íñigo Ana Eva --out s", "pick Íñigo Ana --turns t.csv", "pick Íñigo Ana --turns t.csv"]
    {
        assert_eq!(run_in(folder.path(), line).status, 0);
    }
    for file in ["order.csv", "s/pairs.csv", "t.csv"] {
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        assert_eq!((text.rfind('\u{feff}'), text.contains("Íñigo")), (Some(0), true), "{file}");
    }
    assert!(!run("shuffle Íñigo Ana --format csv").out.contains('\u{feff}'));
}

#[test]
fn turns_that_a_spreadsheet_holds_are_left_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let (path, line) = (folder.path().join("t.csv"), "pick Ana Eva Luis --turns t.csv --lang en");
    run_in(folder.path(), line);
    let before = fs::read(&path).unwrap();
    let held = File::options().read(true).share_mode(SHARED_FOR_READING).open(&path).unwrap();
    let refused = run_in(folder.path(), line);
    assert_eq!((refused.status, refused.out.as_str()), (4, ""));
    assert!(refused.err.contains("another program has it open"), "{}", refused.err);
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (before, 1));
    drop(held);
    assert_eq!(run_in(folder.path(), line).status, 0);
}

#[test]
fn envelopes_are_for_their_maker_alone() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "santa Ana Eva Luis --out s");
    let rights = Command::new("icacls").arg(r"s\pairs.csv").current_dir(folder.path()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&rights.stdout).matches(":(").count(), 1);
}

#[test]
fn a_fix_is_quoted_for_the_shell_in_use() {
    let offered = |prompt: Option<&str>| {
        let mut asking = command(&["odds", "d{'a', 'b'}", "--lang", "en"]);
        asking.env_remove("SHELL").env_remove("PROMPT").envs(prompt.map(|prompt| ("PROMPT", prompt)));
        finish(&mut asking, b"").err
    };
    assert!(offered(None).contains("Try: 'd{“a”, “b”}'"), "{}", offered(None));
    assert!(offered(Some("$P$G")).contains(r#"Try: "d{""a"", ""b""}""#));
}
