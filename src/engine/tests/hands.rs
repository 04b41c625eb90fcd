//! A hand works on all its counts at once. Here each is worked out on its own.

use skerry_engine::{Hand, Resource, Seed};

#[test]
fn arithmetic_agrees_with_each_count_on_its_own() {
    let mut stream = Seed::from_text("hands").stream(0);
    // Every pair of counts, in every place in turn, between neighbours that could lend or borrow.
    for (index, (one, other)) in
        (0..=255).flat_map(|one| (0..=255).map(move |other| (one, other))).enumerate()
    {
        let mut counts = || [(); 5].map(|()| stream.pick(&[0, 0, 1, 2, 127, 128, 255_u8]).unwrap());
        let (mut left, mut right) = (counts(), counts());
        (left[index % 5], right[index % 5]) = (one, other);
        let each = |op: fn(u8, u8) -> u8| Hand::new(std::array::from_fn(|kind| op(left[kind], right[kind])));
        let (hand, mut sum) = (Hand::new(left), Hand::new(right));
        assert_eq!(hand.without(Hand::new(right)), each(u8::saturating_sub));
        assert_eq!(hand.covers(Hand::new(right)), (0..5).all(|kind| left[kind] >= right[kind]));
        sum += hand;
        assert_eq!(sum, each(u8::saturating_add));
        assert_eq!(hand.total(), left.into_iter().map(u32::from).sum::<u32>());
        assert!(hand.kinds().eq(Resource::BASIC.into_iter().zip(left).filter(|&(_, count)| count > 0)));
    }
}

#[test]
fn cards_can_be_skipped_and_counted_on() {
    use Resource::{Ore, Wood, Wool};
    let (hand, cards) = (Hand::new([2, 0, 1, 0, 3]), [Wood, Wood, Wool, Ore, Ore, Ore]);
    for skipped in 0..8 {
        let mut left = hand.cards();
        assert_eq!(left.nth(skipped), cards.get(skipped).copied());
        assert!(left.eq(cards.into_iter().skip(skipped + 1)));
    }
}
