//! A thing for each person: a topic, a chore, a seat or a named team.

use std::borrow::Cow;
use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::Budget;
use tirada::arrangement::Assignment;

use super::Arrangements;
use super::columns::in_doubt;
use super::earlier::{Earlier, MOST_NOTED};
use super::people::People;
use super::room::Room;
use super::wording::{Places, explained, rules_caption};
use crate::answer::Answer;
use crate::answer::entries::Details;
use crate::data::{Csv, text_field, write_json};
use crate::input;
use crate::list::{
    Directory, Entrants, List, ListInput, ListSource, Names, Repeats, Values, excerpt, heads_things,
    remarks_on, repeated, some_of,
};
use crate::message::Message;
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::{Body, Drawn, Group, Note, Report, Role, Rows};
use crate::style::Style;
use crate::work::Work;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct AssignQuestion {
    pub list: ListInput,
    pub things: Things,
    /// A person and a thing.
    pub never: Vec<[String; 2]>,
    /// The same, from each earlier draw.
    pub earlier: Vec<Vec<[String; 2]>>,
    pub apart: Vec<Vec<String>>,
    pub together: Vec<Vec<String>>,
    pub odds: bool,
    pub seed: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Things {
    /// A list of their own, and perhaps its column of places.
    #[serde(skip)]
    Listed(Box<ListInput>, Option<String>),
    /// Each as it is written, and either the places of each or none.
    Typed { names: Vec<String>, places: Vec<String> },
    /// The desks of a room, with one place each.
    Room(Room),
}

struct Assigned {
    people: People,
    things: Rc<List<Entrants>>,
    room: Option<Room>,
    /// Of each person.
    given: Vec<usize>,
    /// Everybody, in the order shown: by thing if any is shared, and otherwise as listed.
    order: Vec<usize>,
    is_shared: bool,
    rules: Vec<Message>,
}

impl Things {
    /// With the places of each, or none.
    fn read(&self, as_is: bool, budget: &mut Budget) -> Result<(List<Entrants>, Vec<usize>), Refusal> {
        let as_written =
            |names| ListInput { source: ListSource::Options(names), as_is: true, ..ListInput::default() };
        let input = match self {
            Self::Listed(list, places) => {
                ListInput { value_columns: places.iter().cloned().collect(), as_is, ..(**list).clone() }
            }
            Self::Typed { names, .. } => as_written(names.clone()),
            Self::Room(room) => as_written(room.names()?),
        };
        if let Self::Listed(_, None) = self
            && !as_is
            && !input.columns.is_empty()
        {
            check_no_places(&input, budget)?;
        }
        let may_have_header =
            matches!(input.source, ListSource::Bytes { .. }) && input.columns.is_empty() && !as_is;
        let things = input
            .needing_no_weights()
            .read(Repeats::Keep, budget)
            .map_err(|refusal| of_things(refusal.into()))?;
        if may_have_header && heads_things(&things.names.get(0)) {
            return Err(in_doubt(message!("doubt-first-thing", thing = &*things.names.get(0))));
        } else if let Entrants::Named(names) = &things.names {
            check_repeats(names)?;
        }
        let places: Vec<String> = match self {
            Self::Listed(..) => {
                let numbers = things.values.last().map(Values::numbers).transpose();
                numbers
                    .map_err(|refusal| of_things(refusal.into()))?
                    .iter()
                    .flatten()
                    .map(ToString::to_string)
                    .collect()
            }
            Self::Typed { places, .. } => places.clone(),
            Self::Room(_) => vec!["1".into(); things.names.len()],
        };
        let count = |(text, thing): (&String, Cow<str>)| {
            input::length(text, 0, message!("what-places", thing = excerpt(&thing)))
        };
        let places = places.iter().zip(things.names.iter()).map(count).try_collect()?;
        Ok((things, places))
    }
}

/// A column of places that nobody named was surely meant to count.
fn check_no_places(things: &ListInput, budget: &mut Budget) -> Result<(), Refusal> {
    let has = |heading: &&str| {
        let input = ListInput { value_columns: vec![(*heading).into()], ..things.clone() };
        input.needing_no_weights().read(Repeats::Keep, budget).is_ok()
    };
    let unread = ["places", "plazas", "capacity", "capacidad"].into_iter().find(has);
    unread.map_or(Ok(()), |column| Err(in_doubt(message!("doubt-unread-places", column = column))))
}

fn check_repeats(names: &Names) -> Result<(), Refusal> {
    repeated(names).map_or(Ok(()), |(_, names)| Err(refusal!("error-repeated-thing", names = names)))
}

/// What is said of a list would be taken for the people's, and its fixes would change that.
fn of_things(refusal: Refusal) -> Refusal {
    let message = message!("refusal-in-things", text = refusal.message().clone());
    refusal.without_fixes().reworded(message)
}

impl AssignQuestion {
    pub(crate) fn answer(mut self, work: &mut Work) -> Result<Rc<dyn Answer>, Refusal> {
        let mut people = People::read(std::mem::take(&mut self.list), Vec::new(), work)?;
        let (list, budget) = (people.list.clone(), &mut *work.budget);
        let directory = Directory::new(&list.names)?.without_repeats()?;
        let (things, places) = self.things.read(list.as_is, budget)?;
        let things = Rc::new(things);
        let about_things = |remark: Remark| {
            Remark::of_macro(remark.code(), message!("in-things", text = remark.message().clone()))
        };
        people.remarks.extend(remarks_on(&things).into_iter().map(about_things));
        let asked = if places.is_empty() {
            Assignment::new(people.count(), things.names.len())
        } else {
            Assignment::with_places(people.count(), places)
        };
        let asked = self.with_rules(asked, &list, &directory, &things, &mut people.remarks)?;
        let refusal = |error, budget: &mut Budget| {
            explained(error, &list, Places::Things(&things.names), || asked.obstacle(budget))
        };
        if self.odds {
            let odds = asked.odds(budget).map_err(|error| refusal(error, budget))?;
            return Ok(Rc::new(Arrangements::of_things(odds, [list.clone(), things], people.remarks)));
        }
        let rules = self.sentences();
        let given = asked.draw(&mut people.lot(self.seed), budget).map_err(|error| refusal(error, budget))?;
        let is_shared = !given.iter().all_unique();
        let order = (0..given.len()).sorted_by_key(|&person| is_shared.then_some(given[person])).collect();
        let room = if let Things::Room(room) = self.things { Some(room) } else { None };
        Ok(Rc::new(Assigned { people, things, room, given, order, is_shared, rules }))
    }

    fn with_rules(
        &self,
        mut asked: Assignment,
        people: &List<Entrants>,
        directory: &Directory,
        things: &List<Entrants>,
        remarks: &mut Vec<Remark>,
    ) -> Result<Assignment, Refusal> {
        let catalogue = Directory::new(&things.names)?;
        for [person, thing] in &self.never {
            let unknown =
                || refusal!("error-unknown-thing", name = excerpt(thing), names = catalogue.nearest(thing));
            let person = directory.entries(std::slice::from_ref(person))?[0];
            asked = asked.never(person, catalogue.find(thing)?.ok_or_else(unknown)?);
        }
        let (mut earlier, mut gone) = (Earlier::of(people, directory), Vec::new());
        for pairs in &self.earlier {
            let who = earlier.entries(pairs.iter().map(|[person, _]| person))?;
            let what: Vec<_> = pairs.iter().map(|[_, thing]| catalogue.find(thing)).try_collect()?;
            if let Some([_, thing]) =
                pairs.first().filter(|_| !people.as_is && what.iter().all(Option::is_none))
            {
                return Err(in_doubt(message!("doubt-other-things", thing = excerpt(thing))));
            }
            if !people.as_is {
                // Names with numbers are near one another by design, as those of desks are.
                let names =
                    pairs.iter().map(|[_, thing]| (thing.as_str(), !thing.contains(char::is_numeric)));
                catalogue.check_earlier(names, &things.left_out)?;
            }
            gone.extend(
                pairs.iter().zip(&what).filter(|(_, found)| found.is_none()).map(|([_, thing], _)| thing),
            );
            let found = who.into_iter().zip(what).filter_map(|(person, thing)| person.zip(thing));
            asked = found.fold(asked, |asked, (person, thing)| asked.never(person, thing));
        }
        let gone = (!gone.is_empty())
            .then(|| note!("note-things-gone", names = some_of(gone.into_iter().unique(), MOST_NOTED)));
        remarks.extend(earlier.note().into_iter().chain(gone));
        for names in &self.apart {
            asked = asked.apart(directory.entries(names)?);
        }
        for names in &self.together {
            asked = asked.together(directory.entries(names)?);
        }
        Ok(asked)
    }

    /// Whom a rule names is not told, since the result may be shown to them.
    fn sentences(&self) -> Vec<Message> {
        let (sets, never, earlier) = (
            self.apart.len() + self.together.len(),
            self.never.iter().map(|[person, _]| person).unique().count(),
            self.earlier.len(),
        );
        let sentences = [
            (sets > 0).then(|| message!("rule-of-names", count = sets)),
            (never > 0).then(|| message!("rule-never", count = never)),
            (earlier > 0).then(|| message!("rule-new-things", count = earlier)),
        ];
        sentences.into_iter().flatten().collect()
    }
}

impl Assigned {
    fn thing(&self, person: usize) -> Cow<'_, str> {
        self.things.names.get(self.given[person])
    }

    /// Each name with its thing, and any cells that are to be shown.
    fn rows(&self) -> impl Iterator<Item = Vec<Cow<'_, str>>> {
        (0..self.given.len()).map(|person| {
            let cells = self.people.list.details.iter().map(move |column| column.cell(person).into());
            [self.people.name(person), self.thing(person)].into_iter().chain(cells).collect()
        })
    }

    fn groups(&self, style: Style) -> Vec<Group<'_>> {
        let names =
            |people| Drawn::among(&self.people.list.names, people, 1).with_details(&self.people.list.details);
        if self.is_shared {
            let sharing = self.order.chunk_by(|&one, &other| self.given[one] == self.given[other]);
            return sharing
                .map(|people| Group {
                    heading: self.thing(people[0]).into(),
                    names: names(people),
                    labels: None,
                })
                .collect();
        }
        let labels = self.order.iter().map(|&person| self.thing(person).into()).collect();
        vec![Group { heading: say!(style, "assigned"), names: names(&self.order), labels: Some(labels) }]
    }
}

