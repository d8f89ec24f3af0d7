//! The draws from a list. What must be kept of one is saved before any of it is shown.

use std::io::Write;
use std::path::Path;

use tirada_app::payload::Payload;
use tirada_app::report::{Body, Role};
use tirada_app::{Answer, DrawQuestion, Message, Question, Refusal, Style, Turns, message, read_turns};

use crate::arguments::arrangements::{Pick, Santa, Teams};
use crate::arguments::draws::Draw;
use crate::lock::Lock;
use crate::saving::{Destination, NewFolder};
use crate::session::Session;
use crate::system::{BYTE_ORDER_MARK, CSV_START};
use crate::{files, throwing};

const MOST_NAMED: usize = 20;

pub(crate) fn draw(session: &Session, question: DrawQuestion, draw: &Draw) -> Result<(), Refusal> {
    if question.real.as_ref().is_some_and(|real| real.dialogue) {
        return throwing::run(session, &question, draw.list.is_on_standard_input());
    }
    session.ask(Question::Draw(question), None)
}

pub(crate) fn pick(session: &Session, pick: &Pick) -> Result<(), Refusal> {
    let Some(path) = &pick.turns else { return draw(session, pick.question(session.style())?, &pick.draw) };
    let destination = || Destination::new(path, true, pick.draw.list.from.as_deref());
    // A path that will not do is refused before the list is read, and the list is read before others are kept waiting.
    destination()?;
    let question = pick.question(session.style())?;
    let lock = Lock::on(path, session.time_limit())?;
    let bytes = if path.exists() { files::read_table(path)? } else { Vec::new() };
    let mark = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { CSV_START };
    let turns = Some(Turns { called: read_turns(&path.to_string_lossy(), bytes)?, absent: Vec::new() });
    let answer = session.answer(Question::Draw(DrawQuestion { turns, ..question }))?;
    destination()?.save(|file| file.write_all(mark).and_then(|()| answer.write_file(file)))?;
    drop(lock);
    session.give_saved(&*answer, || turn_saved(&*answer, path, session.style()))
}

fn turn_saved(answer: &dyn Answer, path: &Path, style: Style) -> Message {
    let report = answer.report(style);
    let groups = report
        .with_role(Role::Lead)
        .filter_map(|body| if let Body::Names(groups) = body { Some(groups) } else { None });
    let names: Vec<_> = groups.flatten().flat_map(|group| group.names.iter()).collect();
    let shown = names[..names.len().min(MOST_NAMED)].join("; ");
    let more = names.len().saturating_sub(MOST_NAMED);
    message!("turn-saved", path = path.display().to_string(), count = names.len(), names = shown, more = more)
}

pub(crate) fn teams(session: &Session, teams: &Teams) -> Result<(), Refusal> {
    let question = teams.question(session.style())?;
    if teams.odds {
        session.ask(Question::Arrangements(question), None)
    } else {
        draw(session, question, &teams.draw)
    }
}

pub(crate) fn santa(session: &Session, santa: &Santa) -> Result<(), Refusal> {
    let Some(path) = &santa.out else { return session.ask(santa.question(session.style())?, None) };
    let folder = NewFolder::new(path)?;
    let answer = session.answer(santa.question(session.style())?)?;
    let Some(Payload::Gifts(gifts)) = answer.payload(session.style()) else {
        unreachable!("a Secret Santa that is saved has been drawn")
    };
    folder.save(|create| {
        for gift in &gifts {
            create(&gift.file)?.write_all(gift.envelope(session.style().language).as_bytes())?;
        }
        let mut pairs = create("pairs.csv")?;
        pairs.write_all(CSV_START)?;
        answer.write_file(&mut pairs)?;
        pairs.sync_all()
    })?;
    session.give_saved(&*answer, || message!("envelopes-saved", path = path.display().to_string()))
}
