//! A first-person drill that never clips into the rock, and a five-minute shift to spend with it.
//!
//! Ore is richer the deeper it lies, but only what is carried back to the terminal counts. The
//! drill and the jet that climbs out share one heat gauge, a full hopper is slow, and gas and
//! magma spill it.

pub mod cave;
mod digging;
mod drill;
mod dust;
mod effects;
mod hands;
mod life;
mod miner;
mod palette;
mod screens;
mod script;
mod shift;
mod swarm;

pub use cave::{Cave, CaveLight, CaveShape, CaveZone, Ore, ShapeKind};
pub use dust::Dust;
pub use life::{Creature, Frostcap, Undergrowth};
pub use palette::{Finish, Paint};
pub use screens::Order;
pub use script::MineLevel;
pub use shift::{Rank, Terms, Upgrade};

use crate::{
    common::{
        Action, Bar, Control, Hud, Level, LevelError, LevelInfo, Sounds, Start, TICK, Tick,
        UserArt, nodes, script::prelude::*, the_script,
    },
    scripts::{Drill, FirstPersonPlayer, first_person::Head, held_model},
};
use cave::Rock;
use digging::Bite;
use drill::DrillState;
use effects::Effects;
use fyrox::{
    core::color::Color, gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::PluginRegistrationContext,
};
use fyrox_diorama::{Stage, Technique};
use glam::{Vec3, Vec3Swizzles};
use hands::Hands;
use life::Life;
use miner::{Miner, Obstacle};
use screens::{Gauges, Terminal};
use shift::Shift;
use swarm::Swarm;

/// This level, as the shell knows it.
pub static INFO: LevelInfo = LevelInfo {
    name: "mine",
    title: "The Mine",
    blurb: "A first-person drill that never clips into the rock.",
    landmarks: &["cave", "tool", "terminal"],
    main_technique: Technique::ViewModel,
    first_person: true,
    ambient_occlusion: false,
    controls: &[
        (Control::Move, "Walk"),
        (Control::Look, "Look"),
        (
            Control::Press(Action::Primary),
            "Drill, or click the terminal",
        ),
        (Control::Press(Action::Jump), "Jump; hold to fly"),
        (Control::Press(Action::Sprint), "Run"),
        (Control::Press(Action::Light), "Lamp"),
        (
            Control::Press(Action::Use),
            "Hold: winch home, without the load",
        ),
    ],
    start,
};

pub(crate) const SCRIPTS: &[ScriptType] = &[
    ScriptType::of::<MineLevel>(),
    ScriptType::of::<CaveShape>(),
    ScriptType::of::<CaveZone>(),
    ScriptType::of::<CaveLight>(),
    ScriptType::of::<Dust>(),
    ScriptType::of::<Creature>(),
    ScriptType::of::<Frostcap>(),
    ScriptType::of::<Undergrowth>(),
];

/// Gives the inspector a widget for each type of field that the engine has none for.
pub(crate) fn register_fields(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<ShapeKind, _>();
    editors.register_inheritable_enum::<Ore, _>();
    editors.register_inheritable_inspectable::<Terms>();
    editors.register_inheritable_inspectable::<Rank>();
    editors.register_inheritable_vec_collection::<Rank>();
}

/// Teaches the engine the [`Cave`] node and its shader.
pub fn register(context: &PluginRegistrationContext) {
    let nodes = &context.serialization_context.node_constructors;
    nodes.add::<Cave>();
    let mut resources = context.resource_manager.state();
    resources.built_in_resources.add(cave::ROCK_SHADER.clone());
}

