//! One version of the content, and how the API shows it.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use axum::body::Bytes;
use card_rts_api as api;
use card_rts_rules::catalog::{Achievement, Defence, DisplayInfo, FOLDER, Kind};
use card_rts_rules::{Catalog, GoodId, Plan};
use gridkit::content::{Content, File, fold_name};
use gridkit::text::{Report, has_extension};
use gridkit_host::{Languages, Sounds, Translator};
use sha2::{Digest, Sha256};

use crate::language;

const _: () = assert!(
    api::MAX_PICTURE == gridkit_host::MAX_PICTURE
        && api::MAX_PICTURES.0 == gridkit_host::MAX_PICTURES.0
        && api::MAX_PICTURES.1 == gridkit_host::MAX_PICTURES.1,
    "clients fetch as much as servers send"
);

static SHIPPED: LazyLock<Option<Catalog>> = LazyLock::new(|| {
    Catalog::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new())
});

/// Whether the game without mods has an achievement of this id.
pub(crate) fn is_shipped_achievement(id: &str) -> bool {
    SHIPPED.iter().flat_map(|catalog| &catalog.achievements).any(|known| known.info.id == id)
}

/// Content that matches can be played with.
pub(crate) struct ContentVersion {
    pub catalog: Arc<Catalog>,
    id: String,
    /// Whether its rules differ from the shipped ones. Names, texts and pictures do not count.
    pub modded: bool,
    /// What it was read from.
    pub files: Content,
    /// Only those of a server's present content are used, for all of its matches.
    pub languages: Arc<Languages>,
    pictures: BTreeMap<String, File>,
    /// Those that mods add or change, as `FOLDER/FILE`.
    modded_pictures: Vec<String>,
    sounds: OnceLock<Sounds>,
    /// The catalogue as it is sent, by the code of its language.
    rendered: Mutex<BTreeMap<String, (Translator, Bytes)>>,
}

impl ContentVersion {
    pub fn load(content: Content, report: &mut Report) -> Option<Self> {
        let catalog = Arc::new(Catalog::load(&content, report)?);
        let id = hex::encode(&Sha256::digest(ron::to_string(&*catalog).ok()?)[..8]);
        let modded = gridkit_host::modded_pictures(
            &content,
            &gridkit_assets::built_in(),
            &["card_rts/art", "common/icons"],
            report,
        );
        let short = |(path, _): (&str, _)| Some(path.split_once('/')?.1.to_owned());
        let languages = Arc::new(Languages::load(&content, FOLDER, report));
        Some(Self {
            pictures: pictures(&content),
            modded_pictures: modded.iter().filter_map(short).collect(),
            ..Self::new(catalog, id, content, languages)
        })
    }

    /// That of a stored match, from the files of its rules.
    pub fn stored(id: &str, content: Content) -> Option<Self> {
        let catalog = Arc::new(Catalog::load(&content, &mut Report::new())?);
        Some(Self::new(catalog, id.to_owned(), content, Arc::clone(&language::SHIPPED)))
    }

    /// For showing a match that is over: it has no files.
    pub fn of(catalog: Arc<Catalog>) -> Self {
        let languages = Arc::clone(&language::SHIPPED);
        Self { modded: false, ..Self::new(catalog, String::new(), Content::default(), languages) }
    }

    fn new(catalog: Arc<Catalog>, id: String, files: Content, languages: Arc<Languages>) -> Self {
        Self {
            modded: SHIPPED.as_ref().is_none_or(|shipped| !shipped.plays_as(&catalog)),
            catalog,
            id,
            files,
            languages,
            pictures: BTreeMap::new(),
            modded_pictures: Vec::new(),
            sounds: OnceLock::new(),
            rendered: Mutex::default(),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The catalogue as JSON. It is rendered once for each language, and again after a reload.
    pub fn json(&self, language: &Translator) -> Bytes {
        let mut rendered = self.rendered.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, json)) = rendered.get(language.code()).filter(|known| known.0 == *language)
        {
            return json.clone();
        }
        let json = serde_json::to_vec(&view(self, language)).expect("it has only strings for keys");
        let json = Bytes::from(json);
        rendered.insert(language.code().to_owned(), (language.clone(), json.clone()));
        json
    }

