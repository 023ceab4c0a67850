//! The boss: a crowned, one-eyed mass whose tentacles sprawl over the floor, below its pivot.

use super::{
    ink::*,
    motion::{Channel::*, Motion},
    rigging::Character,
};
use glam::Vec2;

const HIDE: Tone = Tone(0x3fb39c, 0x23646f);
const BELLY: Tone = Tone(0xf08a72, 0xb8506a);
const SPOT: Tone = Tone(0xb5dc7a, 0x5f9a62);
/// Bones in a tentacle, and the length of each in centimetres.
const LINKS: usize = 12;
const LINK: i32 = 24;

/// Every tentacle is the same straight picture, bent by its bones.
struct Tentacle {
    name: &'static str,
    root: [f32; 2],
    /// Where it starts out to, in degrees. Those on the left are mirrored.
    heading: f32,
    size: f32,
    /// The bend at each joint of its base, its middle and its tip, in degrees.
    curl: [f32; 3],
}

/// From back to front. The first two are the raised arms, and the last four lie before the body.
const TENTACLES: [Tentacle; 8] = [
    Tentacle {
        name: "left-arm",
        root: [-90.0, 64.0],
        heading: 186.0,
        size: 1.3,
        curl: [8.0, 12.0, -48.0],
    },
    Tentacle {
        name: "right-arm",
        root: [90.0, 64.0],
        heading: -8.0,
        size: 1.3,
        curl: [8.0, 13.0, -50.0],
    },
    Tentacle {
        name: "left-back",
        root: [-80.0, 40.0],
        heading: 208.0,
        size: 1.05,
        curl: [9.0, -3.0, 44.0],
    },
    Tentacle {
        name: "right-back",
        root: [80.0, 40.0],
        heading: -28.0,
        size: 1.05,
        curl: [8.0, -2.0, 42.0],
    },
    Tentacle {
        name: "left-side",
        root: [-66.0, 44.0],
        heading: 246.0,
        size: 1.05,
        curl: [8.0, 2.0, 40.0],
    },
    Tentacle {
        name: "right-side",
        root: [66.0, 44.0],
        heading: -66.0,
        size: 1.05,
        curl: [9.0, 2.0, 38.0],
    },
    Tentacle {
        name: "left-front",
        root: [-26.0, 40.0],
        heading: 262.0,
        size: 0.95,
        curl: [-6.0, 10.0, 46.0],
    },
    Tentacle {
        name: "right-front",
        root: [30.0, 40.0],
        heading: -84.0,
        size: 0.9,
        curl: [-5.0, 11.0, 48.0],
    },
];

impl Tentacle {
    fn bones(&self) -> [String; LINKS] {
        std::array::from_fn(|link| format!("{}-{}", self.name, link + 1))
    }

    fn grow(&self, boss: &mut Character) {
        let bones = self.bones();
        boss.joint(self.name, "base", [0, 0]);
        boss.chain(
            &bones,
            self.name,
            &std::array::from_fn::<_, { LINKS + 1 }, _>(|link| [link as i32 * LINK, 0]),
        );
        boss.part(self.name, &bones, tentacle());
        let mirror = self.root[0].signum();
        for (field, value) in [
            ("x", self.root[0]),
            ("y", self.root[1]),
            ("rotation", self.heading),
            ("scaleX", self.size),
            ("scaleY", self.size * mirror),
        ] {
            boss.pose(self.name, field, value);
        }
        for (link, bone) in bones.iter().enumerate().skip(1) {
            let along = 2.0 * (link - 1) as f32 / (LINKS - 2) as f32 - 1.0;
            let [base, middle, tip] = self.curl;
            // The parabola through all three.
            let bend =
                middle + (tip - base) / 2.0 * along + ((tip + base) / 2.0 - middle) * along * along;
            boss.pose(bone, "rotation", bend);
        }
    }
}

