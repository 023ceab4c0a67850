//! `executor shot`: one frame, as a picture.

use crate::{
    args::Shot,
    failure::Failure,
    journal::Journal,
    output,
    studio::{self, Studio},
    watchdog::Watchdog,
};
use diorama_game::{
    app,
    levels::Input,
    session::{Session, Switches},
};
use fyrox::{
    core::{color::Color, log::Log},
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::{TextureResource, TextureResourceExtension},
};
use fyrox_diorama::import;
use image::RgbaImage;

pub fn run(args: &Shot, journal: Journal) -> Result<(), Failure> {
    let format = output::picture_format(&args.out)?;
    let _watchdog = Watchdog::start(args.timeout, |stop| {
        stop.exit(&Failure::Check(format!("{stop}: no picture was saved")))
    });
    let size = args.picture.size.unwrap_or([1280, 720]);
    let mut studio = Studio::new(journal, size, args.picture.quality.unwrap_or_default());
    studio.art_options = args.game.art_options();
    let switches = Switches {
        view: args.view.unwrap_or_default(),
        ..args.game.switches()
    };
    let mut session = studio.open(args.game.request(), &switches)?;
    output::prepare(&args.out)?;

    studio.with_display(|studio| {
        import::fit_to_gpu(studio.renderer())?;
        for _ in 0..args.ticks {
            studio.tick(&mut session, Input::default());
        }
        let mut picture = studio.photograph(&session);
        if args.hud {
            picture = with_hud(studio, &session);
        }
        output::stream(&args.out, &output::encode(&args.out, &picture, format)?)?;
        match studio.journal.flush().len() {
            0 => Ok(()),
            errors => Err(Failure::Check(format!(
                "the engine reported {errors} error(s) while drawing"
            ))),
        }
    })
}

/// The frame just drawn, under the heads-up display.
fn with_hud(studio: &mut Studio, session: &Session) -> RgbaImage {
    let ([width, height], frame) = (studio.size, studio.frame());
    let engine = &mut studio.engine;
    let interface = app::still_hud(
        session,
        &engine.scenes[session.scene],
        &engine.resource_manager,
        frame,
    );
    let target = TextureResource::new_render_target(width, height);
    let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
    Log::verify(renderer.render_ui(UiRenderInfo {
        ui: &interface,
        render_target: Some(target.clone()),
        clear_color: Color::BLACK,
        resource_manager: &engine.resource_manager,
    }));
    studio::read(
        renderer.ui_frame_buffers.get(&target.key()),
        [width, height],
    )
}
