web-title-rooms = Místnosti · Card RTS
web-title-battle = Bitva · Card RTS
web-title-achievements = Úspěchy · Card RTS
web-language = Jazyk
web-mute = Ztlumit zvuk
web-back = Zpět
web-close = Zavřít
web-cancel = Zrušit
web-leave = Odejít
web-key-space = Mezerník
web-seconds = { $seconds }{"\u00A0"}s
web-no-answer = Server neodpovídá.
web-no-answer-retrying = Server neodpovídá. Zkouším to znovu…
web-connection-lost = Spojení se přerušilo. Obnovuji ho…
web-connection-back = Spojení je obnoveno.

web-tagline = Dvě města, jedna řeka a karty v ruce.
web-login-name = Jméno
web-login-code = Kód
web-login-code-hint = Najdeš ho pod tlačítkem Účet na zařízení, kde už hraješ.
web-password = Heslo
web-unencrypted = Spojení není šifrované, takže si tvé heslo mohou přečíst i ostatní v síti.
web-login-play = Hrát
web-login-enter = Přihlásit se
web-login-by-name = Jsem tu poprvé
web-login-by-code = Mám kód
web-login-by-password = Mám heslo
web-login-name-taken = Toto jméno je obsazené. Pokud je tvoje, použij kód nebo heslo.
web-login-no-storage = Tento prohlížeč neukládá data webů. Povol to a zkus to znovu.

web-pages = Stránky
web-logged-in-as = Hraješ jako
web-dismiss = Skrýt
web-rooms = Místnosti
web-rooms-about = Do jedné vstup. Zápas začne, až budou oba hráči připraveni.
web-rooms-loading = Načítají se místnosti…
web-rooms-none = Žádné místnosti tu nejsou. Nějakou založ.
web-room-empty = Prázdná
web-room-playing = { $first } vs. { $second }
web-room-pair = { $first } a { $second }
web-room-join = Vstoupit
web-room-join-spoken = Vstoupit: { $room }
web-room-joined = Jsi tu
web-room-joined-spoken = Jsi tu: { $room }
web-room-full = Plno
web-room-full-spoken = Plno: { $room }
web-room-new = Nová místnost
web-room-name = Název
web-room-make = Založit a vstoupit

web-seat-waiting = { $name } čeká
web-seat-away = { $name } je pryč
web-seat-ready = { $name } chce hrát
web-seat-not-ready = { $name } zatím nehraje
web-seat-awaited = Čeká se na soupeře…
web-seat-free = Toto místo je volné
web-seat-taken = Máš místo. { $step }
web-seat-lost = Kvůli nepřítomnosti už nemáš místo v místnosti „{ $room }“.
web-step-ask = Zápas nezačne, dokud si o něj neřekneš.
web-step-no-rival = Zápas začne, až přijde druhý hráč.
web-step-rival-not-ready = Zápas začne, až si o něj řekne i soupeř.
web-step-rival-away = Zápas začne, až se soupeř vrátí.
web-step-starting = Zápas začíná.
web-ask-for-match = Chci hrát
web-bot-instead = Hrát raději s botem

web-chat = Chat
web-chat-messages = Zprávy v chatu
web-chat-message = Zpráva
web-chat-prompt = Napiš něco
web-chat-send = Odeslat
web-chat-empty = Zatím nikdo nic nenapsal.
web-chat-said = { $name } píše: { $text }
web-chat-unread =
    { $count ->
        [one] nepřečtená
        [few] nepřečtené
       *[other] nepřečtených
    }

web-solo = Hra pro jednoho
web-solo-about = Hraješ poprvé? Výuka zabere pár minut.
web-tutorial = Výuka
web-tutorial-about = Pár karet a bot, který na každou lekci počká.
web-duel = Souboj
web-duel-about = Celá hra proti botovi, kterého si vybereš.
web-sandbox = Pískoviště
web-sandbox-about = Všechny karty zdarma. Nikam se nepočítá.
web-bot-heading = Hra s botem
web-bot-strength = Síla
web-bot-style = Styl
web-bot-any-style = Libovolný
web-bot-start = Začít

