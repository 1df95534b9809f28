//! The rules in short, and the keys, for the help and for the settings.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use card_rts_rules::Catalog;
use gridkit_shell::Interface;
use gridkit_shell::prelude::*;
use gridkit_shell::ui::EguiPrimaryContextPass;

use super::source::Session;
use super::style::POWER;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        note_power.run_if(in_state(OpenDialog::Help)).before(Interface::Dialogs),
    );
}

/// The name of the resource that wins. The shell gives the help only a `Ui`, so egui keeps it.
#[derive(Clone, Default)]
struct PowerName(Phrase);

/// As the match or the server has it, or else this window's own content.
fn note_power(mut gui: Gui, session: Option<Res<Session>>, own: Res<LoadedContent<Catalog>>) {
    let catalog = session.as_ref().and_then(|session| {
        session.battle.as_ref().map(|battle| &battle.catalog).or(session.catalog.as_ref())
    });
    let name = match catalog.and_then(|catalog| catalog.good(POWER)) {
        Some(power) => Phrase::from(&power.info.name),
        None => Phrase::content(&own[own.power].info.name),
    };
    gui.ctx().data_mut(|data| data.insert_temp(egui::Id::NULL, PowerName(name)));
}

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::Q, "card-key-top-1"),
    (Key::W, "card-key-top-2"),
    (Key::E, "card-key-top-3"),
    (Key::R, "card-key-top-4"),
    (Key::T, "card-key-top-5"),
    (Key::Y, "card-key-top-6"),
    (Key::A, "card-key-bottom-1"),
    (Key::S, "card-key-bottom-2"),
    (Key::D, "card-key-bottom-3"),
    (Key::F, "card-key-bottom-4"),
    (Key::G, "card-key-bottom-5"),
    (Key::H, "card-key-bottom-6"),
    (Key::Num1, "card-key-group-1"),
    (Key::Num2, "card-key-group-2"),
    (Key::Num3, "card-key-group-3"),
    (Key::Num4, "card-key-group-4"),
    (Key::Num5, "card-key-group-5"),
    (Key::Space, "card-key-defend"),
    (Key::N, "card-notifications"),
    (Key::P, "card-key-pause"),
];

pub fn show(ui: &mut egui::Ui) {
    let PowerName(power) = ui.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default();
    ui.columns_const(|[rules, keys]| {
        for (art, heading, text) in [
            (
                "art/power",
                phrase!("card-help-power", power = &power),
                phrase!("card-help-power-text", power = &power),
            ),
            ("art/farm", phrase!("card-help-chains"), phrase!("card-help-chains-text")),
            ("art/group_trade", phrase!("card-help-prices"), phrase!("card-help-prices-text")),
            ("art/group_attack", phrase!("card-help-attacks"), phrase!("card-help-attacks-text")),
        ] {
            rules.horizontal_top(|ui| {
                ui::icon(ui, art, 44.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui::caption(ui, heading);
                    ui::wrapped(ui, ui.tr(text));
                });
            });
            rules.add_space(4.0);
        }
        let rows = [
            ("1 2 3 4 5", "card-help-group"),
            ("← →", "card-help-next-group"),
            ("Q W E R T Y", "card-help-top-row"),
            ("A S D F G H", "card-help-bottom-row"),
            ("Space", "card-help-defend"),
            ("Enter", "card-help-chat"),
            ("N", "card-help-journal"),
            ("P", "card-help-pause"),
            ("+ - 0", "card-help-zoom"),
            ("Esc", "card-help-escape"),
            ("F1 F10", "card-help-dialogs"),
        ];
        ui::key_help(keys, "keys", &rows);
    });
}
