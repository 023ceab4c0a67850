//! The enemy that keeps its distance: a floating robe with a bird's skull and a staff.

use super::{
    ink::*,
    motion::{Channel::*, Motion},
    rigging::Character,
};

const SKIRT: [&str; 3] = ["skirt-1", "skirt-2", "skirt-3"];
const HOOD: [&str; 2] = ["hood-1", "hood-2"];
/// Each skin's cloth, trim and fire.
const SKINS: [(&str, Tone, Tone, Tone); 2] = [
    ("default", PLUM, CORAL, Tone(0xff8a5c, 0xe2475c)),
    ("frost", TEAL, CREAM, ICE),
];

pub fn build() -> Character {
    let mut cultist = Character::new("cultist", 2.0, 2.5);
    cultist.joint("base", "root", [0, 0]);
    cultist.joint("body", "base", [0, 92]);
    cultist.chain(&SKIRT, "body", &[[0, 84], [-1, 60], [-4, 38], [-10, 12]]);
    cultist.joint("head", "body", [2, 114]);
    cultist.joint("face", "head", [12, 134]);
    cultist.chain(&HOOD, "head", &[[-10, 150], [-28, 152], [-46, 132]]);
    cultist.chain(&["arm"], "body", &[[-18, 102], [-36, 70]]);
    cultist.chain(&["staff-arm"], "body", &[[16, 100], [50, 84]]);
    cultist.joint("staff", "staff-arm", [54, 84]);
    cultist.joint("muzzle", "staff", [60, 158]);
    robe(&mut cultist);
    head(&mut cultist);
    staff(&mut cultist);
    cultist.clip("idle", 2.2, |motion| float(motion, 0.0, 1));
    cultist.clip("walk", 1.2, |motion| float(motion, 1.0, 2));
    cultist.clip("attack", 0.9, attack);
    cultist.clip("hit", 0.3, hit);
    cultist.clip("die", 0.9, die);
    cultist
}

fn dress(
    cultist: &mut Character,
    name: &str,
    bones: &[&str],
    draw: impl Fn(Tone, Tone, Tone) -> Drawing,
) {
    cultist.slot(name, bones, Some(name));
    for (skin, cloth, trim, fire) in SKINS {
        cultist.attach(skin, name, draw(cloth, trim, fire));
    }
}

fn robe(cultist: &mut Character) {
    let lining = shape(
        "M-22 70 Q-28 36 -40 20 Q-26 22 -18 32 Q-12 16 -14 6 Q0 14 4 28 Q14 22 16 12 Q26 30 20 70Z",
        NIGHT,
    );
    cultist.part("lining", &SKIRT, lining);
    dress(cultist, "sleeve", &["staff-arm"], |cloth, trim, _| {
        shape("M12 106 Q30 104 48 94 Q48 74 38 58 Q28 78 12 86Z", cloth)
            .band("M41 102 Q42 78 32 62 L56 50 L56 100Z", trim)
    });
    dress(
        cultist,
        "robe",
        &["body", SKIRT[0], SKIRT[1], SKIRT[2]],
        |cloth, trim, _| {
            shape("M-18 114 C-24 90 -22 62 -38 34 Q-27 36 -21 44 Q-20 28 -26 16 Q-10 22 -5 36 Q2 28 2 16 Q14 26 15 40 Q22 36 25 26 C33 56 24 88 20 114Z", cloth)
            .shade(9.0)
            .band("M1 110 L16 110 L18 58 L9 46 L0 58Z", trim)
            .shadow("M-30 120 L-30 88 Q0 74 30 90 L30 120Z")
            .line("M-14 72 Q-16 56 -21 44 M-5 58 L-5 36", 1.6)
            .flat("M9 76 L14 68 L9 60 L4 68Z", INK)
            .flat(disc(9.0, 68.0, 1.9), AMBER.0)
        },
    );
    dress(cultist, "arm", &["arm"], |cloth, trim, _| {
        Drawing::default()
            .detail(
                "M-40 72 Q-46 62 -42 52 L-38 61 L-35 49 L-32 61 L-26 54 Q-25 64 -29 72Z",
                CREAM,
            )
            .shape(
                "M-14 108 C-30 108 -36 88 -52 66 Q-38 64 -22 70 Q-14 88 -14 108Z",
                cloth,
            )
            .band("M-54 75 Q-36 71 -16 78 L-16 56 L-56 56Z", trim)
    });
    dress(cultist, "mantle", &["body"], |cloth, _, _| {
        shape("M-16 122 Q-30 112 -36 96 L-24 98 L-20 88 L-9 95 L0 85 L9 95 L20 89 L23 99 L34 98 Q28 114 18 122Z", cloth)
            .shade(4.0)
            .shadow(oval(0.0, 116.0, 25.0, 13.0))
            .detail(disc(8.0, 100.0, 4.2), AMBER)
    });
}

