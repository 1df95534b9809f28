# What a server says, and why a client cannot reach one.

## Players and replays

# English shows $style in lower case, as $lowercase_style. That one is never translated.
card-server-bot = { $strength } { $style ->
       *[other] { $lowercase_style }
    } bot
card-server-replay-title = { $first } against { $second }
card-server-replay-won = { $winner } won
card-server-replay-drawn = A draw

## How a match ended, for its players. $power is the name of the resource that decides it.

card-server-won-power-max = Your town reached full { $power }.
card-server-lost-power-max = Your rival reached full { $power }.
card-server-won-goal = Your town reached the goal first.
card-server-lost-goal = Your rival reached the goal first.
card-server-won-power-zero = Your rival's { $power } is broken.
card-server-lost-power-zero = Your { $power } is broken.
card-server-won-on-time = Time ran out with you ahead: by { $power }, then buildings, then resources.
card-server-lost-on-time = Time ran out with your rival ahead: by { $power }, then buildings, then resources.
card-server-won-resigned = Your rival resigned.
card-server-lost-resigned = You resigned.
card-server-won-forfeit = Your rival was away for too long.
card-server-lost-forfeit = You were away for too long.
card-server-drawn-forfeit = Both players were away for too long.
card-server-drawn-level = The towns are level in { $power }, buildings and resources.

## The same, for someone who watches its replay

card-server-seen-power-max = { $winner } reached full { $power }.
card-server-seen-goal = { $winner } reached the goal first.
card-server-seen-power-zero = { $loser } lost the last of their { $power }.
card-server-seen-on-time = Time ran out with { $winner } ahead: by { $power }, then buildings, then resources.
card-server-seen-resigned = { $loser } resigned.
card-server-seen-forfeit = { $loser } was away for too long.

## Refusals: users and logins

card-server-unauthorized = you are not logged in, or your login has expired
card-server-wrong-login = the name or the password is wrong
card-server-wrong-code = that code is wrong, used or too old
card-server-name-length = a name has from 1 to { $limit } characters
card-server-name-not-plain = a name is one line, without control characters
card-server-name-of-a-bot = a bot has that name
card-server-name-taken = someone has that name already
card-server-full = this server takes no more users
card-server-password-length = a password has from { $shortest } to { $limit } characters
card-server-has-password = you have a password already

## Refusals: rooms and chat

card-server-room-name-length = a room's name has from 1 to { $limit } characters
card-server-room-name-not-plain = a room's name is one line, without control characters
card-server-message-length = a message has from 1 to { $limit } characters
card-server-message-not-plain = a message is one line, without control characters
card-server-room-full = both seats of that room are taken
card-server-too-many-rooms = there are enough rooms: use an empty one
card-server-no-such-room = there is no room { $room }
card-server-room-not-a-number = a room's id is a number
card-server-not-in-room = join the room first

## Refusals: matches

card-server-no-match = you have not played a match yet
card-server-not-resumed = your match (number { $number }) could not be resumed after the server restarted. It does not count, and the server has kept it
card-server-in-match = finish or resign your match first
card-server-unknown-bot = the catalogue has no bot of that strength and style
card-server-request-id-length = `request_id` has from 1 to { $limit } printable characters
card-server-paused = the match is paused
card-server-not-solo = only a match against a bot, outside a cup, can pause
card-server-unknown-preset = there is no such kind of match
card-server-no-match-there = no match is being played in that room
card-server-no-such-match = you have no finished match of that number
card-server-no-such-user = no other player has that name
card-server-too-many-muted = you have muted too many players
card-server-unknown-rival = Someone

## Refusals: limits

card-server-too-many-logins = too many failed logins: try again in { $seconds } s
card-server-too-many-sign-ups = too many sign-ups: try again in { $seconds } s
card-server-too-many-messages = too many messages: try again in { $seconds } s
card-server-too-many-requests = too many requests: try again in { $seconds } s

## Refusals: HTTP. A $cause is the system's or a library's own text, in English.

card-server-no-such-route = there is no such route: see /api/openapi.json
card-server-wrong-method = that route does not take this method
card-server-no-such-file = there is no such file
card-server-no-such-picture = there is no such picture
card-server-no-such-sound = there is no such sound
card-server-no-such-catalog = no match here has that content
card-server-invalid-query = { $cause }
card-server-body-late = the body did not arrive
card-server-body-too-large = a body has at most { $limit } bytes
card-server-body-unreadable = the body cannot be read
card-server-body-unexpected = the body is not the JSON expected: { $cause }
card-server-unknown-caller = the caller is unknown
card-server-stopping = the server is stopping
card-server-database-down = the server cannot use its database ({ $cause })
card-server-failed = { $cause }

## Why a server cannot run

card-server-no-game = the content leaves no game to play
card-server-cannot-listen = cannot listen on { $address }: { $cause }
card-server-cannot-run = cannot run a server: { $cause }
card-server-database-in-use = another copy of the game is using { $path }
card-server-database-newer = { $path } is from a newer release of the game
card-server-database-damaged = the database { $path } is damaged, and was left as it is: { $cause }. Restore it from a backup, or move it away to start afresh
card-server-database-unusable = cannot use the database { $path }: { $cause }

## The $cause of the last two

card-server-database-folder = it is a folder
card-server-database-foreign = it belongs to another program
card-server-database-short = it is cut short, or is not a database
card-server-database-empty = it is empty; to start again, delete it
card-server-database-log = a part of its `-wal` file cannot be read
card-server-database-altered = `{ $table }` is missing or has been altered

## Why a client gets no answer

card-server-not-an-address = `{ $text }` is not an address: write a host name or an IP address, with `:PORT` or `https://` if needed
card-server-unknown-host = no computer of that name was found
card-server-not-running = no server is running at that address
card-server-silent = the server does not answer
card-server-connection-lost = the connection was lost
card-server-unreachable = the server cannot be reached: { $cause }
card-server-foreign = that is not a Card RTS server of this version

## The cup
card-server-no-cup = there is no cup
card-server-cup-exists = there is a cup already
card-server-cup-begun = the cup has begun
card-server-cup-full = the cup is full
card-server-cup-not-owner = only the first to enter the cup can start it
card-server-cup-size = a cup has { $least } to { $most } players
card-server-cup-room = Cup, round { $round }
