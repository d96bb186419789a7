//! A point's four shapes taken together, and the threat that they amount to.

use std::sync::OnceLock;

use super::shape::Shape;
use crate::omok::Foul;
use crate::omok::rule::Ban;

/// What a stone on an empty point would threaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Nothing,
    DoubleThree,
    Four,
    /// A four and a closed three, from which another four can follow.
    FourWithMore,
    FourThree,
    /// What looks like a foul. Its threes may be false, and then it is allowed and may be a four.
    /// Every other threat is sure to be allowed.
    Suspect,
    /// An open four or two fours: more completions than can be blocked.
    OpenFour,
    Five,
}

/// The number of threats.
pub const THREATS: usize = 8;

/// One shape for each direction, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    pub const CODES: usize = 1 << u16::BITS;

    /// Not every code stands for shapes.
    pub fn every() -> impl Iterator<Item = Self> {
        let is_known =
            |code: &u16| (0..4).all(|place| code >> (4 * place) & 15 < Shape::ALL.len() as u16);
        (0..=u16::MAX).filter(is_known).map(Self)
    }

    pub fn get(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    pub fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// Below [`Self::CODES`].
    #[inline(always)]
    pub fn code(self) -> usize {
        self.0.into()
    }

    /// For each direction, both shapes in one byte.
    #[inline(always)]
    pub fn paired_with(self, other: Self) -> [u8; 4] {
        let [first, third] = (self.0 & 0x0f0f | other.0 << 4 & 0xf0f0).to_le_bytes();
        let [second, fourth] = (self.0 >> 4 & 0x0f0f | other.0 & 0xf0f0).to_le_bytes();
        [first, second, third, fourth]
    }

    pub fn all(self) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.get(direction))
    }
}

/// The number of ways to choose four shapes, whatever their directions.
pub const PATTERNS: usize = 1365;

/// An index, above three bits for the threat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    /// Below [`PATTERNS`]. It is 0 where there is nothing in any direction.
    pub fn index(self) -> u16 {
        self.0 >> 3
    }

    /// A [`Threat`], as a number.
    pub fn threat_rank(self) -> usize {
        usize::from(self.0 & 7)
    }
}

pub struct PatternTable(Box<[Pattern; Shapes::CODES]>);

impl PatternTable {
    pub fn of(ban: Ban) -> &'static Self {
        static TABLES: [OnceLock<PatternTable>; 3] = [const { OnceLock::new() }; _];
        TABLES[ban as usize].get_or_init(|| match ban {
            Ban::Nothing => Self::build(),
            _ => Self::build().with_ban(ban),
        })
    }

    pub fn pattern(&self, shapes: Shapes) -> Pattern {
        self.0[shapes.code()]
    }

    fn build() -> Self {
        let mut table = vec![Pattern::default(); Shapes::CODES];
        let orders: Vec<[usize; 4]> = (0..256)
            .map(|code| [code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6])
            .filter(|order| (0..4).all(|direction| order.contains(&direction)))
            .collect();
        for (index, shapes) in (0..).zip(combinations()) {
            let pattern = Pattern(index << 3 | threat(shapes) as u16);
            for &order in &orders {
                let place = |placed: Shapes, (direction, shape)| placed.with(direction, shape);
                table
                    [usize::from(order.into_iter().zip(shapes).fold(Shapes::default(), place).0)] =
                    pattern;
            }
        }
        Self(table.try_into().expect("the length is the array's"))
    }

    fn with_ban(mut self, ban: Ban) -> Self {
        let five = self.pattern(Shapes::default().with(0, Shape::Five));
        for placed in Shapes::every() {
            let shapes = placed.all();
            if apparent_foul(ban, shapes).is_some() {
                // Shapes that are fouls have no index of their own. They borrow that of a five,
                // which is free, since a position with a five to make is never evaluated.
                let is_indexed = shapes.iter().all(|&shape| shape <= Shape::Five);
                let index = if is_indexed { self.pattern(placed) } else { five }.index();
                self.0[placed.code()] = Pattern(index << 3 | Threat::Suspect as u16);
            } else if shapes.iter().any(|&shape| shape > Shape::Five) {
                // Only a five excuses such a shape.
                self.0[placed.code()] = five;
            }
        }
        self
    }
}

/// The foul that a stone with these shapes is, if all its threes are real.
pub fn apparent_foul(ban: Ban, shapes: [Shape; 4]) -> Option<Foul> {
    let count =
        |is_wanted: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| is_wanted(shape)).count();
    let has_two_fours = shapes.contains(&Shape::DoubleFour) || count(Shape::is_four) > 1;
    match ban {
        Ban::Nothing => None,
        _ if shapes.contains(&Shape::Five) => None,
        Ban::EveryFoul if shapes.contains(&Shape::Overline) => Some(Foul::Overline),
        Ban::EveryFoul if has_two_fours => Some(Foul::DoubleFour),
        _ => (count(Shape::is_open_three) > 1).then_some(Foul::DoubleThree),
    }
}

/// Every pattern's shapes, strongest first, in the order of the patterns' indices.
pub fn combinations() -> impl Iterator<Item = [Shape; 4]> {
    let up_to = |strongest: Shape| Shape::ALL.into_iter().take(strongest as usize + 1);
    up_to(Shape::Five).flat_map(move |a| {
        up_to(a).flat_map(move |b| up_to(b).flat_map(move |c| up_to(c).map(move |d| [a, b, c, d])))
    })
}

fn threat([strongest, second, ..]: [Shape; 4]) -> Threat {
    match (strongest, second) {
        (Shape::Five, _) => Threat::Five,
        (Shape::OpenFour, _) | (_, Shape::ClosedFour) => Threat::OpenFour,
        (Shape::ClosedFour, _) if second.is_open_three() => Threat::FourThree,
        (Shape::ClosedFour, _) if second.is_closed_three() => Threat::FourWithMore,
        (Shape::ClosedFour, _) => Threat::Four,
        _ if second.is_open_three() => Threat::DoubleThree,
        _ => Threat::Nothing,
    }
}
