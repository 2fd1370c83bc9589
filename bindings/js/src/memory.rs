//! Makes the module's memory grow by doubling.
//!
//! Finalizers do not run inside a synchronous loop, so a loop that makes many objects fills the
//! memory. The allocator would then grow it 64 KiB at a time, and each growth takes time in
//! proportion to the memory already there.

use std::cell::Cell;

const PAGE_BYTES: usize = 1 << 16;
const MAX_HEADROOM_PAGES: usize = 2_048;

fn pages() -> usize {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size::<0>();
    #[cfg(not(target_arch = "wasm32"))]
    0
}

/// Grows the memory in one step, ahead of work that makes about `bytes` of small objects.
pub fn make_room(bytes: usize) {
    // The allocator keeps what this frees. If there is no room, small steps will have to do.
    let mut room = Vec::<u8>::new();
    let _ = room.try_reserve_exact(bytes);
    std::hint::black_box(&room);
}

/// Passes `object` through. If memory has grown since the last one, first grows it well ahead.
pub fn with_headroom<T>(object: T) -> T {
    thread_local! {
        static KNOWN_PAGES: Cell<usize> = Cell::new(pages() + 64);
    }
    if pages() > KNOWN_PAGES.get() {
        make_room(pages().min(MAX_HEADROOM_PAGES) * PAGE_BYTES);
        KNOWN_PAGES.set(pages());
    }
    object
}
