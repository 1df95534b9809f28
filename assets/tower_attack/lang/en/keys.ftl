## What keys do, in the settings

tower-key-release = Release, or pause
tower-key-buy-first = Buy the 1st type
tower-key-buy-second = Buy the 2nd type
tower-key-buy-third = Buy the 3rd type
tower-key-buy-fourth = Buy the 4th type
tower-key-buy-fifth = Buy the 5th type
tower-key-buy-sixth = Buy the 6th type
tower-key-buy-seventh = Buy the 7th type
tower-key-buy-eighth = Buy the 8th type
tower-key-buy-ninth = Buy the 9th type
tower-key-buy-tenth = Buy the 10th type
tower-key-buy-eleventh = Buy the 11th type
tower-next-entrance = Next entrance
tower-key-first-ability = 1st ability
tower-key-second-ability = 2nd ability
tower-key-third-ability = 3rd ability
tower-key-ranges = Show ranges

## What a gamepad's buttons do

tower-pad-ranges = Ranges
tower-pad-aim = Aim
tower-pad-use = Use it here
tower-pad-switch = Build or send

## The help

tower-help = Buy attackers and release them. The defender builds again after each release. The more gold you keep, the more stars you earn.
tower-help-before = Before a release
tower-help-entrance = Pick the entrance (E: the next)
tower-help-buy = Buy the type with that key
tower-help-look = Look at a type's route; buy it
tower-help-place = Pick a place in the wave
tower-help-move = Move it forward, or back
tower-help-sell = Sell it, for the full price
tower-help-repeat = Queue the last army again
tower-help-hint = A hint; again to follow it
tower-help-ranges = Show every tower's range
tower-help-details = The type and the last release, in full
tower-help-release = Release all waves
tower-help-during = During it, and at any time
tower-help-ability = Aim an ability: click, or arrows and Enter
tower-help-waypoint = Set a waypoint
tower-help-pause = Pause; abilities still work
tower-help-speed = Slower, faster
tower-help-zoom = Zoom, and undo that
tower-help-save = Save, retry, give up
tower-help-menu = Menu, settings, quit
tower-help-defending = Defending, and versus
tower-help-tower = Take a tower to place
tower-help-tools = Lay wall, upgrade, sell
tower-help-versus = Versus: build or send; chat
