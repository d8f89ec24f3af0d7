//! Every cause of an error, with its code and its sentence.

use std::fmt;

/// Declares each kind beside its code and its sentence, so that none can be left out.
macro_rules! kinds {
    (wrong: $($wrong:literal $wrong_name:ident $({ $($a:tt)+ })? => $wrong_sentence:literal,)+
     ; past_a_limit: $($limit:literal $limit_name:ident $({ $($b:tt)+ })? => $limit_sentence:literal,)+) => {
        kinds! {
            $(false $wrong $wrong_name $({ $($a)+ })? => $wrong_sentence,)+
            $(true $limit $limit_name $({ $($b)+ })? => $limit_sentence,)+
        }
    };
    ($($is_limit:literal $code:literal $name:ident $({ $($field:ident: $type:ty),+ })? => $sentence:literal,)+) => {
        /// The causes of an [`Error`](crate::Error), each shown here with the sentence that it prints as.
        ///
        /// A later release may add causes, or give a more exact one for the same input.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's sentence uses its fields")]
        pub enum ErrorKind {
            // A kind with fields may gain more. The attribute that never applies only ties the other to the fields.
            $(
                #[doc = concat!("`", $sentence, "`")]
                $(#[non_exhaustive] $(#[cfg_attr(any(), $field)])+)?
                $name $({ $($field: $type),+ })?,
            )+
        }

        impl ErrorKind {
            /// A name for this kind that never changes, such as `no-sides`.
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $code,)+
                }
            }

            /// Whether the question is sound but was too large, or was stopped.
            pub fn is_limit(&self) -> bool {
                match self {
                    $(Self::$name { .. } => $is_limit,)+
                }
            }

            /// Its fields by name, for putting it into words of your own or into another language.
            pub fn details(&self) -> Vec<(&'static str, String)> {
                match self {
                    $(Self::$name $({ $($field),+ })? => vec![$($((stringify!($field), $field.to_string())),+)?],)+
                }
            }
        }

        impl fmt::Display for ErrorKind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name $({ $($field),+ })? => write!(f, $sentence $($(, $field = $field)+)?),)+
                }
            }
        }

        /// Every code, for checking that each has a message.
        pub const ERROR_CODES: &[&str] = &[$($code),+];
    };
}

