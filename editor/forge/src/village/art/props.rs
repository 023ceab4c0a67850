//! Things that stand about the village, and its animals.

use super::{
    canvas::{Canvas, ball_light, chance},
    palette::{Ramp, Ramp::*},
    sheet::Clip,
};
use glam::vec2;

pub fn barrel() -> Canvas {
    const ART: &str = "
        ...555544...
        .5522222244.
        .5223333224.
        .4555544443.
        .deeddccbbb.
        345434332321
        455434332321
        455434332321
        deeeddccbbbb
        455434332321
        345434332321
        344333322211
        .deeddccbbb.
        .3433232211.
        ..33222211..";
    Canvas::sprite(ART, 0, &[Wood.at(3), Stone.at(2)])
}

/// An open crate, heaped with round fruit.
pub fn crate_of(fruit: Ramp) -> Canvas {
    const ART: &str = "
        ....fe.fe.....
        ..feddcddcfe..
        .eddcfe.feddc.
        4dcfeddcddcfe3
        55555555544443
        42222222222232
        44444444333332
        43333333333232
        42222222222232
        44444444333332
        32222222222221";
    Canvas::sprite(ART, 0, &[Wood.at(4), fruit.at(3)])
}

pub fn sacks() -> Canvas {
    const ART: &str = "
        ...4.43..........
        ....432..........
        ....cbb.....4.3..
        ...44432....432..
        ..4554332...cb...
        .455443322.44432.
        .4544333214554332
        44443332214544332
        44433332214443322
        34333322113433221
        .332222111.322211";
    Canvas::sprite(ART, 0, &[Plaster.at(3), Wood.at(4)])
}

pub fn flower_pot(bloom: Ramp) -> Canvas {
    const ART: &str = "
        ....F.....
        .F.FGE.F..
        FGEeEdFGE.
        .EdeedcEd.
        .edFdcdcF.
        edFGEcdFGE
        .dcEcbcbE.
        .55444332.
        .22222111.
        ..443332..
        ..443322..
        ...3322...";
    Canvas::sprite(ART, 0, &[Clay.at(4), Leaf.at(4), bloom.at(3)])
}

pub fn pumpkin() -> Canvas {
    const ART: &str = "
        .....dc.....
        ..443cb332..
        .4543543432.
        454354433322
        443444332321
        343343332221
        .3233322211.
        ..22122111..";
    Canvas::sprite(ART, 0, &[Autumn.at(4), Leaf.at(4)])
}

pub fn cabbage() -> Canvas {
    const ART: &str = "
        ...4554...
        .3455543..
        342554423.
        4432443233
        2343222332
        .22332221.";
    Canvas::sprite(ART, 0, &[Pine.at(4)])
}

pub fn sunflower() -> Canvas {
    const ART: &str = "
        ...4.4...
        .4454443.
        .45CCB43.
        44CDCBB33
        .4CCBBB3.
        343BBB322
        .3333322.
        ...2c2...
        ....d....
        .ee.d....
        eedcd....
        .dc.d.ed.
        ....ceddc
        ....d.cc.
        ....d....
        .ed.c....
        eddcd....
        .c..d.ed.
        ....cddc.
        ....c....
        ....c....";
    Canvas::sprite(ART, 0, &[Straw.at(4), Leaf.at(4), Wood.at(3)])
}

pub fn toadstools() -> Canvas {
    const ART: &str = "
        ..4433.....
        .4g43f2....
        4433f322...
        2222221.43.
        ..ed...4g32
        ..ed...2221
        ..edc...ed.";
    Canvas::sprite(ART, 0, &[Autumn.at(3), Plaster.at(3)])
}

pub fn signpost() -> Canvas {
    const ART: &str = "
        .......43.......
        ..555555554444..
        ..4114141141443.
        ..44444444444333
        ..4141141411433.
        ..222222222222..
        .......21.......
        ..5555555444....
        .44114114143....
        ..3222222222....
        .......21.......
        .......32.......
        .......32.......
        .......32.......
        .......32.......
        ....d..32.e.....
        ....ede32ed.....";
    Canvas::sprite(ART, 0, &[Wood.at(4), Grass.at(3)])
}

