//! The player: a great deal of hat and beard, and a wand built like a blunderbuss.

use super::{
    ink::*,
    motion::{Channel::*, Motion},
    rigging::Character,
};
use serde_json::json;

const HAT: [&str; 3] = ["hat-1", "hat-2", "hat-3"];
const CLOAK: [&str; 3] = ["cloak-1", "cloak-2", "cloak-3"];
const BEARD: [&str; 2] = ["beard-1", "beard-2"];

pub fn build() -> Character {
    let mut wizard = Character::new("wizard", 2.2, 2.5);
    bones(&mut wizard);
    body(&mut wizard);
    wand(&mut wizard);
    head(&mut wizard);
    wizard.clip("idle", 2.4, idle);
    wizard.clip("walk", 0.56, walk);
    wizard.clip("aim", 0.0, aim);
    wizard.clip("shoot", 0.25, shoot);
    wizard.clip("dodge", 0.45, dodge);
    wizard.clip("hit", 0.3, hit);
    wizard.clip("defeat", 1.3, defeat);
    wizard.clip("victory", 0.9, victory);
    wizard
}

fn bones(wizard: &mut Character) {
    wizard.joint("base", "root", [0, 0]);
    wizard.joint("centre", "base", [0, 72]);
    wizard.joint("hips", "centre", [0, 42]);
    for (side, x, y) in [("far", 12, 13), ("near", -11, 9)] {
        let [thigh, shin, foot] = ["thigh", "shin", "foot"].map(|part| format!("{part}-{side}"));
        wizard.chain(&[&thigh, &shin], "hips", &[[x, 44], [x + 4, 27], [x, y]]);
        wizard.joint(&foot, "centre", [x, y]);
        let order = wizard.iks.len();
        wizard.iks.push(json!({
            "name": foot, "order": order, "bones": [thigh, shin], "target": foot,
            "bendPositive": false, "stretch": true,
        }));
    }
    wizard.chain(&["hem"], "hips", &[[0, 48], [0, 8]]);
    wizard.joint("chest", "hips", [0, 62]);
    wizard.chain(
        &CLOAK,
        "chest",
        &[[-10, 92], [-26, 68], [-36, 44], [-46, 18]],
    );
    wizard.chain(&["free-arm"], "chest", &[[-15, 82], [-28, 52]]);
    wizard.chain(&["arm"], "chest", &[[12, 76], [44, 76]]);
    wizard.joint("wand", "arm", [46, 74]);
    wizard.joint("muzzle", "wand", [104, 85]);
    wizard.joint("head", "chest", [2, 92]);
    wizard.joint("face", "head", [9, 111]);
    wizard.chain(&BEARD, "head", &[[6, 96], [9, 78], [12, 56]]);
    wizard.joint("hat", "head", [0, 130]);
    wizard.chain(&HAT, "hat", &[[0, 146], [-2, 172], [-16, 190], [-44, 184]]);
    wizard.chain(&["charm"], "hat-3", &[[-46, 176], [-46, 160]]);
    wizard.joint("aim-target", "root", [200, 76]);
    wizard.iks.push(
        json!({ "name": "aim", "order": 2, "bones": ["arm"], "target": "aim-target", "mix": 0 }),
    );
    wizard.transforms.push(json!({
        "name": "glance", "order": 3, "bones": ["head"], "target": "arm",
        "mixRotate": 0, "mixX": 0, "mixScaleX": 0, "mixShearY": 0,
    }));
}

