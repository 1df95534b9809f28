# The console prints many of these, and scripts compare them: those must stay as they are.

## Names

maze-bot-easy = Easy bot
maze-bot-strong = Strong bot
maze-unknown-player = Player { $id }
maze-random-title = Random { $rows }×{ $columns }
maze-random-about = Generated from seed { $seed }.
# What the LAN sees, in the host's language.
maze-server-name = { $host }'s server

## The commands, on their buttons and in the log. What is typed is English in every language.

maze-action-step = step
maze-action-go = go
maze-action-stop = stop
maze-action-left = left
maze-action-right = right
maze-action-take = take
maze-action-open = open
maze-action-keys = keys
maze-action-say = say

## What a command did

# Each $direction is north, east, south or west.
maze-effect-move = moved { $direction }
maze-effect-hold = will move { $direction } when the delay is over
maze-effect-face = facing { $direction }
maze-effect-swap = swapped places
maze-effect-kill = struck down the player ahead
maze-effect-open = opened the gate
maze-effect-take = took the key
maze-effect-go = on the way
maze-effect-stop = standing
maze-effect-count = you hold { $count } { $count ->
    [one] key
   *[other] keys
}

## Why the rules refuse a command

maze-refusal-wall = a wall is in the way
maze-refusal-gate = a closed gate is in the way
maze-refusal-locked = the gate is locked, and you have no key
maze-refusal-key = a key is in the way: take it
maze-refusal-player = another player is in the way
maze-refusal-already-held = a step is already waiting
maze-refusal-no-key-ahead = there is no key ahead
maze-refusal-no-gate-ahead = there is no closed gate ahead
maze-refusal-not-started = the game has not started
maze-refusal-already-started = the game has already started
maze-refusal-over = the game is over
maze-refusal-dead = you are dead
maze-refusal-away = you are disconnected
maze-refusal-not-playing = you are not a player in this game
maze-refusal-full = the game is full: it has four players
maze-refusal-seat-taken = that seat is taken
maze-refusal-one-life = you have had your life in this game
maze-refusal-no-room = the maze has no free tile to start on
maze-setup-delay = under these rules the delay is from { $least } to { $most } seconds
maze-setup-guards = a game has at most { $most } guards

## Why the server denies a request

# $hint is one of the hints below.
maze-denial-no-such-maze = there is no such maze: { $hint }
maze-denial-no-such-rules = there is no such rule set: { $hint }
maze-denial-maze-size = a maze has { $least } to { $most } rows and columns
maze-denial-no-such-game = there is no game { $game }
maze-denial-not-in-game = you are not in a game: create one or join one
maze-denial-already-there = you are in this game already
maze-denial-crowded = this game has no room for more spectators
maze-denial-not-owner = only the game's owner can do that
maze-denial-no-vote = only players decide when a round starts
maze-denial-no-such-bot = there is no such bot
maze-denial-fog = these rules hide the maze
maze-denial-chat-length = a chat line has 1 to { $most } characters
maze-denial-too-long = the request is too long
maze-denial-answer-lost = the answer was lost while you were disconnected
maze-denial-no-such-pictures = the server no longer has these pictures
maze-hint-quoted = `{ $word }`
maze-hint-near = did you mean { $word }?
maze-hint-all = expected one of { $words }
maze-hint-first = expected one of { $words } and others
maze-hint-none = there are none to choose from

## Why a server does not start, or a connection ends

maze-port-in-use = port { $port } is in use: is another server running on this computer?
maze-cannot-listen = cannot listen on { $address }: { $cause }
maze-ending-socket = cannot open a network socket: { $cause }
maze-ending-no-answer = no answer from { $address }: check the address, that the server runs, and its firewall
maze-ending-wrong-version = the server has another version of the game (protocol { $theirs }; yours is { $yours })
maze-ending-server-full = the server is full
maze-ending-closed = the host closed the server
maze-ending-lost = the connection was lost, and the server did not answer again within a minute
maze-ending-expired = your seat is gone: you were away too long, or the server restarted
maze-ending-garbled = the server sent something that this game cannot read

## What happens in a game

maze-news-began = The race is on.
maze-news-halted = Halted: { $cause }.
maze-news-step-ran = The waiting step ran: { $effect }.
maze-news-step-failed = The waiting step failed: { $cause }.
maze-news-swapped = { $player } slipped past { $other }.
maze-news-key-taken = { $player } took a key.
maze-news-gate-opened = { $player } opened a gate.
maze-news-keys-dropped = { $player } dropped { $count ->
    [one] a key
   *[other] { $count } keys
}.
maze-news-killed-by-guard = { $player } was killed by a guard.
maze-news-killed = { $player } was killed by { $killer }.
maze-news-respawned = { $player } is back on their feet.
maze-news-stuck = The keys that are left can no longer win. Try a rematch.
maze-news-won = { $player } reached the finish and wins!
maze-news-all-dead = Everyone is dead. The maze wins.
maze-presence-joined = { $player } took a seat.
maze-presence-watching = { $player } is watching.
maze-presence-left = { $player } left.
maze-presence-disconnected = { $player } lost the connection.
maze-presence-reconnected = { $player } is back.
maze-presence-in-charge = { $player } is now in charge of the game.

