use super::*;
use crate::import::Source;
use fyrox::resource::texture::TexturePixelKind;
use image::{ImageBuffer, Luma, LumaA, Rgb};

#[test]
fn grey_and_deep_pictures_become_plain_colours() {
    let folder = Folder::new();
    let grey = ImageBuffer::from_pixel(1, 1, LumaA([10_u8, 20]));
    assert_eq!(
        frames(&folder.write("GREY.PNG", png(grey))),
        [[[10, 10, 10, 20]]]
    );
    // 0x01FF is nearer 2 than 1, which its high byte would give.
    let deep = ImageBuffer::from_pixel(1, 1, Luma([0x01FF_u16]));
    assert_eq!(
        frames(&folder.write("deep.png", png(deep))),
        [[[2, 2, 2, 255]]]
    );
}

#[test]
fn only_the_kind_that_the_engine_shears_is_widened() {
    let kind = |bytes: Vec<u8>| {
        Source::on_disk("")
            .decode_texture(&bytes, Default::default())
            .unwrap()
            .pixel_kind()
    };
    assert_eq!(
        kind(png(ImageBuffer::from_pixel(3, 3, Rgb([1_u16, 2, 3])))),
        TexturePixelKind::RGBA16
    );
    assert_eq!(
        kind(png(ImageBuffer::from_pixel(3, 3, Luma([1_u16])))),
        TexturePixelKind::Luminance16
    );
}

#[test]
fn a_picture_loads_as_a_sprite_and_nothing_is_written_beside_it() {
    let folder = Folder::new();
    let path = folder.write("art/hero.png", png(picture(2, &[RED, GREEN])));
    let roundabout = path.parent().unwrap().join("../art/./hero.png");
    assert!(matches!(load(roundabout).unwrap().asset, Asset::Sprite(_)));
    assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 1);
    let expected = serde_json::json!({
        "kind": "sprite", "width": 2, "height": 1, "frames": [{"ms": 100}], "tags": [], "warnings": [],
    });
    assert_eq!(report(&path), expected);
}

#[test]
fn what_is_not_a_picture_is_named() {
    let folder = Folder::new();
    assert_refused(&folder.write("notes.png", "a shopping list"), "not a PNG");
    assert_refused(
        &folder.write("notes.txt", "a shopping list"),
        "those are .png",
    );
    assert_refused(
        &folder.write("notes.json", "[]"),
        "neither an Aseprite sheet",
    );
    assert_refused(&folder.0.path().join("gone.png"), "no such file");
    assert_refused(
        folder.write("folder.png/inside", "").parent().unwrap(),
        "not a plain file",
    );
}

#[test]
fn a_padded_sprite_stands_on_its_lowest_opaque_row() {
    let padded = RgbaImage::from_fn(20, 10, |x, y| match (x, y) {
        (4..8, 2..8) => RED.into(),
        (_, 8) => [0, 0, 0, 60].into(),
        _ => CLEAR.into(),
    });
    let folder = Folder::new();
    let Asset::Sprite(art) = load(folder.write("hero.png", png(padded))).unwrap().asset else {
        panic!("not a sprite");
    };
    let mut card = crate::Card::default();
    card.picture.art = Some(art);
    assert_eq!(card.stand_on_art(), Some([4, 6].into()));
    assert_near(card.pivot.unwrap().push(0.0), [0.3, 0.2, 0.0]);
}
