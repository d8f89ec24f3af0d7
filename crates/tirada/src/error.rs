//! Errors as data. Front ends put them into words.

use std::fmt;
use std::ops::Range;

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

    pub(crate) fn preferring(mut self, works: impl Fn(&str) -> bool) -> Self {
        if self.0.fixes.iter().any(|fix| works(fix)) {
            self.0.fixes.retain(|fix| works(fix));
        }
        self
    }

    /// Replaces each fix, or drops it.
    pub(crate) fn with_fixes(mut self, better: impl Fn(String) -> Option<String>) -> Self {
        self.0.fixes = self.0.fixes.drain(..).filter_map(better).collect();
        self
    }

    pub(crate) fn or_try(mut self, fix: impl Into<String>) -> Self {
        self.0.fixes.push(fix.into());
        self
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new(Parts { kind, span: None, fixes: Vec::new() }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind().code())?;
        for (name, value) in details(self.kind()) {
            write!(f, " {name}={value}")?;
        }
        self.span().map_or(Ok(()), |span| write!(f, " @{span:?}"))
    }
}

impl std::error::Error for Error {}

impl ErrorKind {
    pub(crate) fn at(self, span: Range<usize>) -> Error {
        Error::from(self).at(span)
    }

    /// Whether the question is sound but was too large, or was stopped.
    pub fn is_limit(&self) -> bool {
        matches!(
            self,
            Self::TooDeep { .. }
                | Self::NumberTooLarge
                | Self::OutcomeTooLarge
                | Self::TooManyOutcomes { .. }
                | Self::TooManyOptions { .. }
                | Self::PoolTooLarge { .. }
                | Self::RoundTooLate { .. }
                | Self::TooManySides { .. }
                | Self::SearchTooLong { .. }
                | Self::TooManyModifiers { .. }
                | Self::TooManyDice { .. }
                | Self::TooManyExplosions { .. }
                | Self::SweepTooLong { .. }
                | Self::TooManyOutputs { .. }
                | Self::SequenceTooLong { .. }
                | Self::RecursionTooDeep { .. }
                | Self::TooManyRolls { .. }
                | Self::TooMuchMemory { .. }
                | Self::TooMuchWork { .. }
                | Self::Stopped
        )
    }
}

