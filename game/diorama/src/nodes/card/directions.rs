//! Which view of a figure shows, as it turns and as the camera goes round it.

use super::Card;
use crate::prelude::*;
use fyrox::core::algebra::UnitQuaternion;
use std::cell::Cell;

/// The way that a figure faces in the picture.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b45")]
#[non_exhaustive]
pub enum Side {
    /// Towards the camera, so that its front shows.
    #[default]
    Down,
    /// Towards the camera and to the right.
    DownRight,
    /// To the right.
    Right,
    /// Away and to the right.
    UpRight,
    /// Away from the camera, so that its back shows.
    Up,
    /// Away and to the left.
    UpLeft,
    /// To the left.
    Left,
    /// Towards the camera and to the left.
    DownLeft,
}

/// Where a sheet keeps its views.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b46")]
#[non_exhaustive]
pub enum ViewSource {
    /// It has one view.
    #[default]
    None,
    /// Each row of the grid is a view, in the order of `Directions::rows`. More rows repeat that
    /// order, and frames are counted as if the sheet held one view alone. The frames of an
    /// Aseprite clip are shared equally among the views.
    Rows,
    /// Each view of the clip `walk` is a tag or range of its own, such as `walk-left`,
    /// `walk_front`, `Walk NE` or `WalkDownRight`.
    Tags,
}

/// The 2, 4 or 8 views of a figure. The one that shows is the nearest to the way that the node's
/// +Z axis points, as each camera sees it.
///
/// A camera that looks down sees all figures from its own heading. One that is nearly level sees
/// each along its line of sight, as any camera does a card that is `Facing::Vertical`.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b47")]
pub struct Directions {
    /// Where the views are.
    pub source: ViewSource,
    /// For `Rows`: the view in each row, from the top.
    pub rows: Vec<Side>,
    /// Whether a view that is missing is shown by mirroring its opposite.
    pub mirror: bool,
    /// How far past a border the figure turns before its view changes, in degrees.
    #[reflect(min_value = 0.0, max_value = 22.0, step = 1.0)]
    pub hysteresis: f32,
}

impl Default for Directions {
    fn default() -> Self {
        Self {
            source: ViewSource::None,
            rows: Vec::new(),
            mirror: true,
            hysteresis: 5.0,
        }
    }
}

impl Directions {
    /// A view in each row of the grid, from the top.
    pub fn rows(rows: impl IntoIterator<Item = Side>) -> Self {
        Self {
            source: ViewSource::Rows,
            rows: rows.into_iter().collect(),
            ..Self::default()
        }
    }

    /// A tag for each view. See [`ViewSource::Tags`].
    pub fn tags() -> Self {
        Self {
            source: ViewSource::Tags,
            ..Self::default()
        }
    }
}

impl Side {
    /// In the order in which they win a tie: a diagonal walk looks best from the side.
    const BY_PREFERENCE: [Self; 8] = [
        Self::Right,
        Self::Left,
        Self::DownRight,
        Self::DownLeft,
        Self::UpRight,
        Self::UpLeft,
        Self::Down,
        Self::Up,
    ];

    /// Anticlockwise from `Down`.
    fn degrees(self) -> f32 {
        f32::from(self as u8) * 45.0
    }

    fn degrees_from(self, degrees: f32) -> f32 {
        180.0 - ((self.degrees() - degrees).rem_euclid(360.0) - 180.0).abs()
    }

    fn mirrored(self) -> Self {
        match self {
            Self::Down | Self::Up => self,
            Self::DownRight => Self::DownLeft,
            Self::Right => Self::Left,
            Self::UpRight => Self::UpLeft,
            Self::UpLeft => Self::UpRight,
            Self::Left => Self::Right,
            Self::DownLeft => Self::DownRight,
        }
    }

    /// The view of `clip` that a tag holds, if it holds one.
    pub(super) fn of_tag(tag: &str, clip: &str) -> Option<Self> {
        let rest = tag.strip_prefix(clip)?;
        // Or `walks` would be the south of `walk`.
        let is_new_word = rest.starts_with(|c: char| !c.is_alphanumeric() || c.is_uppercase());
        if !is_new_word && !clip.is_empty() {
            return None;
        }
        let (mut word, mut length) = ([0; 10], 0);
        for letter in rest.bytes().filter(|byte| !b"-_ ./:".contains(byte)) {
            *word.get_mut(length)? = letter.to_ascii_lowercase();
            length += 1;
        }
        Some(match &word[..length] {
            b"down" | b"front" | b"south" | b"s" => Self::Down,
            b"downright" | b"frontright" | b"southeast" | b"se" => Self::DownRight,
            b"right" | b"side" | b"east" | b"e" => Self::Right,
            b"upright" | b"backright" | b"northeast" | b"ne" => Self::UpRight,
            b"up" | b"back" | b"north" | b"n" => Self::Up,
            b"upleft" | b"backleft" | b"northwest" | b"nw" => Self::UpLeft,
            b"left" | b"west" | b"w" => Self::Left,
            b"downleft" | b"frontleft" | b"southwest" | b"sw" => Self::DownLeft,
            _ => return None,
        })
    }
}

