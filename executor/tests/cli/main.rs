//! Runs the executor as a user would. These tests need a display: `tests/run` starts one.

mod art;
mod bench;
mod damage;
mod expect;
mod interface;
mod other_projects;
mod outputs;
mod play;
mod refusals;
mod released;
mod replays;
mod saved;
mod scenes;
mod scripts;
mod shots;
mod smoke;
mod support;
