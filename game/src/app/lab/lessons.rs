//! What each technique mends, in two sentences.

use fyrox_diorama::Technique;

pub struct Lesson {
    pub title: &'static str,
    /// What is seen with the technique off.
    pub fault: &'static str,
    pub cure: &'static str,
}

pub fn lesson(technique: Technique) -> Lesson {
    let [title, fault, cure] = match technique {
        Technique::ViewModel => [
            "A tool that never clips",
            "A tool is longer than the player is wide, so it sinks into any wall that they press against.",
            "The same camera masks it in the stencil with depth test Always, then colours it on that mask. It is lit at its real depth.",
        ],
        Technique::Upright => [
            "Figures stand upright",
            "A sprite that faces a tilted camera leans back, so its head goes into the wall behind it.",
            "It is drawn facing the camera, but tested with the depth that it would have if it stood straight.",
        ],
        Technique::Cutout => [
            "Cut-outs sort by the pixel",
            "Blended sprites write no depth and sort as wholes, so a figure is all before a tree or all behind it.",
            "Clear pixels are discarded and the rest write depth, so they are lit and sorted as meshes are.",
        ],
        Technique::CardShadows => [
            "Cards cast their shape",
            "A sprite casts no shadow, so it seems to float over the ground.",
            "In the shadow pass it turns to the light about its feet, and casts its whole outline. This needs high quality.",
        ],
        Technique::BeingDepth => [
            "Soft edges, and depth too",
            "A soft-edged figure writes no depth, so smoke and sparks are all before it or all behind.",
            "All figures draw their colour, where the engine lights and shadows it. Then all draw their depth, for particles to sort against.",
        ],
        Technique::Ground => [
            "Art below the feet",
            "Feet, hems and tentacles hang below a figure's pivot, where the floor cuts them off.",
            "Below the pivot, the figure's depth bends to lie along the ground under it.",
        ],
        Technique::Water => [
            "Wading",
            "A figure stands on water as it would on a floor.",
            "The figure and its shadow sink to the bed, so that the bank hides them, and the surface is drawn over both.",
        ],
        Technique::GroundMask => [
            "Marks stay on the ground",
            "A blob shadow or a splash is a flat quad, so at a cliff it hangs out over the void.",
            "Visible ground sets a stencil bit, and marks draw only where it is set.",
        ],
        Technique::Xray => [
            "Seeing who is hidden",
            "An enemy, an ally or a piece of loot behind a pillar is lost from sight.",
            "Where a solid is nearer than the figure, the figure is drawn once more as a flat silhouette.",
        ],
        Technique::Fade => [
            "Seeing the player",
            "A tall thing between the camera and the player hides them.",
            "Its top dissolves through a dither fixed to its surface, so it stays opaque and keeps its shadow.",
        ],
        Technique::Outline => [
            "Ink lines",
            "Smoothly shaded meshes look foreign beside inked characters.",
            "Lines are drawn where the depth jumps or creases, and write depth themselves, so figures sort against them.",
        ],
        Technique::Highlight => [
            "What can be used",
            "Nothing tells a thing that can be used from the scenery.",
            "The thing is drawn once more, and takes a colour on those of its own pixels where the depth jumps or creases.",
        ],
        Technique::Status => [
            "Status overlays",
            "Burning, frozen and poisoned things look like any others, unless each has art of its own.",
            "A gradient and a moving highlight run from the object's bottom to its top, over any rig, card or mesh.",
        ],
        Technique::Clouds => [
            "Cloud shadows",
            "Open ground under one sun is evenly lit, and looks still and flat.",
            "A drifting pattern is looked up by world position, so it crosses ground, meshes and figures alike.",
        ],
        Technique::Glow => [
            "Glow",
            "The engine's frame clamps at white, so a flame is no brighter than paper.",
            "Emission goes to a small float buffer of its own, behind walls, and is blurred over the picture.",
        ],
        Technique::Sway => [
            "Living foliage",
            "Grass stands rigid in the wind, and figures slide through it.",
            "The vertex shader leans each blade by the wind, and by a fading trail that walkers leave in a buffer.",
        ],
        Technique::Circle => [
            "A circle at any size",
            "A ring drawn from a picture grows thick and blurred as it is scaled up.",
            "A shader draws it from the distance to its centre, so its edge is the same at any radius.",
        ],
        Technique::Dof => [
            "Depth of field",
            "With everything equally sharp, the village reads as a flat map.",
            "Each pixel blurs by its depth from the player's, and never over a sharper one before it. A tower is sharp to its top.",
        ],
        Technique::Fog => [
            "Air",
            "Far things are as crisp as near ones. A pass of your own cannot fog them, since it sees no depth for a blended sprite.",
            "One pass fogs the G-buffer before anything is blended. Sprites and water then call the same function for themselves.",
        ],
        Technique::Reflections => [
            "Water that mirrors",
            "Water that mirrors nothing is a coloured floor, and a second camera under it would double the frame's cost.",
            "Each pixel of water follows its mirrored ray through the depth buffer, where sprites stand upright, and takes the colour that it meets.",
        ],
        _ => [technique.into(), "", ""],
    };
    Lesson { title, fault, cure }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_lesson() {
        for &technique in Technique::ALL {
            let Lesson { fault, cure, .. } = lesson(technique);
            assert!(fault.ends_with('.') && cure.ends_with('.'), "{technique}");
        }
    }
}
