//! The working of a binomial and of a wait for the first success, and the normal curve beside a binomial or a sum.

use itertools::Itertools;
use tirada::internal::{Binomial, Geometric, Normal, dice_added, favourable, tested};
use tirada::{Condition, Fraction};

use crate::answer::dice::Solved;
use crate::answer::dice::apart::is_legible;
use crate::report::{Body, Formula, Report, Role};
use crate::style::Style;

/// A sum of fewer dice than this is nothing like the normal curve.
const MANY_DICE: u64 = 3;

/// The textbook's rule for the normal curve: so many successes to expect, and so many failures.
const FEWEST_EXPECTED: i64 = 5;

/// Of more terms than this, only the first and the last are written.
const MOST_TERMS: i64 = 3;

/// The powers of a longer wait are too long to work out.
const LONGEST_WAIT: u32 = 10_000;

/// A number with a law of its own, and the outcomes that are asked about.
pub(super) struct Law {
    number: Solved,
    condition: Condition,
    kind: Kind,
}

enum Kind {
    Binomial(Binomial),
    Wait(Geometric),
    Sum,
}

impl Law {
    /// That of a roll, or of the number that a test is about.
    pub(super) fn of(roll: &Solved, condition: Condition) -> Option<Self> {
        let (number, condition) = if roll.is_test() && favourable(condition) == (1..=1) {
            let tested = tested(roll.roll.as_ref()?)?;
            let (truncated, uncut) = (tested.answer.truncated, tested.answer.uncut);
            let number = Solved {
                roll: Some(tested.roll),
                truncated,
                uncut,
                ..Solved::of_results(String::new(), tested.answer.results)
            };
            // A form has two ends for every range, and a textbook only those that rule something out.
            let condition = match favourable(tested.condition).into_inner() {
                (low, high) if low < high && low <= number.distribution.min() => Condition::AtMost(high),
                (low, high)
                    if low < high && high >= number.distribution.max() && number.truncated.is_none() =>
                {
                    Condition::AtLeast(low)
                }
                _ => tested.condition,
            };
            (number, condition)
        } else {
            (Some(roll).filter(|roll| roll.values.is_none())?.clone(), condition)
        };
        let wait = || {
            Geometric::of(
                &number.distribution,
                &number.true_mean()?.reduced(),
                &number.truncated.as_ref()?.bound,
            )
        };
        let kind = binomial(&number).map(Kind::Binomial).or_else(|| wait().map(Kind::Wait));
        Some(Self { kind: kind.or_else(|| is_a_long_sum(&number).then_some(Kind::Sum))?, number, condition })
    }

    pub(super) fn add_to(&self, report: &mut Report, style: Style) {
        match &self.kind {
            Kind::Binomial(law) => self.of_a_binomial(report, law, style),
            Kind::Wait(law) => self.of_a_wait(report, law, style),
            Kind::Sum => report.push(Role::Explanation, Body::Text(say!(style, "explain-sum"))),
        }
        beside_the_normal(report, &self.number, self.condition, style);
    }

    fn of_a_binomial(&self, report: &mut Report, Binomial { tries, success }: &Binomial, style: Style) {
        let ([p, q], n) = (factors(success, style), *tries as i64);
        let law = style.arguments(&[n.to_string(), written(success, style)]);
        let words = say!(
            style,
            "explain-binomial",
            tries = n,
            chance = written(success, style),
            law = format!("B({law})")
        );
        let general = format!("C({n},\u{a0}k) × {p}ᵏ × {q}{}⁻ᵏ", raised(*tries));
        report.extend(
            Role::Explanation,
            [Body::Text(words), Body::Formula(Formula::of("P(X = k)".into()).equals(general))],
        );
        let wanted = favourable(self.condition);
        let (low, high) = (0.max(*wanted.start()), n.min(*wanted.end()));
        // The other outcomes are taken from 1 where they are fewer, and all on one side.
        let others =
            [(low == 0).then_some((high + 1, n)), (high == n).then_some((0, low - 1))].into_iter().flatten();
        let others =
            others.into_iter().find(|(first, last)| first <= last && last - first < high.saturating_sub(low));
        let (first, last) = others.unwrap_or((low, high));
        let sum = |term: &dyn Fn(i64) -> String| {
            let terms = if last - first < MOST_TERMS {
                (first..=last).map(term).collect()
            } else {
                vec![term(first), "…".into(), term(last)]
            };
            if others.is_some() { format!("1 − {}", terms.join(" − ")) } else { terms.join(" + ") }
        };
        let mut formula = Formula::of(event(self.condition));
        if low <= high {
            let term = |k: i64| {
                format!(
                    "C({n},\u{a0}{k})\u{a0}×\u{a0}{p}{}\u{a0}×\u{a0}{q}{}",
                    raised(k as u64),
                    raised((n - k) as u64)
                )
            };
            formula = formula.equals(sum(&|k| event(Condition::Exactly(k)))).equals(sum(&term));
        }
        report
            .push(Role::Explanation, ended(formula, &self.number.distribution.chance(self.condition), style));
    }

    fn of_a_wait(&self, report: &mut Report, law: &Geometric, style: Style) {
        let [p, q] = factors(&law.success, style);
        let (key, power) = if law.first == 1 {
            (key!("explain-wait"), "ᵏ⁻¹")
        } else {
            (key!("explain-failures"), "ᵏ")
        };
        report.push(Role::Explanation, Body::Text(say!(style, key, chance = written(&law.success, style))));
        report.push(
            Role::Explanation,
            Body::Formula(Formula::of("P(X = k)".into()).equals(format!("{q}{power} × {p}"))),
        );
        let is_short = |(least, past): &(u32, Option<u32>)| past.unwrap_or(*least) <= LONGEST_WAIT;
        let Some((least, past)) = law.failures(self.condition).filter(is_short) else { return };
        let fail = |times: u32| if times == 0 { "1".into() } else { format!("{q}{}", raised(times.into())) };
        let text = match past {
            Some(past) if past == least + 1 => format!("{} × {p}", fail(least)),
            Some(past) => format!("{} − {}", fail(least), fail(past)),
            None => fail(least),
        };
        report.push(
            Role::Explanation,
            ended(Formula::of(event(self.condition)).equals(text), &law.chance(least, past), style),
        );
    }
}

