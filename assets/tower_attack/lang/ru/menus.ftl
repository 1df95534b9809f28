tower-tagline = На этот раз волна — это вы.
tower-continue = Продолжить
tower-campaign = Кампания
tower-campaigns = Кампании
tower-choose-campaign = Выбрать
tower-campaign-progress = Пройдено: { $won } из { $all }
tower-new-game = Новая игра
tower-versus-mode = Дуэль
tower-load = Загрузить
tower-no-save = Сохранений пока нет

tower-level-locked = Сначала пройдите уровень «{ $title }»
tower-no-levels = Уровней нет
tower-start = В атаку
tower-start-defence = В оборону
tower-side-attack = Вы в атаке
tower-side-defend = Вы в обороне
tower-endless-one-side = В бесконечной осаде вы всегда атакуете
tower-another-map = Другая карта
tower-open-file = Открыть файл
tower-files-heading = Открыть карту или сохранение
tower-defender = Защитник: { $difficulty }
tower-attacker = Атакующий: { $difficulty }
tower-attacker-about = Чем сильнее атакующий, тем больше у него золота.
tower-easy-about = Строит наугад.
tower-normal-about = Держит ваши пути под огнём.
tower-hard-about = Обстреливает и удлиняет ваши пути, подстраивается под ваше последнее войско.
tower-expert-about = Испытывает стены, башни и улучшения против войск, которые вы можете послать.
tower-skirmish-about = Новая карта, все типы бойцов и башен.
tower-endless-about = Урон воротам приносит золото, а оборона всё крепнет. Сколько урона вы нанесёте?
tower-defend-about = Стройте башни и стены и держитесь, пока у атакующего не кончится золото.
tower-your-gold = Ваше золото
tower-best-score = Ваш лучший счёт против этого защитника
tower-versus = против

tower-file-warnings = Об этом файле
tower-cannot-open = Не удаётся открыть файл
tower-fault-in-file = В файле { $file }: { $fault }
tower-fault-at-line = В файле { $file }, строка { $line }: { $fault }

tower-saves-heading = Загрузить игру
tower-saves-empty = Сохранений пока нет.
    Сохраниться можно в меню осады. Игра сохраняется и сама.
tower-autosave-name = Автосохранение { $number }
tower-save-unreadable = Не читается
tower-save-summary = { $title }, { $difficulty } защитник, { $state }, { $gold } { $gold ->
    [one] монета
    [few] монеты
   *[other] монет
}
tower-save-won = победа
tower-save-lost = поражение
tower-save-running = идёт штурм
tower-save-planning = перед { $number }-м штурмом

tower-save = Сохранить
tower-save-heading = Сохранить игру
tower-save-exists = Сохранение с таким именем уже есть.
tower-save-name-reserved = Имена на «autosave» заняты автосохранениями
tower-save-foreign-file = файл { $path } не является сохранением этой игры и оставлен как есть
tower-replace = Заменить
tower-cancel = Отмена
tower-not-saved = Не сохранено
tower-saved-as = Сохранено как «{ $name }».
tower-autosave-failed = Сбой автосохранения
tower-autosave-failed-because = сбой автосохранения: { $cause }
tower-autosave-failed-on-quitting = Осада не сохранена: { $cause }.

tower-quit-question = Выйти из игры?
tower-quit-fresh = В этой осаде ещё ничего не произошло.
tower-quit-saved = Осада сохранена, кнопка «Продолжить» вернёт вас к ней.
tower-quit-unsaved = Выйти без сохранения
tower-save-and-quit = Сохранить и выйти

tower-replay-won = Победа, { $difficulty } защитник
tower-replay-lost = Поражение, { $difficulty } защитник
tower-replay-held = Осада отбита, { $difficulty } атакующий
tower-replay-fell = Поражение, { $difficulty } атакующий
