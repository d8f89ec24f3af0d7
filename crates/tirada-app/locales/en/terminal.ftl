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

welcome =
    Tirada: exact odds with dice.

      tirada dice 2d6 --exactly 7          the chance of 7 on two dice
      tirada dice 'd20 + 5' --at-least 15  an attack roll
      tirada dice 2d6 d12                  which rolls higher?
      tirada dice 3d6 --exactly 10 --explain
                                           where the count comes from

    More: tirada --help. En español: tirada --lang es

## Refusals

error-time-limit = The work ran past the time limit of { $seconds } s. Raise it with --time-limit, or lift it with --time-limit 0.
error-cannot-write = Could not write { $path }: { $reason }.
error-plot-not-svg = A chart is saved as SVG, so the name of its file must end in .svg.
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

help-tirada = Exact odds with dice. Every answer is a true fraction, and nothing leaves your machine.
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
    tirada dice 3d6 d20 --view at-least --plot chart.svg
help-arg-rolls = A roll such as 2d6 or 'd20 + 5'. Put it in quotes if it has spaces
help-arg-exactly = The total is exactly T
help-arg-at-least = The total is T or more
help-arg-at-most = The total is T or less
help-arg-more-than = The total is more than T
help-arg-less-than = The total is less than T
help-arg-between = The total is from LOW to HIGH, both included
help-arg-view = What the chart shows: exact (the default), at-least or at-most
help-arg-summary = Give only the figures, without a row for each total
help-dice-explain = Show where the count comes from

help-completions = Print a script that makes your shell complete commands
usage-completions = tirada completions SHELL
help-arg-shell = bash, elvish, fish, powershell or zsh
help-man = Write the manual pages for man into a folder
usage-man = tirada man FOLDER
help-arg-folder = Where to write them
