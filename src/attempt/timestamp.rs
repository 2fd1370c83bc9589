//! The time at which an attempt began.

use std::time::{Duration, UNIX_EPOCH};

/// The end of the year 9999, past which RFC 3339 cannot go.
const LAST_SECOND: u64 = 253_402_300_799;

/// An RFC 3339 time from 1970 on, written in UTC, which is all that a reader of version 1 must take.
pub(super) fn in_utc(time: &str) -> Option<String> {
    // No fraction of a second needs more room than this.
    if !time.is_ascii() || time.len() > 64 {
        return None;
    }
    let time = time.to_ascii_uppercase();
    let (seconds, rest) = time.split_at_checked("2030-01-31T09:30:00".len())?;
    let (fraction, zone) = rest.split_at(rest.find(['Z', '+', '-'])?);
    let is_fraction =
        |digits: &str| !digits.is_empty() && digits.bytes().all(|d| d.is_ascii_digit());
    if !fraction.is_empty() && !fraction.strip_prefix('.').is_some_and(is_fraction) {
        return None;
    }
    let local = humantime::parse_rfc3339(&format!("{seconds}Z")).ok()?;
    let local = local.duration_since(UNIX_EPOCH).ok()?.as_secs();
    let utc = local.checked_add_signed(-offset(zone)?).filter(|&utc| utc <= LAST_SECOND)?;
    let utc = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(utc)).to_string();
    Some(format!("{}{fraction}Z", utc.trim_end_matches('Z')))
}

/// The seconds by which a zone such as `-05:00` is ahead of UTC.
fn offset(zone: &str) -> Option<i64> {
    let number = |tens: u8, ones: u8| {
        Some(i64::from(char::from(tens).to_digit(10)? * 10 + char::from(ones).to_digit(10)?))
    };
    match *zone.as_bytes() {
        [b'Z'] => Some(0),
        [sign @ (b'+' | b'-'), h1, h2, b':', m1, m2] => {
            let hours = number(h1, h2).filter(|&hours| hours < 24)?;
            let minutes = number(m1, m2).filter(|&minutes| minutes < 60)?;
            let seconds = (hours * 60 + minutes) * 60;
            Some(if sign == b'-' { -seconds } else { seconds })
        }
        _ => None,
    }
}