## A replay's result

maze-replay-won = { $player } won
maze-replay-lost = The maze won

## The log, and the line under it

maze-log-worked = ✔ { $command }: { $effect }
# A list of moves and turns.
maze-log-walked = ✔ { $commands }
maze-log-failed = ✖ { $command }: { $cause }
maze-log-chat = { $player }: { $text }
maze-log-round = Round { $round }: { $title }
maze-log-empty = The arrow keys walk. What you do shows up here.
maze-log-empty-replay = What happens is told here.
maze-chat-empty = Nobody has said anything yet.
maze-chat-hint = Press { $key } to chat
maze-line-hint = Enter: type a command   { $key }: chat
# The answer to a typed `help`. A translation says which English word is which command.
maze-line-help = Commands: step, go, stop, left, right, take, open, keys, say TEXT. F1 lists the keys.
maze-line-nothing-after = it takes nothing after it

## The title screen

maze-tagline = Find keys. Dodge guards. Get out first.
maze-play = Play { $title }
maze-choose = Choose maze and bots
maze-host = Host on LAN
maze-back-to-server = Back to your server
maze-join-lan = Join a LAN game
maze-stop-hosting = Stop hosting ({ $count } connected)
maze-starting = Starting…

## Dialogs

maze-stop-hosting-question = Stop hosting?
maze-stop-hosting-yes = Stop
maze-leave-question = Leave the game?
maze-leave = Leave
maze-quit-question = Quit the game?
maze-race-lost = You will be out of this race.
maze-guests-lose = { $count ->
    [one] { $count } other player is connected to your server, and will lose their game.
   *[other] { $count } other players are connected to your server, and will lose their games.
}
maze-connecting = Connecting…
maze-reconnecting = Reconnecting…
maze-waiting-for = Waiting for { $address }
maze-cancel = Cancel
maze-disconnected = Disconnected
maze-cannot-connect = Cannot connect
maze-cannot-host = Cannot start the server
maze-denied = That did not work

## A server's games

maze-games = Games
maze-games-on = On { $address }
maze-games-on-own = On your server, at { $address }
maze-games-empty = There are no games here yet.
    Make one, and others can join it.
maze-games-asking = Asking the server…
maze-games-busy = Waiting for the server
maze-games-none = There is no game yet
maze-games-join = Join game
maze-games-watch = Watch
maze-games-new = New game
maze-games-full = Full: { $players }
maze-games-waiting = Waiting for players: { $players }
maze-games-running = Under way: { $players }
maze-games-over = Between rounds: { $players }

## The lobby's mazes

maze-mazes = Maze
maze-random = Random
maze-any-size = Any size
maze-fog = The fog hides this maze until you walk it.
maze-size = Rows and columns
maze-keys = Keys
maze-gates = Gates
maze-guards = Guards
maze-fewest-steps = The fewest steps to the finish

## The lobby's terms

maze-only-owner = Only { $owner } can change this game
maze-terms-rules = Rules: { $title }
maze-terms-another = Another maze
maze-terms-seed = This one is seed { $seed }.
# Seconds, and two digits of their fraction.
maze-terms-delay = Delay: { $whole }.{ $fraction } s a step
maze-terms-guards = Guards: { $count }
maze-terms-rows = Rows: { $count }
maze-terms-columns = Columns: { $count }
maze-spawn-marked = Starts: marked
maze-spawn-marked-about = On the maze's own starts.
maze-spawn-fair = Starts: fair
maze-spawn-fair-about = Equally far from winning.
maze-spawn-random = Starts: random
maze-spawn-random-about = Anywhere far from winning.
maze-spawn-first = Starts: first
maze-spawn-first-about = In a row from the top left.
maze-contact-swap = Contact: swap
maze-contact-swap-about = Step at a player to slip past.
maze-contact-kill = Contact: kill
maze-contact-kill-about = Step at a player to kill them.

## The lobby's seats

maze-players = Players
maze-spectators = Watching: { $names }
maze-friends-join = Friends join at { $address }
maze-seat-free = Free seat
maze-seat-bot = Computer
maze-seat-ready = Ready
maze-seat-not-ready = Not ready
maze-away = Disconnected
# $state is one of the four above.
maze-seat-owner = { $state }, in charge
maze-seats-taken = All four seats are taken
maze-add-easy = + Easy bot
maze-add-strong = + Strong bot
maze-remove-bot = Remove bot
maze-no-bot = There is no bot
maze-sit = Take a seat
maze-stand = Give up seat
maze-leave-queue = Leave queue
maze-queued = You get the next free seat, or a bot's between rounds.
maze-nobody-seated = Nobody has a seat
maze-start = Start
maze-ready = Ready
maze-rematch = Rematch
maze-vote-waiting = Waiting
# $label is one of the four above.
maze-vote = { $label } { $ready }/{ $voters }

