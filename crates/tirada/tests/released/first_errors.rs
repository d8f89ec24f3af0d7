//! Every kind of error of release 0.1.0: its name, its fields with their types, and its code.

use tirada::ErrorKind;
use tirada::internal::ERROR_CODES;

/// Kinds with no fields can be made by anyone, and so their codes can be asked for.
#[test]
fn plain_kinds_keep_their_codes() {
    for (kind, code, is_limit) in [
        (ErrorKind::EmptyRoll, "empty-roll", false),
        (ErrorKind::MissingSides, "missing-sides", false),
        (ErrorKind::NoSides, "no-sides", false),
        (ErrorKind::NotWhole, "not-whole", false),
        (ErrorKind::MissingValue, "missing-value", false),
        (ErrorKind::MissingOperator, "missing-operator", false),
        (ErrorKind::BadName, "bad-name", false),
        (ErrorKind::ChainedComparison, "chained-comparison", false),
        (ErrorKind::StrayRange, "stray-range", false),
        (ErrorKind::BadFace, "bad-face", false),
        (ErrorKind::NegativeFaceWeight, "negative-face-weight", false),
        (ErrorKind::NotAPool, "not-a-pool", false),
        (ErrorKind::GroupNotDice, "group-not-dice", false),
        (ErrorKind::MissingComparePoint, "missing-compare-point", false),
        (ErrorKind::DeductWithoutCount, "deduct-without-count", false),
        (ErrorKind::CountedTwice, "counted-twice", false),
        (ErrorKind::CountOrTotal, "count-or-total", false),
        (ErrorKind::RerollHowOften, "reroll-how-often", false),
        (ErrorKind::MultiplyOrExplode, "multiply-or-explode", false),
        (ErrorKind::ExplodeOrUnequal, "explode-or-unequal", false),
        (ErrorKind::DecimalComma, "decimal-comma", false),
        (ErrorKind::NoFaceMatches, "no-face-matches", false),
        (ErrorKind::EveryFaceMatches, "every-face-matches", false),
        (ErrorKind::DivisionByZero, "division-by-zero", false),
        (ErrorKind::FractionalPower, "fractional-power", false),
        (ErrorKind::MayBeFractional, "may-be-fractional", false),
        (ErrorKind::NegativeCount, "negative-count", false),
        (ErrorKind::NotConstant, "not-constant", false),
        (ErrorKind::MissingVariable, "missing-variable", false),
        (ErrorKind::MissingOutput, "missing-output", false),
        (ErrorKind::MissingResult, "missing-result", false),
        (ErrorKind::ResultOutsideFunction, "result-outside-function", false),
        (ErrorKind::AfterResult, "after-result", false),
        (ErrorKind::UnknownSetting, "unknown-setting", false),
        (ErrorKind::UnknownKind, "unknown-kind", false),
        (ErrorKind::LegacyNotation, "legacy-notation", false),
        (ErrorKind::BadLetter, "bad-letter", false),
        (ErrorKind::WrongComment, "wrong-comment", false),
        (ErrorKind::WrongQuotes, "wrong-quotes", false),
        (ErrorKind::DecimalInProgram, "decimal-in-program", false),
        (ErrorKind::UpperCaseWord, "upper-case-word", false),
        (ErrorKind::UpperCaseDie, "upper-case-die", false),
        (ErrorKind::RollerNotation, "roller-notation", false),
        (ErrorKind::CallWithoutBrackets, "call-without-brackets", false),
        (ErrorKind::BracketsAsParentheses, "brackets-as-parentheses", false),
        (ErrorKind::IfOnSequence, "if-on-sequence", false),
        (ErrorKind::LoopNeedsSequence, "loop-needs-sequence", false),
        (ErrorKind::DiceInRange, "dice-in-range", false),
        (ErrorKind::DiceAsPosition, "dice-as-position", false),
        (ErrorKind::NegativePower, "negative-power", false),
        (ErrorKind::NoEntries, "no-entries", false),
        (ErrorKind::AllWeightsZero, "all-weights-zero", false),
        (ErrorKind::TooFewSides, "too-few-sides", false),
        (ErrorKind::NoRandomness, "no-randomness", false),
        (ErrorKind::NoWinners, "no-winners", false),
        (ErrorKind::RoundTooEarly, "round-too-early", false),
        (ErrorKind::EmptySource, "empty-source", false),
        (ErrorKind::EmptyPattern, "empty-pattern", false),
        (ErrorKind::GreenInPattern, "green-in-pattern", false),
        (ErrorKind::NotAChance, "not-a-chance", false),
        (ErrorKind::TooFewSymbols, "too-few-symbols", false),
        (ErrorKind::EmptyDeck, "empty-deck", false),
        (ErrorKind::NeverEnds, "never-ends", false),
        (ErrorKind::NumberTooLarge, "number-too-large", true),
        (ErrorKind::OutcomeTooLarge, "outcome-too-large", true),
        (ErrorKind::Stopped, "stopped", true),
    ] {
        assert_eq!((kind.code(), kind.is_limit()), (code, is_limit));
    }
}

