## Playing in a terminal

tower-terminal-gold = Gold { $gold }
tower-terminal-clock = Tick { $tick }, speed { $speed }
tower-terminal-wave = Wave { $number }:
tower-terminal-step = One tick
tower-terminal-buy = Pick a type, buy it
tower-terminal-name = Save as:
