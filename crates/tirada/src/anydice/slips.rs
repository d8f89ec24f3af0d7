//! The usual slips in saved programs, each with the corrected text.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, ErrorKind};

const KEYWORDS: [&str; 10] =
    ["output", "named", "function", "result", "if", "else", "loop", "over", "set", "to"];
const BUILT_IN_WORDS: [&str; 13] = [
    "absolute", "contains", "count", "explode", "highest", "lowest", "middle", "maximum", "reverse", "sort",
    "of", "in", "and",
];
const QUOTES: [char; 9] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];

pub(super) fn replaced(text: &str, span: Range<usize>, with: &str) -> String {
    [&text[..span.start], with, &text[span.end..]].concat()
}

fn slip(kind: ErrorKind, text: &str, span: Range<usize>, with: &str) -> Error {
    kind.at(span.clone()).or_try(replaced(text, span, with))
}

/// The run of like characters on both sides of a place.
fn around(text: &str, at: usize, belongs: impl Fn(char) -> bool + Copy) -> Range<usize> {
    text[..at].trim_end_matches(belongs).len()..text.len() - text[at..].trim_start_matches(belongs).len()
}

fn line_at(text: &str, at: usize) -> Range<usize> {
    around(text, at, |c| !matches!(c, '\n' | '\r'))
}

/// A slip in the spelling of whatever touches a place.
pub(super) fn near(text: &str, at: usize) -> Option<Error> {
    let is_digit = |c: char| c.is_ascii_digit();
    let next = text[at..].chars().next().unwrap_or(' ');
    if QUOTES[1..].contains(&next) {
        let line = at..line_at(text, at).end;
        return Some(ErrorKind::WrongQuotes.at(at..at + next.len_utf8()).or_try(replaced(
            text,
            line.clone(),
            &text[line].replace(&QUOTES[2..], "\"").replace(next, "\""),
        )));
    } else if let Some((_, plain)) =
        [('−', "-"), ('–', "-"), ('×', "*"), ('≥', ">="), ('≤', "<="), ('≠', "!="), ('…', ".."), (';', "")]
            .iter()
            .find(|sign| sign.0 == next)
    {
        return Some(slip(
            ErrorKind::OutOfPlace { found: next.into() },
            text,
            at..at + next.len_utf8(),
            plain,
        ));
    } else if next == '=' && text[..at].ends_with('=') {
        return Some(slip(ErrorKind::OutOfPlace { found: "==".into() }, text, at - 1..at + 1, "="));
    } else if next == '.' && text[..at].ends_with("..") {
        return Some(slip(ErrorKind::OutOfPlace { found: "...".into() }, text, at - 2..at + 1, ".."));
    } else if next == '.' && text[at + 1..].starts_with(is_digit) {
        return Some(decimal(text, at));
    } else if let Some(slip) = comment(text, at).or_else(|| foreign_name(text, at)) {
        return Some(slip);
    }
    let letters = around(text, at, |c| c.is_ascii_alphabetic());
    let (word, lower) = (&text[letters.clone()], text[letters.clone()].to_lowercase());
    if word != lower && (KEYWORDS.contains(&&*lower) || BUILT_IN_WORDS.contains(&&*lower)) {
        return Some(slip(ErrorKind::UpperCaseWord, text, letters, &lower));
    } else if word == "D" && text[letters.end..].starts_with(|c: char| is_digit(c) || c == '{') {
        return Some(slip(ErrorKind::UpperCaseDie, text, letters, "d"));
    }
    let is_assigned = text[letters.end..].trim_start().starts_with(':') && !KEYWORDS.contains(&word);
    let lower_case = || {
        (is_assigned && word != word.to_uppercase())
            .then(|| slip(ErrorKind::MissingVariable, text, letters.clone(), &word.to_uppercase()))
    };
    roller_notation(text, at).or_else(lower_case)
}

/// A fraction stands for a decimal only as a later factor, where it multiplies before it divides.
fn decimal(text: &str, point: usize) -> Error {
    let is_digit = |c: char| c.is_ascii_digit();
    let span = around(text, point, is_digit).start..around(text, point + 1, is_digit).end;
    let (digits, unit) =
        (text[span.clone()].replace('.', ""), format!("1{}", "0".repeat(span.end - point - 1)));
    let digits = Some(digits.trim_start_matches('0')).filter(|digits| !digits.is_empty()).unwrap_or("0");
    let with = match text[..span.start].trim_end().chars().next_back() {
        _ if text[span.end..].trim_start_matches(' ').starts_with(['^', 'd', '@']) => None,
        Some('/') => Some(format!("1 * {unit} / {digits}")),
        Some('*') => Some(format!("{digits}/{unit}")),
        _ => None,
    };
    let fix = with.map(|with| replaced(text, span.clone(), &with));
    fix.into_iter().fold(ErrorKind::DecimalInProgram.at(span), Error::or_try)
}