impl Answer for Assigned {
    fn report(&self, style: Style) -> Report<'_> {
        let mut report = Report::new(match &self.room {
            Some(_) => Body::Heading(say!(style, "seating-plan")),
            None => Body::Names(self.groups(style)),
        });
        if let Some(room) = &self.room {
            let mut sitters = vec![String::new(); self.things.names.len()];
            self.given
                .iter()
                .enumerate()
                .for_each(|(person, &desk)| sitters[desk] = self.people.label(person));
            report.push(Role::Main, Body::Picture(room.plan(&sitters, style)));
        }
        report.extend(Role::Details, rules_caption(&self.rules, style));
        report.push(Role::Details, self.people.source(style));
        report
    }

    fn fields(&self) -> Option<Rows<'_, Vec<Cow<'_, str>>>> {
        Some(Rows::new(|| self.rows()))
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct One<'a> {
            name: Cow<'a, str>,
            thing: Cow<'a, str>,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            assigned: Rows<'a, One<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            details: Option<Rows<'a, Details<'a>>>,
        }
        let everyone = || 0..self.given.len();
        let assigned = Rows::new(|| {
            everyone().map(|person| One { name: self.people.name(person), thing: self.thing(person) })
        });
        write_json(out, Json { assigned, details: Details::of(&self.people.list, everyone) }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let shown = self.people.list.details.iter().map(|column| text_field(&column.heading)).collect_vec();
        let mut csv = Csv::new(
            out,
            &["name", "thing"].into_iter().chain(shown.iter().map(String::as_str)).collect_vec(),
        )?;
        self.rows().try_for_each(|fields| csv.row(fields.iter().map(|field| text_field(field))))?;
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.people.remarks
    }
}
