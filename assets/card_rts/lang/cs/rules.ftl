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

card-rule-amount = { $count }×{"\u00A0"}{ $name }
card-rule-several = { $count }×{"\u00A0"}{ $name }
card-rule-block = { $kind } o{"\u00A0"}{ $percent }{"\u00A0"}%
card-rule-boost = { $building } { $percent }{"\u00A0"}%

card-rule-needs = Vyžaduje: { $goods }.
card-rule-free = Zdarma.
card-rule-costs = Cena: { $goods }.
card-rule-costs-rising = Cena poprvé: { $goods }, pak pokaždé o{"\u00A0"}{ $percent }{"\u00A0"}% víc.
card-rule-gives = Získáš: { $goods }.
card-rule-demolishes = Zbourá tvou nejnovější nečinnou budovu, jinak nejnovější z těch, které něco spotřebovávají.
card-rule-attacks = Druh útoku: { $kind }. Udeří za { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    }.
card-rule-rival-loses = Soupeř ztratí: { $goods }.
card-rule-plunders = Soupeř ztratí: { $goods }. Suroviny připadnou tobě.
card-rule-rival-gets = Soupeř získá: { $goods }.
card-rule-defends = Na { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    } oslabí útoky: { $blocks }.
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
card-rule-boosts = Každá úroveň vylepšení „{ $name }“ mění výrobu: { $boosts }.
card-rule-boosts-nothing = Vylepšení „{ $name }“ výrobu nemění.
