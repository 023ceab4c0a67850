//! Small changes to a draw state, named for what they do.

use fyrox::graphics::{
    BlendFactor, BlendFunc, BlendParameters, ColorMask, CompareFunc, DrawParameters,
};

/// Where a program of our own starts: both faces, tested against depth, writing only colour.
pub(super) fn plain() -> DrawParameters {
    DrawParameters {
        cull_face: None,
        depth_write: false,
        depth_test: Some(CompareFunc::LessOrEqual),
        ..DrawParameters::default()
    }
}

/// Writes neither colour nor depth: only the stencil, if that is asked for.
pub(crate) fn invisible(state: DrawParameters) -> DrawParameters {
    DrawParameters {
        color_write: ColorMask::all(false),
        depth_write: false,
        ..state
    }
}

pub(crate) fn writing_depth(state: DrawParameters) -> DrawParameters {
    DrawParameters {
        depth_write: true,
        ..state
    }
}

/// `Always` rather than `None`, with which OpenGL would write no depth either.
pub(crate) fn no_depth_test(state: DrawParameters) -> DrawParameters {
    DrawParameters {
        depth_test: Some(CompareFunc::Always),
        ..state
    }
}

/// Lays premultiplied colour over the frame. With an alpha of 0, that adds light.
pub(crate) fn over(state: DrawParameters) -> DrawParameters {
    blended(state, BlendFactor::One, BlendFactor::OneMinusSrcAlpha)
}

pub(crate) fn blended(
    state: DrawParameters,
    source: BlendFactor,
    frame: BlendFactor,
) -> DrawParameters {
    let func = BlendFunc::new_separate(
        source,
        frame,
        BlendFactor::One,
        BlendFactor::OneMinusSrcAlpha,
    );
    DrawParameters {
        blend: Some(BlendParameters {
            func,
            ..BlendParameters::default()
        }),
        depth_write: false,
        ..state
    }
}
