# The mod's texts in Russian. The English ones are in the .ron files.
# A key is the table's name, a hyphen and the id. Each field goes on a line of its own.
# A language model wrote these, and no native speaker has reviewed them.

resources-salt =
    .name = Соль
    .about = Белое золото. Солеварни выпаривают её из рассола.

# The cards that give these take their names, so those cards need no messages. A card has room for a short name only.
buildings-salt_pan =
    .name = Солеварня
    .about = Огонь под рассолом не гаснет никогда.
buildings-salt_shop =
    .name = Лавка соли
    .about = В очереди стоит вся долина.
upgrades-wind_pump =
    .name = Ветряк
    .about = Качает рассол для солеварен и воду для полей.

cards-sell_salt =
    .name = Сбыть соль
cards-salt_feast =
    .name = Хлеб-соль
    .about = Сегодня никто не уйдёт несолоно хлебавши.
cards-salted_fields =
    .name = Солончак
    .about = Там ещё долго ничего не вырастет.
cards-salt_wages =
    .name = Плата солью
    .about = Страж, которому платят, не спит.

achievements-salt_baron =
    .name = Соль земли
    .about = Выиграйте матч, владея 3 Лавками соли.

notifications-rival_salt =
    .name = Соль за рекой
    .about = Соль соперника может погубить Ферму. Приберегите Золото на Доносчиков.
