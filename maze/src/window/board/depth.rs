//! How deep each kind of thing is drawn. The ground is at 0, and actors are from 10 up.

pub const LIGHT: f32 = 1.0;
pub const GLOW: f32 = 2.0;
pub const MARK: f32 = 3.0;
pub const ITEM: f32 = 4.0;
