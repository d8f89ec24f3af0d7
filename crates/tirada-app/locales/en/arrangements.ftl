## Names in a sentence

one-name = { $name }
names-and-before-i = { $first } and { $last }
names-and-others = { $first } and { $count } others
in-file = { $file }: { $text }

## Secret Santa

secret-santa = Secret Santa
giver = Giver
receiver = Receiver
santa-shown = { $count } gifts
santa-sealed = { $count } envelopes, sealed
santa-what-next = Nobody has seen who gives to whom.
    .terminal = Send each person the file with their name. pairs.csv has every pair, for a lost envelope and for next year's --never-from: leave it closed if you play too.
envelope-for = This envelope is only for
envelope-open = If that is you, tap here
envelope-gives-to = Your gift is for
drawn-with-seed-and-rules = Drawn from a list of { $count } with the seed “{ $seed }”.

## Odds

arrangements = Arrangements that keep the rules
arrangements-of-teams = Each is as likely as any other. They count who is with whom, not the numbers of the teams.
pairs-folded = Only the first { $count } pairs are shown.
list-any-prize = Among { $count }

## Teams, turns and tiers

rule-spread = Spread evenly by “{ $column }”.
rule-balance = The sums of “{ $column }” differ by at most { $within }.
rule-bands = Balanced by bands of “{ $column }”.
rule-of-names =
    { $count ->
        [one] One rule keeps
       *[other] { $count } rules keep
    } people together or apart.
turns-round = Round { $round }
turns-left =
    { $count ->
        [0] nobody is left
        [one] 1 is left
       *[other] { $count } are left
    }
tier = tier { $tier }

## Notes

note-forced-pair =
    The rules leave { $giver } only one possible receiver{ $others ->
        [0] {""}
        [one] , and likewise one other person
       *[other] , and likewise { $others } others
    }. Whoever knows the rules can work that out.
note-no-secret =
    { $others ->
        [0] Everyone
       *[other] { $count } of the people
    } can work out every pair, from the rules and their own envelope. For a secret, add people or drop a rule.
note-seed-tells-pairs = Whoever knows the seed, the list and the rules can make this draw again, and see every pair. For a secret, use no seed.
note-people-left =
    { $count ->
        [one] One name in the earlier pairs is not in the list, and its pairs were
       *[other] { $count } names in the earlier pairs are not in the list, and their pairs were
    } skipped: { $names }.
note-seed-within-release = With rules, the same list, rules and seed give the same result only within this release of Tirada.

## Rules that cannot be kept

error-impossible = These rules are impossible to keep all at once. Drop or loosen one of them.
impossible-because = These rules are impossible to keep: { $reason }.
reason-no-receiver =
    { $givers } { $count ->
        [one] has
       *[other] have
    } nobody to give to
reason-few-receivers = { $givers } can only give to { $receivers }
reason-no-giver = nobody can give to { $receivers }
reason-few-givers = { $receivers } can only get a gift from { $givers }
reason-only-a-swap = two people can only swap
reason-cut-off = no circle can join { $people } to the rest and come back
reason-many-apart = { $people } must be apart, which takes { $count } teams
reason-many-together = { $people } must be together, and no team holds more than { $most }
reason-together-and-apart = { $people } must be both together and apart
reason-together-and-spread = { $people } must be together, and a team holds at most { $most } with “{ $value }” in “{ $column }”
reason-together-and-band = { $people } must be together, and are in one band of “{ $column }”
reason-uneven-total = the total of “{ $column }” cannot be shared out that evenly. Allow a greater difference
reason-outlier = with { $person } in it, any team is too far from the others in “{ $column }”. Allow a greater difference
error-too-tight = These rules are too tight for a fair draw to be found in time, and no unfair one is made instead. Drop or loosen one of them.
    .terminal = A higher --time-limit searches for longer.
sums-too-tight = The sums of “{ $column }” must be too close for a fair draw to be found in time. These teams can be drawn by bands instead: people are ranked by “{ $column }”, and every team gets its share of the top, the middle and the bottom.
    .terminal = For that, give --within bands. Or allow a greater difference, or search for longer with a higher --time-limit.
    .page = For that, write “bands” as the greatest difference. Or allow a greater one.
error-cannot-count = There are too many different cases for the arrangements to be counted in time. A draw does not need the count.
    .terminal = A higher --time-limit counts for longer.

## Mistakes

error-unknown-name = A rule names “{ $name }”, who is not in the list. The nearest names are: { $names }.
    .page = Remove that rule, or mend the list.
error-ambiguous-name = “{ $name }” could be several people of the list: { $names }. Write it exactly as it is there, or give them different names.
error-named-twice = One rule names “{ $name }” twice. Name each person once.
error-repeated-person = “{ $name }” is in the list more than once, and here each name must be one person. Tell them apart, with a surname for instance.
    .terminal = If it is one person, use --unique.
    .page = If it is one person, tick “{ unique }”.
error-weights-with-rules = Weights cannot be used with rules or turns, which treat everybody alike. Leave the weights out.
error-throws-with-rules = A real coin or die cannot be used with rules or turns. Let the computer draw, with a seed if you wish.
error-team-too-large = A team of at least { $size } needs as many entries, and the list has { $eligible }. Ask for smaller teams.
error-bad-within = The greatest difference must be a number from 0 up, such as 2 or 0.5, with no mark for thousands, or the word “bands”, and it is “{ $text }”.
error-missing-number = Line { $line } has no number in the column “{ $column }”. Fill it in.
error-unreadable-number = “{ $text }”, on line { $line } in the column “{ $column }”, is not a number. Write one such as 3 or 7.5.
error-ambiguous-number = “{ $text }”, on line { $line } in the column “{ $column }”, could have decimals or thousands. Write thousands with no mark, or decimals with a fourth digit.
error-empty-prize = Prize { $place } has no name. Give it one.
error-prizes-miscounted = The number of winners is { $winners }, and that of prizes is { $prizes }. Give a prize for each winner.
    .terminal = --prize sets the number of winners by itself.
error-not-pairs = This is not a table of two columns, the giver and the receiver. If it has more, head those two “giver” and “receiver”.
error-half-a-pair = Line { $line } lacks the giver or the receiver. Fill it in, or delete the line.
error-not-a-turn = Line { $line }, “{ $text }”, is not the number of a round and a name. The file is written again after each turn, so it can hold only those two columns, under “round,name”.
error-turns-in-workbook = The turns are kept as CSV, and this is a workbook. Save it as CSV.
error-folder-exists = { $path } exists already, and was left as it is. Choose another name for the folder.
error-file-busy = Another command has been using { $path } for longer than the time limit, so nobody was drawn. Let it finish, or stop it, and try again.
turn-saved =
    { $count ->
        [one] The turn is
       *[other] The turns are
    } recorded in { $path }, so do not draw again: { $names }{ $more ->
        [0] {""}
       *[other] ; and { $more } more
    }.
envelopes-saved = The envelopes are saved in { $path }, so do not draw again.
error-too-many-people = A draw with rules or turns takes at most { $limit } people. Split the list.
error-values-too-fine = The numbers to balance have too many digits. Round them.
error-no-such-person = A rule names person { $person }, counted from 0, and there are only { $people }.
error-values-miscounted = A rule has { $values } values for { $people } people.
