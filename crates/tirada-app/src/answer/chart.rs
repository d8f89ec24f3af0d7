//! The chart of some distributions, with its tails folded and its rows binned until a person can read it.

use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::{Either, Itertools};
use tirada::internal::{Quotient, favourable};
use tirada::{Condition, Distribution};

use super::axis::Axis;
use super::blur::Blur;
use super::views::{Tally, View, bulk};
use crate::report::{Body, Chart, ChartRow, Mark, Point, Report, Role, Rows};
use crate::style::{Medium, Style};

const TEXT_ROWS: usize = 40;
const GRAPHIC_ROWS: usize = 160;

/// A tail is folded where its chance falls to one in this many.
const TAIL: u64 = 5000;

/// In text, ways stand beside the bars while the total is below this.
const SHORT_TOTAL: u64 = 1_000_000_000_000;

/// Which outcomes each row stands for.
#[derive(Clone)]
struct Layout {
    whole: RangeInclusive<i64>,
    /// What lies outside this is folded into a row at either end.
    body: RangeInclusive<i64>,
    /// With a width of 1, there is a row for each outcome that can happen.
    width: i64,
    /// Or for every whole number, as a picture needs to be true to scale.
    shows_gaps: bool,
    /// Where the first bin would start, were it whole.
    origin: i64,
}

/// What a chart shows.
pub(super) struct Subject<'a> {
    pub(super) title: String,
    /// What an outcome is called.
    pub(super) heading: String,
    pub(super) series: Vec<Series<'a>>,
    pub(super) view: View,
    pub(super) condition: Option<Condition>,
    /// The worst of any estimates among them, whose far ends mean nothing.
    pub(super) blur: Option<Blur>,
    /// If the outcomes of the series are positions along it.
    pub(super) axis: Option<&'a Axis>,
}

pub(super) struct Series<'a> {
    name: String,
    distribution: &'a Distribution,
    is_observed: bool,
}

impl<'a> Series<'a> {
    /// An exact distribution, and what a simulation of it gave, if there was one.
    pub(super) fn with_observed(
        name: String,
        exact: &'a Distribution,
        observed: Option<&'a Distribution>,
        style: Style,
    ) -> Vec<Self> {
        let observed = observed.map(|distribution| Self {
            name: say!(style, "observed"),
            distribution,
            is_observed: true,
        });
        [Self { name, distribution: exact, is_observed: false }].into_iter().chain(observed).collect()
    }
}

/// A report that holds only the chart of a distribution that a program has made.
pub fn chart_of(distribution: &Distribution, title: String, style: Style) -> Report<'_> {
    let mut report = Report::new(Body::Heading(title.clone()));
    let series = Series::with_observed(title.clone(), distribution, None, style);
    let subject = Subject {
        title,
        heading: String::new(),
        series,
        view: View::Exact,
        condition: None,
        blur: None,
        axis: None,
    };
    add(&mut report, subject, style);
    report
}

pub(super) fn add<'a>(report: &mut Report<'a>, subject: Subject<'a>, style: Style) {
    let (chart, caption) = with_caption(subject, style);
    report.extend(Role::Chart, [Body::Chart(chart)].into_iter().chain(caption));
}

pub(super) fn with_caption(subject: Subject<'_>, style: Style) -> (Chart<'_>, Option<Body<'static>>) {
    let layout = Layout::new(&subject, style);
    let caption = caption(&subject, &layout, style);
    let subject = Rc::new(subject);
    let chart = Chart {
        title: subject.title.clone(),
        label_heading: match subject.view {
            View::Exact => subject.heading.clone(),
            View::AtLeast => say!(style, "view-at-least"),
            View::AtMost => say!(style, "view-at-most"),
        },
        value_heading: say!(style, "chance"),
        series: subject.series.iter().map(|series| series.name.clone()).collect(),
        observed: subject.series.iter().positions(|series| series.is_observed).collect(),
        of_chances: true,
        ordered: true,
        has_marks: subject.condition.is_some(),
        rows: Rows::new(move || {
            let mut tallies: Vec<Tally> =
                distributions(&subject).map(|one| Tally::new(one, subject.view)).collect();
            let (subject, layout) = (Rc::clone(&subject), layout.clone());
            layout.bins(&subject).map(move |bin| row(&subject, &layout, &bin, &mut tallies, style))
        }),
    };
    (chart, (!caption.is_empty()).then_some(Body::Caption(caption)))
}

