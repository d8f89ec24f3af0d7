//! What a question says that is often not what was meant.
#![allow(missing_docs, reason = "the names are those of the manual")]

/// Something in a question that is often not what was meant, with the text for what may have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub kind: HintKind,
    pub other: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintKind {
    /// A modifier has `>` or `<`, which some rollers read as inclusive.
    StrictComparison,
    /// Extra dice are kept or dropped on their own.
    SeparateDice,
    /// A compare point belongs to an explosion, and counts nothing.
    ExplodePoint,
    OtherRollers(Elsewhere),
    /// This word is tested for, and can never occur.
    UnknownWord(String),
    /// Every option of a choice is plain dice, which are rolled only after it.
    ChosenBeforeRolling,
    /// A `/` makes dice fractional, where games often round.
    FractionKept,
}

/// What other rollers make of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elsewhere {
    HighlightsCritical,
    IncludesTheNumber,
    CountsWithBonus,
    KeepsMatching,
    RerollsTotal,
    TensAndUnits,
    RandomCount,
    NegativeFace,
    KeepsLast,
    KeepsFromAll,
    RerollsOnce,
}
