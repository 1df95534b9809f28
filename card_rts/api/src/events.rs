//! Reading `GET /api/events`.

use std::io::BufRead;
use std::num::NonZeroUsize;

use sse_core::{MessageEvent, SseDecoder, SseEvent};

use crate::{ClientError, Cup, Match, Message, NoAnswer, Problem, Room, RoomChanges, Unread};

/// Longer than any event of a sound server.
const MAX_EVENT: NonZeroUsize = NonZeroUsize::new(16 << 20).expect("it is not zero");

/// One server-sent event.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Update {
    /// All rooms.
    Rooms(Vec<Room>),
    /// What has become of them since.
    RoomChanges(RoomChanges),
    /// The player's match.
    Match(Box<Match>),
    /// The match in the room that the user watches.
    Watched(Box<Match>),
    /// The server's cup has changed, or is gone.
    Cup(Option<Box<Cup>>),
    /// A line of chat in the player's room.
    Chat(Message),
    /// Notifications are waiting.
    Notifications(Unread),
    /// The server has loaded other content: fetch the catalogue, and its pictures, again.
    Content,
    /// Something that the player must be told: their match could not be resumed.
    Notice(Problem),
    /// Nothing new, but the server is there.
    Alive,
}

/// An open stream of events.
pub struct Events {
    reader: Box<dyn BufRead + Send>,
    decoder: SseDecoder,
}

impl Events {
    pub(crate) fn new(reader: impl BufRead + Send + 'static, last_id: Option<&str>) -> Self {
        let mut decoder = SseDecoder::with_limit(MAX_EVENT);
        decoder.reconnect_with_id(last_id.map(Into::into));
        Self { reader: Box::new(reader), decoder }
    }

    /// What to give [`Client::events`](crate::Client::events) to go on where this stream stopped.
    pub fn last_id(&self) -> Option<&str> {
        self.decoder.last_event_id().map(|id| &**id)
    }

    /// Waits until the server sends something. What is not yet a whole event is [`Update::Alive`].
    ///
    /// # Errors
    /// When the stream ends, breaks, or has been silent for too long.
    pub fn wait(&mut self) -> Result<Update, ClientError> {
        let Ok(mut bytes @ [_, ..]) = self.reader.fill_buf() else {
            return Err(ClientError::Unreachable(NoAnswer::ConnectionLost));
        };
        let (before, found) = (bytes.len(), self.decoder.next(&mut bytes));
        let used = before - bytes.len();
        self.reader.consume(used);
        let Some(SseEvent::Message(MessageEvent { event, data, .. })) =
            found.transpose().map_err(|_| ClientError::Foreign)?
        else {
            return Ok(Update::Alive);
        };
        let update = match &*event {
            "room_changes" => serde_json::from_str(&data).map(Update::RoomChanges),
            "notice" => serde_json::from_str(&data).map(Update::Notice),
            "rooms" => serde_json::from_str(&data).map(Update::Rooms),
            "match" => serde_json::from_str(&data).map(Update::Match),
            "watched" => serde_json::from_str(&data).map(Update::Watched),
            "cup" => serde_json::from_str(&data).map(Update::Cup),
            "chat" => serde_json::from_str(&data).map(Update::Chat),
            "notifications" => serde_json::from_str(&data).map(Update::Notifications),
            "content" => Ok(Update::Content),
            _ => Ok(Update::Alive),
        };
        update.map_err(|_| ClientError::Foreign)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_that_is_cut_short_does_not_count_as_read() {
        let text = ":\r\n\r\nevent: rooms\nid: 1-1\ndata: []\n\nevent: novelty\ndata: 1\n\nid: 2-2\nevent: chat\ndata: {";
        let mut events = Events::new(text.as_bytes(), None);
        assert_eq!(events.wait(), Ok(Update::Rooms(vec![])));
        assert_eq!([events.wait(), events.wait()], [Ok(Update::Alive), Ok(Update::Alive)]);
        assert!(matches!(events.wait(), Err(ClientError::Unreachable(_))));
        assert_eq!(events.last_id(), Some("1-1"));
    }

    proptest::proptest! {
        #[test]
        fn any_stream_ends_in_an_error_and_never_a_panic(
            text in "((event|data|id|): ?(match|chat|rooms|content|\\[\\]|\\{\\}|\\PC{0,4})\r?\n{0,2}){0,12}",
        ) {
            let mut events = Events::new(std::io::Cursor::new(text), None);
            proptest::prop_assert!((0..15).any(|_| events.wait().is_err()));
        }
    }
}
