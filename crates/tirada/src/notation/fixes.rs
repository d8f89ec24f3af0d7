//! The texts that are offered in place of a refused one. Each is tried first, and offered only if it has an answer.

use std::ops::Range;
use std::time::Duration;

use super::analysis::bindings;
use super::edits::{compared_with_each, replaced};
use super::parser::{self, with_decimal_point};
use super::syntax::{Comparison, Expr, Hand, Logic, Node, Operator, Statement, Syntax, Target};
use super::{Roll, sweep};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result};

/// A text that takes longer than about this to solve has shown no fault in that time, and passes.
const TRIAL: Duration = Duration::from_millis(5);

/// The most slips that one fix mends, and the most fixes that one error has.
const MOST_SLIPS: usize = 8;
const MOST_FIXES: usize = 4;

/// The error with only those of its fixes that have an answer, once any further slips are mended in the same way.
pub(super) fn checked(error: Error) -> Error {
    let (code, meanings, mut meaning, mut kept) = (error.kind().code(), error.fixes().len(), 0, Vec::new());
    error.with_fixes(|mut fix| {
        meaning += 1;
        for _ in 0..if kept.len() < MOST_FIXES { MOST_SLIPS } else { 0 } {
            match tried(&fix) {
                Ok(()) if kept.contains(&fix) => return None,
                Ok(()) => {
                    kept.push(fix.clone());
                    return Some(fix);
                }
                // Of several meanings, only the user can choose, and whoever makes one slip twice means the same by it.
                Err(next) if next.kind().code() == code && [1, meanings].contains(&next.fixes().len()) => {
                    fix.clone_from(&next.fixes()[meaning.min(next.fixes().len()) - 1]);
                }
                Err(_) => return None,
            }
        }
        None
    })
}

/// Spellings from other languages, for programs and for people, with ours.
const RESPELLINGS: [(&str, &str); 11] = [
    (" && ", " and "),
    (" || ", " or "),
    ("&&", " and "),
    ("||", " or "),
    (" y ", " and "),
    (" o ", " or "),
    ("'", "\""),
    ("$", ""),
    (" €", ""),
    ("€", ""),
    ("£", ""),
];

/// [`checked`], and if no fix is left, the text without some slips that can stand anywhere.
pub(super) fn checked_or_respelled(error: Error, text: &str) -> Error {
    let error = checked(error);
    if !error.fixes().is_empty() || error.kind().is_limit() {
        return error;
    }
    let respelled =
        RESPELLINGS.iter().fold(text.to_string(), |text, (theirs, ours)| text.replace(theirs, ours));
    // `let n = 1..3;`
    let in_brackets = |statement: &str| match statement.split_once('=') {
        Some((name, range))
            if range.split_once("..").is_some_and(|(low, high)| {
                [low, high].iter().all(|end| end.trim().parse::<i64>().is_ok())
            }) =>
        {
            format!("{name}= ({})", range.trim())
        }
        Some(_) | None => statement.into(),
    };
    let respelled = respelled.split(';').map(in_brackets).collect::<Vec<_>>().join(";");
    let with_a_deck =
        matches!(error.kind(), ErrorKind::TooFewCards { cards: 1, .. }).then(|| text.replace("d{", "deck{"));
    // `a + b; given a > 3`
    let given_last = text.rsplit_once("given ").and_then(|(before, test)| {
        Some(format!("{} given {test}", before.trim_end().strip_suffix([';', ','])?))
    });
    let meant = [respelled]
        .into_iter()
        .chain(with_a_deck)
        .chain(given_last)
        .find(|meant| meant != text && tried(meant).is_ok());
    meant.into_iter().fold(error, Error::or_try)
}