web-account = Účet
web-code-heading = Hra na jiném zařízení
web-code-show = Ukázat kód
web-code-show-new = Ukázat nový kód
web-code-steps = Otevři na něm { $address } a zvol „Mám kód“. Platí jen jednou.
web-code-steps-local = Otevři na něm tuto hru a zvol „Mám kód“. Platí jen jednou.
web-code-time = Zbývá: { $time }
web-code-spoken = Tvůj kód je { $code }.
web-password-exists = Heslo máš. S ním a se svým jménem se přihlásíš na jakémkoli zařízení.
web-password-about = Nepovinné: přihlásíš se s ním na jakémkoli zařízení.
web-password-new = Nové heslo
web-password-prompt = Aspoň 6 znaků
web-password-set = Nastavit
web-password-set-spoken = Nastavit heslo
web-log-out = Odhlásit se
web-log-out-question = Odhlásit se?
web-log-out-warning = Bez hesla nebo jiného přihlášeného zařízení se už jako { $name } nevrátíš. Heslo nemáš.
web-log-out-anyway = Přesto se odhlásit
web-log-out-set-password = Nastavit heslo

web-achievements = Úspěchy
web-players = Hráči
web-players-loading = Načítají se výsledky…
web-players-none = Zatím tu nikdo nehrál.
web-players-more = Ukázat další hráče
web-player-record =
    Hodnocení { $rating } · { $wins ->
        [one] { $wins }{"\u00A0"}výhra
        [few] { $wins }{"\u00A0"}výhry
       *[other] { $wins }{"\u00A0"}výher
    }, { $losses ->
        [one] { $losses }{"\u00A0"}prohra
        [few] { $losses }{"\u00A0"}prohry
       *[other] { $losses }{"\u00A0"}proher
    }, { $draws ->
        [one] { $draws }{"\u00A0"}remíza
        [few] { $draws }{"\u00A0"}remízy
       *[other] { $draws }{"\u00A0"}remíz
    }
web-medals = Medaile
web-medals-tally = { $name }: { $earned }/{ $all }
web-medal-gold = zlato
web-medal-silver = stříbro
web-medal-bronze = bronz
web-medal-earned = { $metal }, získáno
web-medal-unearned = { $metal }, zatím nezískáno

web-battle-heading = Card RTS: bitva
web-battle-loading = Hledám tvůj zápas…
web-clock = Zbývající čas
web-clock-rated = Zbývající čas. Tento zápas je hodnocený.
web-clock-unrated = Zbývající čas. Tento zápas není hodnocený.
web-board = Útoky a zprávy
web-tools = Další
web-tool-towns = Města
web-tool-cards = Karty
web-tool-news = Zprávy
web-versus = proti
web-aim-sandbox = Všechny karty jsou tvoje, a zadarmo.
web-opening-spoken = Tvůj soupeř: { $name }. { $aim }
web-lesson-spoken = Lekce { $number }/{ $all }. { $text }
web-rival-forfeits = { $name } je pryč a za { $seconds }{"\u00A0"}s prohraje.

web-amount = { $amount }×{"\u00A0"}{ $name }
web-amount-more = { $amount }×{"\u00A0"}{ $name }
web-change = { $name } { $change }
web-rate = { $rate } za minutu
web-rate-unit = za minutu
web-free = Zdarma
web-price-nothing = nic

web-town-own = Tvoje město
web-town-rival = Soupeřovo město
web-towns = Města
web-buildings = Budovy
web-upgrades = Vylepšení
web-town-none = Zatím nic
web-town-output = S vylepšeními vyrábí na { $percent }{"\u00A0"}%.
web-town-idle =
    { $count ->
        [one] { $count } budova stojí
        [few] { $count } budovy stojí
       *[other] { $count } budov stojí
    }. Chybí: { $name }.
web-town-idle-spoken = { $name }, stojí
web-town-lacks = Chybí: { $name }.

