maze-bot-easy = Slabý bot
maze-bot-strong = Silný bot
maze-unknown-player = Hráč { $id }
maze-random-title = Náhodné { $rows }×{ $columns }
maze-random-about = Vygenerováno ze semínka { $seed }.
maze-server-name = Server hráče { $host }

maze-action-step = krok
maze-action-go = jdi
maze-action-stop = stůj
maze-action-left = vlevo
maze-action-right = vpravo
maze-action-take = vezmi
maze-action-open = otevři
maze-action-keys = klíče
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
maze-setup-delay = podle těchto pravidel je prodleva od { $least } do { $most } s
maze-setup-guards = nejvyšší počet stráží ve hře je { $most }

maze-denial-no-such-maze = takové bludiště tu není: { $hint }
maze-denial-no-such-rules = taková pravidla tu nejsou: { $hint }
maze-denial-maze-size = bludiště má { $least } až { $most } řádků a sloupců
maze-denial-no-such-game = hra { $game } neexistuje
maze-denial-not-in-game = nejsi ve hře: založ ji, nebo se k nějaké přidej
maze-denial-already-there = v této hře už jsi
maze-denial-crowded = další diváci se do této hry nevejdou
maze-denial-not-owner = to může jen ten, kdo hru vede
maze-denial-no-vote = o začátku kola rozhodují jen hráči
maze-denial-no-such-bot = takový bot tu není
maze-denial-fog = tato pravidla bludiště skrývají
maze-denial-chat-length = zpráva má 1 až { $most } znaků
maze-denial-too-long = požadavek je příliš dlouhý
maze-denial-answer-lost = odpověď se ztratila při výpadku spojení
maze-denial-no-such-pictures = server už tyto obrázky nemá
maze-hint-quoted = „{ $word }“
maze-hint-near = nemyslíš { $word }?
maze-hint-all = na výběr je { $words }
maze-hint-first = na výběr je { $words } a další
maze-hint-none = není z čeho vybírat

maze-port-in-use = port { $port } je obsazený: neběží na tomto počítači jiný server?
maze-cannot-listen = na adrese { $address } nelze naslouchat: { $cause }
maze-ending-socket = nelze otevřít síťový soket: { $cause }
maze-ending-no-answer = server { $address } neodpovídá: zkontroluj adresu, jeho firewall a zda běží
maze-ending-wrong-version = server má jinou verzi hry (protokol { $theirs }, ty máš { $yours })
maze-ending-server-full = server je plný
maze-ending-closed = server byl vypnut
maze-ending-lost = spojení se přerušilo a server se do minuty neozval
maze-ending-expired = tvé místo je pryč: výpadek trval moc dlouho, nebo se server restartoval
maze-ending-garbled = server poslal něco, co tato hra neumí přečíst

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
maze-news-stuck = Se zbylými klíči už nejde vyhrát. Zkus odvetu.
maze-news-won = { $player } je v cíli a vyhrává!
maze-news-all-dead = Všichni padli. Vyhrává bludiště.
maze-presence-joined = { $player } se přidává do hry.
maze-presence-watching = { $player } se dívá.
maze-presence-left = { $player } odchází.
maze-presence-disconnected = { $player } ztrácí spojení.
maze-presence-reconnected = { $player } je zpátky.
maze-presence-in-charge = Hru teď vede { $player }.

maze-replay-won = Vyhrává { $player }
maze-replay-lost = Vyhrává bludiště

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
maze-line-help = Příkazy: step ({ maze-action-step }), go ({ maze-action-go }), stop ({ maze-action-stop }), left ({ maze-action-left }), right ({ maze-action-right }), take ({ maze-action-take }), open ({ maze-action-open }), keys ({ maze-action-keys }), say TEXT ({ maze-action-say }). Klávesy ukáže F1.
maze-line-nothing-after = za tento příkaz se nic nepíše

