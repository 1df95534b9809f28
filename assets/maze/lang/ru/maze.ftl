maze-bot-easy = Слабый бот
maze-bot-strong = Сильный бот
maze-random-title = Случайный { $rows }×{ $columns }
maze-random-about = Создан из зерна { $seed }.

maze-action-step = шаг
maze-action-go = идти
maze-action-stop = стоп
maze-action-left = влево
maze-action-right = вправо
maze-action-take = взять
maze-action-open = открыть
maze-action-keys = ключи
maze-action-use = применить
maze-action-give = отдать
maze-action-retreat = назад
maze-action-ping = метка
maze-action-say = чат

maze-effect-move = { $direction ->
    [north] шаг на север
    [east] шаг на восток
    [south] шаг на юг
   *[west] шаг на запад
}
maze-effect-hold = { $direction ->
    [north] после паузы будет шаг на север
    [east] после паузы будет шаг на восток
    [south] после паузы будет шаг на юг
   *[west] после паузы будет шаг на запад
}
maze-effect-face = { $direction ->
    [north] лицом на север
    [east] лицом на восток
    [south] лицом на юг
   *[west] лицом на запад
}
maze-effect-swap = обмен местами
maze-effect-kill = соперник впереди повержен
maze-effect-open = ворота открыты
maze-effect-take = ключ у вас
maze-effect-go = вы в пути
maze-effect-stop = вы стоите
maze-effect-count = у вас { $count } { $count ->
    [one] ключ
    [few] ключа
   *[other] ключей
}
maze-effect-push = ящик сдвинут
maze-effect-pull = рычаг переключён
maze-effect-use = бонус применён
maze-effect-give = ключ передан
maze-effect-retreat = возвращение к флажку
maze-effect-ping = клетка отмечена

maze-refusal-wall = на пути стена
maze-refusal-gate = на пути закрытые ворота
maze-refusal-locked = ворота заперты, а ключа у вас нет
maze-refusal-key = на пути ключ: возьмите его
maze-refusal-player = на пути другой игрок
maze-refusal-already-held = один шаг уже ждёт очереди
maze-refusal-no-key-ahead = впереди нет ключа
maze-refusal-no-gate-ahead = впереди нет закрытых ворот
maze-refusal-not-started = игра ещё не началась
maze-refusal-already-started = игра уже началась
maze-refusal-over = игра окончена
maze-refusal-dead = вы погибли
maze-refusal-away = у вас нет связи
maze-refusal-not-playing = вы не участвуете в этой игре
maze-refusal-full = мест нет: в игре уже четверо
maze-refusal-seat-taken = это место занято
maze-refusal-one-life = ваша единственная жизнь в этой игре истрачена
maze-refusal-no-room = в лабиринте нет свободной клетки для старта
maze-refusal-blocked = на пути преграда
maze-refusal-one-way = дверь пускает только в другую сторону
maze-refusal-crate = на пути ящик
maze-refusal-door = на пути закрытая дверь
maze-refusal-lever = на пути рычаг
maze-refusal-gems = для финиша нужно больше самоцветов
maze-refusal-carried = вас несёт пол
maze-refusal-finished = вы уже на финише
maze-refusal-no-pickup = у вас нет бонуса
maze-refusal-no-swap = вы и соперник впереди должны стоять на обычном полу
maze-refusal-no-key = у вас нет ключа
maze-refusal-no-friend = рядом нет друга
maze-refusal-not-coop = это только для командной игры
maze-refusal-no-checkpoints = в этих правилах нет флажков
maze-refusal-off-the-map = эта клетка за краем карты
maze-setup-delay = по этим правилам пауза — от { $least } до { $most } с
maze-setup-guards = стражей в игре может быть не больше { $most }

maze-denial-no-such-maze = такого лабиринта нет: { $hint }
maze-denial-no-such-rules = таких правил нет: { $hint }
maze-denial-maze-size = в лабиринте от { $least } до { $most } строк и столбцов
maze-denial-fog = эти правила скрывают лабиринт
maze-denial-cup-length = в кубке не больше { $most } лабиринтов

