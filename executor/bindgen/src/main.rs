//! `bindgen GAME.wasm FOLDER`: the part of `wasm-pack build --target web` that comes after cargo.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: bindgen GAME.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .remove_name_section(env::var_os("KEEP_NAMES").is_none())
        .generate(folder)?;
    Ok(())
}
