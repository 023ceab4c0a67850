//! The guess: which groups of tiles are things that stand, and which are ground.

use super::{
    Site,
    hints::LayerHint,
    touching::{Seam, groups, seams},
};
use fyrox::fxhash::{FxHashMap, FxHashSet};
use glam::{IVec2, Vec3, ivec2};
use std::rc::Rc;

/// In cells. A larger group is a wall, a hedge or a street of houses, and is cut up.
const LARGEST_PROP: IVec2 = ivec2(20, 14);
/// In cells. A longer column of a cut-up group runs into the distance, and not upwards.
const TALLEST_WALL: usize = 8;
/// In cells. Even what was drawn as one picture is ground if it is taller.
const TALLEST_PICTURE: i32 = 24;
/// In cells.
const WIDEST_DOOR: i32 = 2;
/// How far apart the colours of a patch's two rims may be, in sRGB from 0 to 255.
const SAME_COLOUR: f32 = 36.0;

/// The pieces of each prop that is painted in tile layers.
pub(super) fn find(site: &Site) -> Vec<Vec<usize>> {
    let may_stand = |&piece: &usize| {
        let piece = &site.pieces[piece];
        let is_thing = piece.is_on_floor && piece.kind.is_solid_art;
        !piece.is_object() && piece.kind.stand.unwrap_or(is_thing)
    };
    let (in_cells, larger): (Vec<_>, Vec<_>) = (0..site.pieces.len())
        .filter(may_stand)
        .partition(|&piece| site.pieces[piece].fills_cell);
    let seams = seams(site, &in_cells);
    let mut leaving = vec![[None; 2]; site.pieces.len()];
    for seam in &seams {
        leaving[seam.from][seam.axis] = Some(*seam);
    }

    let mut candidates = Vec::new();
    for pieces in groups(&in_cells, seams.iter()) {
        let group = TileGroup::new(site, pieces);
        if group.is_terrain() {
            continue;
        }
        match group.is_one_thing() {
            true => candidates.push(group),
            false => candidates.extend(group.cut_up(&leaving)),
        }
    }
    candidates.retain(|group| !group.is_painted_on_ground());
    let mut props = with_their_likes(candidates);
    add_doors(site, &in_cells, &mut props);
    let tall = larger.into_iter().filter(|&piece| is_tall(site, piece));
    props.extend(tall.map(|piece| vec![piece]));
    props
}

/// Those that stand by what the map says of them, and their likes where it says nothing: the
/// trees beyond the fence have no collision shapes.
fn with_their_likes(candidates: Vec<TileGroup>) -> Vec<Vec<usize>> {
    let stands: Vec<_> = candidates.iter().map(TileGroup::stands).collect();
    let mut votes: FxHashMap<usize, i64> = FxHashMap::default();
    for (group, &stands) in candidates.iter().zip(&stands) {
        let against = i64::from(group.size().y == 1);
        for tile in group.tiles() {
            *votes.entry(tile).or_default() += if stands { 2 } else { -against };
        }
    }
    let has_likes = |group: &TileGroup| group.tiles().all(|tile| votes[&tile] > 0);
    let chosen = candidates.into_iter().zip(stands);
    chosen
        .filter(|(group, stands)| *stands || has_likes(group))
        .map(|(group, _)| group.pieces)
        .collect()
}

/// A door can be walked into, so no seam holds it. It has its prop on both sides.
fn add_doors(site: &Site, pieces: &[usize], props: &mut [Vec<usize>]) {
    let place = |piece: usize| (site.pieces[piece].kind.layer, site.coverage[piece].block);
    let owners = props.iter().zip(0..);
    let owners: FxHashMap<_, usize> = owners
        .flat_map(|(prop, number)| prop.iter().map(move |&piece| (place(piece), number)))
        .collect();
    for &piece in pieces {
        let (layer, block) = place(piece);
        let owner = |step: IVec2| owners.get(&(layer, block + step)).copied();
        let beside = |way: IVec2| (1..=WIDEST_DOOR).find_map(|cells| owner(way * cells));
        if let (None, Some(prop)) = (owner(IVec2::ZERO), owner(IVec2::NEG_Y))
            && [beside(IVec2::X), beside(IVec2::NEG_X)] == [Some(prop); 2]
        {
            props[prop].push(piece);
        }
    }
}

/// A tile that is larger than its cell stands alone, unless it is a block of isometric terrain.
fn is_tall(site: &Site, piece: usize) -> bool {
    let kind = &site.pieces[piece].kind;
    let [low, high] = site.coverage[piece].visible(site.cell);
    let size = (high - low) / site.cell;
    let is_block = !kind.is_orthogonal && (0.9..1.1).contains(&size.x);
    kind.stand.unwrap_or(match kind.hint {
        LayerHint::Above | LayerHint::Props => size.y > 1.0,
        LayerHint::None => size.y > 1.25 && !is_block && !kind.pixels.is_full(),
        LayerHint::Ground => false,
    })
}

/// Tiles that touch.
struct TileGroup<'a> {
    site: &'a Site<'a>,
    pieces: Vec<usize>,
    /// Its first and last cells.
    corners: [IVec2; 2],
}

impl<'a> TileGroup<'a> {
    fn new(site: &'a Site, pieces: Vec<usize>) -> Self {
        let blocks = pieces.iter().map(|&piece| site.coverage[piece].block);
        let corners = blocks.fold([IVec2::MAX, IVec2::MIN], |[low, high], block| {
            [low.min(block), high.max(block)]
        });
        Self {
            site,
            pieces,
            corners,
        }
    }

