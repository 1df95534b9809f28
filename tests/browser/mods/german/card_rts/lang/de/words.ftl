language-name = Deutsch
web-login-play = Spielen
web-tagline = <i id=x>Zwei Städte</i>
web-seat-waiting = Es wartet <i id=x>{ $name }</i>
# Faulty, in a way that shows only when it is used.
web-login-by-code = { web-login-by-code }

buildings-farm =
    .name = Bauernhof