pub fn build() -> Character {
    let mut boss = Character::new("boss", 1.5, 3.8);
    boss.joint("base", "root", [0, 0]);
    boss.joint("body", "base", [0, 30]);
    boss.joint("head", "body", [0, 170]);
    boss.joint("dome", "head", [-6, 280]);
    boss.joint("crown", "dome", [4, 322]);
    boss.joint("face", "head", [14, 186]);
    boss.joint("pupil", "face", [18, 184]);
    boss.joint("mouth", "body", [12, 100]);
    boss.joint("muzzle", "body", [12, 80]);
    boss.cell = Vec2::new(10.0, 40.0);
    for (index, tentacle) in TENTACLES.iter().enumerate() {
        tentacle.grow(&mut boss);
        // Those behind are cooler and darker, which sets them back.
        boss.style(
            "color",
            ["d8d0ecff", "b4acd8ff", "e4def2ff", "ffffffff"][index / 2],
        );
    }
    boss.cell = Vec2::splat(36.0);
    body(&mut boss);
    face(&mut boss);
    boss.clip("idle", 2.8, |motion| writhe(motion, 14.0, 1));
    boss.clip("walk", 2.0, |motion| {
        writhe(motion, 17.0, 2);
        motion.wave("body", Turn, [-6.0, 1.0], 2, 0.2);
        motion.events("step", &[0.0, 1.0]);
    });
    boss.clip("attack", 1.4, attack);
    boss.clip("cast", 1.2, cast);
    boss.clip("hit", 0.3, hit);
    boss.clip("die", 2.2, die);
    boss
}

fn tentacle() -> Drawing {
    let mut drawing = shape(
        "M0 30 C90 30 200 18 290 3 Q295 0 290 -3 C200 -18 90 -30 0 -30 C-22 -26 -22 26 0 30Z",
        HIDE,
    )
    .shade(0.0)
    .shadow("M-30 6 Q120 8 300 0 L300 -40 L-30 -40Z")
    .band(
        "M-30 -9 Q130 -5 300 0 L300 -40 L-30 -40Z",
        Tone(BELLY.0, 0xe0746c),
    )
    .patch(
        [
            (52.0, 18.0, 9.0),
            (84.0, 15.0, 5.0),
            (122.0, 15.0, 7.0),
            (166.0, 12.0, 5.0),
            (204.0, 9.0, 4.0),
        ]
        .map(|(x, y, size)| oval(x, y, size, size * 0.6))
        .concat(),
        SPOT,
    );
    let mut x = 44.0;
    while x < 270.0 {
        let size = 10.5 - x / 40.0;
        let y = -27.0 + 22.0 * (x / 280.0_f32).powf(1.5);
        drawing = drawing
            .detail(oval(x, y, size, size * 0.8), CREAM)
            .flat(oval(x, y - 0.5, size * 0.45, size * 0.33), BELLY.1);
        x += 2.0 * size + 9.0;
    }
    drawing
}

fn body(boss: &mut Character) {
    let fins = shape("M-110 250 Q-160 272 -196 262 Q-172 244 -176 226 Q-160 222 -172 194 Q-146 196 -140 168 L-100 170Z M110 250 Q152 272 186 264 Q166 246 170 228 Q154 222 166 196 Q142 196 136 170 L100 170Z", CORAL)
        .shade(12.0)
        .line("M-126 232 L-186 259 M-126 216 L-172 226 M-124 198 L-166 196 M124 232 L178 260 M124 216 L166 228 M122 198 L160 198", 2.6);
    boss.part("fins", &["head"], fins);
    let spots = [
        (-78.0, 286.0, 19.0),
        (-104.0, 236.0, 11.0),
        (-44.0, 300.0, 8.0),
        (76.0, 290.0, 14.0),
        (102.0, 252.0, 8.0),
        (-72.0, 250.0, 6.0),
        (-84.0, 70.0, 9.0),
        (96.0, 66.0, 7.0),
    ];
    let mantle = shape("M-122 34 C-112 70 -92 96 -100 134 C-150 190 -152 290 -76 332 C-30 356 50 352 92 318 C148 270 140 186 104 134 C98 96 114 70 124 36 Q104 12 78 22 Q56 -4 26 10 Q0 -8 -24 10 Q-54 -4 -76 20 Q-102 10 -122 34Z", HIDE)
        .shade(30.0)
        .patch(spots.map(|(x, y, size)| oval(x, y, size, size * 0.8)).concat(), SPOT)
        .shadow("M-110 140 Q0 96 112 140 L108 122 Q0 84 -110 110Z M-70 322 Q0 286 74 322 L60 350 L-60 350Z")
        .shadow(oval(12.0, 184.0, 76.0, 62.0))
        .line("M-100 134 Q-84 120 -62 116 M104 134 Q94 122 80 118 M-76 20 Q-70 38 -62 48 M-24 10 L-22 30 M26 10 L26 30 M78 22 Q74 38 68 48 M-30 262 Q14 278 58 262", 3.4)
        .stroke("M96 296 Q116 272 120 240", 6.0, 0xb4ecc8);
    boss.part("mantle", &["body", "head", "dome"], mantle);
    let crown = shape("M-52 324 L-70 388 L-36 364 L-24 402 L4 368 L34 404 L44 366 L78 390 L60 324 Q4 300 -52 324Z", AMBER)
        .shade(12.0)
        .band("M-62 342 Q4 318 70 342 L70 296 L-62 296Z", Tone(0xf2a03d, 0xb85f38))
        .detail("M6 356 L19 336 L6 316 L-7 336Z", CORAL)
        .detail(disc(-70.0, 391.0, 6.5) + &disc(-24.0, 405.0, 7.0) + &disc(34.0, 407.0, 7.0) + &disc(78.0, 393.0, 6.5), CREAM)
        .detail(disc(-32.0, 327.0, 4.5) + &disc(42.0, 327.0, 4.5), TEAL);
    boss.part("crown", &["crown"], crown);
}

