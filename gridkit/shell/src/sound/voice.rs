//! A sound while it plays.

use std::sync::Arc;

use bevy::prelude::*;

/// The most that sound together.
pub const MAX_VOICES: usize = 12;

/// The samples that are left of one sound, at the player's volume.
#[derive(Message, Asset, TypePath, Clone)]
pub struct Voice {
    samples: Arc<[f32]>,
    volume: f32,
    played: usize,
}

impl Voice {
    pub fn new(samples: Arc<[f32]>, volume: f32) -> Self {
        Self { samples, volume, played: 0 }
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = self.samples.get(self.played)?;
        self.played += 1;
        Some(sample * self.volume)
    }
}