/// Whether a text has an answer. Of a sweep, the first and the last rolls are tried.
pub(super) fn tried(text: &str) -> Result<()> {
    let variants = sweep::variants(text, &sweep::sweeps(text)?);
    for variant in [&variants[0], &variants[variants.len() - 1]].into_iter().take(variants.len()) {
        for roll in Roll::all_of(variant, parser::parse(&variant.text).map_err(|error| variant.error(error))?)
        {
            let mut budget = Budget::new().with_time_limit(Some(TRIAL));
            match roll.worked_out(&mut budget) {
                Err(error) if !matches!(error.kind(), ErrorKind::TooMuchWork { .. }) => {
                    return Err(variant.error(with_what_was_meant(error, &variant.text, &roll.syntax)));
                }
                Ok(_) | Err(_) => {}
            }
        }
    }
    Ok(())
}

/// Adds fixes to an error of evaluation in which a number, a word, a tuple or a hand was taken for another.
pub(super) fn with_what_was_meant(error: Error, text: &str, syntax: &Syntax) -> Error {
    let Some((culprit, outer)) = error.span().and_then(|span| part_at(syntax, &span)) else { return error };
    let mender = Mender { text, syntax, culprit, outer };
    let fixes = if let ErrorKind::NoTotal { member } = error.kind() {
        mender.hand_for_value(member)
    } else if matches!(error.kind(), ErrorKind::NotAHand { .. }) {
        mender.value_for_hand()
    } else if error.mixes_kinds() {
        mender.tuple_for_number()
    } else if matches!((error.kind(), &culprit.node), (ErrorKind::MayNotEnd { .. }, Node::Apply(..))) {
        vec![mender.replaced(&culprit.span, &format!("long_run({})", mender.of(culprit)))]
    } else if *error.kind() == ErrorKind::NotAChance {
        let percentage = culprit.parts().is_empty().then(|| format!("{}%", mender.of(culprit)));
        percentage.into_iter().map(|percentage| mender.replaced(&culprit.span, &percentage)).collect()
    } else {
        Vec::new()
    };
    fixes.into_iter().fold(error, Error::or_try)
}

/// The innermost part at a place, and the part around it.
fn part_at<'a>(syntax: &'a Syntax, span: &Range<usize>) -> Option<(&'a Expr, Option<&'a Expr>)> {
    let mut found = syntax.trees().find(|tree| tree.span == *span).map(|tree| (tree, None));
    for tree in syntax.trees() {
        tree.visit(&mut |outer| {
            found = outer
                .parts()
                .into_iter()
                .find(|part| part.span == *span)
                .map(|part| (part, Some(outer)))
                .or(found);
        });
    }
    found
}

struct Mender<'a> {
    text: &'a str,
    syntax: &'a Syntax,
    culprit: &'a Expr,
    outer: Option<&'a Expr>,
}