fn face(boss: &mut Character) {
    const SOCKET: &str = "M-50 188 C-40 250 68 250 78 188 C66 128 -38 128 -50 188Z";
    boss.part(
        "eye",
        &["face"],
        shape(SOCKET, CREAM).shade(9.0).stroke(
            "M-48 184 L-34 180 L-26 184 M76 184 L66 178 L60 180 M-34 164 L-24 168",
            2.2,
            CORAL.0,
        ),
    );
    let iris = Drawing::default()
        .detail(disc(18.0, 184.0, 31.0), AMBER)
        .patch(disc(18.0, 184.0, 19.0), Tone(0xffe08a, 0xffc251))
        .flat("M18 212 Q34 184 18 156 Q2 184 18 212Z", INK)
        .flat(disc(33.0, 193.0, 6.0) + &disc(4.0, 170.0, 3.0), LIGHT);
    boss.part("iris", &["pupil"], iris);
    boss.slot("lid", &["face"], Some("glare"));
    let glare = shape(
        "M-66 226 C-40 262 68 262 94 226 Q56 224 16 198 Q-26 224 -66 226Z",
        HIDE,
    )
    .shade(10.0)
    .line(
        "M16 200 L15 226 M2 214 Q-2 226 0 236 M30 214 Q33 226 30 236",
        3.2,
    );
    boss.attach("default", "glare", glare);
    let wide = shape(
        "M-58 192 C-50 264 78 264 86 192 C66 242 -38 242 -58 192Z",
        HIDE,
    )
    .shade(6.0);
    boss.attach("default", "wide", wide);
    let shut = shape(
        "M-54 188 C-46 256 74 256 82 188 C70 124 -42 124 -54 188Z",
        HIDE,
    )
    .line("M-54 188 Q14 146 82 188", 7.0);
    boss.attach("default", "shut", shut);

    let mouth = shape("M-58 104 Q12 84 80 104 C72 34 -48 34 -58 104Z", NIGHT)
        .patch(oval(14.0, 52.0, 32.0, 17.0), CORAL)
        .detail("M-52 102 L-40 74 L-32 97Z M-28 97 L-18 78 L-9 94Z M-5 94 L3 80 L11 93Z M14 93 L22 80 L30 94Z M33 94 L42 78 L51 97Z M55 97 L62 75 L74 102Z", CREAM)
        .detail("M-34 62 L-26 76 L-18 55Z M40 55 L50 75 L57 62Z", CREAM);
    boss.part("mouth", &["mouth"], mouth);
}

/// Waves run down every tentacle, each out of step with its neighbours.
fn writhe(motion: &mut Motion, degrees: f32, beats: u32) {
    for (index, tentacle) in TENTACLES.iter().enumerate() {
        for (link, bone) in tentacle.bones().iter().enumerate() {
            let swing = degrees * (0.4 + 0.08 * link as f32);
            motion.wave(
                bone,
                Turn,
                [-swing, swing],
                beats,
                index as f32 * 0.38 + link as f32 * 0.1,
            );
        }
    }
    motion.wave("body", Y, [-3.0, 6.0], beats, 0.0);
    motion.wave("head", Wide, [1.03, 0.98], beats, 0.1);
    motion.wave("dome", Y, [-5.0, 5.0], beats, 0.2);
    motion.wave("crown", Turn, [-9.0, -3.0], beats, 0.35);
    motion.wave("mouth", Tall, [0.8, 1.0], beats, 0.1);
    motion.wave("pupil", X, [-10.0, 10.0], 1, 0.25);
}

/// Turns the raised arms by one set of keys, and the tentacles on the floor by another.
fn lash(motion: &mut Motion, arms: &str, legs: &str, delay: f32) {
    for (index, tentacle) in TENTACLES.iter().enumerate() {
        let keys = if index < 2 { arms } else { legs };
        motion.whip(
            &tentacle.bones(),
            keys,
            delay * (1.0 + 0.15 * (index % 3) as f32),
        );
    }
}

