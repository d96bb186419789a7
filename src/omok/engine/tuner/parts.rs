//! Most patterns are rare. So a pattern's row is learned as its own part plus parts that it shares
//! with similar patterns, and they are summed only for use.

use std::collections::HashMap;

use crate::omok::engine::network::features::crossing;
use crate::omok::engine::network::weights::*;
use crate::omok::engine::pattern::combinations;
use crate::omok::engine::shape::Shape;

/// What the rows of a section that share a part have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Likeness {
    /// A shape in some direction.
    Has(Shape),
    /// The two strongest shapes of a pattern.
    Strongest(Shape, Shape),
    /// The shape along a line.
    Along(Shape),
    /// That, and the strongest one across.
    AlongAndAcross(Shape, Shape),
    /// The two strongest shapes across a line.
    Across(Shape, Shape),
}

pub struct Parts {
    /// A row, and a part that it holds. Parts are numbered after the rows.
    pub links: Vec<(usize, usize)>,
    /// The parts that stand for one shape, whose random start tells the lanes apart.
    pub basic: Vec<usize>,
    numbers: HashMap<(usize, Likeness), usize>,
}

impl Parts {
    pub fn new() -> Self {
        let mut parts = Self { links: Vec::new(), basic: Vec::new(), numbers: HashMap::new() };
        for section in BOARD_TERMS.into_iter().chain(MOVE_TERMS) {
            parts.link_patterns(section);
        }
        for section in LINE_TERMS {
            parts.link_lines(section);
        }
        parts
    }

    /// The number of rows and parts together.
    pub fn end(&self) -> usize {
        ROWS + self.numbers.len()
    }

    fn link_patterns(&mut self, section: Section) {
        for (row, shapes) in section.clone().zip(combinations()) {
            for shape in shapes.into_iter().filter(|&shape| shape != Shape::Nothing) {
                self.link(&section, row, Likeness::Has(shape));
            }
            if shapes[1] != Shape::Nothing {
                self.link(&section, row, Likeness::Strongest(shapes[0], shapes[1]));
            }
        }
    }

    fn link_lines(&mut self, section: Section) {
        for along in Shape::ALL {
            for strongest in Shape::ALL {
                for second in Shape::ALL.into_iter().filter(|&second| second <= strongest) {
                    let across = crossing(strongest as usize, second as usize);
                    let row = section.start + along as usize * CROSSINGS + across;
                    if along != Shape::Nothing {
                        self.link(&section, row, Likeness::Along(along));
                    }
                    if strongest != Shape::Nothing {
                        self.link(&section, row, Likeness::Has(strongest));
                        self.link(&section, row, Likeness::AlongAndAcross(along, strongest));
                    }
                    if second != Shape::Nothing {
                        self.link(&section, row, Likeness::Across(strongest, second));
                    }
                }
            }
        }
    }

    fn link(&mut self, section: &Section, row: usize, likeness: Likeness) {
        let next = self.end();
        let part = *self.numbers.entry((section.start, likeness)).or_insert(next);
        if part == next && matches!(likeness, Likeness::Has(_) | Likeness::Along(_)) {
            self.basic.push(part);
        }
        self.links.push((row, part));
    }
}
