//! What a stone on an empty point would make along one line, by table look-up.

use std::sync::OnceLock;

use crate::omok::rule::Ban;
use crate::omok::{Rule, Stone};

/// Each shape is defined by what one more stone makes of it. A closed shape can lead only
/// to a four with one completion. A wide one can advance in more ways than the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Nothing,
    ClosedTwo,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    ClosedThree,
    WideClosedThree,
    OpenThree,
    WideOpenThree,
    ClosedFour,
    OpenFour,
    Five,
    /// Two fours on one line. This and the overline are shapes only for a colour that may not
    /// make them.
    DoubleFour,
    Overline,
}

impl Shape {
    pub const ALL: [Self; 14] = [
        Self::Nothing,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::WideOpenTwo,
        Self::WidestOpenTwo,
        Self::ClosedThree,
        Self::WideClosedThree,
        Self::OpenThree,
        Self::WideOpenThree,
        Self::ClosedFour,
        Self::OpenFour,
        Self::Five,
        Self::DoubleFour,
        Self::Overline,
    ];

    pub fn is_four(self) -> bool {
        matches!(self, Self::ClosedFour | Self::OpenFour)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideOpenThree)
    }

    pub fn is_closed_three(self) -> bool {
        matches!(self, Self::ClosedThree | Self::WideClosedThree)
    }
}

/// A window holds this many points on each side of its centre: four for a row of five, and
/// one more to see an overline.
pub const REACH: usize = 5;
/// A point takes two bits of a window: whether Black may use it, and whether White may.
/// So a wall is 0, and an empty point is 3.
const SIDE_BITS: usize = 2 * REACH;
const SIDE_MASK: u32 = (1 << SIDE_BITS) - 1;
/// Each side, as one colour sees it, is a bit for each usable point, nearest first and set
/// for a stone, under a leading 1.
const SIDES: usize = 2 << REACH;

pub struct ShapeTable {
    /// From a side's bits to its part of Black's index, and of White's in the upper half.
    before: [u32; 1 << SIDE_BITS],
    after: [u32; 1 << SIDE_BITS],
    by_colour: [ColourTable; 2],
}

/// By the two sides of a window, as one colour sees them.
struct ColourTable {
    shapes: [Shape; SIDES * SIDES],
    /// The points that would then make five: a bit for each point of the window.
    completions: [u16; SIDES * SIDES],
    /// The points that would then make four unbroken stones, with a five at either end.
    straight_fours: [u16; SIDES * SIDES],
}

impl ShapeTable {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<ShapeTable>>; Rule::ALL.len()] =
            [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::build(rule)))
    }

    /// Black's and White's shape at the centre of a window.
    pub fn shapes(&self, window: u32) -> [Shape; 2] {
        let [black, white] = self.indices(window);
        [self.by_colour[0].shapes[black], self.by_colour[1].shapes[white]]
    }

    pub fn completions(&self, window: u32, stone: Stone) -> u16 {
        self.by_colour[stone as usize].completions[self.indices(window)[stone as usize]]
    }

    pub fn straight_fours(&self, window: u32, stone: Stone) -> u16 {
        self.by_colour[stone as usize].straight_fours[self.indices(window)[stone as usize]]
    }

    fn indices(&self, window: u32) -> [usize; 2] {
        let both = self.before[(window & SIDE_MASK) as usize]
            + self.after[(window >> (SIDE_BITS + 2) & SIDE_MASK) as usize];
        [both, both >> 16].map(|index| index as usize % (SIDES * SIDES))
    }

    fn build(rule: Rule) -> Self {
        let sides = |bits: usize, place: fn(usize) -> usize| {
            let [black, white] = [Stone::Black, Stone::White].map(|stone| {
                let own = 1 << stone as usize;
                let reach = if rule.overline_wins(stone) { REACH - 1 } else { REACH };
                let points = (0..reach).map(|distance| bits >> (2 * place(distance)) & 3);
                let usable: Vec<usize> = points.take_while(|point| point & own != 0).collect();
                usable.iter().rev().fold(1, |side, &point| side << 1 | u32::from(point == own))
            });
            black | white << 16
        };
        Self {
            before: std::array::from_fn(|bits| {
                sides(bits, |distance| REACH - 1 - distance) * SIDES as u32
            }),
            after: std::array::from_fn(|bits| sides(bits, |distance| distance)),
            by_colour: [Stone::Black, Stone::White].map(|stone| ColourTable::build(rule, stone)),
        }
    }
}

