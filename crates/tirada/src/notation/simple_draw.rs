//! A question that only counts one kind of card in one draw, worked as a student would: by binomial coefficients.

use std::ops::Range;

use super::Roll;
use super::question::Question;
use super::syntax::{Expr, Function, Node};
use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::exact::{Count, binomial};

/// A longer table would explain nothing.
const MOST_DRAWN: u64 = 200;

/// Some cards are drawn from a pack, of which some are of the kind that is counted.
pub struct SimpleDraw {
    /// The cards in the pack.
    pub cards: u64,
    /// How many of those are counted.
    pub counted: u64,
    /// The cards drawn.
    pub drawn: u64,
    /// The number of different draws.
    pub total: Count,
    /// For each number of counted cards that the draw can hold: that number, its ways, and what the roll then gives.
    pub terms: Vec<(u64, Count, i64)>,
}

impl SimpleDraw {
    /// Whether these are the odds of the roll. They are not if the count is of something else, such as sets.
    pub fn gives(&self, odds: &Distribution) -> bool {
        *odds
            == Distribution::from_pairs(
                self.terms.iter().map(|(_, ways, value)| (*value, ways.0.clone())),
                self.total.0.clone(),
            )
    }
}

/// The roll as such a draw, if it is one.
///
/// Each figure is found by asking the question with a part of it replaced, so any names and inputs are followed.
pub fn simple_draw(roll: &Roll) -> Option<SimpleDraw> {
    let (text, syntax) = (roll.text(), &roll.syntax);
    let answer = syntax.root.block().1;
    let (mut draws, mut counts) = (Vec::new(), Vec::new());
    syntax.root.visit(&mut |expr| {
        if let Some((Function::Draw, arguments)) = expr.call() {
            draws.push((expr, arguments));
        }
    });
    answer.visit(&mut |expr| {
        counts.extend(matches!(expr.node, Node::Call(Function::Count | Function::Has, _)).then_some(expr));
    });
    let ([(draw, arguments)], [count]) = (&draws[..], &counts[..]) else { return None };
    let of = |expr: &Expr| &text[expr.span.clone()];
    // The draw stands in a statement or in the answer, and gives way to the whole pack.
    let undrawn = |span: &Range<usize>| {
        let is_inside = span.start <= draw.span.start && draw.span.end <= span.end;
        if is_inside {
            [&text[span.start..draw.span.start], of(&arguments[1]), &text[draw.span.end..span.end]].concat()
        } else {
            text[span.clone()].into()
        }
    };
    let certain = |statements: &str, asked: &str| {
        let question = Question::parse(&[statements, asked].concat()).ok()?;
        let mut budget = Budget::new().with_time_limit(Some(std::time::Duration::from_millis(50)));
        question.rolls().last()?.solve_within(&mut budget).ok()?.certain()
    };
    let size = |asked: &str| u64::try_from(certain(&undrawn(&(0..answer.span.start)), asked)?).ok();
    let (function, all) = count.call()?;
    let is_presence = function == Function::Has;
    let counting = if let [hand, card] = all {
        format!("count({} = {})", undrawn(&hand.span), of(card))
    } else {
        undrawn(&count.span)
    };
    let (cards, counted) = (size(&format!("count({})", of(&arguments[1])))?, size(&counting)?);
    let drawn =
        size(of(&arguments[0])).filter(|&drawn| drawn <= MOST_DRAWN.min(cards) && counted <= cards)?;
    let term = |held: u64| {
        let value = if is_presence { held.min(1) } else { held };
        let asked = format!(
            "{}({value}){}",
            &text[answer.span.start..count.span.start],
            &text[count.span.end..answer.span.end]
        );
        let ways = binomial(counted, held) * binomial(cards - counted, drawn - held);
        Some((held, Count(ways), certain(&text[..answer.span.start], &asked)?))
    };
    let terms =
        (drawn.saturating_sub(cards - counted)..=drawn.min(counted)).map(term).collect::<Option<_>>()?;
    Some(SimpleDraw { cards, counted, drawn, total: Count(binomial(cards, drawn)), terms })
}