/// The mine being played.
pub struct Mine {
    /// The rock's node.
    pub cave: Handle<Cave>,
    level: MineLevel,
    obstacles: Vec<Obstacle>,
    /// Where the winch leads.
    home: Miner,
    /// Where the miner was last sent, before being stood on the rock.
    arrival: Miner,
    miner: Miner,
    drill: DrillState,
    bite: Bite,
    shift: Shift,
    hands: Hands,
    effects: Effects,
    life: Life,
    /// The colour of the haze where no zone gives it another.
    haze: Color,
    /// Where ore is sold.
    pub terminal: Terminal,
    gauges: Gauges,
    /// With the seconds for which it still shows.
    notice: Option<(String, f32)>,
    /// Seconds for which the winch key has been down.
    winch: f32,
    /// The height below which nothing is dug.
    lowest_cut: f32,
    /// Samples of rock removed.
    broken: u32,
    ticks: u32,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    let graph = &mut start.scene.graph;
    let (_, level) = the_script::<MineLevel>(graph, "data/mine.rgs")?;
    let (player, script) =
        the_script::<FirstPersonPlayer>(graph, "data/prefabs/first-person-player.rgs")?;
    let drill = nodes::script::<Drill>(graph, *script.tool)
        .cloned()
        .unwrap_or_default();
    nodes::edit(graph, *level.cave, |cave: &mut Cave| {
        *cave.seed = cave.seed.wrapping_add(start.seed)
    });

    let debris = Swarm::debris(graph);
    let cave: Handle<Cave> = level.cave.to_variant();
    let life = graph[cave].with_rock(graph, |rock| Life::new(graph, rock.field(), start.seed));
    let stage = graph.try_get_of_type::<Stage>(*level.stage);
    let haze = stage.map_or(Color::BLACK, |stage| stage.fog.colour);

    let home = Miner::new(script.clone()).on(&graph[player]);
    let head = Head::new(graph, player, script);
    let mut mine = Mine {
        cave,
        life,
        haze,
        obstacles: Obstacle::all(graph),
        miner: home.clone(),
        arrival: home.clone(),
        home,
        bite: Bite::default(),
        shift: Shift::new((*level.terms).clone()),
        hands: Hands::new(graph, head, drill.clone(), *level.flash, start.seed),
        effects: Effects::new(debris, start.seed),
        terminal: Terminal::new(level.terminal.to_variant()),
        gauges: Gauges::new(drill.gauges.to_variant()),
        drill: DrillState {
            script: drill,
            ..DrillState::default()
        },
        level,
        notice: None,
        winch: 0.0,
        lowest_cut: cave::CRUST_LEVEL,
        broken: 0,
        ticks: 0,
    };
    match &start.art {
        Some(UserArt::Model(model)) => held_model::hold(start.scene, &mine.drill.script, model)?,
        Some(_) => {
            let hint = "the mine takes a glTF model; sprites, rigs and maps suit wilds and village";
            return Err(LevelError::Art(hint.into()));
        }
        None => (),
    }
    mine.go_to(start.scene, player);
    Ok(Box::new(mine))
}

impl Mine {
    fn tell(&mut self, notice: impl Into<String>) {
        self.notice = Some((notice.into(), 2.5));
    }

    fn trade(&mut self, order: Order, sounds: &mut Sounds) {
        let rank = self.shift.rank().map(str::to_owned);
        match order {
            Order::Sell if self.shift.load() > 0 => {
                let fetched = self.shift.sell();
                match self
                    .shift
                    .rank()
                    .filter(|&reached| Some(reached) != rank.as_deref())
                {
                    Some(reached) => self.tell(format!("Sold for {fetched}. {reached}!")),
                    None => self.tell(format!("Sold for {fetched} credits")),
                }
                sounds.play("sell");
            }
            Order::Buy(upgrade) if self.shift.buy(upgrade) => {
                self.tell(format!(
                    "{}: {}",
                    upgrade.name(),
                    self.shift.terms.effect(upgrade)
                ));
                sounds.play("upgrade");
            }
            _ => sounds.play("denied"),
        }
    }

