# The mod's texts in Czech. The English ones are in the .ron files.
# A key is the table's name, a hyphen and the id. A level's id is its file's name.
# A language model wrote these, and no native speaker has reviewed them.

attackers-crab =
    .name = Útesový krab
attackers-smuggler =
    .name = Pašerák

towers-harpoon =
    .name = Harpunové dělo
towers-lighthouse =
    .name = Maják

abilities-breaker =
    .name = Příboj

campaigns-drowned_coast =
    .title = Zatopené pobřeží
    .about = Moře ti vzalo vesnici a páni z přístavů zavřeli brány. Otevři je.

levels-coast-1-shingle =
    .title = Oblázková pláž
    .about = S Pěšáky jsou harpuny hned hotové. Útesový krab je dražší, ale od jeho krunýře se odrážejí.
levels-coast-2-cove =
    .title = Pašerácká zátoka
    .about = Přímou cestu hlídají majáky. Vyber Pašeráka a sleduj, jak se trasa stočí do jeskyní.
levels-coast-3-seawall =
    .title = Mořská hráz
    .about = Děla se tísní u jediného průchodu. Zaplav je Příbojem a nech kraby, ať je strhnou.
levels-coast-4-light =
    .title = Poslední světlo
    .about = Severní molo lemují harpuny, jižní majáky. Pošli každého útočníka tam, kde utrpí nejméně.
