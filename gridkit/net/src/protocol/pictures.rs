//! A server's modded pictures, sent in parts so that a race's updates get through between them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use gridkit::content::Bundle;
use gridkit_host::{MAX_PICTURE, MAX_PICTURES};

use super::{PictureSet, Protocol, Request, decode, encode};

/// About half of what a client is sent in one frame.
const PART: usize = 32 << 10;
/// The most bytes of pictures, and room for their paths.
const MAX_PARTS: usize = (MAX_PICTURES.1 + MAX_PICTURES.0 * 1024) / PART;

/// The server's side: pictures that are ready to send.
#[derive(Default)]
pub struct Pictures(PictureSet, Vec<Arc<[u8]>>);

impl Pictures {
    /// What to tell clients in the game's catalog, for their [`Download`].
    pub fn set(&self) -> PictureSet {
        self.0
    }

    pub(crate) fn part(&self, set: PictureSet, part: usize) -> Option<Arc<[u8]>> {
        self.1.get(part).filter(|_| set == self.0).cloned()
    }

    /// From what [`gridkit_host::modded_pictures`] gives.
    pub fn new(pictures: &Bundle) -> Self {
        let files: Vec<_> = pictures.iter().map(|(path, file)| (path, file.bytes())).collect();
        if files.is_empty() {
            return Self::default();
        }
        let (bytes, mut hasher) = (encode(&files), DefaultHasher::new());
        bytes.hash(&mut hasher);
        let parts: Vec<_> = bytes.chunks(PART).map(Arc::from).collect();
        Self(PictureSet { hash: hasher.finish(), parts: parts.len() }, parts)
    }
}

/// A client's side: asks for a [`PictureSet`] part by part.
#[derive(Debug, Default)]
pub struct Download {
    picture_set: PictureSet,
    received: usize,
    bytes: Vec<u8>,
}

impl Download {
    /// A download with nothing yet.
    pub fn new(picture_set: PictureSet) -> Self {
        Self { picture_set, ..Self::default() }
    }

    /// What it is of.
    pub fn picture_set(&self) -> PictureSet {
        self.picture_set
    }

    /// What to ask for next, unless all is there or the set is past the limits.
    pub fn request<G: Protocol>(&self) -> Option<Request<G>> {
        (self.received < self.picture_set.parts && self.picture_set.parts <= MAX_PARTS)
            .then_some(Request::Pictures(self.picture_set, self.received))
    }

    /// Takes the answer to `request`. With the last part, gives the pictures laid out as a mod.
    pub fn receive<G: Protocol>(&mut self, request: &Request<G>, part: &[u8]) -> Option<Bundle> {
        self.request().filter(|wanted| wanted == request)?;
        self.bytes.extend(part.iter().take(PART));
        self.received += 1;
        if self.received < self.picture_set.parts {
            return None;
        }
        let (bytes, mut pictures) = (std::mem::take(&mut self.bytes), Bundle::new("server"));
        let files = decode::<Vec<(String, Vec<u8>)>>(&bytes).unwrap_or_default();
        for (path, bytes) in
            files.iter().take(MAX_PICTURES.0).filter(|file| file.1.len() <= MAX_PICTURE)
        {
            pictures.insert(path, bytes);
        }
        Some(pictures)
    }
}
