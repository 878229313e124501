//! Searches every level, reports how hard each is, and writes the replay that wins every star:
//!
//! ```text
//! cargo run -p bank-shot --example solve > games/bank-shot/replays/all-levels.replay
//! ```

#[path = "../tests/game/player.rs"]
mod player;
#[path = "../tests/game/search.rs"]
mod search;

use bank_shot::BankShot;
use bank_shot::levels::LEVELS;
use bank_shot::rules::Level;
use n3310::prelude::*;
use n3310::testing::Tester;

use player::TRANSITION_FRAMES;

// The replay hurries, because it is also played on an emulated board. It lingers once on each
// screen, so that `verify` and `profile` see them all.
const TITLE_FRAMES: u32 = 110;
const SCORE_CARD_FRAMES: u32 = 106;
const FIREWORK_FRAMES: u32 = 110;

fn main() {
    let mut tester = Tester::<BankShot>::new();
    tester.run(TITLE_FRAMES);
    eprintln!("| Level | Par | Fewest shots | Shots that pot | And take the star |");
    eprintln!("|---|--:|--:|--:|--:|");
    for (number, level) in (1..).zip(LEVELS) {
        player::go_on(&mut tester);
        if number == 13 {
            visit_the_menus(&mut tester);
        }
        win(&mut tester, number, level);
    }
    tester
        .run(SCORE_CARD_FRAMES)
        .tap(Key::Five)
        .run(FIREWORK_FRAMES);
    player::go_on(&mut tester);
    print!("{}", tester.run(10).replay());
}

fn win(tester: &mut Tester<BankShot>, number: u32, level: &'static Level) {
    let stages = search::stages(level);
    let route = search::route(&stages, search::Landing::wins_the_star)
        .unwrap_or_else(|| panic!("no forgiving shot wins the star of {}", level.name));
    eprintln!(
        "| {number} {} | {} | {} | {:.1}% | {:.1}% |",
        level.name,
        level.par,
        route.len(),
        search::best_odds(&stages, |landing| landing.is_potted),
        search::best_odds(&stages, search::Landing::wins_the_star),
    );
    let mut course = stages[0].course.clone();
    for aim in route {
        player::shoot(tester, aim);
        tester.run(search::shoot(&mut course, aim).frames);
    }
}

/// Pauses, quits to the list, scrolls it, and comes back.
fn visit_the_menus(tester: &mut Tester<BankShot>) {
    use Key::{Eight, Five, Star, Two};
    for key in [Star, Two, Five, Two, Eight, Five] {
        tester.tap(key).run(TRANSITION_FRAMES);
    }
    player::go_on(tester);
}
