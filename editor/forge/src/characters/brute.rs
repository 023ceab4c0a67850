//! The enemy that closes in: a bad-tempered toadstool with a club.

use super::{
    ink::*,
    motion::{Channel::*, Motion},
    rigging::Character,
};

pub fn build() -> Character {
    let mut brute = Character::new("brute", 2.0, 2.6);
    brute.joint("base", "root", [0, 0]);
    brute.joint("foot-far", "base", [20, 24]);
    brute.joint("foot-near", "base", [-18, 20]);
    brute.joint("body", "base", [0, 26]);
    brute.joint("head", "body", [0, 84]);
    brute.joint("face", "head", [12, 90]);
    brute.joint("jaw", "head", [12, 66]);
    brute.joint("cap", "head", [0, 112]);
    brute.chain(&["sprout"], "cap", &[[-30, 156], [-38, 176]]);
    brute.chain(
        &["arm-far", "forearm-far"],
        "body",
        &[[28, 78], [46, 62], [54, 42]],
    );
    brute.chain(
        &["arm", "forearm"],
        "body",
        &[[-30, 80], [-48, 62], [-46, 38]],
    );
    brute.joint("club", "forearm-far", [56, 42]);
    brute.joint("muzzle", "club", [104, 108]);
    body(&mut brute);
    head(&mut brute);
    arms(&mut brute);
    brute.clip("idle", 2.0, idle);
    brute.clip("walk", 0.8, walk);
    brute.clip("attack", 0.9, attack);
    brute.clip("hit", 0.3, hit);
    brute.clip("die", 0.9, die);
    brute
}

fn body(brute: &mut Character) {
    let arm = shape("M22 84 C38 92 54 74 61 50 L46 42 C42 56 32 62 22 66Z", SAND);
    brute.part("arm-far", &["arm-far", "forearm-far"], arm);
    for (bone, x, y) in [("foot-far", 20.0, 4.0), ("foot-near", -18.0, 0.0)] {
        let foot = shape(
            "M-11 32 L11 32 L11 14 C22 12 24 -2 14 -3 L-10 -3 Q-17 2 -11 32Z",
            SAND,
        )
        .shadow("M-20 40 L20 40 L20 17 L-20 13Z")
        .line("M6 6 Q8 2 6 -3 M13 7 Q15 3 13 -2", 1.7);
        brute.part(bone, &[bone], foot.moved(x, y));
    }
    brute.slot("stalk", &["body", "head"], Some("stalk"));
    for (skin, moss) in [("default", MOSS), ("frost", INDIGO)] {
        let stalk = shape("M-28 118 C-28 94 -44 72 -42 48 C-40 14 42 12 44 48 C45 72 34 94 32 118Z", Tone(0xf6e0ae, 0xbf9a86))
            .shade(12.0)
            .shadow("M-40 125 L-40 100 Q4 88 40 102 L40 125Z")
            .line("M-26 92 Q-30 80 -31 72 M-22 60 Q-24 54 -23 48", 1.6)
            .shape("M-44 48 Q0 28 45 48 L48 32 L39 33 L36 20 L26 26 L18 14 L9 23 L-1 12 L-10 23 L-21 15 L-27 27 L-39 22 L-39 33 L-48 33Z", moss)
            .shade(5.0)
            .line("M-10 34 L-10 24 M9 33 L9 24 M26 36 L26 27 M-27 37 L-27 28", 1.5);
        brute.attach(skin, "stalk", stalk);
    }
}

