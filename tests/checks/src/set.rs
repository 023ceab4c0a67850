//! A small scene, built in a few lines.

use crate::{
    picture::{BLACK, GREY, Picture, WHITE},
    studio,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    renderer::QualitySettings,
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource, TextureResourceExtension,
    },
    scene::{
        EnvironmentLightingSource, Scene,
        base::BaseBuilder,
        camera::{
            Camera, CameraBuilder, OrthographicProjection, PerspectiveProjection, Projection,
        },
        light::{
            BaseLightBuilder,
            directional::{CsmOptions, DirectionalLightBuilder, FrustumSplitOptions},
            point::PointLightBuilder,
        },
        mesh::{
            Mesh, MeshBuilder, RenderPath,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::{Node, NodeTrait},
        particle_system::{ParticleSystemBuilder, particle::Particle},
        sprite::SpriteBuilder,
    },
};
use fyrox_diorama::{Blend, Card, Ground, Solid, Stage, Technique};
use glam::{EulerRot, IVec2, Mat4, Quat, Vec2, Vec3, vec3};

pub type Id = Handle<Node>;

/// Sprite scenes are checked in perspective and in orthographic.
pub const PROJECTIONS: [bool; 2] = [false, true];
/// How far the camera is from what it orbits, in metres.
const DISTANCE: f32 = 9.0;

pub struct Set {
    pub scene: Scene,
    pub camera: Id,
    pub stage: Id,
    pub quality: QualitySettings,
    pub size: (u32, u32),
}

/// A picture with each texel from `paint(x, y)`, counted from the top left.
pub fn art(width: u32, height: u32, paint: impl Fn(u32, u32) -> Color) -> TextureResource {
    let texels = (0..width * height).map(|i| paint(i % width, i / width));
    let bytes = texels
        .flat_map(|texel| [texel.r, texel.g, texel.b, texel.a])
        .collect();
    let kind = TextureKind::Rectangle { width, height };
    let mut texture =
        Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes).expect("the size fits");
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    texture.set_anisotropy_level(1.0);
    TextureResource::new_embedded(texture)
}

pub fn plain(colour: Color) -> TextureResource {
    art(1, 1, |_, _| colour)
}

pub fn material(texture: TextureResource) -> MaterialResource {
    let mut material = Material::standard();
    material.bind("diffuseTexture", texture);
    MaterialResource::new_embedded(material)
}

pub fn cuboid(size: Vec3) -> SurfaceResource {
    SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::new_nonuniform_scaling(
        &size.into(),
    )))
}

pub fn mesh(surface: SurfaceResource, material: MaterialResource) -> Node {
    let surface = SurfaceBuilder::new(surface).with_material(material).build();
    MeshBuilder::new(BaseBuilder::new())
        .with_surfaces(vec![surface])
        .build_node()
}

pub fn block(size: Vec3, colour: Color) -> Node {
    mesh(cuboid(size), material(plain(colour)))
}

/// A block that is blended by its colour's alpha.
pub fn pane(size: Vec3, colour: Color) -> Node {
    let mut pane = block(size, colour);
    pane.cast_mut::<Mesh>()
        .expect("a block is a mesh")
        .set_render_path(RenderPath::Forward);
    pane.set_cast_shadows(false);
    pane
}

/// An upright cut-out of `texture`, at 16 pixels a metre.
pub fn card(texture: TextureResource) -> Card {
    let mut card = Card::default();
    card.picture.texture = Some(texture);
    card
}

/// A card of one colour, 1 m wide and 2 m tall.
pub fn figure(colour: Color) -> Card {
    card(art(16, 32, |_, _| colour))
}

pub fn being(mut card: Card) -> Card {
    *card.blend = Blend::Alpha;
    *card.being = true;
    card
}

/// The engine's own sprite.
pub fn sprite(size: f32, colour: Color) -> Node {
    SpriteBuilder::new(BaseBuilder::new())
        .with_size(size)
        .with_color(colour)
        .build_node()
}

