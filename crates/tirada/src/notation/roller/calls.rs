//! Calls and choices in a real game.

use std::ops::Range;

use super::{Item, Member, Roller, hands, parts};
use crate::error::{ErrorKind, Result};
use crate::notation::analysis::Calls;
use crate::notation::evaluate::{Known, MOST_WAITING};
use crate::notation::rolled::Turn;
use crate::notation::syntax::{Each, Expr, Operator, Target};
use crate::notation::value::{Value, written_hand};

/// Says which option of a choice to take, given what each name stands for and the hand that an each goes over.
pub(in crate::notation) type Advise<'a> =
    &'a mut dyn FnMut(&Expr, &dyn Fn(usize) -> Known, Option<Vec<Value>>) -> Result<usize>;

fn values(members: &[Member]) -> Vec<Value> {
    members.iter().map(|member| member.value.clone()).collect()
}

impl Item {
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
    /// A process's call of itself counts as 0 in its sum, and is made once the step is over. So a long game takes no stack.
    pub(super) fn call(&mut self, whole: &Expr, function: usize, arguments: &[Expr]) -> Result<Item> {
        let definition = &self.syntax.tables.functions[function];
        let given = definition
            .parameters
            .iter()
            .zip(arguments)
            .map(|(&name, argument)| Ok((name, self.item(argument)?)));
        let mut given: Vec<(usize, Item)> = given.collect::<Result<_>>()?;
        if self.analysis.recursion.is_tail(whole) {
            self.next_step = Some(given);
            return Ok(Item::Value(Value::ZERO));
        } else if self.analysis.recursion.calls[function] == Calls::Plain {
            return self.with_names(given, |this| this.item(&definition.body));
        }
        let (outer, mut added) = (self.next_step.take(), Value::ZERO);
        loop {
            self.calls += 1;
            if self.calls > MOST_WAITING {
                return Err(ErrorKind::TooManyCalls { limit: MOST_WAITING }.into());
            }
            let written = || {
                format!(
                    "{}({})",
                    definition.name,
                    given.iter().map(|(_, item)| item.written()).collect::<Vec<_>>().join(", ")
                )
            };
            self.note_turn(written, &whole.span, false);
            let result = self.with_names(given, |this| this.item(&definition.body))?;
            let next = self.next_step.take();
            if next.is_some() || added != Value::ZERO {
                added = added.apply(Operator::Add, &result.total()?)?;
            } else {
                self.next_step = outer;
                return Ok(result);
            }
            let Some(next) = next else {
                self.next_step = outer;
                return Ok(Item::Value(added));
            };
            given = next;
        }
    }

    pub(super) fn choose(&mut self, whole: &Expr, options: &[Expr]) -> Result<Item> {
        let each = Each::among(options);
        let source = each.map(|each| self.source(&each.source)).transpose()?;
        let known = |name: usize| match &self.names[name] {
            Item::Value(value) => Known::Value(value.clone()),
            Item::Hand(members) => Known::Hand(values(members)),
        };
        let place = (self.advise)(whole, &known, source.as_deref().map(values))?;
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
