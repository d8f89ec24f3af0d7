## The examples

subject-school = School
subject-cards = Cards
subject-board = Board games
subject-role = Role-playing and war games
examples-heading = Calculators
closest-examples-heading = The closest calculators
examples-advice =
    .terminal = Ask one with tirada odds --example NAME, and change its values with --set.
error-unknown-example = There is no calculator named “{ $name }”.
    .terminal = To list them all, run tirada examples.
    .page = The link may be cut short, or come from a newer copy of Tirada.
error-no-example-found = No calculator is found by “{ $search }”. Try fewer words, or none to list them all.

## A calculator's answer

one-in-heading = One in
as-fractions =
    { $count ->
        [1] As an exact fraction
       *[other] As exact fractions
    }
the-chances = The chances
mean-of = { $label }, on average
strategy-nothing = nothing
strategy-for-label = The best play for “{ $label }”

## Slips in a field

error-bad-input = This value does not suit its input.
slip-in = The value of { $name } will not do. { $slip }
slip-in-unset = Set { $name } too, since its usual value, { $value }, will not do now. { $slip }
slip-card-twice = The card { $card } is there twice. Take one out.
slip-card-elsewhere = The card { $card } is also in “{ $label }”. Change one of them.
slip-card-count = Name { $wanted } cards, as in As Kd. This has { $count }.
slip-card-range = Name from { $least } to { $most } cards. This has { $count }.
slip-not-a-number = Type a number, such as 3, 0.25 or 1/6.
slip-not-whole = Type a whole number, in digits alone.
slip-not-a-percentage = Type a percentage, such as 25 or 0.5, or a fraction, such as 1/6.
slip-not-an-option = Choose one of these: { $options }.
slip-separator = This can be read in two ways. Type { $whole } or { $decimal }.
slip-too-low = It must be at least { $end }.
slip-too-high = It can be at most { $end }.
slip-depends = { $slip } That comes from { $others }.
slip-quoted = “{ $label }”
rule-unread = “[{ $inside }]” is not a rule, so it sets no limit. Write one like [1..10], [0.5..3], [0..100 %] or [0: no, 1: yes]. An end can also be the name of another value.
slip-range-not-whole = A range goes from one whole number to another.
slip-backward-range = A range starts at its lower end.
slip-third-range = Only two values can be ranges at once.
slip-long-range = The ranges can hold 1000 cases in all. Shorten one.
