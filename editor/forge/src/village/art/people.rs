//! Villagers, put together from a face, hair, a hat, clothes and limbs.
//!
//! Each drawing holds the front, the right side and the back. The views between them are the front
//! or the back, turned. A card mirrors those for the diagonals to the left.

use super::{
    canvas::Canvas,
    palette::{Ink, Ramp::*},
    sheet::Clip,
};

const FACE: &str = "
    ...333333... ...333333... ...333333...
    ..33333333.. ..33333333.. ..33333333..
    .3333333333. .3333333333. .3333333333.
    .3333333333. .3333333333. .3333333333.
    .2333333332. .3333333333. .3333333333.
    .2344444432. .2333334444. .2333333332.
    234a4444a432 .2333344a44. 223333333322
    234a4444a432 .2332344a444 223333333322
    .2D444444D2. ..22233D444. .2233333322.
    ..22344322.. ....2233332. ..22222222..";

pub const SHORT_HAIR: &str = "
    .....3443.3... ....3.3443.... .....3443.3...
    ...34555433... ...33455543... ...34555433...
    ..3455443333.. ..3345544443.. ..3455443333..
    .344344333332. .334443344343. .344443433332.
    .343343333322. .333433333433. .344334333322.
    .333233223322. .2333333232332 .334333332322.
    .332.32..2322. .2333322.2..2. .333333232222.
    .22...2....22. .223322....... .233232232221.
    .2..........1. .2222.2....... ..2222222211..
    .............. ..221......... ..1221221211..
    .............. ...1.......... ....1.11.1....";

pub const LONG_HAIR: &str = "
    .....3443..... .....3443..... .....3443.....
    ...34554333... ...33455543... ...34554333...
    ..3455433433.. ..3345544443.. ..3455443333..
    .344443234332. .334443334443. .344544333332.
    .344332.23332. .334333333333. .344434333322.
    .3432.....232. .3343333222.2. .343433333322.
    .332.......22. .3333332...... .343433332322.
    333........221 .333332....... 33433333232221
    332........221 2333322....... 33433233232221
    332........221 2333221....... 33333233232221
    3321......1221 233221........ 23332232222211
    232........221 23221......... 23232232212211
    .22........11. 2221.......... .222122121211.
    .1..........1. .11........... ..21.121.11...";

pub const BEARD: &str = "
    .............. .............. ..............
    .............. .............. ..............
    .............. .............. ..............
    .............. .............. ..............
    .............. .............. ..............
    .3..........2. ..333......... .3..........2.
    343.44..44.332 .34433..444... 34433333333322
    33..........22 .33332........ 33433433332322
    .2..........2. .2332......... .233333232222.
    ..3..4444..2.. ..22..3..4444. ..2222222211..
    ..3444224332.. ......3444422. ..............
    ...34443332... .......344433. ..............
    ....344332.... ........34332. ..............
    .....3432..... .........332.. ..............
    ......32...... ..........2... ..............";

pub const FEATHERED_CAP: &str = "
    ..............gf.. ..fg.............. ..fg..............
    .............gfe.. ..efg............. ..efg.............
    .......4443.gfe... ...efg.3444....... ...efg.4443.......
    .....44544333e.... ....ef3345544..... ....ef4544333.....
    ....4454433332.... ....333344444..... ....4454433332....
    ...344433333222... ...23333333333443. ...344433333222...
    ..22222222221111.. ..1122222222222222 ..22222222221111..";

pub const STRAW_HAT: &str = "
    .................. .................. ..................
    .................. .................. ..................
    ......455443...... ......455443...... ......455443......
    .....45444333..... .....45444333..... .....45444333.....
    .....ddddcccb..... .....ddddcccb..... .....ddddcccb.....
    ..44544444433333.. ..44544444433333.. ..44544444433333..
    445443434333323222 445443434333323222 445443434333323222
    .3322222222222211. .3322222222222211. .3322222222222211.";

pub const TOQUE: &str = "
    ......44.443...... ......44.443...... ......44.443......
    ....4444444433.... ....4444444433.... ....4444444433....
    ...444344434332... ...444344434332... ...444344434332...
    ...344344333322... ...344344333322... ...344344333322...
    ....3323323222.... ....3323323222.... ....3323323222....
    ....4444433332.... ....4444433332.... ....4444433332....
    ....3333332222.... ....3333332222.... ....3333332222....";

pub const BOW: &str = "
    .................. .................. ..................
    .................. .................. ..................
    .................. .................. ..................
    ..........ed.ed... ...ed.ed.......... ...ed.ed..........
    ..........ddcdc... ...ddcdc.......... ...ddcdc..........
    ..........c...b... ...c...b.......... ...c...b..........";

pub const TUNIC: &str = "
    ..deeeeedc.. ...cdeeedd.. ..deeeeedc..
    ..cddeddcb.. ..dccddddc.. ..cddddccb..
    ..344dc332.. .dcb34443... ..34edc332..
    ..344dc332.. .cb.34443... ..34ddc332..
    ..3444c332.. ....33442... ..344cb332..
    ..CCCyxCBB.. ...BBCCCy... ..CCCCCBBB..
    ..34443332.. ...234443... ..34433332..
    .3443233322. ..22334433.. .3443333322.
    .2332112221. ..12223322.. .2332222221.";

pub const DRESS: &str = "
    ..34eeed32.. ....344ed... ..34444332..
    ..34d33d32.. ...23444d... ..34d33d32..
    ..34eeed32.. ...23344ed.. ..344dd332..
    ..33eedd22.. ....2334ed.. ..33433322..
    ..ddddddcc.. ...dccddd... ..ddeccecc..
    ..3eeeedd2.. ..c23344ed.. ..34d33d32..
    .34eeeedd32. ..233434ed.. .344d33c322.
    .34eeeedd32. ..233434eed. .3443433322.
    344eededd322 .2233434edd. 344334332322
    343ddddcc221 .2232333ddc. 343334332221
    232322322211 .1222232222. 232322322211";

pub const ROBE: &str = "
    ..deeeeddc.. ...cdeeed... ..deeeeddc..
    ..34deed32.. ...2344de... ..3deeddc2..
    ..344ed332.. ...23444d... ..34dddc32..
    ..344ed332.. ...23444d... ..344dc332..
    ..344ed332.. ...23344d... ..34433332..
    ..344ed332.. ..223344d... ..34433332..
    ..344ed332.. ..223434d... ..34343232..
    .3434ed3232. ..223434ed.. .3443432322.
    .3434ed3232. ..223434ed.. .3433432322.
    .3434ed3222. .2223433ed.. .3433332222.
    .3333ed2222. .2222333ed.. .3333322222.
    .ddddddcccc. .cccdddddd.. .ddddddcccc.";

