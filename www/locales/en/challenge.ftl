## The tasks. Text between backticks is shown as code. $language is "javascript" or "python".

challenge-dominoes-title = How few extra dominoes let you place the hand in one row?
challenge-dominoes-task =
    Write `solve(dominoes)`. It gets a list of 1 to 28 different dominoes. Each is a pair of numbers from 0 to 6.
    Touching ends must match, and you may turn a domino round. Extra dominoes come from the rest of the same set, which has one of each domino.
    Return the fewest extra dominoes that are needed.
challenge-trips-title = Can everyone go on one of two trips, with no two co-workers together?
challenge-trips-task =
    Write `solve(people, pairs)`. The people are numbered from 1 to `people`, which is at most 500. Each pair is two co-workers. Some people may be in no pair.
    Return two lists of people, one for each trip. Any split that keeps every pair apart is right. If there is no such split, return { $language ->
        [python] `None`
       *[javascript] `null`
    }.
challenge-trominoes-title = Cover the board with L-shaped tiles, except one hole.
challenge-trominoes-task =
    Write `solve(n, row, col)`. The board has 2ⁿ × 2ⁿ squares, and `n` is 1 to 6. The hole is at `row` and `col`, counted from 0 at the top left.
    Return the board as a list of rows. Give the three squares of each tile the same label, such as a number. Give each tile, and the hole, a label of its own. Any tiling is right.
challenge-example = For example, `{ $call }` can return `{ $output }`.
challenge-starter-comment = Write your code here.
# The editor adds the name of the character.
challenge-control-character = Control character
challenge-selection-deleted = Selection deleted

## The model solutions

challenge-solution = A model solution
challenge-solution-code = The code of the model solution
challenge-dominoes-idea =
    Each value is a vertex, and each domino is an edge. The answer is the larger of two lower bounds.
    First, count the separate rows that the hand needs: one for every two vertices of odd degree, and one for each connected component that has none. Each extra domino joins at most two rows.
    Second, the extra dominoes must pair up the vertices of odd degree, except the two ends of the row. A pair costs the length of its shortest path through dominoes that are not in the hand.
challenge-trips-idea =
    Use breadth-first search. Put one person on the first trip, their co-workers on the second, and so on. Start again from each person who has not been reached.
    If two co-workers get the same trip, they are on a cycle of odd length, and there is no split.
challenge-trominoes-idea =
    Use divide and conquer. Cut the board into four quadrants. Place one tile at the centre, on the three quadrants that have no hole.
    Now each quadrant has one square that needs no tile, so it is a smaller board of the same kind.

## The editor

challenge-language = Programming language
challenge-editor = { $language ->
    [python] Your Python code
   *[javascript] Your JavaScript code
  }
challenge-keys = Control+Enter runs. To leave the editor, press Escape and then Tab.
challenge-run = Run
challenge-stop = Stop
challenge-save = Save as a file
challenge-restart = Start again

## Keeping the code

challenge-not-stored = This browser did not store your code, so it will be lost when you leave the page. Save it as a file.
challenge-changed = { $cause ->
   *[restart] You have started again. Your earlier code is kept.
    [page] The page has put other code in the editor. Your own code is kept.
    [restore] This is an earlier version. The code that it replaced is kept.
    [other-tab] This code was changed in another tab, and this is the latest version.
    [conflict] Another tab had saved other code. It is kept.
  }
challenge-undo = { $cause ->
   *[restart] Undo
    [page] Go back to my code
    [other-tab] Go back to this tab's code
    [conflict] Use the other tab's code
  }
challenge-own-code = This is your saved code, not the code that came with the page.
challenge-use-given = Use the page's code
challenge-dismiss = Dismiss
challenge-earlier = Earlier versions of your code ({ $count })
challenge-version = Version { $number }
challenge-restore = Restore version { $number }

## Running

challenge-downloading = Downloading Python…
challenge-starting = Starting Python…
challenge-testing = Testing…
challenge-shrinking = Looking for a smaller input…
challenge-stopped = Stopped.
challenge-timed-out = The program did not finish within { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
  }. Perhaps a loop never ends.
challenge-no-function = The program has no function named solve.
challenge-no-input = The input is in the arguments of solve. There is nothing to read from the keyboard.

## The result

challenge-result = Result
challenge-before-run = Run tests your function on several hundred inputs. If it fails, you will see a small input that shows the fault.
challenge-verdict = { $verdict ->
   *[passed] Correct
    [wrong] Wrong answer
    [crashed] The program crashed
    [timed-out] Too slow
  }
challenge-stale = You have changed the code since this run.
challenge-line = Go to line { $line }
challenge-input = Input
challenge-output = Returned
challenge-printed = Printed for this input
challenge-printed-early = Printed
challenge-printed-cut = Only the first { $count } characters are shown.
challenge-right-picture = The picture shows the right answer.
challenge-watch = Watch the right method on this input
challenge-show-fault = Back to the fault

## Why nothing can run

challenge-needs-embed = challenge.js needs embed.js. Put embed.js before it in the page.
challenge-no-sandbox = The sandbox for your code could not start. This page's content security policy may forbid it.
challenge-python-offline = Python cannot load in this copy of the page. Use the page on a website, or choose JavaScript. Your Python code is kept.
challenge-python-not-loaded = Python could not be downloaded from { $folder }. Check your connection and press Run again, or choose JavaScript.
challenge-python-not-started = Python could not start in this browser. You can still use JavaScript. ({ $cause })
challenge-no-wasm = The judge could not start. It needs WebAssembly. ({ $cause })
