//! The stencil bits.
//!
//! A pixel holds one bit at a time, and each is written just before the steps that read it. Bits
//! cannot be kept side by side: Fyrox 1.0.1 forgets to pass a write mask to OpenGL when the stencil
//! actions change with it, and a mask left behind that way puts out every light.

use super::{invisible, no_depth_test};
use fyrox::graphics::{CompareFunc, DrawParameters, StencilAction, StencilFunc, StencilOp};

/// The first-person tool. Every step that ignores depth keeps off it.
pub(crate) const TOOL: u32 = 1 << 7;
/// The nearest surface is a `Ground`'s. Decals draw only here.
pub(crate) const GROUND: u32 = 1 << 0;
/// A cut-out card or a faded part. Outlines keep off it.
pub(crate) const NO_OUTLINE: u32 = 1 << 1;
/// The nearest surface is a `Solid`'s. X-ray draws only here. A visible blended sprite clears the bit, and
/// so does x-ray itself, which therefore tints a pixel once.
pub(crate) const SOLID: u32 = 1 << 2;
/// A lit character's pixel, while the G-buffer is filled. The engine clears it before lighting.
pub(crate) const CHARACTER: u32 = 1 << 3;

/// Every bit that lasts, with its colour in the stencil view.
pub(crate) const LEGEND: [(u32, [f32; 3]); 4] = [
    (GROUND, [0.1, 0.55, 0.15]),
    (NO_OUTLINE, [0.6, 0.1, 0.3]),
    (SOLID, [0.15, 0.25, 0.8]),
    (TOOL, [1.0, 0.65, 0.1]),
];

pub(crate) trait Stencil: Sized {
    /// Draws only where `bit` is set.
    fn only_on(self, bit: u32) -> Self;
    /// Draws only where none of `bits` is set.
    fn never_on(self, bits: u32) -> Self;
    /// Draws only where [`never_on`](Self::never_on) would not.
    fn on_any(self, bits: u32) -> Self;
    /// Leaves `bit` alone set where it draws.
    fn setting(self, bit: u32) -> Self;
    /// Draws only where `bit` is not set, and sets it: the first draw to reach a pixel keeps it.
    fn claiming(self, bit: u32) -> Self;
    /// Leaves no bit set where it draws.
    fn clearing(self) -> Self;
}

/// OpenGL writes the stencil only while it tests it, so this begins as a test that always passes.
fn test(state: &mut DrawParameters) -> &mut StencilFunc {
    let passes = StencilFunc {
        func: CompareFunc::Equal,
        ref_value: 0,
        mask: 0,
    };
    state.stencil_test.get_or_insert(passes)
}

fn write(mut state: DrawParameters, zpass: StencilAction, value: u32) -> DrawParameters {
    test(&mut state).ref_value |= value;
    state.stencil_op = StencilOp {
        zpass,
        ..StencilOp::default()
    };
    state
}

impl Stencil for DrawParameters {
    fn only_on(mut self, bit: u32) -> Self {
        test(&mut self).ref_value |= bit;
        test(&mut self).mask |= bit;
        self
    }

    fn never_on(mut self, bits: u32) -> Self {
        test(&mut self).mask |= bits;
        self
    }

    fn on_any(self, bits: u32) -> Self {
        let mut state = self.never_on(bits);
        test(&mut state).func = CompareFunc::NotEqual;
        state
    }

    fn setting(self, bit: u32) -> Self {
        write(self, StencilAction::Replace, bit)
    }

    fn claiming(self, bit: u32) -> Self {
        let mut state = self.only_on(bit).setting(bit);
        test(&mut state).func = CompareFunc::NotEqual;
        state
    }

    fn clearing(self) -> Self {
        write(self, StencilAction::Zero, 0)
    }
}

/// Draws nothing but `bit`, wherever the shader does not discard and the tool is not.
pub(crate) fn write_stencil(state: DrawParameters, bit: u32) -> DrawParameters {
    no_depth_test(invisible(state)).never_on(TOOL).setting(bit)
}

/// Whether a draw tests a bit that the engine's lights may have left set. They count up from zero
/// and never reach [`TOOL`].
pub(super) fn tests_dirty_bits(state: &DrawParameters) -> bool {
    state
        .stencil_test
        .is_some_and(|test| test.mask & !TOOL != 0)
}
