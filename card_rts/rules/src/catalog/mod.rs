//! Everything that the content files under `card_rts/` define.

mod audit;
mod cards;
mod condition;
mod effects;
mod fields;
mod goods;
mod presets;
mod setup;
mod trades;
mod triggers;

pub use cards::{AttackKind, Card, CardId, Defence, Group, Strike};
pub use condition::Condition;
pub use effects::{Influence, Later, Targeting};
pub use fields::DisplayInfo;
pub use goods::{Amounts, Good, GoodId, Kind};
use gridkit::content::Content;
use gridkit::text::{Fault, Report};
pub use presets::Preset;
use serde::Serialize;
pub use setup::{Lesson, MatchRules, Strength, Style};
pub use triggers::{Achievement, Medal, Notification};

use fields::Reader;

/// The folder of the content that this game reads.
pub const FOLDER: &str = "card_rts";

/// The content of a game, checked. Every id in it is an index into one of its own lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Catalog {
    /// The numbers of a match, and the plan of a town.
    pub terms: MatchRules,
    /// Resources, then buildings, then upgrades.
    pub goods: Vec<Good>,
    /// The resource that decides a match.
    pub power: GoodId,
    /// The groups of cards.
    pub groups: Vec<Group>,
    /// What defences tell apart.
    pub attack_kinds: Vec<AttackKind>,
    /// Every card.
    pub cards: Vec<Card>,
    /// Every achievement.
    pub achievements: Vec<Achievement>,
    /// Every notification.
    pub notifications: Vec<Notification>,
    /// How well bots play, weakest first. There is at least one.
    pub strengths: Vec<Strength>,
    /// What bots like. There is at least one.
    pub styles: Vec<Style>,
    /// The first match, step by step.
    pub lessons: Vec<Lesson>,
    /// The kinds of match to choose from.
    pub presets: Vec<Preset>,
}

impl Catalog {
    /// Reads the content. An entry with a fault is reported, and is then as it was before the mod
    /// that broke it, or left out. `None` if no match could be played with what remains.
    pub fn load(content: &Content, report: &mut Report) -> Option<Self> {
        let mut faults = Report::new();
        let catalog = Self::read(content, &mut faults);
        report.append(content.blame_removals(FOLDER, &faults));
        catalog
    }

    /// Whether every match goes the same with both. Names, texts and pictures may differ.
    pub fn plays_as(&self, other: &Self) -> bool {
        self.without_words() == other.without_words()
    }

    fn without_words(&self) -> Self {
        let mut bare = self.clone();
        let infos = bare
            .goods
            .iter_mut()
            .map(|of| &mut of.info)
            .chain(bare.groups.iter_mut().map(|of| &mut of.info))
            .chain(bare.attack_kinds.iter_mut().map(|of| &mut of.info))
            .chain(bare.cards.iter_mut().map(|of| &mut of.info))
            .chain(bare.achievements.iter_mut().map(|of| &mut of.info))
            .chain(bare.notifications.iter_mut().map(|of| &mut of.info));
        infos
            .flat_map(|info| [&mut info.name, &mut info.about, &mut info.art])
            .for_each(String::clear);
        let others = bare
            .attack_kinds
            .iter_mut()
            .map(|of| &mut of.marcher)
            .chain(bare.strengths.iter_mut().map(|of| &mut of.name))
            .chain(bare.styles.iter_mut().map(|of| &mut of.name))
            .chain(bare.presets.iter_mut().flat_map(|of| [&mut of.name, &mut of.about]))
            .chain(bare.lessons.iter_mut().map(|of| &mut of.text));
        others.for_each(String::clear);
        bare.terms.rooms.clear();
        bare
    }

    fn read(content: &Content, report: &mut Report) -> Option<Self> {
        let mut reader = Reader { content, report };
        let terms = setup::terms(&mut reader);

        let (groups, attack_kinds) = (cards::groups(&mut reader), cards::attack_kinds(&mut reader));
        let goods = goods::read(&mut reader, &attack_kinds);
        let cards = cards::read(&mut reader, &goods, &groups, &attack_kinds);
        let (strengths, styles) = (setup::strengths(&mut reader), setup::styles(&mut reader));
        let achievements = triggers::achievements(&mut reader, &goods, &strengths);
        let notifications = triggers::notifications(&mut reader, &goods);
        let lessons = setup::lessons(&mut reader, &goods, &cards);

        let presets = presets::read(&mut reader, &goods, &cards);
        let power =
            goods.iter().position(|good| good.info.id == goods::POWER && good.is_resource());
        for (is_missing, file, what) in [
            (terms.is_none(), "rules.ron", "a sound entry `match`"),
            (power.is_none(), "resources.ron", "a sound resource `power`"),
            (strengths.is_empty(), "strengths.ron", "at least one strength"),
            (styles.is_empty(), "styles.ron", "at least one style"),
        ] {
            if is_missing {
                let file = format!("{FOLDER}/{file}");
                report.push(Fault::in_file(&file, format!("the game needs {what}")));
            }
        }
        let (terms, power) = (terms?, GoodId(power?));
        (!strengths.is_empty() && !styles.is_empty()).then_some(Self {
            terms,
            goods,
            power,
            groups,
            attack_kinds,
            cards,
            achievements,
            notifications,
            strengths,
            styles,
            lessons,
            presets,
        })
    }

    /// Every good with its id.
    pub fn all_goods(&self) -> impl Iterator<Item = (GoodId, &Good)> {
        self.goods.iter().enumerate().map(|(index, good)| (GoodId(index), good))
    }

    /// Every card with its id.
    pub fn all_cards(&self) -> impl Iterator<Item = (CardId, &Card)> {
        self.cards.iter().enumerate().map(|(index, card)| (CardId(index), card))
    }

    /// The good that the files call `id`.
    pub fn good(&self, id: &str) -> Option<GoodId> {
        self.goods.iter().position(|good| good.info.id == id).map(GoodId)
    }

    /// The card that the files call `id`.
    pub fn card(&self, id: &str) -> Option<CardId> {
        self.cards.iter().position(|card| card.info.id == id).map(CardId)
    }
}

impl std::ops::Index<GoodId> for Catalog {
    type Output = Good;

    fn index(&self, id: GoodId) -> &Good {
        &self.goods[id.0]
    }
}

impl std::ops::Index<CardId> for Catalog {
    type Output = Card;

    fn index(&self, id: CardId) -> &Card {
        &self.cards[id.0]
    }
}
