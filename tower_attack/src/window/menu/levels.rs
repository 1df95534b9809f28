//! Choosing a level: in the campaign's order, freely, or as a file.

use std::sync::Arc;

use bevy::prelude::*;
use gridkit_shell::egui::TextureHandle;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, Difficulty, Level, Side};

use crate::progress::Progress;
use crate::window::board::Scenery;
use crate::window::describe;
use crate::window::progress::ChosenCampaign;
use crate::window::screen::Screen;
use crate::window::start::SiegeRequest;

const SEEDS: u64 = 100_000;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Campaign), pick_first_unwon)
        .add_systems(OnEnter(Screen::NewGame), pick_skirmish)
        .add_systems(Update, relist_levels.run_if(resource_changed::<LoadedContent<Catalog>>))
        .add_screen(Screen::Campaign, show_levels)
        .add_screen(Screen::NewGame, show_levels)
        .add_screen(Screen::Files, show_files);
}

#[derive(Resource)]
struct Picker {
    /// The campaign's levels, after a skirmish and the endless siege if the choice is free.
    levels: Vec<Arc<Level>>,
    selected: usize,
    preview: Option<(String, TextureHandle)>,
}

fn pick_first_unwon(
    mut commands: Commands,
    catalog: Res<LoadedContent<Catalog>>,
    (progress, chosen): (Res<UserData<Progress>>, Res<ChosenCampaign>),
) {
    let levels = chosen.of(&catalog).map_or(vec![], |campaign| campaign.levels.clone());
    let selected = levels.iter().position(|level| !progress.has_won(level)).unwrap_or(0);
    commands.insert_resource(Picker { levels, selected, preview: None });
}

fn pick_skirmish(
    mut commands: Commands,
    catalog: Res<LoadedContent<Catalog>>,
    context: Res<GameContext>,
) {
    let levels = made_up(&catalog, context.common.seed() % SEEDS)
        .chain(catalog.levels().iter().cloned())
        .collect();
    commands.insert_resource(Picker { levels, selected: 0, preview: None });
}

/// The levels that have no file.
fn made_up(catalog: &Catalog, seed: u64) -> impl Iterator<Item = Arc<Level>> {
    [catalog.skirmish(seed)].into_iter().chain(catalog.endless()).map(Arc::new)
}

/// Lists the levels of new content. It selects one that has just come, and else keeps the choice.
fn relist_levels(
    mut picker: If<ResMut<Picker>>,
    (catalog, campaign): (Res<LoadedContent<Catalog>>, Res<ChosenCampaign>),
    screen: If<Res<State<Screen>>>,
) {
    let Picker { levels, selected, preview } = &mut **picker;
    let listed = match campaign.of(&catalog) {
        Some(campaign) if *screen.get() == Screen::Campaign => &campaign.levels,
        _ => catalog.levels(),
    };
    let is_new = |level: &&Arc<Level>| levels.iter().all(|old| old.name != level.name);
    let chosen =
        listed.iter().find(is_new).or(levels.get(*selected)).map(|level| level.name.clone());
    let seed = levels.first().filter(|_| *screen.get() == Screen::NewGame).map(|old| old.seed);
    *levels = seed
        .into_iter()
        .flat_map(|seed| made_up(&catalog, seed))
        .chain(listed.iter().cloned())
        .collect();
    (*selected, *preview) =
        (levels.iter().position(|level| Some(&level.name) == chosen.as_ref()).unwrap_or(0), None);
}

