card-tagline = Два города, одна река и карты в руке.
card-match-starting = Матч уже начинается
card-continue = Продолжить
card-play = Играть
card-learn = Научиться играть
card-choose-match = Выбор матча
card-with-friends = Игра с друзьями
card-achievements = Достижения

card-mode-duel = Дуэль
card-mode-duel-about = Основные карты и раздача или драфт остальных.
card-mode-tutorial = Обучение
card-mode-tutorial-about = Несколько карт и бот, который ждёт конца урока.
card-mode-sandbox = Песочница
card-mode-sandbox-about = Все карты бесплатно. Результат не засчитывается.
card-start-over = Начать заново?
card-start-over-warning = Вы сдадите матч, к которому ведёт кнопка «Продолжить».
card-start = Начать
card-your-rival = Ваш соперник
card-tutorial-bot = Самый слабый бот, к тому же терпеливый.
card-bot-strength = Сила
card-bot-style = Стиль
card-bot-any-style = Любой

card-unencrypted = Соединение не зашифровано, и другие в сети могут прочитать ваш пароль. Выберите такой, которого у вас больше нигде нет.
card-host = Создать игру
card-connecting = Подключение…
card-host-warning = Создав игру, вы откроете этот компьютер для своей сети.
card-hosted-game-name = Игра: { $player }
card-cannot-start = Не удаётся запустить игру
card-name-taken = { $cause }. Если это вы, войдите по коду или паролю
card-logged-out = Сеанс завершён
card-login-heading = Кто вы?
card-login-join = Начать
card-log-in = Войти
card-login-by-name = Я тут впервые
card-login-by-code = Есть код
card-login-by-password = Есть пароль
card-login-name-advice = Достаточно имени. Этот компьютер вас запомнит.
card-login-code-advice = Код даёт кнопка «Аккаунт» там, где вы уже вошли.
card-login-name = Имя
card-login-code = Код
card-login-password = Пароль
card-login-waiting = Ждём ответа сервера…

card-your-account = Ваш аккаунт
card-account-with-password = Вы — { $player }. У вас есть пароль.
card-account-remembered = Вы — { $player }. Этот компьютер вас помнит.
card-get-code = Получить код для другого устройства
card-choose-password = Задать пароль
card-log-out = Выйти
card-log-out-question = Выйти насовсем?
card-log-out-warning = У вас нет пароля. Если вы не вошли на другом устройстве, вернуться как { $player } не получится.
card-your-code = Ваш код
card-code-advice = На другом устройстве откройте этот сервер, выберите «Есть код» и введите:
card-code-lifetime = Он одноразовый и действует { $count } { $count ->
    [one] минуту
    [few] минуты
    [many] минут
   *[other] минуты
}.
card-password-length = Минимум { $count } { $count ->
    [one] символ
    [few] символа
    [many] символов
   *[other] символа
}
card-set-password = Сохранить пароль
card-cancel = Отмена

card-rooms = Комнаты
card-hosting-offline = Игра создана, но компьютер не в сети
card-hosting-at = Адрес для друзей: { $address }
card-hosting-at-two = Для друзей: { $address } или { $other }
card-guest-at = { $player } на { $address }
card-rooms-reconnecting = Переподключение: { $cause }
card-stop-hosting-question = Остановить сервер?
card-stop-hosting-warning = Все игроки будут отключены. Начатые матчи продолжатся, когда вы снова создадите игру.
card-stop-hosting = Остановить
card-qr-code = QR-код
card-join-advice = Войдите в комнату.
    Матч начнётся, когда придёт второй игрок.
card-room-is-yours = Вы уже в этой комнате
card-room-is-full = В этой комнате нет мест
card-no-room-selected = Нет ни одной комнаты
card-account = Аккаунт
card-new-room = Новая комната
card-join-selected = Войти в выбранную
card-join-room = Войти
card-rooms-waiting = Загрузка комнат…
card-no-rooms = Комнат нет. Создайте свою.
card-seats-taken = Занято мест
card-room-empty = Пусто
card-room-playing = Играют { $player } и { $rival }
card-seat-away = { $player } не на связи
card-seat-waiting = { $player } ждёт
card-seat-ready = { $player } ждёт начала
card-seat-not-ready = { $player } ещё готовится
card-leave = Выйти
card-ready = Готово
card-waiting-for-rival = Ждём соперника…
card-or-play-bot = Или сыграйте с ботом
card-play-bot = Играть с этим ботом
card-usual-room-name = { $player } зовёт
card-make-room = Создать и войти
card-invite = Пригласите друга
card-invite-offline = Этот компьютер не в сети.
card-invite-browser = Другу нужен только браузер
card-invite-advice = В той же сети отсканируйте код или введите адрес.
card-invite-other-address = Другой адрес
card-chat-empty = Сообщений пока нет.
card-chat-open = Enter — отправить, Esc — закрыть
card-chat-closed = Нажмите Enter, чтобы написать
card-chat-hint = Enter: чат

