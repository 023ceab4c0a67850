//! The widgets under the keys that a gamepad presses, in a layout such as a user might make.

use super::{layout::Part, *};
use fyrox::{
    asset::Resource,
    core::algebra::Vector2,
    graph::SceneGraph,
    gui::{
        UserInterface, button::ButtonBuilder, check_box::CheckBoxBuilder, message::KeyCode,
        screen::ScreenBuilder, scroll_bar::ScrollBarBuilder, stack_panel::StackPanelBuilder,
        text::Text, widget::WidgetBuilder,
    },
};

const WINDOW: Vector2<f32> = Vector2::new(1280.0, 720.0);

struct Menu {
    ui: UserInterface,
    layouts: Layouts,
    slot: Slot,
}

impl Menu {
    fn new() -> Self {
        let mut file = UserInterface::new(WINDOW);
        let ctx = &mut file.build_ctx();
        let row = |name| WidgetBuilder::new().with_name(name).with_height(40.0);
        let rows = WidgetBuilder::new()
            .with_child(
                ButtonBuilder::new(row("back"))
                    .with_text("Go back")
                    .build(ctx),
            )
            .with_child(CheckBoxBuilder::new(row("free camera")).build(ctx))
            .with_child(ScrollBarBuilder::new(row("split")).build(ctx));
        let rows = StackPanelBuilder::new(rows).build(ctx);
        ScreenBuilder::new(WidgetBuilder::new().with_child(rows)).build(ctx);
        Self {
            ui: new_interface(WINDOW),
            layouts: Layouts(vec![("lab", Resource::new_embedded(file))]),
            slot: Slot::default(),
        }
    }

    fn page(&mut self, frame: Vector2<f32>) -> Part<'_> {
        let page = self.slot.show(&mut self.ui, &self.layouts, "lab", frame);
        page.unwrap()
    }

    fn press(&mut self, focus: Item, key: KeyCode) -> Vec<(Item, Answer)> {
        let mut page = self.page(WINDOW);
        page.get("back").item(Item::Back);
        page.get("free camera").item(Item::FreeCamera);
        page.get("split").item(Item::Split);
        self.slot.focus(&self.ui, Some(focus));
        settle(&mut self.ui, WINDOW);
        press(&mut self.ui, key);
        self.slot.answers(&mut self.ui)
    }
}

#[test]
fn each_press_has_one_answer() {
    use {Answer::*, Item::*, KeyCode::*};
    let mut menu = Menu::new();
    assert_eq!(menu.press(Back, Enter), [(Back, Choose)]);
    assert_eq!(menu.press(Back, ArrowUp), []);
    assert_eq!(menu.press(Back, ArrowDown), [(FreeCamera, Focus)]);
    assert_eq!(menu.press(FreeCamera, Enter), [(FreeCamera, Choose)]);
    assert_eq!(menu.press(Split, ArrowRight), [(Split, Slide(1.0))]);
    assert_eq!(menu.press(Split, ArrowUp), [(FreeCamera, Focus)]);
}

/// Windows gives a minimised window no size, and the engine lays interfaces out at that.
#[test]
fn a_menu_comes_back_from_a_window_of_no_size() {
    let mut menu = Menu::new();
    menu.page(Vector2::repeat(1.0));
    settle(&mut menu.ui, Vector2::zeros());
    let answers = menu.press(Item::Back, KeyCode::ArrowDown);
    assert_eq!(answers, [(Item::FreeCamera, Answer::Focus)]);
}

#[test]
fn a_widget_that_the_file_lacks_is_named_once() {
    let mut menu = Menu::new();
    let mut fill = || {
        let mut page = menu.page(WINDOW);
        page.get("lesson").get("title").text("").item(Item::Quit);
        menu.slot.new_faults()
    };
    let fault = "data/ui/lab.ui has no widget named `lesson`";
    assert_eq!([fill(), fill()], [Some(fault.to_owned()), None]);
}

#[test]
fn only_small_text_gets_wider_spaces() {
    let mut menu = Menu::new();
    let words = [WINDOW * 2.0, WINDOW / 2.0].map(|frame| {
        menu.page(frame);
        menu.ui
            .linear_iter()
            .find_map(|it| it.cast().map(Text::text))
    });
    assert_eq!(words.map(Option::unwrap), ["Go back", "Go  back"]);
}
