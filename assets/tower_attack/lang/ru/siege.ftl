tower-menu = Меню
tower-against = Против вас { $difficulty } защитник.
tower-goal-gate = Разбейте ворота: прочность { $health }.
tower-goal-arrivals = Проведите { $count } { $count ->
    [one] бойца
   *[other] бойцов
}.
tower-gate-bar = Ворота { $left } / { $whole }
tower-arrivals-bar = Прошло { $count } / { $whole }
tower-gold-about = Ваше золото. Дошедший боец возвращает { $percent }% своей цены.
tower-keep = запас
tower-stars-about = Победите, сохранив хотя бы { $gold } { $gold ->
    [one] монету
    [few] монеты
   *[other] монет
}.
tower-score-about = Счёт: { $points } за каждого дошедшего и 1 за каждую оставшуюся монету.
tower-budget-about = Сколько защитник сможет потратить после штурма. Каждый штурм добавляет { $income }.

tower-release = В бой
tower-sell = Продать
tower-later = Позже
tower-sooner = Раньше
tower-wave-empty = Волна пуста
tower-pick-not-last = Выберите бойца, который идёт не последним
tower-pick-not-first = Выберите бойца, который идёт не первым
tower-wave-about = Волна входа { $number }. Её клавиша — { $number }.
tower-slot-about = { $name }, { $number }-й в очереди. Перетащите, чтобы переставить; правая кнопка — продать.

tower-pause = Пауза
tower-resume = Продолжить
tower-unpause = Дальше
tower-faster = Быстрее
tower-slower = Медленнее
tower-fastest = Быстрее некуда
tower-slowest = Медленнее некуда
tower-no-abilities = Идёт штурм. На этом уровне у вас нет умений.
tower-ability-button = { $name } ×{ $charges }
tower-aiming = Время стоит. Выберите клетку мышью или стрелками и Enter. Esc — отмена.
tower-paused-notice = Пауза. { $key } — продолжить.

tower-price = Цена
tower-health = Здоровье
tower-gate-damage = Урон воротам
tower-speed = Шагов в секунду
tower-per-second = { $rate }/с
tower-health-now = Здоровье сейчас: { $health }
tower-entrance-about = Вход { $number }: { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[other] шагов
} до цели. Щёлкните, чтобы выбрать его волну.
tower-danger = Здесь башни наносят этому типу { $damage } урона в секунду.

tower-more = Ещё
tower-alone-arrives = В одиночку дойдёт, здоровье: { $health }.
tower-alone-dies = В одиночку падёт на шаге { $reached } из { $steps }.
tower-tally = Прошло: { $arrived }, пало: { $fallen }
tower-refunded = Возврат за дошедших
tower-towers = Башни
tower-towers-destroyed = разрушено: { $count }
tower-counted = { $count } × { $name }
tower-killed = { $tower } — убиты: { $victims }.

tower-hint = Совет
tower-follow-hint = Принять
tower-hint-army = Попробуйте так: { $army }. { $key } — нанять их.
tower-hint-wave = { $attackers } у входа { $number }
tower-hint-no-ability = У вас нет доступных умений. Дождитесь конца штурма.
tower-hint-not-now = Сейчас умения лучше поберечь.
tower-hint-hopeless = Никакое войско, на которое хватит золота, не пройдёт. { $key } — начать заново.

tower-tutorial-buy = Атакуете вы! Наймите бойца: щёлкните карточку «{ $name }» вверху или нажмите { $key }.
tower-tutorial-route = Линия — его путь, красным отмечен огонь башен. Один он падёт, так что наймите хотя бы пятерых.
tower-tutorial-release = Отлично. Отправьте их на штурм: щёлкните «В бой» или нажмите { $key }.
tower-tutorial-running = Каждый, кто дойдёт до ворот, повредит их и вернёт часть золота. { $key } ускоряет время.
tower-tutorial-again = Защитник достроил башни. Пошлите столько, чтобы добить ворота: за сбережённое золото дают звёзды.
tower-tutorial-stuck = Не выходит? { $hint } — совет, { $release } — в бой.

tower-paused = Пауза
tower-retry = Заново
tower-give-up = Сдаться
tower-title-screen = Главное меню
tower-details = Подробности
tower-last-release = Последний штурм
tower-result-last-release = Последний штурм:
tower-defeat = Оборона устояла
tower-victory = Победа!
tower-campaign-won = Победа! Кампания пройдена
tower-result-score = Счёт: { $score }
tower-result-score-about = Сначала дошедшие, затем остаток золота
tower-result-arrivals = Прошло: { $count }
tower-result-arrivals-about = Дошедшие бойцы
tower-result-gold = Осталось: { $gold }
tower-result-gold-about = Остаток золота
tower-gold-to-keep = Нужный запас золота:
tower-gave-up = Вы отменили атаку.
tower-ran-out = Бойцов не осталось, а на новых не хватает золота.
tower-next-level = Дальше
