//! A fyrox-ui interface in the world.
//!
//! The interface is painted to a texture, and the node submits one depth-tested forward quad that
//! wears it. So walls hide it as they hide anything else, and under a
//! [`ViewModel`](crate::ViewModel) it is the tool's own screen with no special code.

pub(crate) mod interface;
mod label;
mod lettering;
pub(crate) mod screen;

pub use label::Label;

use super::node_plumbing;
use crate::prelude::*;
use fyrox::{
    asset::Resource,
    core::parking_lot::{MappedMutexGuard, Mutex, MutexGuard},
    gui::{UserInterface, message::UiMessage},
};
use interface::Interface;
use screen::Screen;

/// The most pixels along one side of a panel.
const MAX_RESOLUTION: u32 = 4096;

/// A fyrox-ui interface on a rectangle in the node's XY plane, or facing the camera.
///
/// It is unlit, and reads from left to right from either side and in a mirrored tool. Give it a
/// [`layout`](Self::layout), or build widgets in [`ui_mut`](Self::ui_mut); click it with a
/// [`PanelPointer`](crate::PanelPointer); and take what happened from
/// [`poll_message`](Self::poll_message). For text alone, give it a [`label`](Self::label). Until it
/// has any of these, it shows its own name.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// use fyrox::{
///     core::algebra::Vector2,
///     gui::{button::{ButtonBuilder, ButtonMessage}, widget::WidgetBuilder},
/// };
/// use fyrox_diorama::PanelBuilder;
///
/// let terminal = PanelBuilder::new(BaseBuilder::new())
///     .with_size(Vector2::new(0.8, 0.5))
///     .build(graph);
/// let open = ButtonBuilder::new(WidgetBuilder::new().with_width(200.0).with_height(80.0))
///     .with_text("Open")
///     .build(&mut graph[terminal].ui_mut().build_ctx());
///
/// // Each tick, after `PanelPointer::update`:
/// while let Some(message) = graph[terminal].poll_message() {
///     if let Some(ButtonMessage::Click) = message.data_from(open) {
///         println!("the door opens");
///     }
/// }
/// ```
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "6b1f0d52-7c3e-4a89-9e41-d2a5c8f37b60")]
#[reflect(derived_type = "Node")]
#[doc(alias("Label3D", "nameplate", "health_bar"))]
pub struct Panel {
    base: Base,

    /// A `.ui` file to show. Each panel works on a copy of its own.
    pub layout: InheritableVariable<Option<Resource<UserInterface>>>,

    /// Width and height, in metres.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub size: InheritableVariable<Vector2<f32>>,

    /// Width and height of the interface, in pixels, up to 4096.
    #[reflect(min_value = 1.0, max_value = 4096.0)]
    pub resolution: InheritableVariable<Vector2<u32>>,

    /// What lies behind the widgets. Lower its alpha to see the world through the panel.
    pub background: InheritableVariable<Color>,

    /// Text to show if it has no widgets. The panel then shrinks or grows to fit the text, with
    /// pixels of the same size, and lines wrap at the width of `resolution`.
    pub label: InheritableVariable<Label>,

    /// The point of it that is at the node, from (0, 0) at the bottom left to (1, 1) at the top right.
    #[reflect(step = 0.05)]
    pub pivot: InheritableVariable<Vector2<f32>>,

    /// Turns it square to each camera, however the node is turned.
    #[doc(alias = "billboard")]
    pub faces_camera: InheritableVariable<bool>,

    /// Scales it so that the height of `size` is this share of the picture's height, at any
    /// distance and any scale of the node. 0 leaves it in metres.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.005)]
    #[doc(alias = "fixed_size")]
    pub screen_height: InheritableVariable<f32>,

    /// Shows it through walls and sprites. A first-person tool still covers it.
    #[doc(alias = "no_depth_test")]
    pub on_top: InheritableVariable<bool>,

    #[reflect(hidden)]
    screen: LazyScreen,
}

node_plumbing!(Panel: layout, size, resolution, background, label, pivot, faces_camera, screen_height, on_top);

