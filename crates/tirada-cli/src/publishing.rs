//! The organiser's two steps of a public draw, each of which saves a file and says what comes next.

use std::io::{self, BufRead, IsTerminal};
use std::path::Path;

use tirada_app::report::Awaited;
use tirada_app::{Question, Refusal, RevealQuestion, refusal, say};

use crate::arguments::public::{Announce, Reveal};
use crate::files;
use crate::render::aside;
use crate::saving::Destination;
use crate::session::Session;

pub(crate) fn announce(session: &Session, announce: &Announce) -> Result<(), Refusal> {
    let (style, out) = (session.style(), &announce.out);
    let destination = Destination::new(&out.path, out.force, announce.list.from.as_deref())?;
    let answer = session.answer(Question::Announce(announce.question(style)?))?;
    destination.save_private(|file| answer.write_file(file))?;
    session.give(&*answer)?;
    if let Some(Awaited { time, .. }) = answer.awaited().filter(|_| !session.is_json()) {
        let path = out.path.to_string_lossy();
        aside::advise(&say!(style, "announce-next", path = &*path, time = time));
        aside::show(&say!(style, "reveal-command", path = aside::quoted(&path)));
    }
    Ok(())
}

pub(crate) fn reveal(session: &Session, reveal: &Reveal) -> Result<(), Refusal> {
    let (style, out) = (session.style(), &reveal.out);
    let destination =
        Destination::new(&out.path, out.force, [&*reveal.file].into_iter().chain(reveal.beacon.as_deref()))?;
    let waiting = RevealQuestion { announcement: reveal.announcement()?, beacon: None };
    let beacon = match reveal.beacon.as_deref() {
        Some(path) if path != Path::new("-") || !io::stdin().is_terminal() => {
            files::read_or_stdin(path, RevealQuestion::MAX_REPLY_BYTES as u64 + 1)?
        }
        _ => ask_for_reply(session, waiting.clone())?,
    };
    let answer = session.answer(Question::Reveal(RevealQuestion { beacon: Some(beacon), ..waiting }))?;
    destination.save(|file| answer.write_file(file))?;
    session.give(&*answer)?;
    if !session.is_json() {
        let path = out.path.to_string_lossy();
        aside::advise(&say!(style, "reveal-next", path = &*path));
        aside::show(&format!("tirada verify {}", aside::quoted(&path)));
    }
    Ok(())
}

/// Says where the round is, and takes what is pasted up to the end of its JSON or an empty line.
fn ask_for_reply(session: &Session, waiting: RevealQuestion) -> Result<Vec<u8>, Refusal> {
    let Awaited { address, time, .. } =
        session.answer(Question::Reveal(waiting))?.awaited().unwrap_or_default();
    if !io::stdin().is_terminal() {
        return Err(refusal!("error-missing-beacon", time = time, address = address));
    }
    aside::say(&say!(session.style(), "reveal-prompt", time = time));
    aside::show(&address);
    let mut pasted = Vec::new();
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        pasted.extend(line.iter().chain(b"\n"));
        if line.contains(&b'}') || line.trim_ascii().is_empty() {
            break;
        }
    }
    Ok(pasted)
}
