//! Translates an example. Its file is in English, and `examples.ftl` has each of its texts in every language.

use super::rule::brackets;
use crate::language::Language;

/// The English texts of one example, each with what replaces it.
#[derive(Default)]
struct Translation {
    comments: Vec<(String, String)>,
    /// Names, and words with their quotes.
    tokens: Vec<(String, String)>,
}

/// The file of the example `name`, with its comments, its quoted words and some of its names in a language.
pub(super) fn in_language(name: &str, file: &str, language: Language) -> String {
    let translation = Translation::of(name, language);
    let lines = file.lines().map(|line| match line.split_once('#') {
        Some((code, comment)) => {
            format!("{}# {}", translation.code(code), translation.comment(comment.trim()))
        }
        None => translation.code(line),
    });
    lines.collect::<Vec<_>>().join("\n").trim_end().into()
}

/// The name and the text of each attribute of a message.
fn attributes(key: &str, language: Language) -> Vec<(&'static str, String)> {
    let bundle = language.bundle();
    let Some(message) = bundle.get_message(key) else { return Vec::new() };
    let text = |pattern| bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned();
    message.attributes().map(|attribute| (attribute.id(), text(attribute.value()))).collect()
}

impl Translation {
    fn of(name: &str, language: Language) -> Self {
        let key = format!("example-{name}");
        let (mut translation, own) = (Self::default(), attributes(&key, language));
        for (id, english) in attributes(&key, Language::En) {
            let Some((_, text)) = own.iter().find(|(own_id, _)| *own_id == id) else { continue };
            match id.split('-').next() {
                Some("word") => translation.tokens.push((format!("\"{english}\""), format!("\"{text}\""))),
                Some("name") => translation.tokens.push((english, text.clone())),
                _ => translation.comments.push((english, text.clone())),
            }
        }
        translation
    }

    /// A comment is replaced whole, or else up to its square brackets, since a rule such as `[1..10]` has no words.
    fn comment(&self, comment: &str) -> String {
        let before_rule = || {
            let (label, rule) = brackets(comment)?;
            Some(format!("{} [{rule}]", replacement(&self.comments, label)?))
        };
        replacement(&self.comments, comment).map(String::from).or_else(before_rule).unwrap_or(comment.into())
    }

    fn code(&self, mut code: &str) -> String {
        let ends_name = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let mut translated = String::new();
        while let Some(first) = code.chars().next() {
            let length = match first {
                '"' => code[1..].find('"').map_or(code.len(), |end| end + 2),
                _ => code.find(ends_name).unwrap_or(code.len()).max(first.len_utf8()),
            };
            let (token, rest) = code.split_at(length);
            translated += replacement(&self.tokens, token).unwrap_or(token);
            code = rest;
        }
        translated
    }
}

fn replacement<'a>(pairs: &'a [(String, String)], english: &str) -> Option<&'a str> {
    pairs.iter().find(|pair| pair.0 == english).map(|pair| pair.1.as_str())
}
