//! Joins folded lines, and remembers where each piece stood so that errors can say.

use alloc::{string::String, vec::Vec};
use core::fmt::Display;

use crate::rrule::{RecurrenceError, RecurrenceErrorKind};

#[derive(Default)]
pub(super) struct Line {
    text: String,
    pieces: Vec<Piece>,
    /// The length of the name that it starts with, which is asked for many times.
    name_length: usize,
    /// Whether this is a rule with no `RRULE:` before it, as databases often keep them.
    pub is_bare_rule: bool,
}

/// Byte `offset` of the joined text stood at this line and column.
struct Piece {
    offset: usize,
    line: usize,
    column: usize,
}

/// The lines that are not blank. If the first is indented, that much indentation is no fold.
pub(super) fn unfold(text: &str) -> impl Iterator<Item = Line> {
    let text = text.trim_start_matches('\u{feff}');
    let has_returns = text.contains('\r');
    let rows = text.split('\n').flat_map(move |row| {
        row.trim_end_matches('\r').splitn(if has_returns { usize::MAX } else { 1 }, '\r')
    });
    let indent = |row: &str| row.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let mut rows = rows.zip(1..).filter(|(row, _)| !row.trim_start().is_empty()).peekable();
    let margin = rows.peek().map_or(0, |(row, _)| indent(row));
    core::iter::from_fn(move || {
        let (row, number) = rows.next()?;
        // Most lines are one piece, and a large calendar keeps many of them.
        let mut line = Line { pieces: Vec::with_capacity(1), ..Line::default() };
        line.push(row, number, indent(row));
        while let Some((row, number)) = rows.next_if(|(row, _)| indent(row) > margin) {
            line.push(row, number, margin + 1);
        }
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        line.name_length = line.text.bytes().take_while(is_in_name).count();
        line.is_bare_rule = line.split().1.starts_with('=');
        Some(line)
    })
}

impl Line {
    fn push(&mut self, row: &str, line: usize, skipped: usize) {
        self.pieces.push(Piece { offset: self.text.len(), line, column: skipped + 1 });
        self.text.push_str(&row[skipped..]);
    }

    /// The number of the row that it starts on, from 1.
    pub fn number(&self) -> usize {
        self.pieces[0].line
    }

    pub fn text(&self) -> &str {
        self.text.trim_end()
    }

    /// The name that the line starts with, and the rest.
    pub fn split(&self) -> (&str, &str) {
        let (name, rest) = self.text().split_at(self.name_length);
        (name, rest.trim_start())
    }

    #[inline]
    pub fn is(&self, name: &str) -> bool {
        if self.is_bare_rule {
            name == "RRULE"
        } else {
            self.name_length == name.len() && self.text[..name.len()].eq_ignore_ascii_case(name)
        }
    }

    /// An error about the whole line.
    pub fn fault(&self, kind: RecurrenceErrorKind, cause: impl Display) -> RecurrenceError {
        self.fault_at(&self.text, kind, cause)
    }

    /// An error at the start of `part`, which must be a slice of this line's text.
    pub fn fault_at(
        &self,
        part: &str,
        kind: RecurrenceErrorKind,
        cause: impl Display,
    ) -> RecurrenceError {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        let piece = &self.pieces[self.pieces.partition_point(|piece| piece.offset <= offset) - 1];
        let column = piece.column + self.text[piece.offset..offset].chars().count();
        RecurrenceError::new(kind, piece.line, column, cause)
    }
}
