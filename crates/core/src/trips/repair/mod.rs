//! What to do when there is no split: leave the fewest people home, or run the fewest trips.