fn show_levels(
    mut gui: Gui,
    (catalog, mut stored): (Res<LoadedContent<Catalog>>, ResMut<UserData<Progress>>),
    (mut requests, mut next): (MessageWriter<SiegeRequest>, ResMut<NextState<Screen>>),
    mut picker: If<ResMut<Picker>>,
    (screen, chosen): (Res<State<Screen>>, Res<ChosenCampaign>),
) {
    let (Picker { levels, selected, preview }, is_free) =
        (&mut **picker, *screen.get() == Screen::NewGame);
    let (progress, has_choice) = (stored.clone(), !is_free && catalog.campaigns().len() > 1);
    let lock = |levels: &[Arc<Level>], index: usize| {
        let before = levels.get(index.checked_sub(1)?).filter(|before| {
            !is_free && !progress.has_won(before) && !progress.has_won(&levels[index])
        })?;
        Some(phrase!("tower-level-locked", title = before.shown_title()))
    };
    ui::page(&mut gui.screen(), 980.0, |ui| {
        let mut starts = false;
        ui::footer(ui, "levels", |ui| {
            let problem = if levels.is_empty() {
                Some(phrase!("tower-no-levels"))
            } else {
                lock(levels, *selected)
            };
            let defends = levels
                .get(*selected)
                .is_some_and(|level| progress.side_on(level) == Side::Defender);
            let label =
                if defends { phrase!("tower-start-defence") } else { phrase!("tower-start") };
            starts = KeyButton::large(label, Key::Enter).primary(true).unless(problem).show(ui);
            if has_choice && KeyButton::large(phrase!("tower-campaigns"), Key::C).show(ui) {
                next.set(Screen::Campaigns);
            }
            if is_free && KeyButton::large(phrase!("tower-another-map"), Key::A).show(ui) {
                (levels[0], *selected) =
                    (Arc::new(catalog.skirmish((levels[0].seed + 1) % SEEDS)), 0);
            }
            if is_free && KeyButton::large(phrase!("tower-open-file"), Key::O).show(ui) {
                next.set(Screen::Files);
            }
            let is_one_of_many = !is_free && catalog.campaigns().len() > super::OWN_CAMPAIGNS;
            ui::back_button(
                ui,
                &mut next,
                if is_one_of_many { Screen::Campaigns } else { Screen::Title },
            );
        });
        ui::list_column(ui, 300.0, |ui| {
            let heading = match chosen.of(&catalog) {
                Some(campaign) if has_choice => ui.tr_content(&campaign.title),
                _ if is_free => tr!(ui, "tower-new-game"),
                _ => tr!(ui, "tower-campaign"),
            };
            ui::one_line(ui, RichText::new(heading).heading());
            starts |= ui::list(ui, selected, levels.len(), 31.0, |ui, index| {
                let (level, locked) = (&levels[index], lock(levels, index).is_some());
                let number = if is_free { number_in_campaign(&catalog, level) } else { index + 1 };
                let title = ui.tr(level.shown_title());
                let name = if number == 0 { title } else { format!("{number}. {title}") };
                ui::from_the_right(ui, |ui| {
                    match (locked, number) {
                        (true, _) => {
                            drop(ui::icon(ui, "icons/lock", 18.0));
                        }
                        (_, 0) => drop(ui::icon(
                            ui,
                            if level.is_endless() { "icons/trophy" } else { "icons/dice" },
                            18.0,
                        )),
                        _ => {
                            let earned = progress.best(level).map_or(0, |best| best.0);
                            describe::stars(ui, earned, 18.0);
                        }
                    }
                    let name = RichText::new(name).color(if locked { MUTED } else { TEXT });
                    ui::from_the_left(ui, |ui| ui::one_line(ui, name));
                });
            });
        });
        let Some(level) = levels.get(*selected) else { return };
        ui::footer(ui, "terms", |ui| term_buttons(ui, &mut stored, Some(level)));
        show_level(ui, level, &progress, preview);
        if starts && lock(levels, *selected).is_none() {
            requests.write(SiegeRequest::Start(Arc::clone(level)));
        }
    });
}

/// From 1, or 0 for a level that has no file.
fn number_in_campaign(catalog: &Catalog, level: &Level) -> usize {
    let mut campaigns = catalog.campaigns().iter();
    campaigns
        .find_map(|campaign| campaign.levels.iter().position(|other| other.name == level.name))
        .map_or(0, |index| index + 1)
}

