//! The one list of effects.

use crate::effects::*;

/// The order here does not matter: each draw's `Step` decides when it is drawn.
pub(super) static EFFECTS: &[&Effect] = &[
    &stencil::EFFECT,
    &sprites::EFFECT,
    &sprites::SOFT_FIELDS,
    &sprites::LAYER_BLENDS,
    &sprites::CHARACTERS,
    &sprites::CHILDREN,
    &sprites::WATER,
    &sprites::MIRRORED,
    &view_model::EFFECT,
    &shadow_backdrop::EFFECT,
    &ground::LAND,
    &ground::WATER,
    &ground::reflections::REFLECTIONS,
    &decals::EFFECT,
    &noise::EFFECT,
    &clouds::EFFECT,
    &fog::EFFECT,
    &sway::EFFECT,
    &status::EFFECT,
    &outline::EFFECT,
    &outline::HIGHLIGHT,
    &see_through::XRAY,
    &see_through::FADE,
    &post::EFFECT,
    &post::BUFFER_VIEWS,
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::Wraps;

    /// Building panics on a pass that its file lacks, or on an include that is not declared.
    #[test]
    fn every_program_builds() {
        for program in EFFECTS.iter().flat_map(|effect| effect.programs) {
            let shader = program.shader();
            let pass = &shader.data_ref().definition.passes[0];
            // Warm-up would compile it with no base shader to call.
            let calls_base = pass.vertex_shader.contains("dioramaBase");
            assert_eq!(
                calls_base,
                program.wraps != Wraps::Nothing,
                "{}",
                pass.vertex_shader.0
            );
            assert!(!pass.vertex_shader.contains("#include"));
            assert!(!pass.fragment_shader.contains("#include"));
        }
    }

    #[test]
    fn an_effect_needs_a_clean_stencil_if_it_tests_a_bit() {
        let reading = [&decals::EFFECT, &outline::EFFECT, &see_through::XRAY];
        assert!(reading.iter().all(|effect| effect.needs_clean_stencil()));
        let others = [&sprites::EFFECT, &ground::LAND, &clouds::EFFECT];
        assert!(!others.iter().any(|effect| effect.needs_clean_stencil()));
    }
}