web-hand = Tvoje karty
web-hand-groups = Skupiny
web-hand-page = Str. { $page }/{ $pages }
web-card-costs = Teď stojí: { $price }.
web-card-takes = Zbourá se: { $name }.
web-card-needs = Chybí: { $lacks }. Čekání nepomůže.
web-card-needs-time = Chybí: { $lacks }. Půjde zahrát za { $time }.
web-card-lacks =
    + { $amount ->
        [1] { $name }
       *[other] { $amount }× { $name }
    }
web-card-spoken = { $card }, cena: { $price }
web-card-spoken-locked = { $card }, cena: { $price }, zamčeno, potřebuješ: { $lacks }
web-card-spoken-resting = { $card }, cena: { $price }, odpočívá
web-card-played = Zahráno: { $card }.
web-card-refused = { $card }. { $reason }
web-card-confirm-demolish = Budova „{ $name }“ pracuje. Dalším stiskem ji zbouráš.
web-locked = Zamčené
web-locked-columns = chybí · bude za
web-locked-lacks =
    { $amount ->
        [1] { $name }
       *[other] { $amount }× { $name }
    }
web-locked-resting = odpočívá
web-locked-none = Můžeš zahrát všechny.
web-locked-no-cards = Zatím tu nejsou žádné karty.

web-attacks = Blížící se útoky
web-attack-time = za { $time }
web-attack-lasts = škodí { $time }
web-attack-fatal = Zkáza
web-attack-fatal-about = { $power } ti po tomto útoku klesne na nulu.
web-attack-blocked = zachyceno
web-attack-spoken =
    Útok: { $name }, druh: { $kind }, za { $seconds ->
        [one] { $seconds } sekundu
        [few] { $seconds } sekundy
       *[other] { $seconds } sekund
    }: { $changes }.
web-attack-spoken-fatal =
    Smrtící útok: { $name }, druh: { $kind }, za { $seconds ->
        [one] { $seconds } sekundu
        [few] { $seconds } sekundy
       *[other] { $seconds } sekund
    }: { $changes }.
web-defend = Obrana
web-defend-costs = cena
web-defend-done = Obrana stojí
web-defend-none = Není čím se bránit
web-defences-own = Tvoje obrana a účinky
web-defences-rival = Soupeřova obrana a účinky
web-defence-blocks = Obrana „{ $name }“ zachytí: { $shares }.
web-defence-share = { $kind } ({ $percent }{"\u00A0"}%)
web-hit-you = Útok „{ $name }“ tě zasáhl: { $harm }.
web-hit-rival = Útok „{ $name }“ zasáhl soupeře: { $harm }.
web-hit-no-harm = bez škod
web-hit-blocked = Zachyceno { $percent }{"\u00A0"}%

web-news-none = Zatím nic nového.
web-news-attacks = Poslední útoky na tebe
web-news-harm = { $changes }; zachyceno { $blocked }{"\u00A0"}%.
web-news-no-harm = Bez škod; zachyceno { $blocked }{"\u00A0"}%.
web-news-achievement = Úspěch: { $name }

web-menu = Menu
web-menu-running = Zápas běží dál
web-menu-paused = Pauza
web-menu-late = Pauza ještě není
web-menu-late-about = Server neodpovídá, takže zápas možná stále běží.
web-paused = Zápas je pozastaven.
web-resume = Pokračovat
web-resign = Vzdát se
web-resign-question = Vzdát se?
web-resign-about = Tento zápas vyhraje soupeř.
web-resign-cancel = Hrát dál

