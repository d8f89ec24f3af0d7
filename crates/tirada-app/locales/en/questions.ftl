## The reading

read-first-of-sweep =
    { $count ->
        [1] With the first value of the sweep, { $values }:
       *[other] With the first values of the sweeps, { $values }:
    }
read-given = count only the cases in which { $test }
read-knowing = knowing that { $test }, { $steps }
read-let-until = let { $name } be { $value }, rolled again until { $test }
read-let-parts = let { $names } be the parts of { $value }
read-heads = a coin shows heads
read-let-chance = let { $name } be true with a chance of { $chance }
read-let-test = let { $name } be true when { $test }
read-roll-again =
    { $names } { $count ->
        [1] is
       *[other] are
    } rolled again until { $test }, and nothing else is
read-if-then = if { $test }, { $steps }
read-with-chance = with a chance of { $chance }, { $steps }
read-else-with-chance = failing that, with a chance of { $chance }, { $steps }
read-otherwise = { $branches }; otherwise { $steps }
read-answer-yes = answer yes
read-answer-no = answer no
read-answer-by-chance = answer yes with a chance of { $chance }
read-event = an event happens that has a chance of { $chance }
read-fails = { $value } is false
read-one-if = 1 if { $test }, and otherwise 0
read-case-by-chance = { $yes } with a chance of { $chance }
read-result = the result of { $value }
read-outcome = the result of these steps: { $steps }
read-define = for { $call }, each time: { $steps }
read-call = { $name } of { $arguments }
read-block = { $first }; then { $steps }
read-holds = { $value } is true
read-not = it is not true that { $test }
read-and = and
read-or = or
read-case = { $yes } if { $test }
read-word = “{ $word }”
read-count-even = count the even ones
read-count-odd = count the odd ones
read-compound-penetrate = roll again and add one less to the same die whenever it shows { $point }
read-deck = a deck of { $cards }
read-copies = { $faces } (× { $weight })
read-cards = the pack of { $N } cards
read-ranks = the ranks of { $H }
read-suits = the suits of { $H }
read-suit = the suit of { $card }
read-draw =
    { $count } { $n ->
        [1] card
       *[other] cards
    } drawn from { $hand }
read-highest =
    the highest{ $n ->
        [1] {""}
       *[other] {" "}{ $count }
    } of { $hand }
read-lowest =
    the lowest{ $n ->
        [1] {""}
       *[other] {" "}{ $count }
    } of { $hand }
read-only = those of { $hand } that show { $point }
read-without = { $hand } without { $others }
read-common = what { $hand } shares with { $others }
read-unique = one of each kind among { $H }
read-sets = the sizes of the matching sets among { $H }
read-choose = the number of ways to choose { $K } out of { $N }
read-factorial = the factorial of { $N }
read-shuffle = a random order of { $H }
read-at = part number { $I } of { $T }
read-named-cards = the cards { $cards }
read-poker = the poker strength of { $H }
read-poker-hand = the kind of poker hand in { $H }
read-long-run = the state, in the long run, of { $CALL }
read-each = { $body } for each { $target } { $source }
read-each-if = { $body } for each { $target } { $source } where { $test }
read-in = in { $hand }
read-from-to = from { $low } to { $high }
read-total = the total of { $hand }
read-how-many = the number of members of { $hand }
read-how-many-are = the count of those that show { $point } among { $hand }
read-has = { $others } can be found among { $hand }
read-sorted = the list, highest first, of { $hand }

## Words, tuples and grids

result = Result
tuple-part = Part
different-results = Different results
given-held = Chance of what is given
cannot-be-given = no answer, since what it is given cannot happen
likeliest = most often { $value }, { $chance }
numbered-part = part { $number }
only-result = always { $value }
likeliest-tied = most often { $first } or { $last }, { $chance } each
likeliest-several = most often { $value } or one of { $others } others, { $chance } each
all-as-likely = { $count } results, { $chance } each
likeliest-shown = These are the likeliest { $shown } of { $count } results.
grid-margins = Each cell is the chance of both together, and a dot marks what cannot happen. The totals are the chances of each by itself.
grid-of-chances = Each cell is the chance, with the values of its row and its column.
grid-of-means = Each cell is the mean, with the values of its row and its column.
rolled-yes = yes
rolled-no = no
pieces-shown = What came up
took-tries = It took { $count } tries for what is given to hold. This is the last.

