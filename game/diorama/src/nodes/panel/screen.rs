//! The part of a panel that is not saved: its label or its live widgets, and the texture that shows them.

use super::{Label, Panel, interface::Interface, lettering};
use crate::{
    gpu::{
        scratch,
        stencil::{Stencil, TOOL},
    },
    prelude::*,
};
use fyrox::{
    asset::Resource,
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    resource::texture::TexturePixelKind,
};
use std::sync::LazyLock;

/// For a panel that walls hide, and for one that is on top.
static SHADERS: LazyLock<[ShaderResource; 2]> = LazyLock::new(|| {
    [false, true].map(|on_top| {
        let source = include_str!("panel.shader");
        let mut shader = Shader::from_string(source).expect("the panel's shader is valid");
        for pass in &mut shader.definition.passes {
            let state = &mut pass.draw_parameters;
            *state = state.clone().never_on(TOOL);
            if on_top {
                (state.depth_test, state.depth_write) = (None, false);
            }
        }
        Resource::new_embedded(shader)
    })
});

pub(crate) struct Screen {
    pub texture: TextureResource,
    pub material: MaterialResource,
    pub paper: Paper,
    /// `None` while it shows a label.
    pub interface: Option<Box<Interface>>,
    /// The label that the texture holds, and the width in pixels to which that was wrapped.
    label: Option<(Label, u32)>,
}

/// What the texture and the material were made for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Paper {
    /// Only a label's differ from the panel's `resolution`.
    pub pixels: Vector2<u32>,
    pub background: Color,
    on_top: bool,
    is_label: bool,
}

impl Paper {
    fn of(panel: &Panel, pixels: Vector2<u32>, is_label: bool) -> Self {
        Self {
            pixels,
            background: *panel.background,
            on_top: *panel.on_top,
            is_label,
        }
    }
}

impl Screen {
    /// Blank, until it first [follows](Self::follow) its panel.
    pub fn new() -> Self {
        Self {
            texture: scratch::blank(1, 1, TexturePixelKind::RGBA8),
            material: Resource::new_embedded(Material::from_shader(SHADERS[0].clone())),
            paper: Paper::default(),
            interface: None,
            label: None,
        }
    }

    /// Catches up with edits to the panel's fields.
    pub fn follow(&mut self, panel: &Panel) {
        if self.wants_label(panel) {
            self.show_label(panel);
        } else {
            self.show_widgets(panel);
        }
    }

    /// A name tag with no text shows nothing, where any other panel would show its name.
    fn wants_label(&self, panel: &Panel) -> bool {
        let is_name_tag = self.label.is_some() || *panel.faces_camera && panel.background.a == 0;
        let has_widgets = self.interface.as_ref().is_some_and(|it| it.is_claimed());
        panel.layout.is_none() && !has_widgets && (is_name_tag || !panel.label.text.is_empty())
    }

    fn show_label(&mut self, panel: &Panel) {
        let widest = panel.pixels().x;
        let is_shown =
            |(shown, width): &(Label, u32)| *width == widest && shown.shows(&panel.label);
        if self.label.as_ref().is_some_and(is_shown)
            && self.paper == Paper::of(panel, self.paper.pixels, true)
        {
            return;
        }
        let label = panel.label.as_shown();
        let (pixels, texels) = lettering::paint(&label, widest, *panel.background);
        self.use_paper(Paper::of(panel, pixels, true));
        scratch::fill(&self.texture, &texels);
        (self.label, self.interface) = (Some((label, widest)), None);
    }

    fn show_widgets(&mut self, panel: &Panel) -> &mut Interface {
        self.label = None;
        self.use_paper(Paper::of(panel, panel.pixels(), false));
        let interface = self
            .interface
            .get_or_insert_with(|| Box::new(Interface::new(panel)));
        interface.follow(panel);
        interface
    }

    /// Gives the panel an interface for the user's code to build in, if it has none.
    pub fn claim(&mut self, panel: &Panel) {
        self.show_widgets(panel).claim();
    }

    fn use_paper(&mut self, paper: Paper) {
        if std::mem::replace(&mut self.paper, paper) == paper {
            return;
        }
        // An ordinary, clear texture: the engine cannot sample a render target before it is drawn to.
        let (width, height) = (paper.pixels.x as usize, paper.pixels.y as usize);
        self.texture = scratch::blank(width, height, TexturePixelKind::RGBA8);
        let mut material = Material::from_shader(SHADERS[usize::from(paper.on_top)].clone());
        material.bind("interfaceTexture", self.texture.clone());
        material.set_property("backgroundAlpha", f32::from(paper.background.a) / 255.0);
        material.set_property("isLabel", paper.is_label);
        self.material = Resource::new_embedded(material);
        if let Some(interface) = &mut self.interface {
            interface.last_seen = None;
        }
    }
}
