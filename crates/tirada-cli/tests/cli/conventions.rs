//! What holds for every command: languages, help, exit statuses and streams.

use std::io::Read;

use crate::{assert_fits_a_terminal, assert_refused, command, finish, run, run_in};

/// The commands that a page of help lists.
fn commands_of(line: &str) -> Vec<String> {
    let help = run(&format!("{line} --help")).out;
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    names
        .flat_map(|name| [vec![format!("{line} {name}")], commands_of(&format!("{line} {name}"))].concat())
        .collect()
}

#[test]
fn all_help_is_in_both_languages() {
    let commands = commands_of("");
    assert!(commands.contains(&" dice".to_string()));
    for line in commands.iter().map(String::as_str).chain([""]) {
        assert_fits_a_terminal(&format!("{line} --help"));
        let spanish = run(&format!("{line} --help --lang es")).out;
        for english in ["Usage", "Options", "Arguments", "Commands", "[default:", "[possible", " the "] {
            assert!(!spanish.contains(english), "{line}: {english}");
        }
    }
    assert_eq!(run("help dice").out, run("dice --help").out);
}

#[test]
fn the_language_follows_the_flag_then_the_environment() {
    let is_spanish = |flag: &[&str], variables: &[(&str, &str)]| {
        let mut command = command(&[&["dice", "2d6", "--exactly", "7"], flag].concat());
        finish(command.envs(variables.iter().copied()), b"").out.contains("16,6667 %, uno entre 6")
    };
    assert!(is_spanish(&[], &[("LANG", "es_CL.UTF-8")]));
    assert!(is_spanish(&[], &[("LC_ALL", ""), ("LC_MESSAGES", "es")]));
    assert!(is_spanish(&["--lang=es"], &[("LC_ALL", "en_GB")]));
    assert!(!is_spanish(&[], &[("LC_ALL", "fr_FR"), ("LANG", "es_ES")]));
    assert!(!is_spanish(&["--lang", "en"], &[("LANG", "es_ES")]));
}

#[test]
fn mistakes_in_the_arguments() {
    assert_refused(&[
        ("dise 2d6", 2, "unknown-command"),
        ("2d6", 2, "roll-for-command"),
        ("dice", 2, "missing-argument"),
        ("dice 2d6 --exact 7", 2, "unknown-option"),
        ("dice 2d6 --between 7", 2, "missing-option-value"),
        ("dice 2d6 --exactly 7 --at-least 3", 2, "conflict"),
        ("dice 2d6 --exactly 7 --exactly 3", 2, "repeated-option"),
        ("dice 2d6 --view sideways", 2, "bad-value"),
        ("dice 2d6 --digits many", 2, "bad-value"),
        ("dice 2d6 --time-limit nan", 2, "bad-value"),
    ]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for format in ["text", "json", "csv", "markdown"] {
        let mut child = command(&["dice", "d100000", "--all", "--format", format]).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{format}");
    }
}

#[test]
fn a_pipe_gets_no_colour_and_no_escapes_from_the_input() {
    assert!(!finish(command(&["dice", "2d6"]).env("CLICOLOR_FORCE", "1"), b"").out.contains('\x1b'));
    let refused = run("dice 2d6\x1b[2J");
    assert!(refused.err.contains("\\u{1b}") && !refused.err.contains('\x1b'));
}

#[test]
fn completions_and_man_pages() {
    assert!(run("completions bash").out.contains("--at-least"));
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "man pages --lang es").status, 0);
    let page = std::fs::read_to_string(folder.path().join("pages/tirada-dice.1")).unwrap();
    assert!(page.contains("probabilidades"));
}
