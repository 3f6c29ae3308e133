//! Tromino board: L-shaped tiles on a board that is whole or lacks one square.
