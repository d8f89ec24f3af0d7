## The frame

parts = Parts
part-dice = Dice
part-draw = Draw
part-penney = Penney
part-anydice = AnyDice
part-public = Public draw
question = Question
answer = Answer
how-it-works = How it works
unknown-link = This link is not one that this copy of Tirada knows. It may come from a newer one. Choose a part from the menu.
loading = Loading…
needs-script = Tirada needs JavaScript, which is not running here. Open this in a browser, and allow JavaScript in its settings.
file-is-previewed = An iPhone or an iPad only previews a file such as this. Open it on a computer, or ask whoever sent it for the address of a Tirada site.
needs-webassembly = Tirada needs WebAssembly, which this browser has turned off. In Safari, exclude this site from Lockdown Mode. In Edge or Chrome, make an exception for it in the security settings. Or use another browser.
privacy = Every number is exact, or says how far off it can be. Nothing you type leaves your device unless you share it.
is-one-file = This page is one file, and works offline.
licences = Licences
own-licence = Tirada is free software, under the MIT or the Apache-2.0 licence, as you prefer.

## The site

site-title = Tirada: exact odds and fair draws
site-about = Exact chances with dice, coins and cards, and fair draws for raffles, teams, turns and Secret Santa. It is free, and works offline.
manual = Manual
open-in-app = Open in the app
works-offline = Tirada is now on this device, and works offline.
how-to-install = For an icon, choose “Add to Home Screen” or “Install” in the browser's menu, or under Share on an iPhone.
install = Install
save-one-file = Save Tirada as one file
update-is-ready = A newer version is ready. It starts once Tirada has been closed and opened again.
update-now = Start it now

## What the device remembers

backups = What this device remembers
remembered-here =
    { $lists ->
        [0] No list is remembered here.
        [one] One list is remembered here.
       *[other] { $lists } lists are remembered here.
    } { $santa ->
        [0] { "" }
       *[other] A Secret Santa is remembered.
    }
storage-is-promised = The browser has agreed to keep them. A saved copy takes them to another device, and holds their names and any pairs.
storage-may-go = The browser may clear them, which Safari does after seven days without a visit. Save a copy, which holds their names and any pairs, and keep it to yourself.
lists-may-go = The browser may clear it one day. Save a copy under “What this device remembers”, at the foot of the page.
save-backup = Save a copy
restore-backup = Restore a copy…
backup-file-name = tirada-copy-{ $day }.json
not-a-backup = This file was not made by “Save a copy”, whose names start with tirada-copy. Saved turns or pairs open under Draw, in Turns or Secret Santa. Nothing has changed.
backup-is-newer = This copy comes from a newer Tirada. Update this one, and try again. Nothing has changed.
backup-is-damaged = This copy has been edited or cut short. Use another one. Nothing has changed.
backup-has-other-santa = The copy has a different Secret Santa from the one that is remembered here, and only one can be. If you cancel, only the lists are restored.
replace-santa = Replace the Secret Santa
restoring-failed = The browser did not let all of it be stored. It may be in a private window, or out of room.
restored =
    { $lists ->
        [0] The copy has no list.
        [one] The copy's list is now under Draw, in Turns.
       *[other] The copy's { $lists } lists are now under Draw, in Turns.
    } { $santa ->
        [0] { "" }
       *[other] Its Secret Santa is remembered.
    }
restored-beside = A list that differs from yours of the same title stands beside it: { $titles }

## Answers

working = Working it out…
cancel = Cancel
cancelled = The work was cancelled.
failed = Something went wrong while working this out, perhaps for lack of memory. You can try again, or ask something else.
too-deep-here = This goes deeper than this browser has room for. Write it with fewer levels of brackets or of calls, or use another browser or the command line.
page-was-closed = The browser closed the page while working this out, most likely for lack of memory, so it has not been started again. Make it smaller, or ask it on a computer.
try-again = Try again
try = Try:
clear = Clear
remove = Remove
print = Print
action-done = Done
action-failed = The browser did not allow it
whole-number-wanted = Type a whole number, from { $least } up.
copied-for-documents = Copied, for pasting into a document or an email.
link-is-local = Copied. This link opens only on this device, since the page is a file here. To share it, send the file too, and say to add the part from “#” on to its address.
saving = Saving the exact data…
cancel-save = Cancel the save
close = Close
redo = Redo
settings = Settings
answer-waits = The answer comes once the mistake is mended.
map-across = Across
map-down = Down
map-none = (no axis)
map-here = In this situation
map-unknown = No play from this start comes here, and such situations are blank on the map. To ask about one, start the game from it.
map-picture = A map of the best play. The fields above give the same for each situation.
save-strategy = Save the whole strategy
strategy-file-name = { $title } strategy
save-csv = Save as CSV
save-counts = Save the exact counts
counts-file-name = { $title }, exact counts
show-every-digit = Show every digit
axis-skips = The axis is not to scale: it jumps over some numbers.
back-to-estimate = Back to the estimate
copy-link = Copy link
share-link = Share link
share-chart = Share chart
share-result = Share result
share-text = Share the text
show-table = Show table
hide-table = Hide table
copy-table = Copy table
copy-chart = Copy chart
save-chart = Save chart
chart-label = Chart of { $title }. The arrow keys move along it.
times =
    { $times ->
        [1] once
       *[other] { $times } times
    }