fn body(wizard: &mut Character) {
    let cloak = shape("M8 98 C-8 104 -24 98 -31 84 C-40 66 -46 42 -62 24 Q-54 20 -46 24 Q-44 14 -36 12 Q-30 17 -24 17 Q-10 10 6 22Z", CORAL)
        .shade(4.0)
        .shadow("M-16 90 C-26 66 -30 40 -36 10 L10 10 L10 90Z M-32 68 Q-38 42 -47 22 L-41 18 Q-35 44 -32 68Z")
        .line("M-33 62 Q-38 40 -46 24", 1.7);
    wizard.part("cloak", &["chest", CLOAK[0], CLOAK[1], CLOAK[2]], cloak);

    for (side, x, y) in [("far", 12.0, 4.0), ("near", -11.0, 0.0)] {
        let leg = shape("M-4 46 L5 46 Q9 28 4 11 L-4 11 Q0 28 -4 46Z", NIGHT).moved(x, 0.0);
        wizard.part(
            &format!("leg-{side}"),
            &[format!("thigh-{side}"), format!("shin-{side}")],
            leg,
        );
        let boot = shape(
            "M-7 15 L6 15 L6 9 Q13 7 20 12 C22 1 12 -3 2 -3 L-7 -2 Q-10 5 -7 15Z",
            WOOD,
        )
        .detail("M-9 19 Q0 16 8 19 L8 13 Q0 10 -9 13Z", SAND);
        wizard.part(
            &format!("boot-{side}"),
            &[format!("foot-{side}")],
            boot.moved(x, y),
        );
    }

    let robe = shape(
        "M-16 96 C-25 80 -24 56 -35 30 C-24 17 20 14 35 31 C26 54 27 80 18 96Z",
        INDIGO,
    )
    .shade(7.0)
    .band("M-40 40 C-22 24 20 22 40 41 L40 5 L-40 5Z", AMBER)
    .band("M-30 60 Q0 47 30 60 L31 51 Q0 38 -31 51Z", WOOD)
    .shadow("M-30 100 L-30 74 Q-8 70 4 52 Q20 58 30 78 L30 100Z M-14 46 L-22 18 L-13 18Z")
    .line("M-13 43 L-17 29 M17 43 L20 30", 1.6)
    .detail(
        "M-24 50 L-23 44 C-31 39 -28 30 -20 30 C-12 30 -10 39 -17 44 L-17 50Z",
        TEAL,
    )
    .stroke("M-18 41 Q-14 38 -16 34", 1.8, LIGHT);
    wizard.part("robe", &["chest", "hem"], robe);

    let arm = shape(
        "M-34 56 C-39 47 -34 40 -27 41 C-21 41 -18 47 -21 55Z",
        BLUSH,
    )
    .shape(
        "M-10 86 C-20 92 -27 84 -31 74 L-41 56 Q-30 47 -16 51 C-15 64 -6 76 -10 86Z",
        INDIGO,
    )
    .band("M-44 64 Q-30 53 -12 58 L-12 40 L-46 44Z", AMBER);
    wizard.part("free-arm", &["free-arm"], arm);
}

fn wand(wizard: &mut Character) {
    let sleeve = shape(
        "M8 80 C10 87 24 84 40 86 Q44 74 37 61 C26 66 6 68 8 80Z",
        INDIGO,
    )
    .band("M33 90 Q37 74 30 58 L50 58 L50 90Z", AMBER);
    wizard.part("sleeve", &["arm"], sleeve);

    wizard.slot("crystal", &["wand"], Some("crystal"));
    for (skin, tone) in [
        ("default", AMBER),
        ("fire", Tone(0xff8a45, 0xe2574c)),
        ("frost", ICE),
        ("poison", Tone(0xb8e05a, 0x6f9c4a)),
        ("storm", Tone(0xd9a8ff, 0x8f63d6)),
    ] {
        let crystal = shape("M84 85 L94 93 L108 85 L94 77Z", tone)
            .shade(0.0)
            .shadow("M80 85 L110 85 L94 70Z")
            .flat("M94 91 L103 86.5 L95 86.5Z", LIGHT);
        wizard.attach(skin, "crystal", crystal);
    }
    let wand = shape(
        "M38 64 C38 76 40 88 50 90 L76 89 L76 80 L54 79 Q48 74 48 62 Q42 59 38 64Z",
        WOOD,
    )
    .shade(4.0)
    .band("M58 95 L63 95 L63 75 L58 75Z", AMBER)
    .shape("M72 90 Q82 90 88 98 Q93 85 88 72 Q82 79 72 79Z", AMBER)
    .line("M84 93 Q87 85 84 77", 1.4)
    .detail("M48 91 Q47 97 41 98 Q42 93 44 88Z", AMBER)
    .shape(
        "M40 76 C42 82 53 81 54 75 C56 67 47 64 42 67 Q38 70 40 76Z",
        BLUSH,
    )
    .line("M47 75 L54 74 M47 71 L53 70", 1.2);
    wizard.part("wand", &["wand"], wand);

    wizard.slot("flash", &["muzzle"], None);
    wizard.style("blend", "additive");
    let flash = flat(
        "M98 85 L104 106 L112 93 L130 102 L124 90 L152 85 L124 80 L130 68 L112 77 L104 64Z",
        AMBER.1,
    )
    .flat("M101 85 L108 95 L113 88 L134 85 L113 82 L108 75Z", LIGHT);
    wizard.attach("default", "flash", flash);
}

