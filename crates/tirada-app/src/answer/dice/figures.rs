//! The figures of one roll in words. An estimate gives way to what is known exactly, and is otherwise marked as one.

use tirada::internal::{Quotient, analysis_of, syntax_of};
use tirada::{Condition, Count, End, Fraction, Roll};

use super::{Solved, YES};
use crate::answer::blur::Blur;
use crate::answer::numerals::Numerals;
use crate::report::{Fact, Point};
use crate::style::{Medium, Style};

/// More runs of most likely outcomes than this are only counted.
const MOST_RUNS: usize = 6;

const ABOUT: &str = "≈\u{a0}";
/// In place of a figure that is not known.
pub(super) const UNKNOWN: &str = "—";

/// What holds for the chances of some rolls taken together.
pub(super) fn joint_blur<'a>(
    rolls: impl Iterator<Item = &'a Solved>,
    join: fn(Fraction, Fraction) -> Fraction,
) -> Option<Blur> {
    rolls
        .filter_map(Solved::blur)
        .reduce(|a, b| Blur { bound: join(a.bound, b.bound), is_a_rule: a.is_a_rule || b.is_a_rule })
}

pub(super) fn percent(blur: Option<&Blur>, chance: &Fraction, style: Style) -> String {
    blur.map_or_else(|| style.percent(chance), |blur| blur.percent(chance, ABOUT, style))
}

pub(super) fn fraction(blur: Option<&Blur>, chance: &Fraction, style: Style) -> String {
    match blur {
        None => style.fraction(chance),
        Some(blur) if blur.is_a_rule && !blur.hides(chance) => format!("{ABOUT}{}", style.fraction(chance)),
        Some(_) => UNKNOWN.into(),
    }
}

impl Solved {
    pub(super) fn blur(&self) -> Option<Blur> {
        self.truncated.as_ref().map(|cut| Blur { bound: cut.bound.clone(), is_a_rule: self.cut_is_a_rule })
    }

    pub(super) fn percent(&self, chance: &Fraction, style: Style) -> String {
        percent(self.blur().as_ref(), chance, style)
    }

    /// The chance that it meets a condition, at its best known, and whether that is blurred.
    pub(super) fn best_chance(&self, condition: Condition) -> (Fraction, Option<Blur>) {
        let known = match &self.chance {
            Some(chance) => chance.uncut.clone(),
            None => self
                .uncut
                .as_ref()
                .and_then(|uncut| uncut.mean.clone())
                .filter(|_| self.is_test() && condition == YES),
        };
        known.map_or_else(|| (self.distribution.chance(condition), self.blur()), |chance| (chance, None))
    }

    pub(super) fn percent_of(&self, condition: Condition, style: Style) -> String {
        self.point_of(condition, Style { medium: Medium::Text, ..style }).text
    }

    pub(super) fn fraction_of(&self, condition: Condition, style: Style) -> String {
        let (chance, blur) = self.best_chance(condition);
        if self.is_void { UNKNOWN.into() } else { fraction(blur.as_ref(), &chance, style) }
    }

    pub(super) fn true_mean(&self) -> Option<Quotient> {
        if self.truncated.is_some() || self.is_void {
            self.uncut.as_ref()?.mean.as_ref().map(Quotient::from)
        } else {
            Some(self.mean.clone())
        }
    }

    /// The estimate's own mean or standard deviation, with the digits that its bound proves. Under a depth of the user's, the
    /// bound is 0 and all are shown.
    fn estimated(&self, is_mean: bool, style: Style) -> Option<String> {
        let figure = match (&self.bounds[usize::from(!is_mean)], is_mean) {
            (None, _) => return None,
            (Some(error), true) if error.is_zero() => style.number(&self.mean),
            (Some(error), false) if error.is_zero() => style.deviation(&self.variance),
            (Some(error), true) => style.estimate(&self.mean.reduced(), error)?,
            (Some(error), false) => style.estimated_deviation(&self.variance.reduced(), error)?,
        };
        Some(format!("{ABOUT}{}", if figure.starts_with(['<', '>']) { "1" } else { &figure }))
    }

