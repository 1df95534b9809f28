# The rules' refusals, and the texts that are made from the cards' data.

## Why a card cannot be played

card-rule-match-over = the match is over
card-rule-unknown-card = there is no such card
card-rule-not-offered = that card is not offered in this match
card-rule-cooldown = that card is ready again in { $seconds } s
# $name is a resource, a building or an upgrade.
card-rule-lacks = not enough { $name } (you have { $have } of { $need })
card-rule-unmet = that card works only if { $condition }
card-rule-no-target = your rival has no such building to aim at
card-rule-drafting = the draft is not over yet
card-rule-not-your-pick = it is not your turn to pick

## Items of the lists in the texts below

card-rule-amount = { $count } { $name }
# Two or more of a building or an upgrade, whose names have no plural.
card-rule-several = { $name } ×{ $count }
# $kind is a kind of attack.
card-rule-block = { $percent }% of { $kind }
# $percent has its sign.
card-rule-boost = { $building } output { $percent }%
card-rule-flow = { $rate } { $name } a minute
card-rule-if-at-least = you have at least { $count } { $name }
card-rule-if-at-most = you have at most { $count } { $name }
card-rule-if-rival-at-least = your rival has at least { $count } { $name }
card-rule-if-rival-at-most = your rival has at most { $count } { $name }
card-rule-if-within = no more than { $seconds } s have passed
card-rule-if-after = { $seconds } s have passed
card-rule-if-ahead = you have more { $name } than your rival
card-rule-if-behind = you have less { $name } than your rival
card-rule-if-under-attack = an attack is on its way to you

## The lines of a card. $goods is a list of amounts.

card-rule-needs = Needs { $goods }.
card-rule-only-if = Only if { $conditions }.
card-rule-free = Free.
card-rule-costs = Costs { $goods }.
card-rule-costs-rising = Costs { $goods } at first, and { $percent }% more with each play.
card-rule-gives = Gives you { $goods }.
card-rule-gives-per = Gives you { $goods } for each { $name }.
card-rule-demolishes = Pulls down your newest idle building, or else the newest that consumes anything.
card-rule-attacks = Attacks by { $kind }, and lands after { $seconds } s.
card-rule-rival-loses = Your rival loses { $goods }.
card-rule-plunders = Your rival loses { $goods }, and you get the resources.
card-rule-rival-gets = Your rival gets { $goods }.
card-rule-razes = Pick a kind of your rival's buildings: it destroys { $count }.
card-rule-halts = Pick a kind of your rival's buildings: for { $seconds } s they make { $percent }% less.
card-rule-own-influence = For { $seconds } s: { $changes }.
card-rule-rival-influence = In your rival's town, for { $seconds } s: { $changes }.
card-rule-later-gives = After { $seconds } s, gives you { $goods }.
card-rule-later-costs = After { $seconds } s, takes { $goods }. What you lack is paid in { $power }.
# $blocks is a list of card-rule-block.
card-rule-defends = For { $seconds } s, blocks { $blocks }.
card-rule-trap = A hidden trap: within { $seconds } s, blocks { $blocks }, once.
card-rule-attacker-loses = The attacker then loses { $goods }.
card-rule-attacker-gets = The attacker then gets { $goods }.
card-rule-ready-again = Ready again after { $seconds } s.

## What a resource, a building or an upgrade does. $inputs and $outputs are lists of amounts.

card-rule-power = Reach { $max } { $name }, or bring your rival to 0, and you win.
card-rule-no-income = { $name } has no base income.
card-rule-income = You always get { $count } { $name } a minute, which buildings cannot use.
card-rule-converts = Each { $name } turns { $inputs } into { $outputs } a minute.
card-rule-makes = Each { $name } makes { $outputs } a minute.
card-rule-uses = Each { $name } uses { $inputs } a minute.
card-rule-makes-nothing = { $name } makes nothing itself.
card-rule-building-blocks = Each { $name } blocks { $blocks } while it stands.
card-rule-drains = Each { $name } costs your rival { $goods } a minute.
card-rule-goal = Or win with { $name } ×{ $count }.
# $boosts is a list of card-rule-boost.
card-rule-boosts = { $name }, for each level: { $boosts }.
card-rule-boosts-nothing = { $name }, for each level: no change.