tries-refused = The { $times } throws that were asked for are the cause.
drop-tries = Answer without the throws
tries-so-far = { $times } so far

## Dice

how-many-dice = Dice
plus = Bonus
dice-are-not-whole = The number of dice is a whole number, such as 3. Anything else goes in the roll below.
sides-are-not-whole = The number of sides is a whole number, such as 6. Anything else goes in the roll below.
bonus-is-a-test = A bonus is a number or some dice, such as -1 or 1d4. Comparisons go in the roll below.
bonus-has-no-place = This roll is more than dice and a bonus, so write the bonus in the roll itself.
target-wanted = Type a number, such as 7, 2.5 or 1/3.
notation = Or write the roll
notation-hint = Such as d20 + 5, 4d6kh3 or 8d10!cs>=8
open-question = Open a question…
save-question = Save the question
not-saved-for-slip = Not saved, since a marked field holds a value that cannot be used. Mend it first.
question-too-long = This page opens questions of up to { $limit } kB. Check that this is the right file.
go-to-slip = Show it in the question
compared-roll = Roll { $number }
add-roll = + Compare with another roll
remove-roll = Remove roll { $number }
is-anything = anything
is-exactly = exactly
is-at-least = at least
is-at-most = at most
is-more-than = more than
is-less-than = less than
is-between = between
target = Target
target-low = From
target-high = To
chart-shows = The chart shows
shows-exact = Exactly
shows-at-least = At least
shows-at-most = At most
explain-count = Show where the count comes from
roll-them = Roll the dice
roll-for-real = Roll it and show each die or card
how-dice =
    A chance is the number of ways to get what you want, divided by the number of ways the dice can land. Tirada counts both exactly, however many digits that takes.

    Two dice can land in 6 × 6 = 36 ways. Six of them make 7: 1+6, 2+5, 3+4, 4+3, 5+2 and 6+1. So the chance is 6/36, which is 1/6. Only 6+6 makes 12, so a 12 is six times rarer.

    Roll the dice under the chart to check. The dots show what came up: they jump about at first, and settle on the bars as the rolls add up.

    Cards are counted in the same way, but a card that is drawn does not go back. Five of 52 can be drawn in 2,598,960 ways, and 3,744 of those are a full house. Write draw(5, cards(52)) for such a hand, and read it with count(), has() or highest().

    A result can also be a word, such as "miss", or a pair, which gets a grid. With “given”, only the ways in which something is so are counted. The text of a calculator shows each of these.

## Calculators

part-calculators = Calculators
search-calculators = Search the calculators
search-example = birthday, poker, Risk…
calculators-found =
    { $count ->
        [0] No calculator matches. Try another word, or write your own.
        [one] One calculator matches.
       *[other] { $count } calculators match.
    }
calculators-near =
    No calculator has all those words. { $count ->
        [one] This is the closest.
       *[other] These are the closest.
    }
none-of-these = Something else
write-your-own = Write your own
write-your-own-about = Start from a short question and change it. It gets the same fields, and a link to send.
own-template =
    # My calculator
    # The first comment is the title, and this one says what it answers.

    let dice = 3;     # Dice [1..50]
    let target = 12;  # Total to reach

    let total = (dice)d6;

    "You reach it": total >= target;
    "The total": total
own-question = Your question
all-calculators = ← All calculators
open-as-calculator = Open it as a calculator
inputs = Values
find-value = Find
find-value-of = Find: { $label }
find-of = The answer that matters
find-reach = It must reach
find-reach-hint = A chance, such as 90%, or an average, such as 4.
show-tree = Show the tree
percentiles = Percentiles
divided-by = divided by
count-real-throws = Compare with real throws
tap-throws = Tap each throw, or type the counts
count-a-throw = Add a throw: { $outcome }
count-of = Count: { $outcome }
undo-throws = Undo
undo-throw-of = Undo “{ $outcome }”
clear-throws = Clear the throws
as-range = Range
range-of = Range: { $label }
range-from = { $label }, from
range-to = { $label }, to
range-joint = to
compare-all = Compare them all
reset-values = Reset the values
show-text = Show the text
hide-text = Hide the text
question-text = The question's text
show-best-play = Show the best play
try-it-out = Try it at random
values-cannot-happen = With these values, something that the question takes as known can never happen, so it has no answer. Change one of them.
how-calculator =
    The answer is worked out from every way that things can go, and not from trials. “Try it at random” does run trials, so that you can watch them settle on it.

    “Range” turns a value into many, and charts the answer against them. Two values can be ranges at once.

    A calculator is a few lines of text. Show the text to see just what it supposes, or change it to fit your own rules. The link holds your values and your changes.

## The editor