fn head(brute: &mut Character) {
    brute.slot("eyes", &["face"], Some("open"));
    let open = Drawing::default()
        .detail(
            "M-12 96 L8 88 C7 77 -13 78 -12 96Z M19 88 L35 97 C36 81 21 78 19 88Z",
            AMBER,
        )
        .flat(oval(1.0, 86.5, 2.6, 3.8) + &oval(27.0, 87.5, 2.3, 3.6), INK)
        .line("M-18 100 L13 86 M15 86 L40 101", 5.5);
    brute.attach("default", "open", open);
    let hurt = Drawing::default().line(
        "M-11 95 L7 82 M-11 82 L7 95 M19 95 L34 83 M19 83 L34 95",
        4.2,
    );
    brute.attach("default", "hurt", hurt);

    let mouth = flat("M-10 62 C-6 78 30 78 35 64 C30 48 -4 48 -10 62Z", INK)
        .flat(oval(12.0, 59.0, 11.0, 6.0), CORAL.1);
    brute.part("mouth", &["head"], mouth);
    let jaw = Drawing::default()
        .detail(
            "M-8 62 Q-10 72 -5 79 Q-1 72 2 65Z M24 65 Q27 73 32 79 Q36 71 34 62Z",
            CREAM,
        )
        .detail("M9 65 L10 70 L16 70 L17 65Z", CREAM)
        .detail("M-14 61 C-6 69 30 70 39 62 C38 46 -10 44 -14 61Z", SAND);
    brute.part("jaw", &["jaw"], jaw);

    let skins = [("default", CORAL), ("frost", Tone(0x62b8d4, 0x3a62a0))];
    brute.slot("sprout", &["sprout"], Some("sprout"));
    for (skin, tone) in skins {
        let sprout = shape("M-33 150 L-39 170 L-32 172 L-25 154Z", CREAM)
            .shape("M-50 166 C-50 184 -26 190 -21 175 Q-34 166 -50 166Z", tone)
            .patch(disc(-34.0, 178.0, 3.2), CREAM);
        brute.attach(skin, "sprout", sprout);
    }
    brute.slot("cap", &["cap"], Some("cap"));
    for (skin, tone) in skins {
        let spots = [
            (-8.0, 151.0, 14.0, 9.0),
            (34.0, 133.0, 12.0, 10.0),
            (-44.0, 126.0, 10.0, 10.0),
            (-2.0, 122.0, 8.0, 6.0),
            (32.0, 160.0, 10.0, 6.0),
            (62.0, 122.0, 6.0, 7.0),
            (-24.0, 134.0, 3.5, 3.0),
        ];
        let cap = shape("M-60 108 C-40 92 44 96 64 114 L0 125Z", SAND)
            .shade(30.0)
            .line("M-42 110 L-37 100 M-22 108 L-19 98 M0 108 L1 98 M22 110 L20 100 M44 113 L39 103", 1.6)
            .shape("M-70 110 C-66 146 -34 168 0 168 C36 168 66 148 72 118 C66 110 54 110 46 109 L42 116 L37 108 C0 102 -52 98 -70 110Z", tone)
            .shade(14.0)
            .patch(spots.map(|(x, y, across, up)| oval(x, y, across, up)).concat(), CREAM);
        brute.attach(skin, "cap", cap);
    }
}

fn arms(brute: &mut Character) {
    let club = shape("M84 106 L72 118 L92 117Z M108 122 L118 138 L119 116Z M112 92 L130 90 L116 105Z", CREAM)
        .shape("M44 32 C58 52 72 76 81 104 C88 130 124 126 120 102 C118 90 104 84 92 76 C76 62 64 44 53 26 Q45 24 44 32Z", WOOD)
        .shade(8.0)
        .band("M62 72 L78 58 L84 66 L66 80Z", SAND)
        .line("M86 86 Q92 98 92 110 M104 106 Q100 98 106 96 Q112 100 108 108", 1.7)
        .shape("M44 46 C46 58 66 58 69 46 C71 34 58 28 50 32 Q42 36 44 46Z", SAND)
        .line("M58 48 L68 44 M56 41 L66 37", 1.6);
    brute.part("club", &["club"], club);
    let arm = shape("M-22 80 C-28 96 -52 86 -58 64 L-57 48 C-66 36 -58 22 -46 22 C-32 22 -28 36 -36 47 C-38 60 -20 66 -22 80Z", SAND)
        .shade(7.0)
        .band("M-64 57 Q-48 50 -30 56 L-30 48 Q-48 42 -64 49Z", WOOD)
        .line("M-50 32 L-49 23 M-42 33 L-41 24", 1.6);
    brute.part("arm", &["arm", "forearm"], arm);
}

fn idle(motion: &mut Motion) {
    motion.wave("body", Tall, [1.02, 0.96], 2, 0.0);
    motion.wave("body", Wide, [0.99, 1.03], 2, 0.0);
    motion.wave("cap", Turn, [2.5, -2.5], 1, 0.1);
    motion.wave("jaw", Y, [0.0, -2.5], 2, 0.15);
    motion.wave("sprout", Turn, [9.0, -9.0], 2, 0.25);
    motion.wave("club", Turn, [3.0, -4.0], 2, 0.25);
    motion.ripple(&["arm", "forearm"], [-4.0, 3.0], 2, 0.1);
}

