//! What a draw may have beyond its list and its shape: prizes, turns, tiers, or the rules of teams.

use std::rc::Rc;

use tirada::{Budget, Fraction, Throws};

use super::{DrawKind, DrawQuestion, Shape};
use crate::answer::arrangements::{Held, Round, TeamRules, columns};
use crate::list::{Entrants, List, Values, clean};
use crate::refusal::Refusal;
use crate::style::Style;

pub(super) struct Terms {
    pub(super) prizes: Option<Vec<String>>,
    pub(super) round: Option<Round>,
    /// Of each entry whose cell is not empty.
    tiers: Option<Vec<Option<Fraction>>>,
    highest_first: bool,
    pub(super) held: Held,
}

/// The name of each place, if they are named.
pub(super) fn prizes(question: &DrawQuestion, winners: usize) -> Result<Option<Vec<String>>, Refusal> {
    let Some(prizes) = &question.prizes else { return Ok(None) };
    let prizes: Vec<String> = prizes.iter().map(|prize| clean(prize).into()).collect();
    if let Some(at) = prizes.iter().position(String::is_empty) {
        return Err(refusal!("error-empty-prize", place = at + 1));
    } else if prizes.len() != winners {
        return Err(refusal!("error-prizes-miscounted", prizes = prizes.len(), winners = winners));
    }
    Ok(Some(prizes))
}

impl Terms {
    pub(super) fn new(
        question: &mut DrawQuestion,
        list: &Rc<List<Entrants>>,
        shape: Shape,
    ) -> Result<Self, Refusal> {
        let prizes = if let Shape::Winners(winners) = shape { prizes(question, winners)? } else { None };
        let round = question.turns.take().map(|turns| Round::new(list.clone(), turns)).transpose()?;
        let is_tiered = question.tier_column.is_some() && matches!(question.kind, DrawKind::Shuffle);
        let column = list.values.last().filter(|_| is_tiered);
        let tiers = column.map(Values::numbers_or_gaps).transpose()?;
        column.into_iter().try_for_each(|column| columns::check_varies(column, list))?;
        Ok(Self { prizes, round, tiers, highest_first: question.highest_first, held: Held::default() })
    }

    /// The order drawn, if turns or rules make this more than a plain draw.
    pub(super) fn draw(
        &mut self,
        rules: Option<&TeamRules>,
        list: &List<Entrants>,
        shape: Shape,
        throws: &mut Throws,
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, Refusal> {
        match (shape, &mut self.round, rules) {
            (Shape::Winners(winners), Some(round), _) => round.call(winners, throws, budget).map(Some),
            (Shape::Teams(teams), _, Some(rules)) => {
                let order;
                (order, self.held) = rules.draw(list, teams, throws, budget)?;
                Ok(Some(order))
            }
            _ => Ok(None),
        }
    }

    /// Within a tier, the order stays as it was drawn. Those with no tier come last.
    pub(super) fn sort(&self, order: &mut [usize]) {
        if let Some(tiers) = &self.tiers {
            order.sort_by(|&one, &other| match (&tiers[one], &tiers[other]) {
                (Some(one), Some(other)) if self.highest_first => other.cmp(one),
                (Some(one), Some(other)) => one.cmp(other),
                (one, other) => other.is_some().cmp(&one.is_some()),
            });
        }
    }

    /// What stands beside each name of the first group.
    pub(super) fn labels(&self, order: &[usize], style: Style) -> Option<Vec<String>> {
        let label = |tier: &Option<Fraction>| match tier {
            Some(points) if self.highest_first => style.plain_decimal(points),
            Some(tier) => say!(style, "tier", tier = style.plain_decimal(tier)),
            None => say!(style, "no-tier"),
        };
        let of_tiers =
            |tiers: &Vec<Option<Fraction>>| order.iter().map(|&entry| label(&tiers[entry])).collect();
        self.prizes.clone().or_else(|| self.tiers.as_ref().map(of_tiers))
    }

    /// Each place's tier, as a number of JSON or CSV.
    pub(super) fn tier_numbers(&self, order: &[usize]) -> Option<Vec<serde_json::Value>> {
        let number = |tier: &Fraction| {
            tier.to_string().parse::<i64>().map_or_else(|_| tier.to_f64().into(), Into::into)
        };
        self.tiers.as_ref().map(|tiers| {
            order.iter().map(|&entry| tiers[entry].as_ref().map_or(serde_json::Value::Null, number)).collect()
        })
    }
}
