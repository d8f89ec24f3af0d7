//! The draws from a list. What must be kept of one is saved before any of it is shown.

use std::io::Write;

use tirada_app::{DrawQuestion, Question, Refusal, Turns, read_turns};

use crate::arguments::arrangements::{Pick, Santa, Teams};
use crate::arguments::draws::Draw;
use crate::saving::{Destination, NewFolder};
use crate::session::Session;
use crate::{files, throwing};

/// Spreadsheets need it to read accents rightly.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) fn draw(session: &Session, question: DrawQuestion, draw: &Draw) -> Result<(), Refusal> {
    if question.real.as_ref().is_some_and(|real| real.dialogue) {
        return throwing::run(session, &question, draw.list.is_on_standard_input());
    }
    session.ask(Question::Draw(question), None)
}

pub(crate) fn pick(session: &Session, pick: &Pick) -> Result<(), Refusal> {
    let Some(path) = &pick.turns else { return draw(session, pick.question(session.style())?, &pick.draw) };
    let destination = Destination::new(path, true, pick.draw.list.from.as_deref())?;
    let bytes = if path.exists() { files::read_table(path)? } else { Vec::new() };
    let mark = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { &[] };
    let turns = Some(Turns { called: read_turns(&path.to_string_lossy(), bytes)?, absent: Vec::new() });
    let answer = session.answer(Question::Draw(DrawQuestion { turns, ..pick.question(session.style())? }))?;
    destination.save(|file| file.write_all(mark).and_then(|()| answer.write_file(file)))?;
    session.give(&*answer)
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
    folder.save(|create| {
        for gift in answer.gifts().unwrap_or_default() {
            create(&gift.file)?.write_all(gift.envelope(session.style().language).as_bytes())?;
        }
        let mut pairs = create("pairs.csv")?;
        answer.write_file(&mut pairs)?;
        pairs.sync_all()
    })?;
    session.give(&*answer)
}
