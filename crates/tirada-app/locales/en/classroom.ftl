## Trees

tree = Tree
tree-of = Tree of { $roll }
tree-no-stages = Nothing is rolled in { $roll }, so it has no tree.
tree-product = Product
tree-leaves = Leaves
tree-not = not { $name }
tree-caption = Each branch has its chance, given the path so far. Multiply along a path to get the chance of its leaf.
tree-marks = The favourable leaves are in bold.
tree-marks-in-text = ► marks the favourable leaves.
tree-struck = Those that the condition rules out are struck through.
tree-struck-in-text = ✗ marks those that the condition rules out.
tree-leaf-counts = favourable
tree-leaf-ruled-out = ruled out
tree-letter = Let { $letter } stand for: { $what }.
tree-given = what is given holds
tree-result-is = result { $value }
tree-total = Total probability
tree-sum = The sum of the paths
tree-bayes = Bayes' theorem
tree-table = Two-way table
tree-independent = “{ $first }” and “{ $second }” are independent: each cell is the product of its two totals.
tree-stages-independent = The two stages are independent: each cell is the product of its two totals.
tree-dependent = “{ $first }” and “{ $second }” are not independent: { $both }, but { $product }.
error-too-many-leaves = A tree can have { $limit } leaves, and this one has more once it comes to “{ $stage }”. Let a stage be only what matters of its throw, such as a test or a count: let high = d20 > 10 has two branches, where let roll = d20 has twenty.
error-too-many-trees = This has more than { $limit } answers, each with its own tree. Ask for fewer, or give each range one value.

## Laws with a name

explain-working = The working: { $what }
explain-binomial = Let X be the number of successes in { $tries } independent tries, each with a chance of { $chance }. X is binomial, { $law }, and C(n, k) is the number of ways to choose k tries out of n.
explain-wait = Let X be the number of tries up to the first success, where each has a chance of { $chance }. X is geometric: it is k when k − 1 tries fail and the next succeeds.
explain-failures = Let X be the number of failures before the first success, where each try has a chance of { $chance }. X is geometric: it is k when k tries fail and the next succeeds.
explain-sum = It is a sum of independent dice.
normal-heading = The normal approximation
normal-curve = Let Y be the normal variable with the mean of the result X, { $mean }, and its standard deviation, { $deviation }. The continuity correction moves each end half a step outwards, and Z is the standard normal.
normal-is-fit = Here np = { $successes } and nq = { $failures }. Both are at least { $least }, as the usual rule asks.
normal-is-poor = Here np = { $successes } and nq = { $failures }. The usual rule asks that both be at least { $least }, so the approximation is not to be trusted.
normal-too-high = The exact chance is { $exact }, so the approximation is { $points } percentage points too high.
normal-too-low = The exact chance is { $exact }, so the approximation is { $points } percentage points too low.

## Percentiles

percentile = Percentile { $percent }
percentile-open = A dash stands for a percentile that the estimate cannot settle.
error-bad-percentile = A percentile is a number from 0 to 100, such as 90 or 97.5, and “{ $text }” is not.
error-percentile-of-words = Only numbers have percentiles, and these results are words or tuples. Ask for a number.

## Finding an input

search-first-whole = This is the first whole number in the range
search-crossing = This is a value
search-chance =
    { $how } at which the chance of “{ $title }” { $way ->
        [down] falls to { $reach } or below
       *[up] reaches { $reach }
    }.
search-mean =
    { $how } at which the mean of “{ $title }” { $way ->
        [down] falls to { $reach } or below
       *[up] reaches { $reach }
    }.
search-ends-fall-short = The answer is on one side of { $reach } at both ends: it is { $first } at { $low }, and { $last } at { $high }. Search a wider range or, if it rises and falls in between, a narrower one.
search-fell-short = The answer does not reach { $reach }: it is { $first } at { $low }, and { $last } at { $high }. Search a wider range, or another input.
error-not-reached = The answer does not reach that: it goes from { $first } to { $last }. Search a wider range.
error-bad-search = Name an input and the range to search, as in n=1..100 or p=0.05..0.2. “{ $text }” is not like those.
error-search-of-several = A search takes one question. Leave out the others.
error-search-in-sweep = A search cannot go with a range in another place. Give that one a single value.
error-no-figure = A search needs a chance or a mean, and this answer has none that is known. Ask for a test or a number.
error-too-many-steps = The answer does not reach that in the first { $limit } whole numbers of the range. Start nearer to it.
error-too-close-to-tell = At { $at }, the answer is an estimate that is too close to the value to tell which side it is on. Search for a value a little above or below.
error-unknown-answer = No answer is called “{ $text }”. Give its label, or its number from 1 to { $count }.
error-reach-is-a-chance = This answer is a chance, so it can reach one such as 90%, 0.9 or 9/10. “{ $text }” is not one.
error-reach-is-a-mean = This answer is a number, so it is its mean that is searched, and that is no percentage. Type a number, or ask for the chance of a condition.

## Is this die fair?

fit-question =
    { $count ->
        [one] { $roll }, 1 throw
       *[other] { $roll }, { $count } throws
    }
fit-usual = nothing unusual
fit-too-soon = too few throws to tell
fit-means-too-soon = So few throws can show almost nothing. Throw some more.
fit-unusual = somewhat unusual
fit-very-unusual = very unusual
fit-sentence = Of all fair runs of as many throws, { $chance } are at least this far from the expected counts. { $meaning }
fit-means-no-doubt = So these throws give no reason to doubt that it is fair. They do not prove it: a small bias takes many throws to show.
fit-means-some-doubt = That is some reason to doubt that it is fair, though up to one fair run in twenty looks like this. Throw a new run to check.
fit-means-doubt = That is good reason to doubt that it is fair, or that it was thrown and counted fairly. It is not the chance that it is fair, and among many runs one like this will turn up.
fit-statistic = Pearson's statistic
fit-exact = Exact chance (p)
fit-approximate = Chi-squared approximation
fit-freedom = Degrees of freedom
fit-only-approximate = The exact chance is too long to count, so only the approximation is given.
fit-few-throws = Some outcome is expected fewer than 5 times, so the approximation may be far off.
fit-observed = Observed, O
fit-expected = Expected, E
fit-share = Share of the throws
what-count = Each count
note-no-throws = No throws have been counted yet.
    .terminal = Give a count for each result, in this order, after --observed.
    .page = Tap each result as it comes up.
error-wrong-counts = There are { $outcomes } possible results and { $counts } counts. Give one count for each, in the order of the chart, with 0 for any that never came up.
error-no-throws-counted = Every count is 0. Count some throws first.
error-one-outcome = This has only one result, so there is nothing to compare. Ask about a die, such as d6.
error-fit-of-several = Counts go with one answer. Leave out the others, and any range.
error-fit-of-an-estimate = Counts need exact odds with a last result. Put the rare ones together, as in min(d6!, 7).
error-fit-too-wide = Counts go with at most { $limit } results. Put them into groups, as in ceil(d10000 / 100).

## Calculators

error-values-clash = { $why }
error-too-many-digits = A number here has more than { $limit } digits, which is the limit. Use smaller numbers.
