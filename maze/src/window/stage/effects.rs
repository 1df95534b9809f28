//! Sparks and rising words, as part of the stage.

use bevy::prelude::*;
use gridkit_bevy::egui::Color32;
use gridkit_bevy::ui::to_bevy;
use gridkit_bevy::{Fleeting, Floater};

use super::Props;

pub(super) fn burst(props: &mut Props, at: Vec2, colour: Color32, sparks: u8) {
    let spark = Sprite { color: to_bevy(colour), ..props.sprite("art/spark") };
    for spark in Fleeting::burst(at, spark, sparks) {
        props.spawn(spark);
    }
}

pub(super) fn float(props: &mut Props, at: Vec2, text: &str, colour: Color32) {
    props.spawn(Floater::at(at, text.to_owned(), colour));
}
