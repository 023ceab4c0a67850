//! The flash, the sound and the shake that answer each event.

use super::{
    View,
    passing::SHOT_HEIGHT,
    puppet::on_screen,
    stock::{lift, part, spawn},
};
use crate::{
    common::{Sounds, TICK, nodes::edit, script::prelude::*},
    wilds::{
        parts::Shot,
        rules::{Event, Foe, LootKind, Reaction, World},
    },
};
use fyrox_diorama::Card;
use glam::Vec2;

impl View {
    /// Answers the events of the last step, and keeps the ambience going.
    pub fn cue(&mut self, graph: &mut Graph, sounds: &mut Sounds, world: &World) {
        // Wanders between 0.92 and 1.08, so that a repeated sound does not drone.
        let pitch = 1.0 + (world.tally.seconds * 37.0).sin() * 0.08;
        for &event in &world.events {
            let (effect, sound, shake) = self.answer(graph, event, world);
            if let Some((prefab, at)) = effect {
                spawn(graph, prefab, lift(at, SHOT_HEIGHT));
            }
            match (sound, event) {
                (Some(sound), Event::Collected(_, LootKind::Gem)) => {
                    sounds.play_with(sound, 0.6, 1.0 + (world.tally.gems % 8) as f32 * 0.06);
                }
                (Some(sound), _) => sounds.play_with(sound, 0.45 + shake * 0.55, pitch),
                (None, _) => {}
            }
            self.camera.shake(shake);
        }

        if self.wizard.stepped(graph) {
            let step = if world.wizard.body.wading {
                "splash"
            } else {
                "step-grass"
            };
            sounds.play_with(step, 0.4, pitch);
            if world.wizard.body.wading {
                spawn(
                    graph,
                    &self.stock.level.effects.wake,
                    lift(world.wizard.body.at, 0.0),
                );
            }
        }
        sounds.keep_playing("wilds-wind", 0.4, 1.0);
        match world.since_end {
            Some(0.0) => sounds.play(if world.is_won() { "victory" } else { "defeat" }),
            Some(seconds) => self.death_throes(graph, sounds, world, seconds),
            None if world.siege.is_some() || world.boss().is_some_and(Foe::is_fighting) => {
                sounds.keep_playing("boss-music", 0.5, 1.0);
            }
            None => sounds.keep_playing("wilds-music", 0.45, 1.0),
        }
    }

    /// The boss goes down in a string of blasts.
    fn death_throes(
        &mut self,
        graph: &mut Graph,
        sounds: &mut Sounds,
        world: &World,
        seconds: f32,
    ) {
        let ticks = (seconds / TICK).round() as u32;
        if let Some(boss) = world
            .boss()
            .filter(|_| world.is_won() && ticks < 100 && ticks % 14 == 1)
        {
            let offset = Vec2::from_angle(ticks as f32) * 1.8;
            spawn(
                graph,
                &self.stock.level.effects.blast,
                lift(boss.body.at + offset, 2.0),
            );
            sounds.play_with("explosion", 0.7, 0.8 + seconds * 0.3);
            self.camera.shake(0.7);
        }
    }

    /// The prefab to play and where, the sound, and the shake from 0 to 1.
    fn answer(
        &self,
        graph: &mut Graph,
        event: Event,
        world: &World,
    ) -> (Option<(&Prefab, Vec2)>, Option<&'static str>, f32) {
        const CASTS: [&str; 4] = ["cast-fire", "cast-poison", "cast-frost", "cast-storm"];

        let (level, effects) = (&self.stock.level, &self.stock.level.effects);
        let wizard = world.wizard.body.at;
        match event {
            Event::Cast(element) => (None, Some(CASTS[element as usize]), 0.0),
            Event::Dodged(at) => (
                Some((&effects.dust, at + Vec2::Y * 0.5)),
                Some("dodge"),
                0.0,
            ),
            Event::Struck { damage, .. } => (None, Some("hit"), (damage / 50.0).min(0.5)),
            Event::Burst(at, element) => (Some((&level.kit(element).burst, at)), None, 0.0),
            Event::Reacted(_, Reaction::Blast) => (None, None, 0.0),
            Event::Reacted(at, Reaction::Steam) => {
                (Some((&effects.steam, at)), Some("overheat"), 0.3)
            }
            Event::Reacted(at, Reaction::Shatter) => {
                (Some((&effects.shatter, at)), Some("shatter"), 0.6)
            }
            Event::Arced(from, to) => {
                self.arc(graph, from, to);
                (Some((&level.storm.burst, to)), None, 0.0)
            }
            Event::Exploded(at) => (Some((&effects.blast, at)), Some("explosion"), 0.7),
            Event::Slammed(at) => (
                Some((&effects.slam, at + Vec2::Y * 0.5)),
                Some("slam"),
                0.45,
            ),
            Event::OrbsLoosed => (None, Some("orb"), 0.0),
            Event::Hurt => (Some((&level.fire.burst, wizard)), Some("hurt"), 0.85),
            Event::Arrived(at) => {
                let runes = spawn(graph, &self.stock.level.effects.summons, lift(at, 0.0));
                if let Ok(runes) = graph.try_get_mut(runes) {
                    runes.set_lifetime(Some(Foe::SECONDS_TO_ARRIVE));
                }
                (None, Some("orb"), 0.0)
            }
            Event::Slain(at) => (Some((&effects.poof, at)), Some("enemy-die"), 0.4),
            Event::Smashed(at) => (Some((&effects.shards, at)), Some("shatter"), 0.2),
            Event::Collected(at, LootKind::Gem) => {
                (Some((&effects.glint, at)), Some("pickup"), 0.0)
            }
            Event::Collected(at, LootKind::Heart) => {
                (Some((&effects.glint, at)), Some("heal"), 0.0)
            }
            Event::Rested | Event::Returned => {
                (Some((&effects.blessing, wizard)), Some("heal"), 0.0)
            }
            Event::Opened(at, _) => (Some((&effects.blessing, at)), Some("chest"), 0.3),
            Event::OwlFreed => (None, Some("hoot"), 0.3),
            Event::Learned(_) => (Some((&effects.blessing, wizard)), Some("shrine"), 0.6),
            Event::SealBroken(at) => (Some((&effects.shatter, at - Vec2::Y)), Some("shrine"), 0.8),
            Event::Roared => (None, Some("roar"), 1.0),
        }
    }

    /// Lightning from one point to another, in links a metre long.
    fn arc(&self, graph: &mut Graph, from: Vec2, to: Vec2) {
        let links = from.distance(to).ceil();
        let angle = on_screen(to - from).to_angle().to_degrees();
        for link in 0..links as u32 {
            let at = from.lerp(to, (link as f32 + 0.5) / links);
            let arc = spawn(graph, &self.stock.level.effects.arc, lift(at, SHOT_HEIGHT));
            edit(
                graph,
                part(graph, arc, |shot: &Shot| *shot.picture),
                |card: &mut Card| *card.angle = angle,
            );
        }
    }
}
