//! Holds the domino solvers against brute forces and against the checker.

mod brute;
mod count;
mod euler;
mod finish;
mod generate;
mod solve;
mod steps;
