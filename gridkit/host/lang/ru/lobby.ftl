lobby-games = Игры
lobby-games-asking = Запрос к серверу…
lobby-games-busy = Ждём ответа сервера
lobby-games-empty = Здесь пока нет игр.
    Создайте свою, и другие смогут в неё войти.
lobby-games-full = Мест нет: { $players }
lobby-games-join = Войти в игру
lobby-games-new = Новая игра
lobby-games-none = Игр пока нет
lobby-games-on = На сервере { $address }
lobby-games-on-own = На вашем сервере с адресом { $address }
lobby-games-over = Между раундами: { $players }
lobby-games-running = Идёт игра: { $players }
lobby-games-waiting = Ждёт игроков: { $players }
lobby-games-watch = Смотреть
lobby-guests-lose = { $count ->
    [1] На вашем сервере ещё { $count } игрок, и его игра прервётся.
    [one] На вашем сервере ещё { $count } игрок, и их игры прервутся.
    [few] На вашем сервере ещё { $count } игрока, и их игры прервутся.
   *[other] На вашем сервере ещё { $count } игроков, и их игры прервутся.
}
lobby-host = Создать игру в сети
lobby-join-lan = Найти игру в сети
lobby-back-to-server = На свой сервер
lobby-leave = Уйти
lobby-leave-question = Покинуть игру?
lobby-leave-queue = Не ждать
lobby-nobody-seated = Все места пусты
lobby-only-owner = Менять эту игру может только { $owner }
lobby-players = Игроки
lobby-ready = Готово
lobby-reconnecting = Восстановление связи…
lobby-connecting = Подключение…
lobby-cancel = Отмена
lobby-cannot-connect = Не удаётся подключиться
lobby-cannot-host = Не удаётся запустить сервер
lobby-denied = Не получилось
lobby-disconnected = Связь прервана
lobby-friends-join = Адрес для друзей: { $address }
lobby-rematch = Реванш
lobby-remove-bot = Убрать бота
lobby-no-bot = Ботов нет
lobby-rounds-won = Выигранные раунды
lobby-away = Нет связи
lobby-seat-bot = Компьютер
lobby-seat-free = Свободное место
lobby-seat-not-ready = Готовится
lobby-seat-ready = Ждёт старта
lobby-seat-owner = { $state }, ведёт игру
lobby-server-name = Сервер игрока { $host }
lobby-sit = Играть
lobby-stand = В зрители
lobby-spectators = Зрители: { $names }
lobby-start = Начать
lobby-stop-hosting = Закрыть сервер (гостей: { $count })
lobby-stop-hosting-question = Закрыть сервер?
lobby-stop-hosting-yes = Закрыть
lobby-vote = { $label } { $ready }/{ $voters }
lobby-vote-waiting = Ждём
lobby-waiting-for = Ждём ответа от { $address }
lobby-quit-question = Выйти из игры?
lobby-reconnecting-banner = Восстановление связи… Место останется за вами минуту.
lobby-queued = Вы получите первое свободное место или, между раундами, место бота.
