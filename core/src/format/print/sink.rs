//! Where printed text goes. Unlike `fmt::Write`, these take bytes and cannot fail.

use alloc::string::String;

pub(super) trait Sink {
    /// Appends ASCII characters.
    fn ascii<const N: usize>(&mut self, bytes: [u8; N]);
}

impl Sink for String {
    #[inline(always)]
    fn ascii<const N: usize>(&mut self, bytes: [u8; N]) {
        for byte in bytes {
            // The mask shows the compiler that each character is one byte.
            self.push(char::from(byte & 0x7F));
        }
    }
}

const CAPACITY: usize = 64;

/// `str::from_utf8` checks ASCII this many aligned bytes at a time, and any others singly.
const BLOCK: usize = 16;

/// Text on the stack, which moves to the heap only if it grows long.
#[repr(C, align(16))]
pub(super) struct Buffer {
    /// Whole characters up to `len`, then zeros.
    recent: [u8; CAPACITY],
    len: usize,
    /// What came before `recent`.
    spilled: String,
}

impl Buffer {
    #[inline]
    pub(super) fn new() -> Self {
        Self { recent: [0; CAPACITY], len: 0, spilled: String::new() }
    }

    #[inline(always)]
    pub(super) fn text(&mut self, text: &str) {
        match *text.as_bytes() {
            [byte] => self.ascii([byte]),
            _ => self.long_text(text),
        }
    }

    /// All that was written.
    #[inline]
    pub(super) fn finish(&mut self) -> &str {
        if self.spilled.is_empty() {
            return as_text(&self.recent, self.len);
        }
        self.spill();
        &self.spilled
    }

    #[cold]
    fn spill(&mut self) {
        self.spilled.push_str(as_text(&self.recent, self.len));
        (self.recent, self.len) = ([0; CAPACITY], 0);
    }

    fn long_text(&mut self, text: &str) {
        if let Some(room) = self.recent[self.len..].get_mut(..text.len()) {
            room.copy_from_slice(text.as_bytes());
            self.len += text.len();
        } else {
            self.spill();
            self.spilled.push_str(text);
        }
    }
}

impl Sink for Buffer {
    #[inline(always)]
    fn ascii<const N: usize>(&mut self, bytes: [u8; N]) {
        let mut start = self.len;
        if start > CAPACITY - N {
            self.spill();
            start = 0;
        }
        self.recent[start..start + N].copy_from_slice(&bytes);
        self.len = start + N;
    }
}

#[inline]
fn as_text(bytes: &[u8; CAPACITY], len: usize) -> &str {
    let blocks = &bytes[..len.next_multiple_of(BLOCK)];
    &str::from_utf8(blocks).expect("only whole characters are written")[..len]
}
