//! The two panels: the terminal at the camp, and the gauges on the drill.
//!
//! Their layouts are `data/mine/terminal.ui` and `gauges.ui`. Widgets are found by name, and one
//! that an edit has removed is passed over.

use super::{
    Ore,
    drill::DrillState,
    shift::{Shift, Upgrade},
};

use fyrox::{
    core::{color::Color, math::ray::Ray, pool::Handle},
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface, brush::Brush, button::ButtonMessage, message::MessageData,
        text::TextMessage, widget::WidgetMessage,
    },
    scene::{graph::Graph, node::Node},
};
use fyrox_diorama::{Panel, PanelPointer};
use glam::{Mat4, Vec3};

/// How far from the eye the terminal can be worked, in metres.
const REACH: f32 = 4.0;

const GOOD: Color = Color::opaque(120, 240, 170);
const HOT: Color = Color::opaque(255, 170, 50);
const BAD: Color = Color::opaque(255, 84, 70);
const DIM: Color = Color::opaque(110, 140, 150);

/// A button of the terminal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Sell,
    Buy(Upgrade),
}

impl Order {
    fn button(self) -> &'static str {
        match self {
            Self::Sell => "Sell",
            Self::Buy(upgrade) => upgrade.name(),
        }
    }
}

pub struct Terminal {
    panel: Handle<Panel>,
    pointer: PanelPointer,
    /// Whether the crosshair is on it.
    pub in_use: bool,
    shown: Option<Shift>,
    /// The middle of each button, in the panel's own space.
    buttons: Vec<(Order, Vec3)>,
}

impl Terminal {
    pub fn new(panel: Handle<Panel>) -> Self {
        Self {
            panel,
            pointer: PanelPointer::default(),
            in_use: false,
            shown: None,
            buttons: Vec::new(),
        }
    }

    fn orders() -> impl Iterator<Item = Order> {
        Upgrade::ALL
            .map(Order::Buy)
            .into_iter()
            .chain([Order::Sell])
    }

    /// Points the crosshair, and returns the button that it has clicked.
    pub fn point(&mut self, graph: &mut Graph, eye: Vec3, aim: Vec3, down: bool) -> Option<Order> {
        let ray = Ray::new(eye.into(), (aim * REACH).into());
        let hit = self.pointer.update(graph, &ray, down);
        self.in_use = hit.is_some_and(|hit| hit.panel == self.panel.to_base::<Node>());

        let (panel, mut order) = (&mut graph[self.panel], None);
        while let Some(message) = panel.poll_message() {
            if message.data() == Some(&ButtonMessage::Click) {
                let button = panel.ui_mut().node(message.destination()).name();
                order = Self::orders().find(|order| order.button() == button);
            }
        }
        order
    }

    /// Where a button is in the world.
    pub fn button_position(&self, graph: &Graph, order: Order) -> Option<Vec3> {
        let (_, middle) = self.buttons.iter().find(|button| button.0 == order)?;
        Some(Mat4::from(graph[self.panel].global_transform()).transform_point3(*middle))
    }