## The board

maze-you = You
maze-go = Go!
maze-need-key = You need a key
maze-keys-gained = +{ $count } { $count ->
    [one] key
   *[other] keys
}
maze-wins-fanfare = { $player } wins!
maze-reconnecting-banner = Reconnecting… Your seat is kept for a minute.
maze-stuck-banner = The keys that are left are not enough to win. { $key } votes for a rematch.
maze-key = Key
maze-key-about = Walk into it to take it. It opens any one gate.
maze-gate = Gate
maze-gate-about = Walk into it with a key. It then stays open for everyone.
maze-open-gate = Open gate
maze-open-gate-about = Anyone can pass, guards too.
maze-finish = The finish
maze-finish-about = The first player here wins.
maze-guard = Guard
maze-guard-about = Its touch kills. It steps next on the tile marked red.

## Under the board

maze-goal = Reach the glowing door! Arrow keys walk, take keys and open gates.
maze-not-connected = Not connected
maze-round-over = The round is over. Point at a player for their figures.
maze-next-round = You play from the next round.
maze-watching = You are watching.
maze-fell = You fell. Watch how the race ends.
maze-fell-for-now = You fell. Back in { $seconds }…

## Beside the board

maze-game-time = The game's total time
maze-keys-held = Keys held
maze-steps = Steps
maze-own-time = Time in the game
maze-rounds-won = Rounds won
maze-killed-by-guard = Killed by a guard
maze-killed-by = Killed by { $killer }
maze-winner = The winner
maze-player-steps = Steps: { $count }
maze-player-time = Time in the game: { $time }
maze-player-total = The game's total time: { $time }
maze-you-win = You win!
maze-wins = { $player } wins
maze-maze-wins = The maze wins
maze-total-time = Total time { $time }
maze-next = Next: { $title }
maze-stuck = No way out
maze-stuck-about = The keys left cannot win
maze-only-bots = Only bots are left
maze-only-bots-about = Watch, or start again
maze-next-button = Next maze
maze-trial = F5 goes back to the editor
maze-lobby = Lobby
maze-round-on = The round is still on

## Keys in the settings, and a gamepad's buttons

maze-walk-up = Walk up
maze-walk-left = Walk left
maze-walk-down = Walk down
maze-walk-right = Walk right
maze-keys-step = Step
maze-keys-go = Go until blocked
maze-stop = Stop
maze-keys-left = Turn left
maze-keys-right = Turn right
maze-keys-take = Take a key
maze-keys-open = Open a gate
maze-keys-count = Count keys
maze-chat = Chat
maze-next-maze = Next maze
maze-keys-seat = Take or leave a seat
maze-pad-walk = Walk
maze-pad-go = Go
maze-pad-zoom-out = Zoom out
maze-pad-zoom-in = Zoom in

## The help. A translation gives each command's label, and the English word that is typed for it.

maze-help = Be first to the glowing doorway. Any key opens any gate, once. A guard kills at a touch, and marks in red the tile that it steps on next.
maze-help-moving = Moving
maze-help-walk = Walk, take keys, open gates
maze-help-same = The same
maze-help-step = step: one tile forward
maze-help-go = go: walk until blocked
maze-help-stop = stop
maze-help-turn = left, right: turn
maze-help-take = take the key ahead
maze-help-open = open the gate ahead
maze-help-keys = keys: count them
maze-help-other = Everything else
maze-help-type = Type a command; ↑ recalls one
maze-help-chat = Chat
maze-help-zoom = Zoom; so does the wheel
maze-help-reset = Undo zooming and dragging
maze-help-rematch = Vote for a rematch
maze-help-next = Next maze, after the end
maze-help-lobby = Back to the lobby, after the end
maze-help-seat = Take a seat, or give it up
maze-help-back = Go back

## The editor

maze-brush-wall = Wall
maze-brush-floor = Floor
maze-brush-finish = Finish
maze-brush-start = Start
maze-field-title = Title
maze-field-title-about = What the lobby calls it.
maze-field-about = About
maze-field-about-about = A sentence for the lobby.
maze-field-guards-about = How many a game has, unless its owner chooses.
maze-editor-playable = Playable.
maze-editor-solved = Solved in { $count } { $count ->
    [one] step
   *[other] steps
}.
maze-editor-counts = Keys: { $keys }. Gates: { $gates }.
maze-editor-new-title = My maze
# The title of a maze that is tried out without one.
maze-editor-untitled = from the editor
