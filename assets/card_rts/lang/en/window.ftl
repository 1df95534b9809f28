# The game's window. `$power` is always the name of the resource that wins a match.

## The title

card-tagline = Two towns, one river, and a hand of cards.
card-match-starting = The match is starting
card-continue = Continue
card-play = Play
card-learn = Learn to play
card-choose-match = Choose a match
card-with-friends = Play with friends
card-achievements = Achievements

## Choosing a match and a bot

card-mode-duel = Duel
card-mode-duel-about = The core cards, and a draw or a draft of the rest.
card-mode-tutorial = Tutorial
card-mode-tutorial-about = A few cards, and a bot that waits for each lesson.
card-mode-sandbox = Sandbox
card-mode-sandbox-about = Every card, at no cost. It counts for nothing.
card-start-over = Start over?
card-start-over-warning = You resign the match that Continue would take you back to.
card-start = Start
card-your-rival = Your rival
card-tutorial-bot = The weakest bot, and a patient one.
card-bot-strength = Strength
card-bot-style = Style
card-bot-any-style = Any

## Finding a server, and logging in

card-unencrypted = This connection is not encrypted, so others on the network can read your password. Use one that you use nowhere else.
card-host = Host a game
card-connecting = Connecting…
card-host-warning = Hosting opens this computer to your network.
# What others on the network see, in the host's language.
card-hosted-game-name = { $player }'s game
card-cannot-start = The game cannot start
card-name-taken = { $cause }. If that is you, use a code or your password
card-logged-out = Logged out
card-login-heading = Who are you?
card-login-join = Join
card-log-in = Log in
card-login-by-name = I am new here
card-login-by-code = I have a code
card-login-by-password = I have a password
card-login-name-advice = A name is all you need. This computer remembers you.
card-login-code-advice = Where you are logged in, choose Account for a code.
card-login-name = Name
card-login-code = Code
card-login-password = Password
card-login-waiting = Asking the server…

## The account

card-your-account = Your account
card-account-with-password = You are { $player }. You have a password.
card-account-remembered = You are { $player }. This computer remembers you.
card-get-code = Get a code for another device
card-choose-password = Choose a password
card-log-out = Log out
card-log-out-question = Log out for good?
card-log-out-warning = You have no password. Unless another device is logged in, you cannot come back as { $player }.
card-your-code = Your code
card-code-advice = On the other device, open this server, choose “I have a code”, and type:
card-code-lifetime = It works once, within { $count } { $count ->
    [one] minute
   *[other] minutes
}.
card-password-length = At least { $count } { $count ->
    [one] character
   *[other] characters
}
card-set-password = Set the password
card-cancel = Cancel

## Rooms and chat

card-rooms = Rooms
card-hosting-offline = Hosting, but this computer is on no network
card-hosting-at = Friends join at { $address }
card-hosting-at-two = Friends join at { $address } or { $other }
card-guest-at = { $player } at { $address }
card-rooms-reconnecting = Reconnecting: { $cause }
card-stop-hosting-question = Stop hosting?
card-stop-hosting-warning = Everyone here is disconnected. Running matches go on when you host again.
card-stop-hosting = Stop
card-qr-code = QR code
card-join-advice = Join a room.
    The match starts when a second player joins.
card-room-is-yours = You are in this room
card-room-is-full = That room is full
card-no-room-selected = There is no room
card-account = Account
card-new-room = New room
card-join-selected = Join selected
card-join-room = Join
card-rooms-waiting = Asking for the rooms…
card-no-rooms = There are no rooms. Make one.
card-seats-taken = Seats taken
card-room-empty = Empty
card-room-playing = { $player } against { $rival }
card-seat-away = { $player } is away
card-seat-waiting = { $player } is waiting
card-seat-ready = { $player } is ready
card-seat-not-ready = { $player } is not ready yet
card-leave = Leave
card-ready = Ready
card-waiting-for-rival = Waiting for a rival…
card-or-play-bot = Or play a bot
card-play-bot = Play this bot
# It is cut to the longest name that a room may have.
card-usual-room-name = { $player }'s room
card-make-room = Make and join
card-invite = Invite a friend
card-invite-offline = This computer is on no network.
card-invite-browser = A friend needs only a browser
card-invite-advice = On the same network, scan it or type it.
card-invite-other-address = Another address
card-chat-empty = Nobody has said anything yet.
card-chat-open = Enter sends, Esc closes
card-chat-closed = Press Enter to chat
card-chat-hint = Enter: chat

