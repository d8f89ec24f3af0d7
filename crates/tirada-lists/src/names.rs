//! Many short texts in one buffer.

use crate::{Refusal, limits};

/// Where a text starts and ends in its buffer.
pub(crate) type Span = (u32, u32);

#[derive(Clone, Default)]
pub struct Names {
    pub(crate) text: String,
    pub(crate) spans: Vec<Span>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    #[inline]
    pub fn get(&self, entry: usize) -> &str {
        slice(&self.text, self.spans[entry])
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.spans.iter().map(|&span| slice(&self.text, span))
    }

    pub fn push(&mut self, name: &str) -> Result<(), Refusal> {
        self.spans.push(append(&mut self.text, name)?);
        Ok(())
    }
}

#[inline]
pub(crate) fn slice(text: &str, (start, end): Span) -> &str {
    &text[start as usize..end as usize]
}

pub(crate) fn append(buffer: &mut String, text: &str) -> Result<Span, Refusal> {
    let start = buffer.len();
    if start + text.len() > 2 * limits::BYTES {
        return Err(limits::too_large());
    }
    buffer.push_str(text);
    Ok((start as u32, buffer.len() as u32))
}
