//! From a few numbers to samples.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "an effect has far fewer samples than a float counts exactly"
)]

use std::f32::consts::TAU;

use gridkit::Rng;
use gridkit::content::Record;
use serde::Deserialize;

/// Samples a second.
pub const RATE: u32 = 44_100;
const MAX_NOTES: usize = 16;

#[derive(Clone, Copy, Debug, Deserialize)]
enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// A sine with two overtones that are out of tune, as struck metal has.
    Bell,
}

impl Wave {
    /// Its height after so many cycles.
    fn at(self, cycles: f32) -> f32 {
        let (phase, sine) = (cycles.fract(), |ratio: f32| (cycles * ratio * TAU).sin());
        match self {
            Self::Sine => sine(1.0),
            Self::Triangle => (phase * 4.0 - 2.0).abs() - 1.0,
            Self::Square => (0.5 - phase).signum(),
            Self::Saw => phase * 2.0 - 1.0,
            Self::Bell => sine(1.0) * 0.6 + sine(2.76) * 0.27 + sine(5.4) * 0.13,
        }
    }
}

/// Notes that sound one after the other, each fading while the next begins.
#[derive(Clone, Debug)]
pub struct Effect {
    wave: Wave,
    /// In hertz.
    notes: Vec<f32>,
    /// Seconds from one note to the next, of each note's rise, and of its fading.
    gap: f32,
    attack: f32,
    decay: f32,
    /// What a note's pitch has been multiplied by at its end.
    slide: f32,
    /// The share of hiss.
    noise: f32,
    /// Above this many hertz it is muffled.
    brightness: f32,
    volume: f32,
}

impl Effect {
    pub fn read(record: &mut Record) -> Option<Self> {
        let notes: Option<Vec<f32>> = record.required("notes");
        let is_audible = |note: &f32| (20.0..=10_000.0).contains(note);
        if notes.as_ref().is_some_and(|notes| {
            !(1..=MAX_NOTES).contains(&notes.len()) || !notes.iter().all(is_audible)
        }) {
            record.refuse(
                "notes",
                format!("give 1 to {MAX_NOTES} notes, each from 20 to 10000 hertz"),
            );
        }
        Some(Self {
            wave: record.optional("wave").unwrap_or(Wave::Sine),
            gap: record.optional_in("gap", 0.0..=0.5).unwrap_or(0.08),
            attack: record.optional_in("attack", 0.001..=1.0).unwrap_or(0.004),
            decay: record.optional_in("decay", 0.01..=2.0).unwrap_or(0.15),
            slide: record.optional_in("slide", 0.1..=10.0).unwrap_or(1.0),
            noise: record.optional_in("noise", 0.0..=1.0).unwrap_or(0.0),
            brightness: record.optional_in("brightness", 50.0..=20_000.0).unwrap_or(6000.0),
            volume: record.optional_in("volume", 0.0..=1.0).unwrap_or(0.3),
            notes: notes?,
        })
    }

    /// One channel at [`RATE`], whose loudest sample is the effect's volume.
    pub fn samples(&self) -> Vec<f32> {
        let rate = RATE as f32;
        let (gap, length) =
            ((self.gap * rate) as usize, ((self.attack + self.decay) * rate) as usize);
        let (mut samples, mut rng) =
            (vec![0.0; gap * (self.notes.len() - 1) + length], Rng::new(1));
        let smoothing = 1.0 - (-TAU * self.brightness / rate).exp();
        for (number, pitch) in self.notes.iter().enumerate() {
            let (mut cycles, mut muffled) = (0.0, 0.0);
            for (index, sample) in samples[number * gap..][..length].iter_mut().enumerate() {
                let seconds = index as f32 / rate;
                cycles += pitch * self.slide.powf(index as f32 / length as f32) / rate;
                let hiss = rng.below(2001) as f32 / 1000.0 - 1.0;
                let raw = self.wave.at(cycles) * (1.0 - self.noise) + hiss * self.noise;
                muffled += (raw - muffled) * smoothing;
                let fading = 1.0 - ((seconds - self.attack) / self.decay).max(0.0);
                *sample += muffled * (seconds / self.attack).min(1.0) * fading.powi(3);
            }
        }
        let peak = samples.iter().fold(f32::EPSILON, |peak, sample| sample.abs().max(peak));
        samples.iter().map(|sample| sample * self.volume / peak).collect()
    }
}

#[cfg(test)]
mod tests {
    use gridkit::text::Source;

    use super::*;

    fn read(text: &str) -> Option<Effect> {
        let mut record = Record::parse(&Source::new("", text).span()).unwrap();
        Effect::read(&mut record).filter(|_| record.finish().is_empty())
    }

    #[test]
    fn a_note_has_its_pitch_and_length() {
        let samples = read("(notes: [440], attack: 0.5, decay: 0.5)").unwrap().samples();
        let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert_eq!(samples.len(), RATE as usize);
        assert!((439..=440).contains(&rises), "{rises}");
    }

    #[test]
    fn numbers_that_make_no_sound_are_refused() {
        for text in [
            "(notes: [])",
            "(notes: [NaN])",
            "(notes: [440], decay: 1e9)",
            "(notes: [440], gap: NaN)",
        ] {
            assert!(read(text).is_none(), "{text}");
        }
    }
}
