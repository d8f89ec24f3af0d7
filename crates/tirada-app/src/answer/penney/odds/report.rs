//! The odds of a game for a person.

use std::iter;
use std::time::Duration;

use tirada::internal::{Played, Quotient};
use tirada::{Budget, Count, Fraction, Race, RaceOdds, Source, Wheel};

use super::{Details, Odds, OddsAnswer};
use crate::answer::penney::setting::GREENS;
use crate::report::{Body, Chart, ChartRow, Fact, Mark, Point, Report, Role, Table, cells};
use crate::style::{FrontEnd, Medium, Style};

/// The other readings of green are an aside, so each is left out if it would take long.
const TIME_FOR_A_READING: Duration = Duration::from_millis(300);

pub(super) fn report(answer: &OddsAnswer, style: Style) -> Report<'_> {
    let names: Vec<String> =
        answer.patterns.iter().map(|pattern| answer.setting.shown(pattern, style)).collect();
    let (question, verdict) = headline(&names, &answer.odds, style);
    let mut report = Report::new(Body::Headline { question: question.clone(), answer: verdict });
    report.push(Role::Reading, Body::Caption(answer.setting.name.text(style)));
    report.push(Role::Main, Body::Table(players(answer, &names, style)));
    if names.len() == 2 && !answer.odds.tie.is_zero() {
        report.push(Role::Main, Body::Caption(say!(style, "odds-leave-ties-out")));
    }
    report.push(Role::Main, Body::Facts(lengths(&answer.odds, style)));

    let tie = (answer.setting.is_cards() || !answer.odds.tie.is_zero())
        .then(|| (say!(style, "tie"), &answer.odds.tie));
    let endings: Vec<(String, &Fraction)> = names.iter().cloned().zip(&answer.odds.wins).chain(tie).collect();
    if style.medium == Medium::Graphic || answer.played.is_some() {
        report.push(Role::Chart, Body::Chart(chart(question, &endings, answer.played.as_deref(), style)));
    }
    // On the page, choosing a reading is how one explores them, so the others stay in sight.
    let is_open = style.front_end == FrontEnd::Page || !answer.setting.is_green_chosen;
    if let Some(table) =
        answer.setting.wheel.filter(|_| is_open).and_then(|wheel| readings(wheel, answer, &names, style))
    {
        report.push(Role::Details, Body::Heading(say!(style, "green-readings")));
        report.push(Role::Details, Body::Table(table));
        report.push(Role::Details, Body::Caption(say!(style, "green-readings-explained")));
    }
    report
}

fn headline(names: &[String], odds: &Odds, style: Style) -> (String, String) {
    let question = match names {
        [only] => only.clone(),
        [first, second] => say!(style, "against", first = first, second = second),
        _ => say!(style, "many-players", count = names.len()),
    };
    let best = odds.wins.iter().max().cloned().unwrap_or_default();
    let leaders: Vec<usize> = (0..names.len()).filter(|&player| odds.wins[player] == best).collect();
    let verdict = match (odds.mean(), &leaders[..]) {
        (None, _) if odds.race().is_some() => say!(style, "never-ends"),
        (Some(mean), _) if names.len() == 1 => say!(style, "throws-on-average", mean = style.number(&mean)),
        _ if best.is_zero() => say!(style, "always-a-tie"),
        (_, &[leader]) if names.len() == 2 && !odds.wins[1 - leader].is_zero() => {
            say!(style, "wins-by", pattern = &names[leader], odds = style.odds(&best, &odds.wins[1 - leader]))
        }
        (_, &[leader]) => say!(style, "favourite", pattern = &names[leader], percent = style.percent(&best)),
        _ if leaders.len() == names.len() => say!(style, "even-chances"),
        _ => say!(style, "joint-favourites", count = leaders.len(), percent = style.percent(&best)),
    };
    (question, verdict)
}

