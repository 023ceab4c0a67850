//! The few widgets that our panels are made of, spaced alike, and pictures drawn in code.

use crate::prelude::*;
use fyrox::gui::{
    BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
    button::{Button, ButtonBuilder},
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    grid::{Column, Grid, GridBuilder, Row},
    text::{Text, TextBuilder},
    utils::{make_dropdown_list_option, make_simple_tooltip},
    widget::{WidgetBuilder, WidgetMessage},
};
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};

pub(super) fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(3.0))
}

/// A control of a [`row`].
pub(super) fn cell(ctx: &mut BuildContext, tooltip: &str) -> WidgetBuilder {
    spaced()
        .with_height(22.0)
        .with_tooltip(make_simple_tooltip(ctx, tooltip))
}

pub(super) fn text(ctx: &mut BuildContext, text: &str) -> Handle<Text> {
    TextBuilder::new(spaced().with_vertical_alignment(VerticalAlignment::Center))
        .with_text(text)
        .build(ctx)
}

pub(super) fn button(ctx: &mut BuildContext, label: &str, tooltip: &str) -> Handle<Button> {
    let label = TextBuilder::new(
        WidgetBuilder::new()
            .with_margin(Thickness::left_right(8.0))
            .with_horizontal_alignment(fyrox::gui::HorizontalAlignment::Center)
            .with_vertical_alignment(VerticalAlignment::Center),
    )
    .with_text(label)
    .build(ctx);
    ButtonBuilder::new(cell(ctx, tooltip))
        .with_content(label)
        .build(ctx)
}

pub(super) fn list(ctx: &mut BuildContext, tooltip: &str) -> Handle<DropdownList> {
    DropdownListBuilder::new(cell(ctx, tooltip))
        .with_close_on_selection(true)
        .build(ctx)
}

/// Replaces the options of a list. The user's choice alone comes back as a message.
pub(super) fn fill_list(
    ui: &mut UserInterface,
    list: Handle<DropdownList>,
    options: &[String],
    chosen: Option<usize>,
) {
    let items = options
        .iter()
        .map(|option| make_dropdown_list_option(&mut ui.build_ctx(), option))
        .collect();
    ui.send_sync(list, DropdownListMessage::Selection(None));
    ui.send_sync(list, DropdownListMessage::Items(items));
    ui.send_sync(list, DropdownListMessage::Selection(chosen));
}

/// `cells` side by side. Those whose index is in `wide` share the spare width.
pub(super) fn row(
    ctx: &mut BuildContext,
    cells: &[Handle<UiNode>],
    wide: &[usize],
) -> Handle<Grid> {
    let mut grid = GridBuilder::new(WidgetBuilder::new().with_children(cells.iter().copied()))
        .add_row(Row::auto());
    for (index, &cell) in cells.iter().enumerate() {
        ctx[cell].set_column(index);
        grid = grid.add_column(if wide.contains(&index) {
            Column::stretch()
        } else {
            Column::auto()
        });
    }
    grid.build(ctx)
}

/// Puts `row` at the top of the inspector, hidden until a selection needs it.
pub(super) fn put_above_inspector(editor: &Editor, row: Handle<Grid>) {
    let ui = editor.engine.user_interfaces.first();
    ui.send(row, WidgetMessage::Visibility(false));
    ui.send(
        row,
        WidgetMessage::link_with(editor.plugins.get::<InspectorPlugin>().head),
    );
}

/// A texture with no file, from the RGBA of each column and row.
pub(super) fn picture(
    width: u32,
    height: u32,
    pixel: impl Fn(u32, u32) -> [u8; 4],
) -> Option<TextureResource> {
    let bytes = (0..width * height).flat_map(|index| pixel(index % width, index / width));
    let kind = TextureKind::Rectangle { width, height };
    Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes.collect())
        .map(TextureResource::new_embedded)
}
