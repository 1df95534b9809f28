//! How deep each kind of thing is drawn. The ground is at 0, and actors are from 10 up.

/// What is part of the floor lies under the light, as the floor does.
pub const FLOOR: f32 = 0.5;
pub const LIGHT: f32 = 1.0;
pub const GLOW: f32 = 2.0;
pub const MARK: f32 = 3.0;
pub const ITEM: f32 = 4.0;
pub const BADGE: f32 = 5.0;
