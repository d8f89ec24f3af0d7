## The frame, dice, draws and Penney's game

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-condition = Condition (one at most)
heading-output = Output
heading-examples = Examples:

value-roll = ROLL
value-view = VIEW
value-file-svg = FILE.svg
value-low = LOW
value-high = HIGH
value-format = FORMAT
value-seconds = SECONDS
value-folder = FOLDER

help-tirada = Exact odds and fair draws with dice, coins and cards. Each answer is a true fraction or has a proved bound, and nothing leaves your machine.
usage-tirada = tirada COMMAND [OPTIONS]
help-arg-help = Show this help
help-arg-version = Show the version
help-arg-lang = The language, { $other_tags } or { $last_tag }. By default, the system's
help-arg-format = text (the default), json, csv or markdown
help-arg-json = Short for --format json
help-arg-digits = Round to this many decimals
help-arg-time-limit = Give up after this long: 60 by default, 0 for never
help-arg-plot = Also save the chart as an SVG picture
help-arg-all = List every row, and every digit of long numbers

help-dice = The exact chances of a roll or a hand of cards, or of several
usage-dice = tirada dice (ROLL... | --from FILE | --example NAME) [OPTIONS]
examples-dice =
    tirada dice 2d6 --exactly 7
    tirada dice '2d6 + d8 - 1' --at-least 12
    tirada dice '2d20kh1 + 5' --at-least 15
    tirada dice '(1..10)d10cs>=8' --at-least 3
    tirada dice 'count(ranks(draw(5, cards(52))) = 1)' --at-least 2
    tirada dice 3d6 d20 --view at-least --plot chart.svg
    tirada odds --example birthdays --find people=2..100 --reach 50%
    tirada odds 'let a = d4; let b = d4; a > b' --tree
    tirada odds d6 --observed 7 12 8 15 11 7
help-arg-rolls = A roll such as 2d6, 4d6kh3 or '10d10!cs>=8'. Put it in such quotes if it has spaces or signs other than + and -
help-arg-exactly = The total is exactly T
help-arg-at-least = The total is T or more
help-arg-at-most = The total is T or less
help-arg-more-than = The total is more than T
help-arg-less-than = The total is less than T
help-arg-between = The total is from LOW to HIGH, both included
help-arg-view = What the chart shows: exact (the default), at-least or at-most
help-arg-summary = Give only the figures, without a row for each total
help-arg-example = Use a ready-made calculator; tirada examples lists them
help-examples = List the ready-made calculators, or print the text of one
usage-examples = tirada examples [WORD...] [--text NAME]
examples-examples =
    tirada examples cards
    tirada odds --example risk --set attackers=12
    tirada examples --text risk > battle.tirada
help-examples-search = List only those that all these words find
help-examples-text = Print this one's question, to learn from or to change
value-word = WORD
help-dice-strategy = Also save the best play in every situation, as CSV
help-dice-explain = Show where the count comes from, a binomial with its normal approximation, or the best play
help-dice-tree = Draw the tree, and work out total probability and Bayes' theorem from it
help-dice-find = Find the value of an input at which the answer reaches --reach
help-dice-reach = The chance or the mean to reach, such as 90% or 4
help-dice-of = The answer that is to reach it, by label or number. By default, the first
help-dice-observed = How often each result came up in real throws: is the die fair?
help-arg-percentile = Also give the least result whose cumulative chance reaches P %. Can be repeated
value-search = NAME=LOW..HIGH
value-answer = ANSWER
value-count = COUNT

help-arg-simulate = Also try it N times, and show the counts beside the exact chances
help-arg-seed = Any text. The same seed gives the same result again

