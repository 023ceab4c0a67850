//! The query of the page's address, which stands in for the command line.

use diorama_game::{
    Launch,
    levels::{LEVELS, LevelInfo},
    session::{ArtOptions, Quality, Request},
};
use fyrox_diorama::Technique;
use std::{ops::RangeInclusive, str::FromStr};

#[derive(Debug, Default)]
pub struct Address {
    pub launch: Launch,
    /// How dropped art is shown.
    pub art_options: ArtOptions,
    /// Stops after this many ticks, with no interface, as `shot` does.
    pub ticks: Option<u32>,
}

impl Address {
    /// Names that mean nothing here are passed over, since sites add their own to a link.
    pub fn parse<'a>(
        query: impl Iterator<Item = (&'a String, &'a String)>,
    ) -> Result<Self, String> {
        let mut address = Self::default();
        for (name, value) in query {
            let set = address.set(name, value);
            set.map_err(|wanted| format!("In the address, `{name}={value}` should be {wanted}."))?;
        }
        let launch = &mut address.launch;
        let Request {
            level, scene, spot, ..
        } = &launch.request;
        launch.skip_title = level.is_some() || scene.is_some() || spot.is_some();
        // A page may fill the screen only when it is asked to by a click.
        launch.windowed = true;
        Ok(address)
    }

    /// Fails with what the value should be.
    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let (launch, art) = (&mut self.launch, &mut self.art_options);
        let request = &mut launch.request;
        match name {
            "level" => {
                let level = LevelInfo::named(value);
                request.level = Some(level.ok_or_else(|| one_of(LEVELS.map(|it| it.name)))?);
            }
            "scene" => request.scene = Some(value.into()),
            "at" => request.spot = Some(value.into()),
            "hide" => request.hide.extend(value.split(',').map(str::to_owned)),
            "seed" => request.seed = number(value, 0..=u64::MAX)?,
            "fov" => request.fov = Some(number(value, 5.0..=170.0)?),
            "off" => {
                for technique in value.split(',') {
                    let known = |_| one_of(Technique::ALL.iter().map(<&str>::from));
                    (launch.switches.off).set_member(technique.parse().map_err(known)?, true);
                }
            }
            "quality" => {
                launch.quality = Some(match value {
                    "low" => Quality::Low,
                    "high" => Quality::High,
                    _ => return Err(one_of(["low", "high"])),
                });
            }
            "grid" => {
                let sides = value.split_once(['x', 'X']);
                let (columns, rows) = sides.ok_or("the columns and the rows, as in 7x1")?;
                request.grid = Some([number(columns, 1..=8192)?, number(rows, 1..=8192)?]);
            }
            "clip" => art.clip = Some(value.into()),
            "skin" => art.skins.push(value.into()),
            "art-scale" => art.scale = Some(number(value, 0.001..=1000.0)?),
            "art-turn" => art.turn = Some(number(value, -360.0..=360.0)?),
            "ticks" => self.ticks = Some(number(value, 0..=1_000_000)?),
            _ => {}
        }
        Ok(())
    }
}

fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    format!("one of {}", Vec::from_iter(names).join(", "))
}

fn number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("a number from {} to {}", range.start(), range.end()))
}
