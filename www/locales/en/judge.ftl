## Verdicts. $output is the start of what the program returned.

judge-passed = The program passed all { $cases } cases.
judge-threw = The program threw an exception: { $error }
judge-too-large = The result cannot be read: it is far too large, or contains itself.
judge-unreadable = The answer cannot be read. { $error }
judge-not-a-number = The program must return a number, but it returned { $output }.
judge-not-two-lists = The program must return two lists of people, or null (None in Python), but it returned { $output }.
judge-not-a-grid = The program must return a list of rows, but it returned { $output }.
judge-wrong-number = The program answered { $output }, but the right answer is { $fewest }.
judge-has-split = The program said that there is no split, but there is one.
judge-no-split = These people have no split.
judge-left-out = Person { $person } is on neither trip.

## Well-known mistakes. Each is only a possibility.

judge-maybe-held = Perhaps the program uses an extra domino that is already in the hand.
judge-maybe-double-once = Perhaps the program counts a double once. It adds 2 to the degree of its value.
judge-maybe-one-component = Perhaps the program searches only the first connected component, or assumes that there is only one.
judge-maybe-one-way = Perhaps the program stores each pair in one direction only: it passes when the pairs are reversed.
judge-maybe-lone = Perhaps the program forgets people who are in no pair.
judge-maybe-from-zero = Perhaps the program numbers people from 0. They start at 1.
judge-maybe-swapped = Perhaps the program swaps row and column: its tiling is right for the hole with the two swapped.
