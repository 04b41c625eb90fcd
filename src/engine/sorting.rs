//! The standard library's stable sort, compiled once. Each type that it is given adds kilobytes to the download.

use std::cmp::Ordering;

#[inline(never)]
fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&one, &other| compare(one, other));
    order
}

#[doc(hidden)]
pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|one, other| key(one).cmp(&key(other)));
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let mut order = order_of(self.len(), &|one, other| compare(&self[one], &self[other]));
        // Each circle of the order is followed once, and its places are marked as done.
        for start in 0..order.len() {
            let mut place = start;
            while order[place] != start && order[place] != place {
                let from = std::mem::replace(&mut order[place], place);
                self.swap(place, from);
                place = from;
            }
            order[place] = place;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    #[test]
    fn it_gives_what_the_stable_sort_does() {
        let mut stream = Seed::from_text("sorting").stream(0);
        for count in 0..200 {
            let mut items: Vec<_> = (0..count).map(|place| (stream.below(20), place)).collect();
            let mut sorted = items.clone();
            sorted.sort_by_key(|&(key, _)| key);
            items.arrange_by_key(|&(key, _)| key);
            assert_eq!(items, sorted);
        }
    }
}