/// Declares each kind beside its code, so that neither can be left out.
macro_rules! kinds {
    ($($(#[$doc:meta])* $code:literal $name:ident $({ $($field:ident: $type:ty),+ })?,)+) => {
        /// The causes of an [`Error`]. A later release may add causes, or give a more exact one for the same input.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant describes its fields")]
        pub enum ErrorKind {
            // A kind with fields may gain more. The attribute that never applies only ties the other to the fields.
            $($(#[$doc])* $(#[non_exhaustive] $(#[cfg_attr(any(), $field)])+)? $name $({ $($field: $type),+ })?,)+
        }

        impl ErrorKind {
            /// A name for this kind that never changes, such as `no-sides`.
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $code,)+
                }
            }
        }

        /// Every code, for checking that each has a message.
        pub const ERROR_CODES: &[&str] = &[$($code),+];

        /// The fields of a kind, by name.
        pub fn details(kind: &ErrorKind) -> Vec<(&'static str, String)> {
            match kind {
                $(ErrorKind::$name $({ $($field),+ })? => vec![$($((stringify!($field), $field.to_string())),+)?],)+
            }
        }
    };
}

kinds! {
    /// The roll has no text.
    "empty-roll" EmptyRoll,
    /// The text `found` means nothing where it stands.
    "unexpected" Unexpected { found: String },
    /// A `d` is not followed by a number of sides.
    "missing-sides" MissingSides,
    /// A die has fewer than one side.
    "no-sides" NoSides,
    /// A number that must be whole has decimals.
    "not-whole" NotWhole,
    /// An operator or a bracket lacks the value that should follow it.
    "missing-value" MissingValue,
    /// Two values have no operator between them.
    "missing-operator" MissingOperator,
    /// The `bracket` is opened and never closed.
    "unclosed" Unclosed { bracket: char },
    /// The `bracket` closes nothing.
    "unopened" Unopened { bracket: char },
    /// The `text` is not a fraction, a decimal or a percentage.
    "not-a-number" NotANumber { text: String },
    /// The sign `wanted` is missing.
    "missing-sign" MissingSign { wanted: char },
    /// A `let` names a die, a function, or nothing.
    "bad-name" BadName,
    /// The function `name` takes `wanted` arguments.
    "wrong-arguments" WrongArguments { name: String, wanted: usize },
    /// The function `name` takes two arguments or more.
    "too-few-arguments" TooFewArguments { name: String },
    /// One comparison follows another.
    "chained-comparison" ChainedComparison,
    /// A range stands where none can, or a roll has two sweeps.
    "stray-range" StrayRange,
    /// A range runs from `low` down to `high`.
    "backward-range" BackwardRange { low: i64, high: i64 },
    /// A listed face is not a whole number.
    "bad-face" BadFace,
    /// A face's weight is below zero.
    "negative-face-weight" NegativeFaceWeight,
    /// Single dice are needed, and this is a number or a count.
    "not-a-pool" NotAPool,
    /// The totals of a group are rerolled or exploded.
    "group-not-dice" GroupNotDice,
    /// A count does not say which dice it counts.
    "missing-compare-point" MissingComparePoint,
    /// Failures are deducted from no count.
    "deduct-without-count" DeductWithoutCount,
    /// Some dice are counted twice.
    "counted-twice" CountedTwice,
    /// A comparison could count dice or test their total.
    "count-or-total" CountOrTotal,
    /// A bare `r` could reroll once or for ever.
    "reroll-how-often" RerollHowOften,
    /// An `x` could multiply or explode.
    "multiply-or-explode" MultiplyOrExplode,
    /// A `!=` could explode or compare.
    "explode-or-unequal" ExplodeOrUnequal,
    /// A comma could be a decimal mark or start another face.
    "decimal-comma" DecimalComma,
    /// No face would be rerolled or would explode.
    "no-face-matches" NoFaceMatches,
    /// Every face would be rerolled or would explode, for ever.
    "every-face-matches" EveryFaceMatches,
    /// A divisor can be zero.
    "division-by-zero" DivisionByZero,
    /// An exponent can be fractional.
    "fractional-power" FractionalPower,
    /// Something that must be whole can be fractional.
    "may-be-fractional" MayBeFractional,
    /// A number of dice can be below zero.
    "negative-count" NegativeCount,
    /// A modifier's number is random.
    "not-constant" NotConstant,

    /// The text `found` cannot stand where it does in a program.
    "out-of-place" OutOfPlace { found: String },
    /// The word or sign `wanted` is missing from a program.
    "missing-word" MissingWord { wanted: String },
    /// A variable is needed, in capitals.
    "missing-variable" MissingVariable,
    /// A value stands alone, with no `output`.
    "missing-output" MissingOutput,
    /// A value stands alone in a function, with no `result:`.
    "missing-result" MissingResult,
    /// The statement `word` is inside a function.
    "not-in-function" NotInFunction { word: String },
    /// A `result:` is outside any function.
    "result-outside-function" ResultOutsideFunction,
    /// Something follows a `result:` in its braces.
    "after-result" AfterResult,
    /// A setting, or its value, does not exist.
    "unknown-setting" UnknownSetting,
    /// A parameter has a kind that does not exist.
    "unknown-kind" UnknownKind,
    /// The program uses `legacy` notation.
    "legacy-notation" LegacyNotation,
    /// The name of a variable or a function has a digit or an accent.
    "bad-letter" BadLetter,
    /// A comment is written as in another language.
    "wrong-comment" WrongComment,
    /// A name has curly quotes, or none.
    "wrong-quotes" WrongQuotes,
    /// A program has a number with decimals.
    "decimal-in-program" DecimalInProgram,
    /// A word has capitals, which start a variable.
    "upper-case-word" UpperCaseWord,
    /// Dice are written with a capital D.
    "upper-case-die" UpperCaseDie,
    /// A program holds dice notation.
    "roller-notation" RollerNotation,
    /// A function is called without its brackets.
    "call-without-brackets" CallWithoutBrackets,
    /// Square brackets are used for grouping.
    "brackets-as-parentheses" BracketsAsParentheses,
    /// No function has this `shape`, in which `?` is an argument. The most like it is `nearest`.
    "unknown-function" UnknownFunction { shape: String, nearest: String },
    /// The function of this `shape` is called before its definition has run.
    "not-yet-defined" NotYetDefined { shape: String },
    /// The variable `name` has no value.
    "unbound-variable" UnboundVariable { name: String },
    /// The `test` of an `if` is dice.
    "if-on-dice" IfOnDice { test: String },
    /// The test of an `if` is a sequence.
    "if-on-sequence" IfOnSequence,
    /// A `loop` is over a number or dice.
    "loop-needs-sequence" LoopNeedsSequence,
    /// The end of a range, or a count of repeats, is dice.
    "dice-in-range" DiceInRange,
    /// Dice stand on the left of `@`.
    "dice-as-position" DiceAsPosition,
    /// A number, or a die that can be 0, is raised to a negative power.
    "negative-power" NegativePower,

    /// A draw has no entries.
    "no-entries" NoEntries,
    /// The weight of `entry`, counted from 0, is below zero.
    "negative-weight" NegativeWeight { entry: usize },
    /// Every weight is zero.
    "all-weights-zero" AllWeightsZero,
    /// A draw asks for `wanted` entries, and only `eligible` can be drawn.
    "too-few-entries" TooFewEntries { wanted: usize, eligible: u64 },
    /// A die for a draw has fewer than two sides.
    "too-few-sides" TooFewSides,
    /// A die of `sides` sides has no such `face`.
    "no-such-face" NoSuchFace { face: String, sides: u32 },
    /// The text `found` is neither heads nor tails.
    "no-such-flip" NoSuchFlip { found: String },
    /// The recorded throws ran out, and `at_least` more are needed.
    "too-few-throws" TooFewThrows { at_least: u64 },
    /// The operating system gave no random numbers.
    "no-randomness" NoRandomness,

    /// A public draw has no winners.
    "no-winners" NoWinners,
    /// A round is 0, or a time lies before the beacon began.
    "round-too-early" RoundTooEarly,
    /// The beacon is of the round `given`, and the round `announced` is needed.
    "wrong-round" WrongRound { announced: u64, given: u64 },
    /// A signature is not the beacon's for this `round`.
    "wrong-signature" WrongSignature { round: u64 },
    /// There is no source for RFC 3797, or one has no numbers.
    "empty-source" EmptySource,
    /// A source for RFC 3797 holds the text `found`, which is not a whole number.
    "bad-source" BadSource { found: String },

    /// A pattern has no letters, or a race has no patterns.
    "empty-pattern" EmptyPattern,
    /// The text `found` is not a colour.
    "no-such-colour" NoSuchColour { found: String },
    /// The text `found` is none of the `symbols`.
    "no-such-symbol" NoSuchSymbol { found: String, symbols: String },
    /// A pattern holds green, which is not a letter of this game.
    "green-in-pattern" GreenInPattern,
    /// A chance is not from 0 to 1.
    "not-a-chance" NotAChance,
    /// The `name` of a symbol is empty, or holds a space, a comma or a hyphen.
    "bad-symbol" BadSymbol { name: String },
    /// Two symbols have one `name`.
    "repeated-symbol" RepeatedSymbol { name: String },
    /// An alphabet has fewer than two symbols.
    "too-few-symbols" TooFewSymbols,
    /// A deck has no cards.
    "empty-deck" EmptyDeck,
    /// A game that is to be played can never end.
    "never-ends" NeverEnds,

    /// Nesting goes past `limit` levels.
    "too-deep" TooDeep { limit: usize },
    /// A whole number does not fit in 64 bits.
    "number-too-large" NumberTooLarge,
    /// A final outcome lies past 2^53, where readers of JSON lose digits.
    "outcome-too-large" OutcomeTooLarge,
    /// A step could have more than `limit` outcomes.
    "too-many-outcomes" TooManyOutcomes { limit: u64 },
    /// Some dice have more than `limit` modifiers.
    "too-many-modifiers" TooManyModifiers { limit: usize },
    /// A roll has more than `limit` dice.
    "too-many-dice" TooManyDice { limit: u32 },
    /// Chains of explosions would be followed for more than `limit` extra rolls.
    "too-many-explosions" TooManyExplosions { limit: usize },
    /// A sweep makes more than `limit` rolls.
    "sweep-too-long" SweepTooLong { limit: u64 },
    /// A program has more than `limit` outputs.
    "too-many-outputs" TooManyOutputs { limit: usize },
    /// A sequence has more than `limit` entries.
    "sequence-too-long" SequenceTooLong { limit: u64 },
    /// Calls are nested `depth` deep, which is all that the stack holds.
    "recursion-too-deep" RecursionTooDeep { depth: u64 },
    /// A function would run for at least this many `rolls`, far past the time limit.
    "too-many-rolls" TooManyRolls { rolls: u64 },
    /// A shortcut has more than `limit` options.
    "too-many-options" TooManyOptions { limit: u64 },
    /// A pool for RFC 3797 has more than `limit` entries.
    "pool-too-large" PoolTooLarge { limit: usize },
    /// A round of the beacon lies past the round `limit`.
    "round-too-late" RoundTooLate { limit: u64 },
    /// A die has more than `limit` sides.
    "too-many-sides" TooManySides { limit: u32 },
    /// A search cannot finish, and `largest` is the greatest length of pattern for which it can.
    "search-too-long" SearchTooLong { largest: usize },
    /// The work would take about `megabytes` of memory, and the budget has `limit` megabytes.
    "too-much-memory" TooMuchMemory { megabytes: u64, limit: u64 },
    /// The work would take about `seconds`, far past the budget's `limit` in seconds.
    "too-much-work" TooMuchWork { seconds: u64, limit: u64 },
    /// The budget's watcher stopped the work.
    "stopped" Stopped,
}
