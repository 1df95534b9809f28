tower-terminal-gold = Золото { $gold }
tower-terminal-clock = Такт { $tick }, скорость { $speed }
tower-terminal-wave = Волна { $number }:
tower-terminal-step = Один такт
tower-terminal-buy = Выбрать тип, нанять
tower-terminal-name = Сохранить как:
