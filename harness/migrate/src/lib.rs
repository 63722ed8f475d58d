//! Finds a project's uses of chrono, and shows what a move to jiff or time changes in them.
