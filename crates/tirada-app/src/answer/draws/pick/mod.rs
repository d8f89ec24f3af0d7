//! A draw of winners, of an order or of teams, by computer or with real throws.

mod groups;
mod output;
mod terms;

use std::rc::Rc;

use serde::Deserialize;
use tirada::internal::{Replay, TeamSizes, replay, usual_throws};
use tirada::{Draw, Method, Throws, Weights};

use self::terms::Terms;
use super::dialogue::Thrown;
use super::tool::Tool;
use crate::answer::arrangements::{Arrangements, TeamRules, Turns, seed_note};
use crate::input;
use crate::list::{Directory, Entrants, List, ListInput, Repeats, remarks_on};
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::work::{Slot, Work};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DrawQuestion {
    pub list: ListInput,
    pub kind: DrawKind,
    pub seed: Option<String>,
    pub real: Option<RealThrows>,
    /// For winners: the name of each place, and the turns so far.
    pub prizes: Option<Vec<String>>,
    pub turns: Option<Turns>,
    /// For winners: the column whose every value gets its own.
    pub per: Option<String>,
    /// For an order: the column whose lower numbers go first, or else its higher ones.
    pub tier_column: Option<String>,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub highest_first: bool,
    /// For teams.
    pub rules: Option<TeamRules>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DrawKind {
    Pick { winners: String, reserves: String },
    Shuffle,
    TeamCount(String),
    TeamSize(String),
    TeamMinSize(String),
}

/// A real coin or die, and what it has shown so far.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct RealThrows {
    pub with: String,
    pub throws: String,
    pub optimal: bool,
    pub bent: bool,
    /// Whether more throws can be asked for. If not, too few are refused.
    pub dialogue: bool,
}

/// How the order drawn is shared out.
#[derive(Clone, Copy)]
enum Shape {
    Winners(usize),
    Order,
    Teams(usize),
}

pub(crate) struct DrawAnswer {
    list: Rc<List<Entrants>>,
    remarks: Vec<Remark>,
    shape: Shape,
    replay: Replay,
    seed: Option<String>,
    thrown: Option<Thrown>,
    terms: Terms,
}

impl DrawQuestion {
    /// Without drawing.
    pub(crate) fn arrangements(mut self, work: &mut Work) -> Result<Arrangements, Refusal> {
        let rules = self.rules.get_or_insert_default().clone();
        let list = self.read_list(work)?;
        let teams = if let (Shape::Teams(teams), _) = self.kind.read(list.names.len())? { teams } else { 1 };
        rules.count(&list, teams, work.budget)
    }

    fn read_list(&mut self, work: &mut Work) -> Result<Rc<List<Entrants>>, Refusal> {
        let has_rules = self.rules.is_some() || self.turns.is_some();
        if has_rules && self.list.has_weights() {
            return Err(refusal!("error-weights-with-rules"));
        } else if has_rules && self.real.is_some() {
            return Err(refusal!("error-throws-with-rules"));
        }
        let merges = matches!(self.kind, DrawKind::Pick { .. }) && self.turns.is_none();
        let value_columns =
            self.rules.iter().flat_map(TeamRules::columns).chain(self.tier_column.clone()).collect();
        let list = ListInput { value_columns, ..std::mem::take(&mut self.list) };
        let asks_of_tickets = merges || matches!(self.kind, DrawKind::Shuffle);
        let list = if asks_of_tickets { list } else { list.needing_no_weights() };
        work.entrants(list, if merges { Repeats::Merge } else { Repeats::Mention })
    }

