use super::*;
use crate::import::{Asset, inspect, load};
use std::fs;
use tempfile::TempDir;

/// A folder of text files, and a blank picture for each name that ends in `.png`.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new()
        .prefix("héros (v2) ")
        .tempdir()
        .unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        if name.to_lowercase().ends_with(".png") {
            image::RgbaImage::new(8, 8).save(file).unwrap();
        } else {
            fs::write(file, text).unwrap();
        }
    }
    folder
}

fn report(file: impl AsRef<Path>) -> Value {
    serde_json::to_value(inspect(file).unwrap()).unwrap()
}

pub fn skeleton(file: impl AsRef<Path>) -> Arc<Skeleton> {
    let loaded = load(file).unwrap();
    assert_eq!(loaded.warnings, [""; 0]);
    let Asset::Rig(art) = loaded.asset else {
        panic!("it should be a rig");
    };
    art.data_ref().skeleton().unwrap().clone()
}

#[test]
fn inspecting_needs_no_picture_but_loading_does() {
    let folder = folder(&[("hero.json", EVERYTHING), ("hero.atlas", ATLAS)]);
    let file = folder.path().join("hero.json");
    let expected = json!({
        "kind": "rig", "bones": 4, "slots": 2, "skins": ["default", "red"], "warnings": [],
        "animations": [{ "name": "move", "seconds": 1.0 }, { "name": "change", "seconds": 1.5 }],
    });
    let mut report = report(&file);
    report.as_object_mut().unwrap().remove("bounds").unwrap();
    assert_eq!(report, expected);
    let error = load(&file).unwrap_err().to_string();
    assert!(
        error.contains("hero.json") && error.ends_with("page.png: no such file"),
        "{error}"
    );
}

#[test]
fn bounds_are_computed_from_whole_pictures_of_any_colour() {
    let text = r#"{"skeleton": {"spine": "4.2.43", "x": 1, "y": 2, "width": 3, "height": 4},
        "bones": [{"name": "b"}, {"name": "goal", "x": 100}],
        "transform": [{"name": "copy", "bones": ["b"], "target": "goal"}],
        "slots": [{"name": "s", "bone": "b", "attachment": "trimmed", "color": "ffffff00"}],
        "skins": [{"name": "default", "attachments": {"s": {"trimmed": {"width": 20, "height": 40}}}}]}"#;
    let folder = folder(&[("hero.json", text), ("hero.atlas", ATLAS)]);
    let report = report(folder.path().join("hero.json"));
    assert_eq!(report["bounds"], json!([90.0, -20.0, 20.0, 40.0]));
}

#[test]
fn an_atlas_may_end_its_lines_with_a_carriage_return() {
    let [odd, clean] = [ATLAS.replace('\n', "\r"), ATLAS.into()].map(|atlas| {
        let files = [
            ("hero.json", EVERYTHING),
            ("hero.atlas", &atlas),
            ("page.png", ""),
            ("second.png", ""),
        ];
        format!(
            "{:?}",
            skeleton(folder(&files).path().join("hero.json")).attachments
        )
    });
    assert_eq!(odd, clean);
}

#[test]
fn files_from_windows_load_alike() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let atlas = windows(&ATLAS.replace("second.png", "..\\art\\second.png"));
    let json = windows(EVERYTHING);
    let odd = folder(&[
        ("rig/HERO.JSON", &json),
        ("rig/Hero.Atlas.txt", &atlas),
        ("rig/PAGE.PNG", ""),
        ("art/second.png", ""),
    ]);
    let clean = folder(&[
        ("hero.json", EVERYTHING),
        ("hero.atlas", ATLAS),
        ("page.png", ""),
        ("second.png", ""),
    ]);
    let [odd, clean] = [
        odd.path().join("rig/HERO.JSON"),
        clean.path().join("hero.json"),
    ]
    .map(|file| format!("{:?}", skeleton(file).attachments));
    assert_eq!(odd, clean);
}

