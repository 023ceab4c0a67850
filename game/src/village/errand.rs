//! The errand, and all that is said: fetch an ember, light the lanterns, and come back.

/// How far the errand has come.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Errand {
    MeetElder,
    FetchEmber,
    LightLanterns,
    Return,
    Festival,
}

/// What someone says, and where that leaves the errand.
#[derive(Clone, Copy)]
pub struct Speech {
    pub speaker: &'static str,
    /// The pitch of their voice.
    pub pitch: f32,
    pub lines: &'static [&'static str],
    pub then: Errand,
}

impl Errand {
    /// The villager to talk to next.
    pub fn contact(self) -> Option<&'static str> {
        match self {
            Self::MeetElder | Self::Return => Some("elder"),
            Self::FetchEmber => Some("baker"),
            Self::LightLanterns | Self::Festival => None,
        }
    }

    /// `dark` says where each unlit lantern is.
    pub fn objective(self, dark: &[&str]) -> String {
        match self {
            Self::MeetElder => "Talk to Elder Rowan by the well".into(),
            Self::FetchEmber => "Ask the baker for an ember".into(),
            Self::LightLanterns => format!("Light a lantern: {}", dark.join(", ")),
            Self::Return => "Go back to Elder Rowan".into(),
            Self::Festival => String::new(),
        }
    }

    /// What the villager whose node is called `name` says now.
    pub fn speech(self, name: &str) -> Speech {
        let (speaker, pitch) = match name {
            "elder" => ("Elder Rowan", 0.7),
            "baker" => ("Marta the baker", 1.05),
            "grocer" => ("Ines the grocer", 1.2),
            "farmer" => ("Tam the farmer", 0.8),
            "miller" => ("Osric the miller", 0.9),
            "child" => ("Pip", 1.6),
            "cat" => ("Marmalade", 1.0),
            _ => ("Villager", 1.0),
        };
        let then = match self {
            _ if self.contact() != Some(name) => self,
            Self::MeetElder => Self::FetchEmber,
            Self::FetchEmber => Self::LightLanterns,
            _ => Self::Festival,
        };
        Speech {
            speaker,
            pitch,
            lines: self.lines(name),
            then,
        }
    }

    fn lines(self, name: &str) -> &'static [&'static str] {
        match (name, self) {
            ("elder", Self::MeetElder) => &[
                "Wren! It is Lantern Night, and my knees gave out after the two in the square.",
                "Beg an ember from Marta's oven, and light the rest before the stars beat us to it.",
            ],
            ("elder", Self::FetchEmber) => &["The bakery has the blue roof. Follow your nose."],
            ("elder", Self::LightLanterns) => {
                &["Over the bridge, below the pond, and by the old oak in the west. Off you go."]
            }
            ("elder", _) => &[
                "Every one alight. I could see you glimmering between the branches from here.",
                "Now, everyone: make a wish, and let go!",
            ],
            ("baker", Self::MeetElder) => &["Rowan has been asking for you, love. By the well."],
            ("baker", Self::FetchEmber) => &[
                "An ember? This fire has not gone out since my grandmother lit it.",
                "There. Carry it level, and do not toast anything on the way.",
            ],
            ("baker", _) => &["There will be honey buns for whoever lit those lanterns."],
            ("grocer", _) => &["Apples, pears, plums. Pip has tested all three, to be safe."],
            ("farmer", Self::Return) => &["That is a fine light. The scarecrow looks quite proud."],
            ("farmer", _) => &["The scarecrow turns to face me wherever I stand. So do the trees."],
            ("miller", _) => &[
                "I climbed on the mill roof once and looked straight down.",
                "We are all quite flat, you know. I try not to think about it.",
            ],
            ("child", Self::Return) => &["You did it! Is it time? Is it time? Go and tell him!"],
            ("child", _) => &["I hid behind the old oak, but they saw me through the branches."],
            ("cat", _) => &["Mrrp."],
            _ => &["A fine evening for it."],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_right_villager_moves_the_errand_on() {
        assert_eq!(Errand::MeetElder.speech("baker").then, Errand::MeetElder);
        assert_eq!(Errand::MeetElder.speech("elder").then, Errand::FetchEmber);
        assert_eq!(
            Errand::FetchEmber.speech("baker").then,
            Errand::LightLanterns
        );
        assert_eq!(
            Errand::LightLanterns.speech("elder").then,
            Errand::LightLanterns
        );
        assert_eq!(Errand::Return.speech("elder").then, Errand::Festival);
    }
}
