# The rules' refusals, and the texts that are made from the cards' data.

card-rule-match-over = матч уже окончен
card-rule-unknown-card = такой карты нет
card-rule-not-offered = этой карты нет в этом матче
card-rule-cooldown = карта будет готова через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }
card-rule-lacks = не хватает: { $name } (у вас { $have } из { $need })
card-rule-unmet = эта карта действует, только если { $condition }
card-rule-no-target = у соперника нет такой постройки, чтобы в неё целиться
card-rule-drafting = выбор карт ещё не закончен
card-rule-not-your-pick = сейчас выбираете не вы

card-rule-amount = { $name }{"\u00A0"}×{ $count }
card-rule-several = { $name }{"\u00A0"}×{ $count }
card-rule-block = { $kind } на{"\u00A0"}{ $percent }%
card-rule-boost = { $building } { $percent }%
card-rule-flow = { $name } { $rate } в минуту
card-rule-if-at-least = у вас { $name }: не меньше { $count }
card-rule-if-at-most = у вас { $name }: не больше { $count }
card-rule-if-rival-at-least = у соперника { $name }: не меньше { $count }
card-rule-if-rival-at-most = у соперника { $name }: не больше { $count }
card-rule-if-within = прошло не больше { $seconds } с
card-rule-if-after = прошло уже { $seconds } с
card-rule-if-ahead = у вас больше, чем у соперника ({ $name })
card-rule-if-behind = у вас меньше, чем у соперника ({ $name })
card-rule-if-under-attack = на вас идёт атака

card-rule-needs = Требуется: { $goods }.
card-rule-only-if = Только если { $conditions }.
card-rule-free = Бесплатно.
card-rule-costs = Цена: { $goods }.
card-rule-costs-rising = Цена в первый раз: { $goods }, затем каждый раз на{"\u00A0"}{ $percent }% больше.
card-rule-gives = Вы получите: { $goods }.
card-rule-gives-per = Даёт { $goods } за каждую единицу ({ $name }).
card-rule-demolishes = Сносит ваше новейшее простаивающее здание, а если таких нет — новейшее из тех, что тратят ресурсы.
card-rule-attacks = Вид атаки: { $kind }. Удар через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }.
card-rule-rival-loses = Соперник потеряет: { $goods }.
card-rule-plunders = Соперник потеряет: { $goods }. Ресурсы достанутся вам.
card-rule-rival-gets = Соперник получит: { $goods }.
card-rule-razes = Выберите вид построек соперника: будет разрушено { $count }.
card-rule-halts = Выберите вид построек соперника: { $seconds } с они дают на { $percent }% меньше.
card-rule-own-influence = На { $seconds } с: { $changes }.
card-rule-rival-influence = У соперника на { $seconds } с: { $changes }.
card-rule-later-gives = Через { $seconds } с даёт { $goods }.
card-rule-later-costs = Через { $seconds } с забирает { $goods }. Недостачу покроет { $power }.
card-rule-defends = На { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    } ослабляет атаки: { $blocks }.
card-rule-trap = Скрытая ловушка: в течение { $seconds } с один раз отражает { $blocks }.
card-rule-attacker-loses = Нападавший теряет { $goods }.
card-rule-attacker-gets = Нападавший получает { $goods }.
card-rule-ready-again = Снова готова через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }.

card-rule-power = Чтобы победить, доведите свою шкалу «{ $name }» до { $max } или шкалу соперника до нуля.
card-rule-no-income = { $name }: постоянного дохода нет.
card-rule-income = Постоянный доход в минуту: { $name }{"\u00A0"}×{ $count }. Здания не могут его тратить.
card-rule-converts = Каждое здание «{ $name }» даёт в минуту: { $outputs }. Тратит: { $inputs }.
card-rule-makes = Каждое здание «{ $name }» даёт в минуту: { $outputs }.
card-rule-uses = Каждое здание «{ $name }» тратит в минуту: { $inputs }.
card-rule-makes-nothing = Здание «{ $name }» само ничего не производит.
card-rule-building-blocks = { $name }: пока стоит, отражает { $blocks }.
card-rule-drains = { $name }: соперник теряет в минуту { $goods }.
card-rule-goal = Вы победите, когда у вас { $name }: { $count }.
card-rule-boosts = Каждый уровень улучшения «{ $name }» меняет выработку: { $boosts }.
card-rule-boosts-nothing = Улучшение «{ $name }» не меняет выработку.
