# The rules' refusals, and the texts that are made from the cards' data.

card-rule-match-over = zápas už skončil
card-rule-unknown-card = taková karta neexistuje
card-rule-not-offered = tato karta v tomto zápase není
card-rule-cooldown = kartu lze znovu zahrát za { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    }
card-rule-lacks = chybí: { $name } (máš { $have } z { $need })
card-rule-unmet = ta karta platí, jen když { $condition }
card-rule-no-target = soupeř nemá takovou budovu, na kterou by šlo mířit
card-rule-drafting = výběr karet ještě neskončil
card-rule-not-your-pick = nejsi na řadě s výběrem

card-rule-amount = { $count }×{"\u00A0"}{ $name }
card-rule-several = { $count }×{"\u00A0"}{ $name }
card-rule-block = { $kind } o{"\u00A0"}{ $percent }{"\u00A0"}%
card-rule-boost = { $building } { $percent }{"\u00A0"}%
card-rule-flow = { $name } { $rate } za minutu
card-rule-if-at-least = máš { $name }: aspoň { $count }
card-rule-if-at-most = máš { $name }: nejvýš { $count }
card-rule-if-rival-at-least = soupeř má { $name }: aspoň { $count }
card-rule-if-rival-at-most = soupeř má { $name }: nejvýš { $count }
card-rule-if-within = uběhlo nejvýš { $seconds } s
card-rule-if-after = uběhlo už { $seconds } s
card-rule-if-ahead = máš víc než soupeř ({ $name })
card-rule-if-behind = máš méně než soupeř ({ $name })
card-rule-if-under-attack = se k tobě blíží útok

card-rule-needs = Vyžaduje: { $goods }.
card-rule-only-if = Jen když { $conditions }.
card-rule-free = Zdarma.
card-rule-costs = Cena: { $goods }.
card-rule-costs-rising = Cena poprvé: { $goods }, pak pokaždé o{"\u00A0"}{ $percent }{"\u00A0"}% víc.
card-rule-gives = Získáš: { $goods }.
card-rule-gives-per = Dá ti { $goods } za každý kus ({ $name }).
card-rule-demolishes = Zbourá tvou nejnovější nečinnou budovu, jinak nejnovější z těch, které něco spotřebovávají.
card-rule-attacks = Druh útoku: { $kind }. Udeří za { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    }.
card-rule-rival-loses = Soupeř ztratí: { $goods }.
card-rule-plunders = Soupeř ztratí: { $goods }. Suroviny připadnou tobě.
card-rule-rival-gets = Soupeř získá: { $goods }.
card-rule-razes = Vyber druh soupeřových budov: zničí jich { $count }.
card-rule-halts = Vyber druh soupeřových budov: { $seconds } s vyrábějí o { $percent } % méně.
card-rule-own-influence = Na { $seconds } s: { $changes }.
card-rule-rival-influence = U soupeře na { $seconds } s: { $changes }.
card-rule-later-gives = Za { $seconds } s ti dá { $goods }.
card-rule-later-costs = Za { $seconds } s ti vezme { $goods }. Co chybí, zaplatí { $power }.
card-rule-defends = Na { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    } oslabí útoky: { $blocks }.
card-rule-trap = Skrytá past: do { $seconds } s jednou odrazí { $blocks }.
card-rule-attacker-loses = Útočník pak ztratí { $goods }.
card-rule-attacker-gets = Útočník pak dostane { $goods }.
card-rule-ready-again = Znovu lze zahrát za { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    }.

card-rule-power = Vyhraješ, když svůj ukazatel „{ $name }“ dostaneš na { $max }, nebo soupeřův na nulu.
card-rule-no-income = { $name }: bez stálého příjmu.
card-rule-income = Stálý příjem za minutu: { $count }×{"\u00A0"}{ $name }. Budovy z něj čerpat nemohou.
card-rule-converts = Každá budova „{ $name }“ za minutu vyrobí: { $outputs }. Spotřebuje: { $inputs }.
card-rule-makes = Každá budova „{ $name }“ za minutu vyrobí: { $outputs }.
card-rule-uses = Každá budova „{ $name }“ za minutu spotřebuje: { $inputs }.
card-rule-makes-nothing = Budova „{ $name }“ sama nic nevyrábí.
card-rule-building-blocks = { $name }: dokud stojí, odráží { $blocks }.
card-rule-drains = { $name }: soupeř za minutu ztrácí { $goods }.
card-rule-goal = Vyhraješ, když máš { $name }: { $count }.
card-rule-boosts = Každá úroveň vylepšení „{ $name }“ mění výrobu: { $boosts }.
card-rule-boosts-nothing = Vylepšení „{ $name }“ výrobu nemění.
