//! The part of a panel that is not saved: its live interface, and the texture that shows it.

use super::{Label, Panel};
use crate::{
    gpu::stencil::{Stencil, TOOL},
    prelude::*,
};
use fyrox::{
    asset::Resource,
    core::algebra::Matrix4,
    gui::{
        HorizontalAlignment, RenderMode, Thickness, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        message::{OsEvent, UiMessage},
        text::TextBuilder,
        widget::{WidgetBuilder, WidgetMessage},
    },
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureWrapMode,
    },
    scene::mesh::surface::{SurfaceData, SurfaceResource},
};
use std::{collections::VecDeque, sync::LazyLock};

/// Messages that nobody polls are dropped beyond this many, oldest first.
const MAX_UNREAD: usize = 1024;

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

static QUAD: LazyLock<SurfaceResource> =
    LazyLock::new(|| Resource::new_embedded(SurfaceData::make_quad(&Matrix4::identity())));

/// Where the widgets came from.
enum WidgetSource {
    /// A notice, for a panel that has nothing else to show.
    Placeholder(String),
    Code,
    Label(Label),
    Layout(Resource<UserInterface>),
}

pub(crate) struct Screen {
    pub ui: UserInterface,
    pub texture: TextureResource,
    pub material: MaterialResource,
    pub quad: SurfaceResource,
    /// When it was last in a picture, by the engine's clock.
    pub last_seen: Option<f32>,
    /// Of the texture. Only a label's differ from the panel's `resolution`.
    pub pixels: Vector2<u32>,
    pub background: Color,
    on_top: bool,
    resolution: Vector2<u32>,
    content: WidgetSource,
    unread: VecDeque<UiMessage>,
}

impl Screen {
    /// Blank, until it first [follows](Self::follow) its panel.
    pub fn new(panel: &Panel) -> Self {
        let (texture, material) = canvas(Vector2::repeat(1), Color::TRANSPARENT, false);
        Self {
            ui: UserInterface::new(panel.pixels().cast()),
            texture,
            material,
            quad: QUAD.clone(),
            last_seen: None,
            pixels: Vector2::repeat(1),
            background: Color::TRANSPARENT,
            on_top: false,
            resolution: Vector2::zeros(),
            content: WidgetSource::Placeholder(panel.name_owned()),
            unread: VecDeque::new(),
        }
    }

    /// Catches up with edits to the panel's fields.
    pub fn follow(&mut self, panel: &Panel) {
        let resized = std::mem::replace(&mut self.resolution, panel.pixels()) != panel.pixels();
        if resized {
            self.ui.invalidate_layout();
        }
        let fitted = self.wanted(panel, resized).map(|wanted| self.show(wanted));
        let pixels = match self.content {
            WidgetSource::Label(_) => fitted.unwrap_or(self.pixels),
            _ => self.resolution,
        };
        let paper = (pixels, *panel.background, *panel.on_top);
        if paper != (self.pixels, self.background, self.on_top) {
            (self.pixels, self.background, self.on_top) = paper;
            (self.texture, self.material) = canvas(pixels, self.background, self.on_top);
            self.last_seen = None;
        }
    }

    /// The widgets that the panel should have, if they are to be made afresh.
    fn wanted(&self, panel: &Panel, resized: bool) -> Option<WidgetSource> {
        use WidgetSource::*;
        // A label that has been emptied shows nothing, rather than the panel's name.
        let is_label = panel.layout.is_none() && (self.is_label() || !panel.label.text.is_empty());
        match (panel.layout.as_ref().filter(|it| it.is_ok()), &self.content) {
            (Some(layout), Layout(shown)) if layout == shown => None,
            (Some(layout), _) => Some(Layout(layout.clone())),
            (None, Code) if panel.layout.is_none() => None,
            (None, Label(shown)) if is_label && !resized && shown.shows(&panel.label) => None,
            (None, _) if is_label => Some(Label(panel.label.as_shown())),
            (None, Placeholder(name)) if name == panel.name() && !resized => None,
            (None, _) => Some(Placeholder(panel.name_owned())),
        }
    }

