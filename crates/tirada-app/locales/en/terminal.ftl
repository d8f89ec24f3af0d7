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
      tirada examples                      birthdays, poker, Risk and more
      tirada anydice program.txt           run a program from AnyDice
      tirada pick pizza sushi tacos        a fair choice
      tirada plan 5                        choose among 5 with a real coin
      tirada teams 1..24 --size 4          random teams
      tirada announce --help               a draw that anyone can check
      tirada penney odds HHH THH           which comes up first?
      tirada penney play                   a coin game that you will lose

    More: tirada --help. { $languages }
# The welcome of every other language ends with this.
in-this-language = In English: tirada --lang { $tag }

## Refusals

error-time-limit = The work ran past the time limit of { $seconds } s. Raise it with --time-limit, or lift it with --time-limit 0.
error-cannot-write = Could not write { $path }: { $reason }.
error-plot-not-svg = A chart is saved as SVG, so the name of its file must end in .svg.
error-strategy-not-csv = A strategy is saved as CSV, so the name of its file must end in .csv.
file-is-no-strategy = { $path } exists and is not a strategy, so it is left as it is. Choose another name.
error-no-chart = This answer has no chart to save: a chart shows the odds of 40 rolls at most. Leave out --plot.
error-no-terminal = There is no terminal to ask for the throws on. Give them with --throws.
error-missing-command = This needs one of its own commands after it: { $choices }.
error-unknown-command = There is no command “{ $text }”. Run tirada --help to see them all.
error-file-for-roll = “{ $file }” is a file, not a roll. To read a question from it, put --from before it.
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
reason-open = another program has it open; close it there, and try again
reason-full = the disk is full
standard-output = the output
announcement-saved = The announcement is saved in { $path }, so do not announce again. This gives the text to post:

    { $command }
receipt-saved = The receipt is saved in { $path }, and this gives its winners:

    { $command }
announcement-exists = { $path } already holds an announcement, and was left as it is. A draw that was posted cannot be made without it, so give another draw another name. This gives its text to post:

    { $command }
