## Coins and dice

tool =
    { $tool ->
        [coin] a coin
       *[die] a d{ $sides }
    }
coin-letters = HT
heads = Heads
tails = Tails
throws =
    { $tool ->
        [coin] Flips
       *[die] Rolls
    }
throw-again =
    { $tool ->
        [coin] flip again
       *[die] roll again
    }
meaning = Result
option = Option
options = Options
numbered-option = option { $number }
combinations-go-on = Only the first { $shown } options are shown. The other { $count } follow in the same way.
flips-made = { $count } flips
heads-and-tails = heads { $heads }, tails { $tails }
first-flips-shown = These are the first { $count }.

## Plans

plan-for =
    { $count ->
        [one] One option
       *[other] { $count } options
    } with { $tool }
plan-nothing = there is nothing to choose between
plan-do =
    { $tool ->
        [coin] flip it
       *[die] roll it
    } { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    } and look up the result
plan-order =
    { $tool ->
        [coin] H is heads and T is tails, in the order flipped.
       *[die] Read the rolls in the order rolled.
    }
plan-never-repeats = Every combination is used, so you never have to start again.
plan-repeats =
    The chance of having to start again is { $chance }, so on average it takes { $average } { $tool ->
        [coin] flips
       *[die] rolls
    }.
method = Method
method-rule = The rule
method-best-round = Cheapest round
method-optimal = Optimal
per-round = A round
repeat = Repeat
average-throws =
    { $tool ->
        [coin] Average flips
       *[die] Average rolls
    }
costs-with =
    { $tool ->
        [coin] The flips
       *[die] The rolls
    } that a fair draw takes on average with { $name }
methods-explained = The rule uses the shortest round that gives every option a combination. A longer round can be cheaper, because it is repeated less often. No method beats the optimal one, Knuth and Yao's, which wastes no throw.

## Shortcuts

shortcut-ladder = A ladder of { $count }
shortcut-ladder-how = The first two options flip a coin, the winner flips against the third, and so on. Whoever joins late has fewer flips to win.
shortcut-bracket = A knockout of { $count }
shortcut-bracket-how = The options meet in pairs, a flip for each pair, until one is left. Unless they number a power of two, the first ones skip a round, which doubles their chance.
shortcut-leftovers = Leftovers to the first of { $count }
shortcut-leftovers-how = Each option gets one combination of flips, and the spare ones go to the first option in place of a new round. Unless the options number a power of two, some are spare.
shortcut-count = Counting heads for { $count }
shortcut-count-how = Flip one coin fewer than there are options, and count the heads: none is the first option, one is the second, and so on. With three options or more, the middle counts can happen in more ways than the ends.
shortcut-fair = this one happens to be fair
shortcut-unfair = unfair, by { $ratio } to 1
fair-share = A fair chance
worst-ratio = Best chance over worst

## Draws

winners =
    { $count ->
        [one] Winner
       *[other] Winners
    }
reserves =
    { $count ->
        [one] Reserve
       *[other] Reserves, in order
    }
order = Order
team = Team { $number }
name-with-line = { $name } (line { $line })
drawn-by-system = Drawn from a list of { $count } with the system's random generator.
drawn-with-seed = Drawn from a list of { $count } with the seed “{ $seed }”. The same list and seed always give the same result.
drawn-with-throws =
    Drawn from a list of { $count } with { $tool }{ $used ->
        [0] , with no need to throw it.
       *[other] : { $throws }.
    }
# The headings and the roles of a saved draw. In English they are the command line's.
record-word = { $word }
expect-throws =
    { $tool ->
        [coin] Flips
       *[die] Rolls
    } to expect, on average: { $usual }.
expect-bent-flips = Flips are read in pairs, which is fair with any coin. Expect about { $usual } flips, and more the more bent it is.
ask-throw =
    { $tool ->
        [coin] Flip { $number }: heads or tails?
       *[die] Roll { $number }: what came up (1-{ $sides })?
    }
pair-counts-as = this pair counts as { $face }
pair-discarded = an equal pair is discarded
pair-half-done = That is half of a pair.
last-one-left = The last one left
so-far-open = { $throws } so far: nothing is settled yet.
so-far-again = { $throws } so far: this round will be repeated, once it is finished.
so-far-one =
    { $throws } so far: it will be { $first }{ $again ->
        [yes] , or a new round.
       *[no] .
    }
so-far-two =
    { $throws } so far: it will be { $first } or { $last }{ $again ->
        [yes] , or a new round.
       *[no] .
    }
so-far-some =
    { $throws } so far: it will be one of those from { $first } to { $last }{ $again ->
        [yes] , or a new round.
       *[no] .
    }

note-zero-weight = Entries of weight 0 are never drawn, so they are left out: { $count } of them.
note-namesakes-drawn =
    { $count ->
        [one] Several entries are called “{ $name }”. The one drawn is on line { $line } of the list.
       *[other] Some entries share a name. These are the lines of those drawn, in the order shown: { $lines }.
    }
note-weights-do-not-balance = Weights do not balance teams: they only bring an entry earlier in the order in which the teams are dealt.
note-unused-throws = The draw ended before the throws did, with { $count } left unused.

## Refusals

what-options = The number of options
what-flips = The number of flips
what-winners = The number of winners
what-reserves = The number of reserves
what-teams = The number of teams
what-team-size = The size of a team
error-too-few-entries = This asks for { $wanted } in all, and the list has only { $eligible } that can be drawn, each once. Ask for fewer, or add entries.
error-too-many-teams = { $teams } teams need at least as many entries, and the list has { $eligible }. Ask for fewer teams.
error-too-few-sides = A die for a draw needs at least two sides.
error-bad-tool = “{ $text }” is neither a coin nor a die.
    .terminal = Write coin, or a d and up to { $most } sides.
    .page = Under “{ how-many-sides }”, write a whole number up to { $most }.
error-no-such-face = A d{ $sides } has no face “{ $face }”. Write whole numbers from 1 to { $sides }, with spaces between them.
error-no-such-flip = “{ $found }” is not heads or tails. Write H or heads, and T or tails.
error-too-few-throws = The throws ran out before the draw was decided. Add at least { $at_least } more.
error-bent-die = Pairing flips corrects a bent coin, and does not work for a die. Use a coin, or trust the die.
error-no-randomness = The system gave no random numbers. Draw with a seed, or with a real coin or die.
error-too-many-options = This shortcut is worked out for up to { $limit } options. Use fewer.
error-too-many-plans = One table holds up to { $limit } plans. Use a shorter range.
error-too-many-flips = Up to { $limit } flips are made at once. Ask for fewer.