/// The engine's own particles: still, opaque squares that reach `size` from each of `places`.
pub fn particles(places: &[Vec3], size: f32, colour: Color) -> Node {
    let particle = |&place: &Vec3| {
        Particle::default()
            .with_position(place.into())
            .with_size(size)
            .with_color(colour)
            .with_initial_lifetime(1e6)
    };
    let mut material = Material::standard_particle_system();
    material.set_property("useLighting", false);
    // Without this, an orthographic camera sees none.
    material.set_property("softBoundarySharpnessFactor", 1e6f32);
    ParticleSystemBuilder::new(BaseBuilder::new())
        .with_particles(places.iter().map(particle).collect())
        .with_material(MaterialResource::new_embedded(material))
        .with_playing(false)
        .build_node()
}

impl Set {
    /// A black void in flat white light, with a `Stage` so that colours come out as they went in.
    /// The camera is at the origin and looks along +Z.
    pub fn new() -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        scene.rendering_options.clear_color = Some(BLACK);
        scene.rendering_options.environment_lighting_source =
            EnvironmentLightingSource::AmbientColor;
        scene.rendering_options.ambient_lighting_color = WHITE;
        let mut quality = QualitySettings::high();
        (
            quality.use_ssao,
            quality.fxaa,
            quality.light_scatter_enabled,
        ) = (false, false, false);
        quality.use_parallax_mapping = false;
        quality.hdr_settings.bloom_settings.use_bloom = false;
        (
            quality.csm_settings.size,
            quality.point_shadow_map_size,
            quality.spot_shadow_map_size,
        ) = (1024, 512, 512);

