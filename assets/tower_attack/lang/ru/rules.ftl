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
tower-resistance = Стойкость ({ $kind }): −{ $percent }% урона.
tower-weakness = Уязвимость ({ $kind }): +{ $percent }% урона.

tower-damage-kind = { $kind ->
    [arrow] стрелы
    [magic] магия
    [stone] камни
    [fire] огонь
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

tower-power-smoke = В течение { $seconds } с выстрелы не достают бойцов в радиусе { $range }.
tower-power-heal = Бойцы в радиусе { $range } восстанавливают { $percent }% полного здоровья.
tower-power-stun = Башни в радиусе { $range } бездействуют { $seconds } с.

tower-easy = слабый
tower-normal = обычный
tower-hard = сильный

tower-skirmish = Схватка { $seed }
tower-classic-raider = Налётчик { $glyph }
tower-classic-armour = Латник { $glyph }
tower-classic-archer = Лучник { $glyph }
tower-classic-mage = Маг { $glyph }
