//! Where the count for a draw comes from: its binomial coefficients.

use itertools::Itertools;
use tirada::internal::{Quotient, SimpleDraw, favourable};
use tirada::{Condition, Count};

use crate::report::{Body, Report, Role, Table, cells};
use crate::style::Style;

pub(super) fn of_a_draw(report: &mut Report, draw: &SimpleDraw, condition: Condition, style: Style) {
    let SimpleDraw { cards, counted, drawn, .. } = *draw;
    let (others, total) = (cards - counted, style.short_count(&draw.total));
    let words = say!(
        style,
        "explain-draw",
        cards = cards,
        counted = counted,
        others = others,
        drawn = drawn,
        total = &total
    );
    report.push(Role::Explanation, Body::Text(words));
    let terms = draw.terms.iter().filter(|(.., value)| favourable(condition).contains(value)).collect_vec();
    let ways: Count = terms.iter().map(|(_, ways, _)| ways.clone()).sum();
    let row = |(held, ways, _): &&(u64, Count, i64)| {
        cells([
            held.to_string(),
            format!("C({counted},\u{a0}{held}) × C({others},\u{a0}{})", drawn - held),
            style.short_count(ways),
        ])
    };
    let rows =
        terms.iter().map(row).chain([cells([String::new(), say!(style, "total"), style.short_count(&ways)])]);
    let headings = [key!("explain-counted"), key!("explain-term"), key!("ways")].map(|key| say!(style, key));
    report.push(Role::Explanation, Body::Table(Table::of_figures(headings.into(), rows.collect_vec())));
    let percent = style.percent(Quotient::new(&ways, &draw.total));
    report.push(
        Role::Explanation,
        Body::Text(say!(
            style,
            "explain-end",
            ways = style.short_count(&ways),
            total = total,
            percent = percent
        )),
    );
}