editor-hint = Functions are offered as you type, and Ctrl+Space lists them all.
completions = Completions
selection-deleted = Selection deleted
about-if = A if the test holds, or else B
about-abs = X without its sign
about-min = The lower of A and B
about-max = The higher of A and B
about-floor = X, rounded down
about-ceil = X, rounded up
about-round = The whole number nearest to X
about-largest-set = The most dice or cards of hand H that are alike
about-longest-straight = The longest run of consecutive numbers in hand H
about-duel = The pairs that dice A win against dice B, highest against highest
about-pool = The dice or cards of A and B, as one hand
about-chance = Yes with chance P, such as 1/6 or 30%
about-cards = The pack of N cards: 52, or the Spanish one of 40 or 48. Or cards by name: "As Kd"
about-ranks = The rank of each card of hand H
about-suits = The suit of each card of hand H
about-draw = N cards from deck H, none of them put back
about-count = How many dice or cards of hand H pass the test
about-only = The dice or cards of hand H that pass the test
about-highest = The N highest of hand H
about-lowest = The N lowest of hand H
about-without = Hand H with X taken out
about-common = What hand H shares with X
about-has = Whether hand H holds X
about-unique = One of each kind in hand H
about-sets = The size of each set of equals in hand H
about-sorted = Hand H itself as a result, highest first
about-best = The choice with the highest mean, made before rolling
about-worst = The choice with the lowest mean, made before rolling
about-choose = The ways to choose K things out of N
about-factorial = The ways to put N things in order
about-shuffle = The members of hand H in a random order, as a tuple
about-at = Part I of tuple T, counting from 1
about-poker = The strength of the best five of five to seven cards H, from 1 to 7,462
about-poker-hand = The kind of that poker hand, as a word such as "flush"
about-long-run = The share of the time that a process with no end spends in each state
about-let = Rolls X once and names it. A plain number becomes a field
about-given = Counts only the cases in which the test holds
about-until = Rolls again, and only this roll, until the test holds
about-deck = A deck with so many copies of each card
about-subsets = Every part of hand H, for choosing what to keep
about-contains = Whether sequence S holds the number N
about-count-in = How many times the values V are found in S
about-explode = Die D, rolled again and added on its highest face
about-highest-of = The sum of the N highest dice
about-lowest-of = The sum of the N lowest dice
about-middle-of = The sum of the N middle dice
about-maximum = The highest result that D can give
about-reverse = Sequence S backwards
about-sort = Sequence S in order, highest first
about-output = Shows the chances of D
about-loop = Repeats the block for each number
about-function = Defines a function, to be called in square brackets

## Draws

tab-pick = Draw from a list
tab-santa = Secret Santa
tab-turns = Turns
tab-assign = Assign
tab-seats = Seats
tab-tournament = Tournament
tab-flip = Flip a coin
tab-plan = Plans and costs
tab-shortcut = Unfair shortcuts
options-label = Names or options, one a line
options-example =
    Pizza
    Sushi
    Tacos
open-file = Open a file…
save-list = Save the list
list-file-name = list.txt
long-paste = A long pasted list
file-too-large = This page opens files of up to { $limit } MB. The command line takes larger ones.
file-unreadable = The file could not be read. Check that it is still there, and open it again.
list-not-kept = The browser cannot keep this list, so it will be gone if you reload the page.
list-is-empty = First type or paste a list, or open a text, CSV, Excel or LibreOffice file.
list-is-refused = First mend the list.
list-is-in-doubt = First answer the question about the list.
see-list-doubt = See the question about the list
see-list-refusal = See what is wrong with the list
see-list-notes =
    See { $count ->
        [one] the note
       *[other] the { $count } notes
    } on the list
the-list = The list
undo-list = Undo the last change to the list
saved-without-unticked = Saved, without the rows that are left out.
rows-label = The rows of the list
rows-hint = Untick a row to leave it out. Tap a cell to change it.
columns-hidden = Some columns are shown only once they are chosen below.
line = Line
use-name = Name
use-tickets = Tickets
use-id = Identifier
row-enters = Line { $line } enters
row-is-header = Line { $line } is the header
rows-left-out =
    { $count ->
        [one] 1 row
       *[other] { $count } rows
    } left out
only-rows-where = Only the rows where
and-where = And where
any-row = (any row)
filter-sign = Test
filter-value = Value
filter-empty = (empty)
sign-is = is
sign-is-not = is not
sign-at-least = is at least
sign-at-most = is at most
sign-above = is more than
sign-below = is less than
show-beside = Show beside each name drawn
show-nothing = nothing
open-excepted = + Leave out the people of a file, such as past winners…
people-excepted =
    { $count ->
        [one] The 1 person
       *[other] The { $count } people
    } of { $file } cannot be drawn