impl Mender<'_> {
    fn of(&self, expr: &Expr) -> &str {
        &self.text[expr.span.clone()]
    }

    fn replaced(&self, span: &Range<usize>, with: &str) -> String {
        replaced(self.text, span, with)
    }

    fn wrapped(&self, expr: &Expr, function: &str) -> String {
        self.replaced(&expr.span, &format!("{function}({})", self.of(expr)))
    }

    /// A hand of words or cards stands where one value is wanted. `member` is one of them.
    fn hand_for_value(&self, member: &str) -> Vec<String> {
        let (hand, is_of_cards) = (self.of(self.culprit), member.starts_with('('));
        let own = self
            .outer
            .filter(|test| test.comparison().is_some_and(|(left, ..)| std::ptr::eq(left, self.culprit)));
        if let Some(test) = own.or_else(|| self.test_of_its_name())
            && let Some((left, _, right)) = test.comparison()
        {
            let hand = self.of(left);
            let part = match (is_of_cards, &right.node) {
                (true, Node::Word(_)) => format!("suits({hand})"),
                (true, Node::Number(_)) => format!("ranks({hand})"),
                _ => hand.into(),
            };
            let comparison = &self.text[left.span.end..test.span.end];
            let has = (comparison.trim_start().starts_with('='))
                .then(|| format!("has({part}, {})", self.of(right)));
            let meant = [format!("count({part}{comparison})")].into_iter().chain(has);
            return meant.map(|meant| self.replaced(&test.span, &meant)).collect();
        } else if is_of_cards {
            return vec![self.wrapped(self.culprit, "ranks")];
        }
        let counted = self.replaced(&self.culprit.span, &format!("count({hand} = {member})"));
        // A hand that a name is given may be wanted whole by each of its uses.
        vec![counted, self.wrapped(self.culprit, "sorted")]
    }

    /// The first comparison of the name that the culprit is given, if it is given one.
    fn test_of_its_name(&self) -> Option<&Expr> {
        let Node::Then(statement, rest) = &self.outer?.node else { return None };
        let Statement::Let(Target::Name(name), _) = &**statement else { return None };
        let mut found = None;
        rest.visit(&mut |part| {
            let is_its = part
                .comparison()
                .is_some_and(|(left, ..)| matches!(left.node, Node::Name(used) if used == *name));
            found = found.or(is_its.then_some(part));
        });
        found
    }

    /// A name whose value is a sum of hands stands where a hand is wanted.
    fn value_for_hand(&self) -> Vec<String> {
        let is_sum = |expr: &&Expr| matches!(&expr.node, Node::Chain(_, rest) if rest.iter().all(|(operator, _)| *operator == Operator::Add));
        let Node::Name(name) = self.culprit.node else { return Vec::new() };
        let values =
            bindings(self.syntax).swap_remove(name).into_iter().filter(|(bound, _)| bound.is_whole());
        let pooled = |sum: &Expr| {
            let terms = sum.parts();
            let listed = terms.iter().map(|term| self.of(term)).collect::<Vec<_>>().join(", ");
            terms
                .iter()
                .all(|term| term.literal().is_none())
                .then(|| self.replaced(&sum.span, &format!("pool({listed})")))
        };
        values.map(|(_, value)| value).filter(is_sum).filter_map(pooled).take(1).collect()
    }

    /// `d6 = (5, 6)`, and `3d6 = (1, 2, 3)`.
    fn tuple_for_several(&self) -> Vec<String> {
        let Some((test, (left, comparison, right))) =
            self.outer.and_then(|test| Some((test, test.comparison()?)))
        else {
            return Vec::new();
        };
        let values = right.parts();
        if !matches!(right.node, Node::Tuple(_)) || values.iter().any(|value| value.literal().is_none()) {
            return Vec::new();
        }
        let listed = values.iter().map(|value| self.of(value)).collect::<Vec<_>>().join(", ");
        let all = self.replaced(&test.span, &format!("has({}, {listed})", self.of(left)));
        let is_several =
            matches!(&left.node, Node::Pool(pool) if pool.members.parts()[0].literal() != Some(1));
        let any = compared_with_each(self.text, &test.span, (left, comparison, Logic::Or), &values, false);
        (is_several && comparison == Comparison::Equal).then_some(all).into_iter().chain([any]).collect()
    }

    /// A decimal with a comma was read as a tuple, or a card stands for its rank or its suit.
    fn tuple_for_number(&self) -> Vec<String> {
        let mut decimals = Vec::new();
        self.outer.unwrap_or(self.culprit).visit(&mut |part| {
            decimals.extend(
                with_decimal_point(self.text, &part.span).filter(|_| matches!(part.node, Node::Tuple(_))),
            );
        });
        decimals.extend(self.tuple_for_several());
        if !decimals.is_empty() {
            return decimals;
        }
        let others = self.outer.map(Expr::parts).unwrap_or_default();
        let is_of_suits = others.iter().any(|other| matches!(other.node, Node::Word(_)));
        let is_only = matches!(&self.culprit.node, Node::Hand(hand) if matches!(**hand, Hand::Only(..)));
        (!is_only)
            .then(|| self.wrapped(self.culprit, if is_of_suits { "suits" } else { "ranks" }))
            .into_iter()
            .collect()
    }
}