    pub fn show(&mut self, graph: &mut Graph, shift: &Shift) {
        let mut coarse = shift.clone();
        coarse.seconds_left = shift.seconds_left.ceil();
        if self.shown.replace(coarse) == self.shown {
            return;
        }
        let panel = &mut graph[self.panel];
        let ui = Widgets(panel.ui_mut());
        ui.text("clock", shift.clock());
        ui.text("credits", format!("{} cr", shift.credits));
        for (ore, kilograms) in Ore::ALL.into_iter().zip(shift.hopper) {
            ui.text(ore.name(), format!("{kilograms} kg"));
            let price = shift.terms.ore_prices[ore as usize];
            ui.text(
                &format!("{} price", ore.name()),
                format!("{} x{price}", ore.name()),
            );
        }
        ui.text("worth", format!("SELL  {} cr", shift.worth()));
        for upgrade in Upgrade::ALL {
            let (name, price) = (upgrade.name(), shift.price(upgrade));
            ui.text(&format!("{name} effect"), shift.terms.effect(upgrade));
            let label = format!("{name} price");
            ui.text(
                &label,
                price.map_or("MAX".into(), |price| price.to_string()),
            );
            ui.ink(&label, if shift.can_buy(upgrade) { GOOD } else { DIM });
            let owned = shift.level(upgrade) as f32 / Upgrade::LEVELS as f32;
            ui.fill(&format!("{name} level"), owned, HOT);
        }
        let goal = shift.goal().map_or(shift.sold, |goal| goal.0);
        let heading = shift
            .rank()
            .and(shift.goal())
            .map_or("Quota", |goal| goal.1);
        ui.text("quota", format!("{heading}  {} / {goal}", shift.sold));
        ui.fill(
            "progress",
            shift.sold as f32 / goal as f32,
            Color::opaque(36, 120, 96),
        );

        let middles: Vec<_> = Self::orders()
            .filter_map(|order| Some((order, ui.find(order.button())?.screen_bounds().center())))
            .collect();
        let placed = |(order, pixel)| (order, panel.pixel_position(pixel).into());
        self.buttons = middles.into_iter().map(placed).collect();
    }
}

/// The screen on the drill.
pub struct Gauges {
    panel: Handle<Panel>,
    shown: Option<(u32, u32, u32, &'static str)>,
}

/// The colour of the heat gauge.
pub fn heat_colour(drill: &DrillState) -> Color {
    match () {
        _ if drill.stalled => BAD,
        _ if drill.is_red_hot() => HOT,
        _ => GOOD,
    }
}

impl Gauges {
    pub fn new(panel: Handle<Panel>) -> Self {
        Self { panel, shown: None }
    }

    pub fn show(&mut self, graph: &mut Graph, drill: &DrillState, shift: &Shift, gas: bool) {
        let (status, colour) = match () {
            _ if drill.stalled => ("STALLED", BAD),
            _ if gas => ("GAS!", BAD),
            _ if drill.is_red_hot() => ("RED HOT", HOT),
            _ if shift.burden() >= 1.0 => ("FULL", HOT),
            _ => ("READY", GOOD),
        };
        let heat = (drill.heat * 50.0) as u32;
        let reading = (heat, shift.load(), shift.capacity(), status);
        if self.shown.replace(reading) == self.shown {
            return;
        }
        let Ok(panel) = graph.try_get_mut(self.panel) else {
            return;
        };
        let ui = Widgets(panel.ui_mut());
        ui.text("status", status.into());
        ui.ink("status", colour);
        ui.fill("heat", heat as f32 / 50.0, heat_colour(drill));
        ui.fill("load", shift.burden(), Ore::Azurite.colour());
    }
}

/// An interface's widgets, by name.
struct Widgets<'a>(&'a UserInterface);

impl Widgets<'_> {
    fn find(&self, name: &str) -> Option<&UiNode> {
        self.0.find_by_name_from_root(name).map(|found| found.1)
    }

    fn send(&self, name: &str, message: impl MessageData) {
        if let Some(widget) = self.find(name) {
            self.0.send(widget.handle(), message);
        }
    }

    fn text(&self, name: &str, text: String) {
        self.send(name, TextMessage::Text(text));
    }

    fn ink(&self, name: &str, colour: Color) {
        self.send(name, WidgetMessage::Foreground(Brush::Solid(colour).into()));
    }

    /// Makes a bar `share` as wide as its greatest width.
    fn fill(&self, name: &str, share: f32, colour: Color) {
        let full = self.find(name).map_or(0.0, |bar| bar.max_size().x);
        self.send(name, WidgetMessage::Width(full * share.min(1.0)));
        self.send(name, WidgetMessage::Background(Brush::Solid(colour).into()));
    }
}
