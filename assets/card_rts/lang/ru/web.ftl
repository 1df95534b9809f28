web-title-rooms = Комнаты · Card RTS
web-title-battle = Битва · Card RTS
web-title-achievements = Достижения · Card RTS
web-language = Язык
web-mute = Без звука
web-back = Назад
web-close = Закрыть
web-cancel = Отмена
web-leave = Уйти
web-key-space = Пробел
web-seconds = { $seconds }{"\u00A0"}с
web-no-answer = Сервер не отвечает.
web-no-answer-retrying = Сервер не отвечает. Пробуем снова…
web-connection-lost = Связь потеряна. Подключаемся…
web-connection-back = Связь восстановлена.

web-tagline = Два города, одна река и карты в руке.
web-login-name = Имя
web-login-code = Код
web-login-code-hint = Код можно получить в разделе «Аккаунт» на устройстве, где вы уже вошли.
web-password = Пароль
web-unencrypted = Соединение не зашифровано: ваш пароль могут прочитать другие в этой сети.
web-login-play = Играть
web-login-enter = Войти
web-login-by-name = Я тут впервые
web-login-by-code = Есть код
web-login-by-password = Есть пароль
web-login-name-taken = Это имя занято. Если оно ваше, войдите по коду или паролю.
web-login-no-storage = Браузер не сохраняет данные сайтов. Разрешите это и попробуйте снова.

web-pages = Страницы
web-logged-in-as = Вы вошли как
web-dismiss = Скрыть
web-rooms = Комнаты
web-rooms-about = Войдите в любую. Матч начнётся, когда оба игрока будут готовы.
web-rooms-loading = Загружаем комнаты…
web-rooms-none = Комнат нет. Создайте свою.
web-room-empty = Пусто
web-room-playing = Играют { $first } и { $second }
web-room-pair = { $first } и { $second }
web-room-join = Войти
web-room-join-spoken = Войти: { $room }
web-room-joined = Вы тут
web-room-joined-spoken = Вы тут: { $room }
web-room-full = Занято
web-room-full-spoken = Занято: { $room }
web-room-new = Новая комната
web-room-name = Название
web-room-make = Создать и войти

web-seat-waiting = { $name } ждёт
web-seat-away = { $name } не в сети
web-seat-ready = { $name } хочет играть
web-seat-not-ready = { $name } пока не играет
web-seat-awaited = Ждём соперника…
web-seat-free = Это место свободно
web-seat-taken = Место за вами. { $step }
web-seat-lost = Вас долго не было, и ваше место в комнате «{ $room }» освободилось.
web-step-ask = Матч не начнётся, пока вы его не предложите.
web-step-no-rival = Матч начнётся, когда войдёт второй игрок.
web-step-rival-not-ready = Матч начнётся, когда согласится и соперник.
web-step-rival-away = Матч начнётся, когда соперник вернётся.
web-step-starting = Матч начинается.
web-ask-for-match = Предложить матч
web-bot-instead = Сыграть с ботом

web-chat = Чат
web-chat-messages = Сообщения
web-chat-message = Сообщение
web-chat-prompt = Ваше сообщение
web-chat-send = Отправить
web-chat-empty = Пока никто ничего не написал.
web-chat-said = { $name } пишет: { $text }
web-chat-unread =
    { $count ->
        [one] непрочитанное
        [few] непрочитанных
        [many] непрочитанных
       *[other] непрочитанного
    }

web-solo = Одиночная игра
web-solo-about = Впервые в игре? Обучение займёт несколько минут.
web-tutorial = Обучение
web-tutorial-about = Несколько карт и бот, который ждёт конца каждого урока.
web-duel = Дуэль
web-duel-about = Полная игра против бота на ваш выбор.
web-sandbox = Песочница
web-sandbox-about = Все карты бесплатны. В зачёт не идёт.
web-bot-heading = Игра с ботом
web-bot-strength = Сила
web-bot-style = Стиль
web-bot-any-style = Любой
web-bot-start = Начать

web-account = Аккаунт
web-code-heading = Игра на другом устройстве
web-code-show = Показать код
web-code-show-new = Показать новый код
web-code-steps = Откройте на нём { $address } и выберите «Есть код». Код одноразовый.
web-code-steps-local = Откройте на нём эту игру и выберите «Есть код». Код одноразовый.
web-code-time = Осталось: { $time }
web-code-spoken = Ваш код: { $code }.
web-password-exists = Пароль задан. С ним и вашим именем можно войти на любом устройстве.
web-password-about = По желанию: с ним можно войти на любом устройстве.
web-password-new = Новый пароль
web-password-prompt = От 6 символов
web-password-set = Задать
web-password-set-spoken = Задать пароль
web-log-out = Выйти
web-log-out-question = Выйти?
web-log-out-warning = Без пароля или другого устройства, где вы вошли, вернуться как { $name } не получится. Пароля у вас нет.
web-log-out-anyway = Всё равно выйти
web-log-out-set-password = Задать пароль

