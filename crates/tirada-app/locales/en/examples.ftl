### The words of the calculators. Each English attribute is a text of the file examples/NAME.tirada, and another
### language's attribute of the same name replaces it there.
###
### .word-*  a label or a word in quotes, wherever it appears
### .name-*  a name that is no input, such as one that heads a column of the best play
### others   a comment. Where the English leaves out the comment's square brackets, they stay as they are

example-ability-scores =
    .title = Ability scores
    .about = Six scores for a new D&D character, each the best three of some dice: how high the best will be, and what they add up to.
    .input-dice = Dice for each score
    .input-wanted = The score that you hope for
    .word-at-least-one-score-that-high = At least one score that high
    .word-one-score = One score
    .word-all-six-added-up = All six added up

example-bands =
    .title = Bands of success
    .about = Two dice and a bonus give a miss, a partial success or a full one, as in Apocalypse World and its kin (PbtA).
    .input-bonus = Bonus
    .input-edge = You roll [-1: the worst two of three dice, 0: two dice, 1: the best two of three dice]
    .input-partial = A partial success, from
    .input-full = A full success, from
    .word-a-success-of-either-kind = A success of either kind
    .word-the-result = The result
    .word-miss = miss
    .word-partial = partial
    .word-full = full

example-birthdays =
    .title = The birthday problem
    .about = The chance that two people in a group share a birthday, if every day is as likely. The paradox is how few it takes.
    .input-people = People in the group
    .input-days = Days in the year
    .comment-1 = People come in one by one, and each may hit a day that is taken.
    .word-two-share-a-birthday = Two share a birthday
    .word-someone-else-in-the-group-shares-yours = Someone else in the group shares yours

example-blackjack =
    .title = The dealer's hand in blackjack
    .about = Where the dealer ends up from the card on show, standing on every 17, with so many packs that the cards dealt change nothing.
    .input-shown = The card on show, with 1 for an ace
    .comment-1 = An ace counts 11 for as long as that does not bust the hand.
    .word-the-dealer-busts = The dealer busts
    .word-the-dealers-total = The dealer's total
    .word-bust = bust

example-coin-flips =
    .title = Heads in a number of flips
    .about = How many heads come up when a coin, fair or bent, is flipped again and again: the binomial distribution.
    .input-flips = Flips
    .input-wanted = Heads that you want
    .input-heads = Chance of heads
    .word-exactly-that-many-heads = Exactly that many heads
    .word-that-many-or-more = That many or more
    .word-number-of-heads = Number of heads

example-combo =
    .title = Drawing a combo
    .about = The chance of holding both of two cards by a given turn, in Magic, Yu-Gi-Oh!, Pokémon or any game with a deck.
    .input-size = Cards in the deck
    .input-first = Copies of the first card
    .input-second = Copies of the second card
    .input-seen = Cards drawn by then, with the opening hand
    .word-you-hold-both-cards = You hold both cards
    .word-you-hold-the-first = You hold the first
    .word-you-hold-the-second = You hold the second

example-craps =
    .title = Craps
    .about = The pass line bet at the casino: 7 or 11 wins at once, 2, 3 or 12 loses, and any other total must come again before a 7.
    .input-point = The point [0: none yet, 4: 4, 5: 5, 6: 6, 8: 8, 9: 9, 10: 10]
    .word-the-pass-line-wins = The pass line wins
    .word-throws-until-it-is-settled = Throws until it is settled

example-damage =
    .title = Damage in a round
    .about = Attacks with a d20, as in Dungeons & Dragons (D&D, DnD): a 1 always misses, and a 20 hits and doubles the dice.
    .input-attacks = Attacks
    .input-bonus = Bonus to hit
    .input-armour = Armour class
    .input-edge = You roll [-1: with disadvantage, 0: as usual, 1: with advantage]
    .input-dice = Damage dice
    .input-sides = Their sides
    .input-extra = Bonus to damage
    .word-damage-in-the-round = Damage in the round
    .word-an-attack-hits = An attack hits

example-five-dice =
    .title = Five dice, with the best keeps
    .about = The chance of a combination in Yahtzee, Yatzy or poker dice, if after each throw you keep the dice that serve it best.
    .input-goal = You go for [0: five of a kind, 1: four of a kind, 2: a full house, 3: a run of five, 4: a run of four]
    .input-throws = Throws
    .word-you-get-it = You get it
    .name-dice = dice
    .name-left = left
    .name-kept = kept
    .name-keep = keep

