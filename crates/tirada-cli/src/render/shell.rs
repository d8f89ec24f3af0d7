//! Commands as the user's shell takes them.

use super::plain;

#[derive(Clone, Copy)]
pub(crate) enum Shell {
    Posix,
    /// `cmd.exe` knows no single quotes, and PowerShell takes double ones too.
    Windows,
}

impl Shell {
    pub(crate) const HERE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// One word: in quotes, if the shell would split or change it.
    pub(super) fn quoted(self, word: &str) -> String {
        let is_made_of = |signs: &str| word.chars().all(|c| c.is_alphanumeric() || signs.contains(c));
        match self {
            Self::Posix if is_made_of("+-_./,:=%") => word.into(),
            Self::Posix => format!("'{}'", plain(word).replace('\'', r"'\''")),
            Self::Windows if is_made_of(r"+-_./\:=") => word.into(),
            Self::Windows => format!("\"{}\"", plain(word).replace('"', "\"\"")),
        }
    }

    /// Help whose examples are written with single quotes. An apostrophe follows a word that no quote opened.
    pub(crate) fn examples(self, help: String) -> String {
        let (mut is_open, mut before) = (false, ' ');
        let requoted = |c: char| {
            let is_quote = c == '\'' && (is_open || before.is_whitespace());
            (is_open, before) = (is_open != is_quote, c);
            if is_quote { '"' } else { c }
        };
        match self {
            Self::Posix => help,
            Self::Windows => help.chars().map(requoted).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        let both = |word| [Shell::Posix, Shell::Windows].map(|shell| shell.quoted(word));
        assert_eq!(both("2d6+1"), ["2d6+1", "2d6+1"]);
        assert_eq!(both("d20 > 5"), ["'d20 > 5'", "\"d20 > 5\""]);
        assert_eq!(both(r"C:\a.json"), [r"'C:\a.json'", r"C:\a.json"]);
        assert_eq!(both("O'Neill \"x\""), [r#"'O'\''Neill "x"'"#, r#""O'Neill ""x""""#]);
        assert_eq!(Shell::Windows.examples("a lottery's '2 5' or 'x'".into()), r#"a lottery's "2 5" or "x""#);
    }
}
