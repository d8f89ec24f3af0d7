//! Commands as the user's shell takes them.

use std::env;

use super::plain;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shell {
    Posix,
    Power,
    /// `cmd.exe`, which knows no single quotes.
    Cmd,
}

impl Shell {
    /// On Windows, Git Bash sets `SHELL`, `cmd.exe` sets `PROMPT`, and PowerShell sets neither.
    pub(crate) fn here() -> Self {
        if !cfg!(windows) || env::var_os("SHELL").is_some() {
            Self::Posix
        } else if env::var_os("PROMPT").is_some() {
            Self::Cmd
        } else {
            Self::Power
        }
    }

    /// One word: in quotes, if the shell would split or change it.
    pub(super) fn quoted(self, word: &str) -> String {
        let is_made_of = |signs: &str| word.chars().all(|c| c.is_alphanumeric() || signs.contains(c));
        // PowerShell splits a word such as `-d6.5` at its point or its colon.
        let is_split = word.starts_with('-') && word.contains(['.', ':']);
        match self {
            Self::Posix if is_made_of("+-_./,:=%") => word.into(),
            Self::Posix => format!("'{}'", plain(word).replace('\'', r"'\''")),
            Self::Power | Self::Cmd if is_made_of(r"+-_./\:=") && !is_split => word.into(),
            Self::Power => {
                let doubled = |c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
                format!("'{}'", plain(word).chars().flat_map(doubled).collect::<String>())
            }
            Self::Cmd => format!("\"{}\"", plain(word).replace('"', "\"\"")),
        }
    }

    /// The same for a question. Windows PowerShell drops straight double quotes, and no escape of them suits its
    /// later versions too, so they become the curled ones that the notation also takes.
    pub(super) fn question(self, text: &str) -> String {
        if self != Self::Power {
            return self.quoted(text);
        }
        let mut curled = ['“', '”'].into_iter().cycle();
        self.quoted(
            &text.chars().filter_map(|c| if c == '"' { curled.next() } else { Some(c) }).collect::<String>(),
        )
    }

    /// Help whose examples are written with single quotes. An apostrophe follows a word that no quote opened.
    pub(crate) fn examples(self, help: String) -> String {
        let (mut is_open, mut before) = (false, ' ');
        let requoted = |c: char| {
            let is_quote = c == '\'' && (is_open || before.is_whitespace());
            (is_open, before) = (is_open != is_quote, c);
            if is_quote { '"' } else { c }
        };
        if self == Self::Cmd { help.chars().map(requoted).collect() } else { help }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: [Shell; 3] = [Shell::Posix, Shell::Power, Shell::Cmd];

    #[test]
    fn each_shell_gets_its_own_quotes() {
        let each = |word| ALL.map(|shell| shell.quoted(word));
        assert_eq!(each("2d6+1"), ["2d6+1"; 3]);
        assert_eq!(each("d20 > $5"), ["'d20 > $5'", "'d20 > $5'", "\"d20 > $5\""]);
        assert_eq!(each(r"C:\a.json"), [r"'C:\a.json'", r"C:\a.json", r"C:\a.json"]);
        assert_eq!(each("-0.5"), ["-0.5", "'-0.5'", "\"-0.5\""]);
        assert_eq!(each("O'Neill"), [r"'O'\''Neill'", "'O''Neill'", "\"O'Neill\""]);
        assert_eq!(Shell::Cmd.examples("a lottery's '2 5' or 'x'".into()), r#"a lottery's "2 5" or "x""#);
    }

    #[test]
    fn a_question_keeps_its_words() {
        assert_eq!(
            ALL.map(|shell| shell.question(r#"d{"a b", "c"}"#)),
            [r#"'d{"a b", "c"}'"#, "'d{“a b”, “c”}'", r#""d{""a b"", ""c""}""#]
        );
    }
}
