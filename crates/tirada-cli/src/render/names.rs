//! The names that a draw gives.

use std::borrow::Cow;
use std::io::{self, Write};

use tirada_app::report::Group;

use super::{Paint, WIDTH, plain, wrap};

/// Each name, with its prize or its tier.
pub(super) fn labelled<'a>(group: &'a Group) -> impl Iterator<Item = Cow<'a, str>> {
    let mut labels = group.labels.iter().flatten();
    group.names.iter().map(move |name| match labels.next() {
        Some(label) => format!("{name} — {label}").into(),
        None => name,
    })
}

/// For a terminal: under their headings, and numbered.
pub(super) fn numbered(groups: &[Group], paint: Paint, out: &mut dyn Write) -> io::Result<()> {
    for (i, group) in groups.iter().enumerate() {
        writeln!(out, "{}{}", if i > 0 { "\n" } else { "" }, paint.with(Paint::FAINT, &group.heading))?;
        let width = group.names.len().to_string().len();
        let indent = format!("\n{}", " ".repeat(width + 4));
        for (name, number) in labelled(group).zip(1u64..) {
            let name = wrap(&name, WIDTH - width - 4).join(&indent);
            writeln!(out, "  {number:width$}. {}", paint.with(Paint::STRONG, &name))?;
        }
    }
    Ok(())
}

/// For a pipe: one a line, with a blank line between groups. Tabs pass, since they may part the fields of a line.
pub(crate) fn bare(groups: &[Group], out: &mut dyn Write) -> io::Result<()> {
    const CHUNK: usize = 1 << 16;
    let mut chunk = Vec::with_capacity(2 * CHUNK);
    for (i, group) in groups.iter().enumerate() {
        chunk.extend((i > 0).then_some(b'\n'));
        group.names.bare().iter().try_for_each(|name| {
            if name.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
                chunk.extend_from_slice(name.as_bytes());
            } else {
                for (i, field) in name.split('\t').enumerate() {
                    chunk.extend((i > 0).then_some(b'\t'));
                    chunk.extend_from_slice(plain(field).as_bytes());
                }
            }
            chunk.push(b'\n');
            if chunk.len() >= CHUNK {
                out.write_all(&chunk)?;
                chunk.clear();
            }
            io::Result::Ok(())
        })?;
    }
    out.write_all(&chunk)
}

/// For a pipe: one line of fields.
pub(crate) fn tabbed(fields: &[Cow<str>], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", fields.iter().map(|field| plain(field)).collect::<Vec<_>>().join("\t"))
}