/// The others can only be matched, so their codes are looked for among all the codes.
macro_rules! kinds_with_fields {
    ($($code:literal $name:ident { $($field:ident: $type:ty),+ })+) => {
        #[test]
        fn kinds_with_fields_keep_them_and_their_codes() {
            $(
                let _ = |kind: ErrorKind| {
                    if let ErrorKind::$name { $($field,)+ .. } = kind {
                        let _: ($($type,)+) = ($($field,)+);
                    }
                };
                assert!(ERROR_CODES.contains(&$code), "{}", $code);
            )+
        }
    };
}

kinds_with_fields! {
    "unexpected" Unexpected { found: String }
    "unclosed" Unclosed { bracket: char }
    "unopened" Unopened { bracket: char }
    "not-a-number" NotANumber { text: String }
    "missing-sign" MissingSign { wanted: char }
    "wrong-arguments" WrongArguments { name: String, wanted: usize }
    "too-few-arguments" TooFewArguments { name: String }
    "backward-range" BackwardRange { low: i64, high: i64 }
    "out-of-place" OutOfPlace { found: String }
    "missing-word" MissingWord { wanted: String }
    "not-in-function" NotInFunction { word: String }
    "unknown-function" UnknownFunction { shape: String, nearest: String }
    "not-yet-defined" NotYetDefined { shape: String }
    "unbound-variable" UnboundVariable { name: String }
    "if-on-dice" IfOnDice { test: String }
    "negative-weight" NegativeWeight { entry: usize }
    "too-few-entries" TooFewEntries { wanted: usize, eligible: u64 }
    "no-such-face" NoSuchFace { face: String, sides: u32 }
    "no-such-flip" NoSuchFlip { found: String }
    "too-few-throws" TooFewThrows { at_least: u64 }
    "wrong-round" WrongRound { announced: u64, given: u64 }
    "wrong-signature" WrongSignature { round: u64 }
    "bad-source" BadSource { found: String }
    "no-such-colour" NoSuchColour { found: String }
    "no-such-symbol" NoSuchSymbol { found: String, symbols: String }
    "bad-symbol" BadSymbol { name: String }
    "repeated-symbol" RepeatedSymbol { name: String }
    "too-deep" TooDeep { limit: usize }
    "too-many-outcomes" TooManyOutcomes { limit: u64 }
    "too-many-modifiers" TooManyModifiers { limit: usize }
    "too-many-dice" TooManyDice { limit: u32 }
    "too-many-explosions" TooManyExplosions { limit: usize }
    "sweep-too-long" SweepTooLong { limit: u64 }
    "too-many-outputs" TooManyOutputs { limit: usize }
    "sequence-too-long" SequenceTooLong { limit: u64 }
    "recursion-too-deep" RecursionTooDeep { depth: u64 }
    "too-many-rolls" TooManyRolls { rolls: u64 }
    "too-many-options" TooManyOptions { limit: u64 }
    "pool-too-large" PoolTooLarge { limit: usize }
    "round-too-late" RoundTooLate { limit: u64 }
    "too-many-sides" TooManySides { limit: u32 }
    "search-too-long" SearchTooLong { largest: usize }
    "too-much-memory" TooMuchMemory { megabytes: u64, limit: u64 }
    "too-much-work" TooMuchWork { seconds: u64, limit: u64 }
}