## The explanation

explain-yes = yes
explain-given = Of every { $total } equally likely cases, what is given holds in { $possible }. Only those are possible now, and the answer is favourable in { $favourable } of them. So the chance is { $favourable } in { $possible }, or { $chance }.
explain-draw = C(n, k) is the number of ways to choose k things out of n. So { $drawn } of { $cards } cards can be drawn in C({ $cards }, { $drawn }) = { $total } ways, all equally likely. A draw takes some of the { $counted } cards that are counted, and the rest from the other { $others }. These draws are favourable:
explain-counted = Counted cards

## Notes

note-other-rollers = { $reading }
note-unknown-word = The word “{ $word }” is looked for, and nothing in the question can give it. Check its spelling.
spelling = For that, write { $other }
likely-spelling = Perhaps you meant { $other }
elsewhere-highlights-critical = Here this counts a success, as 1 or 0. In Roll20 and rpg-dice-roller it only highlights a critical, and the die keeps its value.
elsewhere-includes-the-number = Here > and < are strict. In Roll20 they include the number.
elsewhere-counts-with-bonus = Here this tests one total. Roll20 counts the dice that pass, each with the bonus.
elsewhere-keeps-matching = Here this keeps the highest die and tests it. Avrae keeps every die that matches.
elsewhere-rerolls-total = Here each die is rerolled by itself. Other rollers reroll the total.
elsewhere-tens-and-units = Here this is one die with that many sides. Many games mean a d6 for each digit.
elsewhere-random-count = Here the second d drops dice. In AnyDice the first roll says how many dice to throw.
elsewhere-negative-face = Here the number is subtracted from the total. Other rollers take it for the face that is meant.
elsewhere-keeps-last = Here modifiers act in the order written. In rpg-dice-roller, keeps and drops come last.
elsewhere-keeps-from-all = Here each keep or drop acts on what the one before left. In rpg-dice-roller each looks at all the dice.
elsewhere-rerolls-once = Here one reroll follows the other, so a die can be rerolled twice. Avrae and rpg-dice-roller reroll it once at most.

## Refusals

