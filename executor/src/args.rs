//! The command line.

use crate::{bench::GROUPS, failure::Failure};
use clap::{
    Arg, Args, CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};
use diorama_game::{
    levels::{LEVELS, LevelInfo},
    session::{ArtOptions, Quality, Request, Switches},
};
use fyrox_diorama::{BufferView, Technique};
use std::{io, path::PathBuf, str::FromStr};

/// Plays Diorama. Its commands photograph, test and measure it.
#[derive(Debug, Parser)]
#[command(name = "executor", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 fine, 1 a check failed, 2 bad arguments or a bad file, \
                        3 no display or no OpenGL."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    /// Log all that the engine says, not only its warnings and errors
    #[arg(long, global = true)]
    pub verbose: bool,
}

impl Cli {
    /// Parses the command line, or exits 2. An unknown flag is answered with the known ones.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            if error.kind() != ErrorKind::UnknownArgument {
                error.exit();
            }
            let mut root = Self::command();
            root.build();
            let named = std::env::args_os()
                .skip(1)
                .find_map(|word| root.find_subcommand(word));
            let flags = named
                .unwrap_or(&root)
                .get_arguments()
                .filter_map(Arg::get_long);
            let flags: Vec<_> = flags.map(|flag| format!("--{flag}")).collect();
            Failure::Input(format!(
                "{}\nThe flags are: {}",
                error.to_string().trim_start_matches("error: "),
                flags.join(", ")
            ))
            .exit()
        })
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Save one frame as a picture
    Shot(Shot),
    /// Play each level's tour, or a replay, and check the state and the pictures
    Smoke(Smoke),
    /// Time cases side by side, and write the figures as JSON
    Bench(Bench),
    /// Print what the importer reads in an art file, as JSON. Needs no display
    Inspect(Inspect),
}

#[derive(Debug, Args)]
pub struct Play {
    /// Save the input as a replay
    #[arg(long, value_name = "FILE", value_parser = absolute)]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub game: Game,
    #[command(flatten)]
    pub picture: Picture,
}

#[derive(Debug, Args)]
pub struct Shot {
    /// The picture to write: a PNG, or what its extension says, such as .jpg
    #[arg(long, value_name = "FILE", value_parser = absolute)]
    pub out: PathBuf,
    /// How many ticks of 1/60 s to play first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub ticks: u32,
    /// Show a buffer in place of the picture
    #[arg(long, value_name = "NAME", value_parser = one_of::<BufferView>(["depth", "normals", "stencil", "glow", "sway"]))]
    pub view: Option<BufferView>,
    /// Draw the heads-up display too
    #[arg(long)]
    pub hud: bool,
    /// Fail a run that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = 900, value_parser = clap::value_parser!(u64).range(1..))]
    pub timeout: u64,
    #[command(flatten)]
    pub game: Game,
    #[command(flatten)]
    pub picture: Picture,
}

#[derive(Debug, Args)]
pub struct Smoke {
    /// The folder for the pictures, index.html, report.json and junit.xml
    #[arg(long, value_name = "DIR", value_parser = absolute)]
    pub out: PathBuf,
    /// Play this list of steps in place of the tours, on a level or on any scene
    #[arg(long, value_name = "FILE", value_parser = absolute, conflicts_with_all = ["replay", "spots", "stress"])]
    pub script: Option<PathBuf>,
    /// Compare each picture with the one of its name in this folder, an earlier run's --out
    #[arg(long, value_name = "DIR", value_parser = absolute, conflicts_with = "stress")]
    pub expect: Option<PathBuf>,
    /// Play this recording in place of the tours, and check that every tick ends as it did
    #[arg(long, value_name = "FILE", value_parser = absolute, conflicts_with_all = ["spots", "stress"])]
    pub replay: Option<PathBuf>,
    /// Visit each technique's spot in place of the tours, and check that its switch shows
    #[arg(long, conflicts_with = "stress")]
    pub spots: bool,
    /// Play this many minutes of random input in place of the tours, with five level switches a minute
    #[arg(long, value_name = "MINUTES", value_parser = clap::value_parser!(u32).range(1..=6000))]
    pub stress: Option<u32>,
    /// Save what was played as a replay
    #[arg(long, value_name = "FILE", value_parser = absolute, conflicts_with_all = ["spots", "stress"])]
    pub record: Option<PathBuf>,
    /// Fail a run that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = 900, value_parser = clap::value_parser!(u64).range(1..))]
    pub timeout: u64,
    #[command(flatten)]
    pub game: Game,
    #[command(flatten)]
    pub picture: Picture,
}

