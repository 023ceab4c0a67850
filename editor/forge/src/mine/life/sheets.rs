//! The sheets of what lives in the mine, and the cards that show them.

use super::{
    creatures::{self, Pose},
    plants::{self, Weed},
    portrait::{self, Figure, MARGIN, Sheet},
};
use crate::output::{Output, Result};
use diorama_game::mine::{Ore, Paint};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    resource::texture::TextureResource,
};
use fyrox_diorama::{Card, CardField, Cell, Directions, Facing, FrameRange, Picture, Side};
use std::f32::consts::FRAC_PI_4;

/// An eighth of a turn apart. A creature has the first five, and mirrors them for the rest.
const VIEWS: [Side; 8] = [
    Side::Down,
    Side::DownRight,
    Side::Right,
    Side::UpRight,
    Side::Up,
    Side::UpLeft,
    Side::Left,
    Side::DownLeft,
];

/// A clip's name, its number of frames, the milliseconds of each, and its pose at each phase.
type Clip = (&'static str, u32, u32, fn(f32) -> Pose);

const IDLE: Clip = ("idle", 2, 420, Pose::Idle);
const WALK: Clip = ("walk", 6, 110, Pose::Walk);
const COWER: Clip = ("cower", 2, 90, Pose::Cower);

/// Each figure in a column, and each view in a row.
fn turnaround(figures: &[Figure], views: usize, side: u32, metres: f32) -> Sheet {
    let mut sheet = Sheet::new(figures.len() as u32, views as u32, side, metres);
    for row in 0..views {
        let yaw = row as f32 * FRAC_PI_4;
        let foot = figures
            .iter()
            .map(|figure| figure.lowest(yaw))
            .fold(f32::MAX, f32::min);
        for (column, figure) in figures.iter().enumerate() {
            sheet.draw((column as u32, row as u32), figure, yaw, foot);
        }
    }
    sheet
}

fn frames(clips: &[Clip], figure: impl Fn(Pose) -> Figure) -> Vec<Figure> {
    let poses = clips.iter().flat_map(|&(_, count, _, pose)| {
        (0..count).map(move |frame| pose(frame as f32 / count as f32))
    });
    poses.map(figure).collect()
}

fn picture(output: &mut Output, name: &str, sheet: &Sheet) -> Result<Picture> {
    let mut picture = Picture::default();
    picture.texture = Some(portrait::write(output, name, &sheet.colour)?);
    [picture.normal_map, picture.emission_map] = sheet.write_maps(output, name)?.map(Some);
    picture.pixels_per_metre = sheet.pixels_per_metre;
    picture.pixel_art = false;
    Ok(picture)
}

/// A card that shows a [`turnaround`] of `clips`.
fn card(
    output: &mut Output,
    name: &str,
    sheet: &Sheet,
    views: usize,
    clips: &[Clip],
) -> Result<Card> {
    let (mut card, side) = (Card::default(), sheet.colour.height() / views as u32);
    *card.picture = picture(output, name, sheet)?;
    *card.facing = Facing::Vertical;
    *card.directions = Directions::rows(VIEWS.into_iter().take(views));
    // A little above its lowest point, so that its feet are in the rock however that slopes.
    *card.pivot = Some(Vector2::new(0.5, (MARGIN + 3) as f32 / side as f32));
    card.look.emission = 1.0;
    card.flipbook.grid = Vector2::new(sheet.colour.width() / side, views as u32);
    let mut first = 0;
    for &(name, count, frame_ms, _) in clips {
        let mut range = FrameRange::new(name, first, first + count - 1);
        range.frame_ms = frame_ms;
        card.flipbook.ranges.push(range);
        first += count;
    }
    card.flipbook.tag = clips.first().map_or("", |clip| clip.0).into();
    Ok(card)
}

fn gemback_sheet(ore: Ore) -> Sheet {
    let shell = [0x288890, 0xc85838, 0x58a058, 0x484868][ore as usize];
    let figure = |pose| Figure::new(|kit| creatures::gemback(kit, Paint::of(ore), shell, pose));
    turnaround(&frames(&[IDLE, WALK], figure), 5, 160, 1.36)
}

pub fn gemback(output: &mut Output) -> Result<Card> {
    card(
        output,
        "gemback",
        &gemback_sheet(Ore::Copper),
        5,
        &[IDLE, WALK],
    )
}

/// The colours of a gemback with another ore. Its maps are the same.
pub fn gemback_with(output: &mut Output, ore: Ore) -> Result<TextureResource> {
    let name = format!("gemback-{}", ore.name().to_lowercase());
    portrait::write(output, &name, &gemback_sheet(ore).colour)
}

pub fn filcher(output: &mut Output) -> Result<Card> {
    let clips = [IDLE, WALK, COWER];
    let figures = frames(&clips, |pose| {
        Figure::new(|kit| creatures::filcher(kit, pose))
    });
    card(
        output,
        "filcher",
        &turnaround(&figures, 5, 176, 1.3),
        5,
        &clips,
    )
}

pub fn moth(output: &mut Output) -> Result<Card> {
    let figures =
        [0.0, 0.25, 0.5, 0.75].map(|phase| Figure::new(|kit| creatures::moth(kit, phase)));
    let mut card = card(output, "moth", &turnaround(&figures, 5, 80, 0.9), 5, &[])?;
    card.flipbook.frame_ms = 70;
    Ok(card)
}

pub fn frostcap(output: &mut Output) -> Result<Card> {
    let sheet = turnaround(&[Figure::new(plants::frostcap)], 8, 192, 1.2);
    card(output, "frostcap", &sheet, 8, &[])
}

/// A field with no cards, whose cells are [`Weed::ALL`].
pub fn undergrowth(output: &mut Output) -> Result<CardField> {
    const SIDE: u32 = 256;
    let (mut sheet, mut field) = (Sheet::new(4, 2, SIDE, 1.2), CardField::default());
    for (index, weed) in (0..).zip(Weed::ALL) {
        let (column, row) = (index % 4, index / 4);
        sheet.draw(
            (column, row),
            &Figure::new(|kit| weed.build(kit)),
            0.0,
            -0.02,
        );
        let mut cell = Cell::new(Rect::new(column * SIDE, row * SIDE, SIDE, SIDE));
        cell.pivot = Some(Vector2::new(0.5, if weed.hangs() { 0.88 } else { 0.05 }));
        field.cells.push(cell);
    }
    *field.picture = picture(output, "undergrowth", &sheet)?;
    *field.facing = Facing::Vertical;
    field.look.emission = 1.0;
    Ok(field)
}