card-more-players = Ещё игроки
card-medal-advice = Наведите на медаль, чтобы узнать, за что её дают.
card-records-waiting = Загрузка результатов…
card-medals-bronze = Бронзовые медали
card-medals-silver = Серебряные медали
card-medals-gold = Золотые медали
card-record = Рейтинг { $rating } · В { $wins }, П { $losses }, Н { $draws }
card-medals-earned = { $player }: { $count } из { $total }
card-achievement-earned = Достижение: { $name }
card-medal-not-earned = Ещё не получено.

card-seconds = { $count } с
card-amount = { $good } ×{ $amount }
card-change = { $good } { $amount }
card-rate = { $rate } в минуту

card-menu = Меню
card-time-left = Оставшееся время. Когда оно выйдет, сравниваются { $power }, затем число зданий, затем ресурсы.
card-rated = Это рейтинговый матч.
card-not-rated = Этот матч не влияет на рейтинг.
card-in-sandbox = { $player }, в песочнице
card-buildings = Здания
card-upgrades = Улучшения
card-none-held = Пока нет
card-resource-rate = { $good }: { $rate } в минуту
card-output = С улучшениями выработка — { $percent }%.
card-idle = { $count } { $count ->
    [one] здание простаивает
    [few] здания простаивают
    [many] зданий простаивают
   *[other] здания простаивают
}. Не хватает: { $good }.
card-keep = Крепость: { $player }
card-keep-about = Отсюда выходят атаки, и сюда приходят те, чья цель — { $power }.

card-group-ready = Сейчас можно сыграть { $count } { $count ->
    [one] карту
    [few] карты
    [many] карт
   *[other] карты
} из { $total }.
card-group-has-pages = Выберите группу ещё раз, чтобы листать дальше.
card-pad-defend = Защита
card-pad-news = Вести
card-pad-previous-group = Группа слева
card-pad-next-group = Группа справа
card-free = Бесплатно
card-costs = Цена сейчас: { $price }.
card-costs-nothing = Сейчас бесплатно.
card-would-demolish = Под снос: { $building }.
card-have-of = { $good }: у вас { $have } из { $need }.
card-cannot-play = { $card }: { $reason }
card-confirm-demolition = Здание «{ $building }» работает. Для сноса нажмите ещё раз

card-locked = Закрыты
card-locked-columns = нужно · ждать
card-group-empty = В этой группе пока нет карт.
card-all-ready = Все можно сыграть.
card-cooldown = перезарядка
card-needs-more = { $good }: нужно ещё { $count }.
card-ready-in = При нынешних доходах будет доступна через { $wait }.
card-never-ready = Одного ожидания не хватит.

card-attack-in = { $attack }: { $wait }
card-attack-kind = Вид атаки. Её остановит не всякая защита.
card-fatal = Гибель
card-fatal-about = После этой атаки { $power } у вас упадёт до нуля.
card-no-defence = Нечем отбиться
card-will-block = Какую часть атаки отразит ваша защита
card-defence-blocks = Карта «{ $defence }» отражает: { $shares }.
card-share-of-kind = { $kind } ({ $percent }%)
card-blocked = Отражено { $percent }%

card-journal = Ход матча
card-notifications = Уведомления
card-no-news = Новостей пока нет.
card-chat = Чат
card-last-attacks = Последние атаки на вас
card-the-attack = Атака
card-harm-lasts = Вредит { $seconds } с
card-did-block = Какую часть атаки отразила ваша защита
card-against = против
card-sandbox-aim = Все карты ваши, и притом бесплатно.
card-reconnecting-because = Переподключение… { $cause }
card-forfeits-in = { $player } не на связи и через { $count } с проиграет.
card-match-cut-off = Ваш матч прерван

card-wins = Побеждает { $player }
card-victory = Победа
card-defeat = Поражение
card-draw = Ничья
card-played-for = Сыграно { $time }
card-played-for-about = Сколько длился матч
card-new-rating = Рейтинг { $rating } ({ $change })
card-your-rating = Ваш рейтинг
card-not-counted = Матч сдан слишком рано и не идёт в зачёт рейтинга и медалей.
card-rival-left = Соперника уже нет в комнате.
card-rival-away = { $player } не на связи.
card-rival-wants-rematch = { $player } хочет реванша.
card-rival-here = { $player } ещё здесь.
card-wait-for-rival = Ждать соперника
card-rematch-waiting = Ожидание…
card-play-full-match = Настоящий матч
card-play-again = Ещё раз
card-rematch = Реванш
card-rematch-needs-both = Матч начнётся, когда будут готовы оба игрока
card-plot-you = вы
card-plot-rival = соперник
card-plot-left = слева
card-plot-right = справа

card-reconnecting = Переподключение
card-paused = Пауза
card-match-goes-on = Матч продолжается
card-host-unfinished = Вы создали игру, но этот матч не окончен. Доиграйте или сдайтесь, чтобы попасть в комнаты.
card-resume = Продолжить
card-resign = Сдаться
card-leave-for-later = Отложить на потом
card-stop-waiting = Больше не ждать
card-resign-question = Сдаться?
card-resign-warning = Победа в этом матче достанется сопернику.
card-quit-question = Выйти из игры?
card-quit-warning = Если вы скоро не вернётесь, вам засчитают поражение.