/// Rears up, and brings both arms down on the floor.
fn attack(motion: &mut Motion) {
    lash(
        motion,
        "0:0 .45:-3 .64:-2 .75:-9 .92:-7 1.4:0",
        "0:0 .5:4 .7:5 .84:-3 1.1:2 1.4:0",
        0.005,
    );
    for (arm, side) in [("left-arm", -1.0), ("right-arm", 1.0)] {
        motion.turn(
            arm,
            &format!(
                "0:0 .55:{} .68:{0} .8:{} 1:{1} 1.4:0",
                32.0 * side,
                -24.0 * side
            ),
        );
        motion.keys(arm, Y, "0:0 .55:70 .68:80 .8:-10 1:-10 1.4:0");
    }
    motion.squash(
        "body",
        "0:1 .14:.94 .55:1.14 .7:1.16 .82:.8 .98:1.04 1.14:.97 1.4:1",
    );
    motion.keys("crown", Y, "0:0 .7:0 .9:34 1.06:0 1.14:5 1.22:0");
    motion.turn("crown", "0:-6 .7:2 .92:-20 1.1:-2 1.4:-6");
    motion.keys("mouth", Tall, "0:.9 .55:.5 .8:1.35 1.1:1.2 1.4:.9");
    motion.grow("pupil", "0:1 .6:.7 .85:1.1 1.4:1");
    motion.show("lid", "0:glare .3:wide .78:glare");
    motion.events("strike", &[0.8]);
}

/// Swells, and spits.
fn cast(motion: &mut Motion) {
    lash(
        motion,
        "0:0 .42:2 .6:-5 .86:2 1.2:0",
        "0:0 .42:6 .6:-3 .86:3 1.2:0",
        0.008,
    );
    motion.grow("head", "0:1 .44:1.16 .52:1.18 .62:.9 .8:1.04 1.2:1");
    motion.turn("body", "0:0 .48:6 .62:-7 1.2:0");
    motion.keys("mouth", Tall, "0:.9 .3:.3 .52:.3 .6:1.5 .9:1.3 1.2:.9");
    motion.keys("mouth", Wide, "0:1 .3:.7 .52:.7 .6:1.1 1.2:1");
    motion.keys("crown", Y, "0:0 .54:0 .7:26 .88:0");
    motion.turn("crown", "0:-6 .5:0 .72:-16 1.2:-6");
    motion.show("lid", "0:glare .2:shut .56:wide 1:glare");
    motion.events("strike", &[0.6]);
}

/// Leaves the tentacles alone, so that it can play over any other clip.
fn hit(motion: &mut Motion) {
    motion.squash("base", "0:1 .05:.95 .16:1.03 .3:1");
    motion.turn("head", "0:0 .06:5 .19:-2 .3:0");
    motion.keys("crown", X, "0:0 .08:9 .2:-4 .3:0");
    motion.show("lid", "0:shut .2:glare");
}

/// Thrashes, deflates and loses its crown.
fn die(motion: &mut Motion) {
    lash(
        motion,
        "0:0 .2:6 .45:-7 .7:7 .95:-6 1.2:5 1.7:-8 2.2:-7",
        "0:0 .2:-7 .45:8 .7:-7 .95:7 1.2:-5 1.7:3 2.2:1",
        0.018,
    );
    for (arm, side) in [("left-arm", -1.0), ("right-arm", 1.0)] {
        motion.turn(arm, &format!("0:0 1.2:0 1.7:{}", -14.0 * side));
    }
    motion.turn(
        "head",
        "0:0 .15:8 .35:-8 .55:8 .75:-7 .95:6 1.2:0 1.7:-9 2.2:-7",
    );
    motion.keys(
        "body",
        Tall,
        "0:1 .2:1.14 1.1:1.1 1.6:.62 1.8:.74 2:.66 2.2:.68",
    );
    motion.keys(
        "body",
        Wide,
        "0:1 .2:.92 1.1:.95 1.6:1.16 1.8:1.08 2.2:1.12",
    );
    motion.keys("dome", Y, "0:0 1.15:8 1.7:-34 2.2:-28");
    motion.keys("crown", Y, "0:0 1.1:0 1.45:110 1.8:-22 1.92:-6 2.05:-26");
    motion.keys("crown", X, "0:0 1.1:0 2:52");
    motion.turn("crown", "0:-6 1.1:4 1.8:-38 2.2:-30");
    motion.keys("mouth", Tall, "0:.9 .2:1.5 1.1:1.4 1.7:.6");
    motion.grow("pupil", "0:1 .2:.55");
    motion.show("lid", "0:wide 1.5:glare 1.75:shut");
}