fn binomial(roll: &Solved) -> Option<Binomial> {
    Binomial::of(&roll.distribution).filter(|_| roll.truncated.is_none() && roll.values.is_none())
}

fn is_a_long_sum(roll: &Solved) -> bool {
    roll.values.is_none() && roll.roll.as_ref().and_then(dice_added).is_some_and(|dice| dice >= MANY_DICE)
}

/// The approximation of a condition's chance, for a binomial or a sum of many dice.
pub(in crate::answer::dice) fn normal(roll: &Solved, condition: Condition) -> Option<Normal> {
    let (mean, variance) = roll
        .true_mean()
        .zip(roll.true_variance())
        .filter(|_| binomial(roll).is_some() || is_a_long_sum(roll))?;
    Normal::of(&roll.distribution, [&mean.reduced(), &variance.reduced()], condition)
}

pub(super) fn beside_the_normal(report: &mut Report, roll: &Solved, condition: Condition, style: Style) {
    let Some(((normal, mean), variance)) =
        normal(roll, condition).zip(roll.true_mean()).zip(roll.true_variance())
    else {
        return;
    };
    let (mean, deviation) = (style.number(&mean), style.deviation(&variance));
    report.push(Role::Explanation, Body::Heading(say!(style, "normal-heading")));
    report.push(
        Role::Explanation,
        Body::Text(say!(style, "normal-curve", mean = &mean, deviation = &deviation)),
    );
    if let Some(Binomial { tries, success }) = binomial(roll) {
        let expected = [success.clone(), Fraction::from(1) - success]
            .map(|chance| chance * Fraction::from(tries as i64));
        let is_poor = expected.iter().any(|times| *times < FEWEST_EXPECTED.into());
        let [successes, failures] = expected.each_ref().map(|times| style.number(times));
        let key = if is_poor { key!("normal-is-poor") } else { key!("normal-is-fit") };
        let rule = say!(style, key, successes = successes, failures = failures, least = FEWEST_EXPECTED);
        report.push(Role::Explanation, Body::Text(rule));
    }
    let between = |letter: &str, edge: &dyn Fn(&(Fraction, f64)) -> String| match normal
        .edges
        .each_ref()
        .map(|own| own.as_ref().map(edge))
    {
        [Some(low), Some(high)] => format!("P({low} ≤ {letter} ≤ {high})"),
        [Some(low), None] => format!("P({letter} ≥ {low})"),
        [None, high] => format!("P({letter} ≤ {})", high.unwrap_or_default()),
    };
    let corrected = |(edge, _): &(Fraction, f64)| style.exactly(edge, 1);
    let taken = if mean.starts_with('-') { format!("({mean})") } else { mean };
    let formula = Formula::of(event(condition))
        .about(between("Y", &corrected))
        .equals(between("Z", &|edge| {
            format!("({}\u{a0}−\u{a0}{taken})\u{a0}/\u{a0}{deviation}", corrected(edge))
        }))
        .about(between("Z", &|(_, score)| style.local(&format!("{score:.*}", style.places(4).min(12)))))
        .about(style.rough_percent(normal.chance));
    report.push(Role::Explanation, Body::Formula(formula));
    let exact = roll.distribution.chance(condition);
    let error = normal.chance - exact.to_f64();
    let points = style.rough_percent(error.abs()).replace("\u{a0}%", "");
    let key = if error > 0.0 { key!("normal-too-high") } else { key!("normal-too-low") };
    report.push(
        Role::Explanation,
        Body::Text(say!(style, key, exact = roll.percent(&exact, style), points = points)),
    );
}

/// `P(X ≥ 20)`.
fn event(condition: Condition) -> String {
    match (condition, favourable(condition).into_inner()) {
        (Condition::MoreThan(low), _) => format!("P(X > {low})"),
        (Condition::LessThan(high), _) => format!("P(X < {high})"),
        (_, (low, high)) if low == high => format!("P(X = {low})"),
        (_, (low, i64::MAX)) => format!("P(X ≥ {low})"),
        (_, (i64::MIN, high)) => format!("P(X ≤ {high})"),
        (_, (low, high)) => format!("P({low} ≤ X ≤ {high})"),
    }
    .replace(' ', "\u{a0}")
}

/// A short decimal, or else the shorter of a long one and a fraction.
fn written(chance: &Fraction, style: Style) -> String {
    let [short, long] = [4, 15].map(|places| style.exactly(chance, places));
    if long.len() < short.len() { long } else { short }
}

/// The chances of a success and of a failure, ready to be raised to a power.
fn factors(success: &Fraction, style: Style) -> [String; 2] {
    let texts = [success.clone(), Fraction::from(1) - success].map(|chance| written(&chance, style));
    texts.map(|text| if text.contains('/') { format!("({text})") } else { text })
}

fn ended(formula: Formula, chance: &Fraction, style: Style) -> Body<'static> {
    let exact = Some(style.fraction(chance)).filter(|exact| is_legible(exact, style));
    Body::Formula(exact.into_iter().fold(formula, Formula::equals).in_percent(chance, style))
}

/// An exponent.
pub(super) fn raised(power: u64) -> String {
    let digit = |digit: u8| ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][usize::from(digit - b'0')];
    power.to_string().bytes().map(digit).join("")
}