fn distributions<'a>(subject: &Subject<'a>) -> impl Iterator<Item = &'a Distribution> {
    subject.series.iter().map(|series| series.distribution)
}

/// The outcomes within `range` that any of the series can give, in order.
fn values<'a>(subject: &Subject<'a>, range: RangeInclusive<i64>) -> impl Iterator<Item = i64> + use<'a> {
    let (low, high) = range.into_inner();
    let within = distributions(subject).map(move |roll| {
        let values = roll.outcomes().map(|outcome| outcome.value());
        values.skip_while(move |&value| value < low).take_while(move |&value| value <= high)
    });
    within.collect_vec().into_iter().kmerge().dedup()
}

fn hull(ranges: impl Iterator<Item = RangeInclusive<i64>>) -> RangeInclusive<i64> {
    ranges.reduce(|a, b| *a.start().min(b.start())..=*a.end().max(b.end())).unwrap_or(0..=0)
}

fn common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

impl Layout {
    fn new(subject: &Subject, style: Style) -> Self {
        let most = if style.medium == Medium::Text { TEXT_ROWS } else { GRAPHIC_ROWS };
        let fits = |range: &RangeInclusive<i64>| values(subject, range.clone()).nth(most).is_none();
        let whole = hull(distributions(subject).map(|roll| roll.min()..=roll.max()));
        let is_short = values(subject, whole.clone()).nth(2 * TEXT_ROWS).is_none() && subject.blur.is_none();
        if style.all || (is_short && fits(&whole)) {
            return Self::unbinned(whole.clone(), whole, style);
        }
        let body = hull(distributions(subject).map(|roll| bulk(roll, TAIL)));
        if fits(&body) {
            return Self::unbinned(whole, body, style);
        }
        let (mut low, mut high) = body.into_inner();
        let round_widths = (0..).flat_map(|power| [2, 5, 10].map(|width| width * 10i64.pow(power)));
        // If only even totals can happen, bins of five would hold two and three of them by turns, and look like a comb.
        let stride = values(subject, low..=high).fold(0, |stride, value| common_divisor(value - low, stride));
        let mut widths = round_widths.map(|width| width / common_divisor(width, stride) * stride);
        let width = widths.find(|width| (high - low) / width < most as i64).unwrap_or(1);
        // Where no end is in sight, an edge at the target keeps every bin on one side of it.
        let edge = match subject.condition.map(|condition| favourable(condition).into_inner()) {
            _ if low - whole.start() < width => *whole.start(),
            Some((start, _)) if whole.contains(&start) => start,
            Some((_, end)) if whole.contains(&end) => end + 1,
            _ => 0,
        };
        low -= (low - edge).rem_euclid(width);
        high += (edge - 1 - high).rem_euclid(width);
        Self {
            body: low.max(*whole.start())..=high.min(*whole.end()),
            whole,
            width,
            shows_gaps: false,
            origin: low,
        }
    }

    fn unbinned(whole: RangeInclusive<i64>, body: RangeInclusive<i64>, style: Style) -> Self {
        let shows_gaps = style.medium == Medium::Graphic && body.end() - body.start() < GRAPHIC_ROWS as i64;
        Self { origin: *body.start(), whole, body, width: 1, shows_gaps }
    }

