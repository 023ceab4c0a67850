//! Writes animations as a picture and the JSON that Aseprite exports beside one.

use super::canvas::Canvas;
use crate::output::{Output, Result, Sampling};
use serde_json::json;

/// A tagged run of frames, each with its length in milliseconds.
pub struct Clip {
    name: String,
    frames: Vec<(Canvas, u32)>,
}

impl Clip {
    pub fn new(name: impl Into<String>, frames: impl Into<Vec<(Canvas, u32)>>) -> Self {
        Self {
            name: name.into(),
            frames: frames.into(),
        }
    }
}

/// Writes `data/village/NAME.json` and `NAME.png`, and returns the picture. Frames are of one size,
/// and pivot at the middle of their bottom edge.
pub fn write(output: &mut Output, name: &str, clips: &[Clip]) -> Result<Canvas> {
    const COLUMNS: i32 = 6;
    let all = || clips.iter().flat_map(|clip| &clip.frames);
    let (first, _) = all().next().ok_or("a sheet needs a frame")?;
    let (w, h) = (first.width, first.height);
    let rows = (all().count() as i32 + COLUMNS - 1) / COLUMNS;
    let mut picture = Canvas::new(COLUMNS * w, rows * h);

    let whole = json!({ "x": 0, "y": 0, "w": w, "h": h });
    let mut frames = Vec::new();
    for (index, (canvas, duration)) in (0..).zip(all()) {
        let (x, y) = (index % COLUMNS * w, index / COLUMNS * h);
        picture.paste(x, y, canvas);
        frames.push(json!({
            "filename": format!("{name} {index}"),
            "frame": { "x": x, "y": y, "w": w, "h": h },
            "rotated": false,
            "trimmed": false,
            "spriteSourceSize": whole,
            "sourceSize": { "w": w, "h": h },
            "duration": duration,
        }));
    }
    let tags = clips.iter().scan(0, |next, clip| {
        let from = *next;
        *next += clip.frames.len();
        Some(json!({ "name": clip.name, "from": from, "to": *next - 1, "direction": "forward" }))
    });
    let pivot = json!({ "frame": 0, "bounds": whole, "pivot": { "x": w / 2, "y": h } });
    let sheet = json!({
        "frames": frames,
        "meta": {
            "image": format!("{name}.png"),
            "format": "RGBA8888",
            "size": { "w": picture.width, "h": picture.height },
            "scale": "1",
            "frameTags": tags.collect::<Vec<_>>(),
            "slices": [{ "name": "pivot", "keys": [pivot] }],
        },
    });
    let path = format!("data/village/{name}");
    output.png(&format!("{path}.png"), &picture.image(), Sampling::Pixels)?;
    output.file(&format!("{path}.json"), format!("{sheet}\n"))?;
    Ok(picture)
}
