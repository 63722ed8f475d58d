//! A name that `#[cfg]` defines more than once. The project is walked again for each choice: first
//! with each such name's first definition, then with its second, and so on.

use std::cell::Cell;

use super::Names;

const MOST_CHOICES: usize = 4;

#[derive(Default)]
pub struct Choice {
    position: usize,
    has_more: Cell<bool>,
}

impl Names {
    /// The definition that this walk follows.
    pub fn choose<T: PartialEq>(&self, definitions: impl IntoIterator<Item = T>) -> Option<T> {
        let mut distinct = Vec::new();
        for it in definitions {
            if distinct.contains(&it) {
                continue;
            }
            if distinct.len() > self.choice.position {
                self.choice.has_more.set(true);
                break;
            }
            distinct.push(it);
        }
        distinct.pop()
    }

    /// Whether another walk is needed. What depended on the last choice is forgotten.
    pub fn next_choice(&mut self) -> bool {
        self.choice.position += 1;
        self.lookups.take();
        self.aliases.take();
        self.impls.iter_mut().for_each(|it| _ = it.lowered.take());
        self.choice.has_more.take() && self.choice.position < MOST_CHOICES
    }
}
