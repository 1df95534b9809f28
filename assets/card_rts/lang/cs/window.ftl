card-tagline = Dvě města, jedna řeka a karty v ruce.
card-match-starting = Zápas už začíná
card-continue = Pokračovat
card-play = Hrát
card-learn = Naučit se hrát
card-choose-match = Výběr zápasu
card-with-friends = Hra s přáteli
card-achievements = Úspěchy

card-mode-duel = Souboj
card-mode-duel-about = Základní karty a k nim los nebo výběr z ostatních.
card-mode-tutorial = Výuka
card-mode-tutorial-about = Pár karet a bot, který při každé lekci počká.
card-mode-sandbox = Pískoviště
card-mode-sandbox-about = Všechny karty zdarma. Výsledek se nepočítá.
card-start-over = Začít znovu?
card-start-over-warning = Vzdáš tím zápas, ke kterému vede tlačítko „Pokračovat“.
card-start = Začít
card-your-rival = Tvůj soupeř
card-tutorial-bot = Nejslabší bot, a k tomu trpělivý.
card-bot-strength = Síla
card-bot-style = Styl
card-bot-any-style = Libovolný

card-unencrypted = Spojení není šifrované, takže ostatní v síti mohou tvé heslo přečíst. Zvol takové, které nikde jinde nepoužíváš.
card-host = Založit hru
card-connecting = Připojování…
card-host-warning = Založením hry zpřístupníš tento počítač své síti.
card-hosted-game-name = Hra: { $player }
card-cannot-start = Hru nelze spustit
card-name-taken = { $cause }. Pokud jsi to ty, použij kód nebo heslo
card-logged-out = Přihlášení skončilo
card-login-heading = Kdo jsi?
card-login-join = Vstoupit
card-log-in = Přihlásit se
card-login-by-name = Jsem tu poprvé
card-login-by-code = Mám kód
card-login-by-password = Mám heslo
card-login-name-advice = Stačí jméno. Tento počítač si tě zapamatuje.
card-login-code-advice = Kód získáš na přihlášeném zařízení pod tlačítkem „Účet“.
card-login-name = Jméno
card-login-code = Kód
card-login-password = Heslo
card-login-waiting = Čeká se na server…

card-your-account = Tvůj účet
card-account-with-password = Jsi { $player }. Máš heslo.
card-account-remembered = Jsi { $player }. Tento počítač si tě pamatuje.
card-get-code = Získat kód pro jiné zařízení
card-choose-password = Zvolit heslo
card-log-out = Odhlásit se
card-log-out-question = Odhlásit se natrvalo?
card-log-out-warning = Nemáš heslo. Pokud není přihlášené jiné zařízení, jako { $player } se už nevrátíš.
card-your-code = Tvůj kód
card-code-advice = Na druhém zařízení otevři tento server, zvol „Mám kód“ a zadej:
card-code-lifetime = Jde použít jednou a platí { $count } { $count ->
    [one] minutu
    [few] minuty
   *[other] minut
}.
card-password-length = Alespoň { $count } { $count ->
    [one] znak
    [few] znaky
   *[other] znaků
}
card-set-password = Nastavit heslo
card-cancel = Zrušit

card-rooms = Místnosti
card-hosting-offline = Hostíš hru, ale počítač není v žádné síti
card-hosting-at = Adresa pro přátele: { $address }
card-hosting-at-two = Pro přátele: { $address } nebo { $other }
card-guest-at = { $player } na { $address }
card-rooms-reconnecting = Obnovuje se spojení: { $cause }
card-stop-hosting-question = Přestat hostit?
card-stop-hosting-warning = Všichni budou odpojeni. Rozehrané zápasy budou pokračovat, až hru znovu založíš.
card-stop-hosting = Přestat
card-qr-code = QR kód
card-join-advice = Vstup do místnosti.
    Zápas začne, až přijde druhý hráč.
