tower-terminal-gold = Zlato { $gold }
tower-terminal-clock = Takt { $tick }, rychlost { $speed }
tower-terminal-wave = Vlna { $number }:
tower-terminal-step = Jeden takt
tower-terminal-buy = Vybrat typ, koupit
tower-terminal-name = Uložit jako:
