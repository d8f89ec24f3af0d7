//! The comment lines that open a question: its title, and then what it answers.

use itertools::Itertools;

/// Earlier calculators had their Spanish in comments that start so, and people may have saved copies of them.
const OLD_TRANSLATION: &str = "# es:";

#[derive(Clone, Debug)]
pub(crate) struct Head {
    pub(crate) title: String,
    pub(crate) about: String,
}

impl Head {
    pub(crate) fn of(text: &str) -> Option<Self> {
        let lines =
            text.trim_start().lines().map(str::trim).filter(|line| !line.starts_with(OLD_TRANSLATION));
        let mut comments =
            lines.map_while(|line| Some(line.strip_prefix('#')?.trim_start_matches('#').trim()));
        let title = comments.next().filter(|title| !title.is_empty())?.into();
        Some(Self { title, about: comments.filter(|line| !line.is_empty()).join(" ") })
    }
}