pub fn scarecrow() -> Canvas {
    const ART: &str = "
        ........5443........
        .......544332.......
        .......wwwvvv.......
        ....554444433332....
        .......CDDDCB.......
        .......EtEEtD.......
        .......EEEEDC.......
        ........DttC........
        5.eeeeeewwvvddddcc.4
        45eddedeedddccdccb43
        4.ccccdeeddcdcbbbb.3
        .3....deywddcc....2.
        ......dewvdccb......
        ......444333322.....
        ......eddddccb......
        ......ed4dc3cb......
        ......4.3uu2.3......
        .........vu.........
        .........vu.........
        .........vu.........
        .........vu.........
        .........vu.........
        .........vu.........";
    let inks = [Straw.at(4), Slate.at(3), Plaster.at(3), Clay.at(3)];
    Canvas::sprite(ART, 0, &inks)
}

pub fn rock(width: i32, seed: i32) -> Canvas {
    let size = width as f32;
    let mut canvas = Canvas::new(width + 2, width * 2 / 3 + 2);
    let ground = canvas.height as f32 - 2.0;
    for (x, radius) in [(0.45, 0.42), (0.75, 0.26), (0.25, 0.2)] {
        let centre = vec2(1.0 + x * size, ground - radius * size * 0.55);
        canvas.ellipse(centre, vec2(1.0, 0.9) * radius * size, |place| {
            // Rounding the place makes facets of the ball.
            let light = ball_light((place * 1.6).round() / 1.9);
            let speck = chance((place.x * 4.0) as i32, (place.y * 5.0) as i32, seed);
            let mossy = place.y < -0.3 && speck < 0.4;
            (if mossy { Grass } else { Stone }).near(3.0 + 1.9 * light)
        });
    }
    canvas.outlined()
}

pub fn haystack() -> Canvas {
    let mut canvas = Canvas::new(28, 27);
    canvas.rect(13, 1, 2, 6, Wood.at(3));
    for (y, radius) in [(23.0, 12.5), (17.0, 11.0), (12.0, 8.5), (8.0, 5.0)] {
        canvas.ellipse(vec2(14.0, y), vec2(radius, 2.0 + radius / 3.0), |place| {
            let stalk = chance((place.x * radius + 20.0) as i32, y as i32, 1);
            let under = (place.y + stalk * 0.5 > 0.9) as i32;
            Straw.near(3.6 - place.x * 1.3 + stalk * 1.2) - 2 * under
        });
    }
    canvas.outlined()
}

pub fn hen(feathers: Ramp) -> Vec<Canvas> {
    const ART: &str = "
        .......dd.. ........... ...........
        ......444.. ........... ...........
        4.....4t4EE 4......dd.. 44.........
        44...4443d. 44...4444.. 444444.....
        344444443.. 3444444t4EE 34444444d..
        343334433.. 343334433d. 343334444d.
        .3222333... .3222333... .32223334t.
        ..22222.... ..22222.... ..22222.44.
        ...D.D..... ...D.D..... ...D.D...E.";
    let inks = [feathers.at(4), Autumn.at(3), Straw.at(4), Violet.at(3)];
    Vec::from([0, 0, 0, 1, 2, 1, 2, 1].map(|column| Canvas::sprite(ART, column, &inks)))
}

pub fn duck() -> Vec<Canvas> {
    const ART: &str = "
        .......444... .............
        .......4t4dd. .......444...
        .4.....443cc. .......4t4dd.
        .44444443.... .44....443cc.
        .343334443... .344444443...
        ..32223332... ..33223332...
        EFFEEEEEEFFE. .EEFFEEFFEEFE";
    let inks = [Plaster.at(5), Autumn.at(5), Water.at(4), Violet.at(3)];
    let frame = |column| {
        let mut canvas = Canvas::new(13, 7);
        canvas.stamp(0, 0, ART, column, &inks);
        canvas
    };
    Vec::from([0, 0, 0, 1, 1, 1].map(frame))
}