web-achievements = Достижения
web-players = Игроки
web-players-loading = Загружаем результаты…
web-players-none = Здесь ещё никто не играл.
web-players-more = Показать ещё игроков
web-player-record =
    Рейтинг { $rating } · { $wins ->
        [one] { $wins }{"\u00A0"}победа
        [few] { $wins }{"\u00A0"}победы
        [many] { $wins }{"\u00A0"}побед
       *[other] { $wins }{"\u00A0"}победы
    }, { $losses ->
        [one] { $losses }{"\u00A0"}поражение
        [few] { $losses }{"\u00A0"}поражения
        [many] { $losses }{"\u00A0"}поражений
       *[other] { $losses }{"\u00A0"}поражения
    }, { $draws ->
        [one] { $draws }{"\u00A0"}ничья
        [few] { $draws }{"\u00A0"}ничьи
        [many] { $draws }{"\u00A0"}ничьих
       *[other] { $draws }{"\u00A0"}ничьей
    }
web-medals = Медали
web-medals-tally = { $name }: { $earned } из { $all }
web-medal-gold = золото
web-medal-silver = серебро
web-medal-bronze = бронза
web-medal-earned = { $metal }, получено
web-medal-unearned = { $metal }, ещё не получено

web-battle-heading = Card RTS: битва
web-battle-loading = Ищем ваш матч…
web-clock = Осталось времени
web-clock-rated = Оставшееся время. Это рейтинговый матч.
web-clock-unrated = Оставшееся время. Этот матч не влияет на рейтинг.
web-board = Атаки и новости
web-tools = Ещё
web-tool-towns = Города
web-tool-cards = Карты
web-tool-news = Новости
web-versus = против
web-aim-sandbox = Все карты ваши, и притом бесплатно.
web-opening-spoken = Ваш соперник: { $name }. { $aim }
web-lesson-spoken = Урок { $number } из { $all }. { $text }
web-rival-forfeits = { $name } не в сети и проиграет через { $seconds }{"\u00A0"}с.

web-amount = { $name }{"\u00A0"}×{ $amount }
web-amount-more = { $name }{"\u00A0"}×{ $amount }
web-change = { $name } { $change }
web-rate = { $rate } в минуту
web-rate-unit = в минуту
web-free = Бесплатно
web-price-nothing = бесплатно

web-town-own = Ваш город
web-town-rival = Город соперника
web-towns = Города
web-buildings = Здания
web-upgrades = Улучшения
web-town-none = Пока нет
web-town-output = С улучшениями выработка — { $percent }%.
web-town-idle =
    { $count ->
        [one] { $count } здание простаивает
        [few] { $count } здания простаивают
        [many] { $count } зданий простаивают
       *[other] { $count } здания простаивает
    }. Не хватает: { $name }.
web-town-idle-spoken = { $name }, простаивает
web-town-lacks = Не хватает: { $name }.

web-hand = Ваши карты
web-hand-groups = Группы
web-hand-page = Стр. { $page }/{ $pages }
web-card-costs = Цена сейчас: { $price }.
web-card-takes = Под снос: { $name }.
web-card-needs = Не хватает: { $lacks }. Ожидание не поможет.
web-card-needs-time = Не хватает: { $lacks }. Будет готова через { $time }.
web-card-lacks =
    + { $amount ->
        [1] { $name }
       *[other] { $amount }× { $name }
    }
web-card-spoken = { $card }, цена: { $price }
web-card-spoken-locked = { $card }, цена: { $price }, недоступна, нужно: { $lacks }
web-card-spoken-resting = { $card }, цена: { $price }, отдыхает
web-card-played = Сыграно: { $card }.
web-card-refused = { $card }. { $reason }
web-card-confirm-demolish = Здание «{ $name }» работает. Нажмите ещё раз, чтобы снести.
web-locked = Закрыты
web-locked-columns = нужно · ждать
web-locked-lacks =
    { $amount ->
        [1] { $name }
       *[other] { $amount }× { $name }
    }
web-locked-resting = отдых
web-locked-none = Все карты доступны.
web-locked-no-cards = Здесь пока нет карт.

web-attacks = Атаки на вас
web-attack-time = · { $time }
web-attack-lasts = вредит { $time }
web-attack-fatal = Гибель
web-attack-fatal-about = После этой атаки ваша шкала «{ $power }» опустеет.
web-attack-blocked = отражено
web-attack-spoken =
    Атака: { $name }, вид: { $kind }, через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }: { $changes }.
web-attack-spoken-fatal =
    Смертельная атака: { $name }, вид: { $kind }, через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }: { $changes }.
