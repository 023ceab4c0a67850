//! What every node of ours has in common.

use fyrox::core::visitor::{error::VisitError, prelude::*};

/// The newest layout of our nodes that this release reads, and the one that it writes.
const SCENE_FORMAT: u32 = 1;

/// Saves [`SCENE_FORMAT`] with a node, or refuses a node that a newer release saved.
pub(crate) fn visit_format(node: &str, visitor: &mut Visitor) -> VisitResult {
    let mut format = SCENE_FORMAT;
    format.visit("format", visitor)?;
    if format > SCENE_FORMAT {
        return Err(VisitError::User(format!(
            "a {node} was saved by a newer fyrox-diorama (scene format {format}; \
             this one reads up to {SCENE_FORMAT})"
        )));
    }
    Ok(())
}

/// Gives a node with a `base` field its constructors, its place in the editor's Create menu and
/// its saving. Lists the fields to save; one that a file lacks keeps its default.
macro_rules! node_plumbing {
    ($node:ident: $($field:ident),*) => {
        impl $node {
            #[doc = concat!("A `", stringify!($node), "` with every field at its default.")]
            pub fn new(base: fyrox::scene::base::BaseBuilder) -> Self {
                Self { base: base.build_base(), ..Self::default() }
            }
        }

        impl std::ops::Deref for $node {
            type Target = fyrox::scene::base::Base;

            fn deref(&self) -> &Self::Target {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.base
            }
        }

        impl fyrox::core::visitor::Visit for $node {
            fn visit(
                &mut self,
                name: &str,
                visitor: &mut fyrox::core::visitor::Visitor,
            ) -> fyrox::core::visitor::VisitResult {
                let mut region = visitor.enter_region(name)?;
                $crate::nodes::plumbing::visit_format(stringify!($node), &mut region)?;
                self.base.visit("base", &mut region)?;
                $(self.$field.visit(stringify!($field), &mut region)?;)*
                Ok(())
            }
        }

        impl fyrox::graph::constructor::ConstructorProvider<
            fyrox::scene::node::Node,
            fyrox::scene::graph::Graph,
        > for $node {
            fn constructor() -> fyrox::scene::node::constructor::NodeConstructor {
                fyrox::scene::node::constructor::NodeConstructor::new::<Self>()
                    .with_group("Diorama")
                    .with_variant(stringify!($node), |_| {
                        let base = fyrox::scene::base::BaseBuilder::new();
                        fyrox::scene::node::Node::new(Self::new(base.with_name(stringify!($node))))
                            .into()
                    })
            }
        }
    };
}
pub(crate) use node_plumbing;