pub fn cat() -> Vec<Clip> {
    const ART: &str = "
        .4...3...... .4...3...... .4...3......
        .44.33...... .44.33...... .44.33......
        4444333..... 4444333..... 4444333.....
        4A444A3...f. 4A444A3....f 4244423.....
        44fef33...4. 44fef33...4. 44fef33.....
        .3ffe2.....3 .3ffe2....3. .3ffe2...f..
        .4ffe332...3 .4ffe332..3. .4ffe332.43.
        .4fe34232..2 .4fe34232..2 .4fe34232..2
        .43433332.3. .43433332.3. .43433332.3.
        .fe.fe2222.. .fe.fe2222.. .fe.fe2222..";
    let inks = [Autumn.at(4), Plaster.at(3), Leaf.at(3)];
    let frames = [(0, 600), (1, 500), (0, 600), (2, 300)]
        .map(|(column, milliseconds)| (Canvas::sprite(ART, column, &inks), milliseconds));
    vec![Clip::new("idle-down", frames)]
}

/// A street lantern, with the clips `dark` and `lit`.
pub fn lantern() -> Vec<Clip> {
    const HEAD: &str = "
        ....43.... ....43.... ....43....
        ...4432... ...4432... ...4432...
        .44433222. .44433222. .44433222.
        4433322211 4433322211 4433322211
        .2cdddcc1. .2ddeddc1. .2cdeedc1.
        .2deffed1. .2defeed1. .2deefed1.
        .2dfggfd1. .2efgfed1. .2defgfe1.
        .2efggfd1. .2efggfd1. .2dfggfe1.
        ..2effe1.. ..2effe1.. ..2effe1..
        ..333221.. ..333221.. ..333221..
        ....21.... ....21.... ....21....";
    const FOOT: &str = "
        ..5443..
        ..4332..
        .544332.
        .433221.
        54433322
        43332211";
    let frame = |column, glass| {
        let mut canvas = Canvas::new(14, 42);
        canvas.rect(6, 12, 1, 24, Wood.at(3));
        canvas.rect(7, 12, 1, 24, Wood.at(2));
        canvas.stamp(4, 14, "443322\n.3..2.\n.3..2.\n3...2.", 0, &[Clay.at(3)]);
        canvas.stamp(3, 35, FOOT, 0, &[Stone.at(3)]);
        canvas.stamp(2, 1, HEAD, column, &[Stone.at(2), glass]);
        (canvas.outlined(), 140)
    };
    vec![
        Clip::new("dark", [frame(0, Slate.at(2))]),
        Clip::new("lit", [0, 1, 0, 2].map(|column| frame(column, Flame.at(3)))),
    ]
}

/// What floats in the air: one clip of one frame for each thing.
pub fn motes() -> Vec<Clip> {
    const SKY_LANTERN: &str = "
        ..1221..
        .122221.
        .123321.
        .234432.
        .235532.
        ..3663..
        ..1551..
        ........";
    const FLOAT: &str = "
        ..b..b..
        ..1221..
        ..2332..
        ..3443..
        ..3554..
        ..4664..
        ..3553..
        dddccccb";
    const MARKER: &str = "
        .55.
        5665
        5665
        4554
        .44.
        ....
        .55.
        .44.";
    let centred = |name: &str, picture: Canvas| {
        let mut canvas = Canvas::new(16, 16);
        canvas.paste(8 - picture.width / 2, 8 - picture.height / 2, &picture);
        Clip::new(name, [(canvas, 1000)])
    };
    let bare = |art: &str, size, ink| {
        let mut canvas = Canvas::new(size, size);
        canvas.stamp(0, 0, art, 0, &[ink]);
        canvas
    };
    let mut puff = Canvas::new(16, 16);
    for (x, y, radius) in [(8.0, 6.0, 5.0), (11.0, 10.0, 4.2), (5.0, 10.0, 4.5)] {
        puff.ellipse(vec2(x, y), vec2(radius, radius), |place| {
            Plaster.near(4.8 + ball_light(place))
        });
    }
    vec![
        centred("smoke", puff),
        centred("firefly", bare("66\n66", 2, Flame.at(3))),
        centred("ember", bare(".2..\n.43.\n3653\n.44.", 4, Flame.at(3))),
        centred("petal", bare("44\n.3", 2, Blossom.at(4))),
        centred("leaf", bare("44.\n.33", 3, Autumn.at(4))),
        centred("sky-lantern", bare(SKY_LANTERN, 8, Flame.at(3))),
        centred(
            "float",
            Canvas::sprite(FLOAT, 0, &[Flame.at(3), Wood.at(3)]),
        ),
        centred("marker", Canvas::sprite(MARKER, 0, &[Flame.at(3)])),
    ]
}
