//! The stencil bits. The engine wipes the stencil before it lights, so only `TOOL` is set twice.

use fyrox::graphics::{CompareFunc, DrawParameters, StencilAction, StencilFunc, StencilOp};

/// The first-person tool. Every step that ignores depth keeps off it.
pub(crate) const TOOL: u32 = 1 << 7;
/// The nearest surface is a `Ground`'s. Marks draw only here.
pub(crate) const GROUND: u32 = 1 << 0;
/// The nearest surface is a `Solid`'s. X-ray draws only here. A visible being clears the bit, and
/// so does x-ray itself, which therefore tints a pixel once.
pub(crate) const SOLID: u32 = 1 << 1;
/// A cut-out card or a faded part. Outlines keep off it.
pub(crate) const NO_INK: u32 = 1 << 2;

/// Every bit, with its colour in the stencil view.
pub(crate) const LEGEND: [(u32, [f32; 3]); 4] = [
    (GROUND, [0.1, 0.55, 0.15]),
    (SOLID, [0.15, 0.25, 0.8]),
    (NO_INK, [0.6, 0.1, 0.3]),
    (TOOL, [1.0, 0.65, 0.1]),
];

/// Reads and writes single bits, leaving the others alone.
pub(crate) trait Stencil: Sized {
    /// Draws only where `bits` are all set.
    fn only_on(self, bits: u32) -> Self;
    /// Draws only where none of `bits` is set.
    fn never_on(self, bits: u32) -> Self;
    /// Sets `bits` where it draws.
    fn setting(self, bits: u32) -> Self;
    /// Clears `bits` where it draws.
    fn clearing(self, bits: u32) -> Self;
}

fn test(state: &mut DrawParameters) -> &mut StencilFunc {
    let passes = StencilFunc {
        func: CompareFunc::Equal,
        ref_value: 0,
        mask: 0,
    };
    state.stencil_test.get_or_insert(passes)
}

fn write(mut state: DrawParameters, zpass: StencilAction, write_mask: u32) -> DrawParameters {
    // OpenGL writes the stencil only while it tests it.
    test(&mut state);
    state.stencil_op = StencilOp {
        zpass,
        write_mask,
        ..StencilOp::default()
    };
    state
}

impl Stencil for DrawParameters {
    fn only_on(mut self, bits: u32) -> Self {
        test(&mut self).ref_value |= bits;
        test(&mut self).mask |= bits;
        self
    }

    fn never_on(mut self, bits: u32) -> Self {
        test(&mut self).mask |= bits;
        self
    }

    fn setting(mut self, bits: u32) -> Self {
        test(&mut self).ref_value |= bits;
        write(self, StencilAction::Replace, bits)
    }

    fn clearing(self, bits: u32) -> Self {
        write(self, StencilAction::Zero, bits)
    }
}