card-help-power = Главное — { $power }
card-help-power-text = Заполните свою шкалу или опустошите чужую. Если выйдет время, сравниваются { $power }, затем число зданий, затем ресурсы.
card-help-chains = Здания работают цепочками
card-help-chains-text = Каждую минуту они производят и тратят ресурсы. Без сырья здание встаёт и показывает, чего ему не хватает.
card-help-prices = Карты дорожают
card-help-prices-text = Сыгранная карта дорожает и уходит на перезарядку. Наведите на что угодно, чтобы прочитать описание.
card-help-attacks = Атакам нужно время
card-help-attacks-text = Их видно заранее. В момент удара должна действовать защита нужного вида.
card-help-group = Группа; повторно — листать её
card-help-next-group = Соседние группы
card-help-top-row = Сыграть карту верхнего ряда
card-help-bottom-row = Сыграть карту нижнего ряда
card-help-defend = Сыграть лучшую защиту
card-help-chat = Чат (в комнате)
card-help-journal = Прошлые уведомления и чат
card-help-pause = Пауза (в игре с ботом)
card-help-zoom = Ближе, дальше, как было
card-help-escape = Сдаться, выйти или назад
card-help-dialogs = Эта справка, настройки

card-key-top-1 = Верхний ряд, карта 1
card-key-top-2 = Верхний ряд, карта 2
card-key-top-3 = Верхний ряд, карта 3
card-key-top-4 = Верхний ряд, карта 4
card-key-top-5 = Верхний ряд, карта 5
card-key-top-6 = Верхний ряд, карта 6
card-key-bottom-1 = Нижний ряд, карта 1
card-key-bottom-2 = Нижний ряд, карта 2
card-key-bottom-3 = Нижний ряд, карта 3
card-key-bottom-4 = Нижний ряд, карта 4
card-key-bottom-5 = Нижний ряд, карта 5
card-key-bottom-6 = Нижний ряд, карта 6
card-key-group-1 = Группа 1
card-key-group-2 = Группа 2
card-key-group-3 = Группа 3
card-key-group-4 = Группа 4
card-key-group-5 = Группа 5
card-key-defend = Лучшая защита
card-key-pause = Пауза

## Presets and the draft
card-preset = Матч
card-cards = Карты
card-shared-draw = Общая раздача
card-draft = Драфт
card-draft-your-turn = Ваш выбор
card-draft-turn-of = Выбирает { $player }
card-draft-left = Осталось выбрать: { $count }
card-draft-pick = Взять эту карту
card-draft-taken = Эта карта уже взята

## Effects and targets
card-choose-target = { $card }: выберите цель
card-condition-unmet = условие
card-effect-due = { $card }: ещё впереди
card-effect-inflicted = { $card }: атака ещё действует

## Spectators and muting
card-watch = Смотреть
card-stop-watching = Уйти
card-spectators = Зрители
card-spectators-chat = Чат зрителей. Игроки его не видят.
card-mute = Скрыть
card-unmute = Показать
card-mutes-heading = Чьи сообщения скрыть
card-is-muted = Сообщения скрыты
card-is-heard = Сообщения видны
card-nobody-to-mute = Здесь больше никого нет

## The cup
card-cup = Кубок
card-new-cup = Новый кубок
card-cup-about = Сервер сам рассаживает пары. Места, свободные к началу, займут боты.
card-cup-format = Система
card-cup-players = Игроки
card-round-robin = Круговая
card-knockout = На вылет
card-open-cup = Открыть кубок
card-enter-cup = Участвовать
card-leave-cup = Выйти из кубка
card-leave-cup-question = Выйти из кубка?
card-leave-cup-warning = Пока вы не вернётесь, каждый ваш матч будет проигран.
card-cup-entries = Участников: { $count } из { $size }. Начинает { $player }
card-cup-round = Тур { $round } из { $rounds }
card-cup-won = Кубок получает { $player }
card-cup-points = Очки: два за победу и одно за ничью
card-cup-record = Победы, ничьи и поражения
card-pairing-yours = Ваш матч скоро начнётся
card-pairing-waiting = Ещё не начался
card-pairing-running = Идёт
card-to-the-cup = К кубку

## After a match
card-economy = Хозяйство
card-plot-attacks = ▼ атака
card-history = Ваши матчи
card-history-empty = Здесь у вас ещё нет завершённых матчей
card-more-matches = Раньше
card-past-won = Победа, соперник: { $rival }
card-past-lost = Поражение, соперник: { $rival }
card-past-drawn = Ничья, соперник: { $rival }
card-fetch-replay = Скачать запись
card-replay-fetched = Она в «Записях» на главном экране
card-replay-unreadable = Запись не читается
