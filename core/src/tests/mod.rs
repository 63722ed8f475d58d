//! Tests that span the modules. The others stand beside the code that they test.

mod laws;
mod like_chrono;
mod writers;