pub struct Person {
    pub skin: Ink,
    pub hair: (&'static str, Ink),
    /// The drawing, its colour and that of its trimming.
    pub hat: Option<(&'static str, [Ink; 2])>,
    pub clothes: (&'static str, [Ink; 2]),
    /// Pixels taken off a grown-up's height.
    pub shortness: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Front,
    Side,
    Back,
}

impl Person {
    /// `idle-` and `walk-` clips for six of the eight directions.
    pub fn clips(&self) -> Vec<Clip> {
        let directions = [
            ("down", View::Front, 0),
            ("down-right", View::Front, 1),
            ("right", View::Side, 0),
            ("up-right", View::Back, -1),
            ("up", View::Back, 0),
            // A card could mirror this one too, but saved scenes may name its tags.
            ("left", View::Side, 0),
        ];
        let mut clips = Vec::new();
        for (direction, view, turn) in directions {
            let frame = |stride, dip, milliseconds| match self.frame(view, turn, stride, dip) {
                canvas if direction == "left" => (canvas.mirrored(), milliseconds),
                canvas => (canvas, milliseconds),
            };
            let idle = [frame(0, 0, 700), frame(0, 1, 500)];
            let walk = [1, 0, -1, 0].map(|stride: i32| frame(stride, stride.abs(), 130));
            clips.push(Clip::new(format!("idle-{direction}"), idle));
            clips.push(Clip::new(format!("walk-{direction}"), walk));
        }
        clips
    }

    /// `turn` is the way that the side in view slides, for a three-quarter view: 1 is to the right.
    /// `stride` says which foot leads, and `dip` how far the body sinks.
    fn frame(&self, view: View, turn: i32, stride: i32, dip: i32) -> Canvas {
        let mut canvas = Canvas::new(24, 32);
        let (clothes, [cloth, trim]) = self.clothes;
        let (column, neck) = (view as usize, 17 + dip + self.shortness / 2);

        for side in [-1, 1] {
            let (hose, boot) = (Stone.at(2), Wood.at(3));
            if view == View::Side {
                let (foot, far) = (11 + side * stride * 3, i32::from(side < 0));
                canvas.line((11, 25), (foot, 28), hose - far);
                canvas.line((12, 25), (foot + 1, 28), hose - far);
                canvas.stamp(foot, 28, "43.\n332\n222", 0, &[boot - far]);
            } else {
                let (x, lift) = (11 + side * 2, i32::from(side == stride) * 2);
                // Turned, the far foot is a little higher, and both point and swing to the right.
                let lift = lift.max(i32::from(side == turn));
                let foot = x - turn.abs() * side * stride;
                let toe = if turn == 0 { (side * 3 + 1) / 2 } else { 2 };
                canvas.line((x, 24), (foot, 27), hose);
                canvas.line((x + 1, 24), (foot + 1, 27), hose);
                canvas.stamp(foot, 28 - lift, "43\n32\n21", 0, &[boot]);
                canvas.put(foot + toe, 30 - lift, boot - 1);
            }
        }

        let body = [cloth, trim, Wood.at(3), Straw.at(4)];
        // The far arm goes behind the body.
        let arm = |canvas: &mut Canvas, side: i32| {
            let (x, length) = (11 + side * 5 - turn.abs() * side, 4 + side * stride);
            canvas.rect(x, neck + 1, 2, length, cloth - i32::from(side > 0));
            canvas.lighten(x + i32::from(side < 0), neck + 2, 1, length - 1, -1);
            canvas.stamp(x, neck + 1 + length, "43\n32", 0, &[self.skin]);
        };
        if turn != 0 {
            arm(&mut canvas, turn);
        }
        let mut layer = Canvas::new(24, 32);
        layer.stamp(6, neck, clothes, column, &body);
        canvas.paste(0, 0, &layer.slid(9..15, turn));
        if view == View::Side {
            let hand = 11 - stride * 3;
            canvas.line((11, neck + 2), (hand, neck + 5), cloth - 2);
            canvas.line((12, neck + 2), (hand + 1, neck + 5), cloth + 1);
            canvas.stamp(hand, neck + 6, "34\n23", 0, &[self.skin]);
        } else {
            let near = [-1, 1].into_iter().filter(|&side| side != turn);
            near.for_each(|side| arm(&mut canvas, side));
        }

        let crown = 7 + dip + self.shortness;
        let face = [self.skin, Violet.at(3), Blossom.at(4)];
        let mut head = Canvas::new(24, 32);
        head.stamp(6, crown, FACE, column, &face);
        head.stamp(5, crown - 1, self.hair.0, column, &[self.hair.1]);
        let mut head = head.slid(8..16, turn).slid(8 + turn..16 + turn, turn);
        if turn < 0 {
            // An ear and a cheek come round the edge.
            head.stamp(15, crown + 6, "3.4\n2.3\n.32", 0, &[self.skin]);
        }
        canvas.paste(0, 0, &head);
        if let Some((hat, inks)) = self.hat {
            canvas.stamp(3 + turn.abs(), crown - 5, hat, column, &inks);
        }
        canvas.outlined()
    }
}