    fn bins<'a>(&self, subject: &Subject<'a>) -> impl Iterator<Item = RangeInclusive<i64>> + use<'a> {
        let ((low, high), width) = (self.body.clone().into_inner(), self.width);
        let body = if width == 1 && !self.shows_gaps {
            Either::Left(values(subject, low..=high).map(|value| value..=value))
        } else {
            let starts = std::iter::successors(Some(self.origin), move |start| Some(start + width));
            let starts = starts.take_while(move |&start| start <= high);
            Either::Right(starts.map(move |start| start.max(low)..=high.min(start + width - 1)))
        };
        let (below, above) = (*self.whole.start()..=low - 1, high + 1..=*self.whole.end());
        let (bins, axis) =
            ([below].into_iter().chain(body).chain([above]).filter(|bin| !bin.is_empty()), subject.axis);
        bins.filter_map(move |bin| axis.map_or(Some(bin.clone()), |axis| axis.named(bin)))
    }

    fn label(&self, bin: &RangeInclusive<i64>, axis: Option<&Axis>, style: Style) -> String {
        let written = |end: i64| axis.map_or_else(|| end.to_string(), |axis| axis.label(end, style));
        match bin.clone().into_inner() {
            (low, high) if low == high => written(low),
            (_, high) if high < *self.body.start() => format!("≤\u{a0}{}", written(high)),
            (low, _) if low > *self.body.end() => format!("≥\u{a0}{}", written(low)),
            (low, high) if written(low).starts_with('-') => {
                say!(style, "from-to", low = written(low), high = written(high))
            }
            (low, high) => format!("{}–{}", written(low), written(high)),
        }
    }
}

fn row(
    subject: &Subject,
    layout: &Layout,
    bin: &RangeInclusive<i64>,
    tallies: &mut [Tally],
    style: Style,
) -> ChartRow {
    let named = match subject.view {
        View::Exact => bin.clone(),
        View::AtLeast => *bin.start()..=*bin.start(),
        View::AtMost => *bin.end()..=*bin.end(),
    };
    let point = |(tally, series): (&mut Tally, &Series)| {
        let (ways, total) = (tally.ways(bin), series.distribution.total());
        if let Some(blur) = subject.blur.as_ref().filter(|_| !series.is_observed) {
            let chance = Quotient::new(&ways, total);
            // Reducing is slow, and only a chance whose digits are in doubt needs it.
            let is_plain =
                blur.is_a_rule || style.digits.is_none() && blur.proves_usual_digits(chance.to_f64());
            let text = if is_plain {
                style.percent(chance.clone())
            } else {
                blur.brief_percent(&chance.reduced(), style)
            };
            return Point { height: Some(chance.to_f64()), text, exact: String::new() };
        }
        let is_short = total.to_u64().is_some_and(|total| total < SHORT_TOTAL);
        let has_room = is_short && (subject.series.len() == 1 || series.is_observed);
        let exact = if has_room || style.medium == Medium::Graphic {
            style.out_of(&ways, total)
        } else {
            String::new()
        };
        Point::of_chance(Quotient::new(&ways, total), exact, style)
    };
    let taken = subject.axis.and_then(|axis| axis.taken(&named)).unwrap_or_else(|| named.clone());
    ChartRow {
        label: layout.label(&named, subject.axis, style),
        value: (named.start() == named.end() && subject.axis.is_none()).then_some(*named.start()),
        mark: subject.condition.map_or(Mark::None, |condition| mark(&taken, condition)),
        points: tallies.iter_mut().zip(&subject.series).map(point).collect(),
    }
}

fn mark(bin: &RangeInclusive<i64>, condition: Condition) -> Mark {
    let wanted = favourable(condition);
    if wanted.contains(bin.start()) && wanted.contains(bin.end()) {
        Mark::Whole
    } else if wanted.start().max(bin.start()) <= wanted.end().min(bin.end()) {
        Mark::Part
    } else {
        Mark::None
    }
}

fn caption(subject: &Subject, layout: &Layout, style: Style) -> String {
    let binned = (layout.width > 1).then(|| match (subject.view, subject.axis) {
        (_, Some(axis)) => say!(style, "rows-stepped", width = axis.width(layout.width, style)),
        (View::Exact, None) => say!(style, "rows-binned", width = layout.width),
        (View::AtLeast | View::AtMost, None) => say!(style, "rows-stepped", width = layout.width),
    });
    let folded = (layout.body != layout.whole).then(|| say!(style, "tails-folded"));
    let cut = subject.blur.is_some().then(|| say!(style, "chart-is-cut"));
    let is_shortened = binned.is_some() || folded.is_some();
    let hint = (is_shortened && style.medium == Medium::Text).then(|| say!(style, "all-lists-every-row"));
    [cut, binned, folded, hint].into_iter().flatten().join(" ")
}
