//! The ally: a round owl in a scarf, who carries a lantern.

use super::{
    ink::*,
    motion::{Channel::*, Motion},
    rigging::Character,
};

const FEATHER: Tone = Tone(0xd9954f, 0x96564c);
const SCARF: [&str; 2] = ["scarf-1", "scarf-2"];
const WING: [&str; 2] = ["wing-1", "wing-2"];
const FAR_WING: [&str; 2] = ["far-wing-1", "far-wing-2"];

pub fn build() -> Character {
    let mut owl = Character::new("owl", 2.2, 2.2);
    owl.joint("base", "root", [0, 0]);
    owl.joint("body", "base", [0, 102]);
    owl.joint("head", "body", [2, 116]);
    owl.joint("face", "head", [8, 130]);
    owl.joint("muzzle", "head", [24, 122]);
    owl.chain(&WING, "body", &[[-16, 108], [-38, 112], [-66, 112]]);
    owl.chain(&FAR_WING, "body", &[[16, 108], [36, 112], [60, 112]]);
    owl.chain(&SCARF, "body", &[[-12, 108], [-26, 96], [-42, 86]]);
    owl.chain(&["tail"], "body", &[[-10, 86], [-24, 68]]);
    owl.chain(&["lantern"], "body", &[[5, 74], [5, 46]]);
    body(&mut owl);
    head(&mut owl);
    owl.clip("idle", 1.8, |motion| {
        fly(motion, 0.0, 3);
        motion.wave("head", Turn, [-8.0, 8.0], 1, 0.25);
        motion.show("eyes", "0:open 1.2:shut 1.32:open");
    });
    owl.clip("walk", 0.8, |motion| fly(motion, -16.0, 2));
    owl.clip("attack", 0.6, attack);
    owl.clip("hit", 0.3, hit);
    owl.clip("die", 0.9, die);
    owl
}

fn body(owl: &mut Character) {
    let far = shape(
        "M14 114 C28 126 48 126 66 120 Q64 112 56 111 Q56 103 46 103 Q43 95 34 98 Q24 92 14 100Z",
        FEATHER,
    )
    .shade(11.0)
    .line("M56 111 L44 114 M46 103 L36 109", 1.4);
    owl.part("far-wing", &FAR_WING, far);
    let tail = shape(
        "M-16 92 L-32 72 Q-27 68 -22 71 Q-20 64 -14 67 Q-9 64 -6 69 L-2 84Z",
        WOOD,
    );
    owl.part("tail", &["tail"], tail);
    let lantern = Drawing::default()
        .line("M5 78 L5 60", 3.0)
        .shape("M-3 60 L13 60 Q17 50 12 43 L-2 43 Q-7 50 -3 60Z", AMBER)
        .patch(oval(5.5, 51.0, 4.0, 5.5), Tone(LIGHT, LIGHT))
        .detail(
            "M-6 59 Q5 70 16 59 Q5 56 -6 59Z M-4 44 Q5 42 14 44 L12 40 Q5 38 -2 40Z",
            TEAL,
        );
    owl.part("lantern", &["lantern"], lantern);
    let body = shape(
        "M-20 120 C-32 98 -22 76 2 76 C26 76 32 100 22 120Z",
        FEATHER,
    )
    .patch(oval(8.0, 94.0, 16.0, 19.0), CREAM)
    .stroke(
        "M0 96 L3 92 L6 96 M11 97 L14 93 L17 97 M5 88 L8 84 L11 88",
        1.9,
        FEATHER.1,
    )
    .detail(
        "M-4 79 Q-7 71 -2 71 L0 73 L3 70 Q6 73 3 79Z M8 79 Q6 72 10 71 L12 74 L15 72 Q17 76 14 80Z",
        AMBER,
    );
    owl.part("body", &["body"], body);
    let tail = shape(
        "M-10 112 Q-26 102 -46 94 L-40 90 L-42 81 Q-22 90 -8 102Z",
        TEAL,
    )
    .patch("M-34 104 L-29 82 L-25 84 L-30 106Z", CREAM);
    owl.part("scarf-end", &SCARF, tail);
    let wing = shape("M-14 114 C-30 128 -54 128 -74 120 Q-72 111 -63 110 Q-62 101 -52 101 Q-48 93 -38 96 Q-26 90 -14 100Z", FEATHER)
        .shade(5.0)
        .patch("M-54 130 Q-44 108 -22 106 L-20 86 L-80 90 L-80 130Z", WOOD)
        .line("M-63 110 L-50 114 M-52 101 L-41 108 M-38 96 L-31 104", 1.4);
    owl.part("wing", &WING, wing);
    let scarf = shape(
        "M-23 116 L25 116 Q28 108 22 105 Q2 97 -20 104 Q-26 108 -23 116Z",
        TEAL,
    );
    owl.part("scarf", &["body"], scarf);
}

