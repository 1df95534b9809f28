## The top line

tower-menu = Menu
tower-goal-gate = Break the gate: { $health } health.
tower-goal-arrivals = Get { $count } { $count ->
    [one] attacker
   *[other] attackers
} through.
tower-goal-endless = Deal as much damage to the gate as you can.
tower-goal-hold-gate = Hold the gate: { $health } health.
tower-goal-hold-exits = Let fewer than { $count } through.
tower-gate-bar = Gate { $left } / { $whole }
tower-arrivals-bar = Through { $count } / { $whole }
tower-damage-bar = Damage { $damage }
tower-label-stars = Gold for 2 / 3 stars
tower-label-score = Score
tower-label-defender = Defender's gold
tower-label-attacker = Attacker's gold
tower-gold-about = Your gold. An arrival pays back { $percent }% of its price.
# Before the amounts of gold that earn two stars and three.
tower-keep = keep
tower-stars-about = Win with at least { $gold } gold left.
tower-score-about = Score: { $points } for each arrival, and 1 for each gold left.
tower-budget-about = What the defender will have to spend after a release. Each adds { $income }.
tower-own-budget-about = What you have to build with. Each release adds { $income }.
tower-attacker-gold-about = What the attacker has left. You win when that buys nobody.

## The shop and the waves

tower-release = Release
tower-repeat = Repeat
tower-nothing-to-repeat = You have sent no army yet
tower-sell = Sell
tower-later = Later
tower-sooner = Sooner
tower-wave-empty = The wave is empty
tower-pick-not-last = Pick an attacker that is not the last
tower-pick-not-first = Pick an attacker that is not the first
tower-wave-about = The wave of entrance { $number }. Its key is { $number }.
tower-slot-about = { $name }, number { $number } in. Drag to reorder; right-click to sell.

## During a release

tower-pause = Pause
tower-resume = Resume
tower-unpause = Resume
tower-faster = Faster
tower-slower = Slower
tower-fastest = This is the fastest
tower-slowest = This is the slowest
tower-no-abilities = The attack is under way. You have no abilities on this level.
tower-ability-button = { $name } ×{ $charges }
tower-waypoint = Waypoint
tower-waypoint-about = Sends everyone in this release by way of a tile.
tower-aiming = Time stands still. Click a tile, or use the arrows and Enter. Esc cancels.
tower-paused-notice = Paused. { $key } resumes.

## Figures, and tooltips on the map

tower-price = Price
tower-health = Health
tower-gate-damage = Damage to the gate
tower-speed = Steps a second
tower-shot-damage = Damage of a shot
tower-shots = Shots a second
tower-range = Range in tiles
tower-per-second = { $rate }/s
tower-health-now = Health now: { $health }
tower-entrance-about = Entrance { $number }: { $steps } { $steps ->
    [one] step
   *[other] steps
} from the goal. Click to pick its wave.
tower-danger = Towers aim { $damage } damage a second here at this type.

## Under the map

tower-more = More
tower-forecast = This army: { $arrived } get through, { $fallen } fall.
tower-forecast-about = How the queued waves would fare against what stands now, with no abilities.
tower-computer-plans = The computer is planning…
tower-tally = { $arrived } got through, { $fallen } fell
tower-refunded = Paid back by arrivals
tower-towers = Towers
tower-towers-destroyed = { $count } destroyed
tower-counted = { $count } × { $name }
# $victims is a list of tower-counted.
tower-killed = { $tower } killed { $victims }.

## Hints. $key and the like are the names of keys or of a gamepad's buttons.

tower-hint = Hint
tower-follow-hint = Follow
# $army is a list of tower-hint-wave, and $attackers one of tower-counted.
tower-hint-army = Try { $army }. { $key } queues that for you.
tower-hint-wave = { $attackers } at entrance { $number }
tower-hint-ability = Use { $name } here: { $key }.
tower-hint-build = Try the towers marked in green. { $key } builds them for you.
tower-hint-nothing-to-build = Your gold buys nothing more.
tower-hint-no-ability = You have no ability to use. Wait for the release to end.
tower-hint-not-now = No ability is worth using just now.
tower-hint-hopeless = No army that you can buy gets through. { $key } starts again.

## The tutorial

tower-tutorial-buy = You are the attacker! Click the { $name } above, or press { $key }, to buy one.
tower-tutorial-route = The line is its route, red where towers reach. One alone would fall, so buy at least five.
tower-tutorial-release = Good. Click Release, or press { $key }, to send them in.
tower-tutorial-running = Each attacker who reaches the gate damages it, and pays back some gold. { $key } speeds time up.
tower-tutorial-again = The defender has built again. Send enough to finish the gate: gold that you keep earns stars.
tower-tutorial-stuck = Stuck? { $hint } gives a hint. { $release } releases.
tower-tutorial-defend = You are the defender! Pick a tower above and click the map. { $key } ends your turn.

## The menu, the details and the result

tower-paused = Paused
tower-retry = Retry
tower-give-up = Give up
tower-title-screen = Title screen
tower-details = Details
tower-last-release = The last release
tower-result-last-release = The last release:
tower-defeat = The defence holds
tower-overrun = Your defence has fallen
tower-endless-over = The siege is over
tower-victory = Victory!
tower-campaign-won = Victory! The campaign is yours
tower-result-score = Score { $score }
tower-score-attack = Score { $score }: { $count } through at { $points } each, and { $gold } gold left.
tower-stars-attack = Stars are for gold left. You have { $gold }; two stars take { $two }, and three take { $three }.
tower-score-defence = Score { $score }: what is left of the attacker's goal.
tower-stars-defence = Two stars take a score of { $two }, and three take { $three }.
tower-score-endless = Score { $score }: your damage to the gate, in { $count } { $count ->
    [one] release
   *[other] releases
}.
tower-best-endless = Your best: { $score }
tower-gave-up = You called off the attack.
tower-ran-out = Nobody is left, and your gold buys no more.
tower-next-level = Next level

## Defending

tower-done = Done
tower-upgrade = Upgrade
tower-upgrade-about = Makes a tower stronger.
tower-sell-about = Gives back all that this turn's building cost, and { $percent }% for anything older.
tower-wall-about = A wall with { $health } health. Walkers must go round it.
# $gains is a list of tower-upgrade-attack and the like.
tower-upgrade-offer = Upgrade for { $cost }: { $gains }.
tower-sale-offer = Sells for { $gold }.
# $steps has a number for each entrance.
tower-placing = Steps to the goal would be { $steps }. Click, or use the arrows and Enter.
tower-may-come = May come:
tower-came-last = Came last time:
