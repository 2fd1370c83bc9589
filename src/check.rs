//! Range checks for numbers from callers, with one wording for all of them.

use std::ops::RangeInclusive;

use crate::error::{Error, ErrorKind, Result};

/// A number for a message, without hundreds of zeros.
pub(crate) fn shown(value: f64) -> String {
    let is_plain = value == 0.0 || (1e-9..1e16).contains(&value.abs());
    if is_plain { format!("{value}") } else { format!("{value:e}") }
}

fn refuse(place: &str, value: f64, allowed: &str) -> Error {
    ErrorKind::Input.at(place, format!("got {}, expected {allowed}", shown(value)))
}

/// Accepts a finite number of at least 0.
pub fn non_negative(place: &str, value: f64) -> Result<f64> {
    if value.is_finite() && value >= 0.0 {
        // Adding zero turns -0 into 0.
        return Ok(value + 0.0);
    }
    Err(refuse(place, value, "a finite number of at least 0"))
}

/// Accepts a finite number above 0.
pub fn positive(place: &str, value: f64) -> Result<f64> {
    if value.is_finite() && value > 0.0 {
        return Ok(value);
    }
    Err(refuse(place, value, "a finite number above 0"))
}

/// Accepts a number in `range`.
pub fn within(place: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = (shown(*range.start()), shown(*range.end()));
    Err(refuse(place, value, &format!("a number from {least} to {most}")))
}

/// Accepts a whole number in `range`.
pub fn whole<T>(place: &str, value: impl Into<f64>, range: RangeInclusive<T>) -> Result<T>
where
    T: Copy + Into<f64> + TryFrom<i64>,
{
    let value = value.into();
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    let whole = value as i64;
    match T::try_from(whole) {
        Ok(checked) if whole as f64 == value && (least..=most).contains(&value) => Ok(checked),
        _ => Err(refuse(place, value, &format!("a whole number from {least} to {most}"))),
    }
}

/// Accepts a whole number from 1, or infinity, which becomes the largest count.
pub fn count_or_infinity(place: &str, value: f64) -> Result<u32> {
    whole(place, if value == f64::INFINITY { u32::MAX.into() } else { value }, 1..=u32::MAX)
        .map_err(|_| refuse(place, value, "a whole number of at least 1, or infinity"))
}
