//! Loops that are unrolled in the source.
//!
//! Firmware and web pages are compiled for size, where the compiler unrolls nothing. On a
//! Cortex-M0+, going round a loop costs about as much as drawing a column.

/// Repeats `$body` with `$index` as each of the numbers.
///
/// Counting down, with `if $index < count` as the body, it does a short run of any length: each
/// test that passes implies the rest, so the compiler makes them one jump into the row of steps.
macro_rules! unroll {
    ($index:ident in [$($number:literal),+] => $body:expr) => {
        $({
            let $index: usize = $number;
            $body;
        })+
    };
}
pub(super) use unroll;

/// Replaces each word with a function of its index, itself and the item of `source` at that index.
/// It does `batch` of them, a constant from 1 to 16, each time round its loop.
#[inline(always)]
pub fn combine<Item>(
    batch: usize,
    mut words: &mut [u32],
    source: &[Item],
    function: impl Fn(usize, u32, &Item) -> u32,
) {
    let (mut source, mut first) = (&source[..words.len()], 0);
    while batch > 1 && words.len() >= batch {
        unroll!(index in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => if index < batch {
            words[index] = function(first + index, words[index], &source[index]);
        });
        (words, source, first) = (&mut words[batch..], &source[batch..], first + batch);
    }
    for index in 0..words.len() {
        words[index] = function(first + index, words[index], &source[index]);
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    #[test]
    fn every_word_is_combined_once_with_its_own_item() {
        let source: Vec<u32> = (100..120).collect();
        for (batch, length) in (1..=16).flat_map(|batch| (0..20).map(move |length| (batch, length)))
        {
            let mut words = std::vec![1; length];
            super::combine(batch, &mut words, &source, |index, word, item| {
                word + item * index as u32
            });
            let expected = (0..length as u32).map(|index| 1 + (100 + index) * index);
            assert_eq!(words, expected.collect::<Vec<_>>());
        }
    }
}
