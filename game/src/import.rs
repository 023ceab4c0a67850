//! Stands in for the extension's importers, and refuses every file.
#![allow(missing_docs)]
use fyrox::resource::model::ModelResource;
use fyrox_diorama::ArtResource;
use std::path::Path;

pub enum Asset {
    Sprite(ArtResource),
    Rig(ArtResource),
    Model(ModelResource),
    Map(ModelResource),
}
pub struct Loaded {
    pub asset: Asset,
    pub warnings: Vec<String>,
}
#[derive(serde::Serialize)]
pub struct Report {
    pub warnings: Vec<String>,
}
impl Report {
    pub fn frames(&self) -> impl Iterator<Item = image::RgbaImage> {
        None.into_iter()
    }
}
pub fn load(_: impl AsRef<Path>) -> Result<Loaded, &'static str> {
    Err("this build has no importers")
}
pub fn inspect(_: impl AsRef<Path>) -> Result<Report, &'static str> {
    Err("this build has no importers")
}
