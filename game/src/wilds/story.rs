//! The words and gauges on the screen.

use super::rules::{Boon, Element, Event, Siege, ThingKind, World};
use crate::common::{Action, Bar, Ending, Hud};
use fyrox::core::color::Color;

/// Seconds between the last blow and the end screen.
const CURTAIN: f32 = 2.2;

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
pub fn notice(event: Event, world: &World) -> Option<&'static str> {
    let (broken, seals) = world.seals();
    Some(match event {
        Event::OwlFreed => "The owl joins you. It casts the element that you held last.",
        Event::Learned(Element::Fire) => "Fire burns, and sets off poison.",
        Event::Learned(Element::Poison) => "Poison! Spill it, then set it alight with fire.",
        Event::Learned(Element::Frost) => {
            "Frost! It slows, then freezes. Storm shatters it; fire makes steam."
        }
        Event::Learned(Element::Storm) => {
            "Storm! It stuns, leaps between foes and runs through sludge."
        }
        Event::Opened(_, Boon::Vigour) => "Heart of oak: more health.",
        Event::Opened(_, Boon::Haste) => "Quick fingers: you cast faster.",
        Event::Opened(_, Boon::Alchemy) => "Deep pockets: flasks refill twice as fast.",
        Event::Opened(_, Boon::Lodestone) => "Lodestone: loot flies to you.",
        Event::Rested => "The fire mends you.",
        Event::SealBroken(_) if broken == seals => {
            "The last seal breaks. The gate to the north is open."
        }
        Event::SealBroken(_) => "A seal on the gate breaks.",
        Event::Roared => [
            "The Warden wakes.",
            "The Warden calls its brood.",
            "The Warden rages!",
        ][world.boss()?.phase as usize],
        _ => return None,
    })
}

pub fn hud(world: &World, notice: Option<&str>) -> Hud {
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
        boss: boss.map(|boss| Bar::new("The Warden", boss.body.health_share(), HEX)),
        counters: vec![
            ("Seals".to_owned(), format!("{broken} / {seals}")),
            ("Gems".to_owned(), world.tally.gems.to_string()),
            ("Time".to_owned(), clock(world.tally.seconds)),
        ],
        objective: match world.siege {
            _ if boss.is_some() => "Slay the Warden".to_owned(),
            Some(siege) => format!(
                "Hold the shrine: wave {} of {}",
                siege.wave.max(1),
                Siege::WAVES
            ),
            None if broken < seals => "Wake the shrines to break the seals".to_owned(),
            None => "Go north through the gate".to_owned(),
        },
        prompt: world
            .thing_in_reach()
            .map(|thing| (Action::Use, prompt(thing.kind))),
        notice: notice.map(str::to_owned),
        ending: world
            .since_end
            .filter(|&seconds| seconds > CURTAIN)
            .map(|_| ending(world)),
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

fn ending(world: &World) -> Ending {
    let (tally, won) = (world.tally, world.is_won());
    let deeds = (tally.gems * 10 + tally.slain * 20 + tally.reactions * 15) as f32;
    let style =
        (480.0 - tally.seconds).max(0.0) * 10.0 + (300.0 - tally.damage_taken).max(0.0) * 5.0;
    let score = deeds + if won { style } else { 0.0 };
    Ending {
        won,
        title: if won {
            "The Warden falls"
        } else {
            "Lost to the wilds"
        }
        .to_owned(),
        summary: format!(
            "Score {score:.0} in {}\n{} foes, {} reactions, {} gems\n{:.0} damage taken",
            clock(tally.seconds),
            tally.slain,
            tally.reactions,
            tally.gems,
            tally.damage_taken,
        ),
    }
}

fn clock(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}
