//! What the player has won.

use n3310::prelude::*;

use crate::levels::LEVELS;

/// Two, so that a player who is stuck can leave a level for later.
const OPEN_LEVELS_AHEAD: usize = 2;

saved! {
    /// How well a level went.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Score {
        /// The shots that it took, or 0 if it is unsolved.
        pub shots: u8,
        /// Whether the ball took the star into the pot.
        pub has_star: bool,
    }
}

saved! {
    /// The best of each level.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Progress {
        best: [Score; LEVELS.len()],
    }
}

impl Score {
    /// Whether it earns the stars for potting the ball, for keeping to par and for the star.
    pub fn stars(self, par: u32) -> [bool; 3] {
        let shots = u32::from(self.shots);
        [shots > 0, (1..=par).contains(&shots), self.has_star]
    }
}

impl Progress {
    /// All the stars that there are.
    pub const MOST_STARS: usize = LEVELS.len() * 3;

    /// The fewest shots, and the star if it was ever won: not always in the same round.
    pub fn best(&self, level: usize) -> Score {
        self.best[level]
    }

    /// Keeps whatever is better about a score.
    pub fn record(&mut self, level: usize, score: Score) {
        let best = &mut self.best[level];
        best.has_star |= score.has_star;
        if best.shots == 0 || score.shots < best.shots {
            best.shots = score.shots;
        }
    }

    /// Whether the ball was ever potted.
    pub fn is_solved(&self, level: usize) -> bool {
        self.best[level].shots > 0
    }

    /// The level after the furthest that is solved, or the last.
    pub fn next_level(&self) -> usize {
        let furthest = self.best.iter().rposition(|score| score.shots > 0);
        furthest.map_or(0, |level| (level + 1).min(LEVELS.len() - 1))
    }

    /// How many levels may be played, from the first on.
    pub fn open_levels(&self) -> usize {
        (self.next_level() + OPEN_LEVELS_AHEAD).min(LEVELS.len())
    }

    /// The stars of all levels together.
    pub fn stars(&self) -> usize {
        (self.best.iter().zip(LEVELS))
            .flat_map(|(score, level)| score.stars(level.par))
            .filter(|&is_won| is_won)
            .count()
    }

    /// The best shots of all levels together.
    pub fn shots(&self) -> u32 {
        self.best.iter().map(|score| u32::from(score.shots)).sum()
    }
}