fn walk(motion: &mut Motion) {
    motion.wave("foot-near", X, [20.0, -10.0], 1, 0.0);
    motion.keys("foot-near", Y, "0:0 .4:0 .62:15 .8:0");
    motion.turn("foot-near", "0:10 .1:0 .36:-8 .52:-28 .8:10");
    motion.wave("foot-far", X, [-20.0, 10.0], 1, 0.0);
    motion.keys("foot-far", Y, "0:0 .22:15 .4:0 .8:0");
    motion.turn("foot-far", "0:-10 .12:-28 .4:10 .5:0 .8:-10");
    motion.wave("body", Y, [-2.0, 7.0], 2, 0.12);
    motion.wave("body", Tall, [0.94, 1.04], 2, 0.15);
    motion.wave("body", Turn, [-10.0, 1.0], 1, 0.2);
    motion.wave("cap", Turn, [-5.0, 6.0], 1, 0.35);
    motion.wave("cap", Y, [-2.5, 2.0], 2, 0.3);
    motion.wave("jaw", Y, [-4.0, 0.0], 2, 0.3);
    motion.wave("sprout", Turn, [20.0, -14.0], 2, 0.4);
    motion.wave("arm-far", Turn, [16.0, -4.0], 1, 0.05);
    motion.wave("club", Turn, [-6.0, 8.0], 2, 0.3);
    motion.ripple(&["arm", "forearm"], [-18.0, 24.0], 1, 0.0);
    motion.events("step", &[0.0, 0.4]);
}

/// A long wind-up that the player can read, then a blow of five frames.
fn attack(motion: &mut Motion) {
    motion.turn("body", "0:0 .3:17 .42:20 .5:-22 .66:-19 .9:0");
    motion.keys("body", X, "0:0 .4:-7 .5:14 .68:12 .9:0");
    motion.squash("base", "0:1 .08:.93 .34:1.1 .44:1.12 .52:.84 .64:.97 .9:1");
    motion.turn("arm-far", "0:0 .3:85 .42:94 .5:42 .68:42 .9:0");
    motion.turn("forearm-far", "0:0 .3:14 .42:18 .5:0 .9:0");
    motion.turn(
        "club",
        "0:0 .3:-38 .43:-22 .5:-94 .56:-86 .62:-92 .7:-88 .9:0",
    );
    motion.turn("arm", "0:0 .36:30 .52:-55 .7:-40 .9:0");
    motion.turn("cap", "0:0 .36:8 .48:12 .57:-10 .7:4 .9:0");
    motion.turn("sprout", "0:0 .4:-12 .5:35 .6:-35 .74:16 .9:0");
    motion.keys("jaw", Y, "0:0 .3:-11 .5:-13 .6:0");
    motion.keys("foot-far", Y, "0:0 .34:12 .44:13 .5:0");
    motion.keys("foot-far", X, "0:0 .34:4 .5:14 .7:14 .9:0");
    motion.events("strike", &[0.5]);
}

fn hit(motion: &mut Motion) {
    motion.squash("base", "0:1 .04:.84 .14:1.08 .3:1");
    motion.turn("head", "0:0 .05:13 .2:-4 .3:0");
    motion.keys("cap", Y, "0:0 .11:10 .22:-3 .3:0");
    motion.keys("jaw", Y, "0:0 .06:-9 .3:0");
    motion.turn("sprout", "0:0 .07:-35 .18:22 .3:0");
    motion.show("eyes", "0:hurt .26:open");
}

/// The stalk gives way, and only the cap is left.
fn die(motion: &mut Motion) {
    motion.squash("base", "0:1 .06:.85 .22:1.18 .48:.85 .6:1.04 .72:.95 .9:1");
    motion.keys("body", Y, "0:0 .22:8 .48:-18");
    motion.keys("head", Y, "0:0 .26:0 .48:-44");
    motion.keys("cap", Y, "0:0 .3:26 .54:-24 .66:-14 .78:-26");
    motion.turn("cap", "0:0 .3:16 .54:-8 .7:7 .9:3");
    motion.keys("jaw", Y, "0:0 .12:-12 .48:6");
    motion.turn("sprout", "0:0 .3:-25 .56:40 .72:10 .9:45");
    motion.turn("arm", "0:0 .2:-90 .5:-44 .6:-52 .7:-46");
    motion.keys("arm", Y, "0:0 .26:0 .48:-34");
    motion.keys("arm-far", Y, "0:0 .26:0 .48:-34");
    motion.turn("arm-far", "0:0 .2:70 .5:30");
    motion.turn("club", "0:0 .24:-30 .54:-86 .64:-76 .74:-86");
    motion.turn("foot-far", "0:0 .28:0 .5:70");
    motion.turn("foot-near", "0:0 .28:0 .5:-60");
    for foot in ["foot-far", "foot-near"] {
        motion.keys(foot, Y, "0:0 .28:0 .5:-14");
    }
    motion.show("eyes", "0:hurt");
}
