//! Turns the argument parser's errors, which are in English, into refusals.

use std::error::Error as _;
use std::ffi::OsString;
use std::path::Path;

use clap::ArgMatches;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use tirada::Roll;
use tirada::question::Question;
use tirada_app::{Refusal, message, refusal};

use super::values::Wanted;

#[expect(clippy::wildcard_enum_match_arm, reason = "the parser's other errors share one message")]
pub(super) fn refusal(error: &Error, words: &[OsString]) -> Refusal {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    };
    let get = |kind| all(kind).join(", ");
    let (name, text) = (get(ContextKind::InvalidArg), get(ContextKind::InvalidValue));
    let flag = |usage: &str| usage.split(' ').next().unwrap_or_default().to_string();
    let refusal = match error.kind() {
        ErrorKind::InvalidSubcommand => unknown_command(&get(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingSubcommand => {
            refusal!("error-missing-command", choices = get(ContextKind::ValidSubcommand))
        }
        ErrorKind::UnknownArgument => unknown_option(&name, words),
        ErrorKind::MissingRequiredArgument => {
            refusal!("error-missing-argument", name = name.replace(['<', '>'], "").replace('|', " | "))
        }
        ErrorKind::InvalidValue if !text.is_empty() => {
            let wanted = message!("wanted-one-of", choices = get(ContextKind::ValidValue));
            refusal!("error-bad-value", text = text, name = flag(&name), wanted = wanted)
        }
        ErrorKind::InvalidValue | ErrorKind::WrongNumberOfValues | ErrorKind::TooFewValues => {
            refusal!("error-missing-option-value", name = name)
        }
        ErrorKind::ArgumentConflict if name == get(ContextKind::PriorArg) => {
            refusal!("error-repeated-option", name = flag(&name))
        }
        ErrorKind::ArgumentConflict => {
            refusal!("error-conflict", name = flag(&name), other = flag(&get(ContextKind::PriorArg)))
        }
        ErrorKind::InvalidUtf8 => refusal!("error-not-unicode"),
        _ => error.source().and_then(|source| source.downcast_ref::<Wanted>()).map_or_else(
            || refusal!("error-usage"),
            |wanted| refusal!("error-bad-value", text = text, name = flag(&name), wanted = wanted.0.clone()),
        ),
    };
    let suggested =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    suggested.into_iter().flat_map(all).fold(refusal, Refusal::or_try)
}

/// In `pick A B --seed spring raffle` or `announce --at 2026-12-31 20:00`, the last word would enter the draw.
pub(super) fn forgotten_quotes(matches: &ArgMatches) -> Option<Refusal> {
    let (_, matches) = matches.subcommand()?;
    let placed = |id: &str| {
        let texts = matches.try_get_many::<String>(id).ok()??;
        Some(matches.indices_of(id)?.zip(texts).collect::<Vec<_>>())
    };
    let options = placed("options")?;
    let check = |flag: &str, at: usize, value: &str| {
        let later = options.iter().filter(|&&(place, _)| place > at).zip(at + 1..);
        let strays: Vec<&str> = later
            .take_while(|&(option, place)| option.0 == place)
            .map(|(option, _)| option.1.as_str())
            .collect();
        let first = strays.first()?;
        let is_numeric = first.starts_with(|c: char| c.is_ascii_digit()) && !first.contains("..");
        // The options may all follow a flag, and then only their look tells them from the rest of its value.
        let looks_stray = match flag {
            "at" => {
                (is_numeric && first.contains(':'))
                    || ["UTC", "GMT"].iter().any(|zone| first.starts_with(zone))
            }
            "source" => is_numeric,
            "title" => options.len() == 1 && !first.contains(".."),
            _ => false,
        };
        (options[0].0 < at || looks_stray).then(|| {
            let strays = strays.join(" ");
            refusal!("error-forgotten-quotes", name = flag, words = &strays)
                .or_try(format!("--{flag}={value} {strays}"))
        })
    };
    ["seed", "throws", "title", "at", "source", "prize"]
        .into_iter()
        .find_map(|flag| placed(flag)?.into_iter().find_map(|(at, value)| check(flag, at, value)))
}

const OPERATORS: &[char] = &['+', '-', '−', '*', '×', '/', '^', '<', '>', '=', '≤', '≥', '≠'];

/// A shell hands `d20 +5` over as two rolls, which is hardly ever what was meant.
pub(super) fn refuse_a_split_roll(typed: &[String]) -> Result<(), Refusal> {
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let texts = || typed.iter().map(|text| text.trim());
    let is_piece = |(i, text): &(usize, &str)| {
        is_number(text) || text.ends_with(OPERATORS) || (*i > 0 && text.starts_with(OPERATORS))
    };
    let Some((_, piece)) = texts().enumerate().find(is_piece).filter(|_| typed.len() > 1) else {
        return Ok(());
    };
    let joined = texts().fold(String::new(), |joined, text| {
        let has_operator = joined.ends_with(OPERATORS) || text.starts_with(OPERATORS);
        let joint = if has_operator { " " } else { " + " };
        if joined.is_empty() { text.into() } else { [&joined, joint, text].concat() }
    });
    Err(refusal!("error-split-roll", piece = piece).or_try(joined).in_roll())
}

/// A file's name in place of a question, without its `--from`.
pub(super) fn refuse_a_file(typed: &[String]) -> Result<(), Refusal> {
    let is_a_file = |text: &&String| Path::new(text).is_file() && Question::parse(text).is_err();
    typed.iter().find(is_a_file).map_or(Ok(()), |file| Err(refusal!("error-file-for-roll", file = file)))
}

fn unknown_command(word: &str) -> Refusal {
    if Roll::parse(word).is_ok() {
        refusal!("error-roll-for-command", text = word)
    } else {
        refusal!("error-unknown-command", text = word)
    }
}

/// `cut` is the part of a word that was taken for a flag: `-1` of `-1d4`.
fn unknown_option(cut: &str, words: &[OsString]) -> Refusal {
    let words: Vec<&str> = words.iter().filter_map(|word| word.to_str()).collect();
    let is_roll = |word: &&str| word.starts_with(cut) && !word.starts_with("--") && Roll::parse(word).is_ok();
    let Some(at) = words.iter().position(is_roll) else {
        return refusal!("error-unknown-option", text = cut);
    };
    let refusal = refusal!("error-dashed-roll", text = words[at]).in_roll();
    let joined = at.checked_sub(1).map(|before| [words[before], words[at]].join(" "));
    joined.filter(|joined| Roll::parse(joined).is_ok()).into_iter().fold(refusal, Refusal::or_try)
}
