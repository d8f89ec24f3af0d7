//! A draw of winners, of an order or of teams, by computer or with real throws.

mod output;

use std::rc::Rc;

use serde::Deserialize;
use tirada::internal::{Replay, replay, usual_throws};
use tirada::{Draw, Method, Throws};

use super::dialogue::Thrown;
use super::tool::Tool;
use crate::list::{Entrants, List, Repeats};
use crate::work::{Shelf, Work};
use crate::{ListInput, Refusal, Remark, input};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DrawQuestion {
    pub list: ListInput,
    pub kind: DrawKind,
    pub seed: Option<String>,
    pub real: Option<RealThrows>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DrawKind {
    Pick { winners: String, reserves: String },
    Shuffle,
    TeamCount(String),
    TeamSize(String),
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
}

impl DrawQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<DrawAnswer, Refusal> {
        let real = self.real.as_ref().map(RealThrows::read).transpose()?;
        let repeats = match self.kind {
            DrawKind::Pick { .. } => Repeats::Merge,
            DrawKind::Shuffle | DrawKind::TeamCount(_) | DrawKind::TeamSize(_) => Repeats::Mention,
        };
        let has_weights = self.list.has_weights();
        let list = self.list.entrants(repeats, work)?;
        let mut remarks = list.remarks.clone();
        let eligible = list.weights.eligible() as usize;
        let (shape, count) = self.kind.read(eligible)?;
        if eligible < list.names.len() && !matches!(shape, Shape::Winners(_)) {
            remarks.push(note!("note-zero-weight", count = list.names.len() - eligible));
        }
        if has_weights && matches!(shape, Shape::Teams(_)) {
            remarks.push(note!("note-weights-do-not-balance"));
        }
        let draw = Draw::new(&list.weights, count)?;
        let (Some(input), Some((tool, faces))) = (self.real, real) else {
            let replay = replay(&draw, &mut input::coin(self.seed.as_deref()), work.budget)?;
            return Ok(
                DrawAnswer { list, remarks, shape, replay, seed: self.seed, thrown: None }.noting_namesakes()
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
            *work.step(Shelf::Aside, planned, |(weights, count, method, sides), budget| {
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
        Ok(DrawAnswer { list, remarks, shape, replay, seed: None, thrown: Some(thrown) }.noting_namesakes())
    }
}

impl DrawKind {
    /// The shape, and how many to draw.
    fn read(&self, eligible: usize) -> Result<(Shape, usize), Refusal> {
        Ok(match self {
            Self::Pick { winners, reserves } => {
                let (winners, reserves) = input::prizes(winners, reserves)?;
                (Shape::Winners(winners), winners.saturating_add(reserves))
            }
            Self::Shuffle => (Shape::Order, eligible),
            Self::TeamCount(teams) => match input::length(teams, 1, message!("what-teams"))? {
                teams if teams > eligible => {
                    return Err(refusal!("error-too-many-teams", teams = teams, eligible = eligible));
                }
                teams => (Shape::Teams(teams), eligible),
            },
            Self::TeamSize(size) => (
                Shape::Teams(eligible.div_ceil(input::length(size, 1, message!("what-team-size"))?)),
                eligible,
            ),
        })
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