heading-source = Source (the system's random generator by default)
value-text = TEXT
value-method = METHOD
value-shortcut = SHORTCUT
help-plan = How to choose fairly with a real coin or die, and what it costs
usage-plan = tirada plan N | A..B | LIST [--with coin|dS] [OPTIONS]
examples-plan =
    tirada plan 5
    tirada plan pizza sushi tacos --weights 2 1 1 --with d6
    tirada plan 2..12
help-plan-options = A number of options, a range of numbers such as 2..12, or the options themselves
help-plan-with = coin (the default), or a die such as d6
help-shortcut = Why a tempting way to choose with a coin is unfair
usage-shortcut = tirada shortcut ladder|bracket|leftovers|count N [OPTIONS]
examples-shortcut = tirada shortcut ladder 5 --simulate 1000
help-shortcut-name = ladder (the winner meets the next), bracket (a knockout with byes), leftovers (spare combinations go to the first) or count (the number of heads)
help-shortcut-options = The number of options
help-flip = Flip a coin
usage-flip = tirada flip [--times N] [OPTIONS]
help-arg-times = How many times
help-pick = Draw one winner or several, with reserves
usage-pick = tirada pick LIST [--winners K] [--reserves R] [SOURCE] [OPTIONS]
examples-pick =
    tirada pick pizza sushi tacos --with coin
    tirada pick 1..30 --winners 3 --reserves 2
    tirada pick --from entries.xlsx --column name --weight-column tickets
help-arg-winners = How many winners: 1 by default
help-arg-reserves = How many reserves, in order, for winners who drop out
help-arg-with = Use your own coin, or a die such as d6, and type in its throws
help-arg-throws = All the throws at once, such as 'TT HT' or '6 2'
help-arg-method = rule (the default), or optimal, which needs the fewest throws
help-arg-bent = Read the flips in pairs, which is fair even with a bent coin
help-shuffle = Put a whole list in a random order
usage-shuffle = tirada shuffle LIST [SOURCE] [OPTIONS]
help-teams = Split a list into random teams
usage-teams = tirada teams LIST (--count N | --size N | --min-size N) [OPTIONS]
help-teams-count = Make this many teams
help-teams-size = Make the fewest teams that hold at most this many each
help-teams-min-size = Make the most teams that hold at least this many each
examples-teams =
    tirada teams --from class.csv --column name --min-size 4 --spread-column level
    tirada teams Ana Eva Luis Marta --count 2 --apart Ana Luis
heading-rules = Rules
value-giver = GIVER
value-receiver = RECEIVER
help-teams-odds = Draw nothing, and count the arrangements that keep the rules
help-teams-spread-column = Share out each value of this column evenly. Repeat it for several
help-teams-apart = No two of these share a team. Repeat it for each set, after the list
help-teams-together = All of these share a team. Repeat it for each set, after the list
help-teams-balance-column = A column of numbers, whose sums are as close in all teams as can be
help-teams-not-with = No two who shared a team in this saved result share one now. It may be repeated
help-teams-within = Let those sums differ by up to this. Or bands, to rank people by the column and spread each band evenly
help-pick-prize = The name of the next place. Repeat it for each winner, the first prize first
help-pick-turns = Call on everyone once before anyone twice, keeping count in this CSV file
help-shuffle-tier-column = Put lower numbers of this column first, by lot within each number. Empty cells come last
help-shuffle-highest-first = Put the higher numbers first, as for points
help-pick-per = Draw the winners and reserves in each group of this column
help-list-winners = Add each entry's chance of being among this many winners
help-santa = Draw a Secret Santa, in which every assignment is equally likely
usage-santa = tirada santa LIST [RULES] (--out FOLDER | --show | --odds) [OPTIONS]
examples-santa =
    tirada santa Ana Eva Luis Marta --apart Ana Luis --out envelopes
    tirada santa --from family.csv --group-column home --never-from 2025/pairs.csv --out 2026
help-santa-out = Write a sealed envelope for each giver into this new folder
help-santa-show = Print who gives to whom
help-santa-odds = Draw nothing, and give the number of assignments and the chance of each pair
help-santa-group-column = People with the same cell in this column do not give to each other
help-santa-apart = None of these gives to another of them. Repeat it for each set, after the list
help-santa-never = The first does not give to the second. It may be repeated
help-santa-never-from = The same for each row of a table, such as last year's pairs.csv
help-santa-no-swaps = No two people give to each other
help-santa-circle = The gifts go round one circle, through everybody
help-santa-message = A text for every envelope, such as the budget and the date
help-santa-show-column = Put the receiver's cell, such as their wishes, in the envelope. Repeat it for several
value-thing = THING
help-assign = Give each person a topic, a chore, a seat or a named team
usage-assign = tirada assign LIST (--to THING... | --to-from FILE) [RULES] [OPTIONS]
examples-assign =
    tirada assign Ana Eva Luis --to dishes floor bins --never Ana bins
    tirada assign --from class.csv --to 1..30 --never-from last-term.csv
help-assign-to = The things, after the list. The numbers that get each differ by at most one
help-assign-to-from = Read the things from a file
help-assign-to-column = The column of that file that names them
help-assign-places-column = The column of that file with the most people that each can take
help-assign-odds = Draw nothing, and give the number of arrangements and each person's chances
help-assign-never = This person does not get this thing. It may be repeated
help-assign-never-from = Nobody gets what they got in this saved result. It may be repeated
help-assign-apart = No two of these get the same thing. Repeat it for each set, after the list
help-assign-together = All of these get the same thing. Repeat it for each set, after the list
help-bracket = Draw a knockout, with seeds and byes
usage-bracket = tirada bracket LIST [RULES] [OPTIONS]
examples-bracket =
    tirada bracket Ana Eva Luis Marta Pablo --plot sheet.svg
    tirada bracket --from entries.csv --rank-column seed --group-column club
help-bracket-odds = Draw nothing, and give the number of sheets and the chance of each first match
help-bracket-plot = Also save the sheet as an SVG picture
help-bracket-rank-column = Seed by this column, 1 first. Equals go by lot, and empty cells come last
help-bracket-highest-first = Seed the highest number first, as for ratings
help-bracket-group-column = People with the same cell in this column do not meet in the first round
help-bracket-apart = Nor do these. Repeat it for each set, after the list
help-league = Draw the fixtures of a league, in which everyone meets everyone
usage-league = tirada league LIST [--twice] [OPTIONS]
help-league-twice = Add the return games

heading-game = Game (a fair coin by default)
value-pattern = PATTERN
value-length = LENGTH
value-wheel = WHEEL
value-rule = RULE
help-penney = Penney's game: which pattern comes first, and how to play it best
usage-penney = tirada penney COMMAND [GAME] [OPTIONS]
help-odds = Each pattern's chance of coming first
usage-odds = tirada penney odds PATTERN... [GAME] [OPTIONS]
examples-odds =
    tirada penney odds HHH THH --explain
    tirada penney odds BBB RBB --cards
    tirada penney odds ACGT TATA --symbols A=3 C=2 G=2 T=3
examples-roll = tirada roll 4d6kh3 --times 6
help-odds-patterns = A pattern for each player, such as HHT, RBB or 661
help-odds-explain = Work out Conway's leading numbers
help-reply = The best replies to a pattern
usage-reply = tirada penney reply PATTERN [GAME] [OPTIONS]
help-reply-pattern = The first player's pattern, such as HHT
help-opening = The best patterns for whoever chooses first
usage-opening = tirada penney opening LENGTH [GAME] [OPTIONS]
help-opening-length = The length of the patterns
help-table = The best reply to every opening
usage-table = tirada penney table [LENGTH] [--matrix] [GAME] [OPTIONS]
help-table-length = The length of the patterns: 3 by default
help-table-matrix = Also show every pattern against every other
help-play = Play against the computer, or against each other
usage-play = tirada penney play [PATTERN [PATTERN]] [--second] [GAME] [OPTIONS]
help-play-patterns = Your pattern, or one for each of two people
help-play-second = Let the computer choose first
help-arg-heads = A coin with this chance of heads, such as 3/5 or 60%
help-arg-sides = A die with this many sides
help-arg-symbols = Any symbols, each with its weight. Put the patterns first
help-arg-roulette = A roulette wheel: american or european
help-arg-green = What green is: wildcard, restart, symbol (the default) or skip
help-arg-cards = A shuffled deck of red and black cards
help-arg-red = Its red cards: 26 by default
help-arg-black = Its black cards: 26 by default
help-arg-score = What counts: tricks (the default), first (the first trick) or cards

help-completions = Print a script that makes your shell complete commands
usage-completions = tirada completions SHELL
help-arg-shell = bash, elvish, fish, powershell or zsh
help-man = Write the manual pages for man into a folder
usage-man = tirada man FOLDER
usage-roll = tirada roll (ROLL | --from FILE | --example NAME) [OPTIONS]
usage-anydice = tirada anydice FILE [CONDITION] [OPTIONS]
help-arg-folder = Where to write them
help-roll = Roll the dice or deal the cards, and show each one
help-roll-text = A roll such as 4d6kh3 or '3d6! + 2'
help-arg-depth = Stop each chain of explosions after N extra rolls
help-anydice = Run a program written for AnyDice, exactly and offline
help-anydice-file = The program's file, or - for standard input

## Lists

heading-list = List
value-option = ENTRY
value-w = WEIGHT
value-file = FILE
value-sheet = SHEET
help-list = Show the entries of a list as they are read, each with its chance
usage-list = tirada list [ENTRY... | --from FILE] [OPTIONS]
examples-list =
    tirada list Ana Luis Eva --weights 3 1 1
    tirada list --from class.txt
    tirada list --from raffle.xlsx --column name --weight-column tickets
help-arg-options = The entries, or a range such as 1..30. With none, they are read from standard input, one a line
help-arg-weights = A weight for each entry, in order: 3, 1.5, 3/5 or 60%
help-arg-from = Read the list from text, CSV or a workbook; - is standard input
help-arg-column = The column of names, by number or header. Repeat it to join several
help-arg-weight-column = The column of weights
help-arg-id-column = The column that tells people apart, such as an email address. It is never printed
help-arg-header = The first row is a header
help-arg-no-header = The first row is an entry
help-arg-sheet = The sheet to read. By default, the first visible one that is filled
help-arg-encoding = The encoding of a text, such as windows-1250, if it was guessed wrongly
help-arg-unique = Count only the first occurrence of each person
help-arg-weights-in-names = Counts after the names are tickets: Ana x3, Bea (2), Cruz, 4
help-arg-equal = No numbers in the list are tickets
help-arg-trust-ids = Rows with one id are one person, whatever their names
heading-choice = Who enters
value-test = TEST
value-line = LINE
help-arg-where = Only the rows that pass a test: 'Paid=yes', 'Name!=', 'Age>=18'. Repeat it for several
help-arg-except = Leave this person out. Repeat it for several
help-arg-except-from = Leave out the people of another list, or the winners of a saved result
help-arg-keep = Let the row on this line enter, which is left out or in doubt
help-arg-as-is = Every filled row below the header enters, as it is written
help-arg-show-column = Show this cell beside each person drawn. It never goes into an announcement

## Public draws

value-time = TIME
value-receipt = RECEIPT
value-name = NAME
value-numbers = NUMBERS
help-announce = Fix a public draw in advance, and print the text to post
usage-announce = tirada announce LIST (--at TIME | --round N) --out FILE [OPTIONS]
examples-announce =
    tirada announce 1..200 --winners 3 --at '2030-12-31 20:00' --out raffle.json
    tirada reveal raffle.json --beacon - --out receipt.json
    tirada verify receipt.json
help-arg-title = A name for the draw, which is posted with it
help-arg-at = When to draw, such as '2030-12-31 20:00'. It is local unless it ends in Z or an offset such as +01:00
help-arg-round = The number of drand's round, in place of a time
help-announce-out = Where to save the announcement file, which you keep to yourself
help-arg-force = Replace that file if it exists
help-reveal = Make an announced draw, and save its receipt
usage-reveal = tirada reveal FILE --beacon FILE|- --out RECEIPT [OPTIONS]
help-reveal-file = The file that announce saved
help-arg-beacon = A file with drand's reply, or - to paste or pipe it
help-reveal-out = Where to save the receipt, which you publish
help-arg-show = Make no draw, and print the text to post again
help-verify = Check the receipt of a public draw
usage-verify = tirada verify RECEIPT [--commitment HEX] [--find NAME] [OPTIONS]
help-verify-file = The receipt, or - for standard input
help-arg-commitment = The commitment that was posted before the draw, or the whole posted text
help-arg-find = Look for a name in the list. --all shows every name
help-rfc3797 = Select from public numbers, such as a lottery's, as the IETF does
usage-rfc3797 = tirada rfc3797 LIST --source 'N N ...'... [--winners K] [OPTIONS]
examples-rfc3797 = tirada rfc3797 1..25 --source 9319 --source '2 5 12 8 10' --winners 3
help-arg-source = One source's whole numbers. Repeat it for each, in the announced order
help-arg-key = The whole key, written out, in place of the sources

## Questions in files

help-dice-from = Read a question from a file; - is standard input
help-roll-from = { help-dice-from }
help-arg-set = Give an input another value, as in n=3, or a range, as in n=1..10
value-setting = NAME=VALUE
help-dice-exact = Refuse any answer that would be an estimate
help-dice-estimate = Allow an estimate from the start, which can be much quicker
