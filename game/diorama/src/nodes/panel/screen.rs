//! The part of a panel that is not saved: its live interface, and the texture that shows it.

use super::Panel;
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
        widget::WidgetBuilder,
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

static SHADER: LazyLock<ShaderResource> = LazyLock::new(|| {
    let source = include_str!("panel.shader");
    let mut shader = Shader::from_string(source).expect("the panel's shader is valid");
    for pass in &mut shader.definition.passes {
        pass.draw_parameters = pass.draw_parameters.clone().never_on(TOOL);
    }
    Resource::new_embedded(shader)
});

static QUAD: LazyLock<SurfaceResource> =
    LazyLock::new(|| Resource::new_embedded(SurfaceData::make_quad(&Matrix4::identity())));

/// Where the widgets came from.
#[derive(Clone, PartialEq)]
enum WidgetSource {
    /// A notice, for a panel that has nothing else to show.
    Placeholder(String),
    Code,
    Layout(Resource<UserInterface>),
}

pub(crate) struct Screen {
    pub ui: UserInterface,
    pub texture: TextureResource,
    pub material: MaterialResource,
    pub quad: SurfaceResource,
    /// When it was last in a picture, by the engine's clock.
    pub last_seen: Option<f32>,
    pub pixels: Vector2<u32>,
    pub background: Color,
    content: WidgetSource,
    unread: VecDeque<UiMessage>,
}

impl Screen {
    /// Blank, until it first [follows](Self::follow) its panel.
    pub fn new(panel: &Panel) -> Self {
        let (pixels, background) = (panel.pixels(), *panel.background);
        let (texture, material) = canvas(pixels, background);
        let mut screen = Self {
            ui: UserInterface::new(pixels.cast()),
            texture,
            material,
            quad: QUAD.clone(),
            last_seen: None,
            pixels,
            background,
            content: WidgetSource::Code,
            unread: VecDeque::new(),
        };
        screen.show(WidgetSource::Placeholder(panel.name_owned()));
        screen
    }

    /// Catches up with edits to the panel's fields.
    pub fn follow(&mut self, panel: &Panel) {
        let repaper = (self.pixels, self.background) != (panel.pixels(), *panel.background);
        if repaper {
            (self.pixels, self.background) = (panel.pixels(), *panel.background);
            (self.texture, self.material) = canvas(self.pixels, self.background);
            self.last_seen = None;
            self.ui.invalidate_layout();
        }
        let wanted = match (&*panel.layout, &self.content) {
            (Some(layout), _) if layout.is_ok() => WidgetSource::Layout(layout.clone()),
            (None, WidgetSource::Code) => return,
            (_, WidgetSource::Placeholder(name)) if name == panel.name() && !repaper => return,
            _ => WidgetSource::Placeholder(panel.name_owned()),
        };
        if wanted != self.content || matches!(wanted, WidgetSource::Placeholder(_)) {
            self.show(wanted);
        }
    }

    fn show(&mut self, content: WidgetSource) {
        let copy = match &content {
            WidgetSource::Layout(layout) => layout.state().data_ref().cloned(),
            _ => None,
        };
        if let Some(copy) = copy {
            self.ui = copy;
            self.ui.invalidate_layout();
        } else if self.ui.nodes().alive_count() > 1 {
            self.ui = UserInterface::new(self.pixels.cast());
        }
        if let WidgetSource::Placeholder(name) = &content {
            build_placeholder(&mut self.ui, name);
        }
        self.ui.set_screen_size(self.pixels.cast());
        self.ui.render_mode = RenderMode::OnChanges;
        self.ui.need_render = true;
        self.unread.clear();
        self.content = content;
    }

    /// Hands the interface to the user's code.
    pub fn claim(&mut self) -> &mut UserInterface {
        if let WidgetSource::Placeholder(_) = self.content {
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
fn canvas(pixels: Vector2<u32>, background: Color) -> (TextureResource, MaterialResource) {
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

    let mut material = Material::from_shader(SHADER.clone());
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
