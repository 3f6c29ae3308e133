//! Domino chain: the fewest extra bones that let a hand lie in one row or ring.
