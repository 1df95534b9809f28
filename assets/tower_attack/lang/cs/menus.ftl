tower-tagline = Tentokrát jsi vlna ty.
tower-continue = Pokračovat
tower-campaign = Tažení
tower-campaigns = Tažení
tower-choose-campaign = Vybrat
tower-campaign-progress = Vyhráno: { $won } z { $all }
tower-new-game = Nová hra
tower-versus-mode = Souboj
tower-load = Načíst
tower-no-save = Zatím není uložená žádná hra

tower-level-locked = Nejdřív vyhraj úroveň „{ $title }“
tower-no-levels = Nejsou tu žádné úrovně
tower-start = Do útoku
tower-start-defence = Do obrany
tower-side-attack = Útočíš
tower-side-defend = Bráníš se
tower-endless-one-side = V nekonečném obléhání vždy útočíš
tower-another-map = Jiná mapa
tower-open-file = Otevřít soubor
tower-files-heading = Otevřít mapu nebo uloženou hru
tower-defender = Obránce: { $difficulty }
tower-attacker = Útočník: { $difficulty }
tower-attacker-about = Čím silnější útočník, tím víc má zlata.
tower-easy-about = Staví náhodně.
tower-normal-about = Pokrývá tvé trasy palbou.
tower-hard-about = Pokrývá a prodlužuje tvé trasy a reaguje na tvé poslední vojsko.
tower-expert-about = Zkouší zdi, věže a vylepšení proti vojskům, která můžeš poslat.
tower-skirmish-about = Nová mapa a všechny typy útočníků i věží.
tower-endless-about = Za poškození brány dostáváš zlato a obrana stále sílí. Kolik škody napácháš?
tower-defend-about = Stav věže a zdi a vydrž, dokud útočníkovi nedojde zlato.
tower-your-gold = Tvé zlato
tower-best-score = Tvé nejlepší skóre proti tomuto obránci
tower-versus = proti

tower-file-warnings = K tomuto souboru
tower-cannot-open = Soubor nelze otevřít
tower-fault-in-file = V souboru { $file }: { $fault }
tower-fault-at-line = V souboru { $file } na řádku { $line }: { $fault }

tower-saves-heading = Načíst hru
tower-saves-empty = Zatím není uložená žádná hra.
    Ukládá se v nabídce během obléhání. Hra se ukládá i sama.
tower-autosave-name = Automatické uložení { $number }
tower-save-unreadable = Nelze přečíst
tower-save-summary = { $title }, { $difficulty } obránce, { $state }, { $gold } { $gold ->
    [one] zlaťák
    [few] zlaťáky
   *[other] zlaťáků
}
tower-save-won = výhra
tower-save-lost = prohra
tower-save-running = během náporu
tower-save-planning = před { $number }. náporem

tower-save = Uložit
tower-save-heading = Uložit hru
tower-save-exists = Uložená hra s tímto názvem už existuje.
tower-save-name-reserved = Názvy začínající „autosave“ patří automatickému ukládání
tower-save-foreign-file = soubor { $path } není uložená pozice této hry, a tak zůstal beze změny
tower-replace = Přepsat
tower-cancel = Zrušit
tower-not-saved = Neuloženo
tower-saved-as = Uloženo jako „{ $name }“.
tower-autosave-failed = Automatické uložení selhalo
tower-autosave-failed-because = automatické uložení selhalo: { $cause }
tower-autosave-failed-on-quitting = Obléhání není uložené: { $cause }.

tower-quit-question = Ukončit hru?
tower-quit-fresh = V tomto obléhání se zatím nic nestalo.
tower-quit-saved = Obléhání je uložené a tlačítkem Pokračovat se k němu vrátíš.
tower-quit-unsaved = Skončit bez uložení
tower-save-and-quit = Uložit a skončit

tower-replay-won = Výhra, { $difficulty } obránce
tower-replay-lost = Prohra, { $difficulty } obránce
tower-replay-held = Ubráněno, { $difficulty } útočník
tower-replay-fell = Prohra, { $difficulty } útočník