maze-news-began = Гонка началась.
maze-news-halted = Остановка: { $cause }.
maze-news-step-ran = Отложенный шаг сделан: { $effect }.
maze-news-step-failed = Отложенный шаг не удался: { $cause }.
maze-news-swapped = { $player } и { $other } меняются местами.
maze-news-key-taken = { $player } берёт ключ.
maze-news-gate-opened = { $player } открывает ворота.
maze-news-keys-dropped = { $player } роняет { $count ->
    [1] ключ
    [one] { $count } ключ
    [few] { $count } ключа
   *[other] { $count } ключей
}.
maze-news-killed-by-guard = { $player } гибнет от руки стража.
maze-news-killed = { $killer } наносит удар, и { $player } гибнет.
maze-news-respawned = { $player } снова на ногах.
maze-news-stuck = Лабиринт больше не пройти. Сыграйте заново.
maze-news-won = { $player } на финише и побеждает!
maze-news-all-dead = Все погибли. Побеждает лабиринт.
maze-news-hazard = { $player } наступает на смертельную клетку.
maze-news-retreated = { $player } возвращается к флажку.
maze-news-finished = { $player } на финише: { $place }-е место.
maze-news-caught = { $player } в клетке и ждёт помощи.
maze-news-freed = { $friend } открывает клетку. { $player } снова в игре.
maze-news-gave = { $player } передаёт ключ, его получает { $friend }.
maze-news-used = { $player } применяет бонус.
maze-news-trapped = { $player } попадает в капкан.
maze-news-exchanged = { $player } и { $other } меняются местами.
maze-news-escaped = Все выбрались. Команда побеждает!
maze-news-stopped = Раунд прерван.

maze-replay-won = Побеждает { $player }
maze-replay-lost = Побеждает лабиринт
maze-replay-escaped = Побеждает команда
maze-replay-stopped = Раунд прерван

maze-log-worked = ✔ { $command }: { $effect }
maze-log-walked = ✔ { $commands }
maze-log-failed = ✖ { $command }: { $cause }
maze-log-chat = { $player }: { $text }
maze-log-round = Раунд { $round }: { $title }
maze-log-empty = Ходите стрелками. Ваши действия появятся здесь.
maze-log-empty-replay = Здесь появятся события.
maze-chat-empty = Пока никто ничего не написал.
maze-chat-hint = Нажмите { $key }, чтобы написать
maze-line-hint = Enter: команда   { $key }: чат
maze-line-help = Команды: step ({ maze-action-step }), go ({ maze-action-go }), stop ({ maze-action-stop }), left ({ maze-action-left }), right ({ maze-action-right }), take ({ maze-action-take }), open ({ maze-action-open }), keys ({ maze-action-keys }), use ({ maze-action-use }), retreat ({ maze-action-retreat }), give ({ maze-action-give }), ping ({ maze-action-ping }), say ТЕКСТ ({ maze-action-say }). Список клавиш — F1.
maze-line-nothing-after = после этой команды ничего не пишется

maze-tagline = Ключи, стражи и гонка к выходу.
maze-play = Играть: { $title }
maze-campaign = Кампания
maze-choose = Выбрать лабиринт и ботов
maze-starting = Игра запускается…
maze-campaign-progress = Пройдено: { $done } из { $count }
maze-start-with-bots = Играть с ботами
maze-with-friends = Добавить игроков
maze-medal-gold = Золото
maze-medal-silver = Серебро
maze-medal-bronze = Бронза
maze-medal-time = Время на эту медаль
maze-best-time = Ваше лучшее время

maze-race-lost = Вы выбудете из этой гонки.
maze-companion-failed = Игрок не может войти

maze-mazes = Лабиринт
maze-random = Случайный
maze-any-size = Любого размера
maze-fog = Лабиринт скрыт туманом, пока вы его не пройдёте.
maze-size = Строки и столбцы
maze-keys = Ключи
maze-gates = Ворота
maze-gems = Самоцветы
maze-team-size = Сколько нужно игроков
maze-for-team = Команда из { $count }
maze-guards = Стражи
maze-fewest-steps = Наименьшее число шагов до финиша

