tower-refusal-over = Hra skončila.
tower-refusal-running = Počkej, až tento nápor skončí.
tower-refusal-not-running = To jde jen během náporu.
tower-refusal-unknown = Taková vlna, typ, místo nebo schopnost neexistuje.
tower-refusal-immobile = Neumí chodit, a tak není na prodej.
tower-refusal-too-dear = Chybí ti { $gold } { $gold ->
    [one] zlaťák
    [few] zlaťáky
   *[other] zlaťáků
}.
tower-refusal-wave-full = Tato vlna je plná.
tower-refusal-nobody-queued = Nejdřív kup útočníka.
tower-refusal-no-charges = Schopnost je vyčerpaná.
tower-refusal-off-map = To je mimo mapu.
tower-refusal-no-target = Tam nemá na co působit.
tower-refusal-one-boss = Ve vojsku smí být jen jeden boss.
tower-refusal-unreachable = Tam se tví útočníci nedostanou.
tower-refusal-defenders-turn = Obránce ještě staví.
tower-refusal-attackers-turn = Na tahu je útočník.
tower-refusal-bad-ground = Na tomto terénu to postavit nejde.
tower-refusal-occupied = Tam už něco stojí.
tower-refusal-walls-only = V této úrovni stojí věže jen na zdech.
tower-refusal-cuts-off = Z některého vstupu by nevedla cesta do cíle.
tower-refusal-not-for-sale = To nejde koupit ani prodat.
tower-refusal-nothing-there = Nic tvého tam nestojí.
tower-refusal-fully-upgraded = Víc už vylepšit nejde.
tower-refusal-ready = Plán je potvrzený. Chceš-li ho změnit, vezmi to zpět.
tower-refusal-not-ready = Tvůj plán ještě není potvrzený.

tower-route-shortest = Jde nejkratší cestou.
tower-route-cautious = Vyhýbá se palbě věží.
tower-route-straight = Mezi zatáčkami ujde aspoň { $tiles } { $tiles ->
    [one] pole
    [few] pole
   *[other] polí
}, pokud to jde.
tower-trait-shield = Po zásahu blokuje { $percent } % zranění na { $steps } { $steps ->
    [one] krok
    [few] kroky
   *[other] kroků
}, pak se štít { $seconds } s dobíjí.
tower-trait-dead-shield = Jeho štít se nikdy nenabije.
tower-trait-heal = Léčí ostatní v okruhu { $range } o { $health } za sekundu. Léčitele ne.
tower-trait-ward = Ostatní v okruhu { $range } utrpí o { $percent } % menší zranění. Sobě podobné nechrání.
tower-trait-strike = Při každém kroku udeří za { $damage } do věže v okruhu { $range }.
tower-trait-swim = Přeplave vodu.
tower-trait-fly = Přeletí zdi, věže i vodu.
tower-trait-split = Po smrti se rozpadne na { $count } { $count ->
    [one] část
    [few] části
   *[other] částí
}, každá má { $percent } % jeho síly.
tower-trait-burst = Po smrti vybuchne a poškodí věže a zdi v okruhu { $range } za { $damage }.
tower-trait-boss = Boss: nedá se zpomalit a v armádě smí být jen jeden.
tower-resistance = Utrpí o { $percent } % menší zranění ({ $kind }).
tower-weakness = Utrpí o { $percent } % větší zranění ({ $kind }).

tower-damage-kind = { $kind ->
    [arrow] šípy
    [magic] magie
    [stone] kameny
    [fire] oheň
    [harpoon] harpuny
    [dragonfire] dračí oheň
   *[other] { $kind }
}
tower-deals = Druh zranění: { $kind }.
tower-sturdy = Údery ji poškodí o { $percent } % méně.
tower-targets-first = Střílí na útočníka v čele.
tower-targets-last = Střílí na posledního útočníka.
tower-targets-strongest = Střílí na toho, kdo má nejvíc zdraví.
tower-targets-weakest = Střílí na toho, kdo má nejméně zdraví.
tower-targets-all = Zasáhne všechny v dostřelu.
tower-effect-slow = Zpomalí o { $percent } % na { $seconds } s.
tower-effect-splash = Ostatní v okruhu { $range } utrpí { $percent } % zranění.
tower-effect-burn = Pálí za { $damage } za sekundu po dobu { $seconds } s.
tower-effect-chain = Přeskočí ještě na { $jumps } { $jumps ->
    [one] cíl
    [few] cíle
   *[other] cílů
}, vždy v okruhu { $range } a s { $percent } % předchozí síly.
tower-hits-ground = Nezasáhne létající.
tower-hits-air = Zasáhne jen létající.
tower-boss-tower = Boss: nedá se postavit, prodat ani omráčit.
tower-upgrade-attack = zranění +{ $percent } %
tower-upgrade-speed = rychlost palby +{ $percent } %
tower-upgrade-range = dostřel +{ $range }

tower-power-smoke = Útočníky v okruhu { $range } po dobu { $seconds } s nezasáhne žádná střela.
tower-power-heal = Útočníkům v okruhu { $range } se vrátí { $percent } % plného zdraví.
tower-power-stun = Věže v okruhu { $range } po dobu { $seconds } s nic nedělají.
tower-power-volley = Zraní útočníky v okruhu { $range } za { $damage }.
tower-power-tar = Zpomalí útočníky v okruhu { $range } o { $percent } % na { $seconds } s.
tower-power-repair = Věžím a zdem v okruhu { $range } se vrátí { $percent } % plné odolnosti.

tower-easy = slabý
tower-normal = běžný
tower-hard = silný
tower-expert = elitní

tower-skirmish = Šarvátka { $seed }
tower-endless-title = Nekonečné obléhání
tower-classic-raider = Nájezdník { $glyph }
tower-classic-armour = Obrněnec { $glyph }
tower-classic-archer = Lučištník { $glyph }
tower-classic-mage = Mág { $glyph }

tower-terrain-water = Překonají ji jen ti, kdo plavou nebo létají.
tower-terrain-speed = Útočníci tu mají { $percent } % své rychlosti, pokud neletí.
tower-terrain-no-building = Nedá se tu stavět.