web-help = Jak hrát
web-help-power = Rozhoduje { $power }
web-help-power-text = Naplň svůj ukazatel, nebo vyprázdni soupeřův. Když vyprší čas, rozhoduje { $power }, pak počet budov a nakonec suroviny.
web-help-buildings = Budovy tvoří řetězce
web-help-buildings-text = Každá za minutu něco vyrobí a spotřebuje. Když jí surovina chybí, stojí a ukazuje, co potřebuje.
web-help-cards = Karty zdražují
web-help-cards-text = Po každém zahrání karta zdraží a musí si odpočinout. Co která dělá a co jí chybí, najdeš pod tlačítkem Karty.
web-help-attacks = Útoky chvíli trvají
web-help-attacks-text = Vidíš je přicházet. Když útok dorazí, musí už stát obrana správného druhu.
web-keys-group = Vybrat skupinu; znovu: její další strana
web-keys-first-cards = Zahrát jednu z prvních šesti karet
web-keys-other-cards = Zahrát jednu z dalších šesti
web-keys-defend = Zahrát nejlepší dostupnou obranu
web-keys-towns = Obě města podrobně
web-keys-cards = Pravidla karet této skupiny
web-keys-news = Dosavadní oznámení a útoky
web-keys-chat = Chat, pokud jsi v místnosti
web-keys-menu = Menu; hru s botem pozastaví
web-keys-mute = Vypnout nebo zapnout zvuk
web-keys-help = Tato nápověda

web-outcome-won = Vítězství
web-outcome-lost = Porážka
web-outcome-drawn = Remíza
web-result-time = Čas { $time }
web-result-rating = Hodnocení { $rating } ({ $change })
web-result-uncounted = Vzdáno příliš brzy, do hodnocení a medailí se nepočítá.
web-result-earned = Získané úspěchy
web-result-no-seat = V místnosti už nemáš místo.
web-plot-spoken = { $title } v průběhu zápasu. Na konci máš { $own } a soupeř { $rival }.
web-plot-you = ty
web-plot-rival = soupeř
web-rival-left = Soupeř už tu není.
web-rival-away = { $name } je pryč.
web-rival-here = { $name } je stále tady.
web-rival-wants-rematch = { $name } chce odvetu.
web-rival-new = Přichází { $name }, ale zatím nehraje.
web-rival-new-ready = Přichází { $name } a chce hrát.
web-next-full-match = Hrát celý zápas
web-next-again = Hrát znovu
web-next-find-room = Najít místnost
web-next-wait = Čekat na soupeře
web-next-waiting = Čeká se…
web-next-rematch = Odveta

web-setup-preset = Zápas
web-setup-cards = Karty
web-setup-draw = Společný los
web-setup-draw-about = Oba hráči dostanou stejné vylosované karty.
web-setup-draft = Výběr
web-setup-draft-about = Před zápasem si střídavě vybíráte karty.
web-draft-pool = Karty na výběr
web-draft-about = Každý hráč má základní karty a ty, které si vybere. Komu vyprší čas, dostane kartu přidělenou.
web-draft-your-turn = Vybíráš ty
web-draft-turn = Vybírá { $name }
web-draft-left = Zbývá voleb: { $count }
web-draft-yours = Máš ji ty.
web-draft-taken = Má ji { $name }.
web-draft-take = Vzít
web-draft-wait = Nejsi na řadě
web-draft-picked = Vybraná
web-draft-hint = Klepni na kartu a přečti si tu její pravidla.
web-draft-gone = Ta karta už je vybraná.
web-draft-not-your-turn = Nejsi na řadě.
web-draft-picks-spoken = { $name } má: { $cards }

web-card-unmet = Podmínka
web-card-no-target = Není cíl
web-card-spoken-unmet = { $card }, cena: { $price }, zamčeno: { $reason }
web-target-question = { $card }: na co zamířit?
web-keys-target = Vybrat cíl karty
web-effect-own = { $card }: působí
web-effect-inflicted = { $card }: útok, který trvá
web-effect-due = { $card }: teprve přijde
web-effect-time = Zbývá: { $time }

web-watch = Sledovat
web-watch-spoken = Sledovat: { $room }
web-watch-stop = Přestat sledovat
web-watch-waiting = Čeká se na zápas…
web-watch-next = Zůstaň, a uvidíš další zápas v této místnosti.
web-watch-chat-empty = Toto je chat diváků. Hráči ho nevidí.
web-spectators = Diváci
web-town-seen = Město: { $name }
web-defences-seen = Obrana a účinky: { $name }
web-attack-target = Cíl: { $name }.
web-hit-seen = Útok „{ $name }“ zasáhl cíl ({ $target }): { $harm }.
web-news-attacks-seen = Poslední útoky
web-plot-spoken-seen = { $title } v průběhu zápasu. Na konci má { $first } { $own } a { $second } { $rival }.

