//! Range checks for numbers from callers, with one wording for all of them.

use std::ops::RangeInclusive;

use crate::error::{ErrorKind, Result, cause};

/// Accepts a finite number of at least 0.
pub fn non_negative(place: &str, value: f64) -> Result<f64> {
    if value.is_finite() && value >= 0.0 {
        // Adding zero turns -0 into 0.
        return Ok(value + 0.0);
    }
    Err(ErrorKind::Input.because(place, cause::negative(value)))
}

/// Accepts a finite number above 0.
pub fn positive(place: &str, value: f64) -> Result<f64> {
    if value.is_finite() && value > 0.0 {
        return Ok(value);
    }
    Err(ErrorKind::Input.because(place, cause::not_positive(value)))
}

/// Accepts a number in `range`.
pub fn within(place: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(ErrorKind::Input.because(place, cause::out_of_range(value, *range.start(), *range.end())))
}

/// Accepts a whole number in `range`.
pub fn whole<T>(place: &str, value: impl Into<f64>, range: RangeInclusive<T>) -> Result<T>
where
    T: Copy + Into<f64> + TryFrom<i64>,
{
    let value = value.into();
    let least: f64 = (*range.start()).into();
    let most: f64 = (*range.end()).into();
    let whole = value as i64;
    match T::try_from(whole) {
        Ok(checked) if whole as f64 == value && (least..=most).contains(&value) => Ok(checked),
        _ => Err(ErrorKind::Input.because(place, cause::not_whole(value, least, most))),
    }
}

/// Accepts a whole number from 1, or infinity, which becomes the largest count.
pub fn count_or_infinity(place: &str, value: f64) -> Result<u32> {
    if value == f64::INFINITY {
        return Ok(u32::MAX);
    }
    let refuse = |_| ErrorKind::Input.because(place, cause::not_a_limit(value));
    whole(place, value, 1..=u32::MAX).map_err(refuse)
}
