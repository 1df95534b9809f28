## The top line

tower-menu = Menu
tower-against = Against the { $difficulty } defender.
tower-goal-gate = Break the gate: { $health } health.
tower-goal-arrivals = Get { $count } { $count ->
    [one] attacker
   *[other] attackers
} through.
tower-gate-bar = Gate { $left } / { $whole }
tower-arrivals-bar = Through { $count } / { $whole }
tower-gold-about = Your gold. An arrival pays back { $percent }% of its price.
# Before the amounts of gold that earn two stars and three.
tower-keep = keep
tower-stars-about = Win with at least { $gold } gold left.
tower-score-about = Score: { $points } for each arrival, and 1 for each gold left.
tower-budget-about = What the defender will have to spend after a release. Each adds { $income }.

## The shop and the waves

tower-release = Release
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
tower-aiming = Time stands still. Click a tile, or use the arrows and Enter. Esc cancels.
tower-paused-notice = Paused. { $key } resumes.

## Figures, and tooltips on the map

tower-price = Price
tower-health = Health
tower-gate-damage = Damage to the gate
tower-speed = Steps a second
tower-per-second = { $rate }/s
tower-health-now = Health now: { $health }
tower-entrance-about = Entrance { $number }: { $steps } { $steps ->
    [one] step
   *[other] steps
} from the goal. Click to pick its wave.
tower-danger = Towers aim { $damage } damage a second here at this type.

## Under the map

tower-more = More
tower-alone-arrives = Alone: arrives with { $health } health.
tower-alone-dies = Alone: dies after { $reached } of { $steps } { $steps ->
    [one] step
   *[other] steps
}.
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

## The menu, the details and the result

tower-paused = Paused
tower-retry = Retry
tower-give-up = Give up
tower-title-screen = Title screen
tower-details = Details
tower-last-release = The last release
tower-result-last-release = The last release:
tower-defeat = The defence holds
tower-victory = Victory!
tower-campaign-won = Victory! The campaign is yours
tower-result-score = Score { $score }
tower-result-score-about = Arrivals first, then gold left
tower-result-arrivals = { $count } through
tower-result-arrivals-about = Arrivals
tower-result-gold = { $gold } left
tower-result-gold-about = Gold left
tower-gold-to-keep = Gold to keep:
tower-gave-up = You called off the attack.
tower-ran-out = Nobody is left, and your gold buys no more.
tower-next-level = Next level
