//! What a draw may have beyond its list and its shape: prizes, turns, tiers, or the rules of teams.

use std::rc::Rc;

use tirada::{Budget, Fraction, Throws};

use super::{DrawKind, DrawQuestion, Shape};
use crate::answer::arrangements::{Round, TeamRules, columns};
use crate::list::{Entrants, List, Values, clean};
use crate::message::Message;
use crate::refusal::Refusal;
use crate::style::Style;

pub(super) struct Terms {
    pub(super) prizes: Option<Vec<String>>,
    pub(super) round: Option<Round>,
    /// Of each entry.
    pub(super) tiers: Option<Vec<Fraction>>,
    /// What the teams were held to.
    pub(super) rules: Vec<Message>,
}

impl Terms {
    pub(super) fn new(
        question: &mut DrawQuestion,
        list: &Rc<List<Entrants>>,
        shape: Shape,
    ) -> Result<Self, Refusal> {
        let prizes: Option<Vec<String>> =
            question.prizes.as_ref().map(|prizes| prizes.iter().map(|prize| clean(prize).into()).collect());
        if let (Some(prizes), Shape::Winners(winners)) = (&prizes, shape) {
            if let Some(at) = prizes.iter().position(String::is_empty) {
                return Err(refusal!("error-empty-prize", place = at + 1));
            } else if prizes.len() != winners {
                return Err(refusal!("error-prizes-miscounted", prizes = prizes.len(), winners = winners));
            }
        }
        let round = question.turns.take().map(|turns| Round::new(list.clone(), turns)).transpose()?;
        let is_tiered = question.tier_column.is_some() && matches!(question.kind, DrawKind::Shuffle);
        let column = list.values.last().filter(|_| is_tiered);
        let tiers = column.map(Values::numbers).transpose()?;
        column.into_iter().try_for_each(|column| columns::check_varies(column, list))?;
        Ok(Self { prizes, round, tiers, rules: Vec::new() })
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
                (order, self.rules) = rules.draw(list, teams, throws, budget)?;
                Ok(Some(order))
            }
            _ => Ok(None),
        }
    }

    /// Within a tier, the order stays as it was drawn.
    pub(super) fn sort(&self, order: &mut [usize]) {
        if let Some(tiers) = &self.tiers {
            order.sort_by_key(|&entry| &tiers[entry]);
        }
    }

    /// What stands beside each name of the first group.
    pub(super) fn labels(&self, order: &[usize], style: Style) -> Option<Vec<String>> {
        let of_tiers = |tiers: &Vec<Fraction>| {
            order
                .iter()
                .map(|&entry| say!(style, "tier", tier = style.plain_decimal(&tiers[entry])))
                .collect()
        };
        self.prizes.clone().or_else(|| self.tiers.as_ref().map(of_tiers))
    }

    /// Each place's tier, as a number of JSON or CSV.
    pub(super) fn tier_numbers(&self, order: &[usize]) -> Option<Vec<serde_json::Value>> {
        let number = |tier: &Fraction| {
            tier.to_string().parse::<i64>().map_or_else(|_| tier.to_f64().into(), Into::into)
        };
        self.tiers.as_ref().map(|tiers| order.iter().map(|&entry| number(&tiers[entry])).collect())
    }
}