#[derive(Debug, Args)]
pub struct Bench {
    /// The JSON file to write
    #[arg(long, value_name = "FILE", value_parser = absolute)]
    pub out: PathBuf,
    /// The cases to time [default: all, and --techniques]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = case())]
    pub case: Vec<String>,
    /// Time all the cases of these groups
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = GROUPS.map(|group| group.name))]
    pub group: Vec<String>,
    /// Time each technique at its spot, on against off
    #[arg(long)]
    pub techniques: bool,
    /// How long to spend timing, in all. Loading and warming up come on top
    #[arg(long, value_name = "N", default_value_t = 130, value_parser = clap::value_parser!(u32).range(1..=3600))]
    pub seconds: u32,
    /// Time this many frames of each, however long that takes
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub frames: Option<u32>,
    /// Save each case's last frame in this folder
    #[arg(long, value_name = "DIR", value_parser = absolute)]
    pub pictures: Option<PathBuf>,
    #[command(flatten)]
    pub picture: Picture,
}

#[derive(Debug, Args)]
pub struct Inspect {
    /// A PNG, Aseprite, Tiled, glTF or Spine file
    pub file: PathBuf,
    /// Write a sprite's frames here, as 0.png, 1.png and so on
    #[arg(long, value_name = "DIR")]
    pub frames: Option<PathBuf>,
    /// Cut a plain picture into this many columns and rows of frames
    #[arg(long, value_name = "CxR", value_parser = grid)]
    pub grid: Option<[u32; 2]>,
}

/// What to play.
#[derive(Debug, Args)]
#[command(next_help_heading = "What to play")]
pub struct Game {
    /// The level
    #[arg(long, value_parser = level())]
    pub level: Option<&'static LevelInfo>,
    /// A scene in place of the level's own. One that is no level is shown as it is
    #[arg(long, value_name = "FILE", value_parser = absolute)]
    pub override_scene: Option<PathBuf>,
    /// The node at which the player starts: open, wall, or a technique's name
    #[arg(long, value_name = "SPOT")]
    pub at: Option<String>,
    /// Your own art: a model becomes the tool, a sprite or a rig the player, a map the ground
    #[arg(long, value_name = "FILE", value_parser = absolute)]
    pub art: Option<PathBuf>,
    /// Cut the picture given to --art into this many columns and rows of frames
    #[arg(long, value_name = "CxR", value_parser = grid, requires = "art")]
    pub grid: Option<[u32; 2]>,
    /// Loop this clip or tag of --art, whatever the player does
    #[arg(long, value_name = "NAME", requires = "art")]
    pub clip: Option<String>,
    /// The skin that the rig given to --art wears. May be repeated
    #[arg(long, value_name = "NAME", requires = "art")]
    pub skin: Vec<String>,
    /// Multiply the size of --art
    #[arg(long, value_name = "N", value_parser = scale, requires = "art", allow_negative_numbers = true)]
    pub art_scale: Option<f32>,
    /// Turn --art anticlockwise: a model or a map as seen from above, a sprite in its own plane
    #[arg(long, value_name = "DEGREES", value_parser = turn, requires = "art", allow_negative_numbers = true)]
    pub art_turn: Option<f32>,
    /// Hide the nodes of this name, such as player or tool. May be repeated
    #[arg(long, value_name = "NODE", value_delimiter = ',')]
    pub hide: Vec<String>,
    /// Switch techniques off, to see the faults that they mend
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = technique())]
    pub off: Vec<Technique>,
    /// The camera's vertical field of view
    #[arg(long, value_name = "DEGREES", value_parser = fov)]
    pub fov: Option<f32>,
    /// The source of all chance [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Game {
    pub fn request(&self) -> Request {
        Request {
            level: self.level,
            scene: self.override_scene.clone(),
            spot: self.at.clone(),
            art: self.art.clone(),
            grid: self.grid,
            hide: self.hide.clone(),
            fov: self.fov,
            seed: self.seed.unwrap_or_default(),
        }
    }

    pub fn art_options(&self) -> ArtOptions {
        self.art_options_over(ArtOptions::default())
    }

    /// Those on the command line, and `others` where it says nothing.
    pub fn art_options_over(&self, mut others: ArtOptions) -> ArtOptions {
        others.clip = self.clip.clone().or(others.clip);
        others.scale = self.art_scale.or(others.scale);
        others.turn = self.art_turn.or(others.turn);
        if !self.skin.is_empty() {
            let skins = self.skin.iter().flat_map(|skins| skins.split('+'));
            others.skins = skins.map(str::to_owned).collect();
        }
        others
    }

    pub fn switches(&self) -> Switches {
        Switches {
            off: self.off.iter().copied().collect(),
            ..Switches::default()
        }
    }

    /// Whether the arguments point at one level or scene, rather than at the whole game.
    pub fn names_a_level(&self) -> bool {
        let technique = self
            .at
            .as_ref()
            .is_some_and(|spot| spot.parse::<Technique>().is_ok());
        self.level.is_some() || self.override_scene.is_some() || self.art.is_some() || technique
    }
}

