//! A mono signal, and the few operations that every sound is made of.

use std::f32::consts::{PI, TAU};

use rand::{Rng, SeedableRng, rngs::StdRng};

/// Samples a second. Nothing here needs more than 11 kHz, and the files stay small.
pub const RATE: u32 = 22_050;
const STEP: f32 = 1.0 / RATE as f32;
/// The loudest sample of a finished sound: room is left for the engine's resampling.
pub const CEILING: f32 = 0.89;

/// The timbre of a tone. All are sums of sines, so that high notes do not alias.
#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
}

impl Wave {
    fn amplitude(self, harmonic: u32) -> f32 {
        let n = harmonic as f32;
        match (self, harmonic % 4) {
            (Self::Sine, _) => f32::from(harmonic == 1),
            (Self::Triangle, 1) => 1.0 / (n * n),
            (Self::Triangle, 3) => -1.0 / (n * n),
            (Self::Square, 1 | 3) | (Self::Saw, _) => 1.0 / n,
            _ => 0.0,
        }
    }

    fn harmonics(self) -> u32 {
        match self {
            Self::Sine => 1,
            Self::Triangle => 7,
            Self::Square | Self::Saw => 16,
        }
    }
}

/// The part of the spectrum that a filter keeps.
#[derive(Clone, Copy)]
pub enum Pass {
    Low,
    Band,
    High,
}

/// A mono signal. Times are in seconds from its start, and frequencies in hertz.
#[derive(Clone, Default)]
pub struct Clip(pub Vec<f32>);

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

/// A frequency that slides evenly in pitch over `seconds`, and then holds.
pub fn glide(from: f32, to: f32, seconds: f32) -> impl Fn(f32) -> f32 + Copy {
    move |time| from * (to / from).powf((time / seconds).min(1.0))
}

impl Clip {
    pub fn tone(wave: Wave, seconds: f32, frequency: impl Fn(f32) -> f32) -> Self {
        let mut phase = 0.0;
        let sample = |index| {
            let frequency = frequency(index as f32 * STEP);
            let value = (1..=wave.harmonics())
                .take_while(|&n| n as f32 * frequency < 0.45 * RATE as f32)
                .map(|n| wave.amplitude(n) * (TAU * phase * n as f32).sin())
                .sum();
            phase = (phase + frequency * STEP).fract();
            value
        };
        Self((0..samples(seconds)).map(sample).collect())
    }

    pub fn noise(seconds: f32, seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        Self(
            (0..samples(seconds))
                .map(|_| rng.gen_range(-1.0..1.0))
                .collect(),
        )
    }

