//! The engine drops a script that it does not know, and all after it on that node, without a word.
//! Only the file still tells.

use fyrox::{
    core::{
        Uuid,
        visitor::{Visit, Visitor},
    },
    engine::SerializationContext,
};

/// The names under which nodes save the part that they all have. A light's is two deep.
const BASES: [&str; 3] = ["Base", "Common", "BaseLight"];

/// A sentence for each script in a scene file that the game does not have. None for another file.
pub fn unknown(file: &[u8], game: &SerializationContext) -> Vec<String> {
    let mut sentences = Vec::new();
    let Ok(mut visitor) = Visitor::load_from_memory(file) else {
        return sentences;
    };
    let mut visit_base = |base: &mut Visitor| {
        let mut name = String::new();
        drop(name.visit("Name", base));
        for_each_item(base, &["Scripts"], &mut |script| {
            let mut id = Uuid::nil();
            drop(id.visit("TypeUuid", script));
            if !id.is_nil() && !game.script_constructors.map().contains_key(&id) {
                sentences.push(format!(
                    "that the node `{name}` has an unknown script, {id}"
                ));
            }
        });
    };
    for_each_item(
        &mut visitor,
        &["Scene", "Graph", "Pool", "Records"],
        &mut |record| {
            within(record, &["Payload", "Data", "NodeData"], &mut |node| {
                find_base(node, &mut visit_base)
            });
        },
    );
    sentences
}

fn find_base(region: &mut Visitor, visit: &mut dyn FnMut(&mut Visitor)) {
    if region.has_region("Scripts") {
        return visit(region);
    }
    for name in BASES {
        within(region, &[name], &mut |inner| find_base(inner, visit));
    }
}

/// Visits each item of the `Vec` that was saved at `path`.
fn for_each_item(region: &mut Visitor, path: &[&str], visit: &mut dyn FnMut(&mut Visitor)) {
    within(region, path, &mut |list| {
        for index in 0.. {
            match list.enter_region(&format!("Item{index}")) {
                Ok(mut item) => visit(&mut item),
                Err(_) => break,
            }
        }
    });
}

fn within(region: &mut Visitor, path: &[&str], visit: &mut dyn FnMut(&mut Visitor)) {
    match path {
        [] => visit(region),
        [name, rest @ ..] => {
            if let Ok(mut inner) = region.enter_region(name) {
                within(&mut inner, rest, visit);
            }
        }
    }
}
