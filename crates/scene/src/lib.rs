//! A display list.