maze-terms-rules = Режим: { $title }
maze-cup-off = Кубок: нет
maze-cup-off-about = Каждый раунд сам по себе.
maze-cup = Кубок из { $count }
maze-cup-about = Лабиринты подряд, на очки.
maze-cup-played = Сыграно: { $played } из { $count }.
maze-terms-another = Другой лабиринт
maze-terms-seed = Сейчас зерно — { $seed }.
maze-terms-delay = Пауза: { $whole },{ $fraction } с на шаг
maze-terms-guards = Стражи: { $count }
maze-terms-rows = Строки: { $count }
maze-terms-columns = Столбцы: { $count }
maze-spawn-marked = Старт: по меткам
maze-spawn-marked-about = На стартах самого лабиринта.
maze-spawn-fair = Старт: честный
maze-spawn-fair-about = Одинаково далеко от победы.
maze-spawn-random = Старт: случайный
maze-spawn-random-about = Где угодно вдали от победы.
maze-spawn-first = Старт: от угла
maze-spawn-first-about = В ряд от левого верхнего угла.
maze-contact-swap = Встреча: обмен
maze-contact-swap-about = Игроки меняются местами.
maze-contact-kill = Встреча: бой
maze-contact-kill-about = Шаг на игрока убивает его.

maze-seats-taken = Все четыре места заняты
maze-add-easy = + Слабый
maze-add-strong = + Сильный
maze-add-companion = + Игрок тут
maze-remove-companion = − Игрок тут
maze-no-companion = За этим компьютером больше никто не играет
maze-needs-gamepad = Клавиатуры хватает на двоих. Для ещё одного подключите геймпад
maze-sit-first = Сначала займите место
maze-needs-team = Нужно игроков: { $count }. Добавьте друга или бота
maze-keyboard = Клавиатура
maze-gamepad = Геймпад { $number }
maze-no-controls = Подключите геймпад

maze-you = Вы
maze-go = Вперёд!
maze-need-key = Нужен подходящий ключ
maze-need-gems = Нужно больше самоцветов
maze-need-pickup = Сначала найдите коробку
maze-need-rival = Меняться пока не с кем
maze-need-own-key = У вас нет ключа
maze-need-friend = Встаньте рядом с другом
maze-keys-gained = +{ $count } { $count ->
    [one] ключ
    [few] ключа
   *[other] ключей
}
maze-wins-fanfare = { $player } побеждает!
maze-stuck-banner = Лабиринт больше не пройти. { $key } — голос за реванш.
maze-typing-banner = Вы печатаете, поэтому клавиши не ходят. Esc вернёт в гонку.
maze-time-left = { $player } на финише! Осталось { $seconds } с.
maze-box = Коробка
maze-box-about = Даёт бонус, если у вас его нет. Отстающим достаются бонусы получше.

maze-goal = К сияющей двери! Стрелки: идти, брать ключи, открывать ворота.
maze-not-connected = Нет связи с сервером
maze-round-over = Раунд окончен. Наведите на игрока, чтобы увидеть его итоги.
maze-next-round = Вы играете со следующего раунда.
maze-watching = Вы наблюдаете.
maze-fell = Вы погибли. Посмотрите, чем кончится гонка.
maze-fell-for-now = Вы погибли. Возвращение через { $seconds }…
maze-you-placed = У вас { $place }-е место.
maze-you-are-held = Вы в клетке. К вам должен подойти друг.
maze-hint-walk = идти
maze-hint-chat = чат
maze-restart = Заново
maze-end-round = Прервать

maze-game-time = Общее время игры
maze-keys-held = Ключи на руках
maze-steps = Шаги
maze-own-time = Время в игре
maze-cup-points = Очки в кубке
maze-cup-round = Раунд кубка
maze-cup-won = Кубок получает
maze-killed-by-hazard = Гибель на опасной клетке
maze-retreated = Возвращается к флажку
maze-held = В клетке, пока не подойдёт друг
maze-place = { $place }-е место
maze-killed-by-guard = Гибель от руки стража
maze-killed-by = Смертельный удар: { $killer }
maze-winner = Победитель
maze-player-steps = Шаги: { $count }
maze-player-time = Время в игре: { $time }
maze-player-total = Общее время игры: { $time }
maze-you-win = Вы победили!
maze-wins = Победа: { $player }
maze-maze-wins = Победа лабиринта
maze-escaped = Все выбрались!
maze-stopped = Раунд прерван
maze-out-in = Время { $time }
maze-new-best = Рекорд: { $time }
maze-next-medal = { $medal } — за { $time }
maze-race-your-ghost = Теперь обгоните свой призрак
maze-total-time = Общее время { $time }
maze-next = Далее: { $title }
maze-stuck = Выхода нет
maze-stuck-about = До финиша не добраться
maze-only-bots = В игре одни боты
maze-only-bots-about = Смотрите или начните заново
maze-next-button = Дальше
maze-trial = F5 вернёт вас в редактор
maze-lobby = Лобби
maze-round-on = Раунд ещё идёт

