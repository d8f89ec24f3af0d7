## The text to post

# Tirada reads the posted text back. So the title is these words, a colon and the title, and no line reorders its values.
public-draw = Public draw
post-title = Public draw: { $title }
post-numbers = Entries: { $entries }. Tickets: { $tickets }. Winners: { $winners }. Reserves: { $reserves }.
post-time = Time: { $time }
post-round = Decided by round { $round } of drand, a public source of random numbers.
post-commitment = Commitment: { $commitment }
post-promise = Keep this text. With Tirada, anyone can check the result against it.

## The result

titled-draw = “{ $title }”
public-draw-of = Public draw of { $time }
draw-made = the draw is made
receipt-holds = the receipt holds
receipt-matches = the receipt holds, and matches the commitment
receipt-partly-compared = the receipt holds, but not all of the posted text could be compared
only-the-commitment = Only the commitment was compared, and not the title, the numbers or the time.
post-is-whole = Every line of the posted text is as Tirada wrote it.
only-own-lines = Only Tirada's own lines are compared, and those that are there agree.
post-other = Not compared
post-lacks = Not found
post-stamp = Time stamp
quoted = “{ $text }”
more-lines = and { $count } more
first-and-next = { $first }, { $next }
two-sentences = { $first } { $second }
line-title = the title
line-numbers = the numbers
line-time = the time
line-round = the round
line-address = drand's address
line-commitment = the commitment
line-promise = the last sentence
true-post = This is what the commitment really fixes:
fact-entries = Entries
fact-tickets = Tickets
fact-round = Round
fact-time = Time
fact-commitment = Commitment
fact-positions = Positions
fact-key = Key
receipt-proves = The receipt proves that this commitment fixes this list, and that the list and drand's signed round give these winners and no others.
receipt-cannot-prove = It cannot prove that the announcement came first, or that there was only one. Check that this commitment, and no other for this draw, was posted before the time above, and that the list is right.
found-names =
    { $count ->
        [0] No match among the { $all } entries
       *[other] Entries that match: { $count } of { $all }
    }
found-everyone = The whole list
found-advice = Try a part of the name, or your ticket number.
found-near =
    { $count ->
        [one] This name is near to it, and may be somebody else's:
       *[other] These names are near to it, and may be other people's:
    }
found-shown = Only the first { $count } are shown.
not-drawn = not drawn
drawn-as =
    { $role ->
        [winner] winner
       *[reserve] reserve
    } { $place }
drawn-by-rfc3797 = Selected from a list of { $count } by RFC 3797. It is fair only if the list, in this order, and the choice of sources were published before their numbers were known.

## Notes

note-past-round = Round { $round } has been public since { $time }, so this draw will prove nothing: its result could be known already. For a real draw, choose a time to come.
note-near-round = The round is due in { $seconds } s. The draw proves nothing unless the text is posted before then.
note-distant-round = The round is { $days } days away. Check the date before you post it.
note-names-visible = Whoever gets the receipt will see every name in the list. To keep people private, give each a ticket number and draw among the numbers.
note-namesakes =
    { $count ->
        [one] A name stands
       *[other] { $count } names stand
    } for more than one entry: { $names }. Each entry can win, and only its position in the list tells it apart.
note-not-compared = This has not been compared with the commitment that was posted, and any organiser can make a receipt that holds.
    .terminal = To compare them, add --commitment.
    .page = To compare them, paste it under “{ posted-commitment }”.
note-post-incomplete = The true time of the draw is { $time }. { $gaps } Read the post yourself: if it gives a later time, or was posted after that one, the organiser may have known the result beforehand.
post-has-others =
    These words are not Tirada's, and were not compared: { $quotes }{ $more ->
        [0] {""}
       *[other] , and { $more } more
    }.
post-lacks-lines = Of Tirada's lines, these were not found in their place: { $lines }.
list-each-in-place = Each line keeps its position, and can be selected.

## Checks that fail

error-changed-list = The list or the parameters are not those that the commitment fixed. A name, a weight, their order, the title, the number of prizes or one of their codes has been changed. Do not trust this file: use the original.
error-changed-round = The round is not the one that the commitment fixed. Its number or its time has been changed, or a code that goes with them. Do not trust this file: use the original.
error-wrong-signature = The signature is not drand's for round { $round }. Do not trust this file: use the original.
error-wrong-winners =
    The winners are not those that the draw gives: the first to differ is { $role ->
        [winner] winner
       *[reserve] reserve
    } { $place }. Do not trust this file: use the original.
error-wrong-commitment = This receipt is of a draw at { $time }, and not of the one that was announced: its list, parameters or round differ. Its commitment is { $found }, and the one that you gave is { $posted }. Check that you copied the right one.
error-post-differs = The true time of the draw is { $time }. The posted text has this receipt's commitment, but is not what the commitment fixes. { $changes } Check that you copied it as it was posted. If you did, do not trust this draw.
post-changed-line = It says “{ $posted }” where the true line is “{ $line }”.
error-wrong-round = This draw is decided by round { $announced }, and the reply is of round { $given }. { $advice }
error-wrong-beacon = The signature in this reply is not drand's for round { $round }. { $advice }
fetch-now = Take the whole reply again from { $address }
fetch-later = The round is not due until { $time }. After that, take the whole reply from { $address }

