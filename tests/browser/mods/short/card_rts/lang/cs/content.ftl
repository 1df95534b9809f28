achievements-rout =
    .name = Debakl
    .about = Nenech soupeři žádnou Moc.
