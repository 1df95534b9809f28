//! How long a tick and a defender's turn take: `cargo bench -p tower_attack_rules`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{Grid, Pos, Rng, Simulation, Size, Tick};
use tower_attack_rules::{
    Autopilot, Catalog, Command, Defender, Difficulty, Game, Goal, Level, Side, Tile,
};

const TICKS: u32 = 400;
const RUNS: usize = 7;

/// Every shipped type on a square of ramparts with gaps, from three entrances to one gate.
fn level(catalog: &Catalog, side: u8) -> Level {
    let (last, mut rng) = (i32::from(side), Rng::new(1));
    let square =
        Size::new(usize::from(side) + 1, usize::from(side) + 1).expect("the size is allowed");
    let tiles = Grid::from_fn(square, |pos| match (pos.row, pos.col) {
        (row, 0) if row % (last / 4) == 0 && (1..4).contains(&(row / (last / 4))) => {
            Tile::Entrance(u8::try_from(row / (last / 4)).unwrap_or(1))
        }
        (row, col) if (row, col) == (last / 2, last) => Tile::Gate,
        (row, col) if col % 8 == 4 && (row + col * 3) % 16 > 3 => Tile::Wall,
        (_, col) if col % 8 == 0 && col > 0 && rng.percent(10) => Tile::Wall,
        _ => Tile::Floor,
    });
    Level { tiles, goal: Goal::Gate(1_000_000), budget: 0, income: 0, ..catalog.skirmish(0) }
}

/// Milliseconds a tick, and how many attackers and towers are left.
fn siege(catalog: &Catalog, attackers: usize) -> (f64, usize, usize) {
    let (mut level, mut rng) = (level(catalog, 255), Rng::new(2));
    // Nobody dies, so that the load stays what it claims to be. Towers do fall.
    level.attackers.iter_mut().for_each(|of| of.health = 1_000_000);
    // Half stand on walls, and half on floor between the ramparts.
    let mut walls: Vec<Pos> = level.tiles.find(Tile::Wall).collect();
    let mut plots: Vec<Pos> =
        level.tiles.find(Tile::Floor).filter(|pos| pos.col % 8 == 2 && pos.row % 2 == 1).collect();
    rng.shuffle(&mut walls);
    rng.shuffle(&mut plots);
    walls.splice(..0, plots.into_iter().take(250));
    level.placed = walls
        .into_iter()
        .take(500)
        .enumerate()
        .map(|(index, pos)| (index % level.towers.len(), pos))
        .collect();
    let floor: Vec<Pos> = level.tiles.find(Tile::Floor).filter(|pos| pos.col < 160).collect();
    let kinds = level.attackers.len();
    let mut game = Game::new(Arc::new(level), Difficulty::Normal, 0);
    while game.attackers().len() < attackers {
        game.place_attacker(rng.below(kinds), floor[rng.below(floor.len())]);
    }
    let began = Instant::now();
    for _ in 0..TICKS {
        std::hint::black_box(game.tick());
    }
    (
        began.elapsed().as_secs_f64() * 1000.0 / f64::from(TICKS),
        game.attackers().len(),
        game.towers().len(),
    )
}

/// Milliseconds for the turn in which a hard defender answers a mixed army with 20 towers.
fn turn(catalog: &Catalog) -> f64 {
    let mut level = level(catalog, 63);
    level.towers.iter_mut().for_each(|of| of.cost = 1);
    level.income = 20;
    level.money = 10_000;
    let kinds = level.attackers.len();
    let mut game = Game::new(Arc::new(level), Difficulty::Hard, 0);
    for command in
        (0..kinds).map(|kind| Command::Enlist { wave: kind % 3, kind }).chain([Command::Release])
    {
        game.apply(&command).expect("the army is affordable");
    }
    while game.is_running() {
        game.tick();
    }
    let began = Instant::now();
    Defender::take_turn(&mut game);
    assert_eq!(game.towers().len(), 20);
    began.elapsed().as_secs_f64() * 1000.0
}

/// Milliseconds for the slowest of the expert's turns, in ten skirmishes against the autopilot.
fn slowest_expert_turn(catalog: &Catalog) -> f64 {
    let mut slowest = Duration::ZERO;
    for seed in 0..10 {
        let mut game =
            Game::open(Arc::new(catalog.skirmish(seed)), Difficulty::Expert, seed, Side::Attacker);
        while game.outcome().is_none() {
            let began = Instant::now();
            Defender::take_turn(&mut game);
            slowest = slowest.max(began.elapsed());
            let next = game.now() + Tick(1);
            Autopilot::default().play(&mut game, next);
        }
    }
    slowest.as_secs_f64() * 1000.0
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() {
    let catalog = Catalog::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new())
        .expect("the shipped content loads");
    let [few, many, most] = [1000, 10_000, 100_000].map(|attackers| {
        let runs: Vec<_> = (0..RUNS).map(|_| siege(&catalog, attackers)).collect();
        let tick = median(runs.iter().map(|run| run.0).collect());
        println!("{attackers:>7} attackers, 500 towers: {tick:.3} ms a tick ({} and {} left after {TICKS})", runs[0].1, runs[0].2);
        tick
    });
    let turn = median((0..RUNS).map(|_| turn(&catalog)).collect());
    println!("a hard turn of 20 towers on 64x64: {turn:.2} ms");
    println!("the slowest expert turn: {:.0} ms", slowest_expert_turn(&catalog));
    println!(
        r#"{{"tick_ms":{many:.3},"growth_to_10000":{:.2},"growth_to_100000":{:.2},"turn_ms":{turn:.2}}}"#,
        many / few,
        most / many
    );
}
