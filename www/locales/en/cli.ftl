cli-help =
    Check a program that solves one of the puzzles: dominoes, trips or trominoes.

    Usage:
      triptych judge PUZZLE [OPTIONS] -- COMMAND...
          Run the command on each case, and show the smallest input that fails.
      triptych judge PUZZLE [OPTIONS] --each FILE... -- COMMAND... { "{}" }
          Do that with each file in place of { "{}" }, and print a CSV row for each.
      triptych cases PUZZLE [--seed N] --out FOLDER
          Write the cases as NAME.in and NAME.ans, for another grader.

    Options:
      --seed N           Choose other random cases. Default: 0
      --timeout SECONDS  The time limit for one case. Default: 5
      --jobs N           How many processes run at once. Default: one for each core
      --json             Print the judgement as JSON; with --each, a line for each file
      --svg PATH         Save the picture in this file; with --each, in this folder
      --site URL         Link to the playground at this address, not to the installed one
      -h, --help         Show this help

    The program reads one case from standard input, and prints its answer last:
      dominoes   Input:  n, then n lines "x y"
                 Output: the fewest extra dominoes that let the hand form one row
      trips      Input:  "n m", then m lines "a b". People are 1 to n
                 Output: IMPOSSIBLE, or each person's trip, 1 or 2
      trominoes  Input:  "n row col". The board is 2^n a side; the hole counts from 0
                 Output: the grid, with one label for each tile and one for the hole

    Example:
      triptych judge trips -- python3 trips.py

    The exit code is 0 if all passed, 1 if a program failed, and 2 for a wrong call.
    Programs run with your own rights. There is no sandbox.

## A wrong call

cli-see-help = See “triptych --help”.
cli-no-action = The first argument must be judge or cases.
cli-unknown-option = { $option } is not an option. The program and its own options go after “--”.
cli-unused = “triptych { $action }” does not take { $argument }.
cli-must-be-whole = { $name } must be a whole number, { $least } or more.
cli-must-be-seconds = --timeout must be a number of seconds, above 0 and at most { $limit }.
cli-must-be-address = --site must be the address of the playground, such as https://example.org/triptych/.
cli-no-folder = Say where to write the cases, with --out FOLDER.
cli-no-command = Put the command that runs the program after “--”, as in “-- python3 main.py”.
cli-no-files = --each needs at least one file before “--”.
cli-files-without-each = To judge a list of files, put --each before it.
cli-no-placeholder = With --each, the command needs { "{}" } where the name of each file goes.
cli-no-such-file = There is no file “{ $file }”.
cli-cannot-start = “{ $program }” cannot be started. { $code ->
    [ENOENT] It was not found. Write a program in this folder as ./NAME, and give each argument separately: no shell is used.
    [EACCES] It is not an executable file. For a script, put its interpreter first, as in “python3 main.py”.
   *[other] The system's error is { $code }.
  }

## Why a run failed

cli-timed-out = { $seconds ->
    [one] The program was stopped after 1 second.
   *[other] The program was stopped after { $seconds } seconds.
  } It may be in an endless loop, or too slow.
cli-endless-output = The program was stopped after printing { $limit } characters. It may be in an endless loop. Print debugging text to standard error.
cli-signal = The program was ended by the signal { $signal }.{ $signal ->
    [SIGSEGV] { " " }Common causes are an index out of range, a null pointer and endless recursion.
   *[other] { "" }
  }
cli-not-executable = The program is missing, or is not an executable file. Perhaps it did not compile.
cli-exit-code = The program ended with exit code { $code }. It must end with 0.
cli-no-output = The program printed nothing.
cli-no-number = The output has no number. It must end with the fewest extra dominoes.
cli-last-number = The last number in the output was taken as the answer.
cli-trip-format = The output must end with IMPOSSIBLE, or with each person's trip in order, as in “1 2 1”.
cli-trip-count = { cli-trip-format } { $count ->
    [0] It has no number
    [one] Its last list has 1 number
   *[other] Its last list has { $count } numbers
  }, and n is { $people }.
cli-trip-number = { cli-trip-format } It gives person { $person } the trip { $trip }.

## Progress and reports

cli-cases-done = Case { $done } of { $total }
cli-shrinking = A case failed. Looking for a smaller input: try { $tries }
cli-files-done = Judged { $done } of { $total } files
cli-failed = { $verdict ->
   *[wrong] Wrong answer
    [crashed] Crashed
    [timed-out] Timed out
  } on case { $cases } of { $total }. This is the smallest failing input that was found.
cli-input = Input:
cli-output = Output:
cli-errors = Standard error:
cli-reason = Reason:
cli-picture = Picture:
cli-lines-left-out = [… { $count } more lines …]
cli-link-too-long = The picture is too large for a link. Save it with --svg.
cli-cases-written = Wrote { $count } cases to { $folder }. { $puzzle ->
    [dominoes] Each has one right answer, so a grader can compare the output with NAME.ans.
   *[other] Many answers are valid, and NAME.ans has only one of them. A grader must check the output, not compare it.
  }