    fn run_clock(&mut self, sounds: &mut Sounds) {
        let before = self.shift.seconds_left.ceil();
        self.shift.tick();
        match self.shift.seconds_left.ceil() {
            left if left == before => (),
            0.0 => sounds.play(self.shift.rank().map_or("defeat", |_| "victory")),
            30.0 => {
                self.tell("Thirty seconds! Get back and sell");
                sounds.play("alarm");
            }
            ..=10.0 => sounds.play("alarm"),
            _ => (),
        }
        self.notice.take_if(|(_, seconds)| {
            *seconds -= TICK;
            *seconds <= 0.0
        });
    }

    fn hum(&self, sounds: &mut Sounds) {
        let DrillState { spin, heat, .. } = self.drill;
        sounds.keep_playing("cave-ambience", 0.6, 1.0);
        Drill::hum(
            spin,
            0.2 * heat - f32::from(self.drill.cutting) * 0.12,
            sounds,
        );
        if self.drill.cutting {
            sounds.keep_playing("drill-grind", 0.6, 0.9 + 0.3 * heat);
        }
        if self.miner.jetting {
            sounds.keep_playing("jet", 0.5, 0.9 + 0.3 * heat);
        }
    }

    /// Brings the scene up to date with the game.
    fn show(&mut self, graph: &mut Graph) {
        let ahead = |metres| self.miner.eye() + self.miner.aim() * metres;
        let clear = |rock: &mut Rock| {
            [1.0, 2.0, 3.0].map(|metres| rock.field().distance(ahead(metres)).clamp(0.0, 1.0))
        };
        self.hands.room_ahead = graph[self.cave].with_rock(graph, clear).iter().sum::<f32>() / 3.0;
        self.hands.lowered = self.terminal.in_use;
        let face = self.bite.contact.map(|contact| contact.face);
        self.hands.pose(graph, &self.miner, &self.drill, face);
        self.effects.swarm.show(graph);
        self.life.show(graph);
        if let Some(rock) = graph[self.cave].material.state().data() {
            rock.set_property("seconds", self.ticks as f32 * TICK);
        }
        let eye = self.miner.eye();
        let haze = graph[self.cave].with_rock(graph, |rock| rock.haze(eye, self.haze));
        nodes::edit(graph, *self.level.stage, |stage: &mut Stage| {
            stage.fog.colour = haze
        });
        self.gauges
            .show(graph, &self.drill, &self.shift, self.bite.gas);
        self.terminal.show(graph, &self.shift);
    }

    fn objective(&self) -> String {
        let shift = &self.shift;
        match shift.goal() {
            _ if !shift.started => {
                format!(
                    "Drill glowing ore and sell {} credits of it. Your first cut starts the clock",
                    shift.terms.quota()
                )
            }
            _ if shift.burden() >= 1.0 || shift.seconds_left < 30.0 && shift.load() > 0 => {
                "Take your load to the terminal at the camp".into()
            }
            Some(_) if shift.rank().is_none() => {
                "Deeper ore pays more. Keep off the green gas".into()
            }
            Some((sales, rank)) => format!("{rank} takes {sales} credits"),
            None => "Nobody has ever sold more".into(),
        }
    }
}

impl Level for Mine {
    fn tick(&mut self, tick: &mut Tick) {
        let (graph, input, sounds) = (&mut tick.scene.graph, tick.input, &mut *tick.sounds);
        self.ticks += 1;
        self.obstacles
            .retain(|obstacle| graph.is_valid_handle(obstacle.node));
        self.hands.lamp_on ^= input.pressed(Action::Light);

        let click = input.held(Action::Primary) || input.pressed(Action::Primary);
        let (eye, aim) = (self.miner.eye(), self.miner.aim());
        if let Some(order) = self.terminal.point(graph, eye, aim, click) {
            self.trade(order, sounds);
        }
        let tip = self.hands.tip(graph);
        graph[self.cave].with_rock(graph, |rock| self.work(rock, input, tip, sounds));
        self.run_clock(sounds);

        if self
            .hands
            .follow(graph, &self.miner, &self.drill, input.look)
        {
            sounds.play_with("step-rock", 0.35, 0.9 + (self.ticks % 5) as f32 * 0.05);
        }
        self.hum(sounds);
        self.show(graph);
    }

    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>) {
        let graph = &mut scene.graph;
        self.miner = self.miner.on(&graph[spot]);
        self.arrival = self.miner.clone();
        graph[self.cave].with_rock(graph, |rock| {
            self.miner.settle(rock.field(), &self.obstacles)
        });
        self.hands.rest(graph);
        self.effects.swarm.clear();
        self.show(graph);
    }

    fn leave_out_additions(&mut self, scene: &mut Scene) {
        for &node in self.level.additions.iter() {
            nodes::remove(&mut scene.graph, node);
        }
        self.lowest_cut = f32::NEG_INFINITY;
        // The miner was stood on rock that may now have another shape.
        let graph = &scene.graph;
        self.obstacles = Obstacle::all(graph);
        self.miner = self.arrival.clone();
        graph[self.cave].with_rock(graph, |rock| {
            self.miner.settle(rock.field(), &self.obstacles);
            self.life = Life::new(graph, rock.field(), 0);
        });
    }

    fn hud(&self) -> Hud {
        let (shift, drill) = (&self.shift, &self.drill);
        let heat = if drill.stalled {
            "Heat: stalled"
        } else if drill.frost > 0.0 {
            "Heat: frosted"
        } else {
            "Heat"
        };
        let (load, capacity, worth) = (shift.load(), shift.capacity(), shift.worth());
        let load = format!("Load {load} / {capacity} kg, worth {worth}");
        let goal = shift.goal().map_or(shift.sold, |goal| goal.0);
        Hud {
            bars: vec![
                Bar::new(heat, drill.heat, screens::heat_colour(drill)),
                Bar::new(load, shift.burden(), Ore::Azurite.colour()),
            ],
            boss: (self.winch > 0.0).then(|| {
                Bar::new(
                    "Winch: your load stays here",
                    self.winch / *self.level.winch_seconds,
                    Color::ORANGE,
                )
            }),
            counters: vec![
                ("Time".into(), shift.clock()),
                ("Sold".into(), format!("{} / {goal}", shift.sold)),
                (
                    "Depth".into(),
                    format!("{:.0} m", (-self.miner.feet.y).max(0.0).abs()),
                ),
            ],
            objective: self.objective(),
            prompt: (self.life.in_reach).then(|| (Action::Primary, "Drill it for its ore".into())),
            notice: self.notice.as_ref().map(|notice| notice.0.clone()),
            crosshair: true,
            ending: shift.ending(),
            ..Hud::default()
        }
    }

    fn numbers(&self, _graph: &Graph) -> Vec<(&'static str, f32)> {
        let (miner, shift) = (&self.miner, &self.shift);
        let upgrades: usize = Upgrade::ALL
            .map(|upgrade| shift.level(upgrade))
            .iter()
            .sum();
        let mut numbers = vec![
            ("x", miner.feet.x),
            ("y", miner.feet.y),
            ("z", miner.feet.z),
            ("yaw", miner.gaze.yaw),
            ("pitch", miner.gaze.pitch),
            ("speed", miner.velocity.xz().length()),
            ("spin", self.drill.spin),
            ("heat", self.drill.heat),
            ("stalled", self.drill.stalled.into()),
            ("broken", self.broken as f32),
            ("load", shift.load() as f32),
            ("credits", shift.credits as f32),
            ("sold", shift.sold as f32),
            ("upgrades", upgrades as f32),
            ("seconds-left", shift.seconds_left),
        ];
        // A replay holds a hash of these, so a mine with no life has those of version 0.1.
        if !self.life.is_empty() {
            numbers.push(("beaten", self.life.beaten as f32));
            numbers.push(("picked", self.life.picked as f32));
        }
        numbers
    }

    fn player(&self, _graph: &Graph) -> Vec3 {
        self.miner.feet
    }

    fn has_progress(&self) -> bool {
        self.shift.started
    }

    fn player_is_lost(&self, _graph: &Graph) -> bool {
        !cave::contains(self.miner.feet)
    }
}