    /// A picture's bytes, by `FOLDER/FILE`.
    pub fn picture(&self, path: &str) -> Option<&[u8]> {
        self.pictures
            .get(&fold_name(path))
            .map(File::bytes)
            .filter(|bytes| bytes.len() <= api::MAX_PICTURE)
    }

    /// A sound's samples. A faulty sound is missing here, and `check` says why.
    pub fn sound(&self, id: &str) -> Option<Arc<[f32]>> {
        self.sounds.get_or_init(|| Sounds::load(&self.files, &mut Report::new())).samples(id)
    }

    /// The files that the rules come from: layer, path and bytes.
    pub fn files(&self) -> impl Iterator<Item = (usize, &str, &[u8])> {
        let layers = self.files.layers().iter().enumerate();
        let files = layers.flat_map(|(layer, bundle)| {
            bundle.iter().map(move |(path, file)| (layer, path, file.bytes()))
        });
        files.filter(|file| file.1.starts_with(FOLDER) && has_extension(file.1, "ron"))
    }
}

/// By `FOLDER/FILE`, in lower case.
fn pictures(content: &Content) -> BTreeMap<String, File> {
    let mut pictures = BTreeMap::new();
    for (short, folder) in [("art", "card_rts/art"), ("icons", "common/icons")] {
        for file in content.files_in(folder) {
            let extension =
                ["svg", "png"].into_iter().find(|extension| has_extension(file.name(), extension));
            pictures.extend(extension.map(|extension| {
                (format!("{short}/{}.{extension}", fold_name(file.stem())), file.clone())
            }));
        }
    }
    pictures
}

/// In the content's own words.
fn untranslated(info: &DisplayInfo) -> api::DisplayInfo {
    api::DisplayInfo {
        id: info.id.clone(),
        name: info.name.clone(),
        about: info.about.clone(),
        art: info.art.clone(),
    }
}

fn translated(info: api::DisplayInfo, language: &Translator) -> api::DisplayInfo {
    let [name, about] = [&info.name, &info.about].map(|text| language.content(text).to_owned());
    api::DisplayInfo { name, about, ..info }
}

pub(crate) fn info(info: &DisplayInfo, language: &Translator) -> api::DisplayInfo {
    translated(untranslated(info), language)
}

/// An achievement as a user keeps it: in the content's own words, for [`medal`] to translate.
pub(crate) fn achievement(achievement: &Achievement) -> api::Achievement {
    api::Achievement {
        info: untranslated(&achievement.info),
        medal: achievement.medal.id().to_owned(),
    }
}

pub(crate) fn medal(kept: &api::Achievement, language: &Translator) -> api::Achievement {
    api::Achievement { info: translated(kept.info.clone(), language), medal: kept.medal.clone() }
}

pub(crate) fn changes(
    catalog: &Catalog,
    amounts: impl IntoIterator<Item = (GoodId, i64)>,
) -> Vec<api::Change> {
    amounts
        .into_iter()
        .map(|(good, amount)| api::Change { id: catalog[good].info.id.clone(), amount })
        .collect()
}

pub(crate) fn blocks(catalog: &Catalog, defence: Option<&Defence>) -> BTreeMap<String, i64> {
    by_kind(catalog, defence.map_or(&[], |defence| &defence.blocks))
}

fn by_kind(catalog: &Catalog, blocks: &[(usize, i64)]) -> BTreeMap<String, i64> {
    blocks
        .iter()
        .map(|&(kind, percent)| (catalog.attack_kinds[kind].info.id.clone(), percent))
        .collect()
}