kinds! {
    wrong:
    "empty-roll" EmptyRoll => "the roll is empty",
    "unexpected" Unexpected { found: String } => "{found:?} means nothing here",
    "missing-sides" MissingSides => "the number of sides is missing after the d",
    "no-sides" NoSides => "a die needs at least one side",
    "not-whole" NotWhole => "this number must be whole, with no decimals or separators",
    "missing-value" MissingValue => "a die or a number is missing",
    "missing-operator" MissingOperator => "a sign such as + is missing between two values",
    "unclosed" Unclosed { bracket: char } => "the {bracket} is never closed",
    "unopened" Unopened { bracket: char } => "the {bracket} closes nothing",
    "not-a-number" NotANumber { text: String } => "{text:?} cannot be read as a number",
    "missing-sign" MissingSign { wanted: char } => "a {wanted} is missing",
    "bad-name" BadName => "a name must start with a letter, and cannot be a die such as d6, dF or the coin dc, nor let, pool or a function such as max",
    "wrong-arguments" WrongArguments { name: String, wanted: usize } => "the number of arguments of {name} must be {wanted}",
    "too-few-arguments" TooFewArguments { name: String } => "{name} takes two arguments or more",
    "chained-comparison" ChainedComparison => "one comparison cannot follow another",
    "stray-range" StrayRange => "a range cannot stand here",
    "backward-range" BackwardRange { low: i64, high: i64 } => "the range runs backwards, from {low} down to {high}",
    "bad-face" BadFace => "a face must be a number, a word in quotes or a tuple",
    "negative-face-weight" NegativeFaceWeight => "the weight of a face cannot be below zero",
    "not-a-pool" NotAPool => "a hand is needed here, and this is a number",
    "group-not-dice" GroupNotDice => "the totals of a group cannot be rerolled or exploded",
    "missing-compare-point" MissingComparePoint => "the count does not say which dice it counts",
    "deduct-without-count" DeductWithoutCount => "failures can only be deducted from a count of successes",
    "counted-twice" CountedTwice => "the same dice are counted twice",
    "count-or-total" CountOrTotal => "this comparison could count the dice or test their total",
    "reroll-how-often" RerollHowOften => "a bare r could reroll once or for ever",
    "multiply-or-explode" MultiplyOrExplode => "this x could multiply or explode",
    "explode-or-unequal" ExplodeOrUnequal => "this != could explode or compare",
    "decimal-comma" DecimalComma => "this comma could be a decimal mark or start another face",
    "no-face-matches" NoFaceMatches => "no face of the die would be rerolled or would explode",
    "every-face-matches" EveryFaceMatches => "every face of the die matches, so the rolling would never end",
    "division-by-zero" DivisionByZero => "the divisor can be zero",
    "fractional-power" FractionalPower => "the exponent must be whole, and can be fractional",
    "may-be-fractional" MayBeFractional => "this must be whole, and can be fractional",
    "negative-count" NegativeCount => "the number of dice can be below zero",
    "not-constant" NotConstant => "the number of a modifier cannot be random",

    "out-of-place" OutOfPlace { found: String } => "{found:?} cannot stand here",
    "missing-word" MissingWord { wanted: String } => "{wanted:?} is missing",
    "missing-variable" MissingVariable => "a variable, written in capitals, is needed here",
    "missing-output" MissingOutput => "this value needs the word output before it",
    "missing-result" MissingResult => "this value needs result: before it",
    "not-in-function" NotInFunction { word: String } => "{word} cannot be used inside a function",
    "result-outside-function" ResultOutsideFunction => "result: can only be used inside a function",
    "after-result" AfterResult => "nothing can follow a result: in its braces",
    "unknown-setting" UnknownSetting => "there is no such setting, or no such value for it",
    "unknown-kind" UnknownKind => "the kind of a parameter must be n, s or d",
    "legacy-notation" LegacyNotation => "legacy notation is not supported",
    "bad-letter" BadLetter => "a name cannot hold digits or accents",
    "wrong-comment" WrongComment => "a comment is written between backslashes",
    "wrong-quotes" WrongQuotes => "a name goes between straight double quotes",
    "decimal-in-program" DecimalInProgram => "a program can only use whole numbers",
    "upper-case-word" UpperCaseWord => "words are written in lower case, since capitals start a variable",
    "upper-case-die" UpperCaseDie => "dice are written with a lower-case d",
    "roller-notation" RollerNotation => "this is dice notation, which a program cannot hold",
    "call-without-brackets" CallWithoutBrackets => "a function is called inside square brackets",
    "brackets-as-parentheses" BracketsAsParentheses => "square brackets call a function, and parentheses group",
    "unknown-function" UnknownFunction { shape: String, nearest: String } => "there is no function [{shape}], and the most like it is [{nearest}]",
    "not-yet-defined" NotYetDefined { shape: String } => "the function [{shape}] is called before it is defined",
    "unbound-variable" UnboundVariable { name: String } => "the variable {name} has no value",
    "if-on-dice" IfOnDice { test: String } => "the test of an if must be a number, and {test:?} is dice",
    "if-on-sequence" IfOnSequence => "the test of an if must be a number, not a sequence",
    "loop-needs-sequence" LoopNeedsSequence => "a loop must go over a sequence",
    "dice-in-range" DiceInRange => "the end of a range, or a number of repeats, cannot be dice",
    "dice-as-position" DiceAsPosition => "dice cannot stand on the left of @",
    "negative-power" NegativePower => "a number, or a die that can be 0, cannot be raised to a negative power",

    "no-entries" NoEntries => "there is nothing to choose from",
    "negative-weight" NegativeWeight { entry: usize } => "the weight at index {entry} is below zero",
    "all-weights-zero" AllWeightsZero => "every weight is zero",
    "too-few-entries" TooFewEntries { wanted: usize, eligible: u64 } => "{wanted} entries are asked for, and only {eligible} can be drawn",
    "too-few-sides" TooFewSides => "a die for a draw needs at least two sides",
    "no-such-face" NoSuchFace { face: String, sides: u32 } => "a die of {sides} sides has no face {face:?}",
    "no-such-flip" NoSuchFlip { found: String } => "{found:?} is neither heads nor tails",
    "too-few-throws" TooFewThrows { at_least: u64 } => "the recorded throws ran out, with at least {at_least} still needed",
    "no-randomness" NoRandomness => "the operating system gave no random numbers",

    "impossible" Impossible => "no arrangement keeps all the rules",
    "no-such-person" NoSuchPerson { person: usize, people: usize } => "a rule names the person at index {person}, and there are only {people}",
    "values-miscounted" ValuesMiscounted { values: usize, people: usize } => "a rule has {values} values for {people} people",

    "no-winners" NoWinners => "a public draw needs at least one winner",
    "round-too-early" RoundTooEarly => "the beacon has no round that early",
    "wrong-round" WrongRound { announced: u64, given: u64 } => "the draw needs round {announced} of the beacon, and this is round {given}",
    "wrong-signature" WrongSignature { round: u64 } => "this is not the beacon's signature for round {round}",
    "empty-source" EmptySource => "RFC 3797 needs at least one source, and numbers in each",
    "bad-source" BadSource { found: String } => "{found:?} in a source is not a whole number",

    "empty-pattern" EmptyPattern => "a race needs at least one pattern, and letters in each",
    "no-such-colour" NoSuchColour { found: String } => "{found:?} is not a colour",
    "no-such-symbol" NoSuchSymbol { found: String, symbols: String } => "{found:?} is none of the symbols {symbols}",
    "green-in-pattern" GreenInPattern => "green is not a letter of this game, so a pattern cannot hold it",
    "not-a-chance" NotAChance => "a chance must be from 0 to 1",
    "bad-symbol" BadSymbol { name: String } => "the name {name:?} is empty, or holds a space, a comma or a hyphen",
    "repeated-symbol" RepeatedSymbol { name: String } => "two symbols are named {name:?}",
    "too-few-symbols" TooFewSymbols => "an alphabet needs at least two symbols",
    "empty-deck" EmptyDeck => "the deck has no cards",
    "never-ends" NeverEnds => "this game can never end",

    "no-such-thing" NoSuchThing { thing: usize, things: usize } => "a rule names thing {thing}, counted from 0, and there are only {things}",
    "no-opponent" NoOpponent => "a bracket or a league needs two people or more",
    "not-reached" NotReached { first: String, last: String } => "the value is not reached: the figure goes from {first} to {last}",
    "no-figure" NoFigure => "a search needs a chance or a mean, and this has neither",
    "search-in-sweep" SearchInSweep => "a search cannot go with a range of values",
    "wrong-counts" WrongCounts { outcomes: usize, counts: usize } => "there are {counts} counts for {outcomes} outcomes",
    "no-throws-counted" NoThrowsCounted => "every count is 0",
    "one-outcome" OneOutcome => "with only one outcome there is nothing to compare",
    "never-holds" NeverHolds => "no outcome passes the test",
    "too-few-cards" TooFewCards { wanted: u64, cards: u64 } => "{wanted} cards are dealt from a pack of {cards}",
    "word-not-number" WordNotNumber { word: String } => "a number is needed, and this can be the word {word:?}",
    "tuple-not-number" TupleNotNumber { tuple: String } => "a number is needed, and this can be the tuple {tuple}",
    "negative-factorial" NegativeFactorial => "a number below zero has no factorial",
    "no-parts" NoParts { found: String } => "a tuple is needed, and this can be {found}",
    "outside-tuple" OutsideTuple { place: i64, parts: usize } => "a tuple of {parts} parts has no part {place}",
    "not-a-tuple" NotATuple { found: String, parts: usize } => "a tuple of {parts} parts is needed, and this can be {found}",
    "not-a-hand" NotAHand { found: String } => "a hand is needed, and this is one value, such as {found}",
    "no-total" NoTotal { member: String } => "this hand has no total, since it can hold {member} beside other members",
    "tuple-against-part" TupleAgainstPart { tuple: String, other: String } => "the tuple {tuple} is compared with {other}, which it can never equal",
    "hand-not-dice" HandNotDice => "cards, words, fractions and named hands take only keeps, drops and counts",
    "dice-as-size" DiceAsSize => "the second argument is how many members to take, and these are dice",
    "counts-every-value" CountsEveryValue => "this would count every member, whether it passes the test or not",
    "missing-comparison" MissingComparison => "only needs a hand and a comparison, as in only(6d6 >= 2)",
    "missing-else" MissingElse => "an if needs a value after each test, and a last one for when none holds",
    "no-such-pack" NoSuchPack { cards: String } => "there is no pack of {cards} cards, only of 52, 48 and 40",
    "unknown-card" UnknownCard { card: String } => "{card} is no card; a card is a rank and a suit, as in As, Kd or 10h",
    "repeated-card" RepeatedCard { card: String } => "the card {card} comes twice",
    "not-poker-cards" NotPokerCards { found: String } => "a poker hand is of the 52 cards, and this can hold {found}",
    "poker-size" PokerSize { cards: u64 } => "a poker hand has five to seven cards, and this has {cards}",
    "no-long-run" NoLongRun => "long_run needs a call of a process with arguments that never ends, adds nothing and has no choices",
    "repeated-name" RepeatedName { name: String } => "the name {name} is given twice",
    "read-too-soon" ReadTooSoon { name: String } => "this call reads {name} before the let that gives it a value",
    "not-a-process" NotAProcess { name: String } => "{name} comes back to the same arguments while it still has work to do",
    "may-not-end" MayNotEnd { state: String } => "this may never end, since it can stick at {state}",
    "random-options" RandomOptions => "which options there are must be known before the choice",
    "number-as-test" NumberAsTest => "each side of an and or an or needs its own comparison",
    "nothing-to-choose" NothingToChoose => "there is nothing to choose from",
    "decimal-point" DecimalPoint => "decimals are written with a point",
    "thousands-or-decimals" ThousandsOrDecimals => "this mark could part thousands or decimals",
    "capped-explosion" CappedExplosion => "this could multiply, or limit the number of explosions",
    "foreign-modifier" ForeignModifier { found: String } => "{found} is another roller's modifier",
    "several-answers" SeveralAnswers => "a roll has one answer, and this text has several",
    "not-numbers" NotNumbers { found: String } => "the result must be a whole number, and can be {found}; Roll::answer and Roll::play take any result",
    "only-an-estimate" OnlyAnEstimate => "this has no exact distribution; Roll::answer gives an estimate, with its bound",
    "ambiguous-given" AmbiguousGiven => "this given could say what is known, or roll something again",
    "until-ignores-roll" UntilIgnoresRoll => "the test of an until must read the name that is rolled again",
    "brackets-as-value" BracketsAsValue => "square brackets hold a label, and a value is needed here",
    "percent-or-modulo" PercentOrModulo => "this % could be a percentage or a remainder",
    "comma-in-number" CommaInNumber => "this comma could be part of a number, or stand between two",
    "fraction-of-dice" FractionOfDice => "this could be a fraction of a die, or a division by several dice",
    "count-of-dice" CountOfDice => "a number of dice goes in parentheses, straight before the d",
    "label-or-test" LabelOrTest => "nothing gives this word, and a label takes a colon",
    "always-yes" AlwaysYes => "this is a number, which as a test would hold unless it is 0",
    "list-as-value" ListAsValue => "these values would be added up, and not tried one by one",
    "tuple-among-numbers" TupleAmongNumbers => "this tuple is looked for among members that are numbers",
    "not-sorted" NotSorted => "sorted gives the highest member first, so it can never equal this",
    "whole-cards" WholeCards => "no two cards of a pack are alike, so sets are read from ranks or suits",
    "rank-or-suit" RankOrSuit => "a rank and a suit have changed places here",
    "not-a-word" NotAWord { text: String } => "{text:?} cannot be a word, which has one line and no quotes inside it",
    "unknown-input" UnknownInput { name: String } => "the question has no input named {name:?}",
    "no-tries" NoTries => "a simulation needs at least one try",

    ; past_a_limit:
    "too-deep" TooDeep { limit: usize } => "the nesting goes past {limit} levels",
    "number-too-large" NumberTooLarge => "a whole number does not fit in 64 bits",
    "fraction-too-long" FractionTooLong => "the denominator of a fraction has more than about 4,900 digits",
    "league-too-large" LeagueTooLarge { limit: usize } => "a league takes at most {limit} people",
    "too-many-digits" TooManyDigits { limit: usize } => "a number has more than {limit} digits",
    "too-many-leaves" TooManyLeaves { limit: usize, stage: String } => "the tree has more than {limit} leaves once it comes to {stage}; name only what matters of that stage, such as a test or a count",
    "too-many-steps" TooManySteps { limit: u64 } => "the value is not reached in the first {limit} whole numbers of the range",
    "too-close-to-tell" TooCloseToTell { at: String } => "at {at}, the estimate is too close to the value to tell which side it is on",
    "outcome-too-large" OutcomeTooLarge => "an outcome lies past 2^53, where readers of JSON lose digits",
    "too-many-outcomes" TooManyOutcomes { limit: u64 } => "a step could have more than {limit} outcomes",
    "too-many-hands" TooManyHands { limit: u64 } => "this would list more than {limit} different hands",
    "too-many-orders" TooManyOrders { limit: u64 } => "this would list more than {limit} different orders",
    "not-exact" NotExact => "this has no exact answer, only an estimate",
    "no-bound" NoBound => "no estimate of this is close enough to be of use",
    "unknown-mean" UnknownMean => "a choice needs the exact mean of each option, and this one's is not known",
    "still-running" StillRunning { states: u64, percent: String } => "after {states} states, the chance that this has not ended is still {percent} %",
    "endless-game" EndlessGame { name: String } => "{name} only grows and no test reads it, so the game has endless states; cap it, as in min({name}, 100)",
    "too-many-states" TooManyStates { states: u64, limit: u64, name: String } => "the game has more than {states} states, which do not fit in {limit} MB; {name} takes the most values",
    "long-run-too-large" LongRunTooLarge { limit: u64 } => "this goes through more than {limit} states; if an argument only grows, bring it round with % or cap it",
    "inexact-game" InexactGame => "a game that comes round again with choices, or for ever, needs exact dice, and these may go on without end",
    "wait-too-long" WaitTooLong { mean: String } => "this comes to {mean} on average, and has too many outcomes to list",
    "too-many-calls" TooManyCalls { limit: u64 } => "this makes more than {limit} calls without coming to an end",
    "too-many-tries" TooManyTries { limit: u64 } => "the given did not hold in {limit} tries",
    "too-many-modifiers" TooManyModifiers { limit: usize } => "these dice have more than {limit} modifiers",
    "too-many-dice" TooManyDice { limit: u32 } => "the roll has more than {limit} dice",
    "too-many-explosions" TooManyExplosions { limit: usize } => "chains of explosions would be followed for more than {limit} extra rolls",
    "sweep-too-long" SweepTooLong { limit: u64 } => "the sweep makes more than {limit} rolls",
    "too-many-outputs" TooManyOutputs { limit: usize } => "the program has more than {limit} outputs",
    "sequence-too-long" SequenceTooLong { limit: u64 } => "a sequence has more than {limit} entries",
    "recursion-too-deep" RecursionTooDeep { depth: u64 } => "calls are nested {depth} deep, which is all that the stack holds",
    "too-many-rolls" TooManyRolls { rolls: u64 } => "the function would run for at least {rolls} rolls, far past the time limit",
    "too-many-options" TooManyOptions { limit: u64 } => "this shortcut takes at most {limit} options",
    "too-many-people" TooManyPeople { limit: usize } => "a draw with rules takes at most {limit} people",
    "values-too-fine" ValuesTooFine => "the values to balance need more than 25 digits as whole numbers",
    "too-tight" TooTight => "the rules are too tight for a fair draw to be found in time",
    "cannot-count" CannotCount => "the arrangements cannot be counted in time",
    "pool-too-large" PoolTooLarge { limit: usize } => "RFC 3797 takes at most {limit} entries",
    "round-too-late" RoundTooLate { limit: u64 } => "the beacon's last round is {limit}",
    "too-many-sides" TooManySides { limit: u32 } => "the die has more than {limit} sides",
    "search-too-long" SearchTooLong { largest: usize } => "the search cannot finish in time for patterns longer than {largest}",
    "too-much-memory" TooMuchMemory { megabytes: u64, limit: u64 } => "the work would take about {megabytes} MB of memory, and the limit is {limit} MB",
    "too-much-work" TooMuchWork { seconds: u64, limit: u64 } => "the work would take about {seconds} s or more, and the time limit is {limit} s",
    "stopped" Stopped => "the work was stopped by the budget's watcher",
}
