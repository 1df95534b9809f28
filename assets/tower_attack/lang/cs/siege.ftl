tower-menu = Menu
tower-goal-gate = Prolom bránu: odolnost { $health }.
tower-goal-arrivals = Dostaň do cíle { $count } { $count ->
    [one] útočníka
    [few] útočníky
   *[other] útočníků
}.
tower-goal-endless = Poškoď bránu co nejvíc.
tower-goal-hold-gate = Ubraň bránu: odolnost { $health }.
tower-goal-hold-exits = Nech projít méně než { $count } { $count ->
    [one] útočníka
    [few] útočníky
   *[other] útočníků
}.
tower-gate-bar = Brána { $left } / { $whole }
tower-arrivals-bar = Prošlo { $count } / { $whole }
tower-damage-bar = Poškození { $damage }
tower-label-stars = Na 2 / 3 hvězdy
tower-label-score = Skóre
tower-label-defender = Zlato obránce
tower-label-attacker = Zlato útočníka
tower-gold-about = Tvé zlato. Kdo dojde do cíle, vrátí { $percent } % své ceny.
tower-keep = ušetři
tower-stars-about = Vyhraj a ušetři aspoň { $gold } { $gold ->
    [one] zlaťák
    [few] zlaťáky
   *[other] zlaťáků
}.
tower-score-about = Skóre: { $points } za každého, kdo dojde, a 1 za každý zbylý zlaťák.
tower-budget-about = Kolik bude moci obránce utratit po náporu. Každý nápor mu přidá { $income }.
tower-own-budget-about = Za kolik můžeš stavět. Každý nápor ti přidá { $income }.
tower-attacker-gold-about = Kolik útočníkovi zbývá. Vyhraješ, až si za to nikoho nekoupí.

tower-release = Vyslat
tower-repeat = Zopakovat
tower-nothing-to-repeat = Zatím nevyrazilo žádné tvé vojsko
tower-sell = Prodat
tower-later = Později
tower-sooner = Dříve
tower-wave-empty = Vlna je prázdná
tower-pick-not-last = Vyber útočníka, který není poslední
tower-pick-not-first = Vyber útočníka, který není první
tower-wave-about = Vlna vstupu { $number }. Její klávesa je { $number }.
tower-slot-about = { $name }, { $number }. v pořadí. Přetažením přesuneš, pravým tlačítkem prodáš.

tower-pause = Pauza
tower-resume = Pokračovat
tower-unpause = Pokračovat
tower-faster = Rychleji
tower-slower = Pomaleji
tower-fastest = Rychleji to nejde
tower-slowest = Pomaleji to nejde
tower-no-abilities = Útok probíhá. V této úrovni nemáš žádné schopnosti.
tower-ability-button = { $name } ×{ $charges }
tower-waypoint = Mezicíl
tower-waypoint-about = Pošle všechny v tomto náporu přes zvolené pole.
tower-aiming = Čas stojí. Klikni na pole, nebo použij šipky a Enter. Esc míření zruší.
tower-paused-notice = Pauza. Pokračuj klávesou { $key }.

tower-price = Cena
tower-health = Zdraví
tower-gate-damage = Poškození brány
tower-speed = Kroky za sekundu
tower-shot-damage = Zranění jednou střelou
tower-shots = Střely za sekundu
tower-range = Dostřel v polích
tower-per-second = { $rate }/s
tower-health-now = Zbývá zdraví: { $health }
tower-entrance-about = Vstup { $number }: { $steps } { $steps ->
    [one] krok
    [few] kroky
   *[other] kroků
} od cíle. Kliknutím vybereš jeho vlnu.
tower-danger = Tento typ tu věže zraňují za { $damage } za sekundu.

tower-more = Více
tower-forecast = Toto vojsko: projde { $arrived }, padne { $fallen }.
tower-forecast-about = Jak by zařazené vlny dopadly proti tomu, co stojí teď, bez použití schopností.
tower-computer-plans = Počítač plánuje…
tower-tally = Prošlo: { $arrived }, padlo: { $fallen }
tower-refunded = Vráceno za ty, kdo došli
tower-towers = Věže
tower-towers-destroyed = { $count } { $count ->
    [one] zničená
    [few] zničené
   *[other] zničených
}
tower-counted = { $count } × { $name }
tower-killed = { $tower } – padlí: { $victims }.