error-word-not-number = A number is needed here, and this can be the word “{ $word }”. Test a word with = or !=, or turn it into a number with if().
error-tuple-not-number = A number is needed here, and this can be the tuple { $tuple }. Take a card's number with ranks(), or name the parts, as in let (a, b) = (1, 2).
error-not-a-tuple = A tuple of { $parts } parts is needed here, and this can be { $found }. Give every tuple the same number of parts.
error-no-parts = A tuple is needed here, and this can be { $found }. For a member of a hand, put the hand in order first, with sorted() or shuffle().
error-outside-tuple = This can be { $place }, and the parts of the tuple go from 1 to { $parts }. Add parts, or keep it within them with min() and max().
error-negative-factorial = This can be below zero, where there is no factorial. Leave those cases out with if().
error-not-a-hand = A hand is needed here, and this is one value, such as { $found }. Adding or counting dice leaves only a number; join them with pool() instead.
error-no-total = This is a hand, and its odds need one value. It has no total, since it can hold { $member }. Read it with count(), has() or ranks(), or list a small one with sorted(). Rolling a hand shows it as it is.
error-tuple-against-part = The tuple { $tuple } is compared with { $other }, which could only be a part of it. For cards, use ranks() or suits().
error-hand-not-dice = Cards, words, fractions and named hands take only keeps, drops and counts. Put any other modifier on dice of whole numbers, where they are thrown.
error-dice-as-size = The second argument says how many members to take, and these are dice. For the higher or lower of two rolls, use max() or min().
error-counts-every-value = This would count every member, whether it passes the test or not. Compare the hand itself, or put the test after an if.
error-missing-comparison = only() needs a hand and a comparison, as in only(6d6 >= 2).
error-missing-else = if() needs a value after each test, and a last one for when none holds.
error-no-such-pack = There is no pack of { $cards } cards, only of 52, 48 and 40. Write your own, as in deck{"{"}1..13:4{"}"}.
error-repeated-name = The name “{ $name }” is given twice here. Give each its own.
error-not-a-process = “{ $name }” comes back to the same arguments while it still has work to do. A function may do that only by calling itself once, as its last step, added or subtracted, or as an option of best() or worst(). Carry the result so far in a parameter instead.
error-decimal-point = In a question, decimals are written with a point.
error-thousands-or-decimals = This mark could part thousands or decimals. Leave it out, or write another number of decimals.
error-capped-explosion = This could multiply, or limit the number of explosions as in Foundry.
error-foreign-modifier = “{ $found }” is another roller's modifier, and is written otherwise here.
error-several-answers = One answer is wanted here, and this text has several. Leave one.
error-not-numbers = The result must be a whole number, and can be { $found }.
error-only-an-estimate = This has no exact distribution, only an estimate.
error-ambiguous-given = This given could mean two things. To say what is known, name the roll with let, and write given after the answer or among the question's own statements. To roll something again until a test holds, use until.
error-until-ignores-roll = The test after until must use the name that is rolled again, as in let t = 3d6 until t >= 10.
error-brackets-as-value = Square brackets hold a label, which is ignored, and a value is needed here. Use parentheses to group.
error-percent-or-modulo = Outside chance() and weights, % is the remainder of a division, and this looks like a percentage. Write the number that you mean.
error-comma-in-number = This comma looks like part of a number, and would stand between two. Write thousands with no mark and decimals with a point, or put a space after the comma.
error-fraction-of-dice = This could be a fraction of one die, or a number divided by several dice.
error-count-of-dice = A number of dice goes in parentheses, straight before the d, as in (n)d6.
error-label-or-test = Nothing in the question gives this word, so the test could never hold. To label an answer, write a colon after the word. To test for it, check its spelling.
error-always-yes = This is a number, and as a test it would count as yes unless it is 0. Compare it with something, or put a probability inside chance().
error-list-as-value = Braces add these values up. To test for any one of them, join a comparison for each with or.
error-tuple-among-numbers = This looks for one tuple, and the members are numbers. To look for several numbers, list them with no parentheses.
error-not-sorted = sorted() puts the highest member first, so it can never equal this. Write the tuple from the highest down.
error-whole-cards = No two cards of a pack are alike. Pairs are read from ranks(), and flushes from suits().
error-rank-or-suit = A rank and a suit have changed places here. A card is written (rank, suit); ranks() gives numbers, and suits() words.
error-condition-on-words = A target is for results that are numbers, and one result here is “{ $found }”. Leave the target out, or put the test in the question, with =.
error-unknown-input = The question has no input named “{ $name }”.
inputs-are =
    { error-unknown-input } { $count ->
        [0] An input is a let with a plain number, such as let n = 3.
       *[other] Its inputs are: { $names }.
    }
error-bad-setting = “{ $text }” does not say which input gets which value. Write it as n=3, n=0.25 or, for a range, n=1..10.
error-too-many-hands = This would list more than { $limit } different hands. Ask only for what you need of them, with count(), has() or highest().
error-too-many-orders = This would list more than { $limit } different orders. Shuffle fewer members, or deal only those that you need with draw(). A roll takes any number.
error-too-many-tries = What is given did not hold in { $limit } tries. It is too rare to roll, but its odds can still be worked out.

## Estimates

no-ends = no end either way
only-on-average = { $mean } on average
only-median = a median of { $median }, and no known mean
answer-is-cut = { $answer }, with its deepest calls cut off
note-estimated = { $why } The chart and any figure with ≈ are estimates, and no chance is off by more than { $bound }.
estimate-asked = An estimate was allowed.
estimate-slow = The exact answer would be slow.
estimate-large = The exact answer is past the limits.
fix-work-out-exactly = Work it out exactly
note-tail-dropped = This could go on for any time, so it is followed until hardly any chance is left. The chart and any figure with ≈ come from that, and no chance is off by more than { $bound }.
error-not-exact = This has no last outcome, so its whole answer can only be an estimate. A test of it, such as d6! >= 8, can be exact.
    .terminal = Leave --exact out to get the estimate.