maze-walk-up = Идти вверх
maze-walk-left = Идти влево
maze-walk-down = Идти вниз
maze-walk-right = Идти вправо
maze-keys-step = Шаг, бонус, отдать
maze-keys-go = Идти до упора
maze-stop = Стоп
maze-keys-left = Поворот влево
maze-keys-right = Поворот вправо
maze-keys-take = Взять ключ
maze-keys-open = Открыть ворота
maze-keys-count = Сколько ключей
maze-keys-right-use = Бонус, отдать (справа)
maze-keys-right-retreat = Назад, метка (справа)
maze-chat = Чат
maze-next-maze = Новый лабиринт
maze-keys-seat = Игрок или зритель
maze-pad-walk = Ходьба
maze-pad-go = До упора
maze-pad-zoom-out = Отдалить
maze-pad-zoom-in = Приблизить

maze-help = Доберитесь до сияющей двери. Страж убивает касанием и отмечает красным свой следующий шаг. Наведите мышь на клетку, чтобы узнать о ней. Команды вводятся словом в скобках.
maze-help-moving = Движение
maze-help-walk = Идти; также WASD
maze-help-use = { maze-action-use } (use); в команде { maze-action-give } (give)
maze-help-retreat = { maze-action-retreat } (retreat); в команде { maze-action-ping } (ping)
maze-help-commands = Классика и Аркада
maze-help-step = { maze-action-step } (step): на клетку вперёд
maze-help-go = { maze-action-go } (go): до преграды
maze-help-stop = { maze-action-stop } (stop)
maze-help-turn = { maze-action-left } (left), { maze-action-right } (right): поворот
maze-help-take = { maze-action-take } (take): ключ впереди
maze-help-open = { maze-action-open } (open): ворота впереди
maze-help-keys = { maze-action-keys } (keys): сколько их у вас
maze-help-other = Всё остальное
maze-help-type = Ввести команду; ↑ — прошлая
maze-help-chat = Чат (say)
maze-help-zoom = Масштаб, как и колесо мыши
maze-help-reset = Сбросить масштаб и сдвиг
maze-help-rematch = Голосовать за реванш
maze-help-restart = Начать заново или прервать
maze-help-next = После раунда: новый лабиринт
maze-help-lobby = После раунда: в лобби
maze-help-seat = Занять место или уступить его
maze-help-back = Назад

maze-brush-wall = Стена
maze-brush-floor = Пол
maze-brush-key = Ключ
maze-brush-gate = Ворота
maze-brush-finish = Финиш
maze-brush-start = Старт
maze-brush-link = Связь
maze-brush-route = Путь
maze-field-title = Название
maze-field-title-about = Как лабиринт называется в лобби.
maze-field-about = Описание
maze-field-about-about = Одна фраза для лобби.
maze-field-guards-about = Сколько их бродит в игре, если ведущий не решит иначе.
maze-field-gems-about = Сколько их открывает финиш. 0 — все.
maze-field-players-about = Больше 1 — лабиринт для команды.
maze-field-par = Норматив
maze-field-par-about = Секунды на золотую медаль. 0 — без медалей.
maze-field-look = Облик
maze-editor-playable = Можно играть.
maze-editor-team = Проходится командой из { $count }.
maze-editor-solved = Проходится за { $count } { $count ->
    [one] шаг
    [few] шага
   *[other] шагов
}.
maze-editor-counts = Ключи: { $keys }. Ворота: { $gates }.
maze-editor-new-title = Мой лабиринт
maze-editor-untitled = из редактора
