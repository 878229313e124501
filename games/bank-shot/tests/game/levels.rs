//! What a search of every shot shows about the levels.

use std::mem::discriminant;
use std::sync::LazyLock;

use bank_shot::levels::{LEVELS, LEVELS_A_CHAPTER};
use bank_shot::rules::{Aim, Course, Level, Piece};
use n3310::prelude::*;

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
fn no_level_falls_to_the_aim_that_it_starts_with() {
    for (level, stages) in SEARCHES.iter() {
        let landing = stages[0].chart.0[&level.first_aim()];
        assert!(!landing.is_potted, "{}", level.name);
    }
}

#[test]
fn each_hint_pots_the_ball_at_two_powers_in_a_row() {
    for (level, stages) in SEARCHES.iter() {
        let is_enough = |stage: &Stage| {
            let tilt = level.hint;
            let pots = |power| stage.chart.0[&Aim { tilt, power }].is_potted;
            Aim::POWERS
                .skip(1)
                .any(|power| pots(power - 1) && pots(power))
        };
        assert!(stages.iter().any(is_enough), "{}", level.name);
    }
}

#[test]
fn no_spring_balloon_fan_or_hole_is_only_for_show() {
    use Piece::{Balloon, Fan, Spring, Warp};
    let is_gadget = |piece: &&Piece| matches!(piece, Spring(..) | Balloon(..) | Fan(..) | Warp(..));
    for (level, stages) in SEARCHES.iter() {
        for (index, gadget) in level.pieces.iter().filter(is_gadget).enumerate() {
            let share = share_of_wins_that_need(gadget, level, stages);
            assert!(
                share > 1.0 / 3.0,
                "{share:.2} of wins need gadget {index} of {}",
                level.name
            );
        }
    }
}

/// Tries the winning shots again, without the pieces of one kind and without the broken glass.
fn share_of_wins_that_need(kind: &Piece, level: &Level, stages: &[Stage]) -> f64 {
    let (mut wins, mut lost) = (0.0, 0.0);
    for stage in stages {
        let pieces: Vec<Piece> = (level.pieces.iter().enumerate())
            .filter(|&(index, piece)| {
                discriminant(piece) != discriminant(kind) && stage.course.broken & 1 << index == 0
            })
            .map(|(_, &piece)| piece)
            .collect();
        let pieces = pieces.leak();
        let bare = Course::new(Box::leak(Box::new(Level { pieces, ..*level })));
        for (&aim, _) in stage
            .chart
            .0
            .iter()
            .filter(|(_, landing)| landing.is_potted)
        {
            wins += 1.0;
            lost += f64::from(!search::shoot(&mut bare.clone(), aim).is_potted);
        }
    }
    lost / wins
}

#[test]
fn names_and_lessons_fit_their_places() {
    let width = |text: &str| fonts::SMALL.width(text);
    for level in LEVELS {
        assert!(width(level.name) <= 58, "{}", level.name);
        for line in level.lesson.unwrap_or_default().lines() {
            assert!(width(line) <= 78, "{line}");
        }
    }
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
