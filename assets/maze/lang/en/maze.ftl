# The console prints many of these, and scripts compare them: those must stay as they are.

## Names

maze-bot-easy = Easy bot
maze-bot-strong = Strong bot
maze-random-title = Random { $rows }×{ $columns }
maze-random-about = Generated from seed { $seed }.

## The commands, on their buttons and in the log. What is typed is English in every language.

maze-action-step = step
maze-action-go = go
maze-action-stop = stop
maze-action-left = left
maze-action-right = right
maze-action-take = take
maze-action-open = open
maze-action-keys = keys
maze-action-use = use
maze-action-give = give
maze-action-retreat = retreat
maze-action-ping = ping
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
maze-effect-push = pushed a crate { $direction }
maze-effect-pull = pulled the lever
maze-effect-use = used the pick-up
maze-effect-give = handed over a key
maze-effect-retreat = going back to the checkpoint
maze-effect-ping = marked the tile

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
maze-refusal-blocked = something is in the way
maze-refusal-one-way = the door opens only the other way
maze-refusal-crate = a crate is in the way
maze-refusal-door = a shut door is in the way
maze-refusal-lever = a lever is in the way
maze-refusal-gems = the finish needs more gems
maze-refusal-carried = the floor is carrying you
maze-refusal-finished = you have finished
maze-refusal-no-pickup = you have no pick-up
maze-refusal-no-swap = you and a rival ahead must both be on plain floor
maze-refusal-no-key = you have no key
maze-refusal-no-friend = no friend is next to you
maze-refusal-not-coop = that is only for co-op
maze-refusal-no-checkpoints = these rules have no checkpoints
maze-refusal-off-the-map = that tile is outside the map
maze-setup-delay = under these rules the delay is from { $least } to { $most } seconds
maze-setup-guards = a game has at most { $most } guards

## Why the server denies a request

# $hint is one of the hints below.
maze-denial-no-such-maze = there is no such maze: { $hint }
maze-denial-no-such-rules = there is no such rule set: { $hint }
maze-denial-maze-size = a maze has { $least } to { $most } rows and columns
maze-denial-fog = these rules hide the maze
maze-denial-cup-length = a cup has at most { $most } mazes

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
maze-news-stuck = The maze can no longer be won. Try a rematch.
maze-news-won = { $player } reached the finish and wins!
maze-news-all-dead = Everyone is dead. The maze wins.
maze-news-hazard = { $player } stepped on something deadly.
maze-news-retreated = { $player } went back to a checkpoint.
maze-news-finished = { $player } finished in place { $place }.
maze-news-caught = { $player } is caught, and needs a friend.
maze-news-freed = { $friend } freed { $player }.
maze-news-gave = { $player } gave { $friend } a key.
maze-news-used = { $player } used a pick-up.
maze-news-trapped = { $player } stepped into a trap.
maze-news-exchanged = { $player } changed places with { $other }.
maze-news-escaped = Everyone is out. The team wins!
maze-news-stopped = The round was ended.

## A replay's result

maze-replay-won = { $player } won
maze-replay-lost = The maze won
maze-replay-escaped = The team won
maze-replay-stopped = Ended early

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
maze-line-help = Commands: step, go, stop, left, right, take, open, keys, use, retreat, give, ping, say TEXT. F1 lists the keys.
maze-line-nothing-after = it takes nothing after it

## The title screen

maze-tagline = Find keys. Dodge guards. Get out first.
maze-play = Play { $title }
maze-campaign = Campaign
maze-choose = Choose maze and bots
maze-starting = Starting…
maze-campaign-progress = Finished: { $done } of { $count }
maze-start-with-bots = Start with bots
maze-with-friends = Add players
maze-medal-gold = Gold
maze-medal-silver = Silver
maze-medal-bronze = Bronze
maze-medal-time = The time for this medal
maze-best-time = Your best time

## Dialogs

maze-race-lost = You will be out of this race.
maze-companion-failed = That player cannot join

## The lobby's mazes

maze-mazes = Maze
maze-random = Random
maze-any-size = Any size
maze-fog = The fog hides this maze until you walk it.
maze-size = Rows and columns
maze-keys = Keys
maze-gates = Gates
maze-gems = Gems
maze-team-size = The players that it takes
maze-for-team = Co-op for { $count }
maze-guards = Guards
maze-fewest-steps = The fewest steps to the finish

## The lobby's terms

maze-terms-rules = Rules: { $title }
maze-cup-off = Cup: none
maze-cup-off-about = Each round stands alone.
maze-cup = Cup of { $count }
maze-cup-about = Mazes in a row, for points.
maze-cup-played = Played: { $played } of { $count }.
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

maze-seats-taken = All four seats are taken
maze-add-easy = + Easy bot
maze-add-strong = + Strong bot
maze-add-companion = + Player here
maze-remove-companion = − Player here
maze-no-companion = Nobody else plays at this computer
maze-needs-gamepad = The keyboard serves two. Plug in a gamepad for one more
maze-sit-first = Take a seat first
maze-needs-team = This maze takes { $count } players: add a friend or a bot
maze-keyboard = Keyboard
maze-gamepad = Gamepad { $number }
maze-no-controls = Plug in a gamepad

