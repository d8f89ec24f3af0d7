use std::path::PathBuf;

use clap::Args;
use tirada_app::{
    DrawKind, DrawQuestion, FlipQuestion, ListInput, PlanQuestion, RealThrows, Refusal, ShortcutQuestion,
    Style,
};

use super::Simulate;
use super::list::List;

#[derive(Args)]
pub(crate) struct Plan {
    #[arg(long, value_name = "coin|dS")]
    with: Option<String>,
    #[arg(long, value_name = "FILE.svg")]
    pub(crate) plot: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) list: List,
}

#[derive(Args)]
pub(crate) struct Shortcut {
    #[arg(value_name = "SHORTCUT", value_parser = ["ladder", "bracket", "leftovers", "count"])]
    name: String,
    #[arg(value_name = "N", allow_negative_numbers = true)]
    options: String,
    #[arg(long, value_name = "FILE.svg")]
    pub(crate) plot: Option<PathBuf>,
    #[command(flatten)]
    simulate: Simulate,
}

#[derive(Args)]
pub(crate) struct Flip {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    times: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
}

#[derive(Args)]
pub(crate) struct Prizes {
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    winners: Option<String>,
    #[arg(long, value_name = "R", default_value = "0", allow_negative_numbers = true)]
    pub(super) reserves: String,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub(crate) struct Split {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_size: Option<String>,
}

/// The list and the source of throws, which every draw has.
#[derive(Args)]
pub(crate) struct Draw {
    #[command(flatten)]
    pub(crate) list: List,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["with", "throws", "method", "bent"])]
    #[arg(help_heading = "source")]
    seed: Option<String>,
    #[arg(long, value_name = "coin|dS", help_heading = "source")]
    with: Option<String>,
    #[arg(long, value_name = "TEXT", requires = "with", help_heading = "source")]
    throws: Option<String>,
    #[arg(long, value_parser = ["rule", "optimal"], requires = "with", help_heading = "source")]
    method: Option<String>,
    #[arg(long, requires = "with", help_heading = "source")]
    bent: bool,
}

impl Plan {
    pub(crate) fn question(&self, style: Style) -> Result<PlanQuestion, Refusal> {
        let list = if self.list.is_on_standard_input() && !self.list.weights.is_empty() {
            ListInput { weights: self.list.weights.clone(), ..ListInput::default() }
        } else {
            self.list.input(style)?
        };
        Ok(PlanQuestion { list, with: self.with.clone() })
    }
}

impl Shortcut {
    pub(crate) fn question(&self) -> ShortcutQuestion {
        ShortcutQuestion {
            shortcut: self.name.clone(),
            options: self.options.clone(),
            simulation: self.simulate.request(),
        }
    }
}

impl Flip {
    pub(crate) fn question(self) -> FlipQuestion {
        FlipQuestion { times: self.times, seed: self.seed }
    }
}

impl Prizes {
    pub(super) fn winners_or(&self, usual: usize) -> String {
        self.winners.clone().unwrap_or_else(|| usual.to_string())
    }
}

impl Split {
    pub(super) fn kind(&self) -> DrawKind {
        let by_size =
            self.size.clone().map(DrawKind::TeamSize).or(self.min_size.clone().map(DrawKind::TeamMinSize));
        by_size.unwrap_or_else(|| DrawKind::TeamCount(self.count.clone().unwrap_or_default()))
    }
}

impl Draw {
    pub(crate) fn question(&self, kind: DrawKind, style: Style) -> Result<DrawQuestion, Refusal> {
        let real = self.with.clone().map(|with| RealThrows {
            with,
            throws: self.throws.clone().unwrap_or_default(),
            optimal: self.method.as_deref() == Some("optimal"),
            bent: self.bent,
            dialogue: self.throws.is_none(),
        });
        Ok(DrawQuestion {
            list: self.list.input(style)?,
            kind,
            seed: self.seed.clone(),
            real,
            prizes: None,
            turns: None,
            per: None,
            tier_column: None,
            highest_first: false,
            rules: None,
        })
    }
}
