## The reading

read-numbers = zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
read-roll = roll { $dice }
read-add = add them
read-steps = { $first }, and { $last }
read-check = check whether { $test }
read-work-out = take { $value }
read-let = let { $name } be { $value }
read-name = “{ $name }”
read-dice =
    { $count } { $sides }-sided { $n ->
        [1] die
       *[other] dice
    }{ $s ->
       *[any] {""}
    }
read-fate-dice =
    { $count } Fate { $n ->
        [1] die
       *[other] dice
    } (-1, 0 or 1)
read-coins =
    { $count } { $n ->
        [1] coin
       *[other] coins
    } (1 for heads)
read-listed-dice =
    { $count } { $n ->
        [1] die
       *[other] dice
    } with faces { $faces }
read-weight = { $faces } (weight { $weight })
read-group = the separate totals of { $members }
read-repeated = { $value }, { $times } times over
read-mixed = { $pools } together
read-keep-highest =
    keep the highest{ $n ->
        [1] {""}
       *[other] {" "}{ $count }
    }
read-keep-lowest =
    keep the lowest{ $n ->
        [1] {""}
       *[other] {" "}{ $count }
    }
read-keep-middle =
    keep the middle { $n ->
        [1] one
       *[other] { $count }
    }
read-drop-highest =
    drop the highest{ $n ->
        [1] {""}
       *[other] {" "}{ $count }
    }
read-drop-lowest =
    drop the lowest{ $n ->
        [1] {""}
       *[other] {" "}{ $count }
    }
read-reroll-once = reroll once any that shows { $point }
read-reroll = keep rerolling any that shows { $point }
read-explode = roll an extra die whenever one shows { $point }
read-compound = roll again and add to the same die whenever it shows { $point }
read-penetrate = roll an extra die worth one less whenever one shows { $point }
read-explode-once = roll just one extra die for each that shows { $point }
read-raise = raise each to at least { $value }
read-cap = cap each at { $value }
read-count = count those that show { $point }
read-deduct = take one off for each that shows { $point }
read-lowest-face = its lowest face
read-highest-face = its highest face
read-point =
    { $is ->
        [less] less than { $value }
        [most] { $value } or less
        [more] more than { $value }
        [least] { $value } or more
        [unequal] anything but { $value }
       *[equal] { $value }
    }
read-compare =
    { $left } { $is ->
        [less] is less than
        [most] is at most
        [more] is more than
        [least] is at least
        [unequal] is not
       *[equal] is
    } { $right }
read-plus = plus
read-minus = minus
read-times = times
read-divided = divided by
read-remainder = modulo
read-power = to the power of
read-if = { $cases }, and otherwise { $no }
read-not-zero = { $value } is not 0
read-abs = the absolute value of { $value }
read-min-of = the lowest of { $value }
read-max-of = the highest of { $value }
read-floor = { $value }, rounded down
read-ceil = { $value }, rounded up
read-round = { $value }, rounded to the nearest
read-largest-set = the most that are alike among { $H }
read-longest-straight = the longest run of consecutive numbers among { $H }
read-duel = the pairs won outright by { $A } against { $B }, both sorted from the top

## Rolls that are cut short

less-than = less than { $bound }
all-but = certain, but for at most { $bound }
upwards = { $low } upwards
downwards = { $high } downwards
chart-is-cut = The chances in this chart are estimates.

## Rolling

dice-shown = Dice
legend-dropped = (2) was dropped.
legend-rerolled = 1↻ was rerolled.
legend-extra = !4 is an extra die.
legend-compounded = +4 was added to a die that exploded.
legend-changed = 6→9 showed 6 and counts as 9.

## Notes