    /// Returns how many pixels the widgets need.
    fn show(&mut self, content: WidgetSource) -> Vector2<u32> {
        let copy = match &content {
            WidgetSource::Layout(layout) => layout.state().data_ref().cloned(),
            _ => None,
        };
        if let Some(copy) = copy {
            self.ui = copy;
            self.ui.invalidate_layout();
        } else if self.is_label() {
            // Making an interface costs far more than emptying one.
            for widget in self.ui.node(self.ui.root()).children().to_vec() {
                self.ui.send(widget, WidgetMessage::Remove);
            }
            self.handle_messages();
        } else if self.ui.nodes().alive_count() > 1 {
            self.ui = UserInterface::new(self.resolution.cast());
        }
        self.ui.set_screen_size(self.resolution.cast());
        let mut needed = self.resolution;
        match &content {
            WidgetSource::Placeholder(name) => build_placeholder(&mut self.ui, name),
            WidgetSource::Label(label) => needed = label.build(&mut self.ui, needed.x),
            WidgetSource::Code | WidgetSource::Layout(_) => {}
        }
        self.ui.render_mode = RenderMode::OnChanges;
        self.ui.need_render = true;
        self.unread.clear();
        self.content = content;
        needed
    }

    pub fn is_label(&self) -> bool {
        matches!(self.content, WidgetSource::Label(_))
    }

    /// Hands the interface to the user's code.
    pub fn claim(&mut self) -> &mut UserInterface {
        if let WidgetSource::Placeholder(_) | WidgetSource::Label(_) = self.content {
            self.show(WidgetSource::Code);
        }
        self.ui.need_render = true;
        &mut self.ui
    }

    /// Handles waiting messages, lays the widgets out and lets `seconds` pass for them.
    pub fn advance(&mut self, seconds: f32) {
        self.handle_messages();
        self.ui
            .update(self.pixels.cast(), seconds, &Default::default());
    }

    pub fn send_input(&mut self, event: OsEvent) {
        self.ui.process_os_event(&event);
        self.handle_messages();
    }

    pub fn next_message(&mut self) -> Option<UiMessage> {
        self.handle_messages();
        self.unread.pop_front()
    }

    pub fn handle_messages(&mut self) {
        while let Some(message) = self.ui.poll_message() {
            if self.unread.len() == MAX_UNREAD {
                self.unread.pop_front();
            }
            self.unread.push_back(message);
        }
    }
}

/// An ordinary, clear texture: the engine cannot sample a render target before it is first drawn to.
fn canvas(
    pixels: Vector2<u32>,
    background: Color,
    on_top: bool,
) -> (TextureResource, MaterialResource) {
    let (width, height) = (pixels.x, pixels.y);
    let mut texture = Texture::from_bytes(
        TextureKind::Rectangle { width, height },
        TexturePixelKind::RGBA8,
        vec![0; (width * height * 4) as usize],
    )
    .expect("four bytes a pixel");
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    let texture = Resource::new_embedded(texture);

    let mut material = Material::from_shader(SHADERS[usize::from(on_top)].clone());
    material.bind("interfaceTexture", texture.clone());
    material.set_property("backgroundAlpha", f32::from(background.a) / 255.0);
    (texture, Resource::new_embedded(material))
}

fn build_placeholder(ui: &mut UserInterface, name: &str) {
    let size = ui.screen_size();
    let ink = Brush::Solid(Color::opaque(120, 220, 230));
    let context = &mut ui.build_ctx();
    let label = TextBuilder::new(WidgetBuilder::new().with_foreground(ink.clone().into()))
        .with_text(if name.is_empty() { "Panel" } else { name })
        .with_font_size((size.min() / 6.0).clamp(8.0, 128.0).into())
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context);
    let frame = WidgetBuilder::new()
        .with_width(size.x)
        .with_height(size.y)
        .with_background(Brush::Solid(Color::TRANSPARENT).into())
        .with_foreground(ink.into())
        .with_child(label);
    BorderBuilder::new(frame)
        .with_stroke_thickness(Thickness::uniform(size.min() / 50.0).into())
        .build(context);
}