    pub(super) fn known_mean(&self, style: Style) -> Option<String> {
        self.true_mean().map(|mean| style.number(mean)).or_else(|| self.estimated(true, style))
    }

    /// Its chance, if that is its answer, or else its mean.
    pub(super) fn figure(&self, style: Style) -> Point {
        self.asked().map_or_else(|| self.point_of_mean(style), |condition| self.point_of(condition, style))
    }

    fn point_of_mean(&self, style: Style) -> Point {
        let height = self.known_mean(style).map(|_| self.true_mean().unwrap_or(self.mean.clone()).to_f64());
        Point { height, text: self.mean_in_words(style), exact: String::new() }
    }

    pub(super) fn mean_in_words(&self, style: Style) -> String {
        self.known_mean(style).unwrap_or_else(|| UNKNOWN.into())
    }

    pub(super) fn true_variance(&self) -> Option<Quotient> {
        if self.truncated.is_some() || self.is_void {
            self.uncut.as_ref()?.variance.as_ref().map(Quotient::from)
        } else {
            Some(self.variance.clone())
        }
    }

    fn variance_in_words(&self, style: Style) -> String {
        let estimated = || {
            let error = self.bounds[1].as_ref()?;
            let figure = if error.is_zero() {
                style.number(&self.variance)
            } else {
                style.estimate(&self.variance.reduced(), error)?
            };
            Some(format!("{ABOUT}{figure}"))
        };
        self.true_variance()
            .map(|variance| style.with_fraction(variance))
            .or_else(estimated)
            .unwrap_or_else(|| UNKNOWN.into())
    }

    pub(super) fn deviation(&self, style: Style) -> String {
        self.true_variance()
            .map(|variance| style.deviation(variance))
            .or_else(|| self.estimated(false, style))
            .unwrap_or_else(|| UNKNOWN.into())
    }

    /// Where the bound leaves it open which side of a half the chances reach, the median could be its neighbour.
    pub(super) fn median_in_words(&self, style: Style) -> String {
        if self.is_void {
            return UNKNOWN.into();
        }
        let is_open = |blur: Blur| {
            let gap = |condition| {
                (self.distribution.chance(condition) * Fraction::from(2) - Fraction::from(1)).abs()
            };
            !blur.is_a_rule
                && gap(Condition::AtMost(self.median)).min(gap(Condition::AtLeast(self.median)))
                    <= blur.bound * Fraction::from(2)
        };
        format!(
            "{}{}",
            if self.blur().is_some_and(is_open) { ABOUT } else { "" },
            self.written(self.median, style)
        )
    }

    /// Of an estimate, every outcome that could be the likeliest.
    fn likeliest(&self) -> Vec<i64> {
        let Some(blur) = self.blur().filter(|blur| !blur.is_a_rule) else { return self.modes.to_vec() };
        let least = self.distribution.chance(Condition::Exactly(self.modes[0])).to_f64()
            - 2.0 * blur.bound.to_f64().max(1e-16);
        self.distribution
            .outcomes()
            .filter(|outcome| outcome.decimal() >= least)
            .map(|outcome| outcome.value())
            .collect()
    }

    pub(super) fn point_of(&self, condition: Condition, style: Style) -> Point {
        if self.is_void {
            return Point { height: None, text: UNKNOWN.into(), exact: String::new() };
        }
        let (chance, blur) = self.best_chance(condition);
        let exact = if style.medium == Medium::Graphic && blur.is_none() {
            style.fraction(&chance)
        } else {
            String::new()
        };
        Point { height: Some(chance.to_f64()), text: percent(blur.as_ref(), &chance, style), exact }
    }

    /// A chance to draw. A terminal has no room for the fraction beside it.
    pub(super) fn point(&self, chance: &Fraction, style: Style) -> Point {
        let is_given = style.medium == Medium::Graphic && self.truncated.is_none();
        Point {
            height: Some(Quotient::from(chance).to_f64()),
            text: self.percent(chance, style),
            exact: if is_given { style.fraction(chance) } else { String::new() },
        }
    }