    /// `count` sounds made by `grain`, at random times within `seconds`.
    pub fn scatter(
        seconds: f32,
        count: usize,
        seed: u64,
        grain: impl Fn(&mut StdRng) -> Self,
    ) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        (0..count).fold(Self::default(), |all, _| {
            let time = rng.gen_range(0.0..seconds);
            all.at(time, grain(&mut rng))
        })
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 * STEP
    }

    pub fn peak(&self) -> f32 {
        self.0
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The RMS level of the loudest tenth of a second, in decibels below full scale.
    pub fn loudness(&self) -> f32 {
        let window = samples(0.1);
        let power = |chunk: &[f32]| chunk.iter().map(|s| s * s).sum::<f32>() / window as f32;
        10.0 * self.0.chunks(window).map(power).fold(0.0, f32::max).log10()
    }

    /// Multiplies by an envelope.
    pub fn shape(mut self, envelope: impl Fn(f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample *= envelope(index as f32 * STEP);
        }
        self
    }

    pub fn gain(self, gain: f32) -> Self {
        self.shape(|_| gain)
    }

    /// Starts at once and dies away by the end, like something hit.
    pub fn struck(self) -> Self {
        let length = self.seconds();
        self.shape(|time| (-5.5 * time / length).exp())
            .fade(0.002, 0.2 * length)
    }

    /// Rises from silence over `rise` seconds, and returns to it over the last `fall`.
    pub fn fade(self, rise: f32, fall: f32) -> Self {
        let length = self.seconds();
        let ramp = |part: f32| 0.5 - 0.5 * (PI * part.min(1.0)).cos();
        self.shape(|time| ramp(time / rise) * ramp((length - time) / fall))
    }

    /// Wavers in loudness `rate` times a second; a `depth` of 1 reaches silence.
    pub fn tremolo(self, rate: f32, depth: f32) -> Self {
        self.shape(|time| 1.0 - depth * (0.5 + 0.5 * (TAU * rate * time).cos()))
    }

    /// A state-variable filter, which stays stable while its cutoff moves.
    pub fn filter(mut self, pass: Pass, resonance: f32, cutoff: impl Fn(f32) -> f32) -> Self {
        let damping = resonance.recip();
        let (mut band_state, mut low_state) = (0.0, 0.0);
        for (index, sample) in self.0.iter_mut().enumerate() {
            let g = (PI * (cutoff(index as f32 * STEP) * STEP).min(0.45)).tan();
            let high =
                (*sample - (damping + g) * band_state - low_state) / (1.0 + g * (damping + g));
            let band = g * high + band_state;
            let low = g * band + low_state;
            band_state = g * high + band;
            low_state = g * band + low;
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => band * damping,
                Pass::High => high,
            };
        }
        self
    }

    pub fn below(self, cutoff: f32) -> Self {
        self.filter(Pass::Low, 0.7, |_| cutoff)
    }

    pub fn above(self, cutoff: f32) -> Self {
        self.filter(Pass::High, 0.7, |_| cutoff)
    }

    /// Rounds the peaks off, which gives a low sound overtones that small speakers can play.
    pub fn saturate(mut self, drive: f32) -> Self {
        self.0
            .iter_mut()
            .for_each(|sample| *sample = (*sample * drive).tanh());
        self
    }

    /// Mixes `other` in from the start.
    pub fn with(self, other: Self) -> Self {
        self.at(0.0, other)
    }

    /// Mixes `other` in from `time`, growing to hold it.
    pub fn at(mut self, time: f32, other: Self) -> Self {
        let start = samples(time);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sample, added) in self.0[start..].iter_mut().zip(other.0) {
            *sample += added;
        }
        self
    }

    /// Adds reverberation that lasts `seconds`: damped echoes of unrelated lengths.
    pub fn room(self, seconds: f32, wet: f32) -> Self {
        const DELAYS: [usize; 8] = [557, 641, 743, 839, 953, 1069, 1201, 1361];
        let length = self.0.len() + samples(seconds);
        let mut echoes = vec![0.0; length];
        for delay in DELAYS {
            let feedback = 0.001_f32.powf(delay as f32 * STEP / seconds);
            let (mut line, mut damped) = (vec![0.0; delay], 0.0);
            for (index, echo) in echoes.iter_mut().enumerate() {
                let slot = &mut line[index % delay];
                damped += 0.7 * (*slot - damped);
                *echo += damped;
                *slot = self.0.get(index).unwrap_or(&0.0) + damped * feedback;
            }
        }
        self.with(Self(echoes).gain(wet / (DELAYS.len() as f32).sqrt()))
    }

    /// A loop of `seconds`, in which whatever rings on past the end sounds under the start.
    pub fn wrapped(self, seconds: f32) -> Self {
        let length = samples(seconds);
        let mut wrapped = vec![0.0; length];
        for (index, sample) in self.0.into_iter().enumerate() {
            wrapped[index % length] += sample;
        }
        Self(wrapped)
    }

    /// A loop of `seconds` from a longer steady noise, whose surplus fades across the seam.
    pub fn crossfaded(self, seconds: f32) -> Self {
        let length = self.seconds();
        let overlap = length - seconds;
        // Unrelated noises add by power, so the gains are a sine and a cosine.
        self.shape(|time| (0.5 * PI * (time.min(length - time) / overlap).min(1.0)).sin())
            .wrapped(seconds)
    }

    /// Scales to a [loudness](Self::loudness), or as near as the ceiling allows.
    pub fn levelled(self, decibels: f32) -> Self {
        let gain = 10.0_f32.powf((decibels - self.loudness()) / 20.0);
        let most = CEILING / self.peak();
        self.gain(gain.min(most))
    }

    /// A one-shot: no offset, no silent tail, no click at either end.
    pub fn once(self, decibels: f32) -> Self {
        let mut clip = self.above(30.0).levelled(decibels);
        let end = clip.0.iter().rposition(|sample| sample.abs() > 0.002);
        clip.0.truncate(end.map_or(0, |end| end + 1));
        clip.fade(0.001, 0.01)
    }
}
