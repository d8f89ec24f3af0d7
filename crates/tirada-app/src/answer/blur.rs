//! How the chances of an estimate are written: only with digits that its bound proves.

use tirada::Fraction;

use crate::phrases::sides;
use crate::style::Style;

#[derive(Clone)]
pub(super) struct Blur {
    pub(super) bound: Fraction,
    /// The figures are exact for a cut that the user chose, so they keep their digits.
    pub(super) is_a_rule: bool,
}

impl Blur {
    /// The most that a chance can be, if the bound hides it.
    fn lost(&self, chance: &Fraction) -> Option<Fraction> {
        let is_lost = if self.is_a_rule {
            chance.is_zero() || (*chance < self.bound && self.bound.to_f64() < 1e-6)
        } else {
            *chance < &self.bound * Fraction::from(20)
        };
        is_lost.then(|| (&self.bound + chance).min(1.into()))
    }

    pub(super) fn hides(&self, chance: &Fraction) -> bool {
        sides(chance).iter().any(|side| self.lost(side).is_some())
    }

    /// Whether a percentage of four places would be the same anywhere within the bound.
    pub(super) fn proves_usual_digits(&self, chance: f64) -> bool {
        let from_a_half = ((chance * 1e6).fract() - 0.5).abs();
        (2e-6..1.0 - 2e-6).contains(&chance) && from_a_half > 1e6 * self.bound.to_f64() + 1e-9
    }

    /// A figure of a chance, with as many of its `usual` places as are the same anywhere within the bound, if any are.
    pub(super) fn proved(
        &self,
        chance: &Fraction,
        usual: usize,
        write: impl Fn(Style, &Fraction) -> String,
        style: Style,
    ) -> Option<String> {
        if self.is_a_rule {
            return Some(write(style, chance));
        }
        let ends = [(chance - &self.bound).max(0.into()), (chance + &self.bound).min(1.into())];
        // No place past those of the bound can agree.
        let most = style.digits.unwrap_or(usual).min(-self.bound.to_f64().max(1e-300).log10() as usize);
        let fewer = (0..=most).rev().map(|digits| Style { digits: Some(digits), ..style });
        let figures =
            [style].into_iter().chain(fewer).map(|style| ends.each_ref().map(|end| write(style, end)));
        { figures }.find(|[low, high]| low == high).map(|[low, _]| low)
    }

    /// `mark` goes before a figure that is neither hidden nor itself a bound.
    pub(super) fn percent(&self, chance: &Fraction, mark: &str, style: Style) -> String {
        match sides(chance).map(|side| self.lost(&side)) {
            [Some(most), _] => say!(style, "less-than", bound = style.bound(&most)),
            [_, Some(most)] => say!(style, "all-but", bound = style.bound(&most)),
            [None, None] => match self.proved(chance, 4, |style, chance| style.percent(chance), style) {
                Some(figure) if figure.starts_with(['<', '>']) => figure,
                Some(figure) => format!("{mark}{figure}"),
                None => say!(style, "less-than", bound = style.bound(&(chance + &self.bound))),
            },
        }
    }

    /// For a row of a chart, which has little room, and a caption that says it is an estimate.
    pub(super) fn brief_percent(&self, chance: &Fraction, style: Style) -> String {
        match sides(chance).map(|side| self.lost(&side)) {
            _ if self.is_a_rule => style.percent(chance),
            [Some(most), _] => format!("<\u{a0}{}", style.bound(&most)),
            [_, Some(_)] => format!(
                "≈\u{a0}{}",
                Style { digits: style.digits.map(|digits| digits.min(8)), ..style }
                    .percent(&Fraction::from(1))
            ),
            [None, None] => self.percent(chance, "", style),
        }
    }
}
