# What a server says, and why a client cannot reach one.

card-server-bot = { $strength } bot ({ $style })
card-server-replay-title = { $first } vs. { $second }
card-server-replay-won = Vítězí { $winner }
card-server-replay-drawn = Remíza

card-server-won-power-max = { $power } tvého města je na maximu.
card-server-lost-power-max = { $power } soupeře je na maximu.
card-server-won-goal = Tvé město dosáhlo cíle první.
card-server-lost-goal = Soupeř dosáhl cíle první.
card-server-won-power-zero = { $power } soupeře je na nule.
card-server-lost-power-zero = { $power } tvého města je na nule.
card-server-won-on-time = Čas vypršel a vedeš ty. Rozhoduje { $power }, pak budovy, pak suroviny.
card-server-lost-on-time = Čas vypršel a vede soupeř. Rozhoduje { $power }, pak budovy, pak suroviny.
card-server-won-resigned = Soupeř se vzdává.
card-server-lost-resigned = Vzdáváš se.
card-server-won-forfeit = Soupeř je pryč příliš dlouho.
card-server-lost-forfeit = Tvá nepřítomnost trvala příliš dlouho.
card-server-drawn-forfeit = Oba hráči jsou pryč příliš dlouho.
card-server-drawn-level = Města jsou vyrovnaná ve všem: { $power }, budovy i suroviny.

card-server-seen-power-max = { $winner }: { $power } je na maximu.
card-server-seen-goal = { $winner }: cíl je splněn.
card-server-seen-power-zero = { $loser }: { $power } je na nule.
card-server-seen-on-time = Čas vypršel a vede { $winner }. Rozhoduje { $power }, pak budovy, pak suroviny.
card-server-seen-resigned = { $loser } se vzdává.
card-server-seen-forfeit = { $loser } je pryč příliš dlouho.

card-server-unauthorized = přihlášení chybí, nebo už vypršelo
card-server-wrong-login = jméno nebo heslo není správné
card-server-wrong-code = kód je chybný, použitý nebo příliš starý
card-server-name-length = jméno má 1 až { $limit } { $limit ->
        [one] znak
        [few] znaky
       *[other] znaků
    }
card-server-name-not-plain = jméno je jeden řádek bez řídicích znaků
card-server-name-of-a-bot = tak se jmenuje bot
card-server-name-taken = toto jméno už někdo má
card-server-full = tento server už další hráče nepřijímá
card-server-password-length = heslo má { $shortest } až { $limit } { $limit ->
        [one] znak
        [few] znaky
       *[other] znaků
    }
card-server-has-password = heslo už máš

card-server-room-name-length = název místnosti má 1 až { $limit } { $limit ->
        [one] znak
        [few] znaky
       *[other] znaků
    }
card-server-room-name-not-plain = název místnosti je jeden řádek bez řídicích znaků
card-server-message-length = zpráva má 1 až { $limit } { $limit ->
        [one] znak
        [few] znaky
       *[other] znaků
    }
card-server-message-not-plain = zpráva je jeden řádek bez řídicích znaků
card-server-room-full = obě místa v této místnosti jsou obsazená
card-server-too-many-rooms = místností je dost: použij některou prázdnou
card-server-no-such-room = místnost { $room } neexistuje
card-server-room-not-a-number = id místnosti je číslo
card-server-not-in-room = nejdřív vstup do místnosti

card-server-no-match = zatím nemáš za sebou žádný zápas
card-server-not-resumed = tvůj zápas (číslo { $number }) se po restartu serveru nepodařilo obnovit. Nepočítá se a server si ho ponechal
card-server-in-match = nejdřív svůj zápas dohraj, nebo ho vzdej
card-server-unknown-bot = bot s takovou silou a stylem v katalogu není
card-server-request-id-length = `request_id` má 1 až { $limit } { $limit ->
        [one] znak
        [few] znaky
       *[other] znaků
    }, a to jen tisknutelných
card-server-paused = zápas je pozastavený
card-server-not-solo = pozastavit lze jen zápas proti botovi mimo pohár
card-server-unknown-preset = takový druh zápasu neexistuje
card-server-no-match-there = v té místnosti se nehraje
card-server-no-such-match = dohraný zápas s tímto číslem nemáš
card-server-no-such-user = nikdo jiný se tak nejmenuje
card-server-too-many-muted = máš ztlumeno příliš mnoho hráčů
card-server-unknown-rival = Někdo

card-server-too-many-logins = příliš mnoho neúspěšných přihlášení: zkus to za { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    }
card-server-too-many-sign-ups = příliš mnoho registrací: zkus to za { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    }
card-server-too-many-messages = příliš mnoho zpráv: zkus to za { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    }
card-server-too-many-requests = příliš mnoho požadavků: zkus to za { $seconds } { $seconds ->
        [one] sekundu
        [few] sekundy
       *[other] sekund
    }

card-server-no-such-route = taková cesta neexistuje: viz /api/openapi.json
card-server-wrong-method = tato cesta tuto metodu nepřijímá
card-server-no-such-file = takový soubor neexistuje
card-server-no-such-picture = takový obrázek neexistuje
card-server-no-such-sound = takový zvuk neexistuje
card-server-no-such-catalog = takový obsah tu žádný zápas nemá
card-server-invalid-query = parametry adresy jsou chybné: { $cause }
card-server-body-late = tělo požadavku nedorazilo
card-server-body-too-large = tělo požadavku má nejvýše { $limit } { $limit ->
        [one] bajt
        [few] bajty
       *[other] bajtů
    }
card-server-body-unreadable = tělo požadavku nelze přečíst
card-server-body-unexpected = tělo požadavku není očekávaný JSON: { $cause }
card-server-unknown-caller = adresa volajícího není známa
card-server-stopping = server se vypíná
card-server-database-down = server nemůže používat svou databázi ({ $cause })
card-server-failed = chyba serveru: { $cause }

card-server-no-game = s tímto obsahem nelze hrát
card-server-cannot-listen = na adrese { $address } nelze naslouchat: { $cause }
card-server-cannot-run = server nelze spustit: { $cause }
card-server-database-in-use = soubor { $path } používá jiná spuštěná kopie hry
card-server-database-newer = soubor { $path } je z novější verze hry
card-server-database-damaged = databáze { $path } je poškozená a zůstala beze změny: { $cause }. Obnov ji ze zálohy, nebo ji přesuň jinam a začni znovu
card-server-database-unusable = databázi { $path } nelze použít: { $cause }

card-server-database-folder = je to složka
card-server-database-foreign = patří jinému programu
card-server-database-short = je neúplná, nebo to není databáze
card-server-database-empty = je prázdná; chceš-li začít znovu, smaž ji
card-server-database-log = část jejího souboru `-wal` nelze přečíst
card-server-database-altered = objekt `{ $table }` chybí nebo byl změněn

card-server-not-an-address = `{ $text }` není adresa: napiš název počítače nebo IP adresu, případně s `:PORT` nebo `https://`
card-server-unknown-host = počítač s tímto názvem se nenašel
card-server-not-running = na této adrese žádný server neběží
card-server-silent = server neodpovídá
card-server-connection-lost = spojení se přerušilo
card-server-unreachable = server není dostupný: { $cause }
card-server-foreign = to není server Card RTS této verze

## The cup
card-server-no-cup = žádný pohár není
card-server-cup-exists = jeden pohár už běží
card-server-cup-begun = pohár už začal
card-server-cup-full = pohár je plný
card-server-cup-not-owner = pohár může spustit jen první přihlášený
card-server-cup-size = pohár má { $least } až { $most } hráčů
card-server-cup-room = Pohár, { $round }. kolo
