## Games

colour-letters = RBG
game-fair-coin = With a fair coin: H is heads and T is tails.
game-biased-coin = With a coin whose chance of heads is { $heads }: H is heads and T is tails.
game-die = With a fair die of { $sides } sides.
game-symbols = With { $count } symbols, each with its weight.
game-roulette =
    With { $wheel ->
        [american] an American
       *[european] a European
    } roulette wheel: R is red and B is black. Green { $green ->
        [wildcard] matches either.
        [restart] wipes the run so far.
        [skip] is ignored.
       *[symbol] is a third letter, G.
    }
game-cards =
    With a deck of { $red } red cards (R) and { $black } black (B), { $score ->
        [first] stopping at the first trick.
        [cards] counting the cards taken.
       *[tricks] counting tricks.
    }

## Odds

pattern = Pattern
wins = Wins
odds = Odds
odds-to = { $first } to { $second }
odds-leave-ties-out = The odds set one player against the other, leaving ties out.
waits-alone = Waits alone
for-ever = for ever
no-end = No end
variance = Variance
mean-length = Mean throws in a game
mean-tricks = Mean tricks in a game
many-players = { $count } players
never-ends = the game never ends
throws-on-average = it takes { $mean } throws on average
always-a-tie = it is always a tie
wins-by = { $pattern } wins, { $odds }
favourite = { $pattern } is the favourite, at { $percent }
even-chances = the chances are even
joint-favourites = { $count } share the best chance, { $percent }
pattern-wins = { $pattern } wins
pattern-waits = { $pattern } waits alone
and-more = and { $count } more
green-readings = What green could mean
green-readings-explained = A wildcard matches either colour, a restart wipes the run so far, a symbol is a third letter, and a skipped green is ignored. Greens count as throws in all four.
green-wildcard = Wildcard
green-restart = Restart
green-symbol = Symbol
green-skip = Skip

## Conway's leading numbers

conway-heading = Conway's leading numbers
conway-method = Let { $names }. To find the number X·Y, compare the end of X with the start of Y at each length, and add up what the matches are worth.
conway-worth-fair = A match of one letter is worth 1, of two { $base }, of three { $square }, and so on.
conway-worth-weighted = A match is worth one over the chance of throwing its letters.
conway-pair = X·Y
conway-compared = End of X, start of Y
conway-number = Number
conway-matches =
    { $count ->
        [0] no match
        [1] a match at length { $lengths }
       *[other] matches at lengths { $lengths }
    }
conway-odds = The odds in favour of B are A·A − A·B to B·B − B·A. That is { $aa } − { $ab } to { $bb } − { $ba }, or { $second } to { $first }, so B wins with chance { $chance }.
conway-many =
    { $count ->
        [1] The mean wait for A is A·A
       *[other] For any one Y, multiply each X·Y by the chance that X wins, and add them up. The sum is the same for every Y, which settles the chances. The mean length of the game is that sum
    }{ $fair ->
        [1] , times the number of letters.
       *[0] .
    }
conway-too-many = Conway's leading numbers are worked out for up to six players.
conway-does-not-apply = Conway's formula does not settle this race, because it has a wildcard, a pattern that cannot come up, or one pattern inside another. These odds come from following each throw through the beginnings of the patterns.
conway-not-for-cards = Conway's leading numbers need independent throws, and each card dealt changes the deck. These odds come from counting every order of the colours, card by card.

## Strategy

opening = Opening
best-reply = Best reply
reply-wins = Reply wins
opening-wins = Opening wins
best-reply-to = The best reply to { $pattern }
every-best-reply = All the best
thumb = The rule of thumb is to answer 1-2-3 with not-2, 1, 2: the opposite of the second letter, then the opening without its last.
thumb-is-best = Here it gives { $pattern }, which is a best reply.
thumb-is-worse = Here it gives { $pattern }, which wins only { $percent } of the time.
best-openings = The best openings of length { $length }
best-reply-still-wins = The best reply wins
every-best-opening = All { $count }
only-csiriks = At this length there are too many best openings to list. These two are Csirik's and its mirror.
table-heading = The best reply to every opening of length { $length }
first-rows-shown = These are the first { $shown } rows of { $count }.
matrix-heading = Every pair
matrix-explained = Each cell is the chance that its column's pattern beats its row's.
matrix-too-large = With { $count } patterns, there are too many pairs to show.
cycle-heading = No pattern is the best
loses-to = { $loser } loses to { $winner }, { $odds }
cycle-explained = As in rock, paper, scissors, these go round in a circle. That is why it pays to choose second.
no-cycle = Here the best replies do not go round in a circle of wins: some opening holds its own against its best reply.

## Play

player-you = You
player-computer = Computer
player-one = Player 1
player-two = Player 2
computer-opens = The computer opens with { $pattern }.
match-intro = { $first } against { $second }, with odds of { $odds } for the first.
game-won =
    { $player ->
        [you] You win
        [computer] The computer wins
        [one] Player 1 wins
       *[two] Player 2 wins
    } with { $pattern }.
game-tied = It is a tie.
points-in-tricks = Tricks: { $most } to { $least }.
points-in-cards = Cards: { $most } to { $least }.
running-score = { $tally }. Exact chances: { $exact }.
games-won = Games won
score-after =
    The score { $count ->
        [0] so far
        [one] after one game
       *[other] after { $count } games
    }

## Refusals

what-sides = The number of sides
what-cards = The number of cards
what-length = The length
error-empty-pattern = A pattern needs at least one letter, as in HHT.
error-no-such-colour = “{ $found }” cannot be read as colours. Write R or red, and B or black.
error-no-such-symbol = “{ $found }” is not made of these symbols: { $symbols }.
error-green-in-pattern = A pattern can hold green only in roulette, when green is a symbol of its own. Use only R and B here.
error-not-a-chance = A chance lies from 0 to 1. Write it as 3/5, 0.6 or 60%.
error-bad-symbol = “{ $name }” cannot name a symbol. A name is not empty, and has no spaces, commas or hyphens.
error-repeated-symbol = The symbol { $name } is given twice. Letter case does not tell symbols apart.
error-too-few-symbols = A game needs at least two symbols, as in A=3 B=2.
error-symbol-without-weight = “{ $text }” has no weight. Write each symbol as A=3, and put the patterns before them.
error-empty-deck = The deck has no cards. Give it some red ones or some black ones.
error-never-ends = None of these patterns can ever come up, so the game cannot be played. Choose letters that have a chance.
error-too-many-sides = A die in this game has up to { $limit } sides.
error-search-too-long = This search is too large to finish. The longest patterns that can be searched here have length { $largest }.
error-cards-need-two = The card game is for exactly two players. Give two patterns.
error-play-patterns = Give one pattern to play the computer, or two to play each other. The computer opens only when it plays.
error-bad-reply = Your pattern must have { $length } letters, like the computer's, and be different from it.

