maze-bot-easy = Slabý bot
maze-bot-strong = Silný bot
maze-random-title = Náhodné { $rows }×{ $columns }
maze-random-about = Vygenerováno ze semínka { $seed }.

maze-action-step = krok
maze-action-go = jdi
maze-action-stop = stůj
maze-action-left = vlevo
maze-action-right = vpravo
maze-action-take = vezmi
maze-action-open = otevři
maze-action-keys = klíče
maze-action-use = použít
maze-action-give = předat
maze-action-retreat = zpět
maze-action-ping = značka
maze-action-say = chat

maze-effect-move = { $direction ->
    [north] krok na sever
    [east] krok na východ
    [south] krok na jih
   *[west] krok na západ
}
maze-effect-hold = { $direction ->
    [north] po prodlevě přijde krok na sever
    [east] po prodlevě přijde krok na východ
    [south] po prodlevě přijde krok na jih
   *[west] po prodlevě přijde krok na západ
}
maze-effect-face = { $direction ->
    [north] čelem k severu
    [east] čelem k východu
    [south] čelem k jihu
   *[west] čelem k západu
}
maze-effect-swap = výměna míst
maze-effect-kill = soupeř před tebou padá
maze-effect-open = brána je otevřená
maze-effect-take = klíč je tvůj
maze-effect-go = jdeš
maze-effect-stop = stojíš
maze-effect-count = máš { $count } { $count ->
    [one] klíč
    [few] klíče
   *[other] klíčů
}
maze-effect-push = bedna je posunutá
maze-effect-pull = páka je přehozená
maze-effect-use = bonus je použitý
maze-effect-give = klíč je předaný
maze-effect-retreat = návrat k praporku
maze-effect-ping = pole je označené

maze-refusal-wall = v cestě je zeď
maze-refusal-gate = v cestě je zavřená brána
maze-refusal-locked = brána je zamčená a nemáš klíč
maze-refusal-key = v cestě leží klíč: vezmi ho
maze-refusal-player = v cestě stojí jiný hráč
maze-refusal-already-held = jeden krok už čeká
maze-refusal-no-key-ahead = před tebou není klíč
maze-refusal-no-gate-ahead = před tebou není zavřená brána
maze-refusal-not-started = hra ještě nezačala
maze-refusal-already-started = hra už začala
maze-refusal-over = hra skončila
maze-refusal-dead = už nežiješ
maze-refusal-away = nemáš spojení
maze-refusal-not-playing = v této hře nehraješ
maze-refusal-full = hra je plná: má čtyři hráče
maze-refusal-seat-taken = to místo je obsazené
maze-refusal-one-life = tvůj jediný život v této hře je pryč
maze-refusal-no-room = v bludišti není volné pole pro start
maze-refusal-blocked = něco stojí v cestě
maze-refusal-one-way = dveře pouštějí jen opačným směrem
maze-refusal-crate = v cestě stojí bedna
maze-refusal-door = v cestě jsou zavřené dveře
maze-refusal-lever = v cestě je páka
maze-refusal-gems = cíl chce víc drahokamů
maze-refusal-carried = unáší tě podlaha
maze-refusal-finished = už jsi v cíli
maze-refusal-no-pickup = nemáš žádný bonus
maze-refusal-no-swap = ty i soupeř před tebou musíte stát na obyčejné podlaze
maze-refusal-no-key = nemáš žádný klíč
maze-refusal-no-friend = vedle tebe nikdo nestojí
maze-refusal-not-coop = to jde jen v týmové hře
maze-refusal-no-checkpoints = tato pravidla nemají praporky
maze-refusal-off-the-map = to pole je mimo mapu
maze-setup-delay = podle těchto pravidel je prodleva od { $least } do { $most } s
maze-setup-guards = nejvyšší počet stráží ve hře je { $most }

maze-denial-no-such-maze = takové bludiště tu není: { $hint }
maze-denial-no-such-rules = taková pravidla tu nejsou: { $hint }
maze-denial-maze-size = bludiště má { $least } až { $most } řádků a sloupců
maze-denial-fog = tato pravidla bludiště skrývají
maze-denial-cup-length = pohár má nejvýš { $most } bludišť