maze-tagline = Najdi klíče. Unikni strážím. Vyhraj závod.
maze-play = Hrát: { $title }
maze-choose = Vybrat bludiště a boty
maze-host = Založit hru v síti
maze-back-to-server = Zpět na tvůj server
maze-join-lan = Připojit se ke hře v síti
maze-stop-hosting = Vypnout server (hostů: { $count })
maze-starting = Hra se spouští…

maze-stop-hosting-question = Vypnout server?
maze-stop-hosting-yes = Vypnout
maze-leave-question = Odejít ze hry?
maze-leave = Odejít
maze-quit-question = Ukončit hru?
maze-race-lost = Z tohoto závodu vypadneš.
maze-guests-lose = { $count ->
    [one] Na tvém serveru je ještě { $count } hráč a přijde o svou hru.
    [few] Na tvém serveru jsou ještě { $count } hráči a přijdou o své hry.
   *[other] Na tvém serveru je ještě { $count } hráčů a přijdou o své hry.
}
maze-connecting = Připojování…
maze-reconnecting = Obnovuje se spojení…
maze-waiting-for = Čeká se na { $address }
maze-cancel = Zrušit
maze-disconnected = Spojení skončilo
maze-cannot-connect = Nelze se připojit
maze-cannot-host = Server nelze spustit
maze-denied = To se nepovedlo

maze-games = Hry
maze-games-on = Na serveru { $address }
maze-games-on-own = Na tvém serveru s adresou { $address }
maze-games-empty = Zatím tu nejsou žádné hry.
    Založ hru a ostatní se budou moci přidat.
maze-games-asking = Načítá se seznam her…
maze-games-busy = Čeká se na server
maze-games-none = Zatím tu není žádná hra
maze-games-join = Přidat se
maze-games-watch = Dívat se
maze-games-new = Nová hra
maze-games-full = Obsazeno: { $players }
maze-games-waiting = Čeká na hráče: { $players }
maze-games-running = Hraje se: { $players }
maze-games-over = Mezi koly: { $players }

maze-mazes = Bludiště
maze-random = Náhodné
maze-any-size = Libovolná velikost
maze-fog = Bludiště halí mlha, dokud jím neprojdeš.
maze-size = Řádky a sloupce
maze-keys = Klíče
maze-gates = Brány
maze-guards = Stráže
maze-fewest-steps = Nejmenší počet kroků do cíle

maze-only-owner = Tuto hru může měnit jen { $owner }
maze-terms-rules = Pravidla: { $title }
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

maze-players = Hráči
maze-spectators = Diváci: { $names }
maze-friends-join = Adresa pro přátele: { $address }
maze-seat-free = Volné místo
maze-seat-bot = Počítač
maze-seat-ready = Může hrát
maze-seat-not-ready = Chystá se
maze-away = Bez spojení
maze-seat-owner = { $state }, vede hru
maze-seats-taken = Všechna čtyři místa jsou obsazená
maze-add-easy = + Slabý bot
maze-add-strong = + Silný bot
maze-remove-bot = Odebrat bota
maze-no-bot = Není tu žádný bot
maze-sit = Chci hrát
maze-stand = Mezi diváky
maze-leave-queue = Už nečekat
maze-queued = Dostaneš první volné místo, nebo mezi koly místo bota.
maze-nobody-seated = Všechna místa jsou prázdná
maze-start = Začít
maze-ready = Můžeme
maze-rematch = Odveta
maze-vote-waiting = Čeká se
maze-vote = { $label } { $ready }/{ $voters }

