### The pages in the browser. A key with `spoken` is for screen readers alone.

## Every page

web-title-rooms = Rooms · Card RTS
web-title-battle = Battle · Card RTS
web-title-achievements = Achievements · Card RTS
web-language = Language
web-mute = Mute
web-back = Back
web-close = Close
web-cancel = Cancel
web-leave = Leave
web-key-space = Space
web-seconds = { $seconds }{"\u00A0"}s
web-no-answer = The server does not answer.
web-no-answer-retrying = The server does not answer. Trying again…
web-connection-lost = The connection is lost. Reconnecting…
web-connection-back = Connected again.

## Logging in

web-tagline = Two towns, one river, and a hand of cards.
web-login-name = Name
web-login-code = Code
web-login-code-hint = To get one, open Account on a device where you are logged in.
web-password = Password
web-unencrypted = This connection is not encrypted, so others on the network can read your password.
web-login-play = Play
web-login-enter = Log in
web-login-by-name = I am new here
web-login-by-code = I have a code
web-login-by-password = I have a password
web-login-name-taken = That name is taken. If it is yours, use a code or your password.
web-login-no-storage = This browser keeps no site data: allow it, then try again.

## The rooms

web-pages = Pages
web-logged-in-as = Logged in as
web-dismiss = Dismiss
web-rooms = Rooms
web-rooms-about = Join one. A match starts when both players are ready.
web-rooms-loading = Asking for the rooms…
web-rooms-none = There are no rooms. Make one.
web-room-empty = Empty
# $first and $second are the players.
web-room-playing = { $first } against { $second }
web-room-pair = { $first } and { $second }
web-room-join = Join
web-room-join-spoken = Join { $room }
web-room-joined = Joined
web-room-joined-spoken = Joined: { $room }
web-room-full = Full
web-room-full-spoken = Full: { $room }
web-room-new = New room
web-room-name = Its name
web-room-make = Make and join

## A seat in a room

web-seat-waiting = { $name } is waiting
web-seat-away = { $name } is away
web-seat-ready = { $name } is ready
web-seat-not-ready = { $name } is not ready
web-seat-awaited = Waiting for a rival…
web-seat-free = This seat is free
# $step is one of the `web-step` messages.
web-seat-taken = You have a seat. { $step }
web-seat-lost = You were away, and no longer have your seat in { $room }.
web-step-ask = No match starts until you ask for one.
web-step-no-rival = The match starts when a second player joins.
web-step-rival-not-ready = The match starts when your rival asks for it too.
web-step-rival-away = The match starts when your rival is back.
web-step-starting = The match is starting.
web-ask-for-match = Ask for a match
web-bot-instead = Play a bot instead

## Chat

web-chat = Chat
web-chat-messages = Messages
web-chat-message = Message
web-chat-prompt = Say something
web-chat-send = Send
web-chat-empty = Nobody has said anything yet.
web-chat-said = { $name } says: { $text }
# Spoken after the number on the Chat button, which is $count.
web-chat-unread =
    { $count ->
        [one] unread
       *[other] unread
    }

## Playing alone

web-solo = Play alone
web-solo-about = New to the game? The tutorial takes a few minutes.
web-tutorial = Tutorial
web-tutorial-about = A few cards, and a bot that waits for each lesson.
web-duel = Duel
web-duel-about = The whole game, against a bot of your choice.
web-sandbox = Sandbox
web-sandbox-about = Every card, at no cost. It counts for nothing.
web-bot-heading = Play a bot
web-bot-strength = Strength
web-bot-style = Style
web-bot-any-style = Any
web-bot-start = Start

## The account

web-account = Account
web-code-heading = Play on another device
web-code-show = Show a code
web-code-show-new = Show a new code
web-code-steps = Open { $address } there, and choose “I have a code”. It works once.
# Where the page's own address would be of no use on another device.
web-code-steps-local = Open this game there, and choose “I have a code”. It works once.
web-code-time = Time left: { $time }
web-code-spoken = Your code is { $code }.
web-password-exists = You have one. With it and your name, you can log in on any device.
web-password-about = Optional: with one, you can log in on any device.
web-password-new = New password
web-password-prompt = 6 or more characters
web-password-set = Set
web-password-set-spoken = Set password
web-log-out = Log out
web-log-out-question = Log out?
web-log-out-warning = You cannot come back as { $name } without a password or another device that is logged in. You have no password.
web-log-out-anyway = Log out anyway
web-log-out-set-password = Set a password

