## What was read

list-entries =
    { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }
list-equal = { $chance } each ({ $percent })
list-weighted = the chances follow the weights
list-weighted-with-zeros = the chances follow the weights; { $count } with weight 0 cannot be drawn
list-name = Name
list-weight = Weight
list-folded = { $count } entries in the middle are not shown.
list-line = on line { $line }
list-position = in position { $position }
list-standard-input = the input
list-prompt =
    Type or paste the list, one entry on each line.
    To end it, press { $keys } on an empty line.

## Notes

note-duplicates =
    { $count ->
        [one] One entry occurs
       *[other] { $count } entries occur
    } more than once: { $names }. { $effect }
list-all-count = Every occurrence adds to the chance, but nobody is drawn twice.
    .terminal = To count only the first, use --unique.
    .page = To count only the first, tick “{ unique }”.
list-first-counts = Only the first occurrence counts.
note-near-duplicates = Some names differ only in case or spaces, such as “{ $first }” and “{ $second }”. They stay separate; if they are one person, write them alike.
note-similar-ids = Some ids differ only in case or spaces, such as those of “{ $first }” and “{ $second }”. They stay separate; if they are one person, write the ids alike.
note-empty-ids =
    { $count ->
        [one] One row has no id, and counts
       *[other] { $count } rows have no id, and each counts
    } as a person of its own.
note-one-entry = Only one entry can be drawn, so there is nothing to choose between.
    .terminal =
        { $likely ->
            [range] For a range of numbers, write { $range } instead.
            [several] If you meant several entries, give each as a separate argument or on its own line.
           *[nothing] {""}
        }
    .page =
        { $likely ->
            [several] If you meant several entries, put each on its own line.
           *[nothing] {""}
        }
note-header = The first row was taken as a header, because it says “{ $heading }”.
    .terminal = To let it enter, use --no-header.
    .page = To let it enter, untick “{ has-header }”.
note-no-header = The first row, “{ $name }”, entered like the others.
    .terminal = If it is a header, use --header; if not, --no-header silences this note.
    .page = If it is a header, tick “{ has-header }”.
note-title-rows =
    Line { $line } was taken as the header, because it says “{ $heading }”, and { $count ->
        [one] the row above it as a title, which does
       *[other] the { $count } rows above it as titles, which do
    } not enter.
    .terminal = To let every row enter, use --no-header.
    .page = To let every row enter, untick “{ has-header }”.
note-header-entered = “{ $heading }” on line { $line } looks like a header, but entered like the other rows. If it is one, delete it and any titles above it.
    .terminal = To skip them instead, use --column "{ $heading }".
note-repeated-header = Line { $line } repeats the header “{ $heading }”, and entered like the other rows. If it is not an entry, delete it.
note-uneven-rows = Line { $line } has more cells than line { $other }, and its weight was read as { $whole }. If it is “{ $whole },{ $decimals }”, put such weights in double quotes.
note-looks-like-table = This looks like a table, but each whole line entered as one name.
    .terminal = To read only the names, give their column with --column.
    .page = To read only the names, choose their column under “{ name-column }”.
note-mixed-weights = Some weights are percentages, such as “{ $percentage }”, and some are not, such as “{ $plain }” { $place }. 100% counts as 1, so if all are percentages, write % after each.
note-total-row = The last row, “{ $name }” on line { $line }, entered like the others. If it is a sum, delete it.
note-sheet = Several sheets are filled, and the first, “{ $sheet }”, was read. The workbook has: { $sheets }.
    .terminal = To read another, use --sheet.
    .page = To read another, choose it under “{ sheet }”.
note-encoding = The text is not Unicode, and was read as Windows-1252. If the accents look wrong, save it as UTF-8.

## Refusals: the list and its file

error-no-entries = There are no entries to draw from. Give at least one.
error-names-among-weights = There are no entries, and “{ $name }” was taken as a weight.
    .terminal = Put the names before --weights.
error-list-backward-range = The range { $low }..{ $high } runs backwards. Put the smaller number first.
error-option-is-file = “{ $path }” is a file, and would be the only entry. To read the list in it, put --from before it.
error-options-and-file = There are both a file and typed entries, such as “{ $option }”. Give the entries or --from, not both.
error-options-have-no-columns = Typed entries have no columns, header or sheets.
    .terminal = To read a table, give its file with --from.
