//! The readers that their crates keep private, compiled here from their source files. Their
//! property tests stand beside them.
#![allow(dead_code)]

#[path = "../../gridkit/editor/src/draft.rs"]
mod draft;
#[path = "../../card_rts/api/src/events.rs"]
mod events;
#[path = "../../maze/src/console/line.rs"]
mod line;
#[path = "../../gridkit/host/src/synth.rs"]
mod synth;

use gridkit::content::Record;
use gridkit::text::Source;

use crate::readers::Reader;

/// Each has samples under its name in `samples/`.
pub const READERS: [(&str, Reader); 4] =
    [("console", console), ("events", stream), ("draft", editor), ("sound", sound)];

/// What `draft.rs` reads of the editor's form, which would bring Bevy with it.
pub struct Form {
    sides: std::ops::RangeInclusive<u16>,
    wall: char,
    pieces: Option<&'static str>,
}

fn console(bytes: &[u8]) -> bool {
    line::parse(&String::from_utf8_lossy(bytes), || 0).is_ok()
}

fn stream(bytes: &[u8]) -> bool {
    let mut events = events::Events::new(std::io::Cursor::new(bytes.to_vec()), None);
    std::iter::from_fn(|| events.wait().ok()).count() > 0
}

/// What the editor opens, it can write and open again.
fn editor(bytes: &[u8]) -> bool {
    let form = Form { sides: 1..=256, wall: '#', pieces: Some("placed") };
    let parse = |source: &Source| draft::Draft::parse("level", source, &form);
    let Ok(draft) = Source::decode("level", bytes).and_then(|source| parse(&source)) else {
        return false;
    };
    assert_eq!(parse(&draft.source(&form)).as_ref(), Ok(&draft));
    true
}

fn sound(bytes: &[u8]) -> bool {
    let record = Source::decode("sound", bytes).and_then(|source| Record::parse(&source.span()));
    let Ok(mut record) = record else { return false };
    let effect = synth::Effect::read(&mut record).filter(|_| !record.finish().has_errors());
    let Some(effect) = effect else { return false };
    assert!(effect.samples().iter().all(|sample| sample.abs() <= 1.0));
    true
}