    /// The chance that the `given`s held.
    pub(super) fn given_fact(&self, style: Style) -> Option<Fact> {
        let is_a_condition = |roll: &Roll| analysis_of(roll).has_a_condition(syntax_of(roll));
        let held = self.given.as_ref().filter(|_| self.roll.as_ref().is_some_and(is_a_condition))?;
        let figure = if self.truncated.is_some() { self.percent(held, style) } else { style.chance(held) };
        Some(Fact::new(say!(style, "given-held"), figure))
    }

    /// `16.6667 %` and `one in 6`. The second is left out where the bound does not prove its digits.
    pub(super) fn verdict(&self, condition: Condition, style: Style) -> [String; 2] {
        let (chance, blur) = self.best_chance(condition);
        let one_in = match (chance.reciprocal(), &blur) {
            _ if self.is_void => return [UNKNOWN.into(), UNKNOWN.into()],
            (_, Some(blur)) if blur.hides(&chance) => String::new(),
            (None, _) => say!(style, "impossible"),
            (Some(one_in), _) if one_in == Fraction::from(1) => say!(style, "certain"),
            (Some(one_in), None) => say!(style, "one-in", number = style.ratio(&one_in)),
            (Some(_), Some(blur)) => {
                let ratio =
                    |style: Style, chance: &Fraction| style.ratio(&chance.reciprocal().unwrap_or_default());
                let marked = |number: String| {
                    if number.starts_with(['<', '>']) { number } else { format!("{ABOUT}{number}") }
                };
                blur.proved(&chance, 2, ratio, style)
                    .map(|number| say!(style, "one-in", number = marked(number)))
                    .unwrap_or_default()
            }
        };
        [percent(blur.as_ref(), &chance, style), one_in]
    }

    /// The ways of an estimate are only its arithmetic, and an endless roll has none.
    pub(super) fn chance_facts(
        &self,
        condition: Condition,
        style: Style,
        count: fn(&Style, &Count) -> String,
    ) -> Vec<Fact> {
        let (chance, blur) = self.best_chance(condition);
        let is_hidden = blur.as_ref().is_some_and(|blur| blur.hides(&chance));
        let decimal = match &blur {
            None => style.decimal(&chance),
            Some(_) if is_hidden => UNKNOWN.into(),
            Some(blur) => blur
                .proved(&chance, 6, |style, chance| style.decimal(chance), style)
                .map_or_else(|| UNKNOWN.into(), |figure| format!("{ABOUT}{figure}")),
        };
        let ways = |ways: &Count| match self.truncated {
            None => count(&style, ways),
            Some(_) if self.cut_is_a_rule && !is_hidden => format!("{ABOUT}{}", count(&style, ways)),
            Some(_) => UNKNOWN.into(),
        };
        self.unless_void(vec![
            Fact::new(say!(style, "decimal"), decimal),
            Fact::new(say!(style, "fraction"), fraction(blur.as_ref(), &chance, style)),
            Fact::new(say!(style, "favourable-ways"), ways(&self.distribution.ways(condition))),
            Fact::new(say!(style, "total-ways"), ways(self.distribution.total())),
        ])
    }

    fn unless_void(&self, mut facts: Vec<Fact>) -> Vec<Fact> {
        facts.iter_mut().filter(|_| self.is_void).for_each(|fact| fact.value = UNKNOWN.into());
        facts
    }

    pub(super) fn statistics(&self, style: Style) -> Vec<Fact> {
        self.unless_void(vec![
            Fact::new(
                say!(style, "mean"),
                self.true_mean().map_or_else(|| self.mean_in_words(style), |mean| style.with_fraction(mean)),
            ),
            Fact::new(say!(style, "variance"), self.variance_in_words(style)),
            Fact::new(say!(style, "standard-deviation"), self.deviation(style)),
            Fact::new(say!(style, "median"), self.median_in_words(style)),
            Fact::new(say!(style, "most-likely"), self.modes_in_words(&self.likeliest(), style)),
            Fact::new(say!(style, "range"), self.range(style)),
        ])
    }

