//! Cuts a program into tokens.

use std::ops::Range;

use crate::error::{ErrorKind, Result};

const SYMBOLS: [&str; 26] = [
    "!=", "<=", ">=", "..", "+", "-", "*", "/", "^", "@", "#", "!", "&", "|", "=", "<", ">", "(", ")", "[",
    "]", "{", "}", ",", ":", "?",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Integer(&'a str),
    Variable(&'a str),
    Word(&'a str),
    Text(&'a str),
    /// The dice operator `d` is one too.
    Symbol(&'a str),
    /// A character that is no part of the language.
    Stray,
    End,
}

/// White space, and the unseen marks that come with text pasted from the web.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// The last token is `End`, at the end of the one before it.
pub(super) fn tokens(text: &str) -> Result<Vec<(Token<'_>, Range<usize>)>> {
    let (mut tokens, mut rest) = (Vec::<(Token, Range<usize>)>::new(), text);
    loop {
        rest = rest.trim_start_matches(is_blank);
        let start = text.len() - rest.len();
        let run = |belongs: fn(char) -> bool| &rest[..rest.len() - rest.trim_start_matches(belongs).len()];
        let closed = |mark: char| {
            rest[1..].find(mark).ok_or_else(|| ErrorKind::Unclosed { bracket: mark }.at(start..start + 1))
        };
        let whole = |make: fn(&'_ str) -> Token<'_>, text| (make(text), str::len(text));
        let (token, length) = match rest.chars().next() {
            None => break,
            Some('\\') => {
                rest = &rest[closed('\\')? + 2..];
                continue;
            }
            Some('"') => closed('"').map(|length| (Token::Text(&rest[1..=length]), length + 2))?,
            Some('0'..='9') => whole(|text| Token::Integer(text), run(|c| c.is_ascii_digit())),
            Some('A'..='Z' | '_') => {
                whole(|text| Token::Variable(text), run(|c| c.is_ascii_uppercase() || c == '_'))
            }
            Some('a'..='z') => whole(
                |text| if text == "d" { Token::Symbol(text) } else { Token::Word(text) },
                run(|c| c.is_ascii_lowercase()),
            ),
            Some('.') if rest[1..].trim_start().starts_with('.') => {
                (Token::Symbol(".."), rest.len() - rest[1..].trim_start().len() + 1)
            }
            Some(other) => SYMBOLS
                .iter()
                .find(|symbol| rest.starts_with(**symbol))
                .map_or((Token::Stray, other.len_utf8()), |symbol| (Token::Symbol(symbol), symbol.len())),
        };
        tokens.push((token, start..start + length));
        rest = &rest[length..];
    }
    let end = tokens.last().map_or(0, |(_, span)| span.end);
    tokens.push((Token::End, end..end));
    Ok(tokens)
}
