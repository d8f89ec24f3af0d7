## Programs

at-line = Line { $line }, column { $column }: { $text }
calls-cut = A function was called past the maximum depth of { $depth }, and that call gave the empty die.{ $chance } To go deeper: set "maximum function depth" to a larger number.
note-rounded = These results are not exact. A fraction grew to about 20,000 digits, as happens when a die is fed into itself many times, and was rounded to about 300 decimals. Chances smaller than that, and anything worked out from them alone, may be quite wrong.
note-no-output = The program has no output. Add one, such as: output 2d6
note-empty-output =
    { $count ->
        [one] “{ $name }” has
       *[other] “{ $name }” and others, { $count } in all, have
    } no outcomes. A function gives that when it ends without a result.

## Refusals

error-program-too-long = A question or a program can be up to { $limit } MB long. Check that this is the right file.
error-program-not-text = This is not a text file. Save it as plain text.
error-out-of-place = “{ $found }” cannot stand here. A statement starts with output, function, loop, if, set, or a variable and a colon.
error-missing-word = “{ $wanted }” is missing before this.
error-missing-variable = A variable goes here, written only in capitals and _.
error-missing-output = A value does nothing on its own. Put output before it to see it.
error-missing-result = A value does nothing on its own. A function gives it back with result: before it.
error-not-in-function = { $word } cannot be used inside a function. Give a value back with result:, and use { $word } outside.
error-result-outside-function = result: belongs inside a function. Outside, use output.
error-after-result = result: must be the last thing in its braces. Close them before this, or move it up.
error-unknown-setting = The settings are "position order", set to "highest first" or "lowest first", and "explode depth" and "maximum function depth", set to a number from 1 up.
error-unknown-kind = After the colon comes n for a number, s for a sequence or d for dice.
error-legacy-notation = The old legacy notation is not supported. Write the roll in the present language: 4d6h3 is [highest 3 of 4d6].
error-wrong-quotes = A name goes between straight double quotes.
error-decimal-in-program = This language has only whole numbers. Multiply first and divide last, since division drops the fraction.
error-upper-case-word = Words are written in lower case, because capitals make a variable.
error-upper-case-die = Dice take a lower-case d, because a capital D is a variable.
error-roller-notation = This is the notation of dice rollers, which this language does not have. Write it with a function, or ask Tirada for it as a roll.
error-call-without-brackets = A call of a function goes in square brackets. If this is a variable, write it in capitals.
error-brackets-as-parentheses = Square brackets call a function. To group, use round ones.
error-unknown-function = There is no function [{ $shape }], where each ? is a value. The nearest is [{ $nearest }].
error-not-yet-defined = The function [{ $shape }] is called before it is defined. Move its definition up.
error-unbound-variable = The variable { $name } has no value yet. Give it one first, as in { $name }: 3
error-if-on-dice =
    if needs a number, and this is a die, which is all its results at once. Hand the die to a function whose parameter ends in :n, and it runs once for each result:

    function: check TEST:n {"{"}
      if TEST {"{"} result: 1 {"}"} else {"{"} result: 0 {"}"}
    {"}"}
    output [check { $test }]
error-if-on-sequence = if needs a number, and this is a sequence. Compare it with something, or take its length with #.
error-loop-needs-sequence = A loop goes over a sequence, which is written in braces.
error-dice-in-range = This must be a number, and it is a die. Hand the die to a function whose parameter ends in :n.
error-dice-as-position = Before @ comes a number or a sequence, not a die. Hand the die to a function whose parameter ends in :n.
error-negative-power = This has a negative exponent, which whole numbers do not allow. Divide by the positive power instead.
error-too-many-outputs = A program can have up to { $limit } outputs. Use a shorter loop.
error-sequence-too-long = A sequence can have up to { $limit } entries. Use a shorter one.
error-recursion-too-deep = Calls are nested { $depth } deep here, which is all that there is room for. Make the recursion end sooner; in AnyDice, a lower "maximum function depth" does that.
error-too-many-rolls =
    .terminal = This function would run for at least { $rolls } different rolls, far past the time limit. Use fewer dice or fewer faces, or a built-in function.
    .page = This function would run for at least { $rolls } different rolls, which is too many for a page. Use fewer dice or fewer faces, or a built-in function.
error-bad-letter = Names hold only plain letters: A to Z and _ in a variable, and a to z in a function. Leave out digits and accents.
error-wrong-comment = A comment goes between two backslashes, one at each end.

calls-cut-unweighed = {""}