## Refusals

what-round = The round
error-no-winners = A public draw needs at least one winner.
error-past-time = { $time } has passed: it is now { $now }. Its result could be known already, so choose a time to come.
    .terminal = For a trial, which proves nothing, give --round { $round } instead.
    .page = For a trial, which proves nothing, draw at round { $round } instead.
error-round-too-early = That is before drand's first round, on 2023-08-23. Choose a time to come.
error-round-too-late = Rounds go up to { $limit }, at the start of the year 9999. Choose an earlier one.
error-title-too-long = A title has up to { $limit } characters. Use a shorter one.
error-title-not-one-line = The title has a line break, a tab or another control character. Write it on one line.
error-sum-too-long = The weights of entry { $position } add up to a fraction of over { $limit } characters. Use simpler weights.
error-announcement-too-large = The announcement would be over { $megabytes } MB, which is the limit. Use shorter names, such as ticket numbers.
error-file-too-large = This file is over { $megabytes } MB, which no announcement or receipt is. Check that it is the right one.
error-not-an-announcement =
    { $found ->
        [other] This is a receipt, so its draw has been made. Verify it instead.
       *[unknown] This is not an announcement of Tirada's. Use the file that was saved when the draw was announced.
    }
error-not-a-receipt =
    { $found ->
        [other] This is an announcement, which has no winners yet. The organiser reveals it to get the receipt.
       *[unknown] This is not a receipt of Tirada's. Use the file that the organiser published after the draw.
    }
error-list-is-a-draw = This is one of Tirada's own files, not a list. Reveal it if it is an announcement, verify it if it is a receipt, or restore it at the foot of the page if it is a saved copy.
error-unknown-version = This file is of version { $version }, which this copy of Tirada does not know. Use a newer one.
error-damaged-file = This file has been damaged or edited: { $cause }. Use a fresh copy of the original.
damage-cut-short = it stops short, on line { $line }
damage-missing-field = “{ $field }” is missing from the part that ends on line { $line }
damage-extra-field = “{ $field }” does not belong on line { $line }
damage-unreadable = line { $line } cannot be read, near column { $column }
damage-inner-version = the announcement in it is of another format or version
error-not-a-beacon = This is not a reply of drand's, which has a round and its signature. { $advice }
error-not-a-commitment = A commitment is 64 characters, from 0 to 9 and a to f. Copy all of it from the text that was posted.
error-post-too-long = The posted text is over { $megabytes } MB. Copy only the post that announced the draw.
error-empty-source = Every source needs at least one number, and there must be a source. Give the numbers that were published.
error-bad-source = A source is whole numbers with spaces between them, and “{ $found }” is not one.
    .terminal = For sources of another kind, give the whole key with --key.
error-ambiguous-source = This could be one source or { $count }, and each reading gives other winners. Choose the one that was announced.
    .terminal = Each source has a --source of its own.
    .page = Each source has a line of its own.
fix-sources =
    { $count ->
        [one] As one source.
       *[other] As { $count } sources.
    }
error-pool-too-large = RFC 3797 selects from up to { $limit } entries. For a longer list, announce a public draw.
error-weights-in-rfc3797 = RFC 3797 gives every line the same chance. Leave out the weights, or announce a public draw, which takes them.

## The command line

announce-next = Post the text above now, where entrants will see it and its time. Keep { $path } safe and to yourself: the draw cannot be made without it. After { $time }, run:
announce-trial = Do not post this: its round has been public since { $time }. To try the next step with { $path }, run:
reveal-command = tirada reveal { $path } --beacon - --out receipt.json
reveal-prompt = After { $time }, open this address in a browser. Paste its reply here, and press Enter:
reveal-waiting = That is not a whole reply yet. Paste it, or press Enter again to give up.
reveal-next = The receipt is in { $path }. Publish it, and anyone can check it on Tirada's page or with:
error-missing-beacon = The draw needs drand's reply: save it in a file, and give that with --beacon. After { $time }, it is at { $address }
date-lacks-a-time = “{ $text }” has no time of day. Say at what time that day the draw is made.
time-lacks-a-date = “{ $text }” has no date. Say on which day the draw is made.
error-bad-time = “{ $text }” is not a date with a time of day. Write it as '2030-12-31 20:00', which is local, or add one zone: UTC, +01:00 or Europe/Madrid.
error-clocks-change = The clocks change that day, so this time comes twice or never. Add its offset from UTC.
error-unknown-zone = TZ names the time zone “{ $name }”, which is unknown. Correct it, or add an offset such as +01:00 to the time.
error-file-exists = { $path } exists already, and was left as it is. Choose another name, or add --force to replace it for good.
error-out-is-input = { $path } is also read by this command, and would be lost. Choose another name.
error-not-a-file = “{ $path }” cannot be the file to save. Give the name of a new file.
