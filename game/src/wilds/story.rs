//! The words and gauges on the screen.

use super::{
    Words,
    rules::{Boon, Element, Event, ThingKind, World},
};
use crate::common::hud::clock;
use crate::common::{Action, Bar, Ending, Hud};
use fyrox::core::color::Color;

const CORAL: Color = Color::opaque(226, 87, 76);
const HEX: Color = Color::opaque(255, 95, 176);

fn title(element: Element) -> (&'static str, Color) {
    match element {
        Element::Fire => ("Fire", Color::opaque(242, 160, 61)),
        Element::Poison => ("Poison", Color::opaque(165, 224, 60)),
        Element::Frost => ("Frost", Color::opaque(127, 216, 240)),
        Element::Storm => ("Storm", Color::opaque(255, 228, 92)),
    }
}

/// What to tell the player about an event, if anything.
pub fn notice<'a>(event: Event, world: &World, words: &'a Words) -> Option<&'a str> {
    let (broken, seals) = world.seals();
    Some(match event {
        Event::OwlFreed => &words.owl_freed,
        Event::Learned(element) => words.lessons.get(element as usize)?,
        Event::Returned => &words.returned,
        Event::Opened(_, Boon::Vigour) => "Heart of oak: more health.",
        Event::Opened(_, Boon::Haste) => "Quick fingers: you cast faster.",
        Event::Opened(_, Boon::Alchemy) => "Deep pockets: flasks refill twice as fast.",
        Event::Opened(_, Boon::Lodestone) => "Lodestone: loot flies to you.",
        Event::Rested => "The fire mends you.",
        Event::SealBroken(_) if broken == seals => &words.gate_open,
        Event::SealBroken(_) => &words.seal_broken,
        Event::Roared => words.roars.get(world.boss()?.phase as usize)?,
        _ => return None,
    })
}

pub fn hud(world: &World, words: &Words, notice: Option<&str>) -> Hud {
    let (wizard, (broken, seals)) = (&world.wizard, world.seals());
    let (element, colour) = title(wizard.element);
    let health = format!("Health {:.0}", wizard.body.health.max(0.0).ceil());
    let flask = if wizard.flask_charge() < 1.0 {
        "flask refilling"
    } else {
        "flask ready"
    };
    let boss = world.boss().filter(|boss| boss.is_fighting());
    Hud {
        bars: vec![
            Bar::new(health, wizard.body.health_share(), CORAL),
            Bar::new(format!("{element}: {flask}"), wizard.flask_charge(), colour),
        ],
        boss: boss.map(|boss| Bar::new(&words.boss, boss.body.health_share(), HEX)),
        counters: vec![
            ("Seals".to_owned(), format!("{broken} / {seals}")),
            ("Gems".to_owned(), world.tally.gems.to_string()),
            ("Time".to_owned(), clock(world.tally.seconds)),
        ],
        objective: match world.siege {
            _ if boss.is_some() => words.slay_boss.clone(),
            Some(siege) => format!(
                "Hold the shrine: wave {} of {}",
                siege.wave.max(1),
                world.tuning.balance.waves
            ),
            None if broken < seals => words.wake_shrines.clone(),
            None if world.boss().is_some() => words.find_boss.clone(),
            None => String::new(),
        },
        prompt: world
            .thing_in_reach()
            .map(|thing| (Action::Use, prompt(thing.kind))),
        notice: notice.map(str::to_owned),
        ending: world.is_over().then(|| ending(world, words)),
        ..Hud::default()
    }
}

fn prompt(kind: ThingKind) -> String {
    match kind {
        ThingKind::Shrine(element) => format!("Wake the shrine of {}", element.name()),
        ThingKind::Cage => "Free the owl".to_owned(),
        ThingKind::Campfire => "Rest".to_owned(),
        _ => "Open".to_owned(),
    }
}

fn ending(world: &World, words: &Words) -> Ending {
    let (tally, won) = (world.tally, world.is_won());
    let deeds = (tally.gems * 10 + tally.slain * 20 + tally.reactions * 15) as f32;
    let style =
        (480.0 - tally.seconds).max(0.0) * 10.0 + (300.0 - tally.damage_taken).max(0.0) * 5.0;
    let score = deeds + if won { style } else { 0.0 };
    Ending {
        won,
        title: if won {
            &words.victory
        } else {
            "Lost to the wilds"
        }
        .to_owned(),
        summary: format!(
            "Score {score:.0} in {}\n{} foes, {} reactions, {} gems\n{:.0} damage taken, {} defeats",
            clock(tally.seconds),
            tally.slain,
            tally.reactions,
            tally.gems,
            tally.damage_taken,
            tally.defeats
        ),
    }
}