## Achievements

card-more-players = More players
card-medal-advice = Point at a medal to see what earns it.
card-records-waiting = Asking for the records…
card-medals-bronze = Medals of bronze
card-medals-silver = Medals of silver
card-medals-gold = Medals of gold
card-record = Rating { $rating } · won { $wins }, lost { $losses }, drew { $draws }
card-medals-earned = { $player }: { $count } of { $total }
card-achievement-earned = Achievement: { $name }
card-medal-not-earned = Not earned yet.

## Amounts and times

card-seconds = { $count } s
# A price or a shortfall.
card-amount = { $amount } { $good }
# `$amount` has a sign.
card-change = { $amount } { $good }
card-rate = { $rate } a minute

## The header and the towns

card-menu = Menu
card-time-left = Time left. When it runs out, more { $power } wins, then more buildings, then more resources.
card-rated = This match is rated.
card-not-rated = This match is not rated.
card-in-sandbox = { $player }, in the sandbox
card-buildings = Buildings
card-upgrades = Upgrades
card-none-held = None yet
card-resource-rate = { $good }: { $rate } a minute
card-output = Upgrades bring its output to { $percent }%.
card-idle = { $count } idle for want of { $good }.
card-keep = The keep of { $player }
card-keep-about = Attacks set out from here, and those on { $power } end here.

## The hand

card-group-ready = { $count } of { $total } can be played now.
card-group-has-pages = Choose it again for its next page.
card-pad-defend = Defend
card-pad-news = News
card-pad-previous-group = Previous group
card-pad-next-group = Next group
card-free = Free
card-costs = It now costs { $price }.
card-costs-nothing = It now costs nothing.
card-would-demolish = It would take: { $building }.
card-have-of = { $good }: you have { $have } of { $need }.
card-cannot-play = { $card }: { $reason }
card-confirm-demolition = Once more to pull down a working { $building }

## Locked cards

card-locked = Locked
card-locked-columns = lacks · ready in
card-group-empty = This group has no cards yet.
card-all-ready = All are ready to play.
card-cooldown = cooldown
card-needs-more = Needs { $count } more { $good }.
card-ready-in = Ready in { $wait } at your present rates.
card-never-ready = Waiting will not be enough.

## Attacks and defences

card-attack-in = { $attack } in { $wait }
card-attack-kind = The kind of attack. Only some defences stop it.
card-fatal = Fatal
card-fatal-about = It would take the last of your { $power }.
card-no-defence = No defence is ready
card-will-block = What your defences will take off it
# `$shares` is a list of the next message.
card-defence-blocks = { $defence } blocks { $shares }.
card-share-of-kind = { $percent }% of { $kind }
card-blocked = { $percent }% blocked

## News

card-journal = This match so far
card-notifications = Notifications
card-no-news = There is no news yet.
card-chat = Chat
card-last-attacks = The last attacks on you
card-the-attack = The attack
card-harm-lasts = Does harm for { $seconds } s
card-did-block = What your defences took off it
# Between the two players' emblems.
card-against = against
card-sandbox-aim = Every card is yours, at no cost.
card-reconnecting-because = Reconnecting… { $cause }
card-forfeits-in = { $player } is away, and forfeits in { $count } s.
card-match-cut-off = Your match was cut off

## The result

card-wins = { $player } wins
card-victory = Victory
card-defeat = Defeat
card-draw = A draw
card-played-for = { $time } played
card-played-for-about = How long it took
card-new-rating = Rating { $rating } ({ $change })
card-your-rating = Your rating
card-not-counted = Given up too early to count towards ratings and medals.
card-rival-left = Your rival has left.
card-rival-away = { $player } is away.
card-rival-wants-rematch = { $player } wants a rematch.
card-rival-here = { $player } is still here.
card-wait-for-rival = Wait for a rival
card-rematch-waiting = Waiting…
card-play-full-match = Play a full match
card-play-again = Play again
card-rematch = Rematch
card-rematch-needs-both = The match starts when both seats are ready
card-plot-you = you
card-plot-rival = rival
card-plot-left = left
card-plot-right = right

## A match's menu

