## The title screen

tower-tagline = This time, you are the wave.
tower-continue = Continue
tower-campaign = Campaign
tower-campaigns = Campaigns
tower-choose-campaign = Choose
tower-campaign-progress = Won: { $won } of { $all }
tower-new-game = New game
tower-versus-mode = Versus
tower-load = Load
tower-no-save = There is no saved game yet

## Choosing a level

tower-level-locked = Win { $title } first
tower-no-levels = There are no levels
tower-start = Attack
tower-start-defence = Defend
tower-side-attack = You attack
tower-side-defend = You defend
tower-endless-one-side = The endless siege is always an attack
tower-another-map = Another map
tower-open-file = Open a file
tower-files-heading = Open a map or a save
tower-defender = Defender: { $difficulty }
tower-attacker = Attacker: { $difficulty }
tower-attacker-about = The harder it is, the more gold the attacker has.
tower-easy-about = Builds at random.
tower-normal-about = Covers your routes.
tower-hard-about = Covers and lengthens your routes, and answers your last army.
tower-expert-about = Tries out walls, towers and upgrades against the armies that you may send.
tower-skirmish-about = A new map, and every type of attacker and tower.
tower-endless-about = Damage to the gate pays you gold, and the defence keeps growing. How much can you deal?
tower-defend-about = Build towers and walls, and hold until the attacker runs out of gold.
tower-your-gold = Your gold
tower-best-score = Your best score against this defender
# Between the pictures of the attackers and those of the towers.
tower-versus = vs

## Opening files

tower-file-warnings = About this file
tower-cannot-open = Cannot open the file
tower-fault-in-file = In { $file }: { $fault }
tower-fault-at-line = In { $file }, line { $line }: { $fault }

## The list of saves

tower-saves-heading = Load a game
tower-saves-empty = There is no saved game yet.
    Save from a siege's menu. The game also saves by itself.
tower-autosave-name = autosave-{ $number }
tower-save-unreadable = Cannot be read
# $state is one of the four messages that follow.
tower-save-summary = { $title } on { $difficulty }, { $state }, { $gold } gold
tower-save-won = won
tower-save-lost = lost
tower-save-running = in mid-release
tower-save-planning = before release { $number }

## Saving

tower-save = Save
tower-save-heading = Save the game
tower-save-exists = There is a save of this name already.
tower-save-name-reserved = Names that start with "autosave" are kept for autosaves
tower-save-foreign-file = { $path } is not one of this game's own saves, and was left as it is
tower-replace = Replace
tower-cancel = Cancel
tower-not-saved = Not saved
tower-saved-as = Saved as { $name }.
tower-autosave-failed = Autosave failed
tower-autosave-failed-because = autosave failed: { $cause }
tower-autosave-failed-on-quitting = The siege is not saved: { $cause }.

## Quitting

tower-quit-question = Quit?
tower-quit-fresh = Nothing has happened in this siege yet.
tower-quit-saved = The siege is saved, and Continue takes you back to it.
tower-quit-unsaved = Quit without saving
tower-save-and-quit = Save and quit

## The list of replays

tower-replay-won = Won against the { $difficulty } defender
tower-replay-lost = Lost against the { $difficulty } defender
tower-replay-held = Held against the { $difficulty } attacker
tower-replay-fell = Lost to the { $difficulty } attacker