card-room-is-yours = V této místnosti už jsi
card-room-is-full = Ta místnost je plná
card-no-room-selected = Není tu žádná místnost
card-account = Účet
card-new-room = Nová místnost
card-join-selected = Vstoupit do vybrané
card-join-room = Vstoupit
card-rooms-waiting = Načítají se místnosti…
card-no-rooms = Nejsou tu žádné místnosti. Nějakou založ.
card-seats-taken = Obsazená místa
card-room-empty = Prázdná
card-room-playing = Hrají { $player } a { $rival }
card-seat-away = { $player } je pryč
card-seat-waiting = { $player } čeká
card-seat-ready = { $player } může začít
card-seat-not-ready = { $player } se ještě chystá
card-leave = Odejít
card-ready = Můžeme
card-waiting-for-rival = Čeká se na soupeře…
card-or-play-bot = Nebo hraj proti botovi
card-play-bot = Hrát s tímto botem
card-usual-room-name = { $player } zve
card-make-room = Založit a vstoupit
card-invite = Pozvi přátele
card-invite-offline = Tento počítač není v žádné síti.
card-invite-browser = Přátelům stačí prohlížeč
card-invite-advice = Ve stejné síti stačí načíst kód nebo zadat adresu.
card-invite-other-address = Jiná adresa
card-chat-empty = Zatím tu nejsou žádné zprávy.
card-chat-open = Enter odešle, Esc zavře
card-chat-closed = Chceš-li psát, stiskni Enter
card-chat-hint = Enter: chat

card-more-players = Další hráči
card-medal-advice = Ukaž na medaili a uvidíš, za co se uděluje.
card-records-waiting = Načítají se výsledky…
card-medals-bronze = Bronzové medaile
card-medals-silver = Stříbrné medaile
card-medals-gold = Zlaté medaile
card-record = Hodnocení { $rating } · V { $wins }, P { $losses }, R { $draws }
card-medals-earned = { $player }: { $count } z { $total }
card-achievement-earned = Úspěch: { $name }
card-medal-not-earned = Zatím nezískáno.

card-seconds = { $count } s
card-amount = { $amount }× { $good }
card-change = { $good } { $amount }
card-rate = { $rate } za minutu

card-menu = Menu
card-time-left = Zbývající čas. Až vyprší, rozhodne { $power }, pak počet budov a pak suroviny.
card-rated = Tento zápas se hodnotí.
card-not-rated = Tento zápas se nehodnotí.
card-in-sandbox = { $player }, na pískovišti
card-buildings = Budovy
card-upgrades = Vylepšení
card-none-held = Zatím nic
card-resource-rate = { $good }: { $rate } za minutu
card-output = S vylepšeními vyrábí na { $percent } %.
card-idle = { $count } { $count ->
    [one] budova stojí
    [few] budovy stojí
   *[other] budov stojí
}. Chybí: { $good }.
card-keep = Tvrz: { $player }
card-keep-about = Odtud útoky vyrážejí a končí tu ty, jejichž cílem je { $power }.

card-group-ready = Teď jde zahrát { $count } { $count ->
    [one] kartu
    [few] karty
   *[other] karet
} z { $total }.
card-group-has-pages = Dalším výběrem skupiny otočíš stránku.
card-pad-defend = Obrana
card-pad-news = Zprávy
card-pad-previous-group = Skupina vlevo
card-pad-next-group = Skupina vpravo
card-free = Zdarma
card-costs = Teď stojí: { $price }.
card-costs-nothing = Teď je zdarma.
card-would-demolish = Zbourá se: { $building }.
card-have-of = { $good }: máš { $have } z { $need }.
card-cannot-play = { $card }: { $reason }
card-confirm-demolition = Budova „{ $building }“ pracuje. Zbouráš ji dalším stiskem

card-locked = Zamčené
card-locked-columns = chybí · bude za
card-group-empty = Tady zatím žádné karty nejsou.
card-all-ready = Všechny jdou zahrát.
card-cooldown = prodleva
card-needs-more = { $good }: chybí ještě { $count }.
card-ready-in = Při současných příjmech půjde zahrát za { $wait }.
card-never-ready = Jen čekat nestačí.