maze-news-began = Závod začíná.
maze-news-halted = Stojíš: { $cause }.
maze-news-step-ran = Čekající krok proběhl: { $effect }.
maze-news-step-failed = Čekající krok se nezdařil: { $cause }.
maze-news-swapped = { $player } a { $other } si mění místa.
maze-news-key-taken = { $player } bere klíč.
maze-news-gate-opened = { $player } otevírá bránu.
maze-news-keys-dropped = { $player } ztrácí { $count ->
    [one] klíč
    [few] { $count } klíče
   *[other] { $count } klíčů
}.
maze-news-killed-by-guard = { $player } padá rukou stráže.
maze-news-killed = { $killer } útočí a { $player } padá.
maze-news-respawned = { $player } je zase na nohou.
maze-news-stuck = Bludiště už nejde dokončit. Zkus odvetu.
maze-news-won = { $player } je v cíli a vyhrává!
maze-news-all-dead = Všichni padli. Vyhrává bludiště.
maze-news-hazard = { $player } šlape na něco smrtícího.
maze-news-retreated = { $player } se vrací k praporku.
maze-news-finished = { $player } je v cíli na { $place }. místě.
maze-news-caught = { $player } je v kleci a potřebuje pomoc.
maze-news-freed = { $friend } otevírá klec. { $player } hraje dál.
maze-news-gave = { $player } předává klíč, má ho teď { $friend }.
maze-news-used = { $player } používá bonus.
maze-news-trapped = { $player } šlape do pasti.
maze-news-exchanged = { $player } a { $other } si mění místa.
maze-news-escaped = Všichni jsou venku. Tým vyhrává!
maze-news-stopped = Kolo bylo ukončeno.

maze-replay-won = Vyhrává { $player }
maze-replay-lost = Vyhrává bludiště
maze-replay-escaped = Vyhrál tým
maze-replay-stopped = Ukončeno předčasně

maze-log-worked = ✔ { $command }: { $effect }
maze-log-walked = ✔ { $commands }
maze-log-failed = ✖ { $command }: { $cause }
maze-log-chat = { $player }: { $text }
maze-log-round = { $round }. kolo: { $title }
maze-log-empty = Chodí se šipkami. Co uděláš, objeví se tady.
maze-log-empty-replay = Tady se píše, co se děje.
maze-chat-empty = Zatím nikdo nic nenapsal.
maze-chat-hint = Chat otevřeš klávesou { $key }
maze-line-hint = Enter: příkaz   { $key }: chat
maze-line-help = Příkazy: step ({ maze-action-step }), go ({ maze-action-go }), stop ({ maze-action-stop }), left ({ maze-action-left }), right ({ maze-action-right }), take ({ maze-action-take }), open ({ maze-action-open }), keys ({ maze-action-keys }), use ({ maze-action-use }), retreat ({ maze-action-retreat }), give ({ maze-action-give }), ping ({ maze-action-ping }), say TEXT ({ maze-action-say }). Klávesy ukáže F1.
maze-line-nothing-after = za tento příkaz se nic nepíše

maze-tagline = Najdi klíče. Unikni strážím. Vyhraj závod.
maze-play = Hrát: { $title }
maze-campaign = Tažení
maze-choose = Vybrat bludiště a boty
maze-starting = Hra se spouští…
maze-campaign-progress = Hotovo: { $done } z { $count }
maze-start-with-bots = Hrát s boty
maze-with-friends = Přidat hráče
maze-medal-gold = Zlato
maze-medal-silver = Stříbro
maze-medal-bronze = Bronz
maze-medal-time = Čas na tuto medaili
maze-best-time = Tvůj nejlepší čas

maze-race-lost = Z tohoto závodu vypadneš.
maze-companion-failed = Hráč se nemůže přidat

maze-mazes = Bludiště
maze-random = Náhodné
maze-any-size = Libovolná velikost
maze-fog = Bludiště halí mlha, dokud jím neprojdeš.
maze-size = Řádky a sloupce
maze-keys = Klíče
maze-gates = Brány
maze-gems = Drahokamy
maze-team-size = Kolik je potřeba hráčů
maze-for-team = Tým, hráčů: { $count }
maze-guards = Stráže
maze-fewest-steps = Nejmenší počet kroků do cíle

