## Words that every answer uses

chance = Chance
decimal = Decimal
fraction = Fraction
mean = Mean
tie = Tie
ways = Ways
exact = Exact
observed = Observed
tries = Tries
what-tries = The number of tries
one-in = one in { $number }
impossible = impossible
certain = certain
from-to = { $low } to { $high }
list-and = { $first } and { $last }
long-count = { $digits } ({ $length } digits)

## Numbers and limits

error-bad-count = { $what } must be a whole number from { $least } up, and “{ $text }” is not.
error-bad-choice = “{ $text }” is not one of the choices: { $choices }.
error-not-a-number = “{ $text }” is not a number. Write it as 3/5, 0.6 or 60%.
error-too-deep = There are more than { $limit } levels of nesting here. Use fewer brackets.
error-number-too-large = A number here is too large: whole numbers go up to 9223372036854775807.
error-fraction-too-long = A fraction here is too long: its denominator can have about 4900 digits. Use a smaller power, or round it.
error-outcome-too-large = This can give a result past 9007199254740992, where other programs lose digits. Use smaller numbers.
error-too-many-outcomes = This could have more than { $limit } different outcomes, which is the limit. Ask for something smaller.
error-too-much-memory = This would need about { $megabytes } MB of memory, and the limit is { $limit } MB. Ask for something smaller.
error-too-much-work =
    .terminal = This would take about { $seconds } s, far past the time limit of { $limit } s. Ask for something smaller, or raise the limit.
    .page = This would take about { $seconds } s, which is too long for a page. Ask for something smaller.
error-stopped = The work was stopped before it was done.
error-data-too-long = The exact data would be over { $limit } MB, which is too much for a page. The command line can write it to a file.