## Achievements

web-achievements = Achievements
web-players = Players
web-players-loading = Asking for the records…
web-players-none = Nobody has played here yet.
web-players-more = Show more players
web-player-record = Rating { $rating } · won { $wins }, lost { $losses }, drew { $draws }
web-medals = Medals
web-medals-tally = { $name }: { $earned } of { $all }
web-medal-gold = gold
web-medal-silver = silver
web-medal-bronze = bronze
# Spoken after an achievement's name. $metal is one of the three above.
web-medal-earned = { $metal }, earned
web-medal-unearned = { $metal }, not earned yet

## The battle's screen

web-battle-heading = Card RTS: the battle
web-battle-loading = Finding your match…
web-clock = Time left
web-clock-rated = Time left. This match is rated.
web-clock-unrated = Time left. This match is not rated.
web-board = Attacks and news
web-tools = More
web-tool-towns = Towns
web-tool-cards = Cards
web-tool-news = News
# Between the two players' names as a match opens.
web-versus = against
web-aim-sandbox = Every card is yours, at no cost.
# $aim is a sentence that says how to win.
web-opening-spoken = You play against { $name }. { $aim }
web-lesson-spoken = Lesson { $number } of { $all }. { $text }
web-rival-forfeits = { $name } is away, and forfeits in { $seconds }{"\u00A0"}s.

## Amounts. $name is a resource, a building or an upgrade.

web-amount = { $amount } { $name }
web-amount-more = { $amount } more { $name }
# $change and $rate have their signs.
web-change = { $change } { $name }
web-rate = { $rate } a minute
# After a rate, where there is room for it.
web-rate-unit = a minute
web-free = Free
# The $price of a card that is free.
web-price-nothing = nothing

## The towns

web-town-own = Your town
web-town-rival = Your rival's town
web-towns = The towns
web-buildings = Buildings
web-upgrades = Upgrades
web-town-none = None yet
web-town-output = Upgrades bring its output to { $percent }%.
# $count buildings lack the resource $name.
web-town-idle = { $count } idle for want of { $name }.
web-town-idle-spoken = { $name }, idle
web-town-lacks = It lacks { $name }.

## Cards. $price and $lacks are lists of amounts.

web-hand = Your cards
web-hand-groups = Groups
web-hand-page = Page { $page }/{ $pages }
web-card-costs = It now costs { $price }.
web-card-takes = It would take: { $name }.
web-card-needs = Needs { $lacks }. Waiting will not be enough.
web-card-needs-time = Needs { $lacks }. Ready in { $time }.
# On a card's face, in place of its price: the building or upgrade that it lacks.
web-card-lacks = + { $amount } { $name }
web-card-spoken = { $card }, costs { $price }
web-card-spoken-locked = { $card }, costs { $price }, locked until you have { $lacks }
web-card-spoken-resting = { $card }, costs { $price }, resting
web-card-played = { $card } played.
web-card-refused = { $card }: { $reason }
web-card-confirm-demolish = Once more to pull down a working { $name }.
web-locked = Locked
web-locked-columns = lacks · ready in
web-locked-lacks = { $amount } { $name }
web-locked-resting = resting
web-locked-none = You can play them all.
web-locked-no-cards = No cards here yet.

## Attacks and defences. $changes and $harm are lists of changes.

web-attacks = Incoming attacks
# After the attack's name, with little room.
web-attack-time = in { $time }
web-attack-lasts = harm for { $time }
web-attack-fatal = Fatal
web-attack-fatal-about = It would take the last of your { $power }.
# After the percentage of an attack that is blocked.
web-attack-blocked = blocked
web-attack-spoken =
    Attack: { $name }, by { $kind }, in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }: { $changes }.
web-attack-spoken-fatal =
    Fatal attack: { $name }, by { $kind }, in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }: { $changes }.
