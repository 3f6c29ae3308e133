## Errors

elements-cannot-start = The puzzle could not start. It needs WebAssembly, and a content security policy must allow 'wasm-unsafe-eval' in script-src. ({ $cause })
elements-other-puzzle = This state belongs to <{ $owner }>, and cannot open in <{ $here }>.
elements-wrong-item = { $name } must be text or an array such as { $example }, but { $name }[{ $index }] does not fit.
elements-no-png = The browser could not make a PNG of this picture.

## The frame

elements-loading = The picture is loading.
elements-no-picture = There is no picture.
elements-no-answer = No answer for this input yet
elements-mode = Mode
elements-mode-solve = Solve
elements-mode-watch = Watch
elements-mode-play = Play
elements-panel = Answer and controls
elements-change-puzzle = Change the puzzle
elements-targets = Things in the picture
elements-keys = { $mode ->
    [watch] The left and right arrows step back and forward. Space plays. [ and ] jump between phases. The up and down arrows move through the picture.
    [ask] The arrow keys move. Enter selects. [ and ] jump between phases.
    [frozen] Press Enter to move through the picture. Then the arrow keys move, Enter selects and Escape leaves.
    [play] The arrow keys move. Enter selects. Control+Z undoes a move.
   *[solve] The arrow keys move. Enter selects.
  }

## Someone's own answer

elements-check-answer = Check your own answer
elements-your-answer = Your answer, or what your program printed
elements-show-solver = Show the solver's answer
elements-show-own = Show my answer

## The camera

elements-camera-keys = Plus and minus zoom. 0 shows the whole picture. Shift with an arrow key moves the view.
elements-zoom = Zoom
elements-zoom-in = Zoom in
elements-zoom-out = Zoom out
elements-fit = Fit
elements-pan-left = Pan left
elements-pan-right = Pan right
elements-pan-up = Pan up
elements-pan-down = Pan down

## Watch mode

elements-player = Player
elements-first-step = First step
elements-previous-phase = Previous phase
elements-step-back = Step back
elements-play-steps = Play the steps
elements-pause = Pause
elements-step-forward = Step forward
elements-next-phase = Next phase
elements-last-step = Last step
elements-step = Step
elements-speed = Speed
elements-speed-factor = { $factor }×
elements-this-step = This step
elements-position = step { $step } of { $last }
elements-pseudocode = Pseudocode
elements-none = none
elements-more = and { $count } more

## Predicting the steps

elements-ask = Predict the steps
elements-ask-how = Step through the run, or go straight to the next question. Only your first answer counts.
elements-ask-nothing = This run has no steps to predict.
elements-ask-question = Question { $number }.
elements-ask-score = { $finished ->
    [true] Final score: { $score } of { $asked }
   *[false] Score: { $score } of { $asked }
  }
elements-ask-next = Next question
elements-ask-again = Try again
elements-ask-end = Go to the end
elements-ask-position = step { $step }

## Play mode

elements-impossible = It cannot be done
elements-undo = Undo
elements-redo = Redo
elements-restart = Restart
# The hint button, after $grade of the three parts of a hint.
elements-hint = { $grade ->
   *[0] Hint
    [1] Why?
    [2] Show the move
    [3] Make the move
  }
elements-go-back = Go back there
elements-thinking = Thinking…
elements-hints-used = { $count ->
    [one] 1 hint used
   *[other] { $count } hints used
  }

## Copying and saving

elements-copied = Copied.
elements-copy-by-hand = This page is not allowed to use the clipboard. Copy the text from here.
elements-saved = Saved as { $name }.
elements-saved-or-copy = If { $name } was not saved, copy the text from here.
elements-text-to-copy = Text to copy
elements-close = Close
