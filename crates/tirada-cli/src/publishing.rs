//! The organiser's two steps of a public draw, each of which saves a file and says what comes next.

use std::io::{self, BufRead, IsTerminal};
use std::path::Path;

use tirada_app::payload::{Awaited, Payload};
use tirada_app::{Question, Refusal, RevealQuestion, key, message, refusal, say};

use crate::arguments::public::{self, Announce, Reveal};
use crate::files;
use crate::render::aside;
use crate::saving::Destination;
use crate::session::Session;

pub(crate) fn announce(session: &Session, announce: &Announce) -> Result<(), Refusal> {
    let (style, out) = (session.style(), &announce.out);
    let show = format!("tirada reveal {} --show", aside::quoted(&out.to_string_lossy()));
    let destination =
        Destination::new(out, announce.force, announce.list.from.as_deref()).map_err(|refusal| {
            if refusal.code() == "file-exists" && is_announcement(session, out) {
                let path = out.display().to_string();
                return refusal.reworded(message!("announcement-exists", path = path, command = &show));
            }
            refusal
        })?;
    let answer = session.answer(Question::Announce(announce.question(style)?))?;
    destination.save_private(|file| answer.write_file(file))?;
    let path = out.to_string_lossy();
    session.give_saved(&*answer, || message!("announcement-saved", path = &*path, command = &show))?;
    if let Some(Payload::Awaited(Awaited { time, .. })) =
        answer.payload(style).filter(|_| session.is_for_people())
    {
        let is_past = answer.remarks().iter().any(|remark| remark.code() == "past-round");
        aside::advise(&say!(
            style,
            if is_past { key!("announce-trial") } else { key!("announce-next") },
            path = &*path,
            time = time
        ));
        aside::show(&say!(style, "reveal-command", path = aside::quoted(&path)));
    }
    Ok(())
}

pub(crate) fn reveal(session: &Session, reveal: &Reveal) -> Result<(), Refusal> {
    let (style, waiting) =
        (session.style(), RevealQuestion { announcement: reveal.announcement()?, beacon: None });
    let Some(out) = &reveal.out else { return session.ask(Question::Reveal(waiting), None) };
    let destination =
        Destination::new(out, reveal.force, [&*reveal.file].into_iter().chain(reveal.beacon.as_deref()))?;
    let beacon = match reveal.beacon.as_deref() {
        Some(path) if path != Path::new("-") || !io::stdin().is_terminal() => {
            files::read_or_stdin(path, RevealQuestion::MAX_REPLY_BYTES as u64 + 1)?
        }
        _ => ask_for_reply(session, waiting.clone())?,
    };
    let answer = session.answer(Question::Reveal(RevealQuestion { beacon: Some(beacon), ..waiting }))?;
    destination.save(|file| answer.write_file(file))?;
    let path = out.to_string_lossy();
    let verify = format!("tirada verify {}", aside::quoted(&path));
    session.give_saved(&*answer, || message!("receipt-saved", path = &*path, command = &verify))?;
    if session.is_for_people() {
        aside::advise(&say!(style, "reveal-next", path = &*path));
        aside::show(&verify);
    }
    Ok(())
}

fn is_announcement(session: &Session, file: &Path) -> bool {
    let waiting = |announcement| Question::Reveal(RevealQuestion { announcement, beacon: None });
    public::document(file).and_then(|document| session.answer(waiting(document))).is_ok()
}

/// Says where the round is, and takes what is pasted until it is a reply or two lines in a row are empty.
fn ask_for_reply(session: &Session, waiting: RevealQuestion) -> Result<Vec<u8>, Refusal> {
    let answer = session.answer(Question::Reveal(waiting))?;
    let Some(Payload::Awaited(Awaited { address, time, .. })) = answer.payload(session.style()) else {
        unreachable!("an announcement with no reply awaits its round")
    };
    if !io::stdin().is_terminal() {
        return Err(refusal!("error-missing-beacon", time = time, address = address));
    }
    aside::say(&say!(session.style(), "reveal-prompt", time = time));
    aside::show(&address);
    let (mut pasted, mut was_empty) = (Vec::new(), false);
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        pasted.extend(line.iter().chain(b"\n"));
        let is_empty = line.trim_ascii().is_empty();
        if RevealQuestion::is_whole_reply(&pasted) || (is_empty && was_empty) {
            break;
        }
        if is_empty {
            aside::say(&say!(session.style(), "reveal-waiting"));
        }
        was_empty = is_empty;
    }
    Ok(pasted)
}
