use proptest::prelude::*;

use super::*;
use crate::{Facts, save};

/// Its state depends on every command and on when it came. It refuses 0, and stops at tick 200.
#[derive(Clone, Debug, PartialEq)]
struct Mixer(Tick, u64);

impl Simulation for Mixer {
    type Command = u8;
    type Event = ();
    type Refusal = ();

    fn now(&self) -> Tick {
        self.0
    }

    fn apply(&mut self, command: &u8) -> Result<Vec<()>, ()> {
        self.1 = self.1.wrapping_add(u64::from(std::num::NonZero::new(*command).ok_or(())?.get()));
        Ok(vec![])
    }

    fn tick(&mut self) -> Vec<()> {
        if self.0 < Tick(200) {
            *self = Self(self.0 + Tick(1), self.1.wrapping_mul(31));
        }
        vec![]
    }

    fn facts(&self, facts: &mut Facts) {
        facts.add("now", self.0);
        facts.add("mixed", self.1);
    }
}

impl Replayable for Mixer {
    const KIND: &str = "mixer";
    const RULES_VERSION: u32 = 1;
    const TICKS_PER_SECOND: u32 = 1;
    type Start = u64;

    fn begin(start: &u64) -> Result<Self, String> {
        Ok(Self(Tick(0), *start))
    }
}

/// The recording, and the state at each tick.
fn play(turns: &[Vec<u8>]) -> (Recording<Mixer>, Vec<Mixer>) {
    let (mut game, mut recorder, mut states) = (Mixer(Tick(0), 7), Recorder::new(), vec![]);
    for commands in turns {
        if !states.is_empty() {
            game.tick();
        }
        for &command in commands {
            game.apply(&command).unwrap();
            recorder.note(&game, command);
        }
        states.push(game.clone());
    }
    (recorder.finish(7, &game, "", "").unwrap(), states)
}

proptest! {
    #[test]
    fn seeking_anywhere_gives_the_state_that_was_played(
        turns in prop::collection::vec(prop::collection::vec(1..=255_u8, 0..3), 1..150),
        seeks: Vec<u8>,
    ) {
        let (recording, states) = play(&turns);
        let mut playback = Playback::new(recording).unwrap();
        for tick in seeks {
            playback.seek(Tick(tick.into()));
            prop_assert_eq!(playback.game(), &states[usize::from(tick).min(states.len() - 1)]);
            prop_assert_eq!(playback.is_verified(), usize::from(tick) + 1 >= states.len());
        }
    }
}

#[test]
fn an_edited_recording_ends_and_is_not_verified() {
    let edits: [fn(&mut Recording<Mixer>); 5] = [
        |recording| recording.0.commands[1].1 = 9,
        |recording| recording.0.commands[1].1 = 0,
        |recording| recording.0.commands.push((Tick(99), 1)),
        |recording| recording.0.start = 8,
        |recording| recording.0.end = Tick(5000),
    ];
    for edit in edits {
        let mut recording = play(&[vec![1], vec![2], vec![]]).0;
        edit(&mut recording);
        let mut playback = Playback::new(recording).unwrap();
        playback.seek(Tick(u64::MAX));
        assert!(playback.is_over() && !playback.is_verified());
    }
}

#[test]
fn later_rules_and_endless_recordings_are_refused() {
    let fields = play(&[vec![]]).0.0;
    let newer = Recording::<Mixer>(Fields { rules_version: 2, ..fields.clone() });
    assert_eq!(Playback::new(newer).err(), Some(ReplayError::Rules(2)));
    let endless = Recording::<Mixer>(Fields { end: Tick(u64::MAX), ..fields });
    assert_eq!(Playback::new(endless).err(), Some(ReplayError::TooLong));
}

/// A later release of [`Mixer`]: its start has another shape and a new rule, and it counts orders.
#[derive(Clone)]
struct Later {
    mixer: Mixer,
    bonus: u8,
    orders: u32,
}

impl Simulation for Later {
    type Command = u8;
    type Event = ();
    type Refusal = ();

    fn now(&self) -> Tick {
        self.mixer.now()
    }

    fn apply(&mut self, command: &u8) -> Result<Vec<()>, ()> {
        self.mixer.apply(&(command + self.bonus)).inspect(|_| self.orders += 1)
    }

    fn tick(&mut self) -> Vec<()> {
        self.mixer.tick()
    }

    fn facts(&self, facts: &mut Facts) {
        facts.add("orders", self.orders);
        self.mixer.facts(facts);
    }
}

impl Replayable for Later {
    const KIND: &str = Mixer::KIND;
    const RULES_VERSION: u32 = 2;
    const TICKS_PER_SECOND: u32 = 1;
    type Start = (u64, u8);

    fn begin(&(start, bonus): &(u64, u8)) -> Result<Self, String> {
        Ok(Self { mixer: Mixer::begin(&start)?, bonus, orders: 0 })
    }

    fn migrate_start(_: u32, start: &Span) -> Result<(u64, u8), Fault> {
        Ok((start.parse_ron()?, 0))
    }
}

#[test]
fn a_later_release_with_more_state_and_another_start_verifies_an_earlier_recording() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    save::write(&file, &play(&[vec![1], vec![2, 3], vec![]]).0).unwrap();
    let mut playback = Playback::<Later>::new(save::read(&file).unwrap()).unwrap();
    playback.seek(Tick(u64::MAX));
    assert_eq!((playback.is_verified(), playback.game().orders), (true, 3));

    save::write(&file, playback.recording()).unwrap();
    let in_the_earlier = save::read::<Recording<Mixer>>(&file);
    assert!(matches!(in_the_earlier, Err(save::SaveError::Newer { found: 2, .. })));
}

#[derive(Clone)]
struct Turns<const PER_SECOND: u32>(Tick);

impl<const PER_SECOND: u32> Simulation for Turns<PER_SECOND> {
    type Command = ();
    type Event = ();
    type Refusal = ();

    fn now(&self) -> Tick {
        self.0
    }

    fn apply(&mut self, (): &()) -> Result<Vec<()>, ()> {
        Ok(vec![])
    }

    fn tick(&mut self) -> Vec<()> {
        self.0 += Tick(1);
        vec![]
    }

    fn facts(&self, facts: &mut Facts) {
        facts.add("turn", self.0);
    }
}

impl<const PER_SECOND: u32> Replayable for Turns<PER_SECOND> {
    const KIND: &str = "turns";
    const RULES_VERSION: u32 = 1;
    const TICKS_PER_SECOND: u32 = PER_SECOND;
    type Start = Tick;

    fn begin(&start: &Tick) -> Result<Self, String> {
        Ok(Self(start))
    }
}

#[test]
fn every_match_that_is_recorded_can_be_played_however_slow_its_turns() {
    fn plays<const PER_SECOND: u32>(first: u64, last: u64) -> Option<bool> {
        let recording =
            Recorder::new().finish(Tick(first), &Turns::<PER_SECOND>(Tick(last)), "", "")?;
        let mut playback = Playback::new(recording).unwrap();
        playback.seek(Tick(last));
        Some(playback.is_verified())
    }
    assert_eq!(
        [plays::<0>(0, 100_000), plays::<1>(0, 100_000), plays::<0>(5, MAX_TURNS + 5)],
        [Some(true); 3]
    );
    assert_eq!([plays::<0>(5, MAX_TURNS + 6), plays::<20>(0, 20 * MAX_SECONDS + 1)], [None; 2]);
}
