//! Range checks for numbers from callers, with one wording for all of them.

use std::ops::RangeInclusive;

use crate::error::{Error, ErrorKind, Result};

fn refuse(place: &str, value: f64, allowed: &str) -> Error {
    let shown = if value.abs() < 1e16 { format!("{value}") } else { format!("{value:e}") };
    ErrorKind::Input.at(place, format!("got {shown}, expected {allowed}"))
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
    Err(refuse(place, value, &format!("a number from {} to {}", range.start(), range.end())))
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
