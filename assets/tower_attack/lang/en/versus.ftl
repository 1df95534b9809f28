## Finding a rival

tower-versus-tagline = Two keeps, two armies, one purse.
tower-play-computer = Against the computer
tower-no-arenas = The content has no map for versus
tower-maps = Maps
tower-versus-rules = You both plan at once, for up to { $seconds } s a round. One purse pays for towers and attackers, and attackers raise your income. Break the other gate, or have the sounder one after round { $rounds }.
tower-bot-easy = Easy bot
tower-bot-normal = Normal bot
tower-bot-hard = Hard bot
# $name is one of the three above.
tower-bot-strength = Computer: { $name }
tower-add-bot = Add bot
tower-needs-rival = It takes two: wait for a friend, or add a bot
tower-denial-no-such-map = there is no such map: { $hint }
tower-denial-not-playing = you have no seat in this match
tower-denial-needs-vote = a match begins only when both players are ready

## Chat

tower-chat-line = { $player }: { $text }
tower-chat-empty = Nobody has said anything yet.
tower-chat-hint = { $key } to chat

## The top line

tower-label-round = Round
tower-label-time = Time
tower-label-gold = Gold
tower-label-income = Income
tower-round-about = After round { $rounds } the sounder gate wins. Attackers now have { $percent }% more health than at first.
tower-time-about = The battle begins when this runs out, or when you are both ready.
tower-purse-about = It pays for your towers and for your army.
tower-income-about = What you are paid after each round. Every attacker that you send raises it.
tower-go-send = Send an army
tower-go-build = Build towers
tower-not-ready = Not ready
tower-raises-income = Raises your income by { $gold }.
tower-for-your-army = For your army
tower-for-your-keep = For your keep

## On the board and under it

tower-keep-label = { $name }, income { $income }
tower-keep-ready = { $name } is ready, income { $income }
tower-aiming-live = The battle goes on. Click a tile, or use the arrows and Enter. Esc cancels.
tower-waiting-for-rival = Waiting for your rival…
tower-halted = A player has lost the connection. The match waits up to a minute.
tower-tutorial-keep = Your keep is on the left. Pick a tower above, and click beside a route.
tower-tutorial-switch = Keep some gold for an army: { $key } switches to it.
tower-tutorial-send = Attackers go to your rival's keep, and raise your income for good.

## The menu and the result

tower-match-goes-on = The match goes on
tower-match-lost = You would lose the match.
tower-match-defeat = Defeat
tower-match-over = The match is over
tower-lobby = Lobby
tower-verdict-breach = { $winner } broke the gate of { $loser }
tower-verdict-outlasted = { $winner } outlasted { $loser }
tower-verdict-resigned = { $loser } gave up against { $winner }
tower-verdict-draw = { $one } and { $other } drew