    pub(crate) fn answer(mut self, work: &mut Work) -> Result<DrawAnswer, Refusal> {
        let real = self.real.as_ref().map(RealThrows::read).transpose()?;
        let has_weights = self.list.has_weights();
        let is_shown = self.list.shown.is_some();
        let mut list = self.read_list(work)?;
        let mut remarks = remarks_on(&list);
        let makes_teams = !matches!(self.kind, DrawKind::Pick { .. } | DrawKind::Shuffle);
        // Everyone needs a team, and a weight of 0 would never be drawn.
        if makes_teams && !list.as_is && list.weights.eligible() < list.weights.entries() {
            Rc::make_mut(&mut list).weights = Weights::equal(list.weights.entries())?;
        }
        // The page asks about its turns itself.
        if let Some(turns) = self.turns.as_ref().filter(|_| !is_shown && !list.as_is) {
            let round = turns.called.iter().map(|turn| turn.round).max();
            let names = turns.called.iter().map(|turn| (turn.name.as_str(), Some(turn.round) == round));
            Directory::new(&list.names)?.check_earlier(names, &list.left_out)?;
        }
        let eligible = list.weights.eligible() as usize;
        let (shape, count) = self.kind.read(eligible)?;
        if eligible < list.names.len() && !matches!(shape, Shape::Winners(_)) {
            remarks.push(note!("note-zero-weight", count = list.names.len() - eligible));
        }
        if has_weights && matches!(shape, Shape::Teams(_)) {
            remarks.push(note!("note-weights-do-not-balance"));
        }
        let mut terms = Terms::new(&mut self, &list, shape)?;
        let draw = Draw::new(&list.weights, count)?;
        let (Some(input), Some((tool, faces))) = (self.real, real) else {
            let throws = &mut input::coin(self.seed.as_deref());
            let replay = match terms.draw(self.rules.as_ref(), &list, shape, throws, work.budget)? {
                Some(drawn) => Replay { drawn, steps: Vec::new(), pending: None },
                None => replay(&draw, throws, work.budget)?,
            };
            remarks.append(&mut terms.held.remarks);
            remarks.extend(self.rules.and(seed_note(self.seed.as_ref())));
            return Ok(
                DrawAnswer { list, remarks, shape, replay, seed: self.seed, thrown: None, terms }.finished()
            );
        };

        let method = if input.optimal { Method::Optimal } else { Method::Rule };
        let draw = draw.with_method(method);
        let recorded = faces.iter().copied();
        let mut throws = if input.bent {
            Throws::recorded_bent(recorded)?
        } else {
            Throws::recorded(tool.sides(), recorded)?
        };
        let replay = replay(&draw, &mut throws, work.budget)?;
        let usual = if input.dialogue {
            let planned = (list.weights.clone(), count, method, tool.sides());
            *work.step(Slot::Aside, planned, |(weights, count, method, sides), budget| {
                Ok(usual_throws(&Draw::new(&weights, count)?.with_method(method), sides, budget)?)
            })?
        } else {
            0.0
        };
        let used = throws.used() as usize;
        match &replay.pending {
            Some(pending) if !input.dialogue => {
                return Err(refusal!("error-too-few-throws", at_least = pending.at_least));
            }
            None if used < faces.len() => {
                remarks.push(note!("note-unused-throws", count = faces.len() - used));
            }
            _ => {}
        }
        let thrown = Thrown { tool, faces, used, usual, bent: input.bent, optimal: input.optimal };
        Ok(DrawAnswer { list, remarks, shape, replay, seed: None, thrown: Some(thrown), terms }.finished())
    }
}

impl DrawAnswer {
    fn finished(mut self) -> Self {
        if self.replay.pending.is_none() {
            self.terms.sort(&mut self.replay.drawn);
        }
        self.noting_namesakes()
    }
}

impl DrawKind {
    /// The shape, and how many to draw.
    fn read(&self, eligible: usize) -> Result<(Shape, usize), Refusal> {
        let size = |size: &str| input::length(size, 1, message!("what-team-size"));
        let sizes = match self {
            Self::Pick { winners, reserves } => {
                let (winners, reserves) = input::prizes(winners, reserves)?;
                return Ok((Shape::Winners(winners), winners.saturating_add(reserves)));
            }
            Self::Shuffle => return Ok((Shape::Order, eligible)),
            Self::TeamCount(teams) => TeamSizes::Count(input::length(teams, 1, message!("what-teams"))?),
            Self::TeamSize(most) => TeamSizes::AtMost(size(most)?),
            Self::TeamMinSize(least) => TeamSizes::AtLeast(size(least)?),
        };
        let teams = sizes.teams(eligible).ok_or_else(|| match sizes {
            TeamSizes::Count(teams) => refusal!("error-too-many-teams", teams = teams, eligible = eligible),
            TeamSizes::AtMost(size) | TeamSizes::AtLeast(size) => {
                refusal!("error-team-too-large", size = size, eligible = eligible)
            }
        })?;
        Ok((Shape::Teams(teams), eligible))
    }
}

impl RealThrows {
    fn read(&self) -> Result<(Tool, Vec<u32>), Refusal> {
        let tool = Tool::read(&self.with)?;
        if self.bent && tool.sides() != 2 {
            return Err(refusal!("error-bent-die"));
        }
        Ok((tool, tool.read_throws(&self.throws)?))
    }
}
