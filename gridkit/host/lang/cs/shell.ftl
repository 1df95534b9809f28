shell-reloaded = Obsah se znovu načetl
shell-open-twice = Hra { $game } už běží. Obě okna sdílejí uložené hry a nastavení.
shell-hide = Skrýt
shell-restart = Začít znovu
shell-rules-changed = Pravidla se změnila.
shell-last-good-content = Hra pokračuje s posledním bezchybným obsahem.
shell-still-works = Hra dál funguje.
shell-more-faults = Další ({ $count }) jsou na obrazovce Mody.
shell-file-unreadable = Soubor nelze přečíst
shell-change-not-saved = Změna se neuložila
shell-defaults-used = { $cause }
    Soubor zůstává beze změny a použijí se výchozí hodnoty.
shell-how-to-play = Jak hrát
shell-stay = Zůstat
shell-close = Zavřít
shell-ok = OK
shell-back = Zpět
shell-just-now = právě teď
shell-minutes-ago = před { $count } min
shell-hours-ago = před { $count } hod.
shell-days-ago = před { $count } dny
shell-your-name = Jméno
shell-up-one-folder = O složku výš
shell-path = Cesta
shell-open = Otevřít
shell-help = Nápověda
shell-quit = Konec
shell-editor = Editor
shell-replays = Záznamy
shell-mods = Mody
shell-settings = Nastavení
settings-general = Pro všechny hry
settings-volume = Hlasitost
settings-full-screen = Celá obrazovka
settings-reduced-motion = Méně animací
settings-press-a-key = Stiskni klávesu…
settings-no-key-changed = Žádná klávesa není změněná
settings-usual-keys = Výchozí klávesy
settings-swapped = Obsazené klávesy se prohodí.
settings-scale = Velikost rozhraní: { $percent } %
settings-room = Do okna se vejde { $percent } %.
settings-on = zapnuto
settings-off = vypnuto
settings-keys = Klávesy ve hře { $game }
settings-language = Jazyk: { $name }
settings-system-language = Jazyk: podle systému ({ $name })
servers-other-version = Na tom serveru běží jiná verze
servers-none = Žádný server se nenašel
servers-join = Vstoupit na server
servers-address-hint = Název počítače nebo IP adresa
servers-address = Nebo zadej adresu
servers-address-first = Nejdřív zadej adresu
servers-connect = Připojit
servers-type-address = { $cause }
    Zadej níže adresu hostitele.
servers-looking = Hledají se servery…
    Objeví se tu, až někdo založí hru.
replays-unreadable = Nelze přečíst
replays-none = Zatím tu není žádný záznam
replays-watch = Přehrát
replays-stop-keeping = Neuchovávat
replays-keep = Uchovat
replays-copy-path = Kopírovat cestu
shell-copied = Zkopírováno
replays-empty = Zatím tu není žádný záznam.
    Zaznamená se každá hra, která na tomto počítači doběhne do konce.
replays-length = délka { $time }
replays-room = Nad { $size } MiB se nejstarší mažou. Uchované záznamy zůstanou.
replays-not-moved = Záznam nelze přesunout: { $cause }
replays-not-playable = Záznam nelze přehrát: { $cause }
replays-kept = uchováno
viewer-play = Přehrát
viewer-pause = Pauza
viewer-again = Znovu
viewer-leave = Odejít
viewer-differs = Liší se od záznamu
viewer-speed = Rychlost { $rate }×
viewer-forward = +{ $seconds } s
viewer-back = −{ $seconds } s
mods-own-content = Vlastní obsah hry
mods-off = Vypnuto
mods-always-on = Vlastní obsah hry je vždy zapnutý
mods-given = Byl zadán přes --mod, takže je při tomto spuštění zapnutý
mods-turn-on = Zapnout
mods-turn-off = Vypnout
mods-new = Nový mod
mods-copy-path = Kopírovat cestu ke složce
mods-about = Mody jsou seřazené podle názvů složek. Když dva mění totéž, platí ten pozdější. Mod nainstalujete tak, že jeho zip přetáhnete na toto okno nebo jeho zip či složku vložíte sem:
mods-edit-advice = Jeho soubory můžeš upravit v libovolném textovém editoru. Změna se ve hře projeví hned po uložení.
mods-new-advice = „Nový mod“ tam vloží malou ukázku s komentáři.
mods-set-twice = Nastaveno dvěma mody
mods-on = Zapnuto
mods-loses = Přednost má { $other }: { $what }
mods-wins = Má přednost před modem { $other }: { $what }
mods-installed = Mod je nainstalován jako { $path }
mods-not-installed = Mod se nepodařilo nainstalovat
mods-not-written = Mod se nepodařilo zapsat: { $cause }
mods-errors = { $count } { $count ->
    [one] chyba
    [few] chyby
   *[other] chyb
}
mods-warnings = { $count } { $count ->
    [one] varování
    [few] varování
   *[other] varování
}
mods-conflicts = { $count } { $count ->
    [one] konflikt
    [few] konflikty
   *[other] konfliktů
}
pad-confirm = Potvrdit
pad-delete = Smazat
pad-done = Hotovo
pad-move = Pohyb
pad-choose = Zvolit
pad-type = Psát
pad-space = Mezera
pad-capitals = Velká
pad-other-letters = Další znaky
pad-explain = Popis
pad-menu = Menu
