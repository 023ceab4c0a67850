//! A card's clips and views, as a game uses them.

use super::*;
use crate::{
    Art, ArtResource, CardBuilder,
    assets::art::{Content, Direction, SheetFrame, SpriteSheet, Tag},
    gpu::scratch,
};
use fyrox::{resource::texture::TexturePixelKind, scene::base::BaseBuilder};

fn with(picture: Picture, flipbook: Flipbook, directions: Directions) -> Card {
    CardBuilder::new(BaseBuilder::new())
        .with_picture(picture)
        .with_flipbook(flipbook)
        .with_directions(directions)
        .build_card()
}

/// A grid of frames that are each one texel.
fn grid(columns: u32, rows: u32, flipbook: Flipbook, directions: Directions) -> Card {
    let texture = scratch::blank(columns as usize, rows as usize, TexturePixelKind::RGBA8);
    let flipbook = flipbook.with_grid(Vector2::new(columns, rows));
    with(Picture::from_texture(texture), flipbook, directions)
}

/// Art with two frames for each tag, in one row.
fn tagged(tags: &[&str], directions: Directions) -> Card {
    let frame = |x| SheetFrame::whole(Vector2::new(x, 0), Vector2::repeat(1), 100);
    let tag = |(n, name): (usize, &&str)| Tag {
        name: name.to_string(),
        from: 2 * n,
        to: 2 * n + 1,
        direction: Direction::Forward,
    };
    let content = Content::Sheet(SpriteSheet {
        texture: scratch::blank(2 * tags.len(), 1, TexturePixelKind::RGBA8),
        frames: (0..2 * tags.len() as u32).map(frame).collect(),
        tags: tags.iter().enumerate().map(tag).collect(),
    });
    let art = ArtResource::new_embedded(Art { content });
    with(Picture::from_art(art), Flipbook::default(), directions)
}

fn fighter() -> Card {
    let flipbook = Flipbook::default()
        .with_ranges([
            FrameRange::new("walk", 0, 3),
            FrameRange::new("hit", 4, 6).with_frame_ms(50),
            FrameRange::new("rise", 7, 5),
        ])
        .with_events([
            FrameEvent::new("walk", 0, "left foot"),
            FrameEvent::new("walk", 2, "right foot"),
            FrameEvent::new("hit", 2, "blow"),
        ]);
    grid(4, 2, flipbook, Directions::default())
}

/// The column and row that show.
fn cell(card: &Card) -> [u32; 2] {
    let region = card.quad().unwrap().1.region;
    [region.x as u32, region.y as u32]
}

fn events(card: &mut Card, seconds: f32) -> Vec<String> {
    card.advance(seconds);
    card.events().map(|event| event.name.clone()).collect()
}

/// Looks at a card that faces +Z so that it seems to face `degrees` anticlockwise from down.
fn look(card: &Card, degrees: f32) -> Option<Side> {
    let (sin, cos) = degrees.to_radians().sin_cos();
    card.choose_view(Vec3::new(sin, 0.0, -cos));
    card.side()
}

#[test]
fn the_clock_keeps_time_after_days() {
    let mut card = Card::default();
    card.seek(400_000.0);
    (0..60).for_each(|_| card.advance(1.0 / 60.0));
    let played = card.playhead.clock - 400_000.0;
    assert!((played - 1.0).abs() < 1e-4, "{played}");
}

#[test]
fn a_range_played_once_holds_and_the_next_clip_loops() {
    let mut card = fighter();
    assert!(card.play_once("hit"));
    card.advance(0.12);
    assert_eq!(
        (card.frame(), cell(&card), card.is_finished()),
        (2, [2, 1], false)
    );
    card.advance(5.0);
    assert_eq!((card.frame(), card.is_finished()), (2, true));
    card.restart();
    assert_eq!((card.frame(), card.is_finished()), (0, false));
    card.play("walk");
    card.advance(0.55);
    assert_eq!((card.frame(), card.is_finished()), (1, false));
}

#[test]
fn a_range_that_ends_before_it_starts_plays_backwards() {
    let mut card = fighter();
    card.play("rise");
    assert_eq!(cell(&card), [3, 1]);
    card.advance(0.25);
    assert_eq!(cell(&card), [1, 1]);
}

#[test]
fn a_wrong_name_changes_nothing() {
    let mut card = fighter();
    card.play("walk");
    card.advance(0.25);
    assert!(!card.try_play("wlak") && !card.play_once("wlak") && !card.has_clip("wlak"));
    card.play("wlak");
    assert!(card.try_play("walk"));
    assert_eq!((card.flipbook.tag.as_str(), card.frame()), ("walk", 2));
}

