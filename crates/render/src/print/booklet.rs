//! Booklets: sheets printed on both sides, flipped on their short edge, folded together and stapled.

/// The left and right pages, from 0, of each side of each sheet, outermost first. Blanks complete the last fold.
pub fn sides(pages: usize) -> Vec<[Option<usize>; 2]> {
    let padded = pages.next_multiple_of(4);
    let side = |near: usize| {
        let far = padded - 1 - near;
        let pair = if near.is_multiple_of(2) { [far, near] } else { [near, far] };
        pair.map(|page| (page < pages).then_some(page))
    };
    (0..padded / 2).map(side).collect()
}

#[cfg(test)]
mod tests {
    use super::sides;

    #[test]
    fn eight_pages_fold_in_order() {
        assert_eq!(sides(8), [[7, 0], [1, 6], [5, 2], [3, 4]].map(|side| side.map(Some)));
    }

    #[test]
    fn blanks_complete_the_last_fold() {
        assert_eq!(sides(5), [[None, Some(0)], [Some(1), None], [None, Some(2)], [Some(3), Some(4)]]);
    }
}
