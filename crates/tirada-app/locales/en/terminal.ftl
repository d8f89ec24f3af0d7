## The command line's own words

label-error = Error:
label-note = Note:
label-try = Try:
label-or = or
progress-working = Working… { $percent } %, { $seconds } s. Ctrl-C stops it.
progress-writing = Writing… { $megabytes } MB
interrupted = Stopped.
marks-legend = ► marks the favourable totals.
marks-legend-part = ► marks the favourable totals, and ▻ a row that holds some.
prompt-how = Type each as it falls, “u” to undo the last, or “q” to quit.
undone = Undone: { $throw }.
nothing-to-undo = There is nothing to undo.
your-pattern = Your pattern:
play-again = Press Enter for another game, type how many to play, or “q” to quit:

welcome =
    Tirada: exact odds and fair draws.

      tirada dice 2d6 --exactly 7          the chance of 7 on two dice
      tirada dice 'd20 + 5' --at-least 15  an attack roll
      tirada dice 2d6 d12                  which rolls higher?
      tirada dice 4d6kh3 3d6               keep the best three of four
      tirada dice 3d6 --exactly 10 --explain
                                           where the count comes from
      tirada anydice program.txt           run a program from AnyDice
      tirada pick pizza sushi tacos        a fair choice
      tirada plan 5                        choose among 5 with a real coin
      tirada teams 1..24 --size 4          random teams
      tirada announce --help               a draw that anyone can check
      tirada penney odds HHH THH           which comes up first?
      tirada penney play                   a coin game that you will lose

    More: tirada --help. En español: tirada --lang es

## Refusals

error-time-limit = The work ran past the time limit of { $seconds } s. Raise it with --time-limit, or lift it with --time-limit 0.
error-cannot-write = Could not write { $path }: { $reason }.
error-plot-not-svg = A chart is saved as SVG, so the name of its file must end in .svg.
error-no-chart = This answer has no chart to save. Leave out --plot.
error-no-terminal = There is no terminal to ask for the throws on. Give them with --throws.
error-missing-command = This needs one of its own commands after it: { $choices }.
error-unknown-command = There is no command “{ $text }”. Run tirada --help to see them all.
error-roll-for-command = “{ $text }” is a roll, and needs a command before it: tirada dice gives its chances.
error-unknown-option = “{ $text }” is not an option of this command. Add --help to see them all.
error-dashed-roll = “{ $text }” was taken for an option. If it is part of a roll, put the whole roll in quotes. If it is a roll of its own, put -- before it.
error-missing-argument = Something is missing: { $name }. Add --help to see how the command goes.
error-missing-option-value = A value is missing in { $name }.
error-bad-value = “{ $text }” will not do for { $name }: { $wanted }.
error-conflict = { $name } and { $other } cannot be used together. Keep one of them.
error-repeated-option = { $name } is given more than once. Keep one.
error-not-unicode = An argument is not valid Unicode. Set the terminal to UTF-8.
error-usage = These arguments could not be read. Add --help to see how the command goes.
error-forgotten-quotes = “{ $words }” follows --{ $name }, and would enter the draw. If it belongs to --{ $name }, put the whole value in quotes. If not, put it beside the other options.
error-abandoned = The draw was left unfinished, so it has no result.
wanted-one-of = choose { $choices }
wanted-whole = it takes a whole number from { $low } to { $high }
wanted-seconds = it takes a number of seconds, or 0 for no limit
reason-not-found = there is no such file or folder
reason-denied = permission was denied
reason-folder = it is a folder
reason-full = the disk is full
standard-output = the output

## Help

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

help-tirada = Exact odds and fair draws with dice, coins and cards. Every answer is a true fraction, and nothing leaves your machine.
usage-tirada = tirada COMMAND [OPTIONS]
help-arg-help = Show this help
help-arg-version = Show the version
help-arg-lang = The language, en or es. By default, the system's
help-arg-format = text (the default), json, csv or markdown
help-arg-json = Short for --format json
help-arg-digits = Round to this many decimals
help-arg-time-limit = Give up after this long: 60 by default, 0 for never
help-arg-plot = Also save the chart as an SVG picture
help-arg-all = List every row, and every digit of long numbers

help-dice = The exact chances of a roll, or of several side by side
usage-dice = tirada dice ROLL... [CONDITION] [OPTIONS]
examples-dice =
    tirada dice 2d6 --exactly 7
    tirada dice '2d6 + d8 - 1' --at-least 12
    tirada dice '2d20kh1 + 5' --at-least 15
    tirada dice '(1..10)d10cs>=8' --at-least 3
    tirada dice 3d6 d20 --view at-least --plot chart.svg
help-arg-rolls = A roll such as 2d6, 4d6kh3 or '10d10!cs>=8'. Put it in single quotes if it has spaces or signs other than + and -
help-arg-exactly = The total is exactly T
help-arg-at-least = The total is T or more
help-arg-at-most = The total is T or less
help-arg-more-than = The total is more than T
help-arg-less-than = The total is less than T
help-arg-between = The total is from LOW to HIGH, both included
help-arg-view = What the chart shows: exact (the default), at-least or at-most
help-arg-summary = Give only the figures, without a row for each total
help-dice-explain = Show where the count comes from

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
usage-teams = tirada teams LIST (--count N | --size N) [SOURCE] [OPTIONS]
help-teams-count = Make this many teams
help-teams-size = Make the fewest teams that hold at most this many each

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
usage-roll = tirada roll ROLL [--times N] [OPTIONS]
usage-anydice = tirada anydice FILE [CONDITION] [OPTIONS]
help-arg-folder = Where to write them
help-roll = Roll the dice, and show each one
help-roll-text = A roll such as 4d6kh3 or '3d6! + 2'
help-arg-depth = Stop each chain of explosions after N extra rolls
help-anydice = Run a program written for AnyDice, exactly and offline
help-anydice-file = The program's file, or - for standard input
