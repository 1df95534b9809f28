## Why an order is refused

tower-refusal-over = The game is over.
tower-refusal-running = Wait until this release is over.
tower-refusal-not-running = That works only while a release runs.
tower-refusal-unknown = There is no such wave, type, place or ability.
tower-refusal-immobile = It cannot walk, so it is not for sale.
tower-refusal-too-dear = You need { $gold } more gold.
tower-refusal-wave-full = This wave is full.
tower-refusal-nobody-queued = Buy an attacker first.
tower-refusal-no-charges = It is used up.
tower-refusal-off-map = That is off the map.
tower-refusal-no-target = There is nothing there for it to work on.
tower-refusal-one-boss = An army has only one boss.
tower-refusal-unreachable = Your attackers cannot get there.
tower-refusal-defenders-turn = The defender is still building.
tower-refusal-attackers-turn = It is the attacker's turn.
tower-refusal-bad-ground = That cannot be built on this ground.
tower-refusal-occupied = Something stands there already.
tower-refusal-walls-only = On this level, towers stand only on walls.
tower-refusal-cuts-off = That would leave an entrance with no way to the goal.
tower-refusal-not-for-sale = That cannot be bought or sold.
tower-refusal-nothing-there = Nothing of yours stands there.
tower-refusal-fully-upgraded = It has no further upgrade.
tower-refusal-ready = You are ready. Take that back to change your plan.
tower-refusal-not-ready = You have not said that you are ready.

## Attackers. Ranges are in tiles.

tower-route-shortest = Takes the shortest way.
tower-route-cautious = Keeps out of the towers' fire.
tower-route-straight = Goes { $tiles } { $tiles ->
    [one] tile
   *[other] tiles
} or more between turns, if it can.
tower-trait-shield = When hit, stops { $percent }% of damage for { $steps } { $steps ->
    [one] step
   *[other] steps
}, then recharges for { $seconds } s.
tower-trait-dead-shield = Its shield never charges.
tower-trait-heal = Heals others within range { $range } by { $health } a second. Healers are left out.
tower-trait-ward = Others within range { $range } take { $percent }% less damage. Its own kind is left out.
tower-trait-strike = At each step, strikes a tower within range { $range } for { $damage }.
tower-trait-swim = Swims through water.
tower-trait-fly = Flies over walls, towers and water.
tower-trait-split = Splits on death into { $count }, each with { $percent }% of its strength.
tower-trait-burst = Bursts on death, for { $damage } to towers and walls within range { $range }.
tower-trait-boss = A boss: it cannot be slowed, and an army has only one.
# $kind is the message tower-damage-kind, here and below.
tower-resistance = Takes { $percent }% less { $kind } damage.
tower-weakness = Takes { $percent }% more { $kind } damage.

## Towers

# $kind is a tower's `kind` in towers.ron. A translation selects by it, and a mod with more kinds replaces this message.
tower-damage-kind = { $kind }
tower-deals = Deals { $kind } damage.
tower-sturdy = Takes { $percent }% less from strikes.
tower-targets-first = Shoots the attacker in front.
tower-targets-last = Shoots the attacker at the back.
tower-targets-strongest = Shoots the attacker with the most health.
tower-targets-weakest = Shoots the attacker with the least health.
tower-targets-all = Hits everyone in range.
tower-effect-slow = Slows by { $percent }% for { $seconds } s.
tower-effect-splash = Splashes { $percent }% on others within range { $range }.
tower-effect-burn = Burns for { $damage } a second, for { $seconds } s.
tower-effect-chain = Jumps on to { $jumps } more, each within range { $range } and for { $percent }% of the last.
tower-hits-ground = Cannot hit what flies.
tower-hits-air = Hits only what flies.
tower-boss-tower = A boss: it cannot be built, sold or stunned.
tower-upgrade-attack = +{ $percent }% damage
tower-upgrade-speed = +{ $percent }% rate of fire
tower-upgrade-range = +{ $range } range

## Abilities

tower-power-smoke = For { $seconds } s, no shot reaches attackers within range { $range }.
tower-power-heal = Attackers within range { $range } get back { $percent }% of their full health.
tower-power-stun = Towers within range { $range } do nothing for { $seconds } s.
tower-power-volley = Attackers within range { $range } take { $damage } damage.
tower-power-tar = Attackers within range { $range } are slowed by { $percent }% for { $seconds } s.
tower-power-repair = Towers and walls within range { $range } get back { $percent }% of their full health.

## The defender's skill, which is the $difficulty of other messages

tower-easy = easy
tower-normal = normal
tower-hard = hard
tower-expert = expert

## Names that the game makes up. $glyph is a type's character in a classic map.

tower-skirmish = Skirmish { $seed }
tower-endless-title = The endless siege
tower-classic-raider = Raider { $glyph }
tower-classic-armour = Armour { $glyph }
tower-classic-archer = Archer { $glyph }
tower-classic-mage = Mage { $glyph }

## Terrain

tower-terrain-water = Only swimmers and flyers cross it.
tower-terrain-speed = Attackers move at { $percent }% of their speed, unless they fly.
tower-terrain-no-building = Nothing can be built on it.
