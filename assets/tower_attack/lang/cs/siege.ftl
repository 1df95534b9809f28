tower-menu = Menu
tower-against = Proti tobě stojí { $difficulty } obránce.
tower-goal-gate = Prolom bránu: odolnost { $health }.
tower-goal-arrivals = Dostaň do cíle { $count } { $count ->
    [one] útočníka
    [few] útočníky
   *[other] útočníků
}.
tower-gate-bar = Brána { $left } / { $whole }
tower-arrivals-bar = Prošlo { $count } / { $whole }
tower-gold-about = Tvé zlato. Kdo dojde do cíle, vrátí { $percent } % své ceny.
tower-keep = ušetři
tower-stars-about = Vyhraj a ušetři aspoň { $gold } { $gold ->
    [one] zlaťák
    [few] zlaťáky
   *[other] zlaťáků
}.
tower-score-about = Skóre: { $points } za každého, kdo dojde, a 1 za každý zbylý zlaťák.
tower-budget-about = Kolik bude moci obránce utratit po náporu. Každý nápor mu přidá { $income }.

tower-release = Vyslat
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
tower-aiming = Čas stojí. Klikni na pole, nebo použij šipky a Enter. Esc míření zruší.
tower-paused-notice = Pauza. Pokračuj klávesou { $key }.

tower-price = Cena
tower-health = Zdraví
tower-gate-damage = Poškození brány
tower-speed = Kroky za sekundu
tower-per-second = { $rate }/s
tower-health-now = Zbývá zdraví: { $health }
tower-entrance-about = Vstup { $number }: { $steps } { $steps ->
    [one] krok
    [few] kroky
   *[other] kroků
} od cíle. Kliknutím vybereš jeho vlnu.
tower-danger = Tento typ tu věže zraňují za { $damage } za sekundu.

tower-more = Více
tower-alone-arrives = Sám dojde se zdravím { $health }.
tower-alone-dies = Sám padne v kroku { $reached } z { $steps }.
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
tower-hint-no-ability = Nemáš žádnou schopnost. Počkej na konec náporu.
tower-hint-not-now = Teď se žádnou schopnost nevyplatí použít.
tower-hint-hopeless = Žádné vojsko, na které máš, neprojde. Klávesou { $key } začneš znovu.

tower-tutorial-buy = Útočíš ty! Kup útočníka: klikni nahoře na kartu „{ $name }“, nebo stiskni { $key }.
tower-tutorial-route = Čára je jeho trasa, červená tam, kam dostřelí věže. Sám by padl, tak jich kup aspoň pět.
tower-tutorial-release = Výborně. Pošli je do útoku: klikni na Vyslat, nebo stiskni { $key }.
tower-tutorial-running = Každý, kdo dojde k bráně, ji poškodí a vrátí ti část zlata. Klávesa { $key } zrychlí čas.
tower-tutorial-again = Obránce znovu stavěl. Pošli jen tolik, kolik bránu dorazí: za ušetřené zlato jsou hvězdy.
tower-tutorial-stuck = Nevíš, jak dál? { $hint } ti poradí, { $release } vyšle vlny.

tower-paused = Pauza
tower-retry = Znovu
tower-give-up = Vzdát se
tower-title-screen = Hlavní nabídka
tower-details = Podrobnosti
tower-last-release = Poslední nápor
tower-result-last-release = Poslední nápor:
tower-defeat = Obrana vydržela
tower-victory = Vítězství!
tower-campaign-won = Vítězství! Tažení je u konce
tower-result-score = Skóre { $score }
tower-result-score-about = Nejdřív ti, kdo došli, pak zbylé zlato
tower-result-arrivals = { $count } v cíli
tower-result-arrivals-about = Útočníci, kteří došli
tower-result-gold = Zbývá { $gold }
tower-result-gold-about = Zbylé zlato
tower-gold-to-keep = Kolik zlata ušetřit:
tower-gave-up = Útok je na tvůj rozkaz odvolán.
tower-ran-out = Nikdo nezbyl a na další ti zlato nestačí.
tower-next-level = Další úroveň