tower-hint = Rada
tower-follow-hint = Použít
tower-hint-army = Zkus toto: { $army }. Klávesa { $key } je zařadí za tebe.
tower-hint-wave = { $attackers } u vstupu { $number }
tower-hint-ability = Použij tady schopnost „{ $name }“: { $key }.
tower-hint-build = Zkus zeleně označené věže. Klávesa { $key } je postaví za tebe.
tower-hint-nothing-to-build = Na nic dalšího ti zlato nestačí.
tower-hint-no-ability = Nemáš žádnou schopnost. Počkej na konec náporu.
tower-hint-not-now = Teď se žádnou schopnost nevyplatí použít.
tower-hint-hopeless = Žádné vojsko, na které máš, neprojde. Klávesou { $key } začneš znovu.

tower-tutorial-buy = Útočíš ty! Kup útočníka: klikni nahoře na kartu „{ $name }“, nebo stiskni { $key }.
tower-tutorial-route = Čára je jeho trasa, červená tam, kam dostřelí věže. Sám by padl, tak jich kup aspoň pět.
tower-tutorial-release = Výborně. Pošli je do útoku: klikni na Vyslat, nebo stiskni { $key }.
tower-tutorial-running = Každý, kdo dojde k bráně, ji poškodí a vrátí ti část zlata. Klávesa { $key } zrychlí čas.
tower-tutorial-again = Obránce znovu stavěl. Pošli jen tolik, kolik bránu dorazí: za ušetřené zlato jsou hvězdy.
tower-tutorial-stuck = Nevíš, jak dál? { $hint } ti poradí, { $release } vyšle vlny.
tower-tutorial-defend = Bráníš se ty! Vyber nahoře věž a klikni na mapu. Klávesa { $key } ukončí tah.

tower-paused = Pauza
tower-retry = Znovu
tower-give-up = Vzdát se
tower-title-screen = Hlavní nabídka
tower-details = Podrobnosti
tower-last-release = Poslední nápor
tower-result-last-release = Poslední nápor:
tower-defeat = Obrana vydržela
tower-overrun = Tvá obrana padla
tower-endless-over = Obléhání skončilo
tower-victory = Vítězství!
tower-campaign-won = Vítězství! Tažení je u konce
tower-result-score = Skóre { $score }
tower-score-attack = Skóre { $score }: prošlo { $count }, každý za { $points }, a zbývá ti { $gold } { $gold ->
    [one] zlaťák
    [few] zlaťáky
   *[other] zlaťáků
}.
tower-stars-attack = Hvězdy jsou za ušetřené zlato. Máš { $gold }; na dvě je třeba { $two }, na tři { $three }.
tower-score-defence = Skóre { $score }: kolik útočníkovi chybí ke splnění cíle.
tower-stars-defence = Na dvě hvězdy je třeba skóre { $two }, na tři { $three }.
tower-score-endless = Skóre { $score }: poškození brány za { $count } { $count ->
    [one] nápor
    [few] nápory
   *[other] náporů
}.
tower-best-endless = Tvůj rekord: { $score }
tower-gave-up = Útok je na tvůj rozkaz odvolán.
tower-ran-out = Nikdo nezbyl a na další ti zlato nestačí.
tower-next-level = Další úroveň

tower-done = Hotovo
tower-upgrade = Vylepšit
tower-upgrade-about = Posílí věž.
tower-sell-about = Za stavby z tohoto tahu vrátí celou cenu, za starší { $percent } %.
tower-wall-about = Zeď s odolností { $health }. Pěší ji musí obejít.
tower-upgrade-offer = Vylepšení za { $cost }: { $gains }.
tower-sale-offer = Prodáš za { $gold }.
tower-placing = Kroky do cíle po stavbě: { $steps }. Klikni, nebo použij šipky a Enter.
tower-may-come = Mohou přijít:
tower-came-last = Minule přišli:
