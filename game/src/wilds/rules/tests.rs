use super::*;
use glam::vec2;

/// A field 40 m square with a wall across part of its north, and sludge in its south.
fn field(seed: u64) -> World {
    let (low, high) = (Vec2::splat(-20.0), Vec2::splat(20.0));
    let mut terrain = Terrain::new(low, high);
    terrain.lay(Floor::Land, low, high, |point| point.y < 10.0);
    terrain.lay(Floor::Sludge, low, high, |_| true);
    terrain.settle();
    terrain.block(Footprint {
        centre: vec2(0.0, -5.0),
        axis: Vec2::X,
        half_size: vec2(4.0, 0.4),
        rounding: 0.0,
    });
    World::new(terrain, Vec2::ZERO, seed, Tuning::default())
}

fn run(world: &mut World, orders: Orders, seconds: f32) -> Vec<Event> {
    let step = |_| {
        world.step(&orders);
        world.events.clone()
    };
    (0..(seconds / TICK).round() as u32)
        .flat_map(step)
        .collect()
}

fn wait(world: &mut World, seconds: f32) -> Vec<Event> {
    run(world, Orders::default(), seconds)
}

fn once(world: &mut World, set: fn(&mut Orders)) {
    let mut orders = Orders::default();
    set(&mut orders);
    world.step(&orders);
}

fn shoot(world: &mut World, element: Element, at: Vec2) -> Vec<Event> {
    world.cast(element, world.wizard.body.at, at);
    wait(world, 0.4)
}

/// A foe of the breed's own stats.
fn add(world: &mut World, breed: Breed, at: Vec2) -> &mut Foe {
    world.add_foe(breed, FoeStats::of(breed), at, false)
}

#[test]
fn a_dodge_neither_passes_a_wall_nor_leaves_the_island() {
    for (walk, stop) in [(Vec2::NEG_Y, vec2(0.0, -4.15)), (Vec2::X, vec2(19.8, 0.0))] {
        let mut world = field(0);
        run(
            &mut world,
            Orders {
                walk,
                dodge: true,
                ..Orders::default()
            },
            6.0,
        );
        let at = world.wizard.body.at;
        assert!(at.distance(stop) < 0.1, "stopped at {at}");
    }
}

#[test]
fn a_blow_lands_after_its_warning_unless_it_is_dodged() {
    for (dodges, health) in [(false, 84.0), (true, 100.0)] {
        let mut world = field(0);
        // Too wide to leave: only the dodge's own safety can help.
        world.threaten(Id(99), Vec2::ZERO, 15.0, 1.0);
        wait(&mut world, 0.9);
        assert_eq!(world.wizard.body.health, 100.0);
        world.step(&Orders {
            dodge: dodges,
            ..Orders::default()
        });
        wait(&mut world, 0.2);
        assert_eq!(world.wizard.body.health, health);
    }
}

#[test]
fn elements_react_in_either_order() {
    use {Element::*, Reaction::*};
    for (a, b, reaction) in [
        (Fire, Poison, Some(Blast)),
        (Fire, Frost, Some(Steam)),
        (Storm, Frost, Some(Shatter)),
        (Storm, Fire, None),
    ] {
        for (first, second) in [(a, b), (b, a)] {
            let mut ailments = Ailments::default();
            assert_eq!(ailments.inflict(first), None);
            assert_eq!(ailments.inflict(second), reaction);
            assert_eq!(ailments.has(first), reaction.is_none());
        }
    }
}

#[test]
fn fire_sets_off_spilt_poison_and_the_pod_beside_it() {
    let mut world = field(0);
    world.add_thing(ThingKind::Pod, Footprint::disc(vec2(4.0, 2.0), 0.4));
    shoot(&mut world, Element::Poison, vec2(4.0, 0.0));
    let mut events = shoot(&mut world, Element::Fire, vec2(4.0, 0.0));
    events.extend(wait(&mut world, 0.5));
    let blasts = events
        .iter()
        .filter(|event| matches!(event, Event::Exploded(_)));
    assert_eq!(blasts.count(), 2);
}

#[test]
fn storm_runs_through_sludge_further_than_it_leaps() {
    for (row, conducts) in [(5.0, false), (15.0, true)] {
        let mut world = field(0);
        world.send_wizard(vec2(-5.0, row));
        for x in [0.0, 9.0] {
            add(&mut world, Breed::Brute, vec2(x, row));
        }
        shoot(&mut world, Element::Storm, vec2(0.0, row));
        assert_eq!(world.foes[1].body.health_share() < 1.0, conducts);
    }
}

#[test]
fn a_stun_calls_off_the_blow() {
    let mut world = field(0);
    add(&mut world, Breed::Brute, vec2(2.0, 0.0));
    while world.hazards.is_empty() {
        wait(&mut world, TICK);
    }
    shoot(&mut world, Element::Storm, vec2(2.0, 0.0));
    wait(&mut world, 0.5);
    assert_eq!(world.wizard.body.health, 100.0);
}

#[test]
fn a_brute_finds_its_way_round_a_wall() {
    let mut world = field(0);
    add(&mut world, Breed::Brute, vec2(0.0, -7.0)).wake();
    assert!(wait(&mut world, 8.0).contains(&Event::Hurt));
}

#[test]
fn the_gate_opens_only_when_the_last_wave_is_slain() {
    let mut world = field(0);
    world.add_thing(ThingKind::Gate, Footprint::disc(vec2(15.0, 0.0), 1.0));
    world.add_thing(
        ThingKind::Shrine(Element::Frost),
        Footprint::disc(Vec2::X, 0.5),
    );
    once(&mut world, |orders| orders.interact = true);
    assert_eq!(world.wizard.element, Element::Frost);
    for _ in 0..world.tuning.balance.waves {
        wait(&mut world, 2.0);
        assert!(!world.things[0].spent);
        world.foes.iter_mut().for_each(|foe| foe.body.health = 0.0);
    }
    wait(&mut world, 0.1);
    assert!(world.things[0].spent);
}

#[test]
fn the_boss_roars_at_each_third_and_its_fall_wins() {
    let mut world = field(0);
    world.wizard.body.health = f32::MAX;
    add(&mut world, Breed::Boss, vec2(6.0, 0.0));
    for (phase, share) in [1.0, 0.6, 0.3].into_iter().enumerate() {
        world.foes[0].body.health = world.foes[0].body.full_health * share;
        let roars = wait(&mut world, 6.0)
            .into_iter()
            .filter(|&event| event == Event::Roared);
        assert_eq!((roars.count(), world.foes[0].phase), (1, phase as u32));
    }
    world.foes[0].body.health = 0.0;
    wait(&mut world, 0.1);
    assert!(world.is_won() && world.hazards.is_empty());
}

#[test]
fn a_defeat_returns_to_the_last_shrine_and_undoes_the_fight() {
    let mut world = field(0);
    let beside_shrine = vec2(-12.0, 1.0);
    world.add_thing(
        ThingKind::Shrine(Element::Frost),
        Footprint::disc(vec2(-12.0, 0.0), 0.5),
    );
    add(&mut world, Breed::Boss, vec2(12.0, 0.0));
    world.send_wizard(beside_shrine);
    once(&mut world, |orders| orders.interact = true);
    wait(&mut world, 2.0);
    world.send_wizard(vec2(8.0, 0.0));
    (world.tally.gems, world.foes[0].body.health) = (10, 3000.0);
    assert!((0..120 * 60).any(|_| wait(&mut world, TICK).contains(&Event::Returned)));

    let wizard = &world.wizard;
    assert_eq!(
        (wizard.body.at, wizard.body.health, world.tally.gems),
        (beside_shrine, 100.0, 5)
    );
    assert!(wizard.known.contains(&Element::Frost) && !world.things[0].spent && !world.is_over());
    let [boss] = &world.foes[..] else {
        panic!("summoned foes remain")
    };
    assert_eq!((boss.mind, boss.body.health_share()), (Mind::Asleep, 1.0));
}

#[test]
fn a_boss_that_falls_after_the_wizard_must_be_fought_again() {
    let mut world = field(0);
    add(&mut world, Breed::Boss, vec2(6.0, 0.0));
    assert!((0..120 * 60).any(|_| {
        wait(&mut world, TICK);
        !world.wizard.body.is_alive()
    }));
    world.foes[0].body.health = 0.0;
    assert!((0..4 * 60).any(|_| wait(&mut world, TICK).contains(&Event::Returned)));
    let boss = world.boss().expect("the boss is back");
    assert_eq!((boss.mind, boss.body.health_share()), (Mind::Asleep, 1.0));
}

#[test]
fn a_final_defeat_ends_the_game() {
    let mut world = field(0);
    world.defeat_is_final = true;
    add(&mut world, Breed::Boss, vec2(6.0, 0.0));
    wait(&mut world, 90.0);
    assert!(world.is_over() && !world.is_won());
}

#[test]
fn the_seed_alone_decides() {
    let play = |seed| {
        let mut world = field(seed);
        world.wake_shrine(Vec2::ZERO, Element::Poison);
        wait(&mut world, 8.0)
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}