fn head(wizard: &mut Character) {
    let collar = shape("M-22 98 C-30 88 -22 80 -10 80 Q14 76 25 90 L22 100Z", CORAL);
    wizard.part("collar", &["chest"], collar);
    wizard.part(
        "head",
        &["head"],
        shape(oval(2.0, 111.0, 25.0, 21.0), NIGHT),
    );

    wizard.slot("eyes", &["face"], Some("open"));
    let open = flat(
        oval(1.0, 112.0, 4.2, 6.0) + &oval(19.0, 113.0, 3.4, 5.6),
        AMBER.0,
    )
    .flat(
        oval(1.8, 112.5, 2.2, 3.8) + &oval(19.6, 113.5, 1.7, 3.5),
        LIGHT,
    );
    wizard.attach("default", "open", open);
    for (name, lids) in [
        ("shut", "M-4 112 Q1 108 6 112 M15 113 Q19 109 24 113"),
        ("glad", "M-5 110 Q1 119 7 110 M14 111 Q19 120 25 111"),
        ("hurt", "M-4 117 L6 112 L-4 108 M24 118 L15 113 L24 109"),
    ] {
        wizard.attach(
            "default",
            name,
            Drawing::default().stroke(lids, 3.2, AMBER.0),
        );
    }

    let beard = shape("M-22 110 Q-14 102 4 102 Q22 102 27 108 C33 96 29 86 26 80 L24 83 C22 70 20 62 10 53 Q10 60 6 64 L3 60 Q-4 68 -7 76 L-11 73 C-20 84 -26 96 -22 110Z", CREAM)
        .shadow("M-12 94 Q0 84 12 94 Q24 86 34 96 L30 104 L-10 104Z")
        .line("M-9 88 Q-7 81 -6 76 M5 82 Q7 72 6 64 M18 85 Q19 77 16 69", 1.4);
    wizard.part("beard", &["head", BEARD[0], BEARD[1]], beard);
    let nose = Drawing::default()
        .detail("M12 103 C2 108 -4 98 -14 99 C-8 89 6 90 13 98 C20 91 32 92 37 102 C28 100 22 108 12 103Z", CREAM)
        .detail("M8 106 C10 112 20 110 23 104 C25 97 15 96 10 99 Q7 102 8 106Z", BLUSH)
        .flat(oval(17.5, 105.5, 2.0, 1.3), LIGHT);
    wizard.part("nose", &["head"], nose);

    let brim = shape("M-60 120 C-50 138 -26 148 2 149 C30 150 52 146 63 135 C52 124 30 120 8 121 C-10 121 -22 116 -34 115 L-35 120 L-41 115 Q-52 115 -60 120Z", INDIGO)
        .shade(4.0)
        .shadow("M-24 150 L-48 134 Q-34 124 -6 127 L10 150Z");
    wizard.part("brim", &["hat"], brim);
    let star = Drawing::default()
        .line("M-46 180 L-46 164", 2.4)
        .detail("M-46 169 L-43 163 L-37 162 L-42 158 L-40 151 L-46 155 L-52 151 L-50 158 L-55 162 L-49 163Z", AMBER);
    wizard.part("charm", &["charm"], star);
    let crown = shape("M-27 137 C-23 152 -20 164 -18 176 Q-32 182 -48 174 C-42 190 -26 201 -10 199 C2 196 8 184 13 171 C18 160 24 150 28 140 C16 129 -14 128 -27 137Z", INDIGO)
        .shade(9.0)
        .band("M-32 151 C-14 139 14 140 30 154 L34 120 L-34 120Z", CORAL)
        .line("M-19 176 Q-13 176 -8 181 M-20 166 Q-14 164 -8 166", 1.8)
        .detail("M4 146 L17 149 L19 135 L5 131Z", AMBER)
        .flat("M8 142.5 L14 144 L15 138 L8.6 136.2Z", INK)
        .flat("M4 176 C-4 174 -5 162 5 160 Q9 160 11 163 C3 162 0 170 4 176Z", AMBER.0);
    wizard.part("crown", &["hat", HAT[0], HAT[1], HAT[2]], crown);
}

