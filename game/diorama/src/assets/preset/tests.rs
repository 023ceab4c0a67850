use super::*;
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::futures::executor::block_on,
    resource::texture::{Texture, loader::TextureLoader},
};
use std::{fs, path::PathBuf, sync::Arc};

// As format 1 was first written. These must open for ever: never edit them.
const STATUS: &str = include_str!("../../../fixtures/format-1.status");
const CLOUDS: &str = include_str!("../../../fixtures/format-1.clouds");
const HIGHLIGHT: Uuid = uuid!("11111111-2222-4333-8444-555555555555");

fn clouds() -> Clouds {
    Clouds {
        cover: 0.75,
        size: 14.5,
        softness: 0.5,
        velocity: Vector2::new(-1.5, 2.0),
        shade: Color::opaque(0x60, 0x70, 0x80),
    }
}

/// A project of its own, since the engine scans a whole folder.
struct Project(tempfile::TempDir);

impl Project {
    fn new() -> Self {
        // The engine takes no path outside the working directory.
        Self(tempfile::tempdir_in(".").unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        Path::new(self.0.path().file_name().unwrap()).join(name)
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn with_highlight(self, name: &str) -> Self {
        image::RgbaImage::new(3, 2)
            .save_with_format(self.path(name), image::ImageFormat::Png)
            .unwrap();
        self.with(
            &format!("{name}.meta"),
            format!("(resource_id: \"{HIGHLIGHT}\")"),
        )
    }

    fn load<T: Preset>(&self, name: &str) -> Result<T, String> {
        let resources = ResourceManager::new(Arc::new(FsResourceIo), Default::default());
        resources.add_loader(TextureLoader {
            default_import_options: Default::default(),
        });
        install(&resources);
        resources
            .state()
            .resource_registry
            .lock()
            .set_path(self.path("resources.registry"));
        resources.update_or_load_registry();
        let loaded = block_on(resources.request::<T>(self.path(name)));
        loaded
            .map(|preset| preset.data_ref().clone())
            .map_err(|error| error.to_string())
    }
}

#[test]
fn the_fixtures_open_whole_and_save_as_they_were() {
    assert_eq!(Clouds::read(CLOUDS), Ok(clouds()));
    assert_eq!(clouds().to_text().unwrap(), CLOUDS);

    let status = StatusOverlay::read(STATUS).unwrap();
    assert_eq!(status.bottom, Color::from_rgba(0x10, 0x20, 0x30, 0x40));
    assert_eq!(status.top, Color::from_rgba(0x50, 0x60, 0x70, 0x80));
    assert_eq!(
        status.highlight.as_ref().map(Resource::resource_uuid),
        Some(HIGHLIGHT)
    );
    assert_eq!(
        status.highlight_tint,
        Color::from_rgba(0x90, 0xa0, 0xb0, 0xc0)
    );
    assert_eq!(status.highlight_scroll, Vector2::new(0.25, -0.5));
    assert!(status.effect.is_some());
    assert_eq!(status.to_text().unwrap(), STATUS);
}

#[test]
fn a_missing_field_has_its_default() {
    let read = Clouds::read("(format: 1, shade: \"#FF0000\")");
    assert_eq!(
        read,
        Ok(Clouds {
            shade: Color::RED,
            ..Clouds::default()
        })
    );
}

#[test]
fn a_bom_crlf_and_an_odd_name_change_nothing() {
    let name = "Ciel d'été (2).CLOUDS";
    let project = Project::new().with(name, format!("\u{feff}{}", CLOUDS.replace('\n', "\r\n")));
    assert_eq!(project.load(name), Ok(clouds()));
}

#[test]
fn a_status_comes_with_its_highlight_loaded() {
    let text = format!("(format: 1, highlight: \"{HIGHLIGHT}\")");
    let project = Project::new()
        .with("fire.status", text)
        .with_highlight("moved.png");
    let highlight: Resource<Texture> = project
        .load::<StatusOverlay>("fire.status")
        .unwrap()
        .highlight
        .unwrap();
    assert_eq!(
        highlight.data_ref().kind().rectangle_size(),
        Some(Vector2::new(3, 2))
    );
}

#[test]
fn a_lost_or_wrong_highlight_is_an_error() {
    let text = format!("(format: 1, highlight: \"{HIGHLIGHT}\")");
    let project = Project::new().with("fire.status", text);
    let lost = project.load::<StatusOverlay>("fire.status").unwrap_err();
    assert!(
        lost.contains("fire.status: its highlight is missing"),
        "{lost}"
    );
    let wrong = project
        .with_highlight("sky.clouds")
        .load::<StatusOverlay>("fire.status")
        .unwrap_err();
    assert!(wrong.contains("another kind of file"), "{wrong}");
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    for (text, cause) in [
        ("", "empty"),
        (&CLOUDS[..40], "line 4"),
        (STATUS, "bottom"),
        ("(cover: 0.5)", "format"),
        (
            "(format: 2, cover: \"thick\")",
            "newer fyrox-diorama (preset format 2",
        ),
        ("(format: 1, cover: NaN)", "cover is NaN"),
        ("(format: 1, size: 0.0)", "size is 0"),
        ("(format: 1, velocity: (inf, 0.0))", "velocity"),
        ("(format: 1, shade: \"#12345\")", "not a colour"),
        (&" ".repeat(2 << 20), "over the limit"),
        (
            &format!("(format: 1, x: {})", "[".repeat(100_000)),
            "line 1",
        ),
    ] {
        let error = Project::new()
            .with("sky.clouds", text)
            .load::<Clouds>("sky.clouds")
            .unwrap_err();
        assert!(
            error.contains("sky.clouds") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn saving_replaces_the_file_and_leaves_no_other() {
    let project = Project::new().with("sky.clouds", "(format: 1)");
    clouds().save(&project.path("sky.clouds")).unwrap();
    assert_eq!(
        fs::read_to_string(project.path("sky.clouds")).unwrap(),
        CLOUDS
    );
    assert_eq!(fs::read_dir(project.0.path()).unwrap().count(), 1);
}

#[test]
fn a_refused_save_leaves_the_folder_as_it_was() {
    let project = Project::new()
        .with("newer.clouds", "(format: 2)")
        .with("sky.clouds", CLOUDS);
    fs::create_dir(project.path("folder.clouds")).unwrap();
    let broken = Clouds {
        cover: f32::NAN,
        ..clouds()
    };
    for (mut preset, name) in [
        (clouds(), "newer.clouds"),
        (broken, "sky.clouds"),
        (clouds(), "folder.clouds"),
    ] {
        let before = fs::read(project.path(name)).ok();
        let error = preset.save(&project.path(name)).unwrap_err().to_string();
        assert!(error.contains(name), "{error}");
        assert_eq!(fs::read(project.path(name)).ok(), before);
    }
    assert_eq!(fs::read_dir(project.0.path()).unwrap().count(), 3);
}

#[test]
fn an_embedded_highlight_is_not_lost_in_silence() {
    let status = StatusOverlay {
        highlight: Some(Resource::default()),
        ..StatusOverlay::default()
    };
    assert!(status.to_text().is_err());
}