    fn size(&self) -> IVec2 {
        self.corners[1] - self.corners[0] + 1
    }

    fn kinds(&self) -> impl Iterator<Item = &super::PieceKind> {
        (self.pieces.iter()).map(|&piece| &*self.site.pieces[piece].kind)
    }

    /// A number for each piece, which is the same where they show one tile.
    fn tiles(&self) -> impl Iterator<Item = usize> {
        self.kinds().map(|kind| Rc::as_ptr(&kind.pixels).addr())
    }

    fn share(&self, test: impl Fn(&super::PieceKind) -> bool) -> f32 {
        self.kinds().filter(|kind| test(kind)).count() as f32 / self.pieces.len() as f32
    }

    /// From near 0, for one tile over and over, to 1 if no tile repeats.
    fn variety(&self) -> f32 {
        self.tiles().collect::<FxHashSet<_>>().len() as f32 / self.pieces.len() as f32
    }

    fn rows(&self, wanted: impl Fn(i32) -> bool) -> impl Iterator<Item = usize> {
        (self.pieces.iter().copied())
            .filter(move |&piece| wanted(self.site.coverage[piece].block.y))
    }

    fn is_told_to_stand(&self) -> bool {
        self.kinds().any(|kind| kind.stand == Some(true))
    }

    /// A pond or a patch of earth is in the way too, but has one rim all round. A house has a roof
    /// at one end and a wall at the other.
    fn is_terrain(&self) -> bool {
        let is_named =
            |kind: &super::PieceKind| matches!(kind.hint, LayerHint::Above | LayerHint::Props);
        if self.is_told_to_stand() || self.share(is_named) > 0.0 || self.size().min_element() < 2 {
            return false;
        }
        let [top, bottom] = self.corners.map(|corner| {
            let rim = self.rows(move |y| y == corner.y);
            let colours: Vec<_> = rim
                .map(|piece| self.site.pieces[piece].kind.pixels.colour)
                .collect();
            colours.iter().sum::<Vec3>() / colours.len() as f32
        });
        let is_patch = self.variety() < 0.6
            && self.share(|kind| kind.pixels.is_full()) > 0.15
            && top.distance(bottom) < SAME_COLOUR;
        is_patch || self.share(|kind| kind.pixels.looks_like_water()) > 0.8
    }

    /// A flower or a ledge in a square of grass would raise that square with it.
    fn is_painted_on_ground(&self) -> bool {
        let has_own = |&&piece: &&usize| self.site.pieces[piece].has_own_ground;
        let painted = self.pieces.iter().filter(has_own).count();
        self.size().y <= 2 && 2 * painted >= self.pieces.len() && !self.is_told_to_stand()
    }

    fn is_one_thing(&self) -> bool {
        let size = self.size();
        let is_a_run = (size.y == 1 || size.y > 2 * size.x + 1) && self.variety() < 0.7;
        self.kinds().any(|kind| kind.prop.is_some())
            || size.cmple(LARGEST_PROP).all()
                && 2 * self.pieces.len() as i32 > size.element_product()
                && !is_a_run
                && self.tiles().collect::<FxHashSet<_>>().len() as i32 * 2 > size.y.min(4)
    }

    /// The parts that were drawn as one, with the short columns of a wall kept whole. What is left
    /// of a long column lies flat if it is opaque: it is the top of a wall or a cliff.
    fn cut_up(self, leaving: &[[Option<Seam>; 2]]) -> Vec<Self> {
        let along = |axis: usize| {
            (self.pieces.iter()).filter_map(move |&piece| leaving[piece][axis].as_ref())
        };
        let columns = groups(&self.pieces, along(1)).into_iter();
        let in_walls: FxHashSet<usize> = columns
            .map(|column| Self::new(self.site, column))
            .filter(|column| column.pieces.len() <= TALLEST_WALL && column.variety() > 0.5)
            .flat_map(|column| column.pieces)
            .collect();
        let holds = |seam: &&Seam| seam.is_drawn || seam.axis == 1 && in_walls.contains(&seam.from);
        let parts = groups(&self.pieces, along(0).chain(along(1)).filter(holds));
        let is_upright = |part: &Self| {
            let is_top = part.share(|kind| kind.pixels.is_full()) == 1.0
                && !part.pieces.iter().any(|piece| in_walls.contains(piece));
            part.is_told_to_stand() || !is_top && part.size().y <= TALLEST_PICTURE
        };
        let parts = parts.into_iter().map(|part| Self::new(self.site, part));
        parts.filter(is_upright).collect()
    }

    fn stands(&self) -> bool {
        let has = |hint| self.kinds().any(|kind| kind.hint == hint);
        let is_tall = self.size().y > 1;
        // Its lowest row may be steps or roots, which can be walked on.
        let base: Vec<_> = self.rows(|y| y + 1 >= self.corners[1].y).collect();
        let blocked = base.iter().filter(|&&piece| self.site.is_blocked(piece));
        let is_in_the_way = 3 * blocked.count() >= base.len();
        if self.is_told_to_stand() || has(LayerHint::Above) || has(LayerHint::Props) {
            true
        } else if has(LayerHint::Ground) {
            is_tall && is_in_the_way
        } else if self.site.blocked.is_empty() {
            // With no collision shapes to go by, a picture with an outline of its own stands.
            is_tall && self.variety() > 0.6 && self.share(|kind| kind.pixels.is_full()) < 1.0
        } else {
            is_in_the_way
        }
    }
}