web-chat-mute = Ztlumit: { $name }
web-chat-unmute = Zrušit ztlumení: { $name }
web-chat-muted = Ztlumeno: { $name }.
web-chat-unmuted = Ztlumení zrušeno: { $name }.

web-title-cup = Pohár · Card RTS
web-cup = Pohár
web-cup-invitation = Turnaj pro 3 až 16 hráčů.
web-cup-loading = Načítá se pohár…
web-cup-none = Zatím tu žádný pohár není
web-cup-about = Otevři ho pro 3 až 16 hráčů. Server každou dvojici usadí sám a místa, která jsou při startu volná, obsadí boti.
web-cup-new = Nový pohár
web-cup-format = Systém
web-cup-round-robin = Každý s každým
web-cup-knockout = Vyřazovací
web-cup-strength = Boti na volných místech
web-cup-open = Otevřít pohár
web-cup-enter = Přihlásit se
web-cup-return = Vrátit se
web-cup-start = Spustit pohár
web-cup-leave = Opustit pohár
web-cup-leave-question = Opustit pohár?
web-cup-leave-about = Dokud se nevrátíš, každý svůj zápas prohraješ.
web-cup-entries = Přihlášeno: { $count }/{ $players }
web-cup-round = { $round }. kolo
web-cup-round-of = Kolo { $round }/{ $rounds }
web-cup-won = Pohár získává { $name }
web-cup-step-start = Spusť ho, až budou všichni přihlášeni. Volná místa obsadí boti.
web-cup-step-owner = Spustí ho { $name }. Volná místa obsadí boti.
web-cup-step-due = Tvůj zápas za chvíli začne sám. Nech hru otevřenou.
web-cup-step-wait = Ostatní ještě hrají. Než přijdeš na řadu, můžeš se dívat.
web-cup-step-watch = Pohár už začal. Jeho zápasy můžeš sledovat.
web-cup-step-out = Pohár pro tebe skončil. Ostatní zápasy můžeš sledovat.
web-cup-step-left = Nejsi v poháru, a dokud se nevrátíš, každý zápas prohraješ.
web-cup-left = pryč
web-cup-table = Tabulka
web-cup-pairings = Dvojice
web-cup-no-pairings = Dvojice se určí při startu poháru.
web-pairing = { $first } vs. { $second }
web-pairing-waiting = Ještě nezačal
web-pairing-running = Hraje se
web-pairing-won = Vítězí { $name }
web-result-cup = Máš-li další zápas, začne sám.
web-next-cup = Zpět k poháru

web-table-place = Pořadí
web-table-player = Hráč
web-table-wins = Výhry
web-table-wins-short = V
web-table-draws = Remízy
web-table-draws-short = R
web-table-losses = Prohry
web-table-losses-short = P
web-table-points = Body
web-table-rating = Hodnocení

web-title-screen = Společná obrazovka · Card RTS
web-screen-link = Otevřít společnou obrazovku
web-screen-matches = Právě se hraje
web-screen-no-matches = Žádný zápas neběží.
web-screen-leaders = Nejlepší hráči
web-screen-address = Hraj na { $address }
web-screen-call = { $name }: tvůj zápas začal

web-plot-economy = Hospodářství
web-plot-attacks = útok
web-plot-attack = { $time }: { $name }, cíl: { $target }, zachyceno { $blocked }{"\u00A0"}%
web-history-button = Zápasy
web-history = Tvé zápasy
web-history-about = Záznam si přehraješ, když jeho soubor vložíš do složky záznamů nainstalované hry.
web-history-none = Zatím tu nemáš žádný dohraný zápas.
web-history-more = Ukázat starší zápasy
web-history-won = Výhra, soupeř: { $name }
web-history-lost = Prohra, soupeř: { $name }
web-history-drawn = Remíza, soupeř: { $name }
web-history-replay = Záznam
web-history-replay-spoken = Záznam ke stažení: { $name }, { $when }
