shell-reloaded = Содержимое перезагружено
shell-open-twice = Игра { $game } уже открыта. У обоих окон общие сохранения и настройки.
shell-hide = Скрыть
shell-restart = Заново
shell-rules-changed = Правила изменились.
shell-last-good-content = Игра использует последнюю исправную версию.
shell-still-works = Игра по-прежнему работает.
shell-more-faults = На экране «Моды» есть ещё { $count }.
shell-file-unreadable = Не удаётся прочитать файл
shell-change-not-saved = Изменение не сохранено
shell-defaults-used = { $cause }
    Файл оставлен как есть, используются значения по умолчанию.
shell-how-to-play = Как играть
shell-stay = Остаться
shell-close = Закрыть
shell-ok = ОК
shell-back = Назад
shell-just-now = только что
shell-minutes-ago = { $count } мин назад
shell-hours-ago = { $count } ч назад
shell-days-ago = { $count } { $count ->
    [one] день
    [few] дня
   *[other] дней
} назад
shell-your-name = Имя
shell-up-one-folder = На папку выше
shell-path = Путь
shell-open = Открыть
shell-help = Справка
shell-quit = Выход
shell-editor = Редактор
shell-replays = Записи
shell-mods = Моды
shell-settings = Настройки
settings-general = Для всех игр
settings-volume = Звук
settings-full-screen = Во весь экран
settings-reduced-motion = Меньше анимации
settings-press-a-key = Нажмите клавишу…
settings-no-key-changed = Ни одна клавиша не изменена
settings-usual-keys = Сбросить
settings-swapped = Занятые клавиши меняются местами.
settings-scale = Масштаб интерфейса: { $percent }%
settings-room = В окно помещается { $percent }%.
settings-on = вкл.
settings-off = выкл.
settings-keys = Клавиши в игре { $game }
settings-language = Язык: { $name }
settings-system-language = Язык: как в системе ({ $name })
servers-other-version = На этом сервере другая версия
servers-none = Ни один сервер не найден
servers-join = Войти на сервер
servers-address-hint = Имя компьютера или IP-адрес
servers-address = Или введите адрес
servers-address-first = Сначала введите адрес
servers-connect = Соединить
servers-type-address = { $cause }
    Введите ниже адрес сервера.
servers-looking = Идёт поиск серверов…
    Сервер появится здесь, когда друг создаст игру.
replays-unreadable = Не читается
replays-none = Записей пока нет
replays-watch = Смотреть
replays-stop-keeping = Не хранить
replays-keep = Хранить
replays-copy-path = Копировать путь
shell-copied = Скопировано
replays-empty = Записей пока нет.
    Записывается каждая партия, доигранная на этом компьютере.
replays-length = длина { $time }
replays-room = Сверх { $size } МиБ самые старые удаляются. Те, что вы храните, остаются.
replays-not-moved = Не удаётся переместить запись: { $cause }
replays-not-playable = Не удаётся воспроизвести запись: { $cause }
replays-kept = хранится
viewer-play = Пуск
viewer-pause = Пауза
viewer-again = Снова
viewer-leave = Выйти
viewer-differs = Расходится с записью
viewer-speed = Скорость { $rate }×
viewer-forward = +{ $seconds } с
viewer-back = −{ $seconds } с
mods-own-content = Содержимое самой игры
mods-off = Выключен
mods-always-on = Содержимое самой игры всегда включено
mods-given = Он указан через --mod, поэтому включён на этот запуск
mods-turn-on = Включить
mods-turn-off = Выключить
mods-new = Новый мод
mods-copy-path = Копировать путь к папке
mods-about = Моды упорядочены по именам папок. Если два мода меняют одно и то же, действует более поздний. Чтобы установить мод, перетащите его zip в это окно или положите его zip или папку сюда:
mods-edit-advice = Его файлы можно править в любом текстовом редакторе. Игра покажет изменение сразу после сохранения.
mods-new-advice = «Новый мод» положит туда небольшой пример с комментариями.
mods-set-twice = Задано двумя модами
mods-on = Включён
mods-loses = Действует «{ $other }»: { $what }
mods-wins = Перекрывает «{ $other }»: { $what }
mods-installed = Мод установлен: { $path }
mods-not-installed = Не удалось установить мод
mods-not-written = Не удалось записать мод: { $cause }
mods-errors = { $count } { $count ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
}
mods-warnings = { $count } { $count ->
    [one] предупреждение
    [few] предупреждения
   *[other] предупреждений
}
mods-conflicts = { $count } { $count ->
    [one] конфликт
    [few] конфликта
   *[other] конфликтов
}
pad-confirm = Подтвердить
pad-delete = Стереть
pad-done = Готово
pad-move = Выбор
pad-choose = Нажать
pad-type = Ввод
pad-space = Пробел
pad-capitals = Заглавные
pad-other-letters = Раскладка
pad-explain = Описание
pad-menu = Меню
