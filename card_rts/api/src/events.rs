//! Reading `GET /api/events`.

use std::io::{BufRead, Read};

use crate::{ClientError, Match, Message, Room, Unread};

/// Longer than any event of a sound server.
const MAX_LINE: u64 = 16 << 20;

/// One server-sent event.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Update {
    /// All rooms.
    Rooms(Vec<Room>),
    /// The player's match.
    Match(Box<Match>),
    /// A line of chat in the player's room.
    Chat(Message),
    /// Notifications are waiting.
    Notifications(Unread),
    /// The server has loaded other content: fetch the catalogue, and its pictures, again.
    Content,
    /// Nothing new, but the server is there.
    Alive,
}

/// An open stream of events.
pub struct Events {
    reader: Box<dyn BufRead + Send>,
    last_id: Option<String>,
}

impl Events {
    pub(crate) fn new(reader: impl BufRead + Send + 'static, last_id: Option<&str>) -> Self {
        Self { reader: Box::new(reader), last_id: last_id.map(str::to_owned) }
    }

    /// What to give [`Client::events`](crate::Client::events) to go on where this stream stopped.
    pub fn last_id(&self) -> Option<&str> {
        self.last_id.as_deref()
    }

    /// Waits for the next event.
    ///
    /// # Errors
    /// When the stream ends, breaks, or has been silent for too long.
    pub fn wait(&mut self) -> Result<Update, ClientError> {
        let (mut name, mut data, mut id) = (String::new(), String::new(), None);
        loop {
            let mut line = String::new();
            let read = self.reader.by_ref().take(MAX_LINE).read_line(&mut line);
            if read.is_err() || !line.ends_with('\n') {
                return Err(ClientError::Unreachable("the connection was lost".to_owned()));
            }
            let line = line.trim_end_matches(['\r', '\n']);
            if line.is_empty() {
                break;
            }
            match line.split_once(':').map(|(field, value)| (field, value.trim_start().to_owned()))
            {
                Some(("event", value)) => name = value,
                Some(("data", value)) => data = value,
                Some(("id", value)) => id = Some(value),
                _ => {}
            }
        }
        self.last_id = id.or(self.last_id.take());
        let update = match name.as_str() {
            "rooms" => serde_json::from_str(&data).map(Update::Rooms),
            "match" => serde_json::from_str(&data).map(Update::Match),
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
        assert_eq!(events.wait(), Ok(Update::Alive));
        assert_eq!(events.wait(), Ok(Update::Rooms(vec![])));
        assert_eq!(events.wait(), Ok(Update::Alive));
        assert!(matches!(events.wait(), Err(ClientError::Unreachable(_))));
        assert_eq!(events.last_id(), Some("1-1"));
    }

    proptest::proptest! {
        #[test]
        fn any_stream_ends_in_an_error_and_never_a_panic(
            text in "((event|data|id|): ?(match|chat|rooms|content|\\[\\]|\\{\\}|\\PC{0,4})\r?\n{0,2}){0,12}",
        ) {
            let mut events = Events::new(std::io::Cursor::new(text), None);
            proptest::prop_assert!((0..13).any(|_| events.wait().is_err()));
        }
    }
}
