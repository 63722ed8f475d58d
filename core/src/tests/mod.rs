//! Tests that span the modules. The others stand beside the code that they test.

mod like_chrono;
mod writers;
