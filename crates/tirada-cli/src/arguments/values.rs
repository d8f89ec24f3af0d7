//! Readers of flags' values, whose complaints can be put into either language.

use std::fmt;
use std::time::Duration;

use tirada_app::{Message, Style, message};

/// What a flag takes, for a value that it cannot.
#[derive(Debug)]
pub(super) struct Wanted(pub(super) Message);

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text(Style::default()))
    }
}

impl std::error::Error for Wanted {}

pub(super) fn whole(low: usize, high: usize) -> impl Fn(&str) -> Result<usize, Wanted> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| Wanted(message!("wanted-whole", low = low, high = high)))
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, Wanted> {
    let seconds = text.trim().replace(',', ".").parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| Wanted(message!("wanted-seconds")))
}
