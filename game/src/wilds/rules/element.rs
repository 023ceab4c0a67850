//! The four elements, what each leaves on its victim, and what happens when two meet.

use crate::common::{TICK, script::prelude::*};

/// What the wizard casts.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "ee2da5d4-087b-5498-987c-9f0c3c6fd798")]
pub enum Element {
    /// Burns, and sets off poison.
    #[default]
    Fire,
    /// Lingers in puddles.
    Poison,
    /// Slows, then freezes.
    Frost,
    /// Stuns, and leaps between foes.
    Storm,
}

impl Element {
    pub const ALL: [Self; 4] = [Self::Fire, Self::Poison, Self::Frost, Self::Storm];

    /// As the player reads it, and as the wizard's skins are named.
    pub fn name(self) -> &'static str {
        ["fire", "poison", "frost", "storm"][self as usize]
    }
}

/// Two elements meeting on one victim, in either order. Both are used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// Fire and poison explode.
    Blast,
    /// Fire and frost scald.
    Steam,
    /// Storm and frost shatter.
    Shatter,
}

impl Reaction {
    fn between(a: Element, b: Element) -> Option<Self> {
        use Element::*;
        match (a, b) {
            (Fire, Poison) | (Poison, Fire) => Some(Self::Blast),
            (Fire, Frost) | (Frost, Fire) => Some(Self::Steam),
            (Storm, Frost) | (Frost, Storm) => Some(Self::Shatter),
            _ => None,
        }
    }

    /// Dealt to the victim, on top of the hit. A blast hurts by its explosion instead.
    pub fn damage(self) -> f32 {
        match self {
            Self::Blast => 0.0,
            Self::Steam => 12.0,
            Self::Shatter => 26.0,
        }
    }
}

/// What a figure suffers from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ailments {
    /// Seconds left of each element's status.
    left: [f32; 4],
    /// Frost gathers here, and freezes at 1.
    chill: f32,
    /// Seconds until it can act. Below zero, it cannot be held again yet.
    held: f32,
}

impl Ailments {
    const SECONDS: [f32; 4] = [3.0, 5.0, 3.5, 1.2];
    const DAMAGE_PER_SECOND: [f32; 4] = [4.0, 5.0, 0.0, 0.0];
    /// Seconds of freedom after being frozen or stunned, so that no one is held for ever.
    const RESPITE: f32 = 1.2;

    pub fn inflict(&mut self, element: Element) -> Option<Reaction> {
        for other in Element::ALL {
            if let Some(reaction) = Reaction::between(element, other).filter(|_| self.has(other)) {
                self.cure(other);
                return Some(reaction);
            }
        }
        self.left[element as usize] = Self::SECONDS[element as usize];
        match element {
            Element::Frost if self.chill > 0.8 => self.freeze(),
            Element::Frost => self.chill += 0.2,
            Element::Storm => self.hold(0.9),
            Element::Fire | Element::Poison => {}
        }
        None
    }

    pub fn freeze(&mut self) {
        self.left[Element::Frost as usize] = Self::SECONDS[Element::Frost as usize];
        self.chill = 0.0;
        self.hold(2.0);
    }

    pub fn cure(&mut self, element: Element) {
        self.left[element as usize] = 0.0;
    }

    /// Lets a tick pass, and returns the damage that it does.
    pub fn tick(&mut self) -> f32 {
        if self.held > TICK {
            self.held -= TICK;
        } else if self.held > 0.0 {
            self.held = -Self::RESPITE;
        } else {
            self.held = (self.held + TICK).min(0.0);
        }
        if !self.has(Element::Frost) {
            self.chill = 0.0;
        }
        let mut damage = 0.0;
        for (left, rate) in self.left.iter_mut().zip(Self::DAMAGE_PER_SECOND) {
            damage += rate * left.min(TICK);
            *left = (*left - TICK).max(0.0);
        }
        damage
    }

    pub fn has(&self, element: Element) -> bool {
        self.left[element as usize] > 0.0
    }

    pub fn is_held(&self) -> bool {
        self.held > 0.0
    }

    /// The status to draw: the one that matters most.
    pub fn shown(&self) -> Option<Element> {
        Element::ALL.into_iter().rfind(|&element| self.has(element))
    }

    fn hold(&mut self, seconds: f32) {
        if self.held == 0.0 {
            self.held = seconds;
        }
    }
}
