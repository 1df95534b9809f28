//! Playing through `PulseAudio` or `PipeWire`, on Linux.
//!
//! A sound opens a stream, and a long silence closes it. So an idle game lets the device sleep, and
//! a sound server that starts late or restarts is found at the next sound.

use std::ffi::CString;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use bevy::prelude::*;
use bevy::tasks::block_on;
use gridkit_host::Sounds;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, Prop, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError};

use super::mixer::Mixer;
use super::voice::Voice;
use crate::GameContext;

/// The samples of silence after which the stream closes.
const MAX_SILENCE: u32 = 10 * Sounds::RATE;
/// The bytes that the server keeps ahead of the speaker: 50 ms.
const BUFFER: u32 = Sounds::RATE / 20 * 4;

#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn plugin(app: &mut App) {
    let name = CString::new(app.world().resource::<GameContext>().title).unwrap_or_default();
    let (mixer, (wake, wakings)) = (SharedMixer::default(), mpsc::sync_channel(1));
    let output = mixer.clone();
    // A sound server that hangs must not hold up a frame.
    std::thread::spawn(move || {
        let mut client = None;
        for () in wakings.iter().filter(|()| !output.lock().is_empty()) {
            let played = block_on(play_until_silent(client.take(), &name, output.clone()));
            client = played.inspect_err(|error| debug!("no sound: {error}")).ok();
            if client.is_none() {
                *output.lock() = Mixer::default();
            }
        }
    });
    app.add_systems(Last, move |mut started: MessageReader<Voice>| {
        for voice in started.read() {
            mixer.lock().add(voice.clone());
            // Failing means that the thread has yet to take the last call.
            let _ = wake.try_send(());
        }
    });
}

/// A server lets its own user in without a cookie, but only if one of the right length is sent.
fn connect(name: &CString) -> Result<Client, ClientError> {
    let socket = pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    Client::new_unix(name, UnixStream::connect(socket)?, cookie.or(Some(vec![0; 256])))
}

/// Returns the connection, for the next time.
async fn play_until_silent(
    last: Option<Client>,
    name: &CString,
    mixer: SharedMixer,
) -> Result<Client, ClientError> {
    let client = match last {
        Some(client) if client.stat().await.is_ok() => client,
        _ => connect(name)?,
    };
    let format = SampleFormat::Float32Le;
    let mut stream = PlaybackStreamParams {
        sample_spec: SampleSpec { format, channels: 1, sample_rate: Sounds::RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER, ..default() },
        flags: StreamFlags { adjust_latency: true, ..default() },
        ..default()
    };
    stream.props.set(Prop::MediaName, c"Sound effects");
    stream.props.set(Prop::MediaRole, c"game");
    // Returning 0 ends the stream.
    let fill = move |bytes: &mut [u8]| {
        let (mut mixer, (samples, _)) = (mixer.lock(), bytes.as_chunks_mut::<4>());
        samples.fill_with(|| mixer.next_sample().to_le_bytes());
        if mixer.silent_samples() > MAX_SILENCE { 0 } else { samples.len() * 4 }
    };
    client.create_playback_stream(stream, fill.as_playback_source()).await?.source_eof().await?;
    Ok(client)
}
