//! Rules that run in the window, and the recording of their matches.

use bevy::prelude::*;
use gridkit::Phrase;
use gridkit::replay::Recorder;

use crate::Language;
use crate::flow::{Answer, Current, GameEvent, PlaySpeed, Request, Rules, SourceSystems};
use crate::replay::{ReplayPlugin, Replays};

/// Plays the rules `G` on this computer, records each finished match, and adds the [`ReplayPlugin`].
pub struct LocalRulesPlugin<G> {
    /// The title and the result of a match, once it is over.
    pub describe: fn(&G) -> Option<(Phrase, Phrase)>,
}

impl<G: Rules<Start = G>> Plugin for LocalRulesPlugin<G> {
    fn build(&self, app: &mut App) {
        let is_local =
            |game: Option<Res<Current<G>>>| game.is_some_and(|game| game.takes_requests());
        app.add_plugins(ReplayPlugin::<G>::default())
            .insert_resource(Recording { describe: self.describe, running: None })
            .add_message::<Request<G>>()
            .add_message::<Answer<G>>()
            .add_observer(begin::<G>)
            .add_observer(restyle::<G>)
            .add_systems(PreUpdate, apply::<G>.in_set(SourceSystems).run_if(is_local))
            .add_systems(FixedUpdate, tick::<G>.in_set(SourceSystems).run_if(is_local))
            .add_systems(Update, record::<G>.run_if(is_local));
    }
}

/// Asks to play on from this state: a new game, or a saved one.
#[derive(Event)]
pub struct BeginMatch<G: Rules>(pub G);

/// Asks for a change that no rule reads, such as to a name, in the match and in its recording.
#[derive(Event)]
pub struct Restyle<G: Rules>(pub Box<dyn Fn(&mut G) + Send + Sync>);

#[derive(Resource)]
struct Recording<G: Rules> {
    describe: fn(&G) -> Option<(Phrase, Phrase)>,
    /// The state that the match began in, and the commands since.
    running: Option<(G, Recorder<G>)>,
}

fn begin<G: Rules>(
    start: On<BeginMatch<G>>,
    mut commands: Commands,
    mut recording: ResMut<Recording<G>>,
) {
    let is_over = (recording.describe)(&start.0).is_some();
    recording.running = (!is_over).then(|| (start.0.clone(), Recorder::new()));
    commands.insert_resource(PlaySpeed::default());
    commands.queue(Current::replace(start.0.clone(), true));
}

fn restyle<G: Rules>(
    change: On<Restyle<G>>,
    mut game: If<ResMut<Current<G>>>,
    mut recording: ResMut<Recording<G>>,
) {
    (change.0)(&mut game.game);
    recording.running.iter_mut().for_each(|(start, _)| (change.0)(start));
}

fn apply<G: Rules>(
    mut requests: MessageReader<Request<G>>,
    mut current: ResMut<Current<G>>,
    (mut answers, mut events): (MessageWriter<Answer<G>>, MessageWriter<GameEvent<G>>),
) {
    for Request(command) in requests.read() {
        answers.write(match current.game.apply(command) {
            Ok(happened) => {
                events.write_batch(happened.into_iter().map(GameEvent));
                Answer::Applied(command.clone(), current.now())
            }
            Err(refusal) => Answer::Refused(refusal),
        });
    }
}

fn tick<G: Rules>(mut current: ResMut<Current<G>>, mut events: MessageWriter<GameEvent<G>>) {
    events.write_batch(current.game.tick().into_iter().map(GameEvent));
}

fn record<G: Rules<Start = G>>(
    mut answers: MessageReader<Answer<G>>,
    mut recording: ResMut<Recording<G>>,
    (game, replays, language): (Res<Current<G>>, Res<Replays>, Res<Language>),
) {
    for answer in answers.read() {
        if let (Answer::Applied(command, tick), Some((_, recorder))) =
            (answer, &mut recording.running)
        {
            recorder.note_at(*tick, command.clone());
        }
    }
    if let Some((title, result)) = (recording.describe)(&game)
        && let Some((start, recorder)) = recording.running.take()
        && let words = [&title, &result].map(|phrase| language.all.english().format(phrase))
        && let Some(finished) = recorder.finish(start, &game, &words[0], &words[1])
    {
        replays.record(finished.with_phrases(title, result));
    }
}
