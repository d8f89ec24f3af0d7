//! The figures of one roll in words. An estimate gives way to what is known exactly, and is otherwise marked as one.

use tirada::internal::Quotient;
use tirada::{Condition, Count, End, Fraction};

use super::Solved;
use crate::answer::blur::Blur;
use crate::report::{Fact, Point};
use crate::{Medium, Style};

/// More runs of most likely outcomes than this are only counted.
const MOST_RUNS: usize = 6;

const ABOUT: &str = "≈\u{a0}";
/// In place of a figure that is not known.
pub(super) const UNKNOWN: &str = "—";

/// What holds for the chances of some rolls taken together.
pub(super) fn joint_blur(rolls: &[Solved], join: fn(Fraction, Fraction) -> Fraction) -> Option<Blur> {
    rolls
        .iter()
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
            None => self.uncut.as_ref().and_then(|uncut| uncut.mean.clone()).filter(|_| self.is_test()),
        };
        known.map_or_else(|| (self.distribution.chance(condition), self.blur()), |chance| (chance, None))
    }

    pub(super) fn percent_of(&self, condition: Condition, style: Style) -> String {
        let (chance, blur) = self.best_chance(condition);
        percent(blur.as_ref(), &chance, style)
    }

    fn true_mean(&self) -> Option<Quotient> {
        if self.truncated.is_some() {
            self.uncut.as_ref()?.mean.as_ref().map(Quotient::from)
        } else {
            Some(self.mean.clone())
        }
    }

    /// A figure of the estimate itself, if its tails allow that. It may round to 1, since it is not claimed to be 1.
    fn estimated(&self, figure: impl Fn(Style) -> String, style: Style) -> Option<String> {
        let blur = self.blur().filter(|_| self.has_light_tails || self.cut_is_a_rule)?;
        let reach = self.distribution.max() as f64 - self.distribution.min() as f64;
        let figure = figure(blur.within(2.0 * reach * blur.bound.to_f64(), 4, style));
        Some(format!("{ABOUT}{}", if figure.starts_with(['<', '>']) { "1" } else { &figure }))
    }

    pub(super) fn known_mean(&self, style: Style) -> Option<String> {
        // A mean of 0 that is estimated as 1e-17 is no small number.
        let is_nothing = || self.mean.to_f64().abs() < 1e-9 && !self.cut_is_a_rule;
        let figure = |style: Style| if is_nothing() { "0".into() } else { style.number(&self.mean) };
        self.true_mean().map(|mean| style.number(mean)).or_else(|| self.estimated(figure, style))
    }

    pub(super) fn mean_in_words(&self, style: Style) -> String {
        self.known_mean(style).unwrap_or_else(|| UNKNOWN.into())
    }

    pub(super) fn deviation(&self, style: Style) -> String {
        let known = if self.truncated.is_some() {
            self.uncut.as_ref().and_then(|uncut| uncut.variance.as_ref().map(Quotient::from))
        } else {
            Some(self.variance.clone())
        };
        known
            .map(|variance| style.deviation(variance))
            .or_else(|| self.estimated(|style| style.deviation(&self.variance), style))
            .unwrap_or_else(|| UNKNOWN.into())
    }

    /// Where the bound leaves it open which side of a half the chances reach, the median could be its neighbour.
    pub(super) fn median_in_words(&self) -> String {
        let is_open = |blur: Blur| {
            let gap = |condition| {
                (self.distribution.chance(condition) * Fraction::from(2) - Fraction::from(1)).abs()
            };
            !blur.is_a_rule
                && gap(Condition::AtMost(self.median)).min(gap(Condition::AtLeast(self.median)))
                    <= blur.bound * Fraction::from(2)
        };
        format!("{}{}", if self.blur().is_some_and(is_open) { ABOUT } else { "" }, self.median)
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
        let (chance, blur) = self.best_chance(condition);
        let exact = if style.medium == Medium::Graphic && blur.is_none() {
            style.fraction(&chance)
        } else {
            String::new()
        };
        Point { height: chance.to_f64(), text: percent(blur.as_ref(), &chance, style), exact }
    }

    /// A chance to draw. A terminal has no room for the fraction beside it.
    pub(super) fn point(&self, chance: &Fraction, style: Style) -> Point {
        let is_given = style.medium == Medium::Graphic && self.truncated.is_none();
        Point {
            height: Quotient::from(chance).to_f64(),
            text: self.percent(chance, style),
            exact: if is_given { style.fraction(chance) } else { String::new() },
        }
    }

    /// The chance that the `given`s held.
    pub(super) fn given_fact(&self, style: Style) -> Option<Fact> {
        let held = self.given.as_ref()?;
        let figure = if self.truncated.is_some() { self.percent(held, style) } else { style.chance(held) };
        Some(Fact::new(say!(style, "given-held"), figure))
    }

    /// `16.6667 %` and `one in 6`. The second is left out where the bound does not prove its digits.
    pub(super) fn verdict(&self, condition: Condition, style: Style) -> [String; 2] {
        let (chance, blur) = self.best_chance(condition);
        let error = |blur: &Blur| blur.bound.to_f64() / chance.to_f64().powi(2);
        let one_in = match (chance.reciprocal(), &blur) {
            (_, Some(blur)) if blur.hides(&chance) || !blur.is_a_rule && error(blur) > 0.005 => String::new(),
            (None, _) => say!(style, "impossible"),
            (Some(one_in), _) if one_in == Fraction::from(1) => say!(style, "certain"),
            (Some(one_in), None) => say!(style, "one-in", number = style.ratio(&one_in)),
            (Some(one_in), Some(blur)) => {
                let number = blur.within(error(blur), 2, style).ratio(&one_in);
                say!(
                    style,
                    "one-in",
                    number = if number.starts_with(['<', '>']) { number } else { format!("{ABOUT}{number}") }
                )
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
            Some(blur) => format!("{ABOUT}{}", blur.for_chance(&chance, style).decimal(&chance)),
        };
        let ways = |ways: &Count| match self.truncated {
            None => count(&style, ways),
            Some(_) if self.cut_is_a_rule && !is_hidden => format!("{ABOUT}{}", count(&style, ways)),
            Some(_) => UNKNOWN.into(),
        };
        vec![
            Fact::new(say!(style, "decimal"), decimal),
            Fact::new(say!(style, "fraction"), fraction(blur.as_ref(), &chance, style)),
            Fact::new(say!(style, "favourable-ways"), ways(&self.distribution.ways(condition))),
            Fact::new(say!(style, "total-ways"), ways(self.distribution.total())),
        ]
    }

    pub(super) fn statistics(&self, style: Style) -> Vec<Fact> {
        vec![
            Fact::new(
                say!(style, "mean"),
                self.true_mean().map_or_else(|| self.mean_in_words(style), |mean| style.with_fraction(mean)),
            ),
            Fact::new(say!(style, "standard-deviation"), self.deviation(style)),
            Fact::new(say!(style, "median"), self.median_in_words()),
            Fact::new(say!(style, "most-likely"), modes(&self.likeliest(), style)),
            Fact::new(say!(style, "range"), self.range(style)),
        ]
    }

    fn ends(&self) -> (End, End) {
        match &self.uncut {
            Some(uncut) => (uncut.min, uncut.max),
            None if self.truncated.is_some() && !self.cut_is_a_rule => (End::Unknown, End::Unknown),
            None => (End::At(self.distribution.min()), End::At(self.distribution.max())),
        }
    }

    /// An end is given only if it is known.
    pub(super) fn range(&self, style: Style) -> String {
        match self.ends() {
            (End::At(low), End::At(high)) => say!(style, "from-to", low = low, high = high),
            (End::At(low), End::Endless) => say!(style, "upwards", low = low),
            (End::Endless, End::At(high)) => say!(style, "downwards", high = high),
            (End::Endless, End::Endless) => say!(style, "no-ends"),
            (End::At(low), End::Unknown) => say!(style, "condition-at-least", target = low),
            (End::Unknown, End::At(high)) => say!(style, "condition-at-most", target = high),
            (End::Unknown | End::Endless, End::Unknown) | (End::Unknown, End::Endless) => UNKNOWN.into(),
        }
    }

    /// The short answer where no chance is asked for.
    pub(super) fn headline(&self, style: Style) -> String {
        let has_a_start =
            matches!(self.ends(), (End::At(_), End::At(_) | End::Endless) | (End::Endless, End::At(_)));
        match self.known_mean(style) {
            Some(mean) if has_a_start => say!(style, "on-average", mean = mean, range = self.range(style)),
            Some(mean) => say!(style, "only-on-average", mean = mean),
            None => say!(style, "only-median", median = self.median_in_words()),
        }
    }
}

fn modes(modes: &[i64], style: Style) -> String {
    let runs = || modes.chunk_by(|a, b| a + 1 == *b);
    if runs().count() > MOST_RUNS && !style.all {
        return say!(style, "many-modes", count = modes.len(), low = modes[0], high = modes[modes.len() - 1]);
    }
    let words = |run: &[i64]| match *run {
        [low, _, .., high] => vec![say!(style, "from-to", low = low, high = high)],
        _ => run.iter().map(i64::to_string).collect(),
    };
    style.list(&runs().flat_map(words).collect::<Vec<_>>())
}
