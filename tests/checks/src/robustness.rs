//! Odd frames, odd nodes and broken shaders. Any error that the engine logs fails a check too.

use crate::{Check, Verdict, ensure, figures::layered_rig, picture::*, set::*, studio, tool};
use fyrox::{
    asset::{state::LoadError, untyped::UntypedResource},
    graph::SceneGraph,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        base::BaseBuilder,
        camera::{Camera, CameraBuilder},
        mesh::{BatchingMode, Mesh, MeshBuilder},
    },
};
use fyrox_diorama::{
    ArtResource, CardField, CloudsResource, FieldCard, Mark, Pin, Rig, Solid, StatusResource,
    ViewModel,
};
use glam::{Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::without_control("odd-frames", odd_frames, "no technique is under test"),
    Check::without_control("odd-nodes", odd_nodes, "no technique is under test"),
    Check::without_control("any-handle", any_handle, "no technique is under test"),
    Check::without_control(
        "static-batch",
        static_batch,
        "the same mesh without batching is its reference",
    ),
    Check::without_control("broken-rig", broken_rig, "no technique is under test"),
    Check::without_control(
        "far-from-the-origin",
        far_from_the_origin,
        "the scene at the origin is its reference",
    ),
    Check::without_control(
        "shader-reloaded",
        shader_reloaded,
        "the cache of wrapped shaders cannot be switched off",
    ),
];

/// A scene about `origin` that uses every technique, and its nodes.
pub fn everything(origin: Vec3) -> (Set, Vec<Id>) {
    let mut set = Set::tilted(false);
    set.lens(35.0, 0.1);
    set.orbit(origin, 0.0, 50.0);
    let status = Some(StatusResource::new_embedded(Default::default()));
    let (mut rig, mut lantern, mut field) = (layered_rig(), figure(RED), CardField::default());
    (rig.look.xray, rig.look.status, lantern.look.emission) = (CYAN, status.clone(), 1.0);
    field.cards.push(FieldCard::new(Vec3::ZERO.into(), 0));
    let (floor, pillar) = (
        set.floor(),
        set.pillar(origin + Vec3::Z * 1.5, vec3(1.0, 3.0, 0.5), WHITE),
    );
    set.place(floor, origin);
    (
        *set.node::<Solid>(pillar).status,
        *set.node::<Solid>(pillar).highlight,
    ) = (status, YELLOW);
    let player = set.add(rig, origin);
    let nodes = vec![
        floor,
        pillar,
        player,
        set.add_under(player, sprite(0.3, BLUE), Vec3::Y),
        set.add(lantern, origin + Vec3::X * -2.5),
        set.add(field, origin + Vec3::X * -4.0),
        set.add(Mark::default(), origin + Vec3::X * 2.0),
        tool::held(&mut set),
    ];
    let stage = set.stage();
    (*stage.focus, *stage.clouds) = (
        player,
        Some(CloudsResource::new_embedded(Default::default())),
    );
    (
        stage.outline.width,
        stage.glow.strength,
        stage.depth_of_field.blur,
    ) = (6.0, 1.0, 8.0);
    (set, nodes)
}

/// After `abuse`, the scene must look as it did.
fn recovers(abuse: impl FnOnce(&mut Set, &[Id])) -> Verdict {
    let (mut set, nodes) = everything(Vec3::ZERO);
    let before = set.shoot();
    abuse(&mut set, &nodes);
    let off = set.shoot().unlike(&before).len();
    ensure!(off == 0, "{off} pixels have changed");
    Ok(())
}