note-strict-comparison = Here > and < are strict. Roll20 takes them to include the number.
note-separate-dice = With ! each extra die is kept or dropped on its own. You may want it added first to the die that exploded.
note-explode-point = The comparison says which dice explode, and the dice are then added. You may want them counted instead.
note-fraction-kept = Nothing is rounded, so this division gives fractions. Many games round down.
note-never-holds = Where an answer is missing, what it is given cannot happen with those values.
# One code, for explosions that are stopped and for calls that are.
note-depth-reached = { $cut }
explosions-cut = Explosions have no end, so each chain is followed to depth { $depth }. The chart and any figure with ≈ come from that, and no chance is off by more than { $bound }.
    .terminal = Use --depth to stop chains sooner.
    .page = To stop chains sooner, use “{ explosion-depth }”.

## Refusals

what-depth = The depth
what-rolls = The number of rolls
error-missing-sign = A { $wanted } is missing here.
error-bad-name = A name starts with a letter, and cannot be a die, let, pool or a function such as max. An example is let a = d20; a + a.
name-is-a-die = “{ $name }” cannot be a name, because it already means { $die ->
        [dc] a coin, as d6 means a die
        [df] a Fate die
        [d] a die, as in d(6)
       *[other] a die
    }. Choose another name.
error-wrong-arguments = The number of arguments of { $name }() must be { $wanted }, with commas between them.
error-too-few-arguments = { $name }() needs two arguments or more, with commas between them. For the best or worst die of a roll, use kh1 or kl1.
error-chained-comparison = Comparisons cannot be chained. Name the roll and join two tests, as in let a = d6; 1 < a and a < 5.
error-stray-range = A range cannot stand here. A question can have two sweeps, such as (1..10)d6; a die or a deck can list faces, as in d{"{"}1..6{"}"}; and a for can go over numbers.
error-bad-face = A face is a number such as 3, 2.50 or 1/3, a range of whole ones such as 1..6, a word such as "hit", or a tuple such as (1, 0).
error-negative-face-weight = The weight of a face cannot be below zero.
error-not-a-pool = This is one number, and a hand is needed: single dice such as 5d6 or pool(3d6, 2d8), or cards. Put any bonus or count outside.
error-group-not-dice = The totals of a group cannot be rerolled or exploded. Put the modifier on the dice inside, or use pool().
error-missing-compare-point = Say which dice to count, with no space, as in cs>=8.
error-deduct-without-count = Failures are taken off a count of successes, as in 6d10cs>=7df1. To count them alone, use cf.
error-counted-twice = Dice are counted once, and one df may then take failures off. For two counts, name the dice and use count() on them twice.
error-count-or-total = Rollers disagree on this: it could count the dice that pass, or test their total.
error-reroll-how-often = Rollers disagree on r: it rerolls once in Foundry, and until the die stops matching in Roll20.
error-multiply-or-explode = This x could multiply, or explode on that number.
error-explode-or-unequal = This could explode, or mean “is not”.
error-decimal-comma = This comma could be a decimal mark, or start another face.
error-no-face-matches = No face of the die matches this, so it would do nothing. To test the total, put a space before the comparison.
error-every-face-matches = Every face matches this, so it would never end. Leave at least one face out.
error-division-by-zero = This can make a division by 0. Keep the divisor away from 0, with max() or if().
error-fractional-power = An exponent must be whole. Round it with floor(), ceil() or round().
error-may-be-fractional = This can be a fraction, and must be whole here. Round it with floor(), ceil() or round().
error-negative-count = This number of dice can be below zero. Use max() to hold it at 0.
error-not-constant = A modifier's number cannot be random. Name the roll first, as in let k = d3; 4d6kh(k).
error-too-many-modifiers = Dice can have up to { $limit } modifiers.
error-too-many-dice = This has more than { $limit } dice. Use fewer.
error-too-many-explosions = Chains of explosions are followed for up to { $limit } extra rolls, and this needs more. Set a smaller depth, or explode on fewer faces.
error-sweep-too-long = A sweep makes up to { $limit } rolls. Use a shorter range.

error-never-holds = This can never hold, so there is nothing left to count.
error-too-few-cards = This draws { $wanted } from a hand of only { $cards }.
error-no-tries = A simulation needs at least one try.
