//! The zip archive of a workbook, and the XML of its parts as a bounded stream.

use std::io::{BufReader, Cursor, Read};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::damaged;
use crate::Refusal;
use crate::list::limits;

const DEEPEST: usize = 200;

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The bytes that may still be unpacked.
    allowance: u64,
}

pub(super) struct Xml<'a> {
    reader: Reader<BufReader<Box<dyn Read + 'a>>>,
    buffer: Vec<u8>,
    depth: usize,
}

/// An element whose start has just been read.
pub(super) struct Element {
    start: BytesStart<'static>,
    depth: usize,
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { archive, allowance: limits::WORKBOOK_BYTES as u64 })
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.archive.index_for_name(path).is_some()
    }

    /// A part and its root element.
    pub(super) fn part(&mut self, path: &str) -> Result<(Xml<'_>, Element), Refusal> {
        let file = self.archive.by_name(path).map_err(damaged)?;
        let size = file.size();
        self.allowance = self.allowance.checked_sub(size).ok_or_else(limits::workbook_too_large)?;
        // The stated size may be a lie. One byte more lets an honest part reach its end, where its checksum is tested.
        let mut reader = Reader::from_reader(BufReader::new(Box::new(file.take(size + 1)) as Box<dyn Read>));
        reader.config_mut().expand_empty_elements = true;
        let mut xml = Xml { reader, buffer: Vec::new(), depth: 0 };
        loop {
            if let Some(root) = xml.step(None)? {
                return Ok((xml, root));
            }
        }
    }
}

impl Xml<'_> {
    /// The next child of `parent`, past whatever is left of the one before.
    pub(super) fn child(&mut self, parent: &Element) -> Result<Option<Element>, Refusal> {
        loop {
            match self.descendant(parent, None)? {
                Some(element) if element.depth > parent.depth + 1 => {}
                found => return Ok(found),
            }
        }
    }

    /// The next element anywhere inside `parent`. The text on the way is added to `text`.
    pub(super) fn descendant(
        &mut self,
        parent: &Element,
        mut text: Option<&mut String>,
    ) -> Result<Option<Element>, Refusal> {
        while self.depth >= parent.depth {
            if let Some(element) = self.step(text.as_deref_mut())? {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// Adds all the text in an element to `text`.
    pub(super) fn text(&mut self, element: &Element, text: &mut String) -> Result<(), Refusal> {
        while self.descendant(element, Some(text))?.is_some() {}
        Ok(())
    }

    pub(super) fn skip(&mut self, element: &Element) -> Result<(), Refusal> {
        while self.descendant(element, None)?.is_some() {}
        Ok(())
    }

    fn step(&mut self, text: Option<&mut String>) -> Result<Option<Element>, Refusal> {
        self.buffer.clear();
        match (self.reader.read_event_into(&mut self.buffer).map_err(damaged)?, text) {
            (Event::Start(_), _) if self.depth == DEEPEST => return Err(damaged(())),
            (Event::Start(start), _) => {
                self.depth += 1;
                return Ok(Some(Element { start: start.into_owned(), depth: self.depth }));
            }
            (Event::End(_), _) => {
                self.depth = self.depth.saturating_sub(1);
                if self.depth == 0 {
                    std::io::copy(self.reader.get_mut(), &mut std::io::sink()).map_err(damaged)?;
                }
            }
            (Event::Eof, _) => return Err(damaged(())),
            (Event::Text(piece), Some(text)) => extend(text, &piece.xml10_content())?,
            (Event::CData(piece), Some(text)) => extend(text, &piece)?,
            (Event::GeneralRef(name), Some(text)) => match name.resolve_char_ref().map_err(damaged)? {
                Some(c) => extend(text, c.encode_utf8(&mut [0; 4]))?,
                None => extend(text, resolve_xml_entity(&name).ok_or_else(|| damaged(()))?)?,
            },
            _ => {}
        }
        Ok(None)
    }
}

/// Adds to the text of a cell.
pub(super) fn extend(text: &mut String, piece: &str) -> Result<(), Refusal> {
    if text.len() + piece.len() > limits::WORKBOOK_CELL_BYTES {
        return Err(limits::workbook_too_large());
    }
    text.push_str(piece);
    Ok(())
}

impl Element {
    /// Without its prefix, which each writer chooses.
    pub(super) fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    /// The last attribute of this name under any prefix.
    pub(super) fn attribute(&self, name: &str) -> Option<std::borrow::Cow<'_, str>> {
        let mut attributes = self.start.attributes();
        attributes.with_checks(false);
        let found = attributes
            .map_while(Result::ok)
            .filter(|found| found.key.local_name().as_ref() == name)
            .last()?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub(super) fn number(&self, name: &str) -> Result<Option<usize>, Refusal> {
        let number =
            self.attribute(name).map(|text| text.trim().parse::<u64>()).transpose().map_err(damaged)?;
        Ok(number.map(|number| number.try_into().unwrap_or(usize::MAX)))
    }
}