empty-cell = Empty
add-row = + Add a row
new-row = A new row
edited-row = Line { $line }
save-row = Save the row
find-row = Find a row
no-row-found = No row has that
rows-shown = { $from }–{ $to } of { $count }
first-rows = First rows
earlier-rows = Previous rows
later-rows = Next rows
last-rows = Last rows
header-row = Header row
no-header-row = none
columns-parted-by = Separator
split-lines = none
split-tickets = name, tickets
split-recipients = email recipients
split-tabs = tab
split-semicolons = semicolon
split-commas = comma
split-bars = bar
script-western = Western
script-central = Central European
script-cyrillic = Cyrillic
script-greek = Greek
script-turkish = Turkish
script-hebrew = Hebrew
script-arabic = Arabic
script-baltic = Baltic
script-vietnamese = Vietnamese
script-thai = Thai
script-chinese = Chinese
script-japanese = Japanese
script-korean = Korean
script-any = Unicode
no-column = none
name-column = Names
surname-column = Joined with
third-column = And with
weight-column = Weights or tickets
id-column = Identifier
column-number = Column { $number }
lost-column = { $heading } (not in this list)
column-is-lost = A rule reads a column that this list does not have. Choose another, or none.
what-to-draw = What to draw
shape-pick = Winners
shape-order = An order
shape-teams = Teams
how-many-winners = Winners
how-many-reserves = Reserves
split-by = Split by
split-count = number of teams
split-size = largest team size
split-min-size = smallest team size
split-number = Number
source = Drawn by
source-system = the computer
source-seed = a seed, to repeat it later
source-real = my own coin or die
seed = Seed
seed-hint = Any text. The same list and seed always give the same result.
seed-has-space = The seed is “{ $seed }”. Each ␣ is a space, and the result is different without it.
seed-is-empty = Now type a seed.
seed-is-spent = This seed gives only this result.
number-is-wrong = First mend the number that is marked above.
throwing = Throwing
a-coin = a coin
another-die = another die
use-optimal = Use the fewest throws (no table)
use-bent = The coin may be bent
draw-now = Draw
draw-again = Draw again
draws-may-repeat = Drawing again may give the same name.
use-turns = To call on everyone once, use Turns.
start-throwing = Start
start-again = Start again
what-came-up = What came up
add-throw = Add
throwing-is-over = The draw is done.
throws-are-lost =
    This draw is not finished, and { $count ->
        [one] its throw
       *[other] its { $count } throws
    } will be lost.
throws-wait-for-settings =
    A draw with other settings is not finished. { $count ->
        [one] Its throw is
       *[other] Its { $count } throws are
    } kept.
throws-wait-for-list =
    The list has changed in the middle of a draw. { $count ->
        [one] Its throw is
       *[other] Its { $count } throws are
    } kept, and the draw goes on if you undo the change.
resume-throwing = Go back to it
discard-throws = Discard it
undo = Undo
copy-result = Copy result
earlier-draws = Earlier draws ({ $count })
draw-stamp = Draw { $number }: { $time }
draw-file-name = tirada-draw
draw-not-kept = The browser has no room to keep this result through a reload. Copy or save it.
draws-not-kept = The browser has no room to keep { $count } of them through a reload. Save those that matter.
draws-are-gone =
    { $count ->
        [one] One draw
       *[other] { $count } draws
    } did not fit in the browser, and went with a reload.
draws-are-lost = The earlier draws cannot be brought back.
forget-draws = Forget the earlier draws
first-names-shown = These are the first { $shown } of { $total }. Copy or save the result to have them all.
flip-now = Flip
flip-tally = Heads { $heads }, tails { $tails }
flips-are-lost = This wipes the tally of { $count } flips.
how-many-options = Number of options
costs = Costs
which-shortcut = The shortcut
pick-ladder = A ladder: the winner meets the next
pick-bracket = A knockout with byes
pick-leftovers = Leftovers go to the first
pick-count = Counting heads
try-it = Try it
how-pick =
    A draw is fair when every option owns the same number of equally likely results. If some results are left over, nobody gets them: you throw again.

    To choose among three with a coin, flip it twice. Heads-heads is the first, heads-tails the second, tails-heads the third, and tails-tails means flip again. Each has one way out of the three that count, so each has exactly 1/3.

    The computer does just the same, with random flips of its own. Your list stays in this tab until you close it; to keep it longer, save it as a file.
how-plan =
    Throw until there are at least as many combinations as options, share them out equally, and start again on any that are left over.

    Five options need three flips, which give eight combinations. Five are used and three are left over, so a round succeeds 5 times in 8 and you flip 3 × 8/5 = 4.8 times on average. Four flips give sixteen combinations, three each with one left over: a longer round, but only 4.27 flips on average.
how-shortcut =
    A fixed number of flips can only give chances such as 1/2, 1/4 or 3/8, never 1/3 or 1/5. So a method that never throws again must be unfair, unless the options number 2, 4, 8 and so on.

    Say three friends use a ladder. The first two flip, and the winner flips against the third. The third needs to win once, which is 1/2. The others need to win twice, which is 1/4 each.

## Rules, prizes and tiers

name-prizes = Name the prizes
prizes-label = Prizes, one a line, the best first
prizes-are-empty = Now type the prizes.
tiers-by = Priority, lower numbers first
points-by = Priority, higher numbers first
highest-first = Highest first, as for points
winners-per = Winners for each
least-possible = the least possible
draw-number = draw { $number }
not-repeated =
    { $want ->
        [teams] No partners from { $file }
       *[places] Nobody repeats what they had in { $file }
    }
