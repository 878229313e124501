//! What a search of every shot shows about the levels.

use std::sync::LazyLock;

use bank_shot::levels::{LEVELS, LEVELS_A_CHAPTER};
use bank_shot::rules::{Level, Piece};

use crate::search::{self, Landing, Stage};

static SEARCHES: LazyLock<Vec<(&Level, Vec<Stage>)>> = LazyLock::new(|| {
    LEVELS
        .iter()
        .map(|level| (level, search::stages(level)))
        .collect()
});

fn odds_of_potting(stages: &[Stage]) -> f64 {
    search::best_odds(stages, |landing| landing.is_potted)
}

#[test]
fn every_star_can_be_won_under_par_without_a_pixel_perfect_shot() {
    for (level, stages) in SEARCHES.iter() {
        let route = search::route(stages, Landing::wins_the_star);
        let is_under_par = route.is_some_and(|route| route.len() < level.par as usize);
        assert!(is_under_par, "{}", level.name);
    }
}

#[test]
fn no_level_falls_to_more_than_one_shot_in_seven() {
    for (level, stages) in SEARCHES.iter() {
        let odds = odds_of_potting(stages);
        assert!(
            odds < 100.0 / 7.0,
            "{odds:.1}% of shots solve {}",
            level.name
        );
    }
}

#[test]
fn no_star_comes_with_every_solution() {
    for (level, stages) in SEARCHES.iter() {
        let share = search::best_odds(stages, Landing::wins_the_star) / odds_of_potting(stages);
        assert!(
            share < 0.6,
            "{share:.2} of wins take the star of {}",
            level.name
        );
    }
}

#[test]
fn each_chapter_is_harder_than_the_one_before() {
    let odds: Vec<f64> = (SEARCHES.chunks(LEVELS_A_CHAPTER))
        .map(|chapter| {
            chapter
                .iter()
                .map(|(_, stages)| odds_of_potting(stages))
                .sum()
        })
        .collect();
    assert!(
        odds.is_sorted_by(|earlier, later| earlier > later),
        "{odds:?}"
    );
}

#[test]
fn each_mechanic_comes_with_a_lesson() {
    let mechanics: [fn(&Piece) -> bool; 6] = [
        |piece| matches!(piece, Piece::Spring(..)),
        |piece| matches!(piece, Piece::Spikes(..)),
        |piece| matches!(piece, Piece::Balloon(..)),
        |piece| matches!(piece, Piece::Glass(..)),
        |piece| matches!(piece, Piece::Fan(..)),
        |piece| matches!(piece, Piece::Warp(..)),
    ];
    let debuts = mechanics
        .map(|is_it| {
            LEVELS
                .iter()
                .position(|level| level.pieces.iter().any(is_it))
        })
        .into_iter()
        .chain([LEVELS.iter().position(|level| level.banks > 0)]);
    let mut taught = Vec::new();
    for index in debuts.map(|index| index.expect("some level has it")) {
        let name = LEVELS[index].name;
        assert!(LEVELS[index].lesson.is_some(), "{name} has no lesson");
        assert!(!taught.contains(&index), "{name} has two new things");
        taught.push(index);
    }
}
