//! Unpacks the engine's inlined wasm module. LZMA makes it a fifth smaller than gzip does, and
//! takes a tenth of the time to decode here that it does in JavaScript.

#![expect(unsafe_code, reason = "exporting a function by name counts as unsafe")]

use std::cell::RefCell;

use lzma_rust2::{LzmaReader, Read};

/// It allocates a few times and is then thrown away. The usual allocator would add 3 kB to a page.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: lol_alloc::LeakingPageAllocator = lol_alloc::LeakingPageAllocator;

thread_local! {
    static PACKED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for the packed bytes, and returns their address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    PACKED.set(vec![0; length]);
    PACKED.with_borrow_mut(|packed| packed.as_mut_ptr())
}

/// Returns the address of `size` unpacked bytes, or null if they are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(size: usize) -> *const u8 {
    let unpacked = vec![0; size].leak();
    let read = LzmaReader::new_mem_limit(PACKED.take().as_slice(), u32::MAX, None)
        .and_then(|mut reader| reader.read_exact(unpacked));
    if read.is_ok() { unpacked.as_ptr() } else { std::ptr::null() }
}
