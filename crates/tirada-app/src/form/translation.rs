//! An example's file is an English question, whose `# es:` lines make a Spanish one of it.

use super::rule::brackets;
use crate::language::Language;

pub(super) const SPANISH: &str = "# es:";

/// A line `# es: "a" = "b"` replaces a word in quotes everywhere, and `# es: a = b` a name. Any other replaces the
/// comment of the line above, whose square brackets stay unless it has its own.
pub(super) fn in_language(file: &str, language: Language) -> String {
    let (mut lines, mut pairs) = (Vec::<String>::new(), Vec::new());
    for line in file.lines() {
        let Some(spanish) = line.trim_start().strip_prefix(SPANISH).map(str::trim) else {
            lines.push(line.into());
            continue;
        };
        let is_one = |text: &str| text.starts_with('"') || text.chars().all(is_in_name);
        match (language, spanish.split_once(" = ").filter(|(english, _)| is_one(english)), lines.last_mut()) {
            (Language::Spanish, Some(pair), _) => pairs.push(pair),
            (Language::Spanish, None, Some(above)) => *above = with_comment(above, spanish),
            (Language::English, ..) | (_, None, None) => {}
        }
    }
    let translated = lines.iter().map(|line| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        with_words(code, &pairs) + comment
    });
    translated.collect::<Vec<_>>().join("\n").trim_end().into()
}

fn with_comment(line: &str, comment: &str) -> String {
    let (code, english) = line.split_once('#').unwrap_or((line, ""));
    match brackets(english).filter(|_| brackets(comment).is_none()) {
        Some((_, rule)) => format!("{code}# {comment} [{rule}]"),
        None => format!("{code}# {comment}"),
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn with_words(mut code: &str, pairs: &[(&str, &str)]) -> String {
    let mut translated = String::new();
    while let Some(first) = code.chars().next() {
        let length = match first {
            '"' => code[1..].find('"').map_or(code.len(), |end| end + 2),
            _ => code.find(|letter| !is_in_name(letter)).unwrap_or(code.len()).max(first.len_utf8()),
        };
        let (token, rest) = code.split_at(length);
        translated += pairs.iter().find(|pair| pair.0 == token).map_or(token, |pair| pair.1);
        code = rest;
    }
    translated
}