#[test]
fn a_page_with_no_size_takes_its_pictures() {
    let uvs = |size| {
        let folder = folder(&[
            ("hero.json", EVERYTHING),
            ("hero.atlas", &ATLAS.replace("\tsize: 8, 8\n", size)),
            ("page.png", ""),
            ("second.png", ""),
        ]);
        skeleton(folder.path().join("hero.json")).attachments[3]
            .image()
            .unwrap()
            .frames[0]
            .uvs
            .clone()
    };
    let stated = uvs("size: 8, 8\n");
    assert_eq!(uvs(""), stated);
    assert_eq!(uvs("size: 0, 0\n"), stated);
    assert_ne!(uvs("size: 16, 16\n"), stated);
}

#[test]
fn the_atlas_is_found_among_others() {
    let cases: [(&str, &[&str]); 4] = [
        ("hero-pro.atlas", &["hero.atlas", "hero-pro-pma.atlas"]),
        (
            "hero.atlas",
            &["hero-pma.atlas", "he.atlas", "hero-run.atlas"],
        ),
        ("hero-pma.atlas", &["villain.atlas"]),
        ("everyone.atlas", &[]),
    ];
    for (right, wrong) in cases {
        let mut files = vec![("hero-pro.json", EVERYTHING), (right, ATLAS)];
        files.extend(wrong.iter().map(|&name| (name, "wrong")));
        assert_eq!(
            report(folder(&files).path().join("hero-pro.json"))["bones"],
            4
        );
    }
}

#[test]
fn a_missing_or_broken_atlas_and_a_binary_export_are_named() {
    let folder = folder(&[
        ("a.json", EVERYTHING),
        ("b.json", EVERYTHING),
        ("b.atlas", "x.png"),
        ("c.atlas", ""),
        ("b.skel", "?"),
    ]);
    for (file, words) in [
        ("a.json", "a.atlas is missing"),
        ("b.json", "b.atlas: not a whole"),
        ("b.skel", "choose Export, then JSON"),
    ] {
        let error = inspect(folder.path().join(file)).unwrap_err().to_string();
        assert!(error.contains(file) && error.contains(words), "{error}");
    }
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn spineboy_is_as_his_credits_say() {
    let export = crate::import::tests::shared("art/spine/spineboy/export");
    let text = fs::read_to_string(export.join("spineboy-ess.json")).unwrap();
    let report = report(export.join("spineboy-ess.json"));
    assert_eq!(
        [
            &report["bones"],
            &report["slots"],
            &report["skins"],
            &report["warnings"]
        ],
        [&json!(18), &json!(20), &json!(["default"]), &json!([])]
    );

    let atlas = fs::read_to_string(export.join("spineboy.atlas")).unwrap();
    assert_eq!(Atlas::parse(&atlas).unwrap().regions.len(), 40);
    let skeleton = || build(&text, &atlas).unwrap().0;
    let clips = [
        ("aim", 0.0),
        ("death", 4.9333),
        ("hit", 0.3333),
        ("idle", 1.6667),
        ("jump", 1.3333),
        ("run", 0.6667),
        ("shoot", 0.4),
        ("walk", 1.0),
    ];
    assert_eq!(skeleton().clips().collect::<Vec<_>>(), clips);
    // 26 pictures, and the bounding box of his head.
    assert_eq!(skeleton().attachments.len(), 27);
    play_through(skeleton());

    // Spine wrote the bounds of the setup pose in the header, so they are its own answer.
    let mut instance = SkeletonInstance::default();
    instance.sync(
        Some(&Arc::new(skeleton())),
        Fields {
            scale: 1.0,
            ..Fields::default()
        },
    );
    let layers = instance.layers().unwrap();
    let (corner, size) = (layers.min, layers.max - layers.min);
    assert!(
        corner.abs_diff_eq([-221.27, -8.57].into(), 0.1)
            && size.abs_diff_eq([470.72, 731.57].into(), 0.1),
        "{corner} {size}"
    );
}
