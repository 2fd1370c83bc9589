//! Takes the plainest JSON straight off the bytes. Whatever it declines is the general reader's.

/// With so few digits a number is exact, and one division by a power of ten rounds correctly.
const MOST_DIGITS: usize = 15;
const SCALES: [f64; MOST_DIGITS] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14];

/// The text that is left. After a `None` it is of no further use.
#[derive(Clone, Copy)]
pub(crate) struct Plain<'a>(pub &'a [u8]);

#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "there it reads only numbers"))]
impl Plain<'_> {
    /// Takes `expected`, if just that is next.
    #[inline(always)]
    pub fn has(&mut self, expected: &str) -> bool {
        let Some(rest) = self.0.strip_prefix(expected.as_bytes()) else { return false };
        self.0 = rest;
        true
    }

    #[inline(always)]
    pub fn expect(&mut self, expected: &str) -> Option<()> {
        self.has(expected).then_some(())
    }

    #[inline(always)]
    fn digit(&mut self) -> Option<i64> {
        let [byte @ b'0'..=b'9', rest @ ..] = self.0 else { return None };
        self.0 = rest;
        Some((byte - b'0').into())
    }

    /// Takes any digits, and returns `number` with them put after its own.
    #[inline(always)]
    fn digits(&mut self, mut number: i64) -> i64 {
        while let Some(digit) = self.digit() {
            number = number.wrapping_mul(10).wrapping_add(digit);
        }
        number
    }

    /// Takes the digits of a number before any point. None may follow a first 0.
    #[inline(always)]
    fn whole_part(&mut self) -> Option<i64> {
        let first = self.digit()?;
        Some(if first == 0 { 0 } else { self.digits(first) })
    }

    /// Takes a number such as `12` or `3.889`. The caller has to see that no more of it follows.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn number(&mut self) -> Option<f64> {
        let at_start = self.0.len();
        let mut digits = self.whole_part()?;
        let mut places = 0;
        if self.has(".") {
            let at_point = self.0.len();
            let first = self.digit()?;
            digits = self.digits(digits.wrapping_mul(10).wrapping_add(first));
            places = at_point - self.0.len();
        }
        let scale = SCALES.get(places).filter(|_| at_start - self.0.len() <= MOST_DIGITS)?;
        Some(digits as f64 / scale)
    }

    /// Takes a whole number below 1,000. The caller has to see that no more of it follows.
    #[inline(always)]
    pub fn small_whole(&mut self) -> Option<i32> {
        let mut number = self.digit()?;
        for _ in 0..2 {
            match self.0.first() {
                Some(b'0'..=b'9') if number > 0 => number = 10 * number + self.digit()?,
                _ => break,
            }
        }
        Some(number as i32)
    }

    /// Takes the rest of a string that is the name of one of `values`, and its closing quote.
    pub fn name<T: Copy>(&mut self, values: &[T], name: impl Fn(T) -> &'static str) -> Option<T> {
        let (text, rest) = self.0.split_at(self.0.iter().position(|&byte| byte == b'"')?);
        self.0 = &rest[1..];
        values.iter().copied().find(|&value| name(value).as_bytes() == text)
    }
}