fn idle(motion: &mut Motion) {
    motion.wave("hips", Y, [0.0, -2.5], 2, 0.0);
    motion.wave("chest", Tall, [1.02, 0.98], 2, 0.05);
    motion.wave("head", Turn, [1.5, -1.5], 1, 0.1);
    motion.wave("hat", Y, [0.8, -0.8], 2, 0.18);
    motion.wave("arm", Turn, [-20.0, -25.0], 2, 0.15);
    motion.wave("free-arm", Turn, [-4.0, 2.0], 2, 0.15);
    motion.ripple(&HAT, [-2.5, 3.5], 2, 0.1);
    motion.wave("charm", Turn, [12.0, -12.0], 2, 0.45);
    motion.ripple(&CLOAK, [-4.0, 2.0], 1, 0.0);
    motion.ripple(&BEARD, [2.5, -2.5], 1, 0.25);
    motion.show("eyes", "0:open 1.7:shut 1.82:open");
}

fn walk(motion: &mut Motion) {
    motion.wave("foot-near", X, [32.0, -12.0], 1, 0.0);
    motion.keys("foot-near", Y, "0:2 .05:0 .24:0 .4:15 .56:2");
    motion.turn("foot-near", "0:22 .07:0 .2:0 .34:-48 .48:0 .56:22");
    motion.wave("foot-far", X, [-33.0, 11.0], 1, 0.0);
    motion.keys("foot-far", Y, "0:2 .12:14 .28:2 .33:0 .52:0 .56:2");
    motion.turn("foot-far", "0:-30 .06:-48 .2:0 .28:22 .35:0 .48:0 .56:-30");
    motion.wave("hips", Y, [-1.0, 7.0], 2, 0.15);
    motion.wave("hips", Turn, [-7.0, -4.0], 2, 0.2);
    motion.wave("chest", Tall, [0.96, 1.04], 2, 0.2);
    motion.wave("hem", Turn, [6.0, -8.0], 1, 0.08);
    motion.wave("head", Turn, [1.0, 5.0], 2, 0.3);
    motion.wave("hat", Y, [-1.5, 2.0], 2, 0.35);
    motion.wave("hat", Turn, [-1.0, 4.0], 1, 0.2);
    motion.wave("arm", Turn, [-6.0, -20.0], 1, 0.05);
    motion.wave("free-arm", Turn, [-34.0, 24.0], 1, 0.05);
    motion.ripple(&HAT, [9.0, -3.0], 2, 0.3);
    motion.wave("charm", Turn, [-50.0, 5.0], 2, 0.7);
    motion.ripple(&CLOAK, [-6.0, -20.0], 2, 0.2);
    motion.ripple(&BEARD, [0.0, -9.0], 2, 0.3);
    motion.events("step", &[0.04, 0.32]);
}

/// For a track above the walk: the arm points at `aim-target`, and the head follows a little.
fn aim(motion: &mut Motion) {
    motion.json["ik"]["aim"] = json!([{ "mix": 1 }]);
    motion.json["transform"]["glance"] =
        json!([{ "mixRotate": 0.14, "mixX": 0, "mixScaleX": 0, "mixShearY": 0 }]);
}

/// Keys nothing that the walk or the aim does, so that it plays over both.
fn shoot(motion: &mut Motion) {
    motion.keys("arm", X, "0:0 .04:-9 .25:0");
    motion.turn("wand", "0:0 .02:3 .08:28 .19:-4 .25:0");
    motion.keys("wand", Wide, "0:1 .04:.86 .12:1.05 .25:1");
    motion.turn("chest", "0:0 .06:6 .25:0");
    motion.keys("hat", X, "0:0 .06:3 .16:-2 .25:0");
    motion.show("flash", "0:flash .12:");
    motion.fade("flash", "0:1 .06:1 .12:0");
    motion.grow("muzzle", "0:.6 .05:1.2 .12:.9 .25:1");
    motion.events("strike", &[0.0]);
}

fn dodge(motion: &mut Motion) {
    motion.turn("centre", "0:0 .05:-18 .2:-190 .36:-350 .45:-360");
    motion.keys("centre", Y, "0:0 .05:-6 .2:6 .36:-4 .45:0");
    motion.squash("base", "0:1 .04:.82 .12:1 .33:1 .39:.8 .45:1");
    motion.keys("head", Y, "0:0 .1:-22 .3:-22 .45:0");
    motion.turn("head", "0:0 .1:-22 .3:-22 .45:0");
    motion.squash("hat", "0:1 .1:.85 .3:.85 .4:1.08 .45:1");
    motion.turn("arm", "0:-20 .1:-65 .3:-65 .45:-20");
    for foot in ["foot-near", "foot-far"] {
        motion.keys(foot, Y, "0:0 .12:14 .3:14 .4:0");
    }
    motion.whip(&HAT, "0:0 .12:20 .3:22 .39:-14 .45:0", 0.01);
    motion.whip(&CLOAK, "0:0 .12:-14 .3:-20 .39:6 .45:0", 0.01);
    motion.show("eyes", "0:shut .38:open");
}

