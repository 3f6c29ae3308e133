//! Everything that a learner reads about this puzzle.
