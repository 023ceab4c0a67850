//! `fixtures/public-api.txt` lists what other crates can name. A line may be added, never removed.
//! Its test fails on anything new until it is run with `UPDATE_SNAPSHOT=1`.
//!
//! The list is read from the source, because rustdoc's own needs a nightly compiler.
//! What macros make public is held by `executor/tests/cli/interface.rs`.

use quote::ToTokens;
use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
};
use syn::{Attribute, ImplItem, Item, UseTree, Visibility, punctuated::Punctuated};

const SNAPSHOT: &str = include_str!("../../fixtures/public-api.txt");
/// The public modules, and their files.
const MODULES: [(&str, &str); 3] = [
    ("", "lib.rs"),
    ("editor::", "editor/mod.rs"),
    ("import::", "import/mod.rs"),
];

pub(super) fn items(file: &Path) -> Vec<Item> {
    syn::parse_file(&fs::read_to_string(file).unwrap())
        .unwrap()
        .items
}

/// The Rust files at or below `path`.
pub(super) fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| rust_files(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") => {
            vec![path.to_owned()]
        }
        Err(_) => Vec::new(),
    }
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Tokens, spaced much as rustfmt would.
fn text(tokens: impl ToTokens) -> String {
    let tight = [
        (" :: ", "::"),
        (" < ", "<"),
        (" >", ">"),
        (" ,", ","),
        (" :", ":"),
        ("& ", "&"),
        (" (", "("),
        ("=(", "= ("),
        (",)", ")"),
    ];
    tight
        .iter()
        .fold(tokens.to_token_stream().to_string(), |text, (from, to)| {
            text.replace(from, to)
        })
}

fn used_names(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => used_names(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(used_names).collect(),
        UseTree::Name(name) => vec![name.ident.to_string()],
        other => panic!("export `{}` by its own name", text(other)),
    }
}

fn derives(attributes: &[Attribute]) -> impl Iterator<Item = String> {
    let lists = attributes
        .iter()
        .filter(|attribute| attribute.path().is_ident("derive"));
    let parse = Punctuated::<syn::Path, syn::Token![,]>::parse_terminated;
    lists
        .flat_map(move |list| list.parse_args_with(parse).unwrap())
        .map(|name| format!("derives {}", text(name)))
}

/// The type that `item` defines or extends, and what it makes public of it.
fn members(item: &Item) -> Option<(String, Vec<String>)> {
    Some(match item {
        Item::Struct(item) if is_public(&item.vis) => {
            let fields = item.fields.iter().filter(|field| is_public(&field.vis));
            let fields = fields.map(|field| format!("{}: {}", text(&field.ident), text(&field.ty)));
            (
                text(&item.ident),
                fields.chain(derives(&item.attrs)).collect(),
            )
        }
        Item::Enum(item) if is_public(&item.vis) => {
            // A named field's docs are no part of the promise.
            let fields = |fields: &syn::Fields| match fields {
                syn::Fields::Named(_) => {
                    let named = |it: &syn::Field| format!("{}: {}", text(&it.ident), text(&it.ty));
                    format!(
                        " {{ {} }}",
                        Vec::from_iter(fields.iter().map(named)).join(", ")
                    )
                }
                _ => text(fields),
            };
            let variants = item.variants.iter();
            let variants = variants.map(|variant| text(&variant.ident) + &fields(&variant.fields));
            (
                text(&item.ident),
                variants.chain(derives(&item.attrs)).collect(),
            )
        }
        Item::Type(item) if is_public(&item.vis) => {
            (text(&item.ident), vec![format!("= {}", text(&item.ty))])
        }
        Item::Fn(item) if is_public(&item.vis) => (text(&item.sig.ident), vec![text(&item.sig)]),
        Item::Impl(item) => {
            let own = item.items.iter().filter_map(|member| match member {
                ImplItem::Fn(member) if is_public(&member.vis) => Some(text(&member.sig)),
                ImplItem::Const(member) if is_public(&member.vis) => {
                    Some(format!("const {}: {}", member.ident, text(&member.ty)))
                }
                _ => None,
            });
            let implemented = item
                .trait_
                .iter()
                .map(|(_, name, _)| format!("implements {}", text(name)));
            (text(&item.self_ty), own.chain(implemented).collect())
        }
        _ => return None,
    })
}

/// What `scope` says of the items called `names`.
fn describe(names: &[String], scope: &[Item]) -> Vec<String> {
    // The crate exports no trait, so those that it defines are private.
    let is_private = |member: &String| {
        scope.iter().any(|item| matches!(item, Item::Trait(own) if *member == format!("implements {}", own.ident)))
    };
    let named = scope
        .iter()
        .filter_map(members)
        .filter(|(name, _)| names.contains(name));
    named
        .flat_map(|(name, members)| {
            let members = members.into_iter().filter(|member| !is_private(member));
            members.map(move |member| format!("{name}: {member}"))
        })
        .collect()
}

fn public_api() -> BTreeSet<String> {
    let mut api = BTreeSet::new();
    for (module, file) in MODULES {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(file);
        let own = items(&file);
        for item in &own {
            let lines = match item {
                Item::Use(item) if is_public(&item.vis) => {
                    let UseTree::Path(from) = &item.tree else {
                        panic!("`{}` names no module", text(item));
                    };
                    let (folder, single) = (from.ident.to_string(), format!("{}.rs", from.ident));
                    // The nodes' `impl NodeTrait` blocks are in the pipeline.
                    let scope = [folder, single, "pipeline/hooks.rs".into()];
                    let files = scope
                        .iter()
                        .flat_map(|name| rust_files(&file.with_file_name(name)));
                    describe(
                        &used_names(&item.tree),
                        &Vec::from_iter(files.flat_map(|file| items(&file))),
                    )
                }
                Item::Impl(_) => continue,
                other => members(other).map_or(Vec::new(), |(name, _)| describe(&[name], &own)),
            };
            api.extend(lines.iter().map(|line| format!("{module}{line}")));
        }
    }
    api
}

#[test]
fn the_snapshot_lists_exactly_what_is_public() {
    let (now, promised) = (
        public_api(),
        BTreeSet::from_iter(SNAPSHOT.lines().map(String::from)),
    );
    let removed: Vec<_> = promised.difference(&now).collect();
    assert!(
        removed.is_empty(),
        "these break users' code by going: {removed:#?}"
    );
    assert!(SNAPSHOT.contains("install: fn install(context: &PluginRegistrationContext)"));

    if env::var_os("UPDATE_SNAPSHOT").is_some() {
        let lines: String = now.into_iter().map(|line| line + "\n").collect();
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/public-api.txt");
        return fs::write(file, lines).unwrap();
    }
    let added: Vec<_> = now.difference(&promised).collect();
    assert!(
        added.is_empty(),
        "these would be public for ever. Make them private, or run this test with UPDATE_SNAPSHOT=1: {added:#?}"
    );
}
