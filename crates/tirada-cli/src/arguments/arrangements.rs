//! The commands that draw from a list, with the flags of their rules.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, FromArgMatches};
use tirada_app::{
    DrawKind, DrawQuestion, Question, Refusal, SantaQuestion, SantaRules, SantaWant, Style, TeamRules,
    read_pairs, read_teams,
};

use super::draws::{Draw, Prizes, Split};
use super::list::List;
use crate::files;

#[derive(Args)]
pub(crate) struct Pick {
    #[command(flatten)]
    prizes: Prizes,
    #[arg(long, value_name = "NAME")]
    prize: Vec<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "reserves")]
    pub(crate) turns: Option<PathBuf>,
    #[arg(long, value_name = "C", conflicts_with_all = ["turns", "with"])]
    per: Option<String>,
    #[command(flatten)]
    pub(crate) draw: Draw,
}

#[derive(Args)]
pub(crate) struct Shuffle {
    #[arg(long, value_name = "C")]
    tier_column: Option<String>,
    #[arg(long, requires = "tier_column")]
    highest_first: bool,
    #[command(flatten)]
    pub(crate) draw: Draw,
}

#[derive(Args)]
pub(crate) struct Teams {
    #[command(flatten)]
    split: Split,
    #[arg(long, conflicts_with_all = ["seed", "with"])]
    pub(crate) odds: bool,
    #[arg(long, value_name = "C", help_heading = "rules")]
    spread_column: Vec<String>,
    #[command(flatten)]
    apart: Sets<false>,
    #[command(flatten)]
    together: Sets<true>,
    #[arg(long, value_name = "FILE", help_heading = "rules")]
    not_with: Vec<PathBuf>,
    #[arg(long, value_name = "C", help_heading = "rules")]
    balance_column: Option<String>,
    #[arg(
        long,
        value_name = "N",
        help_heading = "rules",
        requires = "balance_column",
        allow_negative_numbers = true
    )]
    within: Option<String>,
    #[command(flatten)]
    pub(crate) draw: Draw,
}

#[derive(Args)]
#[command(group = ArgGroup::new("want").args(["out", "show", "odds"]).required(true))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Santa {
    #[arg(long, value_name = "FOLDER")]
    pub(crate) out: Option<PathBuf>,
    #[arg(long)]
    show: bool,
    #[arg(long)]
    odds: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "odds")]
    seed: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "odds")]
    message: Option<String>,
    #[arg(long, value_name = "C", help_heading = "rules")]
    group_column: Option<String>,
    #[command(flatten)]
    apart: Sets<false>,
    #[arg(long, value_names = ["GIVER", "RECEIVER"], help_heading = "rules")]
    never: Vec<String>,
    #[arg(long, value_name = "FILE", help_heading = "rules")]
    never_from: Vec<PathBuf>,
    #[arg(long, help_heading = "rules")]
    no_swaps: bool,
    #[arg(long, help_heading = "rules")]
    circle: bool,
    #[command(flatten)]
    list: List,
}

#[derive(Args)]
pub(crate) struct Entries {
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    winners: Option<String>,
    #[command(flatten)]
    list: List,
}

/// The names after each `--apart`, or each `--together`. A derived flag would run them all into one list.
pub(super) struct Sets<const TOGETHER: bool>(pub(super) Vec<Vec<String>>);

impl<const TOGETHER: bool> Sets<TOGETHER> {
    const FLAG: &str = if TOGETHER { "together" } else { "apart" };
}

impl<const TOGETHER: bool> Args for Sets<TOGETHER> {
    fn augment_args(command: Command) -> Command {
        let flag = Arg::new(Self::FLAG).long(Self::FLAG).action(ArgAction::Append);
        command.arg(flag.num_args(2..).value_name("NAME").help_heading("rules"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const TOGETHER: bool> FromArgMatches for Sets<TOGETHER> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let sets = matches.get_occurrences::<String>(Self::FLAG).into_iter().flatten();
        Ok(Self(sets.map(|names| names.cloned().collect()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|sets| *self = sets)
    }
}

impl Pick {
    /// Without its turns, which whoever saves them reads.
    pub(crate) fn question(&self, style: Style) -> Result<DrawQuestion, Refusal> {
        let winners = self.prizes.winners_or(self.prize.len().max(1));
        let kind = DrawKind::Pick { winners, reserves: self.prizes.reserves.clone() };
        let prizes = Some(self.prize.clone()).filter(|prizes| !prizes.is_empty());
        Ok(DrawQuestion { prizes, per: self.per.clone(), ..self.draw.question(kind, style)? })
    }
}

impl Shuffle {
    pub(crate) fn question(&self, style: Style) -> Result<DrawQuestion, Refusal> {
        Ok(DrawQuestion {
            tier_column: self.tier_column.clone(),
            highest_first: self.highest_first,
            ..self.draw.question(DrawKind::Shuffle, style)?
        })
    }
}

impl Teams {
    pub(crate) fn question(&self, style: Style) -> Result<DrawQuestion, Refusal> {
        let rules = TeamRules {
            spread_columns: self.spread_column.clone(),
            apart: self.apart.0.clone(),
            together: self.together.0.clone(),
            earlier: files::read_each(&self.not_with, read_teams)?,
            balance: self
                .balance_column
                .clone()
                .map(|column| [column, self.within.clone().unwrap_or_default()]),
        };
        let rules = Some(rules).filter(|rules| *rules != TeamRules::default());
        Ok(DrawQuestion { rules, ..self.draw.question(self.split.kind(), style)? })
    }
}

impl Santa {
    pub(crate) fn question(&self, style: Style) -> Result<Question, Refusal> {
        let rules = SantaRules {
            group_column: self.group_column.clone(),
            apart: self.apart.0.clone(),
            never: self.never.as_chunks().0.into(),
            earlier: files::read_each(&self.never_from, read_pairs)?,
            no_swaps: self.no_swaps,
            circle: self.circle,
        };
        let want = match (self.show, self.odds) {
            (true, _) => SantaWant::Pairs,
            (_, true) => SantaWant::Odds,
            _ => SantaWant::Envelopes,
        };
        Ok(Question::Santa(SantaQuestion {
            list: self.list.input(style)?,
            rules,
            want,
            message: self.message.clone(),
            seed: self.seed.clone(),
        }))
    }
}

impl Entries {
    pub(crate) fn question(&self, style: Style) -> Result<Question, Refusal> {
        let list = self.list.input(style)?;
        Ok(match self.winners.clone() {
            Some(winners) => Question::Chances { list, winners },
            None => Question::List(list),
        })
    }
}