example-hit-wound-save =
    .title = Hit, wound and save
    .about = The attacks that get through three throws of a die, as in Warhammer 40,000 (40k) and Age of Sigmar.
    .input-attacks = Attacks
    .input-hit = Hits on
    .input-reroll = Hit rolls thrown again [0: none, 1: ones, 2: all misses]
    .input-wound = Wounds on
    .input-save = The target saves on [2: 2+, 3: 3+, 4: 4+, 5: 5+, 6: 6+, 7: no save]
    .input-needed = Wounds that you need
    .word-unsaved-wounds = Unsaved wounds
    .word-you-get-the-wounds-that-you-need = You get the wounds that you need

example-lottery =
    .title = A lottery
    .about = The chance that one ticket wins the jackpot, or matches some numbers, in a lotto such as 6 from 49.
    .input-numbers = Numbers to choose from
    .input-picked = Numbers on a ticket
    .input-prize = Matches for the least prize
    .word-the-jackpot = The jackpot
    .word-any-prize = Any prize
    .word-numbers-matched = Numbers matched

example-medical-test =
    .title = A medical test
    .about = How likely someone is to be ill after a positive or a negative result: Bayes' theorem, and why false positives mislead.
    .input-prevalence = People who are ill
    .input-sensitivity = Ill people who test positive
    .input-specificity = Healthy people who test negative
    .word-ill-after-a-positive-result = Ill, after a positive result
    .word-ill-after-a-negative-result = Ill, after a negative result
    .word-a-positive-result = A positive result

example-opening-hand =
    .title = An opening hand and its mulligan
    .about = The lands in seven cards of a Magic deck, and the chance of a hand worth keeping if you may draw seven anew.
    .input-size = Cards in the deck
    .input-lands = Lands in the deck
    .input-fewest = Fewest lands that you keep
    .input-most = Most lands that you keep
    .input-mulligans = Mulligans that you would take
    .word-you-keep-the-first-hand = You keep the first hand
    .word-you-keep-one-with-the-mulligans = You keep one, with the mulligans
    .word-lands-in-a-hand = Lands in a hand

example-pity =
    .title = A rare drop with pity
    .about = Pulls in a gacha game or from loot boxes, where the chance climbs after a dry spell and the prize is certain in the end.
    .input-rate = Chance on each pull
    .input-soft = The pull from which it climbs
    .input-climb = It climbs each pull by
    .input-hard = The pull that is certain
    .input-done = Pulls since your last prize
    .input-saved = Pulls that you can afford
    .word-you-get-it-with-the-pulls-you-have = You get it with the pulls you have
    .word-pulls-that-it-takes = Pulls that it takes

example-poker =
    .title = Every poker hand
    .about = The chance of being dealt each hand of poker in five cards, from a pair to a royal flush.
    .input-pack = The pack [52: 52 cards, 36: 36 cards from the six up, 32: 32 cards from the seven up]
    .comment-1 = The ace also stands below the lowest card of the pack.
    .word-your-hand = Your hand
    .word-royal-flush = royal flush
    .word-straight-flush = straight flush
    .word-four-of-a-kind = four of a kind
    .word-full-house = full house
    .word-flush = flush
    .word-straight = straight
    .word-three-of-a-kind = three of a kind
    .word-two-pairs = two pairs
    .word-one-pair = one pair
    .word-high-card = high card

example-risk =
    .title = A whole battle in Risk
    .about = Who wins when both sides throw all the dice they may until one has no armies left. Leave out the army that must stay behind.
    .input-attackers = Attacking armies
    .input-defenders = Defending armies
    .comment-1 = It gives the attackers who are left. The defender wins ties.
    .word-the-attacker-wins = The attacker wins
    .word-attacking-armies-left = Attacking armies left

example-rounds-to-win =
    .title = Rounds to win a fight
    .about = How long it takes to bring a monster down with one attack a round, in D&D, Pathfinder or any game with hit points.
    .input-health = The monster's hit points
    .input-hit = Chance to hit
    .input-dice = Damage dice
    .input-sides = Their sides
    .input-extra = Bonus to damage
    .input-limit = Rounds that you can last
    .word-rounds-to-win = Rounds to win
    .word-you-win-in-time = You win in time

example-ruin =
    .title = The gambler's ruin
    .about = You bet one chip at a time until you reach your goal or have none left. Red in roulette wins 18 times in 37.
    .input-chips = Chips to start with
    .input-goal = Chips at which you stop
    .input-win = Chance of winning a bet
    .word-you-reach-your-goal = You reach your goal
    .word-bets-until-it-is-over = Bets until it is over