    /// Each end in words, if it is known, and whether there is none.
    fn ends(&self, style: Style) -> [(Option<String>, bool); 2] {
        let written = |end: &Option<Fraction>| {
            let end = end.clone()?.into();
            // An end that the estimate does not reach may need more places than its outcomes do.
            Some(if self.values.is_some() {
                self.numerals.written(&end, style)
            } else {
                Numerals::single(&end, style)
            })
        };
        match &self.uncut {
            Some(uncut) => [
                (written(&uncut.least), uncut.min == End::Endless),
                (written(&uncut.greatest), uncut.max == End::Endless),
            ],
            None if self.is_void || self.truncated.is_some() && !self.cut_is_a_rule => {
                [(None, false), (None, false)]
            }
            None => [self.distribution.min(), self.distribution.max()]
                .map(|end| (Some(self.written(end, style)), false)),
        }
    }

    /// An end is given only if it is known.
    pub(super) fn range(&self, style: Style) -> String {
        match self.ends(style) {
            [(Some(low), _), (Some(high), _)] => say!(style, "from-to", low = low, high = high),
            [(Some(low), _), (None, true)] => say!(style, "upwards", low = low),
            [(None, true), (Some(high), _)] => say!(style, "downwards", high = high),
            [(None, true), (None, true)] => say!(style, "no-ends"),
            [(Some(low), _), (None, false)] => say!(style, "condition-at-least", target = low),
            [(None, false), (Some(high), _)] => say!(style, "condition-at-most", target = high),
            [(None, _), (None, _)] => UNKNOWN.into(),
        }
    }

    /// Whether it has only one result.
    pub(super) fn is_fixed(&self) -> bool {
        self.truncated.is_none()
            && self.regret_of_mean.is_none()
            && self.distribution.min() == self.distribution.max()
    }

    /// Its one result: a whole number with its digits, or a fraction with its decimals.
    pub(super) fn only_number(&self, style: Style) -> String {
        let number = self.mean.reduced();
        if number.denominator() != Count::from(1) {
            return style.with_fraction(&self.mean);
        }
        format!("{}{}", if number.is_negative() { "-" } else { "" }, style.count(&number.numerator()))
    }

    /// The short answer where no chance is asked for.
    pub(super) fn headline(&self, style: Style) -> String {
        let has_a_start =
            matches!(self.ends(style), [(Some(_), _), (Some(_), _) | (_, true)] | [(_, true), (Some(_), _)]);
        match self.known_mean(style) {
            _ if self.is_fixed() && self.values.is_some() => self.only_number(style),
            Some(mean) if has_a_start => say!(style, "on-average", mean = mean, range = self.range(style)),
            Some(mean) => say!(style, "only-on-average", mean = mean),
            None => say!(style, "only-median", median = self.median_in_words(style)),
        }
    }

    fn modes_in_words(&self, modes: &[i64], style: Style) -> String {
        let written = |outcome: i64| self.written(outcome, style);
        // Fractions that are neighbours in the list make a run only if they are all of it.
        let is_listed = self.values.as_ref().is_some_and(|values| values.len() > modes.len());
        let runs = || modes.chunk_by(|a, b| a + 1 == *b && !is_listed);
        if runs().count() > MOST_RUNS && !style.all {
            return say!(
                style,
                "many-modes",
                count = modes.len(),
                low = written(modes[0]),
                high = written(modes[modes.len() - 1])
            );
        }
        let words = |run: &[i64]| match *run {
            [low, _, .., high] => vec![say!(style, "from-to", low = written(low), high = written(high))],
            _ => run.iter().copied().map(written).collect(),
        };
        style.list(&runs().flat_map(words).collect::<Vec<_>>())
    }
}