fn hit(motion: &mut Motion) {
    motion.squash("base", "0:1 .04:.86 .13:1.07 .3:1");
    motion.turn("chest", "0:0 .05:16 .19:-4 .3:0");
    motion.turn("head", "0:0 .07:12 .21:-4 .3:0");
    motion.keys("hat", Y, "0:0 .1:13 .22:-2 .3:0");
    motion.turn("free-arm", "0:0 .08:-60 .3:0");
    motion.whip(&HAT, "0:0 .06:-16 .17:12 .3:0", 0.02);
    motion.show("eyes", "0:hurt .26:open");
}

/// He reels and crumples, and the hat floats down on top of him.
fn defeat(motion: &mut Motion) {
    motion.squash("base", "0:1 .12:1.12 .4:1.02 .62:.8 .74:.92 .86:.86");
    motion.turn("hips", "0:0 .14:16 .38:-8 .62:4 .8:0");
    motion.keys("hips", Y, "0:0 .14:5 .4:0 .62:-20 .72:-16 .82:-20");
    motion.keys("chest", Y, "0:0 .4:0 .64:-16 .74:-12 .86:-17");
    motion.keys("head", Y, "0:0 .4:0 .66:-14 .76:-11 .9:-16");
    motion.turn("head", "0:0 .14:16 .42:-6 .7:-10 .9:-8");
    motion.keys("hat", Y, "0:0 .25:42 .45:48 .7:70 1.1:-20 1.2:-15 1.3:-19");
    motion.turn("hat", "0:0 .3:22 .6:-10 .9:14 1.15:-2 1.3:2");
    motion.turn("arm", "0:-20 .16:55 .45:10 .66:-16 .76:-6 .86:-14");
    motion.turn("free-arm", "0:0 .16:-110 .45:-40 .66:-30 .86:-42");
    motion.keys("foot-near", X, "0:0 .45:0 .64:12");
    motion.keys("foot-far", X, "0:0 .45:0 .64:18");
    motion.turn("foot-near", "0:0 .45:0 .66:50");
    motion.turn("foot-far", "0:0 .45:0 .7:40");
    motion.whip(&BEARD, "0:0 .16:18 .45:0 .7:34 .9:28", 0.03);
    motion.whip(&CLOAK, "0:0 .16:-16 .45:-4 .7:-26 .9:-22", 0.03);
    motion.whip(&HAT, "0:0 .2:14 .7:-8 1:-12 1.17:20 1.3:14", 0.02);
    motion.show("eyes", "0:hurt .62:shut");
}

fn victory(motion: &mut Motion) {
    motion.keys("centre", Y, "0:0 .14:0 .24:26 .42:44 .58:26 .67:0 .9:0");
    motion.squash(
        "base",
        "0:.95 .11:.8 .22:1.14 .42:1 .62:1.08 .73:.82 .9:.95",
    );
    motion.turn("arm", "0:18 .12:4 .34:28 .56:24 .76:8 .9:18");
    motion.turn("wand", "0:8 .12:0 .36:14 .9:8");
    motion.turn("free-arm", "0:-40 .12:-20 .36:-85 .56:-75 .76:-30 .9:-40");
    motion.turn("head", "0:4 .12:-4 .4:12 .76:-4 .9:4");
    motion.keys("hat", Y, "0:0 .22:-3 .56:16 .74:-3 .9:0");
    motion.turn("foot-near", "0:0 .16:0 .36:-45 .64:0");
    motion.keys("foot-far", Y, "0:0 .16:0 .4:9 .64:0");
    motion.turn("foot-far", "0:0 .16:0 .4:30 .64:0");
    motion.ripple(&HAT, [12.0, -10.0], 1, 0.15);
    motion.ripple(&CLOAK, [2.0, -22.0], 1, 0.12);
    motion.wave("charm", Turn, [25.0, -35.0], 1, 0.4);
    motion.show("eyes", "0:glad");
}
