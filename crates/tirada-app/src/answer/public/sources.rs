//! The sources of RFC 3797 as people type them. Where one source ends changes the key, and so the winners.

use tirada::Rfc3797;

use crate::fix::Fix;
use crate::refusal::Refusal;

pub(super) fn read(sources: &[String]) -> Result<Rfc3797, Refusal> {
    sources.iter().try_for_each(|source| check(source))?;
    Ok(Rfc3797::from_sources(sources)?)
}

/// Refuses a text that is not one source beyond doubt.
fn check(source: &str) -> Result<(), Refusal> {
    let slip = Rfc3797::from_sources([source]).err().map(|error| Refusal::of_input(&error, source));
    let fix = |new| Fix::Sources { old: source.into(), new };
    if let Some(slip) = slip.clone().filter(|_| source.trim_end().ends_with("./")) {
        return Err(sources_of_key(source.trim()).map(fix).into_iter().fold(slip, Refusal::with_fix));
    }
    let mut parts = parted(source, &[';', '/', '|', '\n', '\r']);
    // Commas between all the numbers are only gaps. Between some of them, they may end sources.
    if parts.len() == 1 && slip.is_none() {
        parts = parted(source, &[',']);
        if !parts.iter().any(|part| part.contains(char::is_whitespace)) {
            return Ok(());
        }
    }
    if parts.len() < 2 {
        return slip.map_or(Ok(()), Err);
    }
    let doubt = || refusal!("error-ambiguous-source", count = parts.len()).at(source, 0..source.len());
    let refusal = slip.filter(|_| !source.contains(';')).unwrap_or_else(doubt);
    Err(match parts.iter().map(|part| mended(part)).collect::<Option<Vec<_>>>() {
        Some(apart) => refusal.with_fix(fix(apart.clone())).with_fix(fix(vec![apart.join(" ")])),
        None => refusal,
    })
}

fn parted<'a>(source: &'a str, signs: &[char]) -> Vec<&'a str> {
    source.split(signs).map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// A source's numbers with only spaces between them, by the library's likeliest fix if it needs one.
fn mended(part: &str) -> Option<String> {
    match Rfc3797::from_sources([part]) {
        Ok(_) => Some(part.replace(',', "")),
        Err(error) => error.fixes().last().cloned(),
    }
}

/// The sources that give just this key, if any do.
fn sources_of_key(key: &str) -> Option<Vec<String>> {
    let sources: Vec<String> = key.split_terminator("./").map(|source| source.replace('.', " ")).collect();
    (Rfc3797::from_sources(&sources).ok()?.key() == key).then_some(sources)
}
