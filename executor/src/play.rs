//! `executor` with no command: the game, in a window.

use crate::{
    args::Play, display, failure::Failure, inputs, journal::Journal, output, project,
    studio::Studio,
};
use diorama_game::{
    Game, Launch,
    saved::{Replay, Saved},
    session::{Quality, Request},
};
use fyrox::{
    dpi::{LogicalSize, PhysicalSize, Size},
    engine::{GraphicsContextParams, executor::Executor},
    window::Window,
};
use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

pub fn run(args: &Play, mut journal: Journal) -> Result<(), Failure> {
    let mut request = args.game.request();
    inputs::note_request(&request);
    // Play can go on to load anything there.
    inputs::note_folder("data".as_ref());
    let check_recording = || args.record.as_deref().map(output::check_recording);
    check_recording().transpose()?;
    // With no more than a seed or a field of view, the game opens on its title screen.
    let bare = Request {
        seed: request.seed,
        fov: request.fov,
        ..Request::default()
    };
    let skip_title = request != bare;
    if skip_title {
        // A bad file or spot is refused here, before any window opens.
        let mut studio = Studio::new(journal, [1, 1], Quality::Low);
        studio.art_options = args.game.art_options();
        let loaded = studio.load(request.clone())?;
        let session = studio.start(loaded, &args.game.switches())?;
        request.level = session.is_level().then_some(session.info);
        journal = studio.journal;
        // What the scene reads is known only now.
        check_recording().transpose()?;
    }
    let event_loop = display::connect()?;
    if let Some(path) = args.record.as_ref().filter(|path| !path.is_file()) {
        Replay::default().write(path)?;
    }

    let size: Size = match args.picture.size {
        Some(size) => PhysicalSize::<u32>::from(size).into(),
        None => LogicalSize::new(1280, 720).into(),
    };
    let window_attributes = Window::default_attributes()
        .with_title("Diorama")
        .with_inner_size(size);
    let params = GraphicsContextParams {
        window_attributes,
        ..Default::default()
    };
    let mut executor = Executor::from_params(Some(event_loop), params);
    // The engine would otherwise catch up with one long tick, which no replay could repeat.
    executor.set_throttle_frame_interval(usize::MAX);
    // The engine's watcher takes in all of the working directory, `target` included.
    executor.set_resource_hot_reloading_enabled(false);
    project::make_read_only(&executor.resource_manager);
    project::watch(&executor.resource_manager);

    let (failures, failed) = mpsc::channel();
    let game = Game::new(Launch {
        request,
        skip_title,
        switches: args.game.switches(),
        quality: args.picture.quality,
        windowed: args.picture.size.is_some(),
        record: args.record.clone(),
        failures: Some(failures),
    });
    executor.add_plugin(game.with_art_options(args.game.art_options()));

    // The game holds the sender, so this ends with the game.
    let scribe = thread::spawn(move || {
        let mut outcome = Ok(());
        loop {
            journal.flush();
            match failed.recv_timeout(Duration::from_millis(100)) {
                Ok(error) => outcome = Err(Failure::from(error)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return outcome,
            }
        }
    });
    executor.run();
    scribe.join().unwrap_or(Ok(()))
}
