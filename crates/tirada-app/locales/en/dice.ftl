## The answer

condition-exactly = exactly { $target }
condition-at-least = at least { $target }
condition-at-most = at most { $target }
condition-more-than = more than { $target }
condition-less-than = less than { $target }
condition-between = between { $low } and { $high }
chance-of = The chance of rolling { $condition }
on-average = { $mean } on average, from { $range }
roll = Roll
total = Total
favourable-ways = Favourable ways
total-ways = Ways in all
standard-deviation = Standard deviation
deviation = Deviation
median = Median
most-likely = Most likely
many-modes = { $count } totals, from { $low } to { $high }
range = Range
observed-mean = Observed mean
exact-mean = Exact mean
first-of-sweep = The first of { $count } rolls: { $reading }
note-condition-on-test = A test gives 1 for yes and 0 for no, and the condition does not tell those apart. So the chance shown for a test is that of yes.
against = { $first } against { $second }
evenly-matched = evenly matched
same-odds = they have the same odds
more-often-higher = { $roll } has the edge
is-higher = { $roll } is higher

## The chart

too-many-to-chart = More than { $limit } rolls cannot be told apart in one chart of their totals.
    .page = Compare fewer, or choose a condition under “{ condition }” to chart its chance for each.
many-rolls = { $count } rolls
view-at-least = At least
view-at-most = At most
rows-binned = Each row holds { $width } outcomes.
rows-stepped = The rows go in steps of { $width }.
tails-folded = The rarest outcomes are folded together at the ends.
all-lists-every-row =
    .terminal = Use --all to list every one.

## The explanation

explain-heading = Counting { $roll }, { $condition }
explain-total = The dice can land in { $product } ways, all equally likely.
explain-none = None of them is favourable: the total is always from { $low } to { $high }.
explain-rolls =
    { $count ->
        [one] One of them is favourable: { $rolls }.
       *[other] { $count } of them are favourable: { $rolls }.
    }
explain-grid = One die runs down the side and the other along the top. Each cell is their total, and the favourable ones are marked.
explain-exactly = The least total is { $start }. To make { $target }, share { $points ->
        [one] 1 more point
       *[other] { $points } more points
    } among the dice ({ $dice } in all).
explain-at-most = The least total is { $start }. To make at most { $target }, share up to { $points ->
        [one] 1 more point
       *[other] { $points } more points
    } among the dice ({ $dice } in all).
explain-at-least = The greatest total is { $start }. To make at least { $target }, take up to { $points ->
        [one] 1 point
       *[other] { $points } points
    } off the dice ({ $dice } in all).
explain-method = The first row counts every way to do that, as if a die had no last face. The next rows take away the ways that push one chosen die past its last face, add back those that push two, and so on: this is inclusion and exclusion. C(n, k) is the number of ways to choose k things out of n.
explain-overfull = Dice too far
explain-term = Term
explain-other-terms = the other terms
explain-difference = The favourable ways are the difference: { $upper } − { $lower } = { $ways }.
explain-end = So the chance is { $ways } in { $total }, or { $percent }.
explain-only-sums = The count is worked out step by step for sums of ordinary dice, for one kind of card in one draw, and for a given. { $roll } is more than that.

## Refusals

error-empty-roll = There is no roll. Write how many dice, a d, and how many sides.
error-unexpected = “{ $found }” means nothing here. A roll looks like 2d6 + 3, 4d6kh3 or 10d10cs>=8.
error-missing-sides = After the d comes the number of sides.
error-no-sides = A die needs at least one side.
error-not-whole = This must be a whole number, with no decimals or separators.
error-missing-value = A die or a number is missing here.
error-missing-operator = A sign such as + or - is missing before this.
error-unclosed = This { $bracket } is never closed.
error-unopened = This { $bracket } closes nothing.
error-split-roll = “{ $piece }” looks like part of a roll, not a roll of its own. A roll with spaces in it goes in quotes.
error-bad-target = The target must be a number, such as 7, 2.5 or 1/3, and “{ $text }” is not.
error-backward-range = A range goes from its lower end up, and this one goes from { $low } down to { $high }. Swap them.

