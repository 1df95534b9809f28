tower-menu = Меню
tower-goal-gate = Разбейте ворота: прочность { $health }.
tower-goal-arrivals = Проведите { $count } { $count ->
    [one] бойца
   *[other] бойцов
}.
tower-goal-endless = Нанесите воротам как можно больше урона.
tower-goal-hold-gate = Удержите ворота: прочность { $health }.
tower-goal-hold-exits = Пропустите меньше { $count } { $count ->
    [one] бойца
   *[other] бойцов
}.
tower-gate-bar = Ворота { $left } / { $whole }
tower-arrivals-bar = Прошло { $count } / { $whole }
tower-damage-bar = Урон { $damage }
tower-label-stars = На 2 / 3 звезды
tower-label-score = Счёт
tower-label-defender = У защитника
tower-label-attacker = У атакующего
tower-gold-about = Ваше золото. Дошедший боец возвращает { $percent }% своей цены.
tower-keep = запас
tower-stars-about = Победите, сохранив хотя бы { $gold } { $gold ->
    [one] монету
    [few] монеты
   *[other] монет
}.
tower-score-about = Счёт: { $points } за каждого дошедшего и 1 за каждую оставшуюся монету.
tower-budget-about = Сколько защитник сможет потратить после штурма. Каждый штурм добавляет { $income }.
tower-own-budget-about = Ваше золото на постройки. Каждый штурм добавляет { $income }.
tower-attacker-gold-about = Сколько золота осталось у атакующего. Вы победите, когда его не хватит ни на одного бойца.

tower-release = В бой
tower-repeat = Повторить
tower-nothing-to-repeat = Вы ещё не отправляли войско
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
tower-waypoint = Веха
tower-waypoint-about = Направляет всех в этом штурме через выбранную клетку.
tower-aiming = Время стоит. Выберите клетку мышью или стрелками и Enter. Esc — отмена.
tower-paused-notice = Пауза. { $key } — продолжить.

tower-price = Цена
tower-health = Здоровье
tower-gate-damage = Урон воротам
tower-speed = Шагов в секунду
tower-shot-damage = Урон за выстрел
tower-shots = Выстрелов в секунду
tower-range = Радиус в клетках
tower-per-second = { $rate }/с
tower-health-now = Здоровье сейчас: { $health }
tower-entrance-about = Вход { $number }: { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[other] шагов
} до цели. Щёлкните, чтобы выбрать его волну.
tower-danger = Здесь башни наносят этому типу { $damage } урона в секунду.

tower-more = Ещё
tower-forecast = Это войско: пройдёт { $arrived }, падёт { $fallen }.
tower-forecast-about = Чем кончится штурм набранными волнами против нынешних построек, без умений.
tower-computer-plans = Компьютер думает…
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
tower-hint-ability = Примените здесь умение «{ $name }»: { $key }.
tower-hint-build = Попробуйте башни, отмеченные зелёным. { $key } — построить их.
tower-hint-nothing-to-build = Больше ни на что не хватает золота.
tower-hint-no-ability = У вас нет доступных умений. Дождитесь конца штурма.
tower-hint-not-now = Сейчас умения лучше поберечь.
tower-hint-hopeless = Никакое войско, на которое хватит золота, не пройдёт. { $key } — начать заново.

tower-tutorial-buy = Атакуете вы! Наймите бойца: щёлкните карточку «{ $name }» вверху или нажмите { $key }.
tower-tutorial-route = Линия — его путь, красным отмечен огонь башен. Один он падёт, так что наймите хотя бы пятерых.
tower-tutorial-release = Отлично. Отправьте их на штурм: щёлкните «В бой» или нажмите { $key }.
tower-tutorial-running = Каждый, кто дойдёт до ворот, повредит их и вернёт часть золота. { $key } ускоряет время.
tower-tutorial-again = Защитник достроил башни. Пошлите столько, чтобы добить ворота: за сбережённое золото дают звёзды.
tower-tutorial-stuck = Не выходит? { $hint } — совет, { $release } — в бой.
tower-tutorial-defend = Защищаетесь вы! Выберите башню вверху и щёлкните по карте. { $key } — конец хода.

tower-paused = Пауза
tower-retry = Заново
tower-give-up = Сдаться
tower-title-screen = Главное меню
tower-details = Подробности
tower-last-release = Последний штурм
tower-result-last-release = Последний штурм:
tower-defeat = Оборона устояла
tower-overrun = Ваша оборона пала
tower-endless-over = Осада окончена
tower-victory = Победа!
tower-campaign-won = Победа! Кампания пройдена
tower-result-score = Счёт: { $score }
tower-score-attack = Счёт { $score }: { $count } { $count ->
    [one] дошедший
   *[other] дошедших
} по { $points } и { $gold } { $gold ->
    [one] монета
    [few] монеты
   *[other] монет
} в запасе.
tower-stars-attack = Звёзды дают за сбережённое золото. У вас { $gold }; на две нужно { $two }, на три — { $three }.
tower-score-defence = Счёт { $score }: столько атакующему не хватило до цели.
tower-stars-defence = На две звезды нужен счёт { $two }, на три — { $three }.
tower-score-endless = Счёт { $score }: ваш урон воротам за { $count } { $count ->
    [one] штурм
    [few] штурма
   *[other] штурмов
}.
tower-best-endless = Ваш рекорд: { $score }
tower-gave-up = Вы отменили атаку.
tower-ran-out = Бойцов не осталось, а на новых не хватает золота.
tower-next-level = Дальше

tower-done = Готово
tower-upgrade = Улучшить
tower-upgrade-about = Делает башню сильнее.
tower-sell-about = За постройки этого хода возвращает всю цену, за прежние — { $percent }%.
tower-wall-about = Стена с прочностью { $health }. Пешим придётся её обходить.
tower-upgrade-offer = Улучшение за { $cost }: { $gains }.
tower-sale-offer = Можно продать за { $gold }.
tower-placing = Шагов до цели станет: { $steps }. Стройте мышью или стрелками и Enter.
tower-may-come = Могут прийти:
tower-came-last = В прошлый раз:
