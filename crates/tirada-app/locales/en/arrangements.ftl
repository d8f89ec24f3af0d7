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
who = Name
thing = Gets
first-side = First
second-side = Second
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
rule-closest = The sums of “{ $column }” differ by { $least }, and no teams are closer.
rule-new-partners =
    Nobody is with a partner from { $count ->
        [one] the earlier draw
       *[other] the { $count } earlier draws
    }.
rule-per = Drawn in each group of “{ $column }”.
team-with-sum = Team { $number } (sum { $sum })
no-tier = no number
turns-round = Round { $round }
turns-left =
    { $count ->
        [0] nobody is left
        [one] 1 is left
       *[other] { $count } are left
    }
tier = tier { $tier }

## Things, seats and tournaments

assigned = Who gets what
seating-plan = Seating plan
room-front = Front
rule-never =
    A rule limits what { $count ->
        [one] one person
       *[other] { $count } people
    } can get.
rule-new-things =
    Nobody has what they had in { $count ->
        [one] the earlier draw
       *[other] the { $count } earlier draws
    }.
knockout = Knockout
knockout-size =
    { $count } entrants{ $byes ->
        [0] {""}
        [one] , 1 bye
       *[other] , { $byes } byes
    }
bye = (bye)
match = Match
sheet-part = Part { $number }
winner-of-part = Winner of part { $number }
rule-ranks = Seeded by “{ $column }”, lowest first, and by lot among equals.
rule-ratings = Seeded by “{ $column }”, highest first, and by lot among equals.
rule-groups = No two with the same “{ $column }” meet in the first round.
rule-first-round =
    { $count ->
        [one] One rule keeps
       *[other] { $count } rules keep
    } some entrants from meeting in the first round.
league = League
league-size =
    { $rounds ->
        [one] one match
       *[other] { $matches } matches in { $rounds } rounds
    }
league-round = Round { $round }
league-round-with-rest = Round { $round } ({ $name } rests)
home = Home
away = Away
rounds-folded = Only the first { $count } rounds are shown. The CSV has them all.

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
        [one] One name of an earlier draw is not in the list, and was
       *[other] { $count } names of earlier draws are not in the list, and were
    } skipped: { $names }.
note-things-gone = These, from an earlier draw, are not there to be given now, and were skipped: { $names }.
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
reason-many-apart =
    { $people } must be apart, which takes { $count } { $places ->
        [things] different things
        [matches] matches
       *[teams] teams
    }
reason-many-together =
    { $people } must be together, and { $places ->
        [things] nothing can go to
       *[teams] no team holds
    } more than { $most }
reason-together-and-apart = { $people } must be both together and apart
reason-together-and-spread = { $people } must be together, and a team holds at most { $most } with “{ $value }” in “{ $column }”
reason-together-and-band = { $people } must be together, and are in one band of “{ $column }”
reason-uneven-total = the total of “{ $column }” cannot be shared out that evenly. Allow a greater difference
reason-outlier = with { $person } in it, any team is too far from the others in “{ $column }”. Allow a greater difference
reason-least-difference = the sums of “{ $column }” differ by { $least } in the closest teams. Allow that difference, or give none
reason-no-thing =
    { $people } { $count ->
        [one] is
       *[other] are
    } barred from everything
reason-no-room =
    there are { $count } people, and { $places ->
        [one] one place
       *[other] { $places } places
    }
reason-few-places = { $people } can only have { $things }, with room for { $places }
reason-no-taker = somebody must have { $things }, and nobody may
reason-few-people = { $needed } people must have { $things }, and only { $people } may
reason-clash =
    { $count ->
        [one] there is no way to keep this one
       *[other] these { $count } clash
    }: { $rules }{ $more ->
        [0] {""}
       *[other] ; and { $more } more
    }
clash-both = { $first }; { $last }
clash-apart = { $people } apart
clash-together = { $people } together
clash-never = { $person } never gets { $thing }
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
error-not-places = This is empty, or not the result of a draw. It needs a column headed “name” and one headed “team” or “thing”, as Tirada's CSV has.
error-half-a-place = Line { $line } lacks the name, or what that person got. Fill it in, or delete the line.
error-draws-run-together = “{ $name }” is there twice, as if one draw ran on into the next. Put the header above each draw, or give each a file of its own.
error-draws-side-by-side = The column “{ $column }” seems to be another draw. Give each draw a file of its own, or delete that column.
error-blocks-of-columns = This has several columns, empty lines and no header, so its teams cannot be told. Save the result as CSV, or head its columns “name” and “team”.
doubt-unread-places = The things have a column “{ $column }”, which would be ignored.
    .terminal = If it has their places, name it with --places-column. If not, add --as-is.
doubt-other-things = An earlier draw has none of the things that are given now. It has “{ $thing }”, for one.
    .terminal = If that is as you meant it, add --as-is.
doubt-no-partners = No two people of the list were together in one of the earlier draws, so it would change nothing.
    .terminal = If that is as you meant it, add --as-is.
in-things = In the things to give: { $text }
refusal-in-things = { in-things }
    .terminal = For their file, --to-column stands for --column.
doubt-first-thing = “{ $thing }”, the first of the things to give, may be a heading.
    .terminal = If it is, name it with --to-column. If it is not, add --as-is.
what-places = The places of “{ $thing }”
error-unknown-thing = A rule names “{ $name }”, which is not among the things. The nearest are: { $names }.
    .page = Remove that rule, or mend the things.
error-repeated-thing = Some things are there more than once: { $names }. Name each once. To let more people have one, give it more places.
error-thing-is-file = “{ $path }” is a file, and would be taken for the only thing. To read the things from it, use --to-from.
error-room-too-large = A room has at most { $limit } rows and { $limit } columns. Draw each half by itself.
error-no-opponent = A tournament needs two entrants or more. Add some.
error-league-too-large = A league takes at most { $limit } entrants. Split it into divisions.
error-missing-group = Line { $line } has no group in the column “{ $column }”. Fill it in, or leave that person out.
error-group-too-small = The group “{ $group }” has { $eligible } who can be drawn, and { $count } are wanted. Ask for fewer winners or reserves, or leave that group out.
error-envelope-too-long = An envelope holds { $limit } characters of message, and as many of one person's wishes. Shorten them.
error-no-such-thing = A rule names thing { $thing }, counted from 0, and there are only { $things }.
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
