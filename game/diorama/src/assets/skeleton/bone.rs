//! One bone's transform, and what it takes from its parent. Angles are degrees, anticlockwise.

use glam::{Affine2, Mat2, Vec2};

/// What a bone takes from its parent. Its position always follows the parent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Inherit {
    #[default]
    Normal,
    OnlyTranslation,
    NoRotationOrReflection,
    NoScale,
    NoScaleOrReflection,
}

impl Inherit {
    /// Indexed by `mode as usize`.
    pub const ALL: [Self; 5] = [
        Self::Normal,
        Self::OnlyTranslation,
        Self::NoRotationOrReflection,
        Self::NoScale,
        Self::NoScaleOrReflection,
    ];

    pub fn drops_scale(self) -> bool {
        matches!(self, Self::NoScale | Self::NoScaleOrReflection)
    }

    /// The space in which the bone's own rotation is measured.
    pub fn frame(self, parent: Mat2) -> Mat2 {
        match self {
            Self::Normal | Self::NoScale | Self::NoScaleOrReflection => parent,
            Self::OnlyTranslation => Mat2::IDENTITY,
            // The parent still stretches the bone along its own axes, but does not turn it.
            Self::NoRotationOrReflection => {
                let along = parent
                    .x_axis
                    .normalize_or(-parent.y_axis.normalize_or(Vec2::Y).perp());
                let turn = Mat2::from_cols(along, along.perp());
                let stretch =
                    Vec2::new(parent.x_axis.length(), along.perp_dot(parent.y_axis).abs());
                turn * Mat2::from_diagonal(stretch) * turn.transpose()
            }
        }
    }

    /// Unit axes for a bone that drops its parent's scale and points along `direction`.
    fn unscaled_axes(self, parent: Mat2, direction: Vec2) -> Mat2 {
        let x = direction.normalize_or_zero();
        let mirrored = self == Self::NoScale && parent.determinant() < 0.0;
        Mat2::from_cols(x, if mirrored { -x.perp() } else { x.perp() })
    }
}

/// A bone's transform within its parent. Clips see it as seven numbers in a row.
#[derive(Debug, Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Local {
    pub x: f32,
    pub y: f32,
    pub rotation: f32,
    pub scale_x: f32,
    pub scale_y: f32,
    pub shear_x: f32,
    pub shear_y: f32,
}

impl Local {
    pub const LEN: usize = 7;
    pub const X: usize = 0;
    pub const ROTATION: usize = 2;
    pub const SCALE_X: usize = 3;
    pub const SHEAR_X: usize = 5;

    pub fn position(&self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    #[inline]
    fn axes(&self, rotation: f32) -> Mat2 {
        let x = direction(rotation + self.shear_x);
        let y = if self.shear_x == self.shear_y {
            x
        } else {
            direction(rotation + self.shear_y)
        };
        Mat2::from_cols(x * self.scale_x, y.perp() * self.scale_y)
    }

    /// The bone's transform in the skeleton, given its parent's.
    #[inline]
    pub fn in_skeleton(&self, parent: &Affine2, inherit: Inherit) -> Affine2 {
        let matrix = if inherit.drops_scale() {
            let pointing = parent.matrix2 * direction(self.rotation);
            inherit.unscaled_axes(parent.matrix2, pointing) * self.axes(0.0)
        } else {
            inherit.frame(parent.matrix2) * self.axes(self.rotation)
        };
        Affine2::from_mat2_translation(matrix, parent.transform_point2(self.position()))
    }

    /// The inverse of [`Self::in_skeleton`]. There is none under a parent that is squashed flat.
    pub fn from_skeleton(bone: &Affine2, parent: &Affine2, inherit: Inherit) -> Option<Self> {
        let position = inverse(parent.matrix2)? * (bone.translation - parent.translation);
        let mut axes = inverse(inherit.frame(parent.matrix2))? * bone.matrix2;
        let rotation = angle(axes.x_axis);
        if inherit.drops_scale() {
            let unit = inherit.unscaled_axes(parent.matrix2, bone.x_axis);
            axes = unit.transpose() * bone.matrix2;
        }
        let mirror = if axes.determinant() < 0.0 { -1.0 } else { 1.0 };
        Some(Self {
            x: position.x,
            y: position.y,
            rotation,
            scale_x: axes.x_axis.length(),
            scale_y: axes.y_axis.length() * mirror,
            shear_x: 0.0,
            shear_y: short_way(angle(axes.y_axis * mirror) - angle(axes.x_axis) - 90.0),
        })
    }
}

#[inline]
pub(crate) fn direction(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

pub(crate) fn angle(direction: Vec2) -> f32 {
    direction.to_angle().to_degrees()
}

/// The same turn, within half a circle either way.
pub(crate) fn short_way(degrees: f32) -> f32 {
    if degrees.abs() <= 180.0 {
        return degrees;
    }
    degrees - (degrees / 360.0).round() * 360.0
}

pub(crate) fn inverse(matrix: Mat2) -> Option<Mat2> {
    (matrix.determinant().abs() > 1e-10).then(|| matrix.inverse())
}
