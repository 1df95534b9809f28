achievements-rout =
    .name = Разгром
    .about = Лишите соперника всей Власти.
