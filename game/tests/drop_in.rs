//! Prefabs dropped into scenes as a user would, saved, loaded and played with no window.

mod windowless;

use diorama_game::{
    common::{Action, Input, TICK},
    scripts::{Door, Exit, Pickup},
    session::{Loader, Request, Session},
    wilds::parts::Foe,
};
use fyrox::{
    core::{futures::executor::block_on, pool::Handle, visitor::Visitor},
    engine::{ApplicationLoopController, Engine},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::CameraBuilder,
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::Node,
        terrain::TerrainBuilder,
    },
};
use glam::{Mat4, Vec2, Vec3, vec3};
use std::{cell::Cell, sync::MutexGuard};

/// An engine, and a scene that is being put together.
struct Workshop {
    engine: Engine,
    scene: Scene,
    /// Each engine rewrites the project's registry as it starts.
    _turn: MutexGuard<'static, ()>,
}

impl Workshop {
    fn new() -> Self {
        let (engine, _turn) = windowless::engine();
        Self {
            engine,
            scene: Scene::new(),
            _turn,
        }
    }

    /// With a mesh for a floor, 20 m square and with no collider.
    fn with_floor() -> Self {
        let mut shop = Self::new();
        let slab =
            Mat4::from_translation(Vec3::NEG_Y * 0.5) * Mat4::from_scale(vec3(20.0, 1.0, 20.0));
        let slab = SurfaceResource::new_embedded(SurfaceData::make_cube(slab.into()));
        MeshBuilder::new(BaseBuilder::new())
            .with_surfaces(vec![SurfaceBuilder::new(slab).build()])
            .build(&mut shop.scene.graph);
        shop
    }

    /// Drops `data/FILE` at a point.
    fn drop(&mut self, file: &str, at: Vec3) -> Handle<Node> {
        let prefab = block_on(
            self.engine
                .resource_manager
                .request::<Model>(format!("data/{file}")),
        )
        .unwrap();
        let node = prefab.instantiate(&mut self.scene);
        self.scene.graph[node]
            .local_transform_mut()
            .set_position(at.into());
        node
    }

    fn start(&mut self) -> Result<Played<'_>, String> {
        let file = tempfile::Builder::new().suffix(".rgs").tempfile().unwrap();
        let mut visitor = Visitor::new();
        self.scene.save("Scene", &mut visitor).unwrap();
        visitor.save_binary_to_file(file.path()).unwrap();
        let request = Request {
            scene: Some(file.path().to_owned()),
            ..Request::default()
        };
        let engine = &mut self.engine;
        let loaded = Loader::of(engine).begin(request).finish().unwrap();
        let session = Session::start(loaded, &mut engine.scenes, &engine.resource_manager)
            .map_err(|error| error.cause)?;
        engine.register_scripted_scene(session.scene);
        Ok(Played { engine, session })
    }
}

struct Played<'a> {
    engine: &'a mut Engine,
    session: Session,
}

impl Played<'_> {
    fn tick(&mut self, input: Input) {
        self.session
            .tick(&mut self.engine.scenes[self.session.scene], input);
        let controller = ApplicationLoopController::Headless {
            running: &Cell::new(true),
        };
        self.engine
            .update(TICK, controller, &mut 0.0, Default::default());
    }

    /// Holds the forward key, or the back key if `way` is -1, and returns where that ends.
    fn walk(&mut self, way: f32, seconds: f32) -> Vec3 {
        for _ in 0..(seconds / TICK) as u32 {
            self.tick(Input {
                movement: Vec2::Y * way,
                ..Input::default()
            });
        }
        self.session
            .rules()
            .player(&self.engine.scenes[self.session.scene].graph)
    }

    fn press_use(&mut self) {
        let mut input = Input::default();
        input.pressed.insert(Action::Use);
        self.tick(input);
    }

    fn number(&self, name: &str) -> f32 {
        let numbers = self
            .session
            .rules()
            .numbers(&self.engine.scenes[self.session.scene].graph);
        numbers.iter().find(|number| number.0 == name).unwrap().1
    }

    /// Walks into a door that is `door` metres along Z, which must bar the way until it is used.
    fn passes_door(&mut self, way: f32, door: f32) {
        let start = self.walk(0.0, 0.1).z;
        let beyond = |at: Vec3| (at.z - door) * (door - start).signum();
        let stopped = self.walk(way, 1.5);
        assert!(
            (-1.0..0.0).contains(&beyond(stopped)),
            "shut, it let the player reach {stopped}"
        );
        self.press_use();
        let through = self.walk(way, 0.7);
        assert!(
            beyond(through) > 0.5,
            "open, it held the player at {through}"
        );
    }
}

/// Each player, and the key that takes it towards -Z.
const PLAYERS: [(&str, f32); 2] = [
    ("prefabs/first-person-player.rgs", -1.0),
    ("prefabs/isometric-player.rgs", 1.0),
];