fn head(cultist: &mut Character) {
    let far = shape(
        "M16 152 Q30 158 30 170 L40 176 L31 177 Q32 186 26 194 Q25 184 23 178 L15 182 L22 170 Q20 164 10 160Z",
        SAND,
    );
    cultist.part("antler-far", &["head"], far);
    dress(
        cultist,
        "hood",
        &["head", HOOD[0], HOOD[1]],
        |cloth, trim, _| {
            shape("M-20 116 Q-27 128 -26 140 Q-40 138 -50 122 C-52 150 -32 168 -4 167 C20 166 33 150 31 130 C30 108 -4 102 -20 116Z", cloth)
            .shade(8.0)
            .band("M-12 126 C-12 146 2 158 18 160 C40 150 40 110 12 106 Q-10 108 -12 126Z", trim)
            .band("M-7 126 C-7 142 4 152 17 154 C34 144 32 114 12 111 Q-6 112 -7 126Z", NIGHT)
            .line("M-26 140 Q-23 147 -18 151", 1.7)
        },
    );
    let near = shape(
        "M-8 156 Q-22 162 -24 174 L-37 180 L-25 182 Q-26 192 -19 201 Q-18 190 -16 184 L-6 190 L-15 175 Q-12 167 -1 163 Q-1 157 -8 156Z",
        SAND,
    );
    cultist.part("antler", &["head"], near);
    let mask = shape(
        "M-3 134 C-3 152 26 154 29 137 C40 130 46 118 46 106 C36 116 24 119 14 120 Q-2 121 -3 134Z",
        CREAM,
    )
    .shade(5.0)
    .patch("M21 136 Q15 126 18 112 L50 96 L50 136Z", SAND)
    .flat(
        "M0 140 L15 134 C14 124 0 125 0 140Z M21 136 L29 141 Q30 132 25 132Z",
        INK,
    )
    .line("M19 125 Q32 122 43 110 M12 149 L14 144 L11 141", 1.4);
    cultist.part("mask", &["face"], mask);
    dress(cultist, "eyes", &["face"], |_, _, fire| {
        flat(disc(8.0, 132.6, 3.0) + &disc(26.0, 135.6, 1.8), fire.0)
            .flat(disc(8.5, 133.0, 1.3), LIGHT)
    });
}

fn staff(cultist: &mut Character) {
    let staff = shape("M49 30 L52 132 C36 140 34 166 50 180 C43 164 46 146 58 141 C72 144 76 158 73 170 C86 154 76 134 59 131 L54 30Z", WOOD)
        .shade(3.0)
        .band("M44 128 L66 128 L66 120 L44 120Z", AMBER)
        .detail("M46 88 C48 94 60 93 61 87 C63 78 56 75 50 77 Q45 80 46 88Z", CREAM)
        .line("M53 87 L61 86 M53 82 L60 81", 1.2);
    cultist.part("staff", &["staff"], staff);
    dress(cultist, "flame", &["muzzle"], |_, _, fire| {
        Drawing::default()
            .detail("M60 147 C48 148 47 162 54 169 L56 165 Q56 175 63 181 C62 172 72 167 71 157 Q69 147 60 147Z", fire)
            .flat("M60 151 C53 152 54 161 61 167 C62 162 69 153 60 151Z", LIGHT)
    });
}

