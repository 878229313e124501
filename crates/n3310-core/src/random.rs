use core::ops::{Range, RangeInclusive};

/// A seeded random generator. [`Phone::random`](crate::Phone::random) is one; make your own for a
/// level that must come out the same each time.
///
/// ```
/// # use n3310_core::Random;
/// let mut random = Random::new(7);
/// let die: i32 = random.range(1..=6);
/// assert!((1..=6).contains(&die));
/// ```
// The algorithm is SFC32, which needs no multiplication. Replays depend on every value it gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random {
    state: [u32; 3],
    counter: u32,
}

impl Random {
    /// The generator for a seed. Any seed is as good as another.
    pub const fn new(seed: u64) -> Self {
        let mut random = Self {
            state: [0, seed as u32, (seed >> 32) as u32],
            counter: 1,
        };
        // Neighbouring seeds start out alike; a dozen rounds part them.
        while random.counter <= 12 {
            random.bits();
        }
        random
    }

    /// 32 random bits.
    pub const fn bits(&mut self) -> u32 {
        let [a, b, c] = self.state;
        let bits = a.wrapping_add(b).wrapping_add(self.counter);
        self.counter = self.counter.wrapping_add(1);
        self.state = [
            b ^ (b >> 9),
            c.wrapping_add(c << 3),
            c.rotate_left(21).wrapping_add(bits),
        ];
        bits
    }

    /// A whole number in a range such as `0..10` or `-3..=3`. An empty range gives its start.
    pub fn range<T>(&mut self, range: impl RandomRange<T>) -> T {
        range.pick(self)
    }

    /// True `times` out of every `out_of` calls, on average.
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.range(0..out_of) < times
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// One of the items, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.range(0..items.len()))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last));
        }
    }

    /// Drawing again until the number fits is unbiased, and cheaper than a division on the chip.
    fn up_to(&mut self, highest: u32) -> u32 {
        // Counting leading zeros would be a library call on the chip.
        let mask = [1, 2, 4, 8, 16]
            .iter()
            .fold(highest, |mask, shift| mask | mask >> shift);
        loop {
            let number = self.bits() & mask;
            if number <= highest {
                return number;
            }
        }
    }
}

/// A range that [`Random::range`] can pick from: `a..b` or `a..=b`, of up to 2³² whole numbers.
#[diagnostic::on_unimplemented(
    message = "cannot pick from `{Self}`",
    note = "give a range of whole numbers, such as `1..=6`; `fraction()` gives a float"
)]
pub trait RandomRange<T> {
    #[doc(hidden)]
    fn pick(self, random: &mut Random) -> T;
}

macro_rules! random_ranges {
    ($($integer:ty)*) => {$(
        impl RandomRange<$integer> for RangeInclusive<$integer> {
            fn pick(self, random: &mut Random) -> $integer {
                let (start, end) = self.into_inner();
                let steps = end.max(start).abs_diff(start) as u32;
                start.wrapping_add(random.up_to(steps) as $integer)
            }
        }

        impl RandomRange<$integer> for Range<$integer> {
            fn pick(self, random: &mut Random) -> $integer {
                (self.start..=self.end.saturating_sub(1)).pick(random)
            }
        }
    )*};
}

random_ranges!(i8 u8 i16 u16 i32 u32 isize usize);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_numbers_that_old_replays_were_made_with() {
        let mut random = Random::new(7);
        assert_eq!(
            [random.bits(), random.bits(), random.bits()],
            [1_837_975_287, 2_099_764_152, 1_321_706_041]
        );
    }

    #[test]
    fn every_number_in_a_range_comes_up_about_equally() {
        let mut random = Random::new(1);
        let mut counts = [0; 7];
        for _ in 0..7000 {
            counts[(random.range(-3..=3_i32) + 3) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)));
    }

    #[test]
    fn the_type_of_a_range_does_not_change_the_number() {
        for seed in 0..100 {
            let narrow = Random::new(seed).range(3..200_u8);
            assert_eq!(Random::new(seed).range(3..200_usize), narrow.into());
        }
    }

    #[test]
    fn empty_and_full_ranges_work() {
        let mut random = Random::new(1);
        assert_eq!(random.range(5..5), 5);
        assert_eq!(random.range(0..0_u8), 0);
        assert_eq!(random.pick::<u8>(&[]), None);
        assert!((0..64).any(|_| random.range(i32::MIN..=i32::MAX) < 0));
        assert!((0..64).any(|_| random.range(i8::MIN..=i8::MAX) > 64));
    }

    #[test]
    fn a_shuffle_keeps_every_item() {
        let mut items = [1, 2, 3, 4, 5, 6, 7, 8];
        Random::new(3).shuffle(&mut items);
        assert!(!items.is_sorted());
        items.sort();
        assert_eq!(items, [1, 2, 3, 4, 5, 6, 7, 8]);
    }
}
