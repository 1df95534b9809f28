//! An app whose time and input a test controls.

use std::time::{Duration, Instant};

use bevy::ecs::query::QueryFilter;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use gridkit::text::Report;
use gridkit_shell::bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext};
use gridkit_shell::egui::{self, Event, Modifiers, Pos2};
use gridkit_shell::{ContentFiles, ShellPlugins, Sound, ui};

/// The time that one frame takes.
const FRAME: Duration = Duration::from_millis(50);
/// For threads, such as a server's. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

/// A game without a window. [`TestFolder::open`](crate::TestFolder::open) makes one.
#[derive(Deref, DerefMut)]
pub struct TestApp(App);

/// What goes into egui, and what came out of it.
#[derive(Resource, Default)]
struct Display {
    input: Vec<Event>,
    transcript: String,
    /// In points, if it is not the usual one.
    size: Option<egui::Vec2>,
    cut_off: Vec<String>,
    sounds: Vec<&'static str>,
}

impl TestApp {
    pub(crate) fn new(shell: ShellPlugins, game: impl Plugin) -> Self {
        let window = WindowPlugin { close_when_requested: false, ..default() };
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            AssetPlugin::default(),
            StatesPlugin,
            InputPlugin,
            window,
        ))
        .init_asset::<Image>()
        .init_resource::<Display>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .add_systems(PostUpdate, (run_egui, note_sounds))
        .add_plugins((shell, game));
        app.world_mut().spawn(PrimaryEguiContext);
        let mut app = Self(app);
        app.settle();
        app
    }

    /// Lets so much of the game's time pass.
    pub fn wait(&mut self, seconds: f32) {
        let end = self.resource::<Time>().elapsed() + Duration::from_secs_f32(seconds);
        while self.resource::<Time>().elapsed() < end {
            self.update();
        }
    }

    /// Enough frames for a request to be answered, and for a new dialog to find its place.
    fn settle(&mut self) {
        (0..4).for_each(|_| self.update());
    }

    /// Runs frames until `found` has a value.
    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut found: impl FnMut(&mut Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = found(self) {
                return found;
            }
            assert!(
                began.elapsed() < PATIENCE,
                "{what}, on this screen:\n{}",
                self.resource::<Display>().transcript
            );
            std::thread::sleep(Duration::from_millis(4));
            self.update();
        }
    }

    /// Writes a message, such as a request, and lets the game answer.
    pub fn send(&mut self, message: impl Message) {
        self.world_mut().write_message(message);
        self.settle();
    }

    /// A resource that must be there.
    pub fn resource<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    /// A state, if it exists now.
    pub fn state<S: States>(&self) -> Option<S> {
        self.world().get_resource::<State<S>>().map(|state| state.get().clone())
    }

    /// Runs frames until this state holds.
    #[track_caller]
    pub fn reach<S: States>(&mut self, wanted: S) {
        let what = format!("{wanted:?} was never reached");
        self.until(&what, |app| app.state::<S>().filter(|state| *state == wanted));
    }

    /// How many entities pass a filter.
    pub fn count<F: QueryFilter>(&mut self) -> usize {
        self.world_mut().query_filtered::<(), F>().iter(self.world()).count()
    }

    /// The ids of the sounds since the last call.
    pub fn take_sounds(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.world_mut().resource_mut::<Display>().sounds)
    }

    /// The middle and the whole of the first text on the screen that contains `wanted`.
    pub fn find(&self, wanted: &str) -> Option<(Pos2, String)> {
        self.resource::<Display>().transcript.replace('\u{a0}', " ").lines().find_map(|line| {
            let [x, y, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
            text.contains(wanted)
                .then_some((egui::pos2(x.parse().ok()?, y.parse().ok()?), text.to_owned()))
        })
    }

    /// Runs frames until a text shows, and returns all of it.
    #[track_caller]
    pub fn see(&mut self, wanted: &str) -> String {
        self.until(&format!("`{wanted}` never showed"), |app| app.find(wanted)).1
    }

    /// Runs frames until a text has gone.
    #[track_caller]
    pub fn see_no_more(&mut self, unwanted: &str) {
        self.until(&format!("`{unwanted}` never went"), |app| {
            app.find(unwanted).is_none().then_some(())
        });
    }

    /// Gives the window the least room that screens are laid out for.
    pub fn shrink(&mut self) {
        self.world_mut().resource_mut::<Display>().size = Some(egui::vec2(1024.0, 640.0));
        self.settle();
    }

    /// For a screen in Russian. Fails if a text is cut off at its side, or has a word in Latin letters
    /// that is neither a key's name nor in one of the `allowed` texts.
    #[track_caller]
    pub fn assert_translated(&mut self, allowed: &[&str]) {
        const KEYS: [&str; 6] = ["Enter", "Esc", "Space", "Tab", "Ctrl", "Start"];
        self.settle();
        let Display { transcript, cut_off, .. } = self.resource();
        let mut words: Vec<&str> =
            transcript.split(|glyph: char| !glyph.is_ascii_alphabetic()).collect();
        words.retain(|word| {
            word.len() > 2
                && !KEYS.contains(word)
                && !allowed.iter().any(|text| text.contains(word))
        });
        assert!(words.is_empty(), "{words:?} are not translated, on this screen:\n{transcript}");
        let is_allowed = |text: &&String| allowed.iter().any(|allowed| text.contains(allowed));
        let cut_off: Vec<_> = cut_off.iter().filter(|text| !is_allowed(text)).collect();
        assert!(cut_off.is_empty(), "{cut_off:?} are cut off");
    }

    /// Presses keys one after the other. They have egui's names, with spaces between.
    pub fn press(&mut self, keys: &str) {
        for name in keys.split(' ') {
            let (key, modifiers) = (egui::Key::from_name(name).expect(name), Modifiers::NONE);
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            self.input([event(true), event(false)]);
        }
    }

    /// Types into the field that has the focus.
    pub fn type_text(&mut self, text: &str) {
        self.input([Event::Text(text.to_owned())]);
    }

    /// Types, and presses Enter.
    pub fn type_line(&mut self, text: &str) {
        self.type_text(text);
        self.press("Enter");
    }

    /// Clicks a text, once it shows.
    #[track_caller]
    pub fn click(&mut self, wanted: &str) {
        self.see(wanted);
        self.settle();
        let (place, _) = self.until(&format!("`{wanted}` went"), |app| app.find(wanted));
        self.drag(place, place);
    }

    /// Presses the mouse's button at one place, and lets it go at another.
    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        for (pos, pressed) in [(from, true), (to, false)] {
            let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
            self.world_mut().resource_mut::<Display>().input.push(Event::PointerMoved(pos));
            self.update();
            self.input([Event::PointerButton { pos, button, pressed, modifiers }]);
        }
    }

    fn input(&mut self, events: impl IntoIterator<Item = Event>) {
        self.world_mut().resource_mut::<Display>().input.extend(events);
        self.settle();
    }
}