fn odd_frames() -> Verdict {
    recovers(|set, _| {
        for size in [(1, 1), (2, 700), (1280, 360), (3840, 2160)] {
            set.size = size;
            set.shoot();
        }
        set.size = (320, 180);
        set.node::<Camera>(set.camera).set_enabled(false);
        set.shoot();
        set.node::<Camera>(set.camera).set_enabled(true);

        let second = CameraBuilder::new(BaseBuilder::new())
            .with_render_target(Some(TextureResource::new_render_target(50, 70)));
        set.add(second.build_node(), vec3(0.0, 1.0, -6.0));
        // It stays, and is drawn together with a second scene.
        let (other, _) = everything(Vec3::X * 3.0);
        studio::beside(other.scene, || set.shoot());
    })
}

fn odd_nodes() -> Verdict {
    recovers(|set, nodes| {
        for &node in nodes {
            for scale in [0.0, -1.0, f32::NAN, 1e20, 1.0] {
                set.scale(node, Vec3::splat(scale));
                set.shoot();
            }
            set.scene.graph[node].set_enabled(false);
            set.shoot();
            set.scene.graph[node].set_enabled(true);

            // A copy of it under each of the others, and then gone.
            let graph = &mut set.scene.graph;
            let copy = graph.add_node(graph.copy_single_node(node));
            for child in graph[node].children().to_vec() {
                let child = graph.add_node(graph.copy_single_node(child));
                graph.link_nodes(child, copy);
            }
            for &parent in nodes {
                set.scene.graph.link_nodes(copy, parent);
                set.shoot();
            }
            let focus = std::mem::replace(&mut *set.stage().focus, copy);
            set.scene.graph.remove_node(copy);
            set.shoot();
            *set.stage().focus = focus;
        }
    })
}

fn far_from_the_origin() -> Verdict {
    let shot = |origin: Vec3| {
        let (mut set, _) = everything(origin);
        // Clouds differ from place to place, and blur would widen every moved edge.
        (*set.stage().clouds, set.stage().depth_of_field.blur) = (None, 0.0);
        set.shoot()
    };
    let (near, far) = (shot(Vec3::ZERO), shot(vec3(7000.0, 0.0, -7200.0)));
    // Positions there are whole millimetres, which moves edges: the tool's by a pixel or two.
    let off = far.further_than(24, &near).shrunk(1).len();
    ensure!(
        off == 0,
        "10 km out, {off} pixels differ other than at an edge"
    );
    Ok(())
}

/// A tool's shader is reloaded with an error, and then mended.
fn shader_reloaded() -> Verdict {
    let mut set = Set::new();
    let tool = set.add_under(set.camera, ViewModel::default(), Vec3::Z);
    let mut source = fyrox::material::Material::standard()
        .shader()
        .data_ref()
        .clone();
    source.cache_index = Default::default();
    let shader = fyrox::material::shader::ShaderResource::new_embedded(source.clone());
    let material = fyrox::material::MaterialResource::new_embedded(
        fyrox::material::Material::from_shader(shader.clone()),
    );
    let part = set.add_under(tool, mesh(cuboid(Vec3::splat(0.3)), material), Vec3::ZERO);
    set.node::<Mesh>(part).set_cast_shadows(false);
    ensure!(set.shoot().of(WHITE).len() > 1000, "the tool does not show");

    let mut reload = |last_line: &str| {
        let mut edited = source.clone();
        edited.cache_index = Default::default();
        let fragment = &mut edited.definition.passes[0].fragment_shader;
        fragment.0 = fragment.replace("outColor.a = 1.0;", last_line);
        *shader.data_ref() = edited;
        set.shoot()
    };
    reload("this is not GLSL");
    ensure!(
        studio::take_errors()
            .iter()
            .any(|error| error.contains("StandardShader")),
        "the error does not name the shader"
    );
    let mended = reload("outColor = vec4(1.0, 0.0, 0.0, 1.0);");
    ensure!(mended.of(RED).len() > 1000, "the mended shader is not used");
    Ok(())
}

