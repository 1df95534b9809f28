# What a server says, and why a client cannot reach one.

card-server-bot = { $strength } бот ({ $style })
card-server-replay-title = { $first } — { $second }
card-server-replay-won = Побеждает { $winner }
card-server-replay-drawn = Ничья

card-server-won-power-max = { $power } вашего города на максимуме.
card-server-lost-power-max = { $power } соперника на максимуме.
card-server-won-goal = Ваш город первым достиг цели.
card-server-lost-goal = Соперник первым достиг цели.
card-server-won-power-zero = { $power } соперника на нуле.
card-server-lost-power-zero = { $power } вашего города на нуле.
card-server-won-on-time = Время вышло, и впереди вы. Решает { $power }, затем здания, затем ресурсы.
card-server-lost-on-time = Время вышло, и впереди соперник. Решает { $power }, затем здания, затем ресурсы.
card-server-won-resigned = Соперник сдаётся.
card-server-lost-resigned = Вы сдались.
card-server-won-forfeit = Соперника не было слишком долго.
card-server-lost-forfeit = Вас не было слишком долго.
card-server-drawn-forfeit = Обоих игроков не было слишком долго.
card-server-drawn-level = Города равны во всём: { $power }, здания и ресурсы.

card-server-seen-power-max = { $winner }: { $power } на максимуме.
card-server-seen-goal = { $winner }: цель достигнута.
card-server-seen-power-zero = { $loser }: { $power } на нуле.
card-server-seen-on-time = Время вышло, и впереди { $winner }. Решает { $power }, затем здания, затем ресурсы.
card-server-seen-resigned = { $loser } сдаётся.
card-server-seen-forfeit = { $loser } отсутствует слишком долго.

card-server-unauthorized = вы не вошли, или срок входа истёк
card-server-wrong-login = неверное имя или пароль
card-server-wrong-code = код неверен, уже использован или устарел
card-server-name-length = имя должно содержать от 1 до { $limit } { $limit ->
        [one] символа
       *[other] символов
    }
card-server-name-not-plain = имя — это одна строка без управляющих символов
card-server-name-of-a-bot = так зовут бота
card-server-name-taken = это имя уже занято
card-server-full = этот сервер больше не принимает игроков
card-server-password-length = пароль должен содержать от { $shortest } до { $limit } { $limit ->
        [one] символа
       *[other] символов
    }
card-server-has-password = у вас уже есть пароль

card-server-room-name-length = название комнаты должно содержать от 1 до { $limit } { $limit ->
        [one] символа
       *[other] символов
    }
card-server-room-name-not-plain = название комнаты — это одна строка без управляющих символов
card-server-message-length = сообщение должно содержать от 1 до { $limit } { $limit ->
        [one] символа
       *[other] символов
    }
card-server-message-not-plain = сообщение — это одна строка без управляющих символов
card-server-room-full = оба места в этой комнате заняты
card-server-too-many-rooms = комнат достаточно: займите пустую
card-server-no-such-room = комнаты { $room } нет
card-server-room-not-a-number = id комнаты должен быть числом
card-server-not-in-room = сначала войдите в комнату

card-server-no-match = вы ещё не сыграли ни одного матча
card-server-not-resumed = ваш матч (номер { $number }) не удалось продолжить после перезапуска сервера. Он не засчитан, но сервер его сохранил
card-server-in-match = сначала доиграйте матч или сдайтесь
card-server-unknown-bot = в каталоге нет бота такой силы и такого стиля
card-server-request-id-length = `request_id` должен содержать от 1 до { $limit } { $limit ->
        [one] символа
       *[other] символов
    }, только печатных
card-server-paused = матч на паузе
card-server-not-solo = пауза есть только в матче против бота вне кубка
card-server-unknown-preset = такого вида матча нет
card-server-no-match-there = в этой комнате сейчас не играют
card-server-no-such-match = у вас нет завершённого матча с таким номером
card-server-no-such-user = другого игрока с таким именем нет
card-server-too-many-muted = вы скрыли слишком много игроков
card-server-unknown-rival = Кто-то

card-server-too-many-logins = слишком много неудачных попыток входа: повторите через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }
card-server-too-many-sign-ups = слишком много регистраций: повторите через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }
card-server-too-many-messages = слишком много сообщений: повторите через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }
card-server-too-many-requests = слишком много запросов: повторите через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }

card-server-no-such-route = такого пути нет: см. /api/openapi.json
card-server-wrong-method = этот путь не принимает такой метод
card-server-no-such-file = такого файла нет
card-server-no-such-picture = такой картинки нет
card-server-no-such-sound = такого звука нет
card-server-no-such-catalog = здесь нет матча с таким содержимым
card-server-invalid-query = неверные параметры адреса: { $cause }
card-server-body-late = тело запроса не пришло
card-server-body-too-large = тело запроса должно быть не больше { $limit } { $limit ->
        [one] байта
       *[other] байт
    }
card-server-body-unreadable = тело запроса не удаётся прочитать
card-server-body-unexpected = в теле запроса не тот JSON, что ожидался: { $cause }
card-server-unknown-caller = адрес отправителя неизвестен
card-server-stopping = сервер останавливается
card-server-database-down = сервер не может работать со своей базой данных ({ $cause })
card-server-failed = сбой сервера: { $cause }

card-server-no-game = с таким содержимым играть нельзя
card-server-cannot-listen = не удаётся открыть адрес { $address }: { $cause }
card-server-cannot-run = не удаётся запустить сервер: { $cause }
card-server-database-in-use = файл { $path } занят другой копией игры
card-server-database-newer = файл { $path } создан более новой версией игры
card-server-database-damaged = база данных { $path } повреждена и оставлена как есть: { $cause }. Восстановите её из резервной копии или уберите, чтобы начать заново
card-server-database-unusable = не удаётся использовать базу данных { $path }: { $cause }

card-server-database-folder = это папка
card-server-database-foreign = она принадлежит другой программе
card-server-database-short = она обрезана, или это не база данных
card-server-database-empty = она пуста; чтобы начать заново, удалите её
card-server-database-log = часть её файла `-wal` не читается
card-server-database-altered = объект `{ $table }` отсутствует или изменён

card-server-not-an-address = `{ $text }` — не адрес: введите имя компьютера или IP-адрес, при необходимости с `:ПОРТ` или `https://`
card-server-unknown-host = компьютер с таким именем не найден
card-server-not-running = по этому адресу сервер не запущен
card-server-silent = сервер не отвечает
card-server-connection-lost = соединение потеряно
card-server-unreachable = сервер недоступен: { $cause }
card-server-foreign = это не сервер Card RTS этой версии

## The cup
card-server-no-cup = кубка сейчас нет
card-server-cup-exists = кубок уже есть
card-server-cup-begun = кубок уже начался
card-server-cup-full = в кубке нет мест
card-server-cup-not-owner = начать кубок может только первый участник
card-server-cup-size = в кубке от { $least } до { $most } игроков
card-server-cup-room = Кубок, тур { $round }
