//! The most that an importer accepts. A count is checked before memory is set aside for it.
//!
//! docs/art.md lists these for artists.

/// The largest allowed number of something.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limit {
    /// What is counted, in the plural.
    pub what: &'static str,
    pub most: u64,
}

impl Limit {
    pub const fn new(what: &'static str, most: u64) -> Self {
        Self { what, most }
    }

    /// The cause for refusing `count`, if it is too large.
    pub fn check(self, count: impl TryInto<u64>) -> Result<(), String> {
        let count = count.try_into().unwrap_or(u64::MAX);
        if count > self.most {
            let Self { what, most } = self;
            return Err(format!("{count} {what} are over the limit of {most}"));
        }
        Ok(())
    }
}

pub(crate) const FILE_BYTES: Limit = Limit::new("bytes in one file", 1 << 30);
/// JSON and XML grow several times over when they are parsed.
pub(crate) const TEXT_BYTES: Limit = Limit::new("bytes in one text file", 1 << 28);
/// The largest texture of desktop GPUs.
pub(crate) const PICTURE_SIDE: Limit = Limit::new("pixels along a picture's side", 16_384);
/// 8192 by 8192.
pub(crate) const PIXELS: Limit = Limit::new("pixels in one picture", 1 << 26);
/// 2 GiB as RGBA8.
pub(crate) const ALL_PIXELS: Limit = Limit::new("pixels in all pictures", 1 << 29);
pub(crate) const FRAMES: Limit = Limit::new("frames", 16_384);
pub(crate) const NESTING: Limit = Limit::new("levels of nesting", 256);
pub(crate) const BONES: Limit = Limit::new("bones", 4_096);
pub(crate) const VERTICES: Limit = Limit::new("vertices", 1 << 24);