avoid-latest =
    { $want ->
        [teams] + Avoid the partners of draw { $number }
       *[places] + Avoid repeating draw { $number }
    }
avoid-saved =
    { $want ->
        [teams] + Avoid the partners of a saved result…
       *[places] + Avoid repeating a saved result…
    }
spread-by = Spread evenly by
balance-by = Balance the sums of
within = Greatest difference between teams
add-apart = + Keep people apart
tap-apart = Tap those who must all be in different teams
are-apart = Apart: { $names }
add-together = + Keep people together
tap-together = Tap those who must be in the same team
are-together = Together: { $names }
add-rule = Add the rule
remove-rule = Remove: { $rule }
rule-is-shrunk =
    { $names } { $count ->
        [one] is
       *[other] are
    } not in this draw. The rule holds for the rest.
rule-is-idle =
    { $names } { $count ->
        [one] is
       *[other] are
    } not in this draw, so the rule does nothing.
find-person = Find a name
names-in-sight = { $shown } of { $total } are shown.
rules-are-refused = First mend what is marked under the rules.
rules-need-computer = With rules, only the computer or a seed can draw.
see-arrangements = See the exact odds

## Secret Santa

households-by = No gifts within the same
add-household = + A couple or a household
tap-household = Tap those who must not give to each other
do-not-exchange = { $names } do not give to each other
add-never = + Someone must not give to someone
tap-never = Tap the giver, and then who must not get their gift
does-not-give = { $giver } does not give to { $receiver }
open-earlier-pairs = + Avoid an earlier year's pairs…
pairs-not-repeated =
    { $count ->
        [one] The pair in { $file } is
       *[other] The { $count } pairs in { $file } are
    } not repeated
no-swaps = No two people give to each other
one-circle = One circle through everybody
santa-is-drawn = The envelopes are ready.
santa-is-lost = This draw will be gone for good. Anyone who has seen their envelope, or been sent it, will need the new one.
santa-is-forgotten = This draw will be gone for good, in every tab, unless you have saved its pairs.
santa-is-outdated = The list or the rules have changed since this draw, which stays as it was.
santa-not-kept = The browser cannot keep this draw, so it will be gone if you reload the page.
santa-ends-with-tab = This draw lasts until the tab is closed, which a phone may do by itself.
remember-santa = Remember it on this device
who-can-read-santa = The envelopes stay in this browser until you have them forgotten, and are sent nowhere. Anyone who uses this browser can open them. So can other pages of the same site or, if this page is a file, other files opened in it.
other-santa-is-lost = They replace another Secret Santa that is remembered here.
santa-is-remembered = This draw is remembered on this device.
stop-remembering = Stop remembering it
santa-not-remembered = The browser did not let this be remembered. Save the pairs instead.
why-save-pairs = Save the pairs: they open here as sealed envelopes if someone forgets theirs, and serve for next year.
how-to-tell = Tell each person by
way-phone = Passing the phone
way-slips = Paper slips
way-files = Files to send
way-share = Sharing
share-how = Tap a name, and choose the app and the chat of that person alone. Their envelope opens in a browser.
sharing-failed = The browser did not share it. Tap the name again, or choose “Files to send”.
phone-how = Pass this device round. Each person taps their own name.
files-how = Tap a name to save that person's envelope, and send it to them alone, by chat or email. It opens in a browser.
slips-how = Fold each sheet along the dashed line, on to the hatching, without reading it. Then cut the strips apart and tape or staple each one shut.
slips-are-in-sight = The print preview and the unfolded sheets show the receivers, small and upside down at the right edge. Do not read them if you play too.
print-slips = Print the slips
slip-for = Secret Santa. Only for
envelopes-handed =
    { $how ->
        [opened] Opened
        [sent] Sent
       *[saved] Saved
    }: { $done } of { $total }
envelope-of = Envelope for { $giver }
only-if-you-are = Open it only if you are { $giver }, and nobody else is looking.
opened-before =
    It has been opened { $times ->
        [one] once
       *[other] { $times } times
    } already.
open-envelope = Open it
your-gift-is-for = Your gift is for
hide-and-pass = Hide it and pass it on
save-pairs = Save the pairs
pairs-tell-all = This file says who gives to whom. Keep it closed if you play too, and send it to nobody.
pairs-file-name = pairs-{ $year }.csv
forget-santa = Forget this draw
open-saved-pairs = Open saved pairs as envelopes…
santa-is-replaced = The file's envelopes take the place of this draw, which will be gone unless you have saved its pairs.
open-envelopes = Open the file
envelopes-sealed =
    { $count ->
        [one] One envelope
       *[other] { $count } envelopes
    }, sealed