maze-terms-rules = Pravidla: { $title }
maze-cup-off = Pohár: ne
maze-cup-off-about = Každé kolo platí samo.
maze-cup = Pohár na { $count }
maze-cup-about = Bludiště za sebou, na body.
maze-cup-played = Odehráno: { $played } z { $count }.
maze-terms-another = Jiné bludiště
maze-terms-seed = Toto má semínko { $seed }.
maze-terms-delay = Prodleva: { $whole },{ $fraction } s
maze-terms-guards = Stráže: { $count }
maze-terms-rows = Řádky: { $count }
maze-terms-columns = Sloupce: { $count }
maze-spawn-marked = Start: vyznačený
maze-spawn-marked-about = Na startech daných bludištěm.
maze-spawn-fair = Start: férový
maze-spawn-fair-about = Stejně daleko od výhry.
maze-spawn-random = Start: náhodný
maze-spawn-random-about = Kdekoli daleko od výhry.
maze-spawn-first = Start: od rohu
maze-spawn-first-about = V řadě zleva nahoře.
maze-contact-swap = Střet: výměna
maze-contact-swap-about = Krokem do hráče ho obejdeš.
maze-contact-kill = Střet: zabití
maze-contact-kill-about = Krokem do hráče ho zabiješ.

maze-seats-taken = Všechna čtyři místa jsou obsazená
maze-add-easy = + Slabý bot
maze-add-strong = + Silný bot
maze-add-companion = + Hráč tady
maze-remove-companion = − Hráč tady
maze-no-companion = U tohoto počítače nikdo další nehraje
maze-needs-gamepad = Klávesnice stačí pro dva. Pro dalšího připoj ovladač
maze-sit-first = Nejdřív se přidej do hry
maze-needs-team = Bludiště chce { $count } hráče: přidej kamaráda nebo bota
maze-keyboard = Klávesnice
maze-gamepad = Ovladač { $number }
maze-no-controls = Připoj ovladač

maze-you = Ty
maze-go = Start!
maze-need-key = Chybí ti správný klíč
maze-need-gems = Chybí ti drahokamy
maze-need-pickup = Nejdřív najdi krabici
maze-need-rival = Zatím není s kým měnit
maze-need-own-key = Nemáš klíč
maze-need-friend = Postav se ke kamarádovi
maze-keys-gained = +{ $count } { $count ->
    [one] klíč
    [few] klíče
   *[other] klíčů
}
maze-wins-fanfare = { $player } vyhrává!
maze-stuck-banner = Bludiště už nejde dokončit. Pro odvetu hlasuj klávesou { $key }.
maze-typing-banner = Píšeš, takže klávesami nechodíš. Esc tě vrátí do závodu.
maze-time-left = { $player } je v cíli! Na doběhnutí zbývá { $seconds } s.
maze-box = Krabice
maze-box-about = Dá ti bonus, pokud žádný nemáš. Kdo je pozadu, dostává lepší.

maze-goal = Dojdi k zářícím dveřím! Šipkami chodíš, bereš klíče i otevíráš brány.
maze-not-connected = Není spojení
maze-round-over = Kolo skončilo. Najeď na hráče a uvidíš jeho výsledky.
maze-next-round = Hraješ od příštího kola.
maze-watching = Díváš se.
maze-fell = Je po tobě. Podívej se, jak závod dopadne.
maze-fell-for-now = Je po tobě. Vrátíš se za { $seconds }…
maze-you-placed = Jsi v cíli na { $place }. místě.
maze-you-are-held = Jsi v kleci. Musí k tobě dojít kamarád.
maze-hint-walk = chůze
maze-hint-chat = chat
maze-restart = Znovu
maze-end-round = Ukončit

maze-game-time = Celkový čas hry
maze-keys-held = Klíče u sebe
maze-steps = Kroky
maze-own-time = Čas ve hře
maze-cup-points = Body v poháru
maze-cup-round = Kolo poháru
maze-cup-won = Pohár získává
maze-killed-by-hazard = Smrt na nebezpečném poli
maze-retreated = Vrací se k praporku
maze-held = V kleci, dokud nepřijde kamarád
maze-place = { $place }. místo
maze-killed-by-guard = Smrt rukou stráže
maze-killed-by = Smrtící úder: { $killer }
maze-winner = Vítěz
maze-player-steps = Kroky: { $count }
maze-player-time = Čas ve hře: { $time }
maze-player-total = Celkový čas hry: { $time }
maze-you-win = Vyhráváš!
maze-wins = { $player } vyhrává
maze-maze-wins = Vyhrává bludiště
maze-escaped = Všichni jsou venku!
maze-stopped = Kolo ukončeno
maze-out-in = Venku za { $time }
maze-new-best = Rekord: { $time }
maze-next-medal = { $medal } je za { $time }
maze-race-your-ghost = Příště závodíš se svým duchem
maze-total-time = Celkový čas { $time }
maze-next = Další: { $title }
maze-stuck = Není cesty ven
maze-stuck-about = K cíli se už nedá dojít
maze-only-bots = Zbyli jen boti
maze-only-bots-about = Dívej se, nebo začni znovu
maze-next-button = Další
maze-trial = F5 tě vrátí do editoru
maze-lobby = Lobby
maze-round-on = Kolo ještě běží

