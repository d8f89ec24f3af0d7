//! Calls and choices in a real game.

use std::ops::Range;

use super::{Item, Member, Roller, hands, parts};
use crate::error::{ErrorKind, Result};
use crate::notation::analysis::Calls;
use crate::notation::evaluate::{Known, MOST_WAITING};
use crate::notation::rolled::Turn;
use crate::notation::syntax::{Each, Expr, Operator, Target};
use crate::notation::value::{Value, written_hand};
use crate::odds::owner_of;

/// The call with which the game at hand is to go on.
pub(super) struct Step {
    function: usize,
    /// Its parameters, and then the names that it captures.
    given: Vec<(usize, Item)>,
    is_negated: bool,
}

fn values(members: &[Member]) -> Vec<Value> {
    members.iter().map(|member| member.value.clone()).collect()
}

impl Item {
    fn known(&self) -> Known {
        match self {
            Self::Value(value) => Known::Value(value.clone()),
            Self::Hand(members) => Known::Hand(values(members)),
        }
    }

    fn written(&self) -> String {
        match self {
            Self::Value(value) => value.to_string(),
            Self::Hand(members) => {
                let mut members = values(members);
                members.sort();
                written_hand(members.chunk_by(|a, b| a == b).map(|set| (set[0].clone(), set.len() as u64)))
            }
        }
    }
}

impl Roller<'_, '_> {
    /// A call that ends a step counts as 0 there, and is made once the step is over. So a long game takes no stack.
    pub(super) fn call(&mut self, whole: &Expr, function: usize, arguments: &[Expr]) -> Result<Item> {
        let (functions, recursion) = (&self.syntax.tables.functions, &self.analysis.recursion);
        let given = functions[function]
            .parameters
            .iter()
            .zip(arguments)
            .map(|(&name, argument)| Ok((name, self.item(argument)?)));
        let mut given: Vec<(usize, Item)> = given.collect::<Result<_>>()?;
        if let Some(tail) = recursion.tail(whole).filter(|tail| tail.can_wait) {
            given.extend(
                self.analysis.names.captured[function].iter().map(|&name| (name, self.names[name].clone())),
            );
            self.next_step = Some(Step { function, given, is_negated: tail.is_negated });
            return Ok(Item::Value(Value::ZERO));
        } else if recursion.calls[function] == Calls::Plain {
            return self.with_names(given, |this| this.item(&functions[function].body));
        }
        let (outer, mut added, mut step) =
            (self.next_step.take(), Value::ZERO, Step { function, given, is_negated: false });
        loop {
            self.calls += 1;
            if self.calls > MOST_WAITING {
                return Err(ErrorKind::TooManyCalls { limit: MOST_WAITING }.into());
            }
            let definition = &functions[step.function];
            let written = || {
                let arguments =
                    step.given[..definition.parameters.len()].iter().map(|(_, item)| item.written());
                format!("{}({})", definition.name, arguments.collect::<Vec<_>>().join(", "))
            };
            self.note_turn(written, &whole.span, false);
            let result = self.with_names(step.given, |this| this.item(&definition.body))?;
            let next = self.next_step.take();
            if next.is_none() && added == Value::ZERO && !step.is_negated {
                self.next_step = outer;
                return Ok(result);
            }
            added = added
                .apply(if step.is_negated { Operator::Subtract } else { Operator::Add }, &result.total()?)?;
            let Some(next) = next else {
                self.next_step = outer;
                return Ok(Item::Value(added));
            };
            step = Step { is_negated: next.is_negated != step.is_negated, ..next };
        }
    }

    pub(super) fn choose(&mut self, whole: &Expr, options: &[Expr]) -> Result<Item> {
        let each = Each::among(options);
        let source = each.map(|each| self.source(&each.source)).transpose()?;
        let place =
            self.advice.decide(whole, &|name| self.names[name].known(), source.as_deref().map(values))?;
        let Some((each, mut members)) = each.zip(source) else {
            self.note_turn(String::new, &options[place].span, true);
            return self.item(&options[place]);
        };
        if !matches!(each.source, crate::notation::syntax::Source::Subsets(_)) {
            members.dedup_by(|a, b| a.value == b.value);
        }
        let item = self.items(&each.source, members)?.swap_remove(place);
        self.note_turn(|| item.written(), &each.body.span, true);
        self.with_names(item.given_to(&each.target)?, |this| this.item(&each.body))
    }

    /// No run is long enough, so this is one throw of a die that has the exact shares.
    pub(super) fn long_run(&mut self, whole: &Expr) -> Result<Value> {
        let (states, total) = self.advice.odds(whole, &|name| self.names[name].known())?;
        self.budget.spend(50.0 * states.len() as f64)?;
        let state =
            owner_of(states.iter().map(|(state, ways)| (state, ways)), &self.chooser.choose(&total)?).clone();
        self.note(&whole.span, self.log.len(), state.clone(), false).map(|_| state)
    }

    fn note_turn(&mut self, text: impl FnOnce() -> String, term: &Range<usize>, is_choice: bool) {
        if let Some(turns) = &mut self.turns {
            turns.push(Turn { text: text(), term: term.clone(), is_choice, first_piece: self.log.len() });
        }
    }
}

impl Item {
    pub(super) fn total(self) -> Result<Value> {
        match self {
            Self::Value(value) => Ok(value),
            Self::Hand(members) => hands::total(&members),
        }
    }

    pub(super) fn given_to(self, target: &Target) -> Result<Vec<(usize, Self)>> {
        if let Target::Name(name) = target { Ok(vec![(*name, self)]) } else { parts(target, &self.total()?) }
    }
}