fn show_files(
    mut gui: Gui,
    mut progress: ResMut<UserData<Progress>>,
    (mut requests, mut next): (MessageWriter<SiegeRequest>, ResMut<NextState<Screen>>),
    mut browser: Local<Option<ui::FileBrowser>>,
) {
    let browser = browser.get_or_insert_with(|| ui::FileBrowser::new(crate::files::EXTENSIONS));
    ui::page(&mut gui.screen(), 980.0, |ui| {
        ui.heading(tr!(ui, "tower-files-heading"));
        let chosen = browser.show(ui, |ui| {
            term_buttons(ui, &mut progress, None);
            ui::back_button(ui, &mut next, Screen::NewGame);
        });
        requests.write_batch(chosen.map(SiegeRequest::Open));
    });
}

/// The player's side, and how well the computer plays the other.
fn term_buttons(ui: &mut egui::Ui, progress: &mut UserData<Progress>, level: Option<&Level>) {
    let (side, current) =
        (level.map_or(progress.side, |level| progress.side_on(level)), progress.difficulty);
    let (role, other, label) = match side {
        Side::Attacker => (
            phrase!("tower-side-attack"),
            Side::Defender,
            phrase!("tower-defender", difficulty = current),
        ),
        Side::Defender => (
            phrase!("tower-side-defend"),
            Side::Attacker,
            phrase!("tower-attacker", difficulty = current),
        ),
    };
    let problem =
        level.filter(|level| level.is_endless()).map(|_| phrase!("tower-endless-one-side"));
    if KeyButton::new(role, Key::S).min_size(160.0, 40.0).unless(problem).show(ui) {
        progress.update(|progress| progress.side = other);
    }
    let about = match (side, current) {
        (Side::Defender, _) => phrase!("tower-attacker-about"),
        (_, Difficulty::Easy) => phrase!("tower-easy-about"),
        (_, Difficulty::Normal) => phrase!("tower-normal-about"),
        (_, Difficulty::Hard) => phrase!("tower-hard-about"),
        (_, Difficulty::Expert) => phrase!("tower-expert-about"),
    };
    let button = ui.scope(|ui| KeyButton::new(label, Key::D).min_size(190.0, 40.0).show(ui));
    button.response.on_hover_text(ui.tr(about));
    if button.inner {
        progress.update(|progress| {
            progress.difficulty = Difficulty::ALL[(current as usize + 1) % Difficulty::ALL.len()];
        });
    }
}

fn show_level(
    ui: &mut egui::Ui,
    level: &Level,
    progress: &Progress,
    preview: &mut Option<(String, TextureHandle)>,
) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.heading(ui.tr(level.shown_title()));
    let side = progress.side_on(level);
    ui.colored_label(
        MUTED,
        match side {
            _ if level.is_endless() => tr!(ui, "tower-endless-about"),
            Side::Defender => tr!(ui, "tower-defend-about"),
            Side::Attacker if level.about.is_empty() => tr!(ui, "tower-skirmish-about"),
            Side::Attacker => ui.tr_content(&level.about),
        },
    );
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        ui.label(ui.tr(describe::goal(level, side)));
        if side == Side::Attacker {
            ui::figure(ui, "icons/coin", level.money, phrase!("tower-your-gold"));
            describe::thresholds(ui, level, phrase!("tower-keep"));
        } else {
            ui::figure(ui, "icons/hammer", level.budget, phrase!("tower-your-gold"));
        }
        if let Some((_, score)) = progress.best(level) {
            ui::figure(ui, "icons/trophy", score, phrase!("tower-best-score"));
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for of in &level.attackers {
            ui::icon(ui, &describe::art(&of.info), 32.0)
                .on_hover_ui(|ui| describe::attacker(ui, of));
        }
        ui.colored_label(MUTED, format!(" {} ", tr!(ui, "tower-versus")));
        for of in &level.towers {
            ui::icon(ui, &describe::art(&of.info), 32.0)
                .on_hover_ui(|ui| describe::tower(ui, level, of, 0, of.health));
        }
    });
    describe::preview(ui, preview, &level.name, || Scenery::of(level).still_layers());
}
