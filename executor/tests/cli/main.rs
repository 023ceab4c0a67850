//! Runs the executor as a user would. These tests need a display: `tests/run` starts one.

mod bench;
mod interface;
mod play;
mod refusals;
mod replays;
mod saved;
mod shots;
mod smoke;
mod support;