fn run_egui(world: &mut World) {
    let ctx = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone();
    let size = world.resource::<Display>().size.unwrap_or(egui::vec2(1280.0, 720.0));
    let input = egui::RawInput {
        screen_rect: Some(egui::Rect::from_min_size(Pos2::ZERO, size)),
        time: Some(world.resource::<Time>().elapsed_secs_f64()),
        max_texture_side: Some(8192),
        events: std::mem::take(&mut world.resource_mut::<Display>().input),
        ..default()
    };
    let mut output = ctx.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();
    world.resource_mut::<Display>().cut_off = cut_off(&output, size);
    world.resource_mut::<Display>().transcript = ui::transcript(&ctx, &output);
}

/// The texts that end in an ellipsis, or reach past a side of their clip or the edge of the screen.
fn cut_off(output: &egui::FullOutput, screen: egui::Vec2) -> Vec<String> {
    let texts = output.shapes.iter().filter_map(|clipped| {
        let egui::Shape::Text(text) = &clipped.shape else { return None };
        let (rect, clip) = (text.visual_bounding_rect(), clipped.clip_rect);
        let room = clip.intersect(egui::Rect::from_min_size(Pos2::ZERO, screen)).expand(1.0);
        let is_cut = text.galley.elided || rect.left() < room.left() || rect.right() > room.right();
        (is_cut && room.intersects(rect)).then(|| text.galley.text().to_owned())
    });
    texts.collect()
}

/// A sound that the content lacks is silent in a window, and fails a test.
fn note_sounds(
    mut sounds: MessageReader<Sound>,
    files: Res<ContentFiles>,
    mut display: ResMut<Display>,
) {
    for &Sound(id) in sounds.read() {
        if !display.sounds.contains(&id) {
            let known = files.content.table("common/sounds.ron", &mut Report::new());
            assert!(known.iter().any(|entry| entry.0 == id), "there is no sound `{id}`");
        }
        display.sounds.push(id);
    }
}
