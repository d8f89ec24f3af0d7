//! How many teams some people make.

/// Teams whose sizes differ by one at most, as they were asked for. Each number is at least 1.
#[derive(Clone, Copy, Debug)]
pub enum TeamSizes {
    /// So many teams.
    Count(usize),
    /// The fewest teams that hold at most so many each.
    AtMost(usize),
    /// The most teams that hold at least so many each.
    AtLeast(usize),
}

impl TeamSizes {
    /// `None` if the people are too few.
    pub fn teams(self, people: usize) -> Option<usize> {
        let teams = match self {
            Self::Count(teams) => teams,
            Self::AtMost(size) => people.div_ceil(size),
            Self::AtLeast(size) => people / size,
        };
        (1..=people).contains(&teams).then_some(teams)
    }
}
