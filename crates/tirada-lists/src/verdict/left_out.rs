//! The rows that do not enter, for the organiser to see.

use itertools::Itertools;

use super::{Reason, Verdict, Verdicts};
use crate::{Message, Names, Note, Refusal, Value};

/// For each reason, in a note.
const MOST_RUNS_NOTED: usize = 12;

#[derive(Clone, Default)]
pub struct LeftOut {
    names: Names,
    rows: Vec<(u32, Reason)>,
}

impl Reason {
    pub fn why(self) -> Message {
        message!("left-out-why", reason = self.name())
    }

    /// As it is written in JSON.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }
}

impl LeftOut {
    pub(crate) fn of(verdicts: &Verdicts) -> Result<Self, Refusal> {
        let mut left_out = Self::default();
        for (row, verdict) in verdicts.layout.table.rows().zip(&verdicts.each) {
            if let Verdict::LeftOut(reason) = *verdict {
                left_out.names.push(&verdicts.layout.label(row))?;
                left_out.rows.push((row.line() as u32, reason));
            }
        }
        Ok(left_out)
    }

    /// The line, the name and the reason of each.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (usize, &str, Reason)> {
        self.rows.iter().enumerate().map(|(at, &(line, reason))| (line as usize, self.names.get(at), reason))
    }

    /// It names lines and not people, since it goes with a result that others may see. Whoever unticked a row knows it.
    pub(crate) fn note(&self) -> Option<Note> {
        let reasons =
            self.rows.iter().map(|&(_, reason)| reason).filter(|&reason| reason != Reason::Unticked);
        let part = |reason: Reason, count: usize| {
            let lines = self.rows.iter().filter(|row| row.1 == reason).map(|&(line, _)| (line, line));
            let runs =
                lines.coalesce(
                    |run, next| if run.1 + 1 == next.0 { Ok((run.0, next.1)) } else { Err((run, next)) },
                );
            let written =
                runs.take(MOST_RUNS_NOTED + 1).enumerate().map(|(at, (first, last))| match last - first {
                    _ if at == MOST_RUNS_NOTED => "…".into(),
                    0 => first.to_string(),
                    1 => format!("{first}, {last}"),
                    _ => format!("{first}–{last}"),
                });
            message!(
                "left-out-lines",
                count = count,
                lines = written.format(", ").to_string(),
                why = reason.why()
            )
        };
        let (count, counts) = (reasons.clone().count(), reasons.clone().counts());
        let parts = Value::Messages(reasons.unique().map(|reason| part(reason, counts[&reason])).collect());
        (count > 0).then(|| note!("note-left-out", count = count, parts = parts))
    }
}