/// Where each view of one clip is: the index of its row or of its tag.
#[derive(Clone, Copy, Default)]
pub(super) struct Views {
    drawn: [Option<usize>; 8],
    mirror: bool,
}

/// The view that shows.
#[derive(Clone, Copy)]
pub(super) struct ChosenView {
    pub side: Side,
    pub index: usize,
    pub is_mirrored: bool,
}

impl Views {
    /// Of two that claim one side, the first has it.
    pub fn new(views: impl Iterator<Item = (usize, Side)>, mirror: bool) -> Self {
        let mut drawn = [None; 8];
        for (index, side) in views {
            drawn[side as usize].get_or_insert(index);
        }
        Self { drawn, mirror }
    }

    fn all(self) -> impl Iterator<Item = ChosenView> {
        Side::BY_PREFERENCE.into_iter().filter_map(move |side| {
            let own = self.drawn[side as usize];
            let opposite = self.drawn[side.mirrored() as usize].filter(|_| self.mirror);
            Some(ChosenView {
                side,
                index: own.or(opposite)?,
                is_mirrored: own.is_none(),
            })
        })
    }

    /// The one nearest to the side that was last shown. `None` if there are none.
    pub fn shown(self, shown: &SidesShown) -> Option<ChosenView> {
        let degrees = shown.0.get()[0].unwrap_or_default().degrees();
        let away = |view: &ChosenView| view.side.degrees_from(degrees);
        self.all().min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// The side for a figure that faces `degrees`. Near a border, the one shown more lately stays.
    fn choose(self, degrees: f32, hysteresis: f32, shown: &SidesShown) -> Option<Side> {
        let sides = || self.all().map(|view| view.side);
        let away = |side: Side| side.degrees_from(degrees);
        let nearest = sides().map(away).reduce(f32::min)?;
        let within = |slack: f32| sides().filter(move |&side| away(side) <= nearest + slack);
        let mut lately = shown.0.get().into_iter().flatten();
        lately
            .find(|&last| within(2.0 * hysteresis.clamp(0.0, 22.0)).any(|side| side == last))
            // The slack keeps rounding from settling a tie.
            .or_else(|| within(0.01).next())
    }
}

/// The sides that a card has shown, the latest first. With more than one remembered, a second
/// camera does not make the first one's view flicker on a border.
#[derive(Clone, Debug, Default)]
pub(super) struct SidesShown(Cell<[Option<Side>; 4]>);

impl SidesShown {
    fn note(&self, side: Side) {
        let mut sides = self.0.get();
        let old = sides.iter().position(|&it| it == Some(side)).unwrap_or(3);
        sides[..=old].rotate_right(1);
        sides[0] = Some(side);
        self.0.set(sides);
    }
}

impl Card {
    /// Turns the node about the vertical so that it faces `direction`, which is in its parent's
    /// space. With [`directions`](Self::directions), that chooses its view. A direction that is
    /// zero or vertical changes nothing, so a velocity may be passed as it is.
    pub fn turn_to(&mut self, direction: Vector3<f32>) {
        if let Some(level) = Vec3::from(direction).xz().try_normalize() {
            let turn = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), level.x.atan2(level.y));
            if **self.local_transform().rotation() != turn {
                self.local_transform_mut().set_rotation(turn);
            }
        }
    }

    /// The way that it faced in the last picture drawn. `None` if its clip has only one view.
    pub fn side(&self) -> Option<Side> {
        Some(self.shown_view()?.side)
    }

    /// Whether what it shows depends on the camera.
    pub(crate) fn has_views(&self) -> bool {
        self.directions.source != ViewSource::None
    }

    /// Whether the view that shows is its opposite, mirrored.
    pub(crate) fn is_mirrored(&self) -> bool {
        self.has_views() && self.shown_view().is_some_and(|view| view.is_mirrored)
    }

    /// Shows the view that is seen by one who looks `ahead`, along the ground.
    pub(crate) fn choose_view(&self, ahead: Vec3) {
        let heading = Vec3::from(self.look_vector());
        let degrees = f32::atan2(heading.dot(ahead.cross(Vec3::Y)), -heading.dot(ahead));
        let views = self.with_sheet(|sheet| self.views(sheet));
        let hysteresis = self.directions.hysteresis;
        let choose =
            |views: Views| views.choose(degrees.to_degrees(), hysteresis, &self.sides_shown);
        if let Some(side) = views.and_then(choose) {
            self.sides_shown.note(side);
        }
    }

    fn shown_view(&self) -> Option<ChosenView> {
        self.with_sheet(|sheet| self.views(sheet).shown(&self.sides_shown))?
    }
}
