//! The limits on one value, which keep time and memory in proportion to its bytes.

/// Arrays within arrays. Only a recursive type can go so deep.
const MAX_DEPTH: usize = 64;

/// The memory for elements that take no bytes, each counted as at least one.
const MAX_EMPTY_MEMORY: usize = 4096;

/// The memory for the elements of varying size in a decoded value: this much, and [`MEMORY_PER_BYTE`] more for each
/// byte. An element can be far larger than its bytes, as a variant is whose smallest alternative arrives.
const BASE_MEMORY: usize = 4 << 20;
const MEMORY_PER_BYTE: usize = 256;

/// How much of each limit a value has used. Each method says whether the value is still within it.
#[derive(Debug, Default)]
pub struct Usage {
    depth: usize,
    empty_memory: usize,
    memory: usize,
    input: usize,
}

impl Usage {
    /// For decoding so many bytes.
    #[inline]
    pub fn of_input(input: usize) -> Self {
        Self { input, ..Self::default() }
    }

    pub(super) fn descend(&mut self) -> bool {
        self.depth += 1;
        self.depth <= MAX_DEPTH
    }

    pub(super) fn ascend(&mut self) {
        self.depth -= 1;
    }

    pub(super) fn count_empty_element(&mut self, memory: usize) -> bool {
        self.empty_memory += memory.max(1);
        self.empty_memory <= MAX_EMPTY_MEMORY
    }

    /// Counts so many bytes of memory.
    #[inline]
    pub fn allocate(&mut self, memory: usize) -> bool {
        self.memory = self.memory.saturating_add(memory);
        self.memory <= self.input.saturating_mul(MEMORY_PER_BYTE).saturating_add(BASE_MEMORY)
    }
}
