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
tower-resistance = Utrpí o { $percent } % menší zranění ({ $kind }).
tower-weakness = Utrpí o { $percent } % větší zranění ({ $kind }).

tower-damage-kind = { $kind ->
    [arrow] šípy
    [magic] magie
    [stone] kameny
    [fire] oheň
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

tower-power-smoke = Útočníky v okruhu { $range } po dobu { $seconds } s nezasáhne žádná střela.
tower-power-heal = Útočníkům v okruhu { $range } se vrátí { $percent } % plného zdraví.
tower-power-stun = Věže v okruhu { $range } po dobu { $seconds } s nic nedělají.

tower-easy = slabý
tower-normal = běžný
tower-hard = silný

tower-skirmish = Šarvátka { $seed }
tower-classic-raider = Nájezdník { $glyph }
tower-classic-armour = Obrněnec { $glyph }
tower-classic-archer = Lučištník { $glyph }
tower-classic-mage = Mág { $glyph }
