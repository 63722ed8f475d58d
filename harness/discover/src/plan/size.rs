//! How large the arguments of an operation may be.

/// Of one case, if shorter lists can keep it so. More leave each too few of the cases.
const FEW_PARAMS: usize = 40;
/// With those that no case has together. It is what a definition may have.
pub const MOST_PARAMS: usize = 256;

/// A list is no shorter than this just to leave a case few values.
pub const SHORT: Size = size(3, usize::MAX);
pub const SMALLEST: Size = size(2, 0);
/// A function gets the first of these that it fits.
pub const SIZES: [Size; 11] = [
    size(12, usize::MAX),
    size(8, usize::MAX),
    size(5, usize::MAX),
    SHORT,
    size(2, usize::MAX),
    size(2, 128),
    size(2, 64),
    size(2, 32),
    size(2, 8),
    size(2, 2),
    SMALLEST,
];

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub longest_list: usize,
    /// The most parameters that one guess at a type may take.
    pub largest_guess: usize,
}

const fn size(longest_list: usize, largest_guess: usize) -> Size {
    Size { longest_list, largest_guess }
}

impl Size {
    /// Whether a smaller size is better for a case that has so many values.
    pub fn is_crowded(self, values: usize) -> bool {
        self.longest_list > SHORT.longest_list && values > FEW_PARAMS
    }
}