pub(crate) fn view(content: &ContentVersion, language: &Translator) -> api::Catalog {
    let catalog = &*content.catalog;
    let info = |of: &DisplayInfo| info(of, language);
    let changes = |amounts: &[(GoodId, i64)]| changes(catalog, amounts.iter().copied());
    let goods = |wanted: fn(&Kind) -> bool| {
        let goods = catalog.all_goods().filter(|good| wanted(&good.1.kind));
        let view = goods.map(|(id, good)| api::Good {
            info: info(&good.info),
            text: language.format(&catalog.good_text(id)),
            max: good.max,
            rates: changes(good.rates()),
            boosts: changes(good.boosts()),
            blocks: by_kind(catalog, good.blocks()),
            drains: changes(good.drains()),
        });
        view.collect()
    };
    let cards = catalog.all_cards().map(|(id, card)| api::Card {
        info: info(&card.info),
        group: catalog.groups[card.group].info.id.clone(),
        text: catalog.card_text(id).iter().map(|line| language.format(line)).collect(),
        cooldown: card.cooldown,
        demolish: card.demolish,
        lasts: card.does_last().then_some(card.lasts),
        per: card.per.map(|good| catalog[good].info.id.clone()),
        influence: changes(&[&card.own_influence.flows[..], &card.own_influence.boosts].concat()),
        rival_influence: changes(
            &[&card.rival_influence.flows[..], &card.rival_influence.boosts].concat(),
        ),
        later: changes(card.later.as_ref().map_or(&[], |later| &later.changes)),
        after: card.later.as_ref().map(|later| later.after),
        trap: changes(card.defence.as_ref().map_or(&[], |defence| &defence.trap)),
        razes: card.targeting.map_or(0, |aim| aim.razes),
        halts: card.targeting.map_or(0, |aim| aim.halts),
        requires: changes(&card.requires),
        own: changes(&card.own),
        opponent: changes(&card.opponent),
        attack: card.strike.map(|strike| catalog.attack_kinds[strike.kind].info.id.clone()),
        blocks: blocks(catalog, card.defence.as_ref()),
    });
    let named = |id: &str, name: &str| api::Named {
        id: id.to_owned(),
        name: language.content(name).to_owned(),
    };
    let town = catalog.terms.town.tiles().to_ascii(&Plan::legend()).unwrap_or_default();
    api::Catalog {
        id: content.id.clone(),
        modded: content.modded,
        resources: goods(|kind| matches!(kind, Kind::Resource { .. })),
        buildings: goods(|kind| matches!(kind, Kind::Building { .. })),
        upgrades: goods(|kind| matches!(kind, Kind::Upgrade { .. })),
        groups: catalog.groups.iter().map(|group| info(&group.info)).collect(),
        attack_kinds: catalog
            .attack_kinds
            .iter()
            .map(|kind| api::AttackKind { info: info(&kind.info), marcher: kind.marcher.clone() })
            .collect(),
        cards: cards.collect(),
        achievements: catalog
            .achievements
            .iter()
            .map(|of| medal(&achievement(of), language))
            .collect(),
        notifications: catalog.notifications.iter().map(|of| info(&of.info)).collect(),
        strengths: catalog.strengths.iter().map(|of| named(&of.id, &of.name)).collect(),
        styles: catalog.styles.iter().map(|of| named(&of.id, &of.name)).collect(),
        presets: catalog
            .presets
            .iter()
            .map(|of| api::Preset {
                id: of.id.clone(),
                name: language.content(&of.name).to_owned(),
                about: language.content(&of.about).to_owned(),
            })
            .collect(),
        pictures: content.modded_pictures.clone(),
        town: town.lines().map(str::to_owned).collect(),
    }
}

pub(crate) fn setup(setup: &card_rts_rules::Setup) -> api::Setup {
    api::Setup { preset: setup.preset.clone(), draft: setup.draft }
}