envelopes-of-file = From { $file }
list-tells-pairs = This file says who gives to whom, and as a list it shows every pair. To remind one person, open it as envelopes, in “{ tab-santa }”.
show-pairs = Show every pair
wishes-from = Put the receiver's cells in the envelope
santa-message = A message for every envelope
santa-message-example = Up to 20 €. We swap on the 24th.
how-santa =
    Everyone gives one gift and gets one, and nobody gives to themselves. Every assignment that keeps your rules is exactly as likely as any other.

    Drawing one person after another, and redrawing only a name that does not fit, is not fair: with four people, some assignments come up twice as often as others. Tirada starts the whole draw again, or counts the ways to finish and draws in proportion.

## Things, seats and tournaments

things-label = What to give out, one a line
things-example =
    Volcanoes
    Rivers
    Deserts
things-are-empty = First type what there is to give out.
limit-places = Each has a number of places
places-of = Places: { $thing }
add-barred =
    { $kind ->
        [seats] + Where someone may sit
       *[things] + What someone may get
    }
tap-barred =
    { $kind ->
        [seats] Choose who, and tap the desks
       *[things] Choose who, and tap the things
    }
barred-how =
    { $kind ->
        [seats] Sits at
       *[things] Gets
    }
not-these = none of these
only-these = one of these
only-gets =
    { $kind ->
        [seats] { $name } sits at { $things }
       *[things] { $name } gets { $things }
    }
things-have-numbers = First say whether the numbers are places.
numbers-or-names = Each line ends with a number. If it is part of the name, put only a space before it.
take-as-places = The numbers are places
barred-who = Who
never-gets =
    { $kind ->
        [seats] { $name } does not sit at { $things }
       *[things] { $name } does not get { $things }
    }
tap-different = Tap those who must all get different things
get-different = Different things: { $names }
tap-same = Tap those who must get the same thing
get-same = The same thing: { $names }
room-rows = Rows
room-columns = Desks in a row
front-of-room = Front
tap-desks = Desks: { $count }. Tap one to take it out or put it back.
take-desk-out = Take out { $desk }
put-desk-back = Put back { $desk }
room-is-empty = First put a desk back.
tournament-form = Kind of tournament
form-knockout = Knockout
form-league = League
seeded-by = Seeded by
highest-is-first = The highest is the first seed, as with ratings
clubs-by = No first match within the same
how-to-seed = For seeds or clubs, paste or open a table with a column for each, such as Name, Seed and Club.
tap-not-first = Tap those who must not meet in the first round
do-not-meet = Not in the first round: { $names }
with-return-games = With return games
how-assign =
    Each person gets one thing. The things are shared out as evenly as can be or, if you give them places, none gets more people than its places. Every arrangement that keeps your rules is exactly as likely as any other.

    For next time, save the result as CSV. Open it then under “Avoid repeating a saved result”, and nobody gets the same again.
how-seats =
    Everyone gets a desk, and every plan that keeps your rules is exactly as likely as any other. Spare desks stay empty wherever the lot leaves them, so take out those that you want empty.

    For next time, save the result as CSV. Open it then under “Avoid repeating a saved result”, and nobody sits where they sat.
how-tournament =
    A knockout is filled up with byes to 4, 8, 16 or more places. The best seeds get the byes, and the first two can meet only in the final. Equal seeds, and those with none, are placed by lot. Every sheet that keeps your rules is exactly as likely as any other.

    In a league everyone meets everyone, in the fewest rounds, with home and away as even as can be. The schedule is fixed, and each entrant's place in it is drawn by lot.

## The show

show-start = As a show
show-replay = Replay as a show
show-title = The show
show-full-screen = Full screen
show-leave = Leave the show
show-wheel =
    { $count ->
        [one] A wheel with one name
       *[other] A wheel with { $count } names
    }
show-slices = Each slice is as large as its chance.
show-lesser-slices = Each slice is the chance of this place alone. Someone with many tickets is likelier to be waiting in a better one.
show-spin = Spin
show-reveal = Reveal
show-place = Place { $place }
show-next-place = Next place
show-all = See them all
show-skip = Skip to the end
show-tells-all = This reveals all the winners at once.
show-result = The result
show-teams = The teams
show-deal = Deal
show-deal-rest = Deal the rest
draw-is-covered = Draw { $number } is made and kept. Its result is covered, since the show is not over.
resume-show = Go on with the show
uncover-result = Uncover the result

## Turns

