## The iframe page and the saved file. The playground uses these entries too.

embed-title = Triptych puzzle
embed-puzzle = { $kind ->
   *[dominoes] Domino chain
    [trips] Two trips
    [trominoes] Tromino board
  }
embed-homework = Homework: { $puzzle }
embed-no-state = This address has no puzzle in it. In the playground, press Share and copy the whole snippet.

## Handing in

embed-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
  }
embed-verdict = { $verdict ->
    [correct] Correct
    [not-fewest] Not the fewest
   *[incomplete] Incomplete
    [wrong] Wrong
  }
embed-attempt = This work has { embed-moves }. Verdict: { embed-verdict }.
embed-predictions = Your predictions. { $score }
embed-hand-in = To hand in
embed-hand-in-how = When you have finished, press Copy and send the copied text to your teacher.
embed-send-how = When you have finished, press Send and choose how to reach your teacher.
embed-your-name = Your name
embed-send = Send
embed-choose-first = Before you hand in, choose above which work you want.
embed-not-saved = This browser will not save your moves. Copy the text below before you leave this page.
embed-copy = Copy
embed-copied = Copied
embed-copy-by-hand = Press Ctrl+C

## Work that was saved earlier

embed-started = This homework was started earlier in this browser.
embed-finished = This homework was finished earlier in this browser.
embed-continue = Continue from your { embed-moves }
embed-open-other = Open another attempt with { embed-moves }
embed-start-again = Start again
embed-stay = Keep what is on the screen
embed-resumed = This homework was started earlier in this browser. Only first answers count, so those answers are kept. If you start again, your teacher will see that you did.
embed-mine = These are my answers
embed-someone-else = I am someone else: start again