/// How to draw it.
#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "How to draw it")]
pub struct Picture {
    /// In pixels [default: 1280x720; for smoke, 640x360; for bench, 1920x1080]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// low has no ambient occlusion, anti-aliasing or shadow maps [default: high]
    #[arg(long, value_parser = quality())]
    pub quality: Option<Quality>,
}

/// The executor changes its working directory, so a path is pinned as it is parsed.
fn absolute(path: &str) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

fn size(text: &str) -> Result<[u32; 2], String> {
    const LIMIT: u32 = 8192;
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LIMIT).contains(side));
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or(format!(
            "give a width and a height from 1 to {LIMIT}, as in 1280x720"
        ))
}

fn grid(text: &str) -> Result<[u32; 2], &'static str> {
    size(text).map_err(|_| "give the columns and the rows, as in 7x1")
}

fn scale(text: &str) -> Result<f32, &'static str> {
    let scale = text
        .parse()
        .ok()
        .filter(|scale| (0.001..=1000.0).contains(scale));
    scale.ok_or("give a number from 0.001 to 1000")
}

fn turn(text: &str) -> Result<f32, &'static str> {
    let degrees = text
        .parse()
        .ok()
        .filter(|degrees: &f32| degrees.is_finite());
    degrees.ok_or("give a number of degrees")
}

fn fov(text: &str) -> Result<f32, &'static str> {
    let degrees = text
        .parse()
        .ok()
        .filter(|degrees| (5.0..=170.0).contains(degrees));
    degrees.ok_or("give a number of degrees from 5 to 170")
}

fn one_of<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse().map_err(|_| "unknown name"))
}

fn technique() -> impl TypedValueParser<Value = Technique> {
    one_of(Technique::ALL.iter().map(<&str>::from))
}

fn case() -> PossibleValuesParser {
    PossibleValuesParser::new(GROUPS.iter().flat_map(|group| group.cases))
}

fn level() -> impl TypedValueParser<Value = &'static LevelInfo> {
    PossibleValuesParser::new(LEVELS.map(|level| level.name))
        .try_map(|name| LevelInfo::named(&name).ok_or("unknown level"))
}

fn quality() -> impl TypedValueParser<Value = Quality> {
    PossibleValuesParser::new(["low", "high"]).map(|name| {
        if name == "low" {
            Quality::Low
        } else {
            Quality::High
        }
    })
}
