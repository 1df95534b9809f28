//! Adding voices up into one channel.

use super::voice::{MAX_VOICES, Voice};

/// The sum of the voices that play. It is silent, and never ends, while there are none.
#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    silent_samples: u32,
}

impl Mixer {
    pub fn add(&mut self, voice: Voice) {
        if self.voices.len() < MAX_VOICES {
            self.voices.push(voice);
            self.silent_samples = 0;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.voices.is_empty()
    }

    /// The samples since the last voice ended.
    pub fn silent_samples(&self) -> u32 {
        self.silent_samples
    }

    pub fn next_sample(&mut self) -> f32 {
        let mut sum = 0.0;
        self.voices.retain_mut(|voice| voice.next().map(|sample| sum += sample).is_some());
        self.silent_samples = self.silent_samples.saturating_add(self.voices.is_empty().into());
        f32::clamp(sum, -1.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take(mixer: &mut Mixer, count: usize) -> Vec<f32> {
        (0..count).map(|_| mixer.next_sample()).collect()
    }

    #[test]
    fn voices_add_up_at_their_volumes_and_never_leave_the_range() {
        let mut mixer = Mixer::default();
        mixer.add(Voice::new([0.5, 1.0, -1.0, 0.5].into(), 0.5));
        assert_eq!(take(&mut mixer, 1), [0.25]);
        mixer.add(Voice::new([0.25, -1.0].into(), 1.0));
        assert_eq!(take(&mut mixer, 5), [0.75, -1.0, 0.25, 0.0, 0.0]);
        assert_eq!((mixer.is_empty(), mixer.silent_samples()), (true, 2));
    }

    #[test]
    fn a_voice_past_the_limit_is_dropped() {
        let mut mixer = Mixer::default();
        (0..20).for_each(|_| mixer.add(Voice::new([0.0625].into(), 1.0)));
        assert_eq!(take(&mut mixer, 2), [0.75, 0.0]);
    }
}
