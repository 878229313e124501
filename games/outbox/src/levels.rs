//! The levels, and what their tiles do.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::art;

pub struct Level {
    pub name: &'static str,
    /// The word of the message whose letters lie about in it.
    pub word: &'static str,
    /// What repeats far behind it.
    pub backdrop: &'static Sprite<'static>,
    pub map: Map,
}

pub const LEVEL_COUNT: usize = 5;

pub static LEVELS: [Level; LEVEL_COUNT] = [
    Level {
        name: "Drafts",
        word: "HOME",
        backdrop: &art::CIRCUIT,
        map: include_map!("assets/levels/1-drafts.tmx"),
    },
    Level {
        name: "Rooftops",
        word: "SOON",
        backdrop: &art::SKYLINE,
        map: include_map!("assets/levels/2-rooftops.tmx"),
    },
    Level {
        name: "Chimneys",
        word: "LOVE",
        backdrop: &art::SKYLINE,
        map: include_map!("assets/levels/3-chimneys.tmx"),
    },
    Level {
        name: "The mast",
        word: "YOU",
        backdrop: &art::SKYLINE,
        map: include_map!("assets/levels/4-the-mast.tmx"),
    },
    Level {
        name: "Thin air",
        word: "MUM",
        backdrop: &art::STARS,
        map: include_map!("assets/levels/5-thin-air.tmx"),
    },
];

impl Level {
    pub fn bounds(&self) -> Rect {
        Rect::at(Point::ZERO, self.map.size())
    }

    /// Moves something through the level, whose two sides are walls.
    pub fn slide(&self, mover: &mut Mover) -> Contacts {
        let columns = 0..self.map.grid_size().width;
        mover.slide(self.ground(), |tile, cell| {
            let properties = self.map.tile_properties(tile);
            if properties.flag("solid") || !columns.contains(&cell.x) {
                Solidity::Solid
            } else if properties.flag("ledge") {
                Solidity::Ledge
            } else {
                Solidity::Open
            }
        })
    }

    pub fn is_floor_at(&self, pixel: Point) -> bool {
        self.map.flag_at(pixel, "solid") || self.map.flag_at(pixel, "ledge")
    }

    /// Whether something has fallen out, or well into some spikes: a graze is forgiven.
    pub fn is_fatal_to(&self, mover: &Mover) -> bool {
        let pricks = |(tile, area): (Tile, Rect)| {
            area.grown(-2).overlaps(mover.rect) && self.map.tile_properties(tile).flag("sharp")
        };
        mover.rect.y > self.bounds().bottom() || mover.tiles(self.ground()).any(pricks)
    }

    fn ground(&self) -> &TileLayer<'static> {
        &self.map.layers()[0].tiles
    }
}
