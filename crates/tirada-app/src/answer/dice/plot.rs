//! The chart of the outcomes of some rolls of numbers.

use itertools::Itertools;
use tirada::internal::favourable;

use super::Solved;
use super::figures::joint_blur;
use super::target::Target;
use crate::answer::chart::{self, Series, Subject};
use crate::answer::views::View;
use crate::report::{Body, Report, Role};
use crate::style::Style;

pub(super) struct Plot<'a> {
    pub(super) title: String,
    /// What an outcome is called.
    pub(super) heading: String,
    /// Each with the name of its series.
    pub(super) rolls: Vec<(String, &'a Solved)>,
    pub(super) view: View,
    pub(super) target: Option<Target>,
}

impl<'a> Plot<'a> {
    pub(super) fn add_to(self, report: &mut Report<'a>, style: Style) {
        let Self { title, heading, mut rolls, view, target } = self;
        rolls.retain(|(_, roll)| !roll.is_void);
        // A cumulative row is favourable only if it runs the same way as the condition.
        let target = target.filter(|target| match view {
            View::Exact => true,
            View::AtLeast => matches!(target, Target::AtLeast(_) | Target::MoreThan(_)),
            View::AtMost => matches!(target, Target::AtMost(_) | Target::LessThan(_)),
        });
        let (blur, series) = (joint_blur(rolls.iter().map(|(_, roll)| *roll), Ord::max), Vec::new());
        let subject = Subject {
            title,
            heading,
            series,
            view,
            condition: target.as_ref().map(Target::whole),
            blur,
            axis: None,
        };
        let Some(axis) = Solved::axis(rolls.iter().map(|(_, roll)| *roll)) else {
            let series = |(name, roll): (String, &'a Solved)| {
                Series::with_observed(name, &roll.distribution, roll.observed.as_deref(), style)
            };
            return chart::add(
                report,
                Subject { series: rolls.into_iter().flat_map(series).collect(), ..subject },
                style,
            );
        };
        let placed = |(name, roll): (String, &Solved)| {
            (
                name,
                roll.along(&axis, &roll.distribution),
                roll.observed.as_ref().map(|observed| roll.along(&axis, observed)),
            )
        };
        let placed = rolls.into_iter().map(placed).collect_vec();
        let series = placed.iter().flat_map(|(name, odds, observed)| {
            Series::with_observed(name.clone(), odds, observed.as_ref(), style)
        });
        let condition = target.map(|target| axis.condition(&favourable(target.among(&axis.values))));
        let (chart, caption) = chart::with_caption(
            Subject { series: series.collect(), condition, axis: Some(&axis), ..subject },
            style,
        );
        report.extend(Role::Chart, [Body::Chart(chart.into_owned())].into_iter().chain(caption));
    }
}
