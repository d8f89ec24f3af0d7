//! Errors as data, which front ends put into their own words.

mod kinds;

use std::fmt;
use std::ops::Range;

pub use kinds::{ERROR_CODES, ErrorKind};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a question has no answer, where the cause lies, and what to type instead.
///
/// ```
/// use tirada::{ErrorKind, Roll};
///
/// let error = Roll::parse("2d6 d8").unwrap_err();
/// assert_eq!(error.kind(), &ErrorKind::MissingOperator);
/// assert_eq!(error.span(), Some(4..6));
/// assert_eq!(error.fixes(), ["2d6 + d8"]);
/// assert_eq!(error.to_string(), r#"a sign such as + is missing between two values (at byte 4); try "2d6 + d8""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    span: Option<Range<usize>>,
    fixes: Vec<String>,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// The bytes of the input text that caused it.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// Texts to try in place of the whole input.
    pub fn fixes(&self) -> &[String] {
        &self.0.fixes
    }

    /// Sets the place, unless an inner step has named a narrower one.
    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    /// Whether it comes from the budget, and not from what was asked.
    pub(crate) fn is_of_the_budget(&self) -> bool {
        matches!(
            self.kind(),
            ErrorKind::Stopped | ErrorKind::TooMuchWork { .. } | ErrorKind::TooMuchMemory { .. }
        )
    }

    /// Whether a rougher answer might still fit.
    pub(crate) fn is_too_large(&self) -> bool {
        matches!(
            self.kind(),
            ErrorKind::TooMuchWork { .. }
                | ErrorKind::TooMuchMemory { .. }
                | ErrorKind::TooManyOutcomes { .. }
        )
    }

    /// Whether a number, a word or a tuple was taken for one of the others.
    pub(crate) fn mixes_kinds(&self) -> bool {
        matches!(
            self.kind(),
            ErrorKind::WordNotNumber { .. }
                | ErrorKind::TupleNotNumber { .. }
                | ErrorKind::NotATuple { .. }
                | ErrorKind::TupleAgainstPart { .. }
        )
    }

    /// The same error at another place.
    pub(crate) fn moved(mut self, span: Option<Range<usize>>) -> Self {
        self.0.span = span;
        self
    }

    /// Replaces each fix, or drops it.
    pub(crate) fn with_fixes(mut self, better: impl FnMut(String) -> Option<String>) -> Self {
        self.0.fixes = self.0.fixes.drain(..).filter_map(better).collect();
        self
    }

    pub(crate) fn or_try(mut self, fix: impl Into<String>) -> Self {
        let fix = fix.into();
        if !self.0.fixes.contains(&fix) {
            self.0.fixes.push(fix);
        }
        self
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new(Parts { kind, span: None, fixes: Vec::new() }))
    }
}

/// An English sentence, with the place and any short fixes. A later release may reword it: match on the kind.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The fix for a program is the whole program.
        const LONGEST_SHOWN: usize = 80;
        write!(f, "{}", self.kind())?;
        if let Some(span) = self.span() {
            write!(f, " (at byte {})", span.start)?;
        }
        for (i, fix) in self.fixes().iter().filter(|fix| fix.len() <= LONGEST_SHOWN).enumerate() {
            write!(f, "{} {fix:?}", if i == 0 { "; try" } else { " or" })?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl ErrorKind {
    pub(crate) fn at(self, span: Range<usize>) -> Error {
        Error::from(self).at(span)
    }
}