## The board

maze-you = You
maze-go = Go!
maze-need-key = You need its key
maze-need-gems = You need more gems
maze-need-pickup = Find a box first
maze-need-rival = Nobody to swap with yet
maze-need-own-key = You have no key
maze-need-friend = Stand next to a friend
maze-keys-gained = +{ $count } { $count ->
    [one] key
   *[other] keys
}
maze-wins-fanfare = { $player } wins!
maze-stuck-banner = The maze can no longer be won. { $key } votes for a rematch.
maze-typing-banner = You are typing, so the keys do not walk. Esc goes back to the race.
maze-time-left = { $player } is through! { $seconds } s left to take a place.
maze-box = Box
maze-box-about = It gives you a pick-up if you have none. Whoever is behind gets the better ones.

## Under the board

maze-goal = Reach the glowing door! Arrow keys walk, take keys and open gates.
maze-not-connected = Not connected
maze-round-over = The round is over. Point at a player for their figures.
maze-next-round = You play from the next round.
maze-watching = You are watching.
maze-fell = You fell. Watch how the race ends.
maze-fell-for-now = You fell. Back in { $seconds }…
maze-you-placed = You finished in place { $place }.
maze-you-are-held = You are caught. A friend must come next to you.
maze-hint-walk = walk
maze-hint-chat = chat
maze-restart = Restart
maze-end-round = End round

## Beside the board

maze-game-time = The game's total time
maze-keys-held = Keys held
maze-steps = Steps
maze-own-time = Time in the game
maze-cup-points = Points in the cup
maze-cup-round = The cup's round
maze-cup-won = The cup goes to
maze-killed-by-hazard = Stepped on something deadly
maze-retreated = Going back to a checkpoint
maze-held = Caught, until a friend comes
maze-place = Place { $place }
maze-killed-by-guard = Killed by a guard
maze-killed-by = Killed by { $killer }
maze-winner = The winner
maze-player-steps = Steps: { $count }
maze-player-time = Time in the game: { $time }
maze-player-total = The game's total time: { $time }
maze-you-win = You win!
maze-wins = { $player } wins
maze-maze-wins = The maze wins
maze-escaped = Everyone is out!
maze-stopped = Round ended
maze-out-in = Out in { $time }
maze-new-best = New best: { $time }
maze-next-medal = { $medal } takes { $time }
maze-race-your-ghost = Next time you race your ghost
maze-total-time = Total time { $time }
maze-next = Next: { $title }
maze-stuck = No way out
maze-stuck-about = The finish is out of reach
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
maze-keys-step = Step, use, give
maze-keys-go = Go until blocked
maze-stop = Stop
maze-keys-left = Turn left
maze-keys-right = Turn right
maze-keys-take = Take a key
maze-keys-open = Open a gate
maze-keys-count = Count keys
maze-keys-right-use = Use, give (right hand)
maze-keys-right-retreat = Retreat, ping (right hand)
maze-chat = Chat
maze-next-maze = Next maze
maze-keys-seat = Take or leave a seat
maze-pad-walk = Walk
maze-pad-go = Go
maze-pad-zoom-out = Zoom out
maze-pad-zoom-in = Zoom in

## The help. A translation gives each command's label, and the English word that is typed for it.

maze-help = Reach the glowing doorway. A guard kills at a touch, and marks in red the tile that it steps on next. Point at any tile to learn what it does.
maze-help-moving = Moving
maze-help-walk = Walk; so do W A S D
maze-help-use = use a pick-up; in co-op, give a key
maze-help-retreat = retreat to a checkpoint; in co-op, ping
maze-help-commands = Classic and Arcade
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
maze-help-restart = Restart the round, or end it
maze-help-next = Next maze, after the end
maze-help-lobby = Back to the lobby, after the end
maze-help-seat = Take a seat, or give it up
maze-help-back = Go back

## The editor

maze-brush-wall = Wall
maze-brush-floor = Floor
maze-brush-key = Key
maze-brush-gate = Gate
maze-brush-finish = Finish
maze-brush-start = Start
maze-brush-link = Link: drag
maze-brush-route = Route: drag
maze-field-title = Title
maze-field-title-about = What the lobby calls it.
maze-field-about = About
maze-field-about-about = A sentence for the lobby.
maze-field-guards-about = How many roam in a game, unless its owner chooses.
maze-field-gems-about = How many open the finish. 0 means all.
maze-field-players-about = More than 1 makes it a co-op maze.
maze-field-par = Par
maze-field-par-about = The seconds for a gold medal. 0 means no medals.
maze-field-look = Look
maze-editor-playable = Playable.
maze-editor-team = { $count } can finish it.
maze-editor-solved = Solved in { $count } { $count ->
    [one] step
   *[other] steps
}.
maze-editor-counts = Keys: { $keys }. Gates: { $gates }.
maze-editor-new-title = My maze
# The title of a maze that is tried out without one.
maze-editor-untitled = from the editor
