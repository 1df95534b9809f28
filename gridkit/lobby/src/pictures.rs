//! Showing a guest the pictures of the server's mods.

use gridkit::content::Bundle;
use gridkit_host::GameInfo;
use gridkit_net::{Download, PictureSet, Protocol, Request};
use gridkit_shell::Art;

/// Fetches a server's pictures, and lays them over the window's own. Each step returns what to ask for next.
#[derive(Default)]
pub struct ServerPictures(Download);

impl ServerPictures {
    /// The server's catalog names this set.
    pub fn follow<G: Protocol>(
        &mut self,
        set: PictureSet,
        art: &mut Art,
        game: GameInfo,
    ) -> Option<Request<G>> {
        if set == self.0.picture_set() {
            return None;
        }
        self.0 = Download::new(set);
        let first = self.0.request();
        if first.is_none() {
            art.overlay(Bundle::new("server"), game);
        }
        first
    }

    /// The server has answered `request` with this part.
    pub fn receive<G: Protocol>(
        &mut self,
        request: &Request<G>,
        part: &[u8],
        art: &mut Art,
        game: GameInfo,
    ) -> Option<Request<G>> {
        if let Some(pictures) = self.0.receive(request, part) {
            art.overlay(pictures, game);
        }
        self.0.request()
    }
}