next-turn = Next
is-not-here = Not here today
take-turn-back = Take the turn back
take-earlier-turn-back = Take back the one before too
turn-is-taken-back = The turn of { $name } was taken back.
absent-turn-is-taken-back = { $name } is absent, and the turn was taken back.
give-turn-back = Undo: give { $name } the turn again
turn-is-covered = A turn is drawn and kept. It is covered, since the show had not told it.
uncover-turn = Uncover the turn
absent = absent
all-are-absent = Everybody is absent. Tap a name to bring them back.
turns-take-no-weights = Turns treat everybody alike. First set the weights to “none”.
attendance-how = ✓ marks who has had a turn in this round. Tap anyone who is absent, and again when they are back.
open-turns = Open turns…
save-turns = Save the turns
turns-file-name = turns.csv
restart-turns = Start the turns again
replace-turns = Replace the turns
turns-are-lost = The turns so far will be lost, unless you have saved them.
turns-await-answer = First answer the question below.
turns-of-other-group = The turns so far are of a list with other people: { $names }. Is this another group?
file-of-other-group = The file's turns are of people who are not in this list: { $names }. Is it another group's file?
start-afresh = Another group: start afresh
keep-turns = The same group: keep the turns
discard-turns-file = Another group: do not use it
use-turns-file = The same group: use it
who-is-this = “{ $name }” is in the turns, but not in the list. Who is that?
it-is = It is { $name }
it-is-another = Somebody who has left
several-are-near = Or answer for all of these at once:
all-are-the-same = These { $count } are the same people
turns-await-list = Turns so far: { $count }. Enter their list to go on.
remembered-has-other-names = The names have changed since “{ $title }” was remembered. Update it to have these names next time.
remembered-lacks-turns = New turns are not being remembered in “{ $title }”.
update-remembered = Update “{ $title }”
turns-not-kept = The browser cannot keep these turns, so save them before you reload the page.
remembered-lists = Lists on this device
remember-list = + Remember this list…
remember-on-device = Remember this list on this device
who-can-read = Its names and turns stay in this browser until you have them forgotten, and are sent nowhere. Anyone who uses this browser can read them. So can other pages of the same site or, if this page is a file, other files opened in it. On a shared computer, save the turns as a file instead.
unticked-are-remembered =
    { $count ->
        [one] The unticked name is
       *[other] The { $count } unticked names are
    } remembered too, and will enter next time. To leave a name out for good, delete it from the list.
list-is-replaced = The list that is here now will be replaced, and it is not remembered as it stands.
list-title = A name for the list
remember-it = Remember it
open-it = Open
forget-it = Forget
remembered-is-open = In use
open-remembered = Open { $title }
forget-remembered = Forget { $title }
remembered-is-lost = “{ $title }” and its turns will be removed from this device.
remembered-is-replaced = There is a list “{ $title }” already. Its names and turns will be replaced by these.
replace-remembered = Replace it
turns-are-remembered = Each turn of this list is remembered on this device.
turns-end-with-tab = This list and its turns last until the tab is closed.
remembering-failed = The browser did not let this be remembered. Save the turns as a file instead.
how-turns =
    “Next” draws among those who have not had a turn in this round, each with the same chance. When nobody is left, a new round starts.

    Someone who is absent is passed over, and can have their turn when they are back, if the round is still on. People may join the list and leave it at any time.

## Public draws

tab-announce = 1. Announce
tab-reveal = 2. Reveal
tab-verify = 3. Verify a receipt
tab-rfc3797 = RFC 3797
draw-title = Title
drawn-at = Drawn at
at-a-time = A time
at-a-round = A round of drand
draw-day = Date
draw-time = Time of day
draw-time-hint = In your time zone. Close the entries first, and leave time to post the text.
draw-round = Number of drand's round
time-is-empty = Now choose when to draw.
hour-is-empty = Now add the time of day.
day-is-empty = Now add the date, with its day, month and year.
time-is-unclear = The clocks change that day, so this time comes twice or never. Choose another.
announce-now = Announce
announce-again = Make a new announcement
announcement-is-older = The form has changed since the announcement below was made, and the announcement has not. Post only one text for a draw.
unsaved-is-lost = The announcement below has not been saved. A new one takes its place, and it cannot be made again.
announcement-is-unsaved = The announcement that you last made has not been saved, so it cannot be revealed yet.
go-and-save = Go back and save it
file-not-kept = The browser cannot keep this file, so it will be gone from here if you reload the page.
copy-winners = Copy the winners
step-save = Save the file
step-save-why = Keep it safe and to yourself. The draw cannot be made without it, and it cannot be made again.
save-announcement = Save the private file
look-for-file = Look for { $name } among your downloads. If it is not there, save it again.
file-is-there = I have the file
announcement-file-name = private-announcement-{ $tag }.json
step-post = Post this text
step-post-later = It appears here once the file is saved.
step-post-why = Post it now, where entrants will see it and when it was posted. It gives away no names.
copy-text = Copy the text
step-wait = Wait, and come back
step-wait-why = You may close this page. After { $time }, bring the file back.
step-reveal = Reveal the draw
drop-announcement = Drop the announcement's file here
reveal-is-empty = First open the file that you saved when you announced the draw.
what-was-announced = What was announced
fetch-reply = After { $time }, open this address and copy all that it shows:
beacon-reply = Paste drand's reply
open-reply = Open a saved reply…
save-receipt = Save the receipt
receipt-file-name = receipt-{ $tag }.json
publish-receipt = Publish it, so that anyone can verify the draw. It shows every name.
drop-receipt = Drop the receipt here
verify-is-empty = First open the receipt that the organiser published.
posted-commitment-hint = Paste all of it, or only its commitment, from where it was posted before the draw.
post-fails = The posted text has been changed
receipt-fails = The receipt does not hold
find-name = Find your name
show-everyone = Show the whole list
rfc-sources = The published numbers, a source on each line
sources-are-empty = Now type the numbers of each source, in the order that was announced.
how-announce =
    Whoever runs an ordinary draw could repeat it until a friend wins. In a public draw you fix the list first, and the winners come from a number that does not exist yet.

    That number comes from drand, a group of organisations that jointly sign a new round every three seconds. You post a commitment: a fingerprint of your list and of a future round. It gives away no names, and after that you can change neither without everyone seeing it.

    Nothing is sent anywhere. When the time comes, you fetch the round yourself and paste it here.
