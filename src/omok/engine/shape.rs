//! What a stone on an empty point would make along one line, by table look-up.

use std::sync::LazyLock;

use crate::omok::Rule;

/// Each shape is defined by what one more stone makes of it. A closed shape can lead only
/// to a four with one completion. A wide one can advance in more ways than the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
}

impl Shape {
    pub const ALL: [Self; 12] = [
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
    ];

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
    shapes: [Shape; SIDES * SIDES],
    /// The points that would then make five: a bit for each point of the window.
    completions: [u16; SIDES * SIDES],
}

impl ShapeTable {
    pub fn of(rule: Rule) -> &'static Self {
        static FREESTYLE: LazyLock<ShapeTable> =
            LazyLock::new(|| ShapeTable::build(Rule::Freestyle));
        static EXACT: LazyLock<ShapeTable> = LazyLock::new(|| ShapeTable::build(Rule::Exact));
        match rule {
            Rule::Freestyle => &FREESTYLE,
            Rule::Exact => &EXACT,
        }
    }

    /// Black's and White's shape at the centre of a window.
    pub fn shapes(&self, window: u32) -> [Shape; 2] {
        self.indices(window).map(|index| self.shapes[index])
    }

    pub fn completions(&self, window: u32) -> [u16; 2] {
        self.indices(window).map(|index| self.completions[index])
    }

    fn indices(&self, window: u32) -> [usize; 2] {
        let both = self.before[(window & SIDE_MASK) as usize]
            + self.after[(window >> (SIDE_BITS + 2) & SIDE_MASK) as usize];
        [both, both >> 16].map(|index| index as usize % (SIDES * SIDES))
    }

    fn build(rule: Rule) -> Self {
        let sides = |bits: usize, place: fn(usize) -> usize| {
            let [black, white] = [1, 2].map(|own| {
                let points = (0..reach(rule)).map(|distance| bits >> (2 * place(distance)) & 3);
                let usable: Vec<usize> = points.take_while(|point| point & own != 0).collect();
                usable.iter().rev().fold(1, |side, &point| side << 1 | u32::from(point == own))
            });
            black | white << 16
        };
        let mut table = Self {
            before: std::array::from_fn(|bits| {
                sides(bits, |distance| REACH - 1 - distance) * SIDES as u32
            }),
            after: std::array::from_fn(|bits| sides(bits, |distance| distance)),
            shapes: [Shape::Nothing; SIDES * SIDES],
            completions: [0; SIDES * SIDES],
        };
        // One more stone gives a higher index, so going down finds what each shape leads to.
        for before in (1..SIDES).rev() {
            for after in (1..SIDES).rev() {
                table.classify(before, after, rule);
            }
        }
        table
    }

    fn classify(&mut self, before: usize, after: usize, rule: Rule) {
        let index = before * SIDES + after;
        let run = |side: usize| side.trailing_ones().min(side.ilog2()) as usize;
        if rule.is_won_by(run(before) + 1 + run(after)) {
            self.shapes[index] = Shape::Five;
            return;
        }
        let empty =
            |side: usize| (0..side.ilog2().min(4) as usize).filter(move |bit| side >> bit & 1 == 0);
        let next: Vec<(usize, Shape)> = empty(before)
            .map(|bit| (REACH - 1 - bit, self.shapes[index + (SIDES << bit)]))
            .chain(empty(after).map(|bit| (REACH + 1 + bit, self.shapes[index + (1 << bit)])))
            .collect();
        let ways = |is_wanted: fn(Shape) -> bool| {
            next.iter().filter(|(_, shape)| is_wanted(*shape)).count()
        };
        let ways_to = (
            ways(|shape| shape == Shape::Five),
            ways(|shape| shape == Shape::OpenFour),
            ways(|shape| shape == Shape::ClosedFour),
            ways(Shape::is_open_three),
            ways(Shape::is_closed_three),
        );
        self.shapes[index] = match ways_to {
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
        self.completions[index] = next
            .iter()
            .filter(|(_, shape)| *shape == Shape::Five)
            .map(|(place, _)| 1 << place)
            .sum();
    }
}

/// How far along a line a stone changes shapes.
pub fn reach(rule: Rule) -> usize {
    if rule == Rule::Exact { REACH } else { REACH - 1 }
}