/// A rig whose art failed to load shows a chequer, and says why.
fn broken_rig() -> Verdict {
    let (mut set, mut rig) = (Set::tilted(false), Rig::default());
    let failed = UntypedResource::new_load_error(
        Default::default(),
        "hero.json".into(),
        LoadError::new("cut off"),
    );
    *rig.art = Some(ArtResource::from(failed));
    let rig = set.add(rig, Vec3::ZERO);
    let shown = set.shoot().unlike(&set.shoot_without(&[rig])).len();
    ensure!(shown > 400, "{shown} pixels stand in for the rig");
    let warning = set.scene.graph[rig].validate(&set.scene).err();
    ensure!(
        warning
            .as_ref()
            .is_some_and(|it| it.contains("could not be loaded")),
        "its warning is {warning:?}"
    );
    Ok(())
}

/// Each handle field holds each node in turn: its own, an ancestor, the root, and one that is gone.
fn any_handle() -> Verdict {
    let (mut set, nodes) = everything(Vec3::ZERO);
    let (rig, tool) = (nodes[2], nodes[7]);
    set.sun(vec3(0.3, 1.0, 0.4));
    let gone = set.add(Mark::default(), Vec3::ZERO);
    set.scene.graph.remove_node(gone);
    let before = set.shoot();
    for node in [
        nodes,
        vec![set.camera, set.stage, set.scene.graph.root(), gone],
    ]
    .concat()
    {
        *set.node::<ViewModel>(tool).shadow_proxy = node;
        let off = set.shoot().unlike(&before).len();
        ensure!(off == 0, "the proxy {node} changes {off} pixels");

        *set.node::<Rig>(rig).pins = vec![Pin {
            bone: "root".into(),
            node,
        }];
        (*set.stage().focus, *set.stage().frozen_camera) = (node, node);
        let position = set
            .scene
            .graph
            .try_get_node(node)
            .map(|node| **node.local_transform().position());
        set.shoot();
        position
            .into_iter()
            .for_each(|position| set.place(node, position.into()));
        set.node::<Rig>(rig).pins.clear();
        (*set.stage().focus, *set.stage().frozen_camera) = (rig, Id::NONE);
    }
    Ok(())
}

/// The first of our nodes is under a statically batched mesh, which keeps what its descendants submit.
fn static_batch() -> Verdict {
    let shots = |mode| {
        let (mut set, nodes) = everything(Vec3::ZERO);
        let batch = set.add(
            MeshBuilder::new(BaseBuilder::new())
                .with_batching_mode(mode)
                .build_node(),
            Vec3::ZERO,
        );
        set.scene.graph[batch].set_frustum_culling(false);
        set.add_under(batch, figure(BLUE), Vec3::X * 3.5);
        set.add_under(batch, Mark::default(), Vec3::X * 3.5);
        // Under the floor, since baking rounds its edges differently.
        set.add_under(batch, block(Vec3::ONE, RED), Vec3::Y * -3.0);
        // Linking a node again makes it the last child.
        let root = set.scene.graph.root();
        for &node in nodes.iter().chain(&[set.camera, set.stage]) {
            let parent = set.scene.graph[node].parent();
            set.scene.graph.link_nodes(node, parent);
        }
        assert_eq!(set.scene.graph[root].children()[0], batch);
        set.shoot();
        set.place(nodes[2], Vec3::X);
        let picture = set.shoot();
        let solid = set.add_under(
            batch,
            set.scene.graph.copy_single_node(nodes[1]),
            Vec3::ZERO,
        );
        set.add_under(solid, block(Vec3::ONE, RED), Vec3::ZERO);
        (picture, set.scene.graph[solid].validate(&set.scene))
    };
    let ((plain, _), (batched, warning)) = (shots(BatchingMode::None), shots(BatchingMode::Static));
    let off = batched.unlike(&plain).len();
    ensure!(off == 0, "static batching changes {off} pixels");
    ensure!(
        warning
            .as_ref()
            .is_err_and(|it| it.contains("static batching")),
        "a Solid under the batch says {warning:?}"
    );
    Ok(())
}