card-reconnecting = Reconnecting
card-paused = Paused
card-match-goes-on = The match goes on
card-host-unfinished = You are hosting, but left this match unfinished. Finish or resign it to reach the rooms.
card-resume = Resume
card-resign = Resign
card-leave-for-later = Leave it for later
card-stop-waiting = Stop waiting
card-resign-question = Resign?
card-resign-warning = Your rival wins this match.
card-quit-question = Quit?
card-quit-warning = You forfeit your match unless you are back soon.

## The help

card-help-power = { $power } wins
card-help-power-text = Fill your bar, or empty your rival's. If time runs out, more { $power } wins, then more buildings, then more resources.
card-help-chains = Buildings work in chains
card-help-chains-text = Each makes and uses resources every minute. One that lacks an input stops, and shows what it lacks.
card-help-prices = Cards get dearer
card-help-prices-text = Each play raises a card's price, and starts its cooldown. Point at anything to read what it does.
card-help-attacks = Attacks take time
card-help-attacks-text = You see them coming. A defence of the right kind must be up when one lands.
card-help-group = Choose a group; again, its next page
card-help-next-group = The previous group, the next
card-help-top-row = Play a card of the top row
card-help-bottom-row = Play a card of the bottom row
card-help-defend = Play the best defence at hand
card-help-chat = Chat, in a room
card-help-journal = Notifications and chat so far
card-help-pause = Pause, against a bot
card-help-zoom = Zoom in, out, and back
card-help-escape = Resign, leave, or go back
card-help-dialogs = This help, the settings

## Keys in the settings

card-key-top-1 = Top row, 1st card
card-key-top-2 = Top row, 2nd card
card-key-top-3 = Top row, 3rd card
card-key-top-4 = Top row, 4th card
card-key-top-5 = Top row, 5th card
card-key-top-6 = Top row, 6th card
card-key-bottom-1 = Bottom row, 1st card
card-key-bottom-2 = Bottom row, 2nd card
card-key-bottom-3 = Bottom row, 3rd card
card-key-bottom-4 = Bottom row, 4th card
card-key-bottom-5 = Bottom row, 5th card
card-key-bottom-6 = Bottom row, 6th card
card-key-group-1 = 1st group
card-key-group-2 = 2nd group
card-key-group-3 = 3rd group
card-key-group-4 = 4th group
card-key-group-5 = 5th group
card-key-defend = The best defence
card-key-pause = Pause

## Presets and the draft
card-preset = Match
card-cards = Cards
card-shared-draw = Shared draw
card-draft = Draft
card-draft-your-turn = Your pick
card-draft-turn-of = { $player } picks
card-draft-left = Picks left: { $count }
card-draft-pick = Take this card
card-draft-taken = That card is taken

## Effects and targets
card-choose-target = { $card }: aim at what?
card-condition-unmet = condition
card-effect-due = { $card }: still to come
card-effect-inflicted = { $card }: an attack that lasts

## Spectators and muting
card-watch = Watch
card-stop-watching = Leave
card-spectators = Spectators
card-spectators-chat = Spectators' chat. The players do not see it.
card-mute = Mute
card-unmute = Unmute
card-mutes-heading = Whose chat to hide
card-is-muted = Muted
card-is-heard = You see their chat
card-nobody-to-mute = Nobody else is here

## The cup
card-cup = Cup
card-new-cup = New cup
card-cup-about = The server seats each pair by itself. Bots take the seats that are empty at the start.
card-cup-format = Format
card-cup-players = Players
card-round-robin = Round robin
card-knockout = Knockout
card-open-cup = Open the cup
card-enter-cup = Enter
card-leave-cup = Leave the cup
card-leave-cup-question = Leave the cup?
card-leave-cup-warning = You lose each of your matches until you enter again.
card-cup-entries = Entered: { $count } of { $size }. { $player } starts it
card-cup-round = Round { $round } of { $rounds }
card-cup-won = { $player } wins the cup
card-cup-points = Points: two for a win, and one for a draw
card-cup-record = Wins, draws and losses
card-pairing-yours = Your match is about to start
card-pairing-waiting = Not begun
card-pairing-running = Under way
card-to-the-cup = To the cup

## After a match
card-economy = Economy
card-plot-attacks = ▼ attack
card-history = Your matches
card-history-empty = You have finished no match here yet
card-more-matches = Older
card-past-won = Won against { $rival }
card-past-lost = Lost to { $rival }
card-past-drawn = Drew with { $rival }
card-fetch-replay = Fetch the replay
card-replay-fetched = It is under Replays, on the title screen
card-replay-unreadable = The replay cannot be read