web-defend = Защита
web-defend-costs = цена
web-defend-done = Защита есть
web-defend-none = Нечем отбиться
web-defences-own = Ваша защита и эффекты
web-defences-rival = Защита и эффекты соперника
web-defence-blocks = Защита «{ $name }» отражает: { $shares }.
web-defence-share = { $kind } ({ $percent }%)
web-hit-you = Атака «{ $name }» достигла вас: { $harm }.
web-hit-rival = Атака «{ $name }» достигла соперника: { $harm }.
web-hit-no-harm = без урона
web-hit-blocked = Отражено { $percent }%

web-news-none = Новостей пока нет.
web-news-attacks = Последние атаки на вас
web-news-harm = { $changes }; отражено { $blocked }%.
web-news-no-harm = Без урона; отражено { $blocked }%.
web-news-achievement = Достижение: { $name }

web-menu = Меню
web-menu-running = Матч идёт
web-menu-paused = Пауза
web-menu-late = Паузы ещё нет
web-menu-late-about = Сервер не отвечает, поэтому матч, возможно, ещё идёт.
web-paused = Матч на паузе.
web-resume = Продолжить
web-resign = Сдаться
web-resign-question = Сдаться?
web-resign-about = Победа в этом матче достанется сопернику.
web-resign-cancel = Играть дальше

web-help = Как играть
web-help-power = Главное — { $power }
web-help-power-text = Заполните свою шкалу или опустошите шкалу соперника. Если время выйдет, сравниваются { $power }, затем здания, затем ресурсы.
web-help-buildings = Здания работают цепочками
web-help-buildings-text = Каждое ежеминутно производит и тратит ресурсы. Без сырья здание простаивает и показывает, чего ему не хватает.
web-help-cards = Карты дорожают
web-help-cards-text = Сыгранная карта дорожает и должна отдохнуть. Что делает каждая и чего ей не хватает, написано в разделе «Карты».
web-help-attacks = Атакам нужно время
web-help-attacks-text = Их видно заранее. К моменту удара должна действовать защита нужного вида.
web-keys-group = Выбрать группу; ещё раз — её страницу
web-keys-first-cards = Сыграть одну из первых шести карт
web-keys-other-cards = Сыграть одну из остальных шести
web-keys-defend = Сыграть лучшую доступную защиту
web-keys-towns = Оба города подробно
web-keys-cards = Правила карт этой группы
web-keys-news = Уведомления и прошлые атаки
web-keys-chat = Чат, если вы в комнате
web-keys-menu = Меню и пауза в игре с ботом
web-keys-mute = Выключить или включить звук
web-keys-help = Эта справка

web-outcome-won = Победа
web-outcome-lost = Поражение
web-outcome-drawn = Ничья
web-result-time = Время { $time }
web-result-rating = Рейтинг { $rating } ({ $change })
web-result-uncounted = Матч сдан слишком рано: рейтинг и медали не меняются.
web-result-earned = Полученные достижения
web-result-no-seat = У вас больше нет места в комнате.
web-plot-spoken = { $title } по ходу матча. В конце у вас { $own }, у соперника { $rival }.
web-plot-you = вы
web-plot-rival = соперник
web-rival-left = Соперника больше нет в комнате.
web-rival-away = { $name } не в сети.
web-rival-here = { $name } ещё здесь.
web-rival-wants-rematch = { $name } предлагает реванш.
web-rival-new = { $name } теперь в комнате, но пока не играет.
web-rival-new-ready = { $name } теперь в комнате и хочет играть.
web-next-full-match = Полный матч
web-next-again = Ещё раз
web-next-find-room = Найти комнату
web-next-wait = Ждать соперника
web-next-waiting = Ждём…
web-next-rematch = Реванш

web-setup-preset = Матч
web-setup-cards = Карты
web-setup-draw = Общая раздача
web-setup-draw-about = Оба игрока получают одни и те же случайные карты.
web-setup-draft = Драфт
web-setup-draft-about = Перед матчем вы по очереди выбираете карты.
web-draft-pool = Карты на выбор
web-draft-about = У каждого будут основные карты и те, что он выбрал. Если время выйдет, карту выберут за него.
web-draft-your-turn = Ваш выбор
web-draft-turn = Выбирает { $name }
web-draft-left = Осталось выбрать: { $count }
web-draft-yours = Карта у вас.
web-draft-taken = Карту берёт { $name }.
web-draft-take = Взять
web-draft-wait = Не ваш ход
web-draft-picked = Взята
web-draft-hint = Коснитесь карты, чтобы прочитать здесь её правила.
web-draft-gone = Эта карта уже взята.
web-draft-not-your-turn = Сейчас выбираете не вы.
web-draft-picks-spoken = { $name }, выбрано: { $cards }

