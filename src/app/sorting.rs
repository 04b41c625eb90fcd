//! Sorting short lists. Each use of the standard library's sorts would add 3 KB to the download.

/// A stable sort, for lists of a few hundred at most.
pub fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let next_key = key(&items[next]);
        let place = items[..next].partition_point(|item| key(item) <= next_key);
        (place..next).rev().for_each(|index| items.swap(index, index + 1));
    }
}

#[cfg(test)]
mod tests {
    use skerry_engine::Seed;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut stream = Seed::from_text("sorting").stream(0);
        for length in 0..60 {
            let mut items: Vec<(usize, usize)> = (0..length).map(|index| (stream.below(9), index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
