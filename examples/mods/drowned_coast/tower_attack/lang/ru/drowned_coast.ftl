# The mod's texts in Russian. The English ones are in the .ron files.
# A key is the table's name, a hyphen and the id. A level's id is its file's name.
# A language model wrote these, and no native speaker has reviewed them.

# A button has room for a short name only.
attackers-crab =
    .name = Краб
attackers-smuggler =
    .name = Корсар

towers-harpoon =
    .name = Гарпун
towers-lighthouse =
    .name = Маяк

abilities-breaker =
    .name = Прибой

campaigns-drowned_coast =
    .title = Затопленный берег
    .about = Море забрало вашу деревню, а хозяева гаваней заперли ворота. Откройте их.

levels-coast-1-shingle =
    .title = Галечный пляж
    .about = С Мечниками гарпуны расправляются быстро. Краб дороже, зато от его панциря они отскакивают.
levels-coast-2-cove =
    .title = Бухта корсаров
    .about = Прямую дорогу стерегут маяки. Выберите Корсара, и маршрут свернёт в пещеры.
levels-coast-3-seawall =
    .title = Дамба
    .about = Гарпуны теснятся у единственного прохода. Накройте их Прибоем, и пусть крабы их снесут.
levels-coast-4-light =
    .title = Последний огонь
    .about = На северном молу гарпуны, на южном маяки. Пошлите каждого бойца туда, где ему достанется меньше.
