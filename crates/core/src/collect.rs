//! A smaller way to collect an iterator into a `Vec`.
//!
//! The standard `collect` calls `next` in two places, so that `next` is not inlined and the iterator's state stays in
//! memory. Over the hundreds of uses, that is 5% of the wasm.

pub trait CollectVec: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }
}

impl<Items: Iterator> CollectVec for Items {}
