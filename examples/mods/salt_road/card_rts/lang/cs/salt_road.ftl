# The mod's texts in Czech. The English ones are in the .ron files.
# A key is the table's name, a hyphen and the id. Each field goes on a line of its own.
# A language model wrote these, and no native speaker has reviewed them.

resources-salt =
    .name = Sůl
    .about = Bílé zlato. Solivary ji vyvářejí ze solanky.

# The cards that give these take their names, so those cards need no messages.
buildings-salt_pan =
    .name = Solivar
    .about = Oheň pod solankou nikdy nevyhasne.
buildings-salt_shop =
    .name = Solný krám
    .about = Frontu tu stojí celé údolí.
upgrades-wind_pump =
    .name = Větrná pumpa
    .about = Čerpá solanku do pánví a vodu na pole.

cards-sell_salt =
    .name = Prodej sůl
cards-salt_feast =
    .name = Solné hody
    .about = Dnes vítáme chlebem a solí každého.
cards-salted_fields =
    .name = Zasolená pole
    .about = Léta tam nic nevyroste.
cards-salt_wages =
    .name = Žold v soli
    .about = Zaplacená stráž nespí.

achievements-salt_baron =
    .name = Sůl nad zlato
    .about = Vyhraj zápas a měj přitom 3 Solné krámy.

notifications-rival_salt =
    .name = Sůl za řekou
    .about = Soupeřova Sůl ti může zničit Farmu. Nech si Zlato na Donašeče.
