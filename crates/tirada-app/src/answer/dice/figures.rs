//! The figures of one roll in words. Those of a roll whose explosions were cut short are marked as approximate.

use tirada::internal::Quotient;
use tirada::{Count, Fraction};

use super::{Chance, Solved};
use crate::report::{Fact, Point};
use crate::style::sides;
use crate::{Medium, Style};

/// More runs of most likely outcomes than this are only counted.
const MOST_RUNS: usize = 6;

impl Solved {
    pub(super) fn about(&self, figure: String) -> String {
        if self.truncated.is_some() && !figure.starts_with(['<', '>']) {
            format!("≈\u{a0}{figure}")
        } else {
            figure
        }
    }

    /// A mean or a deviation. One that is approximate may round to 1, since it is not claimed to be 1.
    pub(super) fn about_number(&self, figure: String) -> String {
        self.about(if self.truncated.is_some() && figure.starts_with(['<', '>']) {
            "1".into()
        } else {
            figure
        })
    }

    /// The most that a chance, or its complement, can be if the cut hides it.
    fn lost(&self, chance: &Fraction) -> Option<Fraction> {
        let mut most = self
            .truncated
            .as_ref()
            .map(|cut| cut.bound.clone())
            .filter(|bound| chance.is_zero() || (chance < bound && bound.to_f64() < 1e-6))?;
        most += chance;
        Some(most.min(1.into()))
    }

    pub(super) fn percent(&self, chance: &Fraction, style: Style) -> String {
        let [_, complement] = sides(chance);
        match (self.lost(chance), self.lost(&complement)) {
            (Some(most), _) => say!(style, "less-than", bound = style.bound(&most)),
            (_, Some(most)) => say!(style, "all-but", bound = style.bound(&most)),
            _ => self.about(style.percent(chance)),
        }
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

    /// `16.6667 %` and `one in 6`. A chance lost in the cut has no "one in".
    pub(super) fn verdict(&self, chance: &Fraction, style: Style) -> [String; 2] {
        let one_in = match chance.reciprocal() {
            _ if sides(chance).iter().any(|side| self.lost(side).is_some()) => String::new(),
            None => say!(style, "impossible"),
            Some(one_in) if one_in == Fraction::from(1) => say!(style, "certain"),
            Some(one_in) => say!(style, "one-in", number = self.about(style.ratio(&one_in))),
        };
        [self.percent(chance, style), one_in]
    }

    pub(super) fn chance_facts(
        &self,
        chance: &Chance,
        style: Style,
        count: fn(&Style, &Count) -> String,
    ) -> Vec<Fact> {
        let is_lost = sides(&chance.probability).iter().any(|side| self.lost(side).is_some());
        let fact = |key, figure: String| {
            Fact::new(say!(style, key), if is_lost { "—".into() } else { self.about(figure) })
        };
        vec![
            fact(key!("decimal"), style.decimal(&chance.probability)),
            fact(key!("fraction"), style.fraction(&chance.probability)),
            fact(key!("favourable-ways"), count(&style, &chance.favourable)),
            fact(key!("total-ways"), count(&style, self.distribution.total())),
        ]
    }

    pub(super) fn statistics(&self, style: Style) -> Vec<Fact> {
        let mean = if self.truncated.is_some() {
            self.about_number(style.number(&self.mean))
        } else {
            style.with_fraction(&self.mean)
        };
        vec![
            Fact::new(say!(style, "mean"), mean),
            Fact::new(say!(style, "standard-deviation"), self.about_number(style.deviation(&self.variance))),
            Fact::new(say!(style, "median"), self.median.to_string()),
            Fact::new(say!(style, "most-likely"), modes(&self.modes, style)),
            Fact::new(say!(style, "range"), self.range(style)),
        ]
    }

    /// A cut roll has no end on the side of its long tail.
    pub(super) fn range(&self, style: Style) -> String {
        let (low, high) = (self.distribution.min(), self.distribution.max());
        match self.truncated {
            None => say!(style, "from-to", low = low, high = high),
            Some(_) if low < 0 && self.median - low > high - self.median => {
                say!(style, "downwards", high = high)
            }
            Some(_) => say!(style, "upwards", low = low),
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