#[test]
fn either_player_finds_a_key_opens_a_door_and_leaves_whatever_the_nodes_are_called() {
    for (player, way) in PLAYERS {
        let mut shop = Workshop::with_floor();
        CameraBuilder::new(BaseBuilder::new()).build(&mut shop.scene.graph);
        shop.drop(player, Vec3::ZERO);
        let key = shop.drop("prefabs/pickup.rgs", Vec3::Z * 2.0);
        let door = shop.drop("prefabs/door.rgs", Vec3::Z * -2.0);
        let exit = shop.drop("prefabs/exit.rgs", Vec3::Z * -7.5);
        let graph = &mut shop.scene.graph;
        *graph[door].try_get_script_mut::<Door>().unwrap().key = key;
        *graph[exit].try_get_script_mut::<Exit>().unwrap().scene = "data/village.rgs".into();
        graph
            .linear_iter_mut()
            .for_each(|node| node.set_name("camera"));

        let mut game = shop.start().unwrap();
        game.walk(way, 1.0);
        game.press_use();
        assert!(
            game.session
                .rules()
                .hud()
                .notice
                .unwrap()
                .starts_with("Locked")
        );
        assert!(game.walk(-way, 1.0).y.abs() < 0.05 && game.number("taken") == 1.0);
        game.passes_door(way, -2.0);
        assert_eq!(game.session.destination(), None);
        game.walk(way, 1.0);
        assert_eq!(
            game.session.destination().unwrap().scene,
            Some("data/village.rgs".into())
        );
    }
}

#[test]
fn either_player_climbs_steps_on_a_terrain() {
    for (player, way) in PLAYERS {
        let mut shop = Workshop::new();
        TerrainBuilder::new(BaseBuilder::new())
            .with_height_map_size([19; 2].into())
            .with_block_size([19; 2].into())
            .build(&mut shop.scene.graph);
        shop.drop(player, vec3(28.0, 3.0, 28.0));
        shop.drop("prefabs/scenery/steps.rgs", vec3(28.0, 0.0, 25.0));
        let mut game = shop.start().unwrap();
        let heights: Vec<_> = (0..20).map(|_| game.walk(way, 0.11).y).collect();
        let highest = heights.iter().copied().fold(0.0, f32::max);
        assert!(
            (highest - 0.5).abs() < 0.05 && heights[19].abs() < 0.05,
            "{heights:?}"
        );
    }
}

#[test]
fn a_door_bars_the_way_in_the_mine_in_the_wilds_and_on_a_tiled_map() {
    for (level, way, door) in [
        ("mine.rgs", 1.0, vec3(0.6, 0.0, -8.0)),
        ("wilds.rgs", 1.0, vec3(0.0, 0.0, -2.5)),
    ] {
        let mut shop = Workshop::new();
        shop.drop(level, Vec3::ZERO);
        shop.drop("prefabs/door.rgs", door);
        shop.start().unwrap().passes_door(way, door.z);
    }
    for (player, way) in PLAYERS {
        let mut shop = Workshop::new();
        shop.drop("village/village.tmx", Vec3::ZERO);
        shop.drop(player, vec3(35.0, 0.0, 42.6));
        shop.drop("prefabs/door.rgs", vec3(35.0, 0.0, 40.0));
        shop.start().unwrap().passes_door(way, 40.0);
    }
}

#[test]
fn a_foe_fights_on_any_floor_by_its_prefabs_numbers_and_a_defeat_is_not_the_end() {
    let mut shop = Workshop::with_floor();
    shop.drop("prefabs/wizard.rgs", Vec3::ZERO);
    shop.drop("prefabs/wilds-level.rgs", Vec3::ZERO);
    shop.drop("prefabs/brute.rgs", Vec3::Z * -7.0);
    let mut game = shop.start().unwrap();
    game.walk(0.0, 4.0);
    assert_eq!(game.number("health"), 100.0, "it woke from 7 m away");

    let prefab = shop
        .engine
        .resource_manager
        .request::<Model>("data/prefabs/brute.rgs");
    let mut edited = prefab.data_ref().get_scene().clone_one_to_one().0;
    let root = edited.graph.root();
    edited.graph[root]
        .try_get_script_mut::<Foe>()
        .unwrap()
        .stats
        .notice = 9.0;
    *prefab.data_ref() = Model::new(fyrox::graph::NodeMapping::UseHandles, edited);
    let mut game = shop.start().unwrap();
    let mut lasts_until = |reached: fn(f32) -> bool| {
        (0..60).any(|_| {
            game.walk(0.0, 0.5);
            reached(game.number("health"))
        })
    };
    assert!(lasts_until(|health| health <= 0.0) && lasts_until(|health| health == 100.0));
    assert_eq!(game.session.rules().hud().ending, None);
}

#[test]
fn every_fault_is_listed_with_its_node_and_its_cure() {
    let mut shop = Workshop::with_floor();
    let player = shop.drop("prefabs/isometric-player.rgs", Vec3::ZERO);
    let [door, exit, key] =
        ["door", "exit", "pickup"].map(|name| shop.drop(&format!("prefabs/{name}.rgs"), Vec3::X));
    let graph = &mut shop.scene.graph;
    *graph[door].try_get_script_mut::<Door>().unwrap().key = player;
    *graph[exit].try_get_script_mut::<Exit>().unwrap().scene = "data/nowhere.rgs".into();
    graph[key]
        .try_get_script_mut::<Pickup>()
        .unwrap()
        .item
        .clear();
    let faults = shop.start().err().unwrap();
    for line in [
        "`door` (Door): `key` is `isometric player`. Set it to a node with the script Pickup.",
        "`exit` (Exit): `scene` is data/nowhere.rgs",
        "`key` (Pickup): `item` is empty",
    ] {
        assert!(faults.contains(line), "{faults}");
    }

    drop(shop);
    let mut shop = Workshop::new();
    shop.drop("prefabs/first-person-player.rgs", Vec3::ZERO);
    assert!(
        shop.start()
            .err()
            .unwrap()
            .contains("`player`: there is no floor")
    );
}
