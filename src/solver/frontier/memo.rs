//! A table of search results that forgets when it is full.

/// Maps a fixed number of states to one number. Keys are compared whole, so a hit is never false,
/// and the hash is the same on every platform, so a work limit gives one answer.
pub(super) struct Memo {
    key_length: usize,
    /// Each entry is its key and then its value. A value of 0 means that it is empty.
    words: Vec<u32>,
    index_bits: u32,
    writes: usize,
}

const MAX_WORDS: usize = 16 << 20;

impl Memo {
    pub fn new(key_length: usize) -> Self {
        let index_bits = 10;
        Self { key_length, words: vec![0; (key_length + 1) << index_bits], index_bits, writes: 0 }
    }

    #[inline]
    fn offset(&self, key: &[u32]) -> usize {
        let mix = |hash: u64, &word: &u32| {
            (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (key.iter().fold(0, mix) >> (64 - self.index_bits)) as usize * (key.len() + 1)
    }

    /// The value stored for `key`, or 0.
    #[inline]
    pub fn get(&self, key: &[u32]) -> u32 {
        let entry = &self.words[self.offset(key)..][..=key.len()];
        if key.iter().zip(entry).all(|(a, b)| a == b) { entry[key.len()] } else { 0 }
    }

    #[inline]
    pub fn set(&mut self, key: &[u32], value: u32) {
        self.writes += 1;
        if self.writes >> (self.index_bits - 1) > 0 && self.words.len() * 2 <= MAX_WORDS {
            self.grow();
        }
        self.store(key, value);
    }

    #[inline]
    fn store(&mut self, key: &[u32], value: u32) {
        let offset = self.offset(key);
        let entry = &mut self.words[offset..][..=key.len()];
        entry[..key.len()].copy_from_slice(key);
        entry[key.len()] = value;
    }

    #[cold]
    fn grow(&mut self) {
        let doubled = vec![0; self.words.len() * 2];
        let old = std::mem::replace(&mut self.words, doubled);
        self.index_bits += 1;
        for entry in old.chunks_exact(self.key_length + 1) {
            let (key, value) = entry.split_at(self.key_length);
            if value[0] != 0 {
                self.store(key, value[0]);
            }
        }
    }
}