web-defend = Defend
# Spoken before the price on the Defend button.
web-defend-costs = costs
web-defend-done = Defended
web-defend-none = No defence is ready
web-defences-own = Your defences and effects
web-defences-rival = Your rival's defences and effects
# $shares is a list of the next message.
web-defence-blocks = { $name } blocks { $shares }.
web-defence-share = { $percent }% of { $kind }
web-hit-you = { $name } hit you: { $harm }.
web-hit-rival = { $name } hit your rival: { $harm }.
web-hit-no-harm = no harm
web-hit-blocked = { $percent }% blocked

## News

web-news-none = There is no news yet.
web-news-attacks = The last attacks on you
web-news-harm = { $changes }; { $blocked }% blocked.
web-news-no-harm = No harm; { $blocked }% blocked.
web-news-achievement = Achievement: { $name }

## The battle's menu

web-menu = Menu
web-menu-running = The match goes on
web-menu-paused = Paused
web-menu-late = Not paused yet
web-menu-late-about = The server does not answer, so the match may still be running.
web-paused = The match is paused.
web-resume = Resume
web-resign = Resign
web-resign-question = Resign?
web-resign-about = Your rival wins this match.
web-resign-cancel = Play on

## Help. $power is the name of the resource that decides a match.

web-help = How to play
web-help-power = { $power } wins
web-help-power-text = Fill your bar, or empty your rival's. If time runs out, more { $power } wins, then more buildings, then more resources.
web-help-buildings = Buildings work in chains
web-help-buildings-text = Each makes and uses resources every minute. One that lacks an input idles, and shows what it wants.
web-help-cards = Cards get dearer
web-help-cards-text = Each play raises a card's price, and it needs a rest. Open Cards to read what each does and lacks.
web-help-attacks = Attacks take time
web-help-attacks-text = You see them coming. A defence of the right kind must be up when one lands.
web-keys-group = Choose a group; again, its next page
web-keys-first-cards = Play one of the first six cards
web-keys-other-cards = Play one of the other six
web-keys-defend = Play the best defence at hand
web-keys-towns = Both towns in full
web-keys-cards = The rules of this group's cards
web-keys-news = Notifications and attacks so far
web-keys-chat = Chat, in a room
web-keys-menu = The menu, which pauses a bot
web-keys-mute = Mute, or unmute
web-keys-help = This help

## The result

web-outcome-won = Victory
web-outcome-lost = Defeat
web-outcome-drawn = A draw
web-result-time = { $time } played
web-result-rating = Rating { $rating } ({ $change })
web-result-uncounted = Given up too early to count towards ratings and medals.
web-result-earned = Achievements earned
web-result-no-seat = You no longer have a seat in the room.
# $title is what the chart shows, and $own and $rival are its last values.
web-plot-spoken = { $title } over the match. At the end you had { $own }, and your rival { $rival }.
web-plot-you = you
web-plot-rival = rival
web-rival-left = Your rival has left.
web-rival-away = { $name } is away.
web-rival-here = { $name } is still here.
web-rival-wants-rematch = { $name } wants a rematch.
web-rival-new = { $name } has joined, and is not ready.
web-rival-new-ready = { $name } has joined, and is ready.
web-next-full-match = Play a full match
web-next-again = Play again
web-next-find-room = Find a room
web-next-wait = Wait for a rival
web-next-waiting = Waiting…
web-next-rematch = Rematch

## Presets and the draft

web-setup-preset = Match
web-setup-cards = Cards
web-setup-draw = Shared draw
web-setup-draw-about = Both players get the same cards, drawn by chance.
web-setup-draft = Draft
web-setup-draft-about = Before the match, you take turns to pick cards.
web-draft-pool = Cards to pick
web-draft-about = Each player has the core cards and their own picks. If time runs out, a card is picked for them.
web-draft-your-turn = Your pick
web-draft-turn = { $name } is picking
web-draft-left = Picks left: { $count }
web-draft-yours = Picked by you.
web-draft-taken = Picked by { $name }.
web-draft-take = Pick
web-draft-wait = Not your turn
web-draft-picked = Taken
web-draft-hint = Tap a card to read its rules here.
web-draft-gone = That card is taken.
web-draft-not-your-turn = It is not your turn to pick.
web-draft-picks-spoken = The picks of { $name }: { $cards }

## Conditions, targets and effects