maze-walk-up = Jít nahoru
maze-walk-left = Jít doleva
maze-walk-down = Jít dolů
maze-walk-right = Jít doprava
maze-keys-step = Krok, použít, předat
maze-keys-go = Jít k překážce
maze-stop = Zastavit
maze-keys-left = Otočit vlevo
maze-keys-right = Otočit vpravo
maze-keys-take = Vzít klíč
maze-keys-open = Otevřít bránu
maze-keys-count = Spočítat klíče
maze-keys-right-use = Použít, předat (vpravo)
maze-keys-right-retreat = Zpět, značka (vpravo)
maze-chat = Chat
maze-next-maze = Další bludiště
maze-keys-seat = Hrát, nebo se dívat
maze-pad-walk = Chůze
maze-pad-go = Jít k překážce
maze-pad-zoom-out = Oddálit
maze-pad-zoom-in = Přiblížit

maze-help = Dojdi k zářícím dveřím. Stráž zabíjí dotekem a pole, kam se chystá, značí červeně. Ukaž myší na pole a dozvíš se, co dělá. Příkazy se píšou slovem v závorce.
maze-help-moving = Pohyb
maze-help-walk = Chůze; také W A S D
maze-help-use = { maze-action-use } (use); v týmu { maze-action-give } (give)
maze-help-retreat = { maze-action-retreat } (retreat); v týmu { maze-action-ping } (ping)
maze-help-commands = Klasika a Arkáda
maze-help-step = { maze-action-step } (step): o pole vpřed
maze-help-go = { maze-action-go } (go): až k překážce
maze-help-stop = { maze-action-stop } (stop)
maze-help-turn = { maze-action-left } (left), { maze-action-right } (right): otočka
maze-help-take = { maze-action-take } (take): klíč před sebou
maze-help-open = { maze-action-open } (open): bránu před sebou
maze-help-keys = { maze-action-keys } (keys): kolik jich máš
maze-help-other = Ostatní
maze-help-type = Napsat příkaz; ↑ vyvolá předchozí
maze-help-chat = Chat (say)
maze-help-zoom = Přiblížení, také kolečkem
maze-help-reset = Vrátit přiblížení a posun
maze-help-rematch = Hlasovat pro odvetu
maze-help-restart = Kolo znovu, nebo ukončit
maze-help-next = Po konci kola další bludiště
maze-help-lobby = Po konci kola zpět do lobby
maze-help-seat = Zabrat místo, nebo ho uvolnit
maze-help-back = Zpět

maze-brush-wall = Zeď
maze-brush-floor = Podlaha
maze-brush-key = Klíč
maze-brush-gate = Brána
maze-brush-finish = Cíl
maze-brush-start = Start
maze-brush-link = Spoj: táhni
maze-brush-route = Trasa: táhni
maze-field-title = Název
maze-field-title-about = Jak se bludiště jmenuje v lobby.
maze-field-about = Popis
maze-field-about-about = Věta pro lobby.
maze-field-guards-about = Kolik jich bloudí ve hře, pokud její vedoucí nezvolí jinak.
maze-field-gems-about = Kolik jich otevře cíl. 0 znamená všechny.
maze-field-players-about = Víc než 1 z něj dělá týmové bludiště.
maze-field-par = Limit
maze-field-par-about = Sekundy na zlatou medaili. 0 znamená bez medailí.
maze-field-look = Vzhled
maze-editor-playable = Dá se hrát.
maze-editor-team = Dokončí ho tým, hráčů: { $count }.
maze-editor-solved = Dá se projít na { $count } { $count ->
    [one] krok
    [few] kroky
   *[other] kroků
}.
maze-editor-counts = Klíče: { $keys }. Brány: { $gates }.
maze-editor-new-title = Moje bludiště
maze-editor-untitled = z editoru