#[test]
fn each_event_happens_once_as_its_frame_begins() {
    let mut card = fighter();
    card.play("walk");
    let heard: Vec<_> = (0..47)
        .flat_map(|_| events(&mut card, 1.0 / 60.0))
        .collect();
    assert_eq!(
        heard,
        ["left foot", "right foot", "left foot", "right foot"]
    );
    assert_eq!(events(&mut card, 3600.0).len(), 2);
    card.seek(0.25);
    assert_eq!(events(&mut card, 0.01), [""; 0]);

    card.play_once("hit");
    assert_eq!(events(&mut card, 9.0), ["blow"]);
    assert_eq!(events(&mut card, 9.0), [""; 0]);
}

#[test]
fn rows_repeat_their_order_and_ranges_count_one_view() {
    let flipbook = Flipbook::default().with_ranges([FrameRange::new("run", 3, 5)]);
    let rows = Directions::rows([Side::Up, Side::Left, Side::Down, Side::Right]);
    let mut card = grid(3, 8, flipbook, rows);
    card.play("run");
    card.advance(0.15);
    let seen = [180.0, 270.0, 0.0, 90.0].map(|degrees| (look(&card, degrees), cell(&card)).1);
    assert_eq!(seen, [[1, 4], [1, 5], [1, 6], [1, 7]]);
}

#[test]
fn one_row_is_two_views_unless_mirroring_is_off() {
    let mut card = grid(2, 1, Flipbook::default(), Directions::rows([Side::Right]));
    assert_eq!(
        (look(&card, -30.0), card.is_mirrored()),
        (Some(Side::Left), true)
    );
    assert_eq!(look(&card, 0.0), Some(Side::Left));
    assert_eq!(
        (look(&card, 30.0), card.is_mirrored()),
        (Some(Side::Right), false)
    );
    card.directions.mirror = false;
    assert_eq!(
        (look(&card, -90.0), card.is_mirrored()),
        (Some(Side::Right), false)
    );
}

#[test]
fn tags_name_views_as_artists_write_them() {
    let tags = [
        "walks",
        "walk_Front",
        "walk NE",
        "walkUp",
        "walk-side",
        "die",
    ];
    let mut card = tagged(&tags, Directions::tags());
    assert!(card.try_play("walk"));
    card.advance(0.15);
    let seen = [0.0, 135.0, 180.0, 225.0, 270.0].map(|degrees| {
        look(&card, degrees);
        (cell(&card)[0], card.is_mirrored())
    });
    assert_eq!(
        seen,
        [(3, false), (5, false), (7, false), (5, true), (9, true)]
    );
    assert_eq!(card.clips()[..3], ["walks", "walk", "walk_Front"]);
    card.play("die");
    assert_eq!(
        (look(&card, 270.0), card.is_mirrored(), cell(&card)[0]),
        (None, false, 10)
    );
}

#[test]
fn a_view_holds_on_its_border_under_two_cameras() {
    let card = tagged(&["down", "right", "up"], Directions::tags());
    look(&card, 20.0);
    for degrees in [44.0, 46.0, 43.0, 49.0] {
        assert_eq!(look(&card, 180.0), Some(Side::Up));
        assert_eq!(look(&card, degrees), Some(Side::Down));
    }
    assert_eq!(
        [51.0, 41.0].map(|degrees| look(&card, degrees)),
        [Some(Side::Right); 2]
    );
}

#[test]
fn mistakes_are_named_and_still_draw() {
    let fault = |card: &Card| {
        look(card, 270.0);
        let ([x, y], size) = (cell(card), card.flipbook.grid);
        assert!(x < size.x && y < size.y);
        card.diagnose(&Scene::new()).unwrap_err()
    };
    let long = Flipbook::default().with_ranges([FrameRange::new("far", 90, u32::MAX)]);
    let card = grid(2, 2, long.with_tag("far"), Directions::default());
    assert!(fault(&card).contains("\"far\" runs past the last frame, which is 3"));
    let rows = Directions::rows([Side::Up, Side::Down, Side::Left]);
    assert!(fault(&grid(2, 2, Flipbook::default(), rows)).contains("lists 3 views"));
    assert!(fault(&grid(2, 2, Flipbook::default(), Directions::tags())).contains("names a view"));
    let mut card = fighter();
    card.flipbook
        .events
        .push(FrameEvent::new("jump", 0, "land"));
    assert!(fault(&card).contains("no tag \"jump\". The art has: walk, hit, rise"));
}