card-attack-in = { $attack } za { $wait }
card-attack-kind = Druh útoku. Zastaví ho jen některé obrany.
card-fatal = Smrtící
card-fatal-about = Po tomto útoku ti { $power } klesne na nulu.
card-no-defence = Není čím se bránit
card-will-block = Kolik z útoku zachytí tvá obrana
card-defence-blocks = Karta „{ $defence }“ zachytí: { $shares }.
card-share-of-kind = { $kind } ({ $percent } %)
card-blocked = Zachyceno { $percent } %

card-journal = Průběh zápasu
card-notifications = Oznámení
card-no-news = Zatím nic nového.
card-chat = Chat
card-last-attacks = Poslední útoky na tebe
card-the-attack = Útok
card-harm-lasts = Škodí { $seconds } s
card-did-block = Kolik z útoku zachytila tvá obrana
card-against = proti
card-sandbox-aim = Všechny karty jsou tvoje, a zdarma.
card-reconnecting-because = Obnovuje se spojení… { $cause }
card-forfeits-in = { $player } je pryč a za { $count } s kontumačně prohraje.
card-match-cut-off = Tvůj zápas byl přerušen

card-wins = Vítězí { $player }
card-victory = Vítězství
card-defeat = Porážka
card-draw = Remíza
card-played-for = Odehráno { $time }
card-played-for-about = Jak dlouho zápas trval
card-new-rating = Hodnocení { $rating } ({ $change })
card-your-rating = Tvé hodnocení
card-not-counted = Zápas skončil příliš brzy, do hodnocení a medailí se nepočítá.
card-rival-left = Soupeř už tu není.
card-rival-away = { $player } je pryč.
card-rival-wants-rematch = { $player } chce odvetu.
card-rival-here = { $player } je stále tady.
card-wait-for-rival = Počkat na soupeře
card-rematch-waiting = Čeká se…
card-play-full-match = Hrát celý zápas
card-play-again = Hrát znovu
card-rematch = Odveta
card-rematch-needs-both = Zápas začne, až budou připraveni oba hráči
card-plot-you = ty
card-plot-rival = soupeř
card-plot-left = vlevo
card-plot-right = vpravo

card-reconnecting = Obnova spojení
card-paused = Pauza
card-match-goes-on = Zápas běží dál
card-host-unfinished = Hostíš hru, ale máš rozehraný tento zápas. K místnostem se dostaneš, až ho dohraješ nebo vzdáš.
card-resume = Pokračovat
card-resign = Vzdát se
card-leave-for-later = Nechat na později
card-stop-waiting = Přestat čekat
card-resign-question = Vzdát se?
card-resign-warning = Tento zápas vyhraje soupeř.
card-quit-question = Ukončit hru?
card-quit-warning = Pokud se brzy nevrátíš, zápas kontumačně prohraješ.

card-help-power = Rozhoduje { $power }
card-help-power-text = Naplň svůj ukazatel, nebo vyprázdni soupeřův. Když vyprší čas, rozhodne { $power }, pak počet budov a pak suroviny.
card-help-chains = Budovy na sebe navazují
card-help-chains-text = Každou minutu vyrábějí a spotřebovávají suroviny. Když budově něco chybí, zastaví se a ukáže co.
card-help-prices = Karty zdražují
card-help-prices-text = Každým zahráním karta zdraží a začne její prodleva. Ukaž na cokoli a dočteš se, co to dělá.
card-help-attacks = Útoky chvíli trvají
card-help-attacks-text = Vidíš je přicházet. Když útok dorazí, musí stát obrana správného druhu.
card-help-group = Skupina; podruhé její další strana
card-help-next-group = Předchozí a další skupina
card-help-top-row = Zahrát kartu z horní řady
card-help-bottom-row = Zahrát kartu z dolní řady
card-help-defend = Zahrát nejlepší dostupnou obranu
card-help-chat = Chat (v místnosti)
card-help-journal = Dosavadní oznámení a chat
card-help-pause = Pauza (proti botovi)
card-help-zoom = Přiblížit, oddálit, vrátit
card-help-escape = Vzdát se, odejít nebo zpět
card-help-dialogs = Tato nápověda, nastavení

