//! The comment lines that open a question: its title, and then what it answers.

use itertools::Itertools;
use serde::Serialize;

use super::rule::brackets;

/// Earlier calculators had their Spanish in comments that start so, and people may have saved copies of them.
const OLD_TRANSLATION: &str = "# es:";

#[derive(Clone, Debug)]
pub(crate) struct Head {
    pub(crate) title: String,
    pub(crate) about: String,
    pub(crate) extra: Option<Extra>,
}

/// What a title asks for, by the name of its flag in square brackets, as in `# Two urns [tree]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Extra {
    Tree,
    /// The working of its first answer.
    Explain,
    Observed,
}

impl Head {
    pub(crate) fn of(text: &str) -> Option<Self> {
        let lines =
            text.trim_start().lines().map(str::trim).filter(|line| !line.starts_with(OLD_TRANSLATION));
        let mut comments =
            lines.map_while(|line| Some(line.strip_prefix('#')?.trim_start_matches('#').trim()));
        let line = comments.next().filter(|title| !title.is_empty())?;
        let (title, extra) = match brackets(line) {
            Some((title, "tree")) => (title, Some(Extra::Tree)),
            Some((title, "explain")) => (title, Some(Extra::Explain)),
            Some((title, "observed")) => (title, Some(Extra::Observed)),
            Some(_) | None => (line, None),
        };
        Some(Self { title: title.into(), extra, about: comments.filter(|line| !line.is_empty()).join(" ") })
    }
}
