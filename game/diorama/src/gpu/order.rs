//! The order of the frame.
//!
//! The engine has no hook before its lighting, and draws its transparent objects before any render
//! pass. But a node chooses the sort index of what it submits, and the engine's own indices lie
//! near the middle of the range. So our sort keys lie in ranges below and above them:
//!
//! ```text
//! 0                                 u64::MAX / 2                            u64::MAX
//! | step << 32 | n |  . . . . . .  | engine: mm of depth |  . . .  | HIGH + (step << 48) + n |
//!   low range                        meshes, particles, glass        characters, the tool
//! ```

use fyrox::scene::mesh::RenderPath;

/// A step of the frame, in the order in which the steps are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    // ---- Shadow maps, low range; then the sprites, at the key of `Cutouts`, and the engine's meshes.
    /// The body that casts a shadow in the tool's place.
    ProxyShadow,
    /// Pushes that shadow past the tool.
    ToolClearance,

    // ---- G-buffer, low range; then the engine's meshes.
    /// Cut-out cards, which the engine then lights and shadows.
    Cutouts,
    /// The dark inside of a faded pillar.
    FadedInsides,

    // ---- G-buffer, high range.
    /// Tiles, from the top layer down. They come late, since most things hide some of them.
    Tiles,
    /// The half-clear pixels of fields, blended into the surface behind them and lit with it.
    SoftPixels,
    /// Lit characters' opaque pixels: their depth, their normal and the character bit.
    CharacterCores,
    /// The same for their soft pixels, on a checkerboard.
    CharacterRims,
    /// Their layers, blended from back to front on that bit.
    CharacterColour,
    /// Sets the tool bit with depth test Always, and clears the depth there.
    ToolMask,
    /// The tool's colour and real depth, on that bit.
    ToolColour,
    /// Brings the tool's depth out of any wall that it is inside, so that it stays lit.
    ToolBuried,
    /// In a point light's shadow map: says that nothing casts where nothing was drawn.
    ShadowBackdrop,

    // ---- The engine lights the G-buffer, and leaves the stencil dirty. Forward, low range.
    /// Zeroes the stencil.
    ResetStencil,
    /// Sets the tool bit again, and squeezes the tool's depth to the near plane, so that nothing of
    /// the world draws over it.
    ToolGuard,
    /// Sets the ground bit, where the ground is what the G-buffer holds.
    GroundStencil,
    /// Splashes, blob shadows and circles, on the ground bit.
    Decals,
    /// Cloud shadows, on all that is drawn so far.
    Clouds,
    /// Fire on a crate or a cut-out, and the colour of an unlit cut-out.
    Overlays,
    /// Sets the no-outline bit on cut-outs and faded parts.
    NoOutlineStencil,
    /// Outlines on meshes, and the fog of each pixel that could have one.
    Outlines,
    /// Fog, on the rest of what is drawn so far. Later steps fog themselves.
    Fog,
    /// The coloured outline of a chest.
    Highlights,
    /// Sets the solid bit.
    SolidStencil,
    /// The colour of unlit and additive blended sprites, from back to front, tested at its upright depth.
    BlendedColour,
    /// Lit characters' depth, billboarded, for what follows to sort against.
    CharacterDepth,
    /// The same for unlit ones.
    BlendedDepth,
    /// Silhouettes of hidden sprites, on the solid bit.
    Xray,
    /// Water, over the legs of those who wade.
    Water,
    /// Water that mirrors zeroes the frame's alpha, which says to the render pass that it is open.
    OpenWater,

    // ---- The engine's range: particles, glass, and cards that write no depth.
    // ---- Forward, high range.
    /// The tool's glass, smoke and screen.
    ToolForward,
    // ---- The render pass follows: panels' interfaces, reflections, the checkerboard's resolve, glow, depth of field, grade. See `post`.
}

const ENGINE: u64 = u64::MAX / 2;
const ENGINE_REACH: u64 = 1 << 40;
const HIGH: u64 = u64::MAX / 4 * 3;

/// What orders a draw in the frame: the pass, and the index within it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SortKey {
    pub path: RenderPath,
    pub sort_index: u64,
}

impl Step {
    /// The key of this step's `n`th draw.
    pub fn nth(self, n: u64) -> SortKey {
        let high =
            (Self::Tiles..=Self::ShadowBackdrop).contains(&self) || self == Self::ToolForward;
        SortKey {
            path: if self < Self::ResetStencil {
                RenderPath::Deferred
            } else {
                RenderPath::Forward
            },
            sort_index: if high {
                HIGH + ((self as u64) << 48) + n
            } else {
                ((self as u64) << 32) + n
            },
        }
    }

    /// The key of a draw whose order within this step does not matter.
    pub fn key(self) -> SortKey {
        self.nth(0)
    }

    /// A key within this step of the high range. Draws that are moved here keep their order.
    pub fn holding(self, key: SortKey) -> SortKey {
        if key.is_engine_sorted() {
            self.nth(key.sort_index - (ENGINE - 2 * ENGINE_REACH))
        } else {
            self.nth(key.sort_index.min(ENGINE_REACH))
        }
    }
}

impl SortKey {
    /// The key that the engine gives to a node at the eye.
    pub fn engine_sorted(path: RenderPath) -> Self {
        Self {
            path,
            sort_index: ENGINE,
        }
    }

    /// Whether the engine chose this key, rather than one of our steps.
    pub fn is_engine_sorted(self) -> bool {
        self.sort_index.abs_diff(ENGINE) < ENGINE_REACH
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn engine(millimetres: u64) -> SortKey {
        SortKey {
            path: RenderPath::Forward,
            sort_index: ENGINE - millimetres,
        }
    }

    #[test]
    fn the_engine_draws_between_sprites_and_the_tool() {
        assert!(Step::OpenWater.nth(1 << 30).sort_index < engine(1 << 30).sort_index);
        assert!(engine(0).sort_index < Step::ToolForward.key().sort_index);
    }

    #[test]
    fn the_tool_keeps_the_order_of_what_it_holds() {
        let keys = [
            Step::BlendedColour.nth(3),
            Step::BlendedDepth.key(),
            engine(900),
            engine(200),
        ];
        let held = keys.map(|key| Step::ToolForward.holding(key).sort_index);
        assert!(held.is_sorted_by(|a, b| a < b));
        assert!(engine(0).sort_index < held[0]);
    }
}