fn players(answer: &OddsAnswer, names: &[String], style: Style) -> Table<'static> {
    let Odds { wins, tie, .. } = &*answer.odds;
    let race = answer.odds.race();
    let row = |label: &str, chance: &Fraction, more: Vec<String>| {
        let mut texts = [vec![label.into(), style.percent(chance), style.fraction(chance)], more].concat();
        texts.resize(4 + usize::from(race.is_some()), String::new());
        cells(texts)
    };
    let mut rows = Vec::new();
    for (i, (name, chance)) in names.iter().zip(wins).enumerate() {
        let odds =
            if let [_, _] = wins[..] { style.odds(chance, &wins[1 - i]) } else { style.odds_of(chance) };
        rows.push(row(
            name,
            chance,
            iter::once(odds).chain(race.map(|race| wait(race.waits_alone(i), style))).collect(),
        ));
    }
    rows.extend((race.is_none() || !tie.is_zero()).then(|| row(&say!(style, "tie"), tie, Vec::new())));
    let never = race.map(RaceOdds::never).filter(|never| !never.is_zero());
    rows.extend(never.map(|never| row(&say!(style, "no-end"), &never, Vec::new())));
    let headings = [key!("pattern"), key!("wins"), key!("fraction"), key!("odds")]
        .into_iter()
        .chain(race.map(|_| key!("waits-alone")));
    Table::of_figures(headings.map(|key| say!(style, key)).collect(), rows)
}

fn wait(mean: Option<Fraction>, style: Style) -> String {
    mean.map_or_else(|| say!(style, "for-ever"), |mean| style.number(&mean))
}

fn lengths(odds: &Odds, style: Style) -> Vec<Fact> {
    let fact = |key, value| Fact::new(say!(style, key), value);
    match &odds.details {
        Details::MeanTricks(mean) => vec![fact(key!("mean-tricks"), style.with_fraction(mean))],
        Details::Race(race) => match race.mean().zip(race.variance()) {
            None => vec![fact(key!("mean-length"), wait(None, style))],
            Some((mean, variance)) => vec![
                fact(key!("mean-length"), style.with_fraction(&mean)),
                fact(key!("variance"), style.with_fraction(&variance)),
                fact(key!("standard-deviation"), style.deviation(&variance)),
            ],
        },
    }
}

fn chart(
    title: String,
    endings: &[(String, &Fraction)],
    played: Option<&(u64, Played)>,
    style: Style,
) -> Chart<'static> {
    let row = |(i, (label, chance)): (usize, &(String, &Fraction))| {
        let exact = if style.medium == Medium::Graphic { style.fraction(chance) } else { String::new() };
        let observed = played.map(|(games, played)| {
            let [won, games] = [played.wins.get(i).copied().unwrap_or(played.ties), *games].map(Count::from);
            Point::of_chance(Quotient::new(&won, &games), style.out_of(&won, &games), style)
        });
        let points =
            iter::once(Point::of_chance(Quotient::from(*chance), exact, style)).chain(observed).collect();
        ChartRow { label: label.clone(), value: None, mark: Mark::None, points }
    };
    Chart {
        title,
        label_heading: say!(style, "pattern"),
        value_heading: say!(style, "chance"),
        series: iter::once(key!("exact"))
            .chain(played.map(|_| key!("observed")))
            .map(|key| say!(style, key))
            .collect(),
        observed: played.iter().map(|_| 1).collect(),
        of_chances: true,
        ordered: false,
        has_marks: false,
        rows: endings.iter().enumerate().map(row).collect::<Vec<_>>().into(),
    }
}

/// The same race under each meaning of green, unless a pattern holds green and so allows only one.
fn readings(wheel: Wheel, answer: &OddsAnswer, names: &[String], style: Style) -> Option<Table<'static>> {
    let solve = |(_, green, key)| {
        let race = Race::new(&Source::roulette(wheel, green), &answer.patterns).ok()?;
        Some((key, race.solve_within(&mut Budget::new().with_time_limit(Some(TIME_FOR_A_READING))).ok()?))
    };
    let readings = answer.odds.greens.get_or_init(|| GREENS.into_iter().filter_map(solve).collect());
    let row = |label: String, figure: &dyn Fn(&RaceOdds) -> String| {
        cells(iter::once(label).chain(readings.iter().map(|(_, odds)| figure(odds))))
    };
    let players = || names.iter().enumerate();
    let mut rows: Vec<_> = players()
        .map(|(i, name)| {
            row(say!(style, "pattern-wins", pattern = name), &|odds| style.percent(&odds.wins(i)))
        })
        .collect();
    rows.push(row(say!(style, "tie"), &|odds| style.percent(&odds.tie())));
    rows.extend(players().map(|(i, name)| {
        row(say!(style, "pattern-waits", pattern = name), &|odds| wait(odds.waits_alone(i), style))
    }));
    rows.push(row(say!(style, "mean-length"), &|odds| wait(odds.mean(), style)));
    let headings = iter::once(String::new()).chain(readings.iter().map(|&(key, _)| say!(style, key)));
    (readings.len() > 1).then(|| Table::of_figures(headings.collect(), rows))
}
