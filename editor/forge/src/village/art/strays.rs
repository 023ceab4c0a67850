//! What the chores are about: kittens, bells and washing.

use super::{
    canvas::Canvas,
    palette::{Ink, Ramp::*},
    sheet::Clip,
};

/// The kitten's sheet has this fur. Each kitten swaps it for its own.
pub const FUR: Ink = Autumn.at(4);

/// `idle-` and `walk-` clips for `down`, `right` and `up`. The left is the right, mirrored.
pub fn kitten() -> Vec<Clip> {
    const SITTING: &str = "
        ..4...3.... .....4..3.. ..4...3....
        ..44.33.... .....4433.. ..44.33....
        .4444333... ....444433. .4444333...
        .4A444A3... ....4444A3. .4434332...
        .44fef33.4. .4..4444fe. .3433322...
        ..3ffe2...3 3...33ffe.. ..33322..4.
        ..4ffe32..3 3..3443fe.. ..44332...3
        ..4343322.2 2.3434332.. ..43432232.
        ..fe.fe22.. .2233fe.f.. ..33222....";
    const WAGGING: &str = "
        ..4...3.... .....4..3.. ..4...3....
        ..44.33.... .....4433.. ..44.33....
        .4444333... ....444433. .4444333...
        .4A444A3... ....4444A3. .4434332...
        .44fef33..4 4...4444fe. .3433322...
        ..3ffe2..3. .3..33ffe.. ..33322...4
        ..4ffe32.3. 3..3443fe.. ..44332..3.
        ..43433222. 2.3434332.. ..43432232.
        ..fe.fe22.. .2233fe.f.. ..33222....";
    const REACHING: &str = "
        .....4..... ........... ...4...3...
        ...4.3.3... 4.....4..3. ...44.33...
        ...44.33... 3.....4433. ..4444333..
        ..4444333.. 3....444433 ..4434332..
        ..4A444A3.. .3...4444A3 ...3f332...
        ..44fef33.. .34344444fe ...44332...
        ...3ffe2... .3434333fe. ...43432...
        ...43.32... 332...232.. ...33.22...
        ...fe...... f.......fe. ......fe...";
    const GATHERED: &str = "
        ...4.4.3... .4....4..3. ...4...3...
        ...44333... 3.....4433. ...44.33...
        ..4444333.. 3....444433 ..4444333..
        ..4A444A3.. .3...4444A3 ..4434f32..
        ..44fef33.. .34344444fe ...33432...
        ...3ffe2... .3434333fe. ...44332...
        ...43.32... ..332232... ...43432...
        ......fe... ...fe.fe... ...fe......
        ........... ........... ...........";
    let inks = [FUR, Plaster.at(3), Pine.at(3)];
    let mut clips = Vec::new();
    for (column, side) in ["down", "right", "up"].into_iter().enumerate() {
        let frame = |(art, milliseconds)| (Canvas::sprite(art, column, &inks), milliseconds);
        let idle = [(SITTING, 500), (WAGGING, 400)].map(frame);
        let walk = [(REACHING, 110), (GATHERED, 110)].map(frame);
        clips.push(Clip::new(format!("idle-{side}"), idle));
        clips.push(Clip::new(format!("walk-{side}"), walk));
    }
    clips
}

/// A bell that glints, and three pieces of washing. All hang from the top of their frame.
pub fn belongings() -> Vec<Clip> {
    const BELL: &str = "
        ....dcdc.... ....dcdc....
        .....cb..... .....cb.....
        ....4543.... ..6.4543....
        ...455432... .66665432...
        ...454432... ..6454432...
        ...454332... ...454332...
        ..34543322.. ..34543326..
        .3455433221. .3455433221.
        .2222111111. .2222111111.
        .....32..... .....32.....";
    const SHIRT: &str = "
        ..443..332..
        444444333332
        443444333232
        33.4ee4dd.22
        ...444333...
        ...4ee4dd...
        ...444332...
        ...3eedcc...
        ...343322...";
    const APRON: &str = "
        ...d....c...
        ...d4443c...
        ....4443....
        dddddddccccc
        d.44443332.c
        ..44edd332..
        ..44ddc332..
        .4443433322.
        .3434332322.
        .e.e.d.d.c..";
    const SHEET: &str = "
        444444433333
        444434433332
        444434433232
        eeeedeedddcd
        444434433232
        443444333232
        443444332332
        eedeeeddcddc
        343443332332
        343343322322
        .3.33.32.22.";
    let framed = |art, column, inks: [Ink; 2], milliseconds| {
        let mut canvas = Canvas::new(14, 13);
        canvas.paste(0, 0, &Canvas::sprite(art, column, &inks));
        (canvas, milliseconds)
    };
    let brass = [Straw.at(4), Autumn.at(3)];
    let cloth = |name, art, inks| Clip::new(name, [framed(art, 0, inks, 1000)]);
    vec![
        Clip::new(
            "bell",
            [framed(BELL, 0, brass, 500), framed(BELL, 1, brass, 180)],
        ),
        cloth("shirt", SHIRT, [Plaster.at(5), Autumn.at(3)]),
        cloth("apron", APRON, [Blossom.at(4), Plaster.at(5)]),
        cloth("sheet", SHEET, [Plaster.at(5), Water.at(4)]),
    ]
}