/// A comment as other languages write it, which the place opens or comes just after.
fn comment(text: &str, at: usize) -> Option<Error> {
    let line = line_at(text, at);
    let before = text[line.start..at].trim_end();
    let start = match () {
        () if before.ends_with(r"\\") => line.start + before.len() - 2,
        () if text[line.start..at].ends_with('/') => at - 1,
        () => at,
    };
    let rest = &text[start..line.end];
    let opener = ["//", "/*", r"\\"]
        .into_iter()
        .chain(before.is_empty().then_some("# "))
        .find(|mark| rest.starts_with(mark))?;
    let words = start + opener.len();
    let (words, end) = match text[words..].find("*/").filter(|_| opener == "/*") {
        Some(length) => (&text[words..words + length], words + length + 2),
        None => (&text[words..line.end], line.end),
    };
    let fix = replaced(text, start..end, &format!(r"\ {} \", words.replace('\\', "").trim()));
    Some(ErrorKind::WrongComment.at(start..start + opener.trim_end().len()).or_try(fix))
}

/// A name with an accent, or a variable with a digit that is being set.
fn foreign_name(text: &str, at: usize) -> Option<Error> {
    let span = around(text, at, |c| c.is_alphanumeric() || c == '_');
    let name = &text[span.clone()];
    let is_set = text[line_at(text, at).start..span.start].trim().is_empty()
        && text[span.end..].trim_start().starts_with(':');
    if is_set && name.starts_with(char::is_alphabetic) && name.contains(|c: char| c.is_ascii_digit()) {
        return Some(ErrorKind::BadLetter.at(span));
    }
    let plain: String = name.nfd().filter(char::is_ascii).collect();
    let fix = (plain.len() == name.chars().count()).then(|| text.replace(name, &plain));
    (!name.is_ascii()).then(|| fix.into_iter().fold(ErrorKind::BadLetter.at(span), Error::or_try))
}

/// A word like `Attack`, whose capital was read as a variable.
pub(super) fn capitalised(text: &str, at: usize) -> Option<Error> {
    let span = around(text, at, |c| c.is_ascii_alphabetic());
    let word = &text[span.clone()];
    (word.len() > 2 && word[1..].bytes().all(|byte| byte.is_ascii_lowercase()))
        .then(|| ErrorKind::UpperCaseWord.at(span).or_try(text.replace(word, &word.to_lowercase())))
}

/// What a loop goes over, without its braces. `from` goes in front of it.
pub(super) fn unbraced(text: &str, span: Range<usize>, from: &str) -> Error {
    slip(ErrorKind::LoopNeedsSequence, text, span.clone(), &format!("{{{from}{}}}", &text[span]))
}

/// `X += 1` and the like, given the variable.
pub(super) fn compound_assignment(text: &str, variable: Range<usize>) -> Option<Error> {
    let sign = text.len() - text[variable.end..].trim_start().len();
    let found = ["+=", "-=", "*="].into_iter().find(|found| text[sign..].starts_with(found))?;
    let error = ErrorKind::OutOfPlace { found: found.into() }.at(sign..sign + 2);
    // After `-=` or `*=`, the rest might need brackets.
    if found != "+=" {
        return Some(error);
    }
    Some(error.or_try(replaced(text, variable.end..sign + 2, &format!(": {} +", &text[variable]))))
}

/// `4d6kh3`, `4d6dl1`, `2d6!`, `d%`, `4dF` and the like.
pub(super) fn roller_notation(text: &str, at: usize) -> Option<Error> {
    let belongs = |c: char| c.is_ascii_alphanumeric() || matches!(c, '!' | '%');
    // A `!` is read as the start of what follows, so the error may lie past the gap after it.
    let at = Some(text[..at].trim_end()).filter(|before| before.ends_with('!')).map_or(at, str::len);
    let span = around(text, at, belongs);
    let lower = text[span.clone()].to_lowercase();
    let (count, rest) =
        lower.split_once('d').filter(|(count, _)| count.bytes().all(|byte| byte.is_ascii_digit()))?;
    let modifier = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let (sides, name) =
        (&rest[..rest.len() - modifier.len()], modifier.trim_end_matches(|c: char| c.is_ascii_digit()));
    let number = modifier[name.len()..].parse().unwrap_or(1i64);
    let (dice, left) = (format!("{count}d{sides}"), count.parse().unwrap_or(1i64) - number);
    let with = match (sides.is_empty(), name) {
        (true, "%") => format!("{count}d100"),
        (true, "f") => format!("{count}d{{-1..1}}"),
        (true, _) | (_, "" | "d") => return None,
        _ if text[..span.start].ends_with([')', ']', '}']) => {
            return Some(ErrorKind::RollerNotation.at(span));
        }
        (_, "k" | "kh" | "h") => format!("[highest {number} of {dice}]"),
        (_, "kl" | "l") => format!("[lowest {number} of {dice}]"),
        (_, "dl") => format!("[highest {left} of {dice}]"),
        (_, "dh") => format!("[lowest {left} of {dice}]"),
        (_, "!" | "!!" | "x" | "e") if name == modifier => format!("{count}d[explode d{sides}]"),
        _ => return Some(ErrorKind::RollerNotation.at(span)),
    };
    Some(slip(ErrorKind::RollerNotation, text, span, &with))
}

/// A value that starts a line, where a statement should.
pub(super) fn bare_value(text: &str, token: Range<usize>, in_function: bool) -> Option<Error> {
    let word = &text[token.clone()];
    let starts_line =
        text[line_at(text, token.start).start..token.start].trim().trim_end_matches('{').is_empty()
            || text[..token.start].trim_end().ends_with('{');
    if in_function && word == "return" {
        return Some(slip(ErrorKind::MissingResult, text, token, "result:"));
    } else if let Some(keyword) = KEYWORDS
        .iter()
        .find(|keyword| word != **keyword && strsim::damerau_levenshtein(word, keyword) <= keyword.len() / 3)
    {
        return Some(slip(ErrorKind::OutOfPlace { found: word.into() }, text, token, keyword));
    }
    let is_value = word == "d"
        || BUILT_IN_WORDS.contains(&word)
        || word.starts_with(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase() || "[({#".contains(c));
    let (kind, with) = if in_function {
        (ErrorKind::MissingResult, "result: ")
    } else {
        (ErrorKind::MissingOutput, "output ")
    };
    (is_value && starts_line)
        .then(|| kind.at(token.clone()).or_try(replaced(text, token.start..token.start, with)))
}

/// A word where a value should be.
pub(super) fn bare_call(text: &str, word: Range<usize>) -> Error {
    if KEYWORDS.contains(&&text[word.clone()]) {
        return ErrorKind::MissingValue.at(word);
    }
    let line = &text[word.start..line_at(text, word.start).end];
    let ends = [line.find(" named"), line.find('\\'), line.rfind('}').filter(|_| !line.contains('{'))];
    let call = line[..ends.into_iter().flatten().min().unwrap_or(line.len())].trim_end();
    ErrorKind::CallWithoutBrackets.at(word.clone()).or_try(replaced(
        text,
        word.start..word.start + call.len(),
        &format!("[{call}]"),
    ))
}

/// The rest of the line after `named`.
pub(super) fn unquoted_name(text: &str, after: usize) -> Error {
    let span = after..line_at(text, after).end;
    let name = text[span.clone()].trim().trim_start_matches([':', ' ']).trim_matches(QUOTES);
    let start = span.end - text[span.clone()].trim_start().len();
    ErrorKind::WrongQuotes.at(start..span.end).or_try(replaced(text, span, &format!(" \"{name}\"")))
}

/// A quote or a comment that is never closed is closed at the end of its line.
pub(super) fn unclosed(text: &str, error: Error) -> Error {
    let Some(opener) = error.span() else { return error };
    let end = line_at(text, opener.start).end;
    let last = text[..end].trim_end_matches(&QUOTES[2..]).len();
    error.or_try(replaced(text, last..end, &text[opener]))
}

/// A call, with its brackets, of a shape that no function has.
pub(super) fn unknown_function<'a>(
    text: &str,
    call: Range<usize>,
    shape: &str,
    known: impl Iterator<Item = &'a str>,
) -> Error {
    let inside = call.start + 1..call.end - 1;
    if shape == "?" {
        return slip(ErrorKind::BracketsAsParentheses, text, call, &format!("({})", &text[inside]));
    }
    let mut words = text[inside.clone()].match_indices(|c: char| c.is_ascii_alphabetic() || c == '!');
    if let Some(slip) = words.find_map(|(at, _)| near(text, inside.start + at)) {
        return slip;
    }
    let nearest = known.map(|known| (strsim::jaro(shape, known), known)).max_by(|a, b| a.0.total_cmp(&b.0));
    let (nearest, lacks_count) = match shape.strip_suffix(" of ?") {
        Some(end @ ("highest" | "lowest" | "middle")) => {
            (format!("{end} ? of ?"), text[inside.clone()].find("of"))
        }
        _ => (nearest.map_or("", |(_, known)| known).into(), None),
    };
    let fix = lacks_count.map(|of| replaced(text, inside.start + of..inside.start + of, "1 "));
    fix.into_iter().fold(ErrorKind::UnknownFunction { shape: shape.into(), nearest }.at(call), Error::or_try)
}
