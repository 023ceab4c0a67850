//! The Diorama sample game: three levels, and the shell that loads, shows and tests them.
//!
//! Start at [`mine`], [`wilds`] and [`village`] for the games, and at [`session`] for how one is run.
//!
//! [`Game`] and [`Launch`] are stable, with the types that they name. The rest is public only for the
//! executor, the editor and the forge, and may change.

pub mod app;
pub mod common;
pub mod levels;
pub mod mine;
pub mod scripts;
pub mod session;
pub mod village;
pub mod wilds;

pub use common::driver;

/// The files that the game writes.
pub mod saved {
    pub use crate::{
        common::saved::{FileError, Saved},
        session::replay::{Event, Frame, Replay, Run},
    };
}

use app::Shell;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::Event,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use saved::FileError;
use session::{ArtOptions, Quality, Request, Switches};
use std::{
    fmt,
    path::PathBuf,
    sync::{Arc, mpsc::Sender},
};

/// How the game starts. The default is the title screen, with the player's own settings.
#[derive(Debug, Default)]
pub struct Launch {
    /// The first level. Its seed and field of view hold for the others too.
    pub request: Request,
    /// Loads that level at once.
    pub skip_title: bool,
    /// Applied to every level.
    pub switches: Switches,
    /// Overrules the setting.
    pub quality: Option<Quality>,
    /// Overrules a setting of full screen.
    pub windowed: bool,
    /// Where to save a replay.
    pub record: Option<PathBuf>,
    /// Is told if the replay could not be saved at the end.
    pub failures: Option<Sender<FileError>>,
}

/// The game, as a Fyrox plugin.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    launch: Launch,
    #[visit(skip)]
    #[reflect(hidden)]
    art_options: ArtOptions,
    /// None in the editor, which registers a plugin but never starts it.
    #[visit(skip)]
    #[reflect(hidden)]
    shell: Option<Shell>,
    #[visit(skip)]
    #[reflect(hidden)]
    page: Option<Box<dyn app::browser::WebPage>>,
}

impl Game {
    /// A game that will start as `launch` says.
    pub fn new(launch: Launch) -> Self {
        Self {
            launch,
            ..Self::default()
        }
    }

    /// Sets how the art of `Launch::request` is shown.
    pub fn with_art_options(self, art_options: ArtOptions) -> Self {
        Self {
            art_options,
            ..self
        }
    }

    /// Lets the game talk to the web page that it runs in. This is for `executor-wasm`, and may change.
    #[doc(hidden)]
    pub fn in_page(self, page: impl app::browser::WebPage) -> Self {
        Self {
            page: Some(Box::new(page)),
            ..self
        }
    }

    fn with_shell(&mut self, act: impl FnOnce(&mut Shell)) -> GameResult {
        self.shell.as_mut().map(act);
        Ok(())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game").finish_non_exhaustive()
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        fyrox_diorama::install(&context);
        levels::register(&context);
        app::register_navigation(context.widget_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        levels::register_fields(&editors);
    }

    fn init(&mut self, _scene: Option<&str>, mut context: PluginContext) -> GameResult {
        session::guard::guard_loaders(context.resource_manager);
        self.shell = Some(Shell::new(
            std::mem::take(&mut self.launch),
            self.art_options.clone(),
            &mut context,
        ));
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        self.with_shell(|shell| shell.meet_gpu(&context))
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        self.with_shell(|shell| shell.handle(event, &mut context))
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.with_shell(|shell| shell.update(context))
    }

    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        self.with_shell(|shell| shell.post_update(context))
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        if let (Some(shell), Some(page)) = (&mut self.shell, &mut self.page) {
            shell.talk_to(&mut **page, &mut context);
        }
        self.with_shell(|shell| shell.before_rendering(&mut context))
    }
}
