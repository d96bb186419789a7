//! A value that is one text or a list of texts, each exactly as it was typed.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use super::{Outline, Place};

pub enum Texts {
    One(String),
    List(Vec<String>),
    /// A text that YAML took for a number or the like, losing its spelling: `1.00`, `+5`.
    Misread,
}

impl Texts {
    pub fn resolve(self, outline: &Outline, place: Place) -> Vec<String> {
        match self {
            Self::One(text) => vec![text],
            Self::List(texts) => texts,
            Self::Misread => vec![outline.spelling(place).unwrap_or_default().to_owned()],
        }
    }
}

impl Default for Texts {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

impl<'de> Deserialize<'de> for Texts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextsVisitor)
    }
}

struct TextsVisitor;

macro_rules! misread {
    ($($method:ident($($value:ty)?)),*) => {$(
        fn $method<E: de::Error>(self $(, _: $value)?) -> Result<Texts, E> {
            Ok(Texts::Misread)
        }
    )*};
}

impl<'de> Visitor<'de> for TextsVisitor {
    type Value = Texts;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a text or a list of texts")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Texts, E> {
        Ok(Texts::One(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Texts, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Texts::List)
    }

    misread!(
        visit_unit(),
        visit_bool(bool),
        visit_f64(f64),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128)
    );
}
