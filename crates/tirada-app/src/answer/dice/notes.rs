//! Notes on what in a question is often not what was meant.

use itertools::Itertools;
use tirada::Roll;
use tirada::internal::floored;
use tirada::internal::syntax::{Elsewhere, Hint, HintKind};
use tirada::question::Question;

use crate::fix::{Fix, changed_line};
use crate::message::Key;
use crate::note::Remark;

/// The rolls at the two ends of a sweep speak for those between.
pub fn hints(question: &Question) -> Vec<Remark> {
    let (rolls, text) = (question.rolls(), question.text());
    let ends = [rolls[0].swept(), rolls[rolls.len() - 1].swept()];
    // A sweep often starts with one die, which other rollers read in ways of their own.
    let of_roll = |roll: &Roll| {
        let is_last = roll.swept() == ends[1];
        tirada::internal::hints(roll)
            .into_iter()
            .filter(move |hint| is_last || !matches!(hint.kind, HintKind::OtherRollers(_)))
    };
    let hints = rolls.iter().filter(|roll| ends.contains(&roll.swept())).flat_map(of_roll);
    hints.unique_by(|hint| format!("{:?}", hint.kind)).map(|hint| note(text, hint)).collect()
}

/// For a roll that can give fractions: the offer to round them, if they come from dividing dice.
pub fn fraction_kept(question: &Question, roll: &Roll) -> Option<Remark> {
    floored(roll).map(|hint| note(question.text(), hint))
}

fn note(text: &str, Hint { kind, other }: Hint) -> Remark {
    let note = match &kind {
        HintKind::StrictComparison => note!("note-strict-comparison"),
        HintKind::SeparateDice => note!("note-separate-dice"),
        HintKind::ExplodePoint => note!("note-explode-point"),
        HintKind::OtherRollers(reading) => {
            note!("note-other-rollers", reading = message!(elsewhere(*reading)))
        }
        HintKind::ChosenBeforeRolling => note!("note-chosen-before-rolling"),
        HintKind::FractionKept => note!("note-fraction-kept"),
        HintKind::UnknownWord(word) => note!("note-unknown-word", word = word),
    };
    let Some(new) = other else { return note };
    let key =
        if matches!(kind, HintKind::UnknownWord(_)) { key!("likely-spelling") } else { key!("spelling") };
    note.with_spelling(message!(key, other = changed_line(text, &new)))
        .with_fix(Fix::Retype { old: Some(text.into()), new })
}

fn elsewhere(reading: Elsewhere) -> Key {
    match reading {
        Elsewhere::HighlightsCritical => key!("elsewhere-highlights-critical"),
        Elsewhere::IncludesTheNumber => key!("elsewhere-includes-the-number"),
        Elsewhere::CountsWithBonus => key!("elsewhere-counts-with-bonus"),
        Elsewhere::KeepsMatching => key!("elsewhere-keeps-matching"),
        Elsewhere::RerollsTotal => key!("elsewhere-rerolls-total"),
        Elsewhere::TensAndUnits => key!("elsewhere-tens-and-units"),
        Elsewhere::RandomCount => key!("elsewhere-random-count"),
        Elsewhere::NegativeFace => key!("elsewhere-negative-face"),
        Elsewhere::KeepsLast => key!("elsewhere-keeps-last"),
        Elsewhere::KeepsFromAll => key!("elsewhere-keeps-from-all"),
        Elsewhere::RerollsOnce => key!("elsewhere-rerolls-once"),
    }
}