error-cannot-read = Could not read { $path }: { $reason }.
error-not-text = This is not text: line { $line } holds a NUL character. Save the list as UTF-8 text, CSV, .xlsx or .ods.
error-broken-encoding = The text is damaged on line { $line }, or mixes two encodings, so names would be garbled. Type that line again and save the file as UTF-8.
error-unsupported-format = Lists cannot be read from { $format } files. Save the list as plain text, CSV, .xlsx or .ods.
error-old-workbook = This is an old Office file, such as .xls, or a workbook with a password. Save it as .xlsx, .ods or CSV, without a password.
error-damaged-workbook = This file is damaged, has a password, or is not really a workbook. Open it in a spreadsheet and save it again as .xlsx, .ods or CSV.
error-no-sheets = This is an archive or a document, not an .xlsx or .ods workbook. Save the list as plain text, CSV, .xlsx or .ods.
error-not-a-workbook = This list is text, and only .xlsx and .ods workbooks have sheets.
    .terminal = Leave out --sheet.
error-no-such-sheet = There is no sheet “{ $sheet }”. The workbook has: { $sheets }.

## Refusals: tables

error-unclosed-quote = A quote (") opens on line { $line } and is not closed, so it would swallow the rows below. Close it or remove it.
error-ambiguous-separator = From line 1 on, every row holds “{ $mark }” and a space, which may part two columns or belong to the names.
    .terminal = If each line is one name, put it in double quotes, or save the list as .txt and name no column. If they are columns, add the first line sep={ $mark }
error-extra-cells = The row on line { $line } has more cells than the table has columns. If a name or a weight there holds a comma, put it in double quotes.
error-which-column = This table has several columns: { $columns }.
    .terminal = Say which holds the names with --column, by number or header.
    .page = Choose the column of names under “{ name-column }”.
error-no-such-column = There is no column “{ $column }”. The columns are: { $columns }.
    .terminal = Name one by its number or its header.
    .page = Choose one of them.
error-column-not-on-sheet = This sheet has no column “{ $column }”. Its columns are: { $columns }. { $sheet }
error-ambiguous-column = Columns { $first } and { $second } are both headed “{ $column }”. Name the one you mean by its number.
error-header-needed = The column “{ $column }” is named by its header, so the table must have one.
    .terminal = Give the column's number, or leave out --no-header.
    .page = Tick “{ has-header }”.
error-missing-name = The row on line { $line } is filled but has no name. Add the name or delete the row.
error-failed-formula = A formula { $place } gives an error or has no saved result. Mend it in a spreadsheet and save the workbook again.

## Refusals: weights

error-negative-weight = A weight cannot be below zero.
error-all-weights-zero = Every weight is 0, so nobody can be drawn. Give at least one entry a weight.
error-weights-twice = The weights are both typed and taken from a column.
    .terminal = Keep either --weights or --weight-column.
error-weights-are-ids = One column cannot hold both the weights and the ids. Name a different column for each.
error-weights-miscounted = The number of weights ({ $weights }) is not the number of entries ({ $entries }). Give one weight for each entry, in the same order.
error-missing-weight = The weight { $place } is missing. Fill it in, with 0 for an entry that must not be drawn.
error-unreadable-weight = The weight “{ $text }” { $place } is not a number. Write it as 3, 1.5, 3/5 or 60%.
error-weight-below-zero = The weight “{ $text }” { $place } is below zero. Use 0 for an entry that must not be drawn.
error-weight-is-date = The weight { $place } is a date or a time, { $text }: spreadsheets make one of 1/2. Format the cell as a number and type it again.
error-ambiguous-weight = The weight “{ $text }” { $place } could have decimals or thousands, and the chances depend on which. Write it as { $small } or as { $large }.

## Refusals: limits

error-list-too-large = The list is over { $megabytes } MB, which is the limit. Keep only the rows and columns that the draw needs.
error-too-many-entries = The list has more than { $millions } million entries, which is the limit. Use a shorter one.
error-too-many-cells = The table has more than { $columns } columns or { $millions } million filled cells, which are the limits. Keep only the columns that the draw needs.
error-workbook-too-large = This workbook expands past the limits, such as { $megabytes } MB once unpacked. Save just the sheet with the list as CSV.
error-weight-too-long = The weight { $place } is longer than { $limit } characters, which is the limit. Round it.

## Fixes

fix-read-as-lines = Each line is one name
fix-read-as-columns = They are columns