fn head(owl: &mut Character) {
    let head = shape("M-25 128 Q-26 140 -21 146 Q-27 153 -27 163 Q-16 160 -9 153 Q3 156 15 153 Q22 160 31 162 Q32 152 27 145 C36 126 28 110 3 110 Q-22 110 -25 128Z", FEATHER)
        .shade(7.0)
        .patch("M10 139 C2 152 -17 146 -16 130 C-15 114 4 112 11 117 C20 112 32 118 31 132 C30 146 16 149 10 139Z", CREAM)
        .line("M-21 146 L-16 149 M0 152 L3 148 L6 152", 1.3)
        .detail("M7 127 Q11 131 16 127 Q16 121 12 116 Q8 121 7 127Z", AMBER);
    owl.part("head", &["head"], head);
    owl.slot("eyes", &["face"], Some("open"));
    let open = Drawing::default()
        .detail(disc(-2.5, 132.0, 7.6) + &oval(21.5, 132.5, 5.8, 7.2), AMBER)
        .flat(disc(-1.3, 132.0, 5.2) + &oval(22.3, 132.5, 3.9, 5.0), INK)
        .flat(disc(0.6, 134.4, 2.0) + &disc(23.6, 134.8, 1.6), LIGHT);
    owl.attach("default", "open", open);
    owl.attach(
        "default",
        "shut",
        Drawing::default().line("M-11 132 Q-3 125 5 132 M16 132 Q22 126 28 133", 3.0),
    );
}

fn fly(motion: &mut Motion, lean: f32, beats: u32) {
    motion.ripple(&WING, [-30.0, 32.0], beats, 0.0);
    motion.ripple(&FAR_WING, [24.0, -34.0], beats, 0.0);
    motion.wave("body", Y, [-4.0, 5.0], beats, 0.1);
    motion.wave("body", Turn, [lean - 2.0, lean + 2.0], beats, 0.3);
    motion.wave("head", Y, [1.0, -1.5], beats, 0.0);
    motion.wave(
        "head",
        Turn,
        [-lean / 2.0 + 1.0, -lean / 2.0 - 1.0],
        beats,
        0.3,
    );
    motion.wave("tail", Turn, [-9.0, 9.0], beats, 0.2);
    motion.wave("lantern", Turn, [-9.0, 9.0], 1, 0.3);
    motion.ripple(&SCARF, [-12.0, 12.0], beats, 0.15);
}

fn attack(motion: &mut Motion) {
    motion.keys("body", X, "0:0 .2:-13 .31:20 .6:0");
    motion.keys("body", Y, "0:0 .2:12 .32:-4 .6:0");
    motion.turn("body", "0:0 .2:20 .31:-24 .6:0");
    motion.squash("head", "0:1 .2:.88 .31:1.14 .44:.97 .6:1");
    motion.whip(&WING, "0:0 .2:-42 .31:46 .48:-18 .6:0", 0.02);
    motion.whip(&FAR_WING, "0:0 .2:34 .31:-46 .48:18 .6:0", 0.02);
    motion.turn("lantern", "0:0 .2:10 .32:-30 .46:34 .6:0");
    motion.show("eyes", "0:open .1:shut .27:open");
    motion.events("strike", &[0.3]);
}

fn hit(motion: &mut Motion) {
    motion.keys("base", X, "0:0 .06:-11 .3:0");
    motion.squash("body", "0:1 .04:.8 .15:1.1 .3:1");
    motion.turn("head", "0:0 .06:20 .2:-6 .3:0");
    motion.turn("lantern", "0:0 .08:40 .21:-16 .3:0");
    motion.show("eyes", "0:shut .26:open");
}

fn die(motion: &mut Motion) {
    motion.keys("body", Y, "0:0 .18:14 .4:-22 .55:-78 .68:-66 .8:-78");
    motion.turn("body", "0:0 .2:25 .55:70 .8:82");
    motion.squash("base", "0:1 .52:1 .58:.82 .7:1.04 .9:1");
    motion.whip(&WING, "0:0 .12:-40 .26:20 .44:-45 .66:-56 .9:-50", 0.02);
    motion.whip(&FAR_WING, "0:0 .12:36 .26:-20 .44:30 .66:-44 .9:-36", 0.02);
    motion.turn("lantern", "0:0 .3:-50 .56:10 .7:-24 .9:-16");
    motion.show("eyes", "0:shut");
}