web-card-unmet = Условие
web-card-no-target = Нет цели
web-card-spoken-unmet = { $card }, цена: { $price }, недоступна: { $reason }
web-target-question = { $card }: выберите цель
web-keys-target = Выбрать цель карты
web-effect-own = { $card }: действует
web-effect-inflicted = { $card }: атака ещё действует
web-effect-due = { $card }: ещё впереди
web-effect-time = Осталось: { $time }

web-watch = Смотреть
web-watch-spoken = Смотреть: { $room }
web-watch-stop = Больше не смотреть
web-watch-waiting = Ждём матча…
web-watch-next = Останьтесь, чтобы увидеть следующий матч.
web-watch-chat-empty = Это чат зрителей. Игроки его не видят.
web-spectators = Зрители
web-town-seen = Город: { $name }
web-defences-seen = Защита и эффекты: { $name }
web-attack-target = Цель: { $name }.
web-hit-seen = Атака «{ $name }» достигла цели ({ $target }): { $harm }.
web-news-attacks-seen = Последние атаки
web-plot-spoken-seen = { $title } по ходу матча. В конце: { $first } — { $own }, { $second } — { $rival }.

web-chat-mute = Скрыть сообщения: { $name }
web-chat-unmute = Показать сообщения: { $name }
web-chat-muted = Сообщения скрыты: { $name }.
web-chat-unmuted = Сообщения снова видны: { $name }.

web-title-cup = Кубок · Card RTS
web-cup = Кубок
web-cup-invitation = Турнир на 3–16 игроков.
web-cup-loading = Загружаем кубок…
web-cup-none = Кубка пока нет
web-cup-about = Откройте кубок на 3–16 игроков. Сервер сам рассаживает пары, а места, свободные к началу, займут боты.
web-cup-new = Новый кубок
web-cup-format = Система
web-cup-round-robin = Круговая
web-cup-knockout = На вылет
web-cup-strength = Боты на свободных местах
web-cup-open = Открыть кубок
web-cup-enter = Участвовать
web-cup-return = Вернуться
web-cup-start = Начать кубок
web-cup-leave = Выйти из кубка
web-cup-leave-question = Выйти из кубка?
web-cup-leave-about = Пока вы не вернётесь, каждый ваш матч будет проигран.
web-cup-entries = Участников: { $count } из { $players }
web-cup-round = Тур { $round }
web-cup-round-of = Тур { $round } из { $rounds }
web-cup-won = Кубок получает { $name }
web-cup-step-start = Начните, когда все соберутся. Свободные места займут боты.
web-cup-step-owner = Кубок начнёт { $name }. Свободные места займут боты.
web-cup-step-due = Ваш матч скоро начнётся сам. Не закрывайте игру.
web-cup-step-wait = Остальные ещё играют. Пока не ваш черёд, можно посмотреть.
web-cup-step-watch = Кубок уже начался. Его матчи можно смотреть.
web-cup-step-out = Вы выбыли. Остальные матчи можно смотреть.
web-cup-step-left = Вы вышли и проигрываете каждый матч, пока не вернётесь.
web-cup-left = вне игры
web-cup-table = Таблица
web-cup-pairings = Пары
web-cup-no-pairings = Пары определятся, когда кубок начнётся.
web-pairing = { $first } — { $second }
web-pairing-waiting = Ещё не начался
web-pairing-running = Идёт
web-pairing-won = Побеждает { $name }
web-result-cup = Если у вас есть следующий матч, он начнётся сам.
web-next-cup = К кубку

web-table-place = Место
web-table-player = Игрок
web-table-wins = Победы
web-table-wins-short = В
web-table-draws = Ничьи
web-table-draws-short = Н
web-table-losses = Поражения
web-table-losses-short = П
web-table-points = Очки
web-table-rating = Рейтинг

web-title-screen = Общий экран · Card RTS
web-screen-link = Открыть общий экран
web-screen-matches = Сейчас играют
web-screen-no-matches = Сейчас матчей нет.
web-screen-leaders = Лучшие игроки
web-screen-address = Играйте на { $address }
web-screen-call = { $name }, ваш матч начался

web-plot-economy = Хозяйство
web-plot-attacks = атака
web-plot-attack = { $time }: { $name }, цель: { $target }, отражено { $blocked }%
web-history-button = Матчи
web-history = Ваши матчи
web-history-about = Чтобы посмотреть запись, положите файл в папку записей установленной игры.
web-history-none = Здесь у вас ещё нет завершённых матчей.
web-history-more = Показать более ранние
web-history-won = Победа, соперник: { $name }
web-history-lost = Поражение, соперник: { $name }
web-history-drawn = Ничья, соперник: { $name }
web-history-replay = Запись
web-history-replay-spoken = Запись для скачивания: { $name }, { $when }
