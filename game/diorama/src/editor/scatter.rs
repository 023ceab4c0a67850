//! Fills a `CardField`, whose cards are too many to list in the inspector.

use super::{
    open_scene::{OpenScene, set_field},
    widgets,
};
use crate::{CardField, FieldCard, FieldCards, prelude::*};
use fyrox::{
    gui::{
        button::{Button, ButtonMessage},
        grid::Grid,
        message::UiMessage,
        numeric::{NumericUpDown, NumericUpDownBuilder},
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
    rand::{Rng, thread_rng},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// `count` cards over a disc, each showing one of `cells`.
pub(super) fn scattered(count: u32, radius: f32, cells: usize) -> FieldCards {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let mut rng = thread_rng();
    let spacing = radius / (count as f32).sqrt();
    let card = |index: u32| {
        // A sunflower's spiral has neither clumps nor gaps, and the jitter hides its arms.
        let turn = (f64::from(index) * f64::from(GOLDEN_ANGLE) % std::f64::consts::TAU) as f32;
        let jitter = Vec2::new(rng.gen_range(-0.6..0.6), rng.gen_range(-0.6..0.6));
        let point = (Vec2::from_angle(turn) * (index as f32).sqrt() + jitter) * spacing;
        let cell = rng.gen_range(0..cells.clamp(1, usize::from(u16::MAX))) as u16;
        let mut card = FieldCard::new(Vector3::new(point.x, 0.0, point.y), cell);
        card.scale = rng.gen_range(0.85..1.15);
        card.flip_x = rng.r#gen();
        card
    };
    (0..count).map(card).collect()
}

/// A row above the inspector, while a field is selected.
pub(super) struct Scatter {
    row: Handle<Grid>,
    total: Handle<Text>,
    count: Handle<NumericUpDown<u32>>,
    radius: Handle<NumericUpDown<f32>>,
    button: Handle<Button>,
}

impl Scatter {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let count = NumericUpDownBuilder::new(widgets::cell(ctx, "How many cards to scatter"))
            .with_value(60)
            .with_min_value(0)
            .with_max_value(1_000_000)
            .with_step(10)
            .build(ctx);
        let radius =
            NumericUpDownBuilder::new(widgets::cell(ctx, "The radius to cover, in metres"))
                .with_value(1.5)
                .with_min_value(0.1)
                .with_max_value(1000.0)
                .with_precision(1)
                .with_step(0.5)
                .build(ctx);
        let total = widgets::text(ctx, "");
        let button = widgets::button(
            ctx,
            "Scatter",
            "Replaces the cards with new ones, on a level disc",
        );
        let cells = [
            total.to_base(),
            count.to_base(),
            radius.to_base(),
            button.to_base(),
        ];
        let row = widgets::row(ctx, &cells, &[1, 2]);
        widgets::put_above_inspector(editor, row);
        Self {
            row,
            total,
            count,
            radius,
            button,
        }
    }
}

fn selected_field<'a>(scene: &'a OpenScene) -> Option<(Handle<Node>, &'a CardField)> {
    let (handle, node) = scene.selection().next()?;
    Some((handle, node.cast()?))
}

impl EditorPlugin for Scatter {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let total =
            OpenScene::of(editor).and_then(|scene| Some(selected_field(&scene)?.1.cards.len()));
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.row, WidgetMessage::Visibility(total.is_some()));
        ui.send(
            self.total,
            TextMessage::Text(format!("{} cards", total.unwrap_or(0))),
        );
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(ButtonMessage::Click) = message.data_from(self.button) else {
            return;
        };
        let ui = editor.engine.user_interfaces.first();
        let (count, radius) = (*ui[self.count].value, *ui[self.radius].value);
        if let Some(scene) = OpenScene::of(editor)
            && let Some((handle, field)) = selected_field(&scene)
        {
            let cards = scattered(count, radius, field.cells.len());
            scene.sender.do_command(set_field(handle, "cards", cards));
        }
    }
}
