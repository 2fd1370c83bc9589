//! Asks the processor for memory before it is needed. A large batch does not fit its own caches.

const CACHE_LINE: usize = 64;
const NEAREST_CACHE: i32 = 0;

/// The first `bytes` of a value.
#[inline(always)]
pub fn front<T: ?Sized>(value: &T, bytes: usize) {
    let first = std::ptr::from_ref(value).cast::<u8>();
    for offset in (0..bytes).step_by(CACHE_LINE) {
        branches::prefetch_read_data::<_, NEAREST_CACHE>(first.wrapping_add(offset));
    }
}
