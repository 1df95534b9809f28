tower-refusal-over = Игра окончена.
tower-refusal-running = Дождитесь конца штурма.
tower-refusal-not-running = Это возможно только во время штурма.
tower-refusal-unknown = Нет такой волны, типа, места или умения.
tower-refusal-immobile = Не умеет ходить, поэтому не продаётся.
tower-refusal-too-dear = Не хватает { $gold } { $gold ->
    [one] монеты
   *[other] монет
}.
tower-refusal-wave-full = В этой волне нет мест.
tower-refusal-nobody-queued = Сначала наймите бойца.
tower-refusal-no-charges = Умение израсходовано.
tower-refusal-off-map = Это за краем карты.
tower-refusal-no-target = Там не на что воздействовать.
tower-refusal-one-boss = В войске может быть лишь один босс.
tower-refusal-unreachable = Вашим бойцам туда не добраться.
tower-refusal-defenders-turn = Защитник ещё строит.
tower-refusal-attackers-turn = Сейчас ход атакующего.
tower-refusal-bad-ground = На такой местности это не построить.
tower-refusal-occupied = Там уже что-то стоит.
tower-refusal-walls-only = На этом уровне башни стоят только на стенах.
tower-refusal-cuts-off = От одного из входов не останется пути к цели.
tower-refusal-not-for-sale = Это нельзя ни купить, ни продать.
tower-refusal-nothing-there = Там нет ваших построек.
tower-refusal-fully-upgraded = Улучшать больше некуда.
tower-refusal-ready = Вы готовы. Чтобы изменить план, отмените готовность.
tower-refusal-not-ready = Вы ещё не объявили о готовности.

tower-route-shortest = Идёт кратчайшим путём.
tower-route-cautious = Обходит огонь башен.
tower-route-straight = Старается идти прямо хотя бы { $tiles } { $tiles ->
    [one] клетку
    [few] клетки
   *[other] клеток
}.
tower-trait-shield = Под огнём щит гасит { $percent }% урона на { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[other] шагов
}, затем заряжается { $seconds } с.
tower-trait-dead-shield = Его щит никогда не заряжается.
tower-trait-heal = Лечит других в радиусе { $range } на { $health } в секунду, кроме целителей.
tower-trait-ward = Другие в радиусе { $range } получают на { $percent }% меньше урона, кроме ему подобных.
tower-trait-strike = На каждом шаге наносит { $damage } урона башне в радиусе { $range }.
tower-trait-swim = Переплывает воду.
tower-trait-fly = Перелетает стены, башни и воду.
tower-trait-split = Погибая, делится на { $count } { $count ->
    [one] часть
    [few] части
   *[other] частей
}, у каждой { $percent }% его силы.
tower-trait-burst = Погибая, взрывается: { $damage } урона башням и стенам в радиусе { $range }.
tower-trait-boss = Босс: его нельзя замедлить, и в армии он только один.
tower-resistance = Стойкость ({ $kind }): −{ $percent }% урона.
tower-weakness = Уязвимость ({ $kind }): +{ $percent }% урона.

tower-damage-kind = { $kind ->
    [arrow] стрелы
    [magic] магия
    [stone] камни
    [fire] огонь
    [harpoon] гарпуны
    [dragonfire] драконий огонь
   *[other] { $kind }
}
tower-deals = Тип урона: { $kind }.
tower-sturdy = Получает на { $percent }% меньше урона от ударов.
tower-targets-first = Стреляет в идущего первым.
tower-targets-last = Стреляет в идущего последним.
tower-targets-strongest = Стреляет в того, у кого больше всего здоровья.
tower-targets-weakest = Стреляет в того, у кого меньше всего здоровья.
tower-targets-all = Бьёт всех, до кого достаёт.
tower-effect-slow = Замедляет на { $percent }% на { $seconds } с.
tower-effect-splash = Другие в радиусе { $range } получают { $percent }% урона.
tower-effect-burn = Поджигает: { $damage } урона в секунду в течение { $seconds } с.
tower-effect-chain = Перескакивает ещё на { $jumps } { $jumps ->
    [one] цель
    [few] цели
   *[other] целей
}, каждый раз в радиусе { $range } и с { $percent }% прежней силы.
tower-hits-ground = Не бьёт летучих.
tower-hits-air = Бьёт только летучих.
tower-boss-tower = Босс: его нельзя построить, продать или оглушить.
tower-upgrade-attack = урон +{ $percent }%
tower-upgrade-speed = темп стрельбы +{ $percent }%
tower-upgrade-range = радиус +{ $range }

tower-power-smoke = В течение { $seconds } с выстрелы не достают бойцов в радиусе { $range }.
tower-power-heal = Бойцы в радиусе { $range } восстанавливают { $percent }% полного здоровья.
tower-power-stun = Башни в радиусе { $range } бездействуют { $seconds } с.
tower-power-volley = Бойцы в радиусе { $range } получают { $damage } урона.
tower-power-tar = Бойцы в радиусе { $range } замедляются на { $percent }% на { $seconds } с.
tower-power-repair = Башни и стены в радиусе { $range } восстанавливают { $percent }% полной прочности.

tower-easy = слабый
tower-normal = обычный
tower-hard = сильный
tower-expert = элитный

tower-skirmish = Схватка { $seed }
tower-endless-title = Бесконечная осада
tower-classic-raider = Налётчик { $glyph }
tower-classic-armour = Латник { $glyph }
tower-classic-archer = Лучник { $glyph }
tower-classic-mage = Маг { $glyph }

tower-terrain-water = Можно только переплыть или перелететь.
tower-terrain-speed = Скорость бойцов, кроме летучих, — { $percent }% от обычной.
tower-terrain-no-building = Здесь нельзя строить.