example-run-of-heads =
    .title = A run of heads
    .about = The chance of a streak of heads somewhere among many flips of a coin. It is likelier than most people think.
    .input-flips = Flips
    .input-run = Heads in a row
    .input-heads = Chance of heads
    .comment-1 = All that matters is the flips to come and the streak so far.
    .word-a-run-that-long-or-longer = A run that long or longer

example-snakes-and-ladders =
    .title = Snakes and ladders
    .about = How many turns one player needs to reach square 100 on the board of Chutes and Ladders.
    .input-start = Your square, or 0 before the first turn
    .input-finish = A throw that passes 100 [0: is lost, 1: wins, 2: bounces back]
    .comment-1 = Each pair is where a ladder or a snake starts, and where it leads.
    .word-turns-to-finish = Turns to finish

example-spanish-pack =
    .title = A hand from the Spanish pack
    .about = Coins, court cards and pairs in a hand for brisca, mus or tute.
    .input-pack = The pack [40: 40 cards, 48: 48 cards]
    .input-dealt = Cards in the hand
    .word-at-least-one-card-of-coins = At least one card of coins
    .word-at-least-one-court-card = At least one court card
    .word-two-or-more-of-one-rank = Two or more of one rank
    .word-cards-of-coins = Cards of coins

example-stickers =
    .title = An album of stickers
    .about = How many stickers you must buy to fill an album with no swapping: the coupon collector's problem.
    .input-album = Stickers in the album
    .input-owned = Different ones that you have
    .word-stickers-to-buy = Stickers to buy

example-success-pool =
    .title = A success pool with botches
    .about = Ten-sided dice as in Vampire and the World of Darkness: each 1 cancels a success, and a 1 with no success at all is a botch.
    .input-dice = Dice in the pool
    .input-difficulty = Difficulty
    .input-needed = Successes that you need
    .word-you-succeed = You succeed
    .word-you-botch = You botch
    .word-successes = Successes

example-symbol-dice =
    .title = Dice with symbols
    .about = The narrative dice of Genesys and Star Wars, where failures cancel successes and threats cancel advantages.
    .input-ability = Green ability dice
    .input-proficiency = Yellow proficiency dice
    .input-boost = Blue boost dice
    .input-difficulty = Purple difficulty dice
    .input-challenge = Red challenge dice
    .input-setback = Black setback dice
    .comment-1 = A face is (successes, advantages). A triumph counts as a success, and a despair as a failure.
    .word-you-succeed = You succeed
    .word-you-succeed-with-advantage = You succeed with advantage
    .word-you-succeed-with-threat = You succeed with threat
    .word-a-triumph = A triumph
    .word-net-successes = Net successes

example-three-doors =
    .title = Three doors
    .about = The Monty Hall problem. You pick a door, and the host, who knows where the prize is, opens an empty one. Should you switch?
    .input-doors = Doors
    .input-opened = Empty doors that the host opens
    .comment-1 = After a wrong pick, the prize is behind one of the other shut doors.
    .word-you-win-by-switching = You win by switching
    .word-you-win-by-staying = You win by staying

example-two-events =
    .title = Two events
    .about = The chance of both, either or neither of two independent events, A and B.
    .input-first = Chance of A
    .input-second = Chance of B
    .word-both = Both
    .word-at-least-one = At least one
    .word-exactly-one = Exactly one
    .word-neither = Neither

example-urn =
    .title = Balls from an urn
    .about = How many red balls you take from a bag, with or without putting each one back: the hypergeometric and binomial distributions.
    .input-balls = Balls in the urn
    .input-red = Red balls among them
    .input-taken = Balls that you take
    .input-back = Each ball taken [0: stays out, 1: is put back]
    .input-wanted = Red balls that you want
    .word-exactly-that-many-red-balls = Exactly that many red balls
    .word-that-many-or-more = That many or more
    .word-red-balls-taken = Red balls taken

example-wait-for-six =
    .title = The wait for a six
    .about = How many throws of a die it takes to get a six, or several: the geometric and negative binomial distributions.
    .input-sixes = Sixes that you need
    .input-order = They must come [0: at any time, 1: in a row]
    .input-throws = Throws that you have
    .word-throws-that-it-takes = Throws that it takes
    .word-your-throws-are-enough = Your throws are enough
