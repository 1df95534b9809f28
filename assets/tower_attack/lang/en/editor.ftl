## Brushes

tower-brush-wall = Wall
tower-brush-floor = Floor
tower-brush-entrance = Entrance
tower-gate = Gate
tower-brush-exit = Exit

## A level's settings, each with its tooltip

tower-field-title = Title
tower-field-title-about = What players call it.
tower-field-idea = About
tower-field-idea-about = The idea that it brings.
tower-field-goal = Goal
tower-field-goal-about = The gate's health, or how many must get through the exits.
tower-field-arrivals = Arrivals
tower-field-money-about = What the player starts with.
tower-field-stars = Gold for 2, 3 stars
tower-field-stars-about = What must be left at the end.
tower-field-attackers = Attackers
tower-field-attackers-about = What the player can buy.
tower-field-towers-about = What the defender can build, and what you can place.
tower-field-budget = Defender's gold
tower-field-budget-about = What it spends before the first release.
tower-field-income = Defender's income
tower-field-income-about = What it gains with each release.
tower-field-walls = It builds on walls alone
tower-field-walls-about = Then it cannot lengthen the routes.
# An ability's name follows.
tower-field-uses = Uses
tower-field-uses-about = How often the player may use this ability.
tower-field-capacity = Size of a wave
tower-field-capacity-about = The most attackers in one.
tower-field-spawn = Speed of entering
tower-field-spawn-about = How fast a wave is fed in.
tower-field-refund = Refund, %
tower-field-refund-about = The share of its price that an arrival pays back.
tower-field-slow = Least speed, %
tower-field-slow-about = What a slowed attacker keeps.
tower-field-waypoints = Waypoints
tower-field-waypoints-about = How often the player may set one in a release.
tower-field-wall-cost = Price of a wall
tower-field-wall-cost-about = What the defender pays for a tile of wall. At 0 it lays none.
tower-field-look = Look
tower-field-look-about = The pictures of the ground: marsh, ashland, or nothing for grass.
tower-field-seed = Seed
tower-field-seed-about = Another number makes the defender choose differently.

## A level

tower-new-level-title = My siege
# $steps has a number for each entrance.
tower-playable = Playable. Steps to the goal, before the defender builds: { $steps }.