error-no-bound = What is given is so rare that no estimate of this is close enough to be of use. Give something likelier.
calls-cut-chance = {" "}The chance of a run that is cut so is { $chance }.

## Whole games

read-best = whichever is highest on average among { $options }, chosen { $when }
read-worst = whichever is lowest on average among { $options }, chosen { $when }
read-bet = the bet that { $test }
read-best-bet = the likeliest of { $options }, chosen { $when }
read-worst-bet = the least likely of { $options }, chosen { $when }
read-chosen-knowing = knowing { $names }
read-chosen-blind = without knowing any roll
read-choice = each choice is made { $when }
read-subsets = that is a part of { $hand }
step = Step
step-first = At the start
step-chosen = chooses { $option }
strategy-heading = How to play { $choice }
strategy-choose = Choose
strategy-times = Times a game
strategy-caption = Each row is a situation or a range of them, the likeliest first, with what to choose, what that is worth, and how often it comes up on average under this play.
note-chosen-before-rolling = This choice is made before any of its dice are rolled, by their means. You may want to roll them all and then take one.
error-unknown-card = “{ $card }” is no card. Write a rank and then a suit, as in As, Kd or 10h: A, 2 to 10, J, Q or K, and c, d, h or s.
error-repeated-card = The card { $card } comes twice. A pack has one of each: take known cards out of it with without().
error-not-poker-cards = A poker hand is made of the 52 cards, and this can hold { $found }. Deal from cards(52), or name cards as in cards("As Kd").
error-poker-size = A poker hand has five to seven cards, and this has { $cards }. Join a player's cards to the board with pool().
error-no-long-run = long_run needs a call of a function that has arguments, always goes on, adds nothing and has no choices, as in long_run(go(0)).
error-not-a-word = “{ $text }” cannot be a word. Write it on one line, with no quotes inside it.
error-read-too-soon = This call reads “{ $name }” before the let that gives it a value. Move that let further up.
error-endless-game = “{ $name }” only grows and no test reads it, so this game has endless states. Cap it, as in min({ $name }, 100), or end the game when it is large.
error-too-many-states = This game has more than { $states } states, which do not fit in { $limit } MB. “{ $name }” takes the most values: cap it, or count it in larger steps.
error-long-run-too-large = This goes through more than { $limit } states, which is too many for a long run. If a value only grows, bring it round, as in (at + d6) % 40, or cap it with min().
error-inexact-game = A game that comes round again with choices, or for ever, needs exact dice, and these may go on without end. Cap them, as in min(d6!, 30), or set a depth for explosions.
error-no-strategy = There is no strategy to save, since this has no best() or worst().
error-strategy-too-large = This game has too many situations to list. To see what to do in one, ask for the game from there, so that the question starts with that choice.
note-only-the-mean = This game is too large for all its odds, so only its mean is given.
note-regret = The game is too large to settle every tie exactly. On average, the play that was found is within { $regret } of the best.
strategy-choose-name = Choose “{ $name }”
strategy-option = Option
strategy-range = { $low }{"\u00a0"}to{"\u00a0"}{ $high }
strategy-best-options = These are the best { $shown } of { $count } options.
strategy-no-choices = In “{ $roll }” there is nothing to choose.
error-may-not-end = This may never end: once it reaches { $state }, it cannot get out, or a player does best never to. Give that case a result, or a way to go on.
error-nothing-to-choose = This can leave nothing to choose from. Test for that first, with if().
error-random-options = Which options there are must be known before the choice. Roll this first, and give it a name.
error-unknown-mean = A choice needs the exact mean of each option, and this one's is only estimated. Set a depth for its explosions, or cap it with min().
error-wait-too-long = This comes to { $mean } on average, and has too many outcomes to list. Ask for the chance that it is over by some time, with a comparison such as “<= 1000”.
error-still-running = After { $states } different states, there are still more, and up to { $percent } % of the games have not ended. Whether or not they all end at last, that is too many to follow. Give the game a limit at which it stops.
error-too-many-calls = This makes more than { $limit } calls without coming to an end. Check that each call comes nearer to a case that stops.
error-number-as-test = Each side of an and or an or needs its own comparison. A bare value would always count as yes.