how-reveal =
    Each round of drand has just one valid signature. This page checks it against drand's key, which it has built in, so it does not matter who hands you the reply.

    The signature and the commitment together are the seed of an ordinary fair draw. It has one possible result, however often you make it. The receipt holds the list, the signature and the winners, so that anyone can make it again.
how-verify =
    This page works out the commitment from the receipt's list, checks drand's signature, and makes the draw again. If one name, weight or winner had been changed, it would say so.

    The rest is up to you: that the same commitment was posted before the round's time, that no other was posted for this draw, and that you are in the list with the right number of tickets.

    Use a copy of this page that did not come from the organiser.
how-rfc3797 =
    This is how the IETF picks its nominating committee. First publish the list, in order, and name some numbers that are still to come, such as next week's lottery results.

    When they are out, they are written as one key, and hashes of that key pick the entries one by one. Anyone with the list and the numbers gets the same result, with any program that follows the RFC.

## Penney's game

tab-odds = Odds
tab-reply = Best reply
tab-opening = Best opening
tab-table = Table
tab-play = Play
letter-heads = H
letter-tails = T
letter-red = R
letter-black = B
letter-green = G
name-heads = Heads
name-tails = Tails
name-red = Red
name-black = Black
name-green = Green
token-label = Letter { $number }: { $name }. Change it
tap-hint = Tap a letter to change it.
shorter = Shorter
longer = Longer
player-number = Player { $number }
add-player = + Add a player
remove-player = Remove this player
played-with = Played with
kind-coin = Coin
kind-cards = Cards
kind-roulette = Roulette
kind-die = Die
kind-symbols = Other
symbols = Symbols and their weights
symbols-hint = Such as A=3 B=2 C=1, or sun=1/2 rain=1/2
faces-offered = The menus offer the first { $limit } faces.
chance-of-heads = Chance of heads
red-cards = Red cards
black-cards = Black cards
scoring = The winner has
by-tricks = the most tricks
by-first-trick = the first trick
by-cards = the most cards
wheel = Wheel
wheel-european = European, with one green
wheel-american = American, with two greens
green-is = Green is
as-symbol = a letter of its own
as-wildcard = a wildcard
as-restart = a restart
as-skipped = ignored
explain-conway = Work out Conway's numbers
their-opening = The first player's pattern
pattern-length = Length of the patterns
beats = The chance that { $winner } beats { $loser }:
play-it = Play it
who-opens = Who plays
you-open = You first
computer-goes-first = Computer first
two-people = Two people
your-own-pattern = Your pattern
computers-pattern = Computer
second-pattern-waits = The computer chooses its own pattern. To play the link's second one, choose “{ two-people }”.
pattern-is-taken = The computer has chosen that very pattern. Change one of your letters to play.
throws = Throws
new-match = New match
match-is-lost =
    A new match wipes the score of { $games ->
        [one] the game
       *[other] the { $games } games
    } played with these patterns.
play-one = Play a game
play-many = Play { $times }
how-penney =
    Each player names a pattern, and the coin is flipped until one of them comes up. All patterns of three are equally likely in three flips, but not equally likely to come first.

    Take HHH against THH. If the first three flips are heads, HHH wins, and that happens one time in eight. Otherwise a tail has come, and any later run of heads must start with T, H, H. So THH wins the other seven times.

    Whatever the first player picks, the second can do better: take the opposite of their second letter, then copy their first two.

    With cards, a deck is turned over one card at a time, and the letters are the colours. When a player's pattern comes up, they take the cards on the table: that is a trick. Play starts afresh with the next card, until the deck runs out, and whoever has more tricks wins.
how-anydice =
    Paste any program written for AnyDice. It runs here unchanged, offline and with exact fractions, and the link holds the whole program.

    Each output makes a distribution. In output [highest 3 of 4d6], the square brackets call a function. A function of your own that takes ROLL:n runs once for each total of the dice, and one that takes ROLL:s once for each sorted roll. Tirada weighs every result by its chance.
gallery = Rolls from real games
gallery-more = More, with no notation
gallery-more-about = Birthdays, poker, battles…
gallery-ability = An ability score
gallery-advantage = Advantage
gallery-attack = An attack with criticals
gallery-pool = Successes, with extra dice
gallery-keep = Roll and keep
gallery-wild = A trait die and a wild die
gallery-fate = Fate
gallery-risk = Risk
gallery-five = Five of a kind
gallery-full-house = A full house
depth-automatic = automatic
program = Program
go-to-mistake = Show it in the program
examples = Examples
example-ability = The best three of four dice
example-loop = A loop over pools
example-function = A function for an attack
example-pools = Two pools, die against die
