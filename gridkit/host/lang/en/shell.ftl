# What every game's window has.

shell-reloaded = Content reloaded
shell-open-twice = { $game } is open already. Both windows share saves and settings.
shell-hide = Hide
shell-restart = Restart
shell-rules-changed = The rules have changed.
shell-last-good-content = The game goes on with the last good content.
shell-still-works = The game still works.
shell-more-faults = The Mods screen lists { $count } more.
shell-file-unreadable = A file cannot be read
shell-change-not-saved = A change is not saved
shell-defaults-used = { $cause }
    The file is left as it is, and the defaults are used.
shell-how-to-play = How to play
shell-stay = Stay
shell-close = Close
shell-ok = OK
shell-back = Back
shell-just-now = just now
shell-minutes-ago = { $count } min ago
shell-hours-ago = { $count } hours ago
shell-days-ago = { $count } days ago
shell-your-name = Your name
shell-up-one-folder = Up one folder
shell-path = Path
shell-open = Open
shell-help = Help
shell-quit = Quit
shell-editor = Editor
shell-replays = Replays
shell-mods = Mods
shell-settings = Settings
settings-general = For all games
settings-volume = Volume
settings-full-screen = Full screen
settings-reduced-motion = Reduced motion
settings-press-a-key = Press a key…
settings-no-key-changed = No key has been changed
settings-usual-keys = Usual keys
settings-swapped = A key that is in use is swapped.
settings-scale = Interface scale: { $percent }%
settings-room = The window has room for { $percent }%.
settings-on = on
settings-off = off
settings-keys = Keys while you play { $game }
settings-language = Language: { $name }
settings-system-language = Language: the system's ({ $name })
servers-other-version = That server runs another version
servers-none = No server has been found
servers-join = Join server
servers-address-hint = Host name or IP address
servers-address = Or type an address
servers-address-first = Type an address first
servers-connect = Connect
servers-type-address = { $cause }
    Type the host's address below.
servers-looking = Looking for servers…
    One appears here when a friend hosts a game.
replays-unreadable = Cannot be read
replays-none = There is no replay yet
replays-watch = Watch
replays-stop-keeping = Stop keeping
replays-keep = Keep
replays-copy-path = Copy the file's path
shell-copied = Copied
replays-empty = There is no replay yet.
    Every match that this computer runs to its end is recorded.
replays-length = { $time } long
replays-room = Beyond { $size } MiB, the oldest are deleted. Those that you keep are not.
replays-not-moved = The replay cannot be moved: { $cause }
replays-not-playable = The replay cannot be played: { $cause }
replays-kept = kept
viewer-play = Play
viewer-pause = Pause
viewer-again = Again
viewer-leave = Leave
viewer-differs = Differs from the recording
viewer-speed = Speed { $rate }×
viewer-forward = +{ $seconds } s
viewer-back = −{ $seconds } s
mods-own-content = The game's own content
mods-off = Off
mods-always-on = The game's own content is always on
mods-given = It was named with --mod, so it is on for this run
mods-turn-on = Turn on
mods-turn-off = Turn off
mods-new = New mod
mods-copy-path = Copy the folder's path
mods-about = Mods are listed by their folders' names. Where two change the same thing, the later one wins. To install a mod, drop its zip on this window, or put its zip or folder here:
mods-edit-advice = Change its files in any text editor. The game shows a change as soon as you save it.
mods-new-advice = “New mod” puts a small example there, with comments.
mods-set-twice = Set by two mods
mods-on = On
mods-loses = { $other } wins: { $what }
mods-wins = Wins over { $other }: { $what }
mods-installed = The mod is installed as { $path }
mods-not-installed = The mod is not installed
mods-not-written = The mod is not written: { $cause }
mods-errors = { $count } { $count ->
    [one] error
   *[other] errors
}
mods-warnings = { $count } { $count ->
    [one] warning
   *[other] warnings
}
mods-conflicts = { $count } { $count ->
    [one] conflict
   *[other] conflicts
}
pad-confirm = Confirm
pad-delete = Delete
pad-done = Done
pad-move = Move
pad-choose = Choose
pad-type = Type
pad-space = Space
pad-capitals = Capitals
pad-other-letters = Other letters
pad-explain = Explain
pad-menu = Menu
