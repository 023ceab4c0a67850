//! PNG and other plain pictures: as pixels, as textures, and as one-frame sheets.

use super::{Result, Source, gpu, limits};
use crate::assets::art::{SheetFrame, SpriteSheet};
use fyrox::{
    core::algebra::Vector2,
    resource::texture::{
        Texture, TextureImportOptions, TextureKind, TexturePixelKind, TextureResource,
    },
};
use image::{
    DynamicImage, ImageEncoder, ImageError, ImageFormat, ImageReader, RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use std::{io::Cursor, path::Path};

/// What a PNG says of itself before its pixels.
struct PngHeader {
    size: [u32; 2],
    /// Three channels of 16 bits.
    is_rgb16: bool,
}

impl PngHeader {
    fn read(bytes: &[u8]) -> Option<Self> {
        let fields = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR")?;
        let [w0, w1, w2, w3, h0, h1, h2, h3, depth, colour] = *fields.first_chunk()?;
        Some(Self {
            size: [[w0, w1, w2, w3], [h0, h1, h2, h3]].map(u32::from_be_bytes),
            is_rgb16: (depth, colour) == (16, 2),
        })
    }
}

impl Source {
    /// Decodes a picture of any colour type and depth, with no gamma applied.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<DynamicImage, String> {
        let size = self.reserve_for(bytes)?;
        image::load_from_memory(bytes).map_err(|error| match error {
            ImageError::Unsupported(_) if size.is_none() => "not a PNG or JPEG picture".into(),
            error => format!("the picture is damaged: {error}"),
        })
    }

    /// Holds the size in a picture's header to our limits. `None` if it has none that can be read.
    fn reserve_for(&mut self, bytes: &[u8]) -> Result<Option<[u32; 2]>, String> {
        let size = PngHeader::read(bytes)
            .map(|header| header.size)
            .or_else(|| {
                // TGA alone has no signature.
                let format = image::guess_format(bytes).unwrap_or(ImageFormat::Tga);
                let reader = ImageReader::with_format(Cursor::new(bytes), format);
                reader.into_dimensions().ok().map(Into::into)
            });
        size.map(|[width, height]| self.reserve_picture(width, height))
            .transpose()?;
        Ok(size)
    }

    /// Decodes a picture as the engine does, within our limits.
    pub fn decode_texture(
        &mut self,
        bytes: &[u8],
        options: TextureImportOptions,
    ) -> Result<Texture, String> {
        let texture = match PngHeader::read(bytes) {
            _ if self.inspecting() => self.decode(bytes).map(|_| Texture::default()),
            // The engine uploads rows of 6-byte pixels as if they were padded to 4 bytes, which
            // shears every picture and mipmap of odd width.
            Some(header) if header.is_rgb16 => {
                to_texture(&self.decode(bytes)?.into_rgba16().into(), options)
            }
            Some(_) => return self.load_texture(bytes, options),
            None => to_texture(&self.decode(bytes)?, options),
        };
        self.admit(texture?)
    }

    /// Leaves the decoding to the engine, which also reads TGA and DDS.
    pub fn load_texture(
        &mut self,
        bytes: &[u8],
        options: TextureImportOptions,
    ) -> Result<Texture, String> {
        self.reserve_for(bytes)?;
        let texture = Texture::load_from_memory(bytes, options);
        self.admit(texture.map_err(|error| format!("the picture is damaged: {error}"))?)
    }

    /// Refuses a texture that the GPU cannot hold.
    pub fn admit(&self, texture: Texture) -> Result<Texture, String> {
        if let Some(size) = texture
            .kind()
            .rectangle_size()
            .filter(|_| !self.inspecting())
        {
            limits::PICTURE_SIDE.check(size.max())?;
            gpu::admit(self.path(), size.max())?;
        }
        Ok(texture)
    }

    /// The pixels of a picture file, with straight alpha.
    pub fn image(&mut self, file: &Path) -> Result<RgbaImage> {
        let bytes = self.read(file)?;
        let image = self
            .decode(&bytes)
            .map_err(|cause| self.error_in(file, cause))?;
        Ok(image.into_rgba8())
    }

    /// A picture file as a texture, and its size. Inside a project it is that file's own resource.
    pub fn texture(&mut self, file: &Path) -> Result<(TextureResource, [u32; 2])> {
        if let Some((texture, [width, height])) = self.shared_texture(file)? {
            self.reserve_picture(width, height)
                .map_err(|cause| self.error_in(file, cause))?;
            return Ok((texture, [width, height]));
        }
        let image = self.image(file)?;
        let size = image.dimensions().into();
        Ok((self.embed(image)?, size))
    }

    /// The project's own resource for a PNG, and its size.
    pub fn shared_texture(&self, file: &Path) -> Result<Option<(TextureResource, [u32; 2])>> {
        let Some(project) = self.project_of(file) else {
            return Ok(None);
        };
        let header = PngHeader::read(&self.read(file)?);
        Ok(header.and_then(|header| Some((project.try_request(file)?, header.size))))
    }

    /// Makes a texture that has no file, set up as one from a file would be.
    pub fn embed(&self, image: RgbaImage) -> Result<TextureResource> {
        let texture = if self.inspecting() {
            let (width, height) = image.dimensions();
            let kind = TextureKind::Rectangle { width, height };
            Texture::from_bytes(kind, TexturePixelKind::RGBA8, image.into_raw())
                .ok_or_else(|| "a picture is cut off".into())
        } else {
            to_texture(&image.into(), TextureImportOptions::default())
        };
        texture
            .and_then(|texture| self.admit(texture))
            .map(TextureResource::new_embedded)
            .map_err(|cause| self.error(cause))
    }
}

/// The engine makes mipmaps only while it decodes a file, so the pixels pass through one.
fn to_texture(image: &DynamicImage, options: TextureImportOptions) -> Result<Texture, String> {
    let mut png = Vec::new();
    PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::NoFilter)
        .write_image(
            image.as_bytes(),
            image.width(),
            image.height(),
            image.color().into(),
        )
        .map_err(|error| error.to_string())?;
    Texture::load_from_memory(&png, options).map_err(|error| error.to_string())
}

/// A plain picture as a sheet of one frame.
pub(super) fn read(source: &mut Source) -> Result<SpriteSheet> {
    let bytes = source.read(source.path())?;
    let image = source.decode(&bytes).map_err(|cause| source.error(cause))?;
    if is_animated(&bytes) {
        source.warn("an animated PNG or GIF shows only its first frame");
    }
    let size = Vector2::new(image.width(), image.height());
    Ok(SpriteSheet {
        texture: source.embed(image.into_rgba8())?,
        frames: vec![SheetFrame::whole(Vector2::zeros(), size, 100)],
        tags: Vec::new(),
    })
}

fn is_animated(bytes: &[u8]) -> bool {
    let (marker, before): (&[u8; 4], _) = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => (b"acTL", Some(b"IDAT")),
        Ok(ImageFormat::Gif) => (b"NETS", None),
        _ => return false,
    };
    let head = bytes.windows(4).take(1 << 16);
    head.take_while(|&word| before.is_none_or(|end| word != end))
        .any(|word| word == marker)
}