card-key-top-1 = Horní řada, 1. karta
card-key-top-2 = Horní řada, 2. karta
card-key-top-3 = Horní řada, 3. karta
card-key-top-4 = Horní řada, 4. karta
card-key-top-5 = Horní řada, 5. karta
card-key-top-6 = Horní řada, 6. karta
card-key-bottom-1 = Dolní řada, 1. karta
card-key-bottom-2 = Dolní řada, 2. karta
card-key-bottom-3 = Dolní řada, 3. karta
card-key-bottom-4 = Dolní řada, 4. karta
card-key-bottom-5 = Dolní řada, 5. karta
card-key-bottom-6 = Dolní řada, 6. karta
card-key-group-1 = 1. skupina
card-key-group-2 = 2. skupina
card-key-group-3 = 3. skupina
card-key-group-4 = 4. skupina
card-key-group-5 = 5. skupina
card-key-defend = Nejlepší obrana
card-key-pause = Pauza

## Presets and the draft
card-preset = Zápas
card-cards = Karty
card-shared-draw = Společný los
card-draft = Výběr
card-draft-your-turn = Vybíráš ty
card-draft-turn-of = Vybírá { $player }
card-draft-left = Zbývá voleb: { $count }
card-draft-pick = Vzít tuto kartu
card-draft-taken = Ta karta už je vybraná

## Effects and targets
card-choose-target = { $card }: na co zamířit?
card-condition-unmet = podmínka
card-effect-due = { $card }: teprve přijde
card-effect-inflicted = { $card }: útok, který trvá

## Spectators and muting
card-watch = Sledovat
card-stop-watching = Odejít
card-spectators = Diváci
card-spectators-chat = Chat diváků. Hráči ho nevidí.
card-mute = Ztlumit
card-unmute = Zrušit ztlumení
card-mutes-heading = Čí zprávy skrýt
card-is-muted = Ztlumeno
card-is-heard = Zprávy vidíš
card-nobody-to-mute = Nikdo jiný tu není

## The cup
card-cup = Pohár
card-new-cup = Nový pohár
card-cup-about = Server každou dvojici usadí sám. Místa, která jsou při startu volná, obsadí boti.
card-cup-format = Systém
card-cup-players = Hráči
card-round-robin = Každý s každým
card-knockout = Vyřazovací
card-open-cup = Otevřít pohár
card-enter-cup = Přihlásit se
card-leave-cup = Opustit pohár
card-leave-cup-question = Opustit pohár?
card-leave-cup-warning = Dokud se znovu nepřihlásíš, každý svůj zápas prohraješ.
card-cup-entries = Přihlášeno: { $count } z { $size }. Spouští { $player }
card-cup-round = Kolo { $round } z { $rounds }
card-cup-won = Pohár získává { $player }
card-cup-points = Body: dva za výhru, jeden za remízu
card-cup-record = Výhry, remízy a prohry
card-pairing-yours = Tvůj zápas hned začne
card-pairing-waiting = Ještě nezačal
card-pairing-running = Hraje se
card-to-the-cup = K poháru

## After a match
card-economy = Hospodářství
card-plot-attacks = ▼ útok
card-history = Tvé zápasy
card-history-empty = Zatím tu nemáš žádný dohraný zápas
card-more-matches = Starší
card-past-won = Výhra, soupeř: { $rival }
card-past-lost = Prohra, soupeř: { $rival }
card-past-drawn = Remíza, soupeř: { $rival }
card-fetch-replay = Stáhnout záznam
card-replay-fetched = Je v Záznamech na úvodní obrazovce
card-replay-unreadable = Záznam nejde přečíst
