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

card-rule-amount = { $name }{"\u00A0"}×{ $count }
card-rule-several = { $name }{"\u00A0"}×{ $count }
card-rule-block = { $kind } на{"\u00A0"}{ $percent }%
card-rule-boost = { $building } { $percent }%

card-rule-needs = Требуется: { $goods }.
card-rule-free = Бесплатно.
card-rule-costs = Цена: { $goods }.
card-rule-costs-rising = Цена в первый раз: { $goods }, затем каждый раз на{"\u00A0"}{ $percent }% больше.
card-rule-gives = Вы получите: { $goods }.
card-rule-demolishes = Сносит ваше новейшее простаивающее здание, а если таких нет — новейшее из тех, что тратят ресурсы.
card-rule-attacks = Вид атаки: { $kind }. Удар через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }.
card-rule-rival-loses = Соперник потеряет: { $goods }.
card-rule-plunders = Соперник потеряет: { $goods }. Ресурсы достанутся вам.
card-rule-rival-gets = Соперник получит: { $goods }.
card-rule-defends = На { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    } ослабляет атаки: { $blocks }.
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
card-rule-boosts = Каждый уровень улучшения «{ $name }» меняет выработку: { $boosts }.
card-rule-boosts-nothing = Улучшение «{ $name }» не меняет выработку.
