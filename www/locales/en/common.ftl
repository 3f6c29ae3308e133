## Joining and quoting

two-sentences = { $first } { $second }
list-more = { $count } more
quoted = “{ $text }”
quoted-start = “{ $text }…”
error-at = Line { $line }, column { $column }: { $error }
error-in = In { $name }: { $error }
error-in-answer = The answer cannot be read. { $error }

## A wrong argument or attribute. $name is its name in code. A "found-" sentence may follow.

must-be-whole = { $name } must be a whole number, 0 or more.
must-be-integer = { $name } must be a whole number.
must-be-safe-integer = { $name } must be a whole number below 2^53.
must-be-smaller = { $name } must be a much smaller number.
must-be-boolean = { $name } must be true or false.
must-be-text = { $name } must be text.
must-be-array = { $name } must be an array.
must-be-object = { $name } must be a plain object.
must-be-function = { $name } must be a function.
must-be-signal = { $name } must be an AbortSignal.
must-be-duration = { $name } must be a number of milliseconds, 0 or more.
must-be-one-of = { $name } must be { $choices }.
must-be-property = { $name } must have the type of the element’s property with that name.
must-be-grade = grade must be 1, 2 or 3.
must-be-items = highlight must be an array of items, such as { "[{\"value\": 6}]" }, { "[{\"person\": \"Ann\"}]" } or { "[{\"square\": [0, 1]}]" }.
found-value = It is { $value }.
found-text = It is the text { $text }.
found-array = It is an array of length { $length }.
found-type = Its type is { $class }.
found-empty = It is empty.
found-nothing = It is missing.
found-unreadable = It cannot be read.
unknown-key = { $key } is not a known key of { $name }. The keys are { $known }.
unknown-setting = { $name } is not a setting of this puzzle.

## Limits

argument-too-large = { $name } must be at most { $limit }. It is { $value }.
array-too-long = The length of { $name } is { $value }, but the limit is { $limit }.
text-too-long = The text is too long ({ $value } bytes). Shorten it to at most { $limit }.
brackets-too-deep = There are { $value } brackets inside each other. Use at most { $limit }.
figure-too-large = The figure has { $value } shapes, and at most { $limit } can be saved. Zoom in, or choose a smaller puzzle.

## Loading, and links

not-ready = The solvers are not loaded yet. Call `await init()` first.
fetch-failed = { $url } could not be fetched (status { $status }).
state-too-long = This puzzle link is too long ({ $value } bytes). Use one of at most { $limit }.
state-unknown = This is not a Triptych puzzle. A puzzle comes after the # of a link, and begins like “1.dominoes.”. Copy it again.
state-damaged = This puzzle link is damaged: part of it is missing or was changed. Copy all of it again.
state-other-puzzle = This state is for a different puzzle. Use the element and the script of that puzzle.
state-newer = This puzzle link was made by a newer version of Triptych. Open it where it was made, or update Triptych.

## Figures

# It ends the description of the whole picture, or names one thing in it.
highlighted = { $whole ->
    [true] Highlighted: { $names }.
   *[false] Highlighted: { $names }
  }

## Someone's own answer

answer-headline = { $verdict ->
    [correct] This answer is correct
    [not-fewest] This answer is not the best
    [incomplete] This answer is not complete
   *[wrong] This answer is wrong
  }
answer-name-fault = { $name }, at fault

## Playing. $description is a sentence about one move.

illegal-move = moves[{ $index }] is not a legal move at that point of the game.
unknown-move = That is not a move in this puzzle.
too-many-moves = A game can have at most { $limit } moves. Undo some moves, or restart.
already-solved = You have already shown that it can be done.
undone = Undone: { $description }
restarted = You are back at the start. Redo brings your moves back.
went-back = { $moves ->
    [0] You are back at the start.
   *[other] You are back at move { $moves }.
  }
hint-finished = The puzzle is solved, so you do not need a hint.
hint-unknown = The search ran out of time, so it is not known whether you can finish from here.
hint-unavailable = The solution is hidden, so there are no hints.
hint-mistake-at = The mistake was move { $number }: { $description }
hint-mistake-by = The mistake was move { $number }, or possibly an earlier one. Move { $number } was: { $description }

## Predicting the steps

ask-check = Check ({ $count } selected)
ask-selected = Selected: { $name }
ask-right = Correct.
ask-wrong = That is not right.
ask-taken = There is more than one right answer. The method chooses: { $taken }.
ask-verdict = { $finished ->
    [true] All the questions are answered: { $score } of { $asked } right.
   *[false] There are more questions to answer. So far: { $score } of { $asked } right.
  }
