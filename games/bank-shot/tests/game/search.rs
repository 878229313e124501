//! Tries every shot in a level, from every state that its glass can be left in.

use std::collections::{BTreeMap, HashMap, VecDeque};

use bank_shot::rules::{Aim, Course, Level, Outcome, Panes, Shot};

/// What came of one shot.
#[derive(Clone, Copy)]
pub struct Landing {
    pub is_potted: bool,
    pub has_star: bool,
    pub broken: Panes,
    pub frames: u32,
}

impl Landing {
    pub fn wins_the_star(&self) -> bool {
        self.is_potted && self.has_star
    }
}

/// The landing of every shot from one state of a level.
pub struct Chart(pub HashMap<Aim, Landing>);

/// A state of a level that forgiving shots can bring about.
pub struct Stage {
    /// The fewest such shots that do.
    pub approach: Vec<Aim>,
    pub course: Course,
    pub chart: Chart,
}

pub fn every_aim() -> impl Iterator<Item = Aim> {
    Aim::POWERS.flat_map(|power| Aim::TILTS.map(move |tilt| Aim { tilt, power }))
}

pub fn shoot(course: &mut Course, aim: Aim) -> Landing {
    let mut shot = Shot::new(course.level, aim);
    loop {
        if let Some(outcome) = course.advance(&mut shot, |_| {}) {
            return Landing {
                is_potted: outcome == Outcome::Potted,
                has_star: shot.has_star,
                broken: course.broken,
                frames: shot.frames,
            };
        }
    }
}

/// Every stage of a level, the nearest first.
pub fn stages(level: &'static Level) -> Vec<Stage> {
    let mut stages = Vec::new();
    let mut seen = vec![0];
    let mut waiting = VecDeque::from([(Course::new(level), Vec::new())]);
    while let Some((course, approach)) = waiting.pop_front() {
        let chart = Chart::of(&course);
        for (broken, aim) in chart.ways_on() {
            if !seen.contains(&broken) {
                seen.push(broken);
                let mut after = course.clone();
                shoot(&mut after, aim);
                waiting.push_back((after, [&approach[..], &[aim]].concat()));
            }
        }
        stages.push(Stage {
            approach,
            course,
            chart,
        });
    }
    stages
}

/// The fewest forgiving shots of which the last meets `goal`.
pub fn route(stages: &[Stage], goal: impl Fn(&Landing) -> bool) -> Option<Vec<Aim>> {
    stages.iter().find_map(|stage| {
        let last = stage.chart.forgiving_shot(&goal)?;
        Some([&stage.approach[..], &[last]].concat())
    })
}

/// Of all shots, the percentage that meet `goal` at the stage where most do.
pub fn best_odds(stages: &[Stage], goal: impl Fn(&Landing) -> bool) -> f64 {
    let odds = stages.iter().map(|stage| stage.chart.percentage(&goal));
    odds.fold(0.0, f64::max)
}

impl Chart {
    fn of(course: &Course) -> Self {
        let landing = |aim| (aim, shoot(&mut course.clone(), aim));
        Self(every_aim().map(landing).collect())
    }

    /// Of all shots, the percentage that meet `goal`.
    pub fn percentage(&self, goal: impl Fn(&Landing) -> bool) -> f64 {
        100.0 * self.0.values().filter(|landing| goal(landing)).count() as f64 / self.0.len() as f64
    }

    /// The quickest shot that meets `goal` and is far from pixel-perfect: a notch to either side
    /// meets it too, as do at least two of the six nearest shots with one bar more or less.
    pub fn forgiving_shot(&self, goal: impl Fn(&Landing) -> bool) -> Option<Aim> {
        let successes = |aim: Aim, more_power: i32| {
            let power = aim.power + more_power;
            (aim.tilt - 1..=aim.tilt + 1)
                .filter(|&tilt| self.0.get(&Aim { tilt, power }).is_some_and(&goal))
                .count()
        };
        every_aim()
            .filter(|&aim| successes(aim, 0) == 3 && successes(aim, -1) + successes(aim, 1) >= 2)
            .min_by_key(|aim| self.0[aim].frames)
    }

    /// A forgiving shot for each set of panes that one can leave broken without ending the level.
    fn ways_on(&self) -> impl Iterator<Item = (Panes, Aim)> {
        let mut ways = BTreeMap::new();
        for broken in self.0.values().map(|landing| landing.broken) {
            ways.entry(broken).or_insert_with(|| {
                self.forgiving_shot(|landing| !landing.is_potted && landing.broken == broken)
            });
        }
        ways.into_iter()
            .filter_map(|(broken, aim)| Some((broken, aim?)))
    }
}