impl ColourTable {
    fn build(rule: Rule, stone: Stone) -> Self {
        let mut table = Self {
            shapes: [Shape::Nothing; SIDES * SIDES],
            completions: [0; SIDES * SIDES],
            straight_fours: [0; SIDES * SIDES],
        };
        // One more stone gives a higher index, so going down finds what each shape leads to.
        for before in (1..SIDES).rev() {
            for after in (1..SIDES).rev() {
                table.classify(before, after, rule, stone);
            }
        }
        table
    }

    fn classify(&mut self, before: usize, after: usize, rule: Rule, stone: Stone) {
        let index = before * SIDES + after;
        let has_every_ban = rule.ban(stone) == Ban::EveryFoul;
        if rule.is_won_by(stone, row_length(index)) {
            self.shapes[index] = Shape::Five;
            return;
        }
        if has_every_ban && row_length(index) > 5 {
            self.shapes[index] = Shape::Overline;
            return;
        }
        let empty =
            |side: usize| (0..side.ilog2().min(4) as usize).filter(move |bit| side >> bit & 1 == 0);
        // Each empty place, with the index and the shape that a stone there leads to.
        let next: Vec<(usize, usize, Shape)> = empty(before)
            .map(|bit| (REACH - 1 - bit, index + (SIDES << bit)))
            .chain(empty(after).map(|bit| (REACH + 1 + bit, index + (1 << bit))))
            .map(|(place, index)| (place, index, self.shapes[index]))
            .collect();
        let ways = |is_wanted: fn(Shape) -> bool| {
            next.iter().filter(|(.., shape)| is_wanted(*shape)).count()
        };
        let ways_to = (
            ways(|shape| shape == Shape::Five),
            ways(|shape| shape == Shape::OpenFour),
            ways(|shape| shape == Shape::ClosedFour),
            ways(Shape::is_open_three),
            ways(Shape::is_closed_three),
        );
        self.shapes[index] = match ways_to {
            (2.., ..) if has_every_ban && row_length(index) < 4 => Shape::DoubleFour,
            (2.., ..) => Shape::OpenFour,
            (1, ..) => Shape::ClosedFour,
            (_, 2.., ..) => Shape::WideOpenThree,
            (_, 1, ..) => Shape::OpenThree,
            (_, _, 3.., ..) => Shape::WideClosedThree,
            (_, _, 1.., ..) => Shape::ClosedThree,
            (.., 4.., _) => Shape::WidestOpenTwo,
            (.., 3, _) => Shape::WideOpenTwo,
            (.., 1.., _) => Shape::OpenTwo,
            (.., 1..) => Shape::ClosedTwo,
            _ => Shape::Nothing,
        };
        for (place, next_index, shape) in next {
            let makes_row_of_four = row_length(index) < 4 && row_length(next_index) == 4;
            let is_straight_four = makes_row_of_four && shape == Shape::OpenFour;
            self.completions[index] |= u16::from(shape == Shape::Five) << place;
            self.straight_fours[index] |= u16::from(is_straight_four) << place;
        }
    }
}

/// The length of the unbroken row through the centre, for an index of a [`ColourTable`].
fn row_length(index: usize) -> usize {
    let run = |side: usize| side.trailing_ones().min(side.ilog2()) as usize;
    run(index / SIDES) + 1 + run(index % SIDES)
}

/// How far along a line a stone changes shapes.
pub fn reach(rule: Rule) -> usize {
    if rule == Rule::Freestyle { REACH - 1 } else { REACH }
}
