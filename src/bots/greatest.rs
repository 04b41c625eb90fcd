//! Picking the best. It is not generic, so that the download holds one copy.

/// The place of the first of the greatest values.
pub(crate) fn greatest(values: &mut dyn Iterator<Item = f32>) -> Option<usize> {
    let mut best: Option<(usize, f32)> = None;
    for (place, value) in values.enumerate() {
        if best.is_none_or(|(_, most)| value > most) {
            best = Some((place, value));
        }
    }
    best.map(|(place, _)| place)
}
