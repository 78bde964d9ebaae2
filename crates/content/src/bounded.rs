use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A whole number that a file may set only from `MIN` to `MAX`.
///
/// ```
/// # use masume_content::Bounded;
/// assert_eq!(Bounded::<0, 100>::clamped(250).get(), 100);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Bounded<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Bounded<MIN, MAX> {
    /// The allowed number nearest to `value`.
    pub fn clamped(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    /// The number.
    pub fn get(self) -> i32 {
        self.0
    }

    /// The number, where the bounds allow no negative one.
    pub fn unsigned(self) -> u32 {
        const { assert!(MIN >= 0) };
        self.0.unsigned_abs()
    }

    /// The number, for drawing and sound.
    pub fn as_f32(self) -> f32 {
        self.0 as f32
    }
}

impl<const MIN: i32, const MAX: i32> Default for Bounded<MIN, MAX> {
    fn default() -> Self {
        Self::clamped(0)
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(InRange)
    }
}

struct InRange<const MIN: i32, const MAX: i32>;

impl<const MIN: i32, const MAX: i32> de::Visitor<'_> for InRange<MIN, MAX> {
    type Value = Bounded<MIN, MAX>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from {MIN} to {MAX}")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
        match i32::try_from(value) {
            Ok(value) if (MIN..=MAX).contains(&value) => Ok(Bounded(value)),
            _ => Err(E::invalid_value(de::Unexpected::Signed(value), &self)),
        }
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
        self.visit_i64(value.try_into().unwrap_or(i64::MAX))
    }
}
