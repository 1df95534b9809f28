## The list of games, the lobby and the connection
lobby-games = Games
lobby-games-asking = Asking the server…
lobby-games-busy = Waiting for the server
lobby-games-empty = There are no games here yet.
    Make one, and others can join it.
lobby-games-full = Full: { $players }
lobby-games-join = Join game
lobby-games-new = New game
lobby-games-none = There is no game yet
lobby-games-on = On { $address }
lobby-games-on-own = On your server, at { $address }
lobby-games-over = Between rounds: { $players }
lobby-games-running = Under way: { $players }
lobby-games-waiting = Waiting for players: { $players }
lobby-games-watch = Watch
lobby-guests-lose = { $count ->
    [one] { $count } other player is connected to your server, and will lose their game.
   *[other] { $count } other players are connected to your server, and will lose their games.
}
lobby-host = Host on LAN
lobby-join-lan = Join a LAN game
lobby-back-to-server = Back to your server
lobby-leave = Leave
lobby-leave-question = Leave the game?
lobby-leave-queue = Leave queue
lobby-nobody-seated = Nobody has a seat
lobby-only-owner = Only { $owner } can change this game
lobby-players = Players
lobby-ready = Ready
lobby-reconnecting = Reconnecting…
lobby-connecting = Connecting…
lobby-cancel = Cancel
lobby-cannot-connect = Cannot connect
lobby-cannot-host = Cannot start the server
lobby-denied = That did not work
lobby-disconnected = Disconnected
lobby-friends-join = Friends join at { $address }
lobby-rematch = Rematch
lobby-remove-bot = Remove bot
lobby-no-bot = There is no bot
lobby-rounds-won = Rounds won
lobby-away = Disconnected
lobby-seat-bot = Computer
lobby-seat-free = Free seat
lobby-seat-not-ready = Not ready
lobby-seat-ready = Ready
# $state is one of the four above.
lobby-seat-owner = { $state }, in charge
# What the LAN sees, in the host's language.
lobby-server-name = { $host }'s server
lobby-sit = Take a seat
lobby-stand = Give up seat
lobby-spectators = Watching: { $names }
lobby-start = Start
lobby-stop-hosting = Stop hosting ({ $count } connected)
lobby-stop-hosting-question = Stop hosting?
lobby-stop-hosting-yes = Stop
# $label is what the button would read otherwise.
lobby-vote = { $label } { $ready }/{ $voters }
lobby-vote-waiting = Waiting
lobby-waiting-for = Waiting for { $address }
lobby-quit-question = Quit the game?
lobby-reconnecting-banner = Reconnecting… Your seat is kept for a minute.
lobby-queued = You get the next free seat, or a bot's between rounds.