# On a card's face, in place of its price.
web-card-unmet = Condition
web-card-no-target = No target
web-card-spoken-unmet = { $card }, costs { $price }, locked: { $reason }
web-target-question = { $card }: aim at what?
web-keys-target = Choose a card's target
web-effect-own = { $card }: in effect
web-effect-inflicted = { $card }: an attack that lasts
web-effect-due = { $card }: still to come
web-effect-time = Time left: { $time }

## Spectators. A key with `seen` is their form of a player's message.

web-watch = Watch
web-watch-spoken = Watch { $room }
web-watch-stop = Stop watching
web-watch-waiting = Waiting for a match…
web-watch-next = Stay to watch the room's next match.
web-watch-chat-empty = This is the spectators' chat. The players do not see it.
web-spectators = Spectators
web-town-seen = The town of { $name }
web-defences-seen = The defences and effects of { $name }
web-attack-target = Target: { $name }.
web-hit-seen = { $name } hit { $target }: { $harm }.
web-news-attacks-seen = The last attacks
web-plot-spoken-seen = { $title } over the match. At the end { $first } had { $own }, and { $second } { $rival }.

## Muting a player

web-chat-mute = Mute { $name }
web-chat-unmute = Unmute { $name }
web-chat-muted = { $name } is muted.
web-chat-unmuted = { $name } is no longer muted.

## The cup

web-title-cup = Cup · Card RTS
web-cup = Cup
web-cup-invitation = A tournament for 3 to 16 players.
web-cup-loading = Asking for the cup…
web-cup-none = There is no cup yet
web-cup-about = Open one for 3 to 16 players. The server seats each pair, and bots take the seats that are empty at the start.
web-cup-new = New cup
web-cup-format = Format
web-cup-round-robin = Round robin
web-cup-knockout = Knockout
web-cup-strength = Bots in empty seats
web-cup-open = Open and enter
web-cup-enter = Enter the cup
web-cup-return = Come back
web-cup-start = Start the cup
web-cup-leave = Leave the cup
web-cup-leave-question = Leave the cup?
web-cup-leave-about = You lose each of your matches until you come back.
web-cup-entries = { $count } of { $players } have entered
web-cup-round = Round { $round }
web-cup-round-of = Round { $round } of { $rounds }
web-cup-won = { $name } has won the cup
web-cup-step-start = Start it when everyone is in. Bots take the empty seats.
web-cup-step-owner = { $name } will start it. Bots take the empty seats.
web-cup-step-due = Your match starts by itself in a moment. Keep the game open.
web-cup-step-wait = The others are still playing. You can watch until you are called.
web-cup-step-watch = It has begun. You can watch its matches.
web-cup-step-out = You are out. You can watch the other matches.
web-cup-step-left = You have left, and lose each match until you come back.
# Beside the name of someone who has left the cup.
web-cup-left = left
web-cup-table = Table
web-cup-pairings = Pairings
web-cup-no-pairings = The pairs are drawn when the cup starts.
web-pairing = { $first } against { $second }
web-pairing-waiting = Not started yet
web-pairing-running = Playing now
web-pairing-won = { $name } won
web-result-cup = If you have another match, it starts by itself.
web-next-cup = Back to the cup

## The columns of a table of players

web-table-place = Place
web-table-player = Player
web-table-wins = Wins
web-table-wins-short = W
web-table-draws = Draws
web-table-draws-short = D
web-table-losses = Losses
web-table-losses-short = L
web-table-points = Points
web-table-rating = Rating

## The shared screen

web-title-screen = Shared screen · Card RTS
web-screen-link = Open the shared screen
web-screen-matches = Playing now
web-screen-no-matches = No match is running.
web-screen-leaders = Best players
web-screen-address = Play at { $address }
web-screen-call = { $name }, your match has begun

## Charts and past matches

web-plot-economy = Economy
web-plot-attacks = attack
web-plot-attack = { $time }: { $name } hit { $target }, { $blocked }% blocked
web-history-button = History
web-history = Your matches
web-history-about = To watch a replay, put its file into the replays folder of the installed game.
web-history-none = You have no finished match here yet.
web-history-more = Show older matches
web-history-won = Won against { $name }
web-history-lost = Lost to { $name }
web-history-drawn = Drew with { $name }
web-history-replay = Replay
web-history-replay-spoken = Replay to download: { $name }, { $when }