        let camera = scene
            .graph
            .add_node(CameraBuilder::new(BaseBuilder::new()).build_node());
        let stage = scene.graph.add_node(Node::new(Stage::default()));
        let mut set = Self {
            scene,
            camera,
            stage,
            quality,
            size: (320, 180),
        };
        set.lens(70.0, 0.025);
        set
    }

    /// Looking towards -Z and 50 degrees down, at a point 0.5 m above the origin.
    pub fn tilted(orthographic: bool) -> Self {
        let mut set = Self::new();
        set.lens(35.0, 0.5);
        if orthographic {
            set.orthographic(2.8);
        }
        set.orbit(Vec3::Y * 0.5, 0.0, 50.0);
        set
    }

    /// Looking straight along -Z at the origin, with 32 pixels to a metre.
    pub fn level() -> Self {
        let mut set = Self::new();
        set.orthographic(180.0 / 32.0 / 2.0);
        set.orbit(Vec3::ZERO, 0.0, 0.0);
        set
    }

    pub fn lens(&mut self, fov: f32, z_near: f32) {
        let lens = PerspectiveProjection {
            fov: fov.to_radians(),
            z_near,
            z_far: 60.0,
        };
        self.node::<Camera>(self.camera)
            .set_projection(Projection::Perspective(lens));
    }

    pub fn orthographic(&mut self, half_height: f32) {
        let lens = OrthographicProjection {
            vertical_size: half_height,
            z_near: -10.0,
            z_far: 40.0,
        };
        self.node::<Camera>(self.camera)
            .set_projection(Projection::Orthographic(lens));
    }

    /// Angles are in degrees; a yaw of 0 looks towards -Z.
    pub fn orbit(&mut self, target: Vec3, yaw: f32, pitch: f32) {
        let turn = Quat::from_euler(
            EulerRot::YXZ,
            (yaw + 180.0).to_radians(),
            pitch.to_radians(),
            0.0,
        );
        self.place(self.camera, target - turn * Vec3::Z * DISTANCE);
        self.turn(self.camera, turn);
    }

    /// Switches `technique` off in the control.
    pub fn without(mut self, technique: Technique, control: bool) -> Self {
        self.switch(technique, !control);
        self
    }

    pub fn switch(&mut self, technique: Technique, on: bool) {
        self.stage().off.set_member(technique, !on);
    }

    pub fn stage(&mut self) -> &mut Stage {
        self.node(self.stage)
    }

    pub fn node<T: NodeTrait>(&mut self, id: Id) -> &mut T {
        self.scene.graph[id]
            .cast_mut()
            .expect("the node is of that type")
    }

    pub fn add(&mut self, node: impl Into<Node>, position: Vec3) -> Id {
        let id = self.scene.graph.add_node(node.into());
        self.place(id, position);
        id
    }

    pub fn add_under(&mut self, parent: Id, node: impl Into<Node>, position: Vec3) -> Id {
        let id = self.add(node, position);
        self.scene.graph.link_nodes(id, parent);
        id
    }

    pub fn place(&mut self, id: Id, position: Vec3) {
        self.scene.graph[id]
            .local_transform_mut()
            .set_position(position.into());
    }

    pub fn turn(&mut self, id: Id, turn: Quat) {
        self.scene.graph[id]
            .local_transform_mut()
            .set_rotation(turn.into());
    }

    pub fn scale(&mut self, id: Id, scale: Vec3) {
        self.scene.graph[id]
            .local_transform_mut()
            .set_scale(scale.into());
    }

    pub fn show(&mut self, id: Id, visible: bool) {
        self.scene.graph[id].set_visibility(visible);
    }

    /// A grey `Ground` of 30 m square, whose top is at the origin.
    pub fn floor(&mut self) -> Id {
        let ground = self.add(Ground::default(), Vec3::ZERO);
        // It casts shadows: to the engine's lamps, all that has no caster behind it is in shadow.
        self.add_under(ground, block(vec3(30.0, 1.0, 30.0), GREY), Vec3::Y * -0.5);
        ground
    }

    /// A `Solid` block that stands at `foot`.
    pub fn pillar(&mut self, foot: Vec3, size: Vec3, colour: Color) -> Id {
        let solid = self.add(Solid::default(), foot);
        self.add_under(solid, block(size, colour), Vec3::Y * size.y / 2.0);
        solid
    }

    pub fn ambient(&mut self, level: u8) {
        self.scene.rendering_options.ambient_lighting_color = Color::opaque(level, level, level);
    }

    /// A white sun that casts shadows, shining from the direction `from`, with a dim ambient light.
    pub fn sun(&mut self, from: Vec3) -> Id {
        self.ambient(70);
        let light = BaseLightBuilder::new(BaseBuilder::new()).with_intensity(2.5);
        let mut shadows = CsmOptions::default();
        shadows.split_options = FrustumSplitOptions::Absolute {
            far_planes: [4.0, 13.0, 30.0],
        };
        let sun = self.add(
            DirectionalLightBuilder::new(light)
                .with_csm_options(shadows)
                .build_node(),
            Vec3::Y * 40.0,
        );
        self.shine_from(sun, from);
        sun
    }

    pub fn shine_from(&mut self, light: Id, from: Vec3) {
        self.turn(light, Quat::from_rotation_arc(Vec3::Y, from.normalize()));
    }

    pub fn lamp(&mut self, position: Vec3, radius: f32, colour: Color, shadows: bool) -> Id {
        let light = BaseLightBuilder::new(BaseBuilder::new().with_cast_shadows(shadows));
        let light = light.with_color(colour).with_intensity(2.5);
        self.add(
            PointLightBuilder::new(light)
                .with_radius(radius)
                .build_node(),
            position,
        )
    }

    /// Runs the scene for `ticks` sixtieths of a second.
    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.update(1.0 / 60.0);
        }
    }

    pub fn update(&mut self, seconds: f32) {
        let size = Vector2::new(self.size.0 as f32, self.size.1 as f32);
        self.scene.graph.update(size, seconds, Default::default());
    }

    pub fn shoot(&mut self) -> Picture {
        self.scene.rendering_options.render_target =
            Some(TextureResource::new_render_target(self.size.0, self.size.1));
        self.update(0.0);
        studio::photograph(&mut self.scene, &self.quality, self.size)
    }

    /// The picture with some nodes hidden.
    pub fn shoot_without(&mut self, hidden: &[Id]) -> Picture {
        hidden.iter().for_each(|&id| self.show(id, false));
        let picture = self.shoot();
        hidden.iter().for_each(|&id| self.show(id, true));
        picture
    }

    /// Where points of the world are in the picture, in pixels from the top left.
    pub fn projection(&mut self) -> impl Fn(Vec3) -> Vec2 + use<> {
        self.update(0.0);
        let matrix = Mat4::from(self.node::<Camera>(self.camera).view_projection_matrix());
        let size = Vec2::new(self.size.0 as f32, self.size.1 as f32);
        move |point| (matrix.project_point3(point).truncate() * Vec2::new(0.5, -0.5) + 0.5) * size
    }

    pub fn project(&mut self, point: Vec3) -> Vec2 {
        self.projection()(point)
    }

    pub fn pixel(&mut self, point: Vec3) -> IVec2 {
        self.project(point).floor().as_ivec2()
    }
}