/// Made on first use, since the editor builds and copies many nodes that it never shows.
#[derive(Default)]
struct LazyScreen(Mutex<Option<Box<Screen>>>);

impl Clone for LazyScreen {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for LazyScreen {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Screen")
    }
}

impl Panel {
    /// The live interface, to build widgets in and send messages to. What is done here is neither
    /// saved nor copied with the node, and is lost when [`layout`](Self::layout) changes.
    ///
    /// It is repainted when it handles a message. If it changes in other ways, as an animated one
    /// does, set its `render_mode` to `EveryFrame`.
    pub fn ui_mut(&mut self) -> &mut UserInterface {
        self.screen().claim(self);
        let screen = self.screen.0.get_mut().as_mut();
        let interface = screen.and_then(|screen| screen.interface.as_mut());
        &mut interface.expect("it was claimed just above").ui
    }

    /// The next message that the interface has handled, such as a button's click.
    pub fn poll_message(&mut self) -> Option<UiMessage> {
        self.interface()?.next_message()
    }

    /// Where a pixel of the interface lies in the node's own space, as seen from its +Z side. This
    /// takes no account of `faces_camera` or `screen_height`.
    pub fn pixel_position(&self, pixel: Vector2<f32>) -> Vector3<f32> {
        let share = pixel.component_div(&self.pixels().cast());
        Vector3::new(
            (share.x - self.pivot.x) * self.size.x,
            (1.0 - self.pivot.y - share.y) * self.size.y,
            0.0,
        )
    }

    pub(crate) fn material(&self) -> fyrox::material::MaterialResource {
        self.screen().material.clone()
    }

    pub(crate) fn pixels(&self) -> Vector2<u32> {
        self.resolution.map(|side| side.clamp(1, MAX_RESOLUTION))
    }

    /// The live state, brought up to date with the fields.
    pub(crate) fn screen(&self) -> MappedMutexGuard<'_, Screen> {
        MutexGuard::map(self.screen.0.lock(), |slot| {
            let screen = slot.get_or_insert_with(|| Box::new(Screen::new()));
            screen.follow(self);
            &mut **screen
        })
    }

    /// Its live widgets. A label has none.
    pub(crate) fn interface(&self) -> Option<MappedMutexGuard<'_, Interface>> {
        MappedMutexGuard::try_map(self.screen(), |screen| screen.interface.as_deref_mut()).ok()
    }

    pub(crate) fn local_bounds(&self) -> AxisAlignedBoundingBox {
        let (size, pivot) = (Vec2::from(*self.size).abs(), Vec2::from(*self.pivot));
        let (min, max) = (-pivot * size, (1.0 - pivot) * size);
        if *self.faces_camera {
            return AxisAlignedBoundingBox::from_radius(min.abs().max(max.abs()).length());
        }
        AxisAlignedBoundingBox::from_min_max(min.extend(-0.001).into(), max.extend(0.001).into())
    }

    /// Returns whether it has widgets, which the render pass must paint.
    pub(crate) fn tick(&mut self, context: &mut UpdateContext) -> bool {
        let advance = |mut interface: MappedMutexGuard<Interface>| interface.advance(context.dt);
        self.interface().map(advance).is_some()
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, _scene: &Scene) -> Result<(), String> {
        if self
            .layout
            .as_ref()
            .is_some_and(Resource::is_failed_to_load)
        {
            return Err("This panel's layout could not be loaded.".into());
        }
        if self.pixels() != *self.resolution {
            return Err(format!(
                "A panel has from 1 to {MAX_RESOLUTION} pixels along each side."
            ));
        }
        Ok(())
    }
}

impl Default for Panel {
    fn default() -> Self {
        Self {
            base: Base::default(),
            layout: None.into(),
            size: Vector2::new(1.0, 0.625).into(),
            resolution: Vector2::new(512, 320).into(),
            background: Color::opaque(18, 34, 48).into(),
            label: Default::default(),
            pivot: Vector2::repeat(0.5).into(),
            faces_camera: false.into(),
            screen_height: 0.0.into(),
            on_top: false.into(),
            screen: LazyScreen::default(),
        }
    }
}