maze-you = Ty
maze-go = Start!
maze-need-key = Potřebuješ klíč
maze-keys-gained = +{ $count } { $count ->
    [one] klíč
    [few] klíče
   *[other] klíčů
}
maze-wins-fanfare = { $player } vyhrává!
maze-reconnecting-banner = Obnovuje se spojení… Místo ti minutu podržíme.
maze-stuck-banner = Zbylé klíče na výhru nestačí. Pro odvetu hlasuj klávesou { $key }.
maze-key = Klíč
maze-key-about = Sebereš ho krokem do něj. Otevře jednu libovolnou bránu.
maze-gate = Brána
maze-gate-about = Vejdi do ní s klíčem. Pak zůstane otevřená pro všechny.
maze-open-gate = Otevřená brána
maze-open-gate-about = Projde každý, i stráže.
maze-finish = Cíl
maze-finish-about = Kdo sem dojde první, vyhrává.
maze-guard = Stráž
maze-guard-about = Její dotek zabíjí. Příští krok udělá na červené pole.

maze-goal = Dojdi k zářícím dveřím! Šipkami chodíš, bereš klíče i otevíráš brány.
maze-not-connected = Není spojení
maze-round-over = Kolo skončilo. Najeď na hráče a uvidíš jeho výsledky.
maze-next-round = Hraješ od příštího kola.
maze-watching = Díváš se.
maze-fell = Je po tobě. Podívej se, jak závod dopadne.
maze-fell-for-now = Je po tobě. Vrátíš se za { $seconds }…

maze-game-time = Celkový čas hry
maze-keys-held = Klíče u sebe
maze-steps = Kroky
maze-own-time = Čas ve hře
maze-rounds-won = Vyhraná kola
maze-killed-by-guard = Smrt rukou stráže
maze-killed-by = Smrtící úder: { $killer }
maze-winner = Vítěz
maze-player-steps = Kroky: { $count }
maze-player-time = Čas ve hře: { $time }
maze-player-total = Celkový čas hry: { $time }
maze-you-win = Vyhráváš!
maze-wins = { $player } vyhrává
maze-maze-wins = Vyhrává bludiště
maze-total-time = Celkový čas { $time }
maze-next = Další: { $title }
maze-stuck = Není cesty ven
maze-stuck-about = Zbylé klíče nestačí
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
maze-keys-step = Krok
maze-keys-go = Jít k překážce
maze-stop = Zastavit
maze-keys-left = Otočit vlevo
maze-keys-right = Otočit vpravo
maze-keys-take = Vzít klíč
maze-keys-open = Otevřít bránu
maze-keys-count = Spočítat klíče
maze-chat = Chat
maze-next-maze = Další bludiště
maze-keys-seat = Hrát, nebo se dívat
maze-pad-walk = Chůze
maze-pad-go = Jít k překážce
maze-pad-zoom-out = Oddálit
maze-pad-zoom-in = Přiblížit

maze-help = Dojdi k zářícím dveřím dřív než ostatní. Každý klíč otevře jednu libovolnou bránu. Stráž zabíjí dotekem a pole, kam se chystá, značí červeně. Příkazy se píšou anglicky, slovem v závorce.
maze-help-moving = Pohyb
maze-help-walk = Chodit, brát klíče, otevírat brány
maze-help-same = Totéž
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
maze-help-next = Po konci kola další bludiště
maze-help-lobby = Po konci kola zpět do lobby
maze-help-seat = Zabrat místo, nebo ho uvolnit
maze-help-back = Zpět

maze-brush-wall = Zeď
maze-brush-floor = Podlaha
maze-brush-finish = Cíl
maze-brush-start = Start
maze-field-title = Název
maze-field-title-about = Jak se bludiště jmenuje v lobby.
maze-field-about = Popis
maze-field-about-about = Věta pro lobby.
maze-field-guards-about = Kolik jich ve hře je, pokud její vedoucí nezvolí jinak.
maze-editor-playable = Dá se hrát.
maze-editor-solved = Dá se projít na { $count } { $count ->
    [one] krok
    [few] kroky
   *[other] kroků
}.
maze-editor-counts = Klíče: { $keys }. Brány: { $gates }.
maze-editor-new-title = Moje bludiště
maze-editor-untitled = z editoru