/// Hovers on the spot, or with `haste` leans into its way and trails its robe.
fn float(motion: &mut Motion, haste: f32, beats: u32) {
    let lean = -11.0 * haste;
    motion.wave("body", Y, [-3.0, 6.0], 1, 0.0);
    motion.wave("body", Turn, [lean - 1.5, lean + 1.5], 1, 0.2);
    motion.wave("head", Turn, [-3.0 - lean / 2.0, 3.0 - lean / 2.0], 1, 0.3);
    motion.wave("arm", Turn, [-9.0 + 2.0 * lean, 4.0 + 2.0 * lean], 1, 0.85);
    motion.wave("staff-arm", Turn, [5.0, -5.0], 1, 0.8);
    motion.wave("staff", Turn, [-4.0, 4.0], 1, 0.8);
    motion.ripple(&SKIRT, [lean - 6.0, lean / 2.0 + 6.0], beats, 0.1);
    motion.ripple(&HOOD, [lean - 6.0, lean + 6.0], beats, 0.3);
    motion.wave("muzzle", Tall, [0.9, 1.14], 4, 0.0);
    motion.wave(
        "muzzle",
        Turn,
        [-7.0 - 2.0 * lean, 7.0 - 2.0 * lean],
        3,
        0.0,
    );
}

fn attack(motion: &mut Motion) {
    motion.keys("body", Y, "0:0 .36:17 .43:18 .52:0 .9:0");
    motion.keys("body", X, "0:0 .4:-9 .51:12 .66:8 .9:0");
    motion.turn("body", "0:0 .4:13 .51:-15 .68:-9 .9:0");
    motion.squash("body", "0:1 .4:1.08 .52:.92 .66:1.02 .9:1");
    motion.turn("staff-arm", "0:0 .34:50 .43:56 .5:14 .7:8 .9:0");
    motion.turn("staff", "0:0 .34:-48 .43:-44 .5:-62 .58:-54 .7:-52 .9:0");
    motion.turn("arm", "0:0 .38:-85 .54:-30 .9:0");
    motion.turn("head", "0:0 .4:10 .54:-4 .9:0");
    motion.grow("muzzle", "0:1 .4:2 .48:2.3 .52:.1 .66:.1 .9:1");
    motion.whip(&SKIRT, "0:0 .36:7 .52:-17 .72:7 .9:0", 0.03);
    motion.whip(&HOOD, "0:0 .38:12 .53:-26 .72:10 .9:0", 0.03);
    motion.events("strike", &[0.5]);
}

fn hit(motion: &mut Motion) {
    motion.keys("base", X, "0:0 .05:-10 .3:0");
    motion.squash("body", "0:1 .04:.86 .14:1.07 .3:1");
    motion.turn("face", "0:0 .06:24 .19:-7 .3:0");
    motion.keys("head", X, "0:0 .06:-6 .3:0");
    motion.whip(&SKIRT, "0:0 .07:16 .19:-8 .3:0", 0.02);
    motion.fade("eyes", "0:1 .04:0 .2:0 .3:1");
}

/// There was nobody inside: the robe falls in a heap under the mask.
fn die(motion: &mut Motion) {
    motion.keys("body", Y, "0:0 .22:20 .54:-72 .64:-67 .74:-73");
    motion.keys("body", Wide, "0:1 .22:.9 .54:1.15");
    motion.keys("skirt-1", Wide, "0:1 .34:1 .54:.22");
    motion.keys("skirt-1", Tall, "0:1 .34:1 .56:1.6");
    motion.keys("head", Y, "0:0 .3:6 .58:-20 .68:-14 .8:-20");
    motion.turn("head", "0:0 .2:26 .56:-12 .72:-4 .9:-9");
    motion.keys("face", Y, "0:0 .4:14 .66:-16 .76:-10 .86:-17");
    motion.keys("face", X, "0:0 .3:3 .8:13");
    motion.turn("face", "0:0 .4:30 .7:8 .9:20");
    motion.turn("arm", "0:0 .2:-90 .42:-110 .6:-42");
    motion.turn("staff-arm", "0:0 .2:40 .58:-8");
    motion.turn("staff", "0:0 .24:-30 .66:-86 .76:-78 .86:-85");
    motion.grow("muzzle", "0:1 .15:1.5 .5:0");
    motion.fade("eyes", "0:1 .4:1 .7:0");
}
