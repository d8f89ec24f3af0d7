//! How the chances of an estimate are written: only with digits that its bound proves.

use tirada::Fraction;

use crate::Style;
use crate::style::sides;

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

    /// The style with no more places than leave `error` under half of the last. `usual` is what it would have.
    pub(super) fn within(&self, error: f64, usual: usize, style: Style) -> Style {
        let proved = (-(2.0 * error).log10()).floor().clamp(0.0, 300.0) as usize;
        if self.is_a_rule || style.digits.unwrap_or(usual) <= proved {
            style
        } else {
            Style { digits: Some(proved.min(style.digits.unwrap_or(4))), ..style }
        }
    }

    /// For a chance as a decimal or a percentage. A small one is written with an exponent, and its error counts in proportion.
    pub(super) fn for_chance(&self, chance: &Fraction, style: Style) -> Style {
        let is_small = chance.to_f64() < 1e-6;
        let error = if is_small {
            self.bound.checked_div(chance).map_or(1.0, |error| 10.0 * error.to_f64())
        } else {
            100.0 * self.bound.to_f64()
        };
        self.within(error, 6, style)
    }

    /// `mark` goes before a figure that is neither hidden nor itself a bound.
    pub(super) fn percent(&self, chance: &Fraction, mark: &str, style: Style) -> String {
        match sides(chance).map(|side| self.lost(&side)) {
            [Some(most), _] => say!(style, "less-than", bound = style.bound(&most)),
            [_, Some(most)] => say!(style, "all-but", bound = style.bound(&most)),
            [None, None] => {
                let figure = self.for_chance(chance, style).percent(chance);
                if figure.starts_with(['<', '>']) { figure } else { format!("{mark}{figure}") }
            }
        }
    }

    /// For a row of a chart, which has little room, and a caption that says it is an estimate.
    pub(super) fn brief_percent(&self, chance: &Fraction, style: Style) -> String {
        match sides(chance).map(|side| self.lost(&side)) {
            _ if self.is_a_rule => style.percent(chance),
            [Some(most), _] => format!("<\u{a0}{}", style.bound(&most)),
            [_, Some(_)] => format!("≈\u{a0}{}", self.for_chance(chance, style).percent(&Fraction::from(1))),
            [None, None] => self.percent(chance, "", style),
        }
    }
}
