//! A maze's `links`, `posts` and `routes`.

use gridkit::Pos;
use gridkit::content::Record;
use gridkit::path::astar;
use gridkit::text::{Report, Span, did_you_mean};

use super::rows::Rows;
use crate::guard::bearing;
use crate::{MAX_GUARDS, MAX_LINKS, Maze, Movement, Post, Start, Traits, Wiring};

/// The most tiles in one round of a patrol.
const MAX_TOUR: usize = 2048;

type Path = (Vec<Pos>, Span);

/// The three fields, as the file has them.
pub(super) struct Written {
    links: Vec<Path>,
    posts: Vec<((String, i32, i32), Span)>,
    routes: Vec<Path>,
}

impl Written {
    pub fn read(record: &mut Record) -> Self {
        let mut paths = |field| -> Vec<Path> {
            let paths = record.optional_list::<Vec<(i32, i32)>>(field).into_iter();
            let tiles =
                |path: Vec<_>| path.into_iter().map(|(row, col)| Pos::new(row, col)).collect();
            paths.map(|(path, place)| (tiles(path), place)).collect()
        };
        Self {
            links: paths("links"),
            routes: paths("routes"),
            posts: record.optional_list("posts"),
        }
    }

    pub fn resolve(&self, maze: &Maze, rows: &Rows, report: &mut Report) -> Wiring {
        Wiring { links: self.links(maze, rows, report), posts: self.posts(maze, rows, report) }
    }

    fn links(&self, maze: &Maze, rows: &Rows, report: &mut Report) -> Vec<(Pos, Pos)> {
        let mut wiring = Wiring::default();
        for (path, place) in self.links.iter().take(MAX_LINKS + 1) {
            let link = check_link(maze, &wiring, path);
            let link =
                link.map_err(|message| blame(maze, rows, path.first(), place).error(message));
            wiring.links.extend(report.keep(link));
        }
        let is_switch = |traits: &Traits| traits.lever || traits.plate;
        let doors =
            maze.find(|traits| traits.door).filter(|&door| wiring.sources(door).next().is_none());
        let doors: Vec<Pos> = doors.collect();
        let switches = maze.find(is_switch).filter(|&pos| wiring.targets(pos).next().is_none());
        let switches: Vec<Pos> = switches.collect();
        let pairs =
            switches.iter().flat_map(|&switch| doors.iter().map(move |&door| (switch, door)));
        wiring.links.extend(pairs.take(MAX_LINKS + 1));
        let (idle, message) = match (&switches[..], &doors[..]) {
            (_, []) => (&switches[..], "this opens no door"),
            ([], _) => (&doors[..], "no lever or plate works this door"),
            _ => (&[][..], ""),
        };
        idle.iter().take(20).for_each(|&pos| report.push(rows.span(pos).warning(message)));

        for pos in maze.find(|traits| traits.teleport.is_some()).take(MAX_LINKS + 1) {
            if wiring.targets(pos).next().is_none() {
                let far = next_landing(maze, pos).ok_or_else(|| {
                    let help = "add a tile of the kind that it leads to, or an entry in `links`";
                    rows.span(pos).error("this teleporter leads nowhere").with_help(help)
                });
                wiring.links.extend(report.keep(far).map(|far| (pos, far)));
            }
        }
        if wiring.links.len() > MAX_LINKS {
            let fault = rows.whole.error(format!("a maze has at most {MAX_LINKS} links"));
            report.push(fault.with_help("each lever or plate that `links` leaves out is linked to each door that it leaves out"));
        }
        wiring.links.sort_unstable();
        wiring.links
    }

    fn posts(&self, maze: &Maze, rows: &Rows, report: &mut Report) -> Vec<Post> {
        let pos_of = |((_, row, col), _): &((String, i32, i32), Span)| Pos::new(*row, *col);
        for (index, (route, place)) in self.routes.iter().enumerate().take(MAX_GUARDS as usize + 1)
        {
            let place = blame(maze, rows, route.first(), place);
            if !self.posts.iter().any(|post| route.first() == Some(&pos_of(post))) {
                report.push(place.error("a route begins on the tile of one of the `posts`"));
            } else if self.routes[..index].iter().any(|other| other.0.first() == route.first()) {
                report.push(place.error("this guard has a route already"));
            }
        }
        if let Some((_, place)) = self.posts.get(MAX_GUARDS as usize) {
            report.push(place.error(format!("a maze has at most {MAX_GUARDS} posts")));
        }
        let mut posts = Vec::new();
        for written @ ((id, ..), place) in self.posts.iter().take(MAX_GUARDS.into()) {
            let (pos, kinds) = (pos_of(written), &maze.layout.guards);
            let route = self.routes.iter().find(|route| route.0.first() == Some(&pos));
            let waypoints = route.map_or(&[][..], |route| &route.0[1..]);
            let post = match (0..).zip(kinds).find(|kind| kind.1.id == *id) {
                Some((kind, _)) => {
                    post(maze, kind, pos, waypoints).map_err(|message| place.error(message))
                }
                None => Err(place
                    .error(format!("there is no kind of guard `{id}`"))
                    .with_help(did_you_mean(id, kinds.iter().map(|kind| kind.id.as_str())))),
            };
            posts.extend(report.keep(post));
        }
        posts
    }
}

/// The tile in the map, which the editor can mark; or else the entry that names it.
fn blame(maze: &Maze, rows: &Rows, pos: Option<&Pos>, entry: &Span) -> Span {
    pos.filter(|&&pos| maze.tiles.size().contains(pos)).map_or(entry.clone(), |&pos| rows.span(pos))
}

fn check_link(maze: &Maze, wiring: &Wiring, path: &[Pos]) -> Result<(Pos, Pos), String> {
    let &[from, to] = path else {
        return Err("a link is two tiles, as in `[(1, 2), (3, 4)]`".to_owned());
    };
    let traits = |pos: Pos| {
        let tile = maze.tiles.get(pos).ok_or_else(|| format!("{pos} is outside the map"))?;
        Ok::<_, String>(maze.layout.tiles.traits(*tile))
    };
    let (source, target) = (traits(from)?, traits(to)?);
    if wiring.links.contains(&(from, to)) {
        Err(format!("the link from here to {to} is given twice"))
    } else if source.lever || source.plate {
        target
            .door
            .then_some((from, to))
            .ok_or_else(|| format!("this is linked to {to}, which is no door"))
    } else if source.teleport.is_none() {
        Err("a link begins here, but this is no lever, plate or teleporter".to_owned())
    } else if wiring.targets(from).next().is_some() {
        Err("a teleporter leads to only one tile".to_owned())
    } else if from == to || !is_landing(target) {
        Err(format!("this teleporter leads to {to}, where nobody can land"))
    } else {
        Ok((from, to))
    }
}

fn is_landing(traits: &Traits) -> bool {
    !(traits.blocks() || traits.door || traits.finish)
}

/// The next tile in reading order of the kind that a teleporter leads to.
fn next_landing(maze: &Maze, from: Pos) -> Option<Pos> {
    let kind = maze.layout.tiles.traits(maze.tiles[from]).teleport?;
    let all = || maze.tiles.find(kind).filter(|&pos| pos != from);
    let next = all().find(|&pos| pos > from).or_else(|| all().next());
    next.filter(|_| is_landing(maze.layout.tiles.traits(kind)))
}

pub(crate) fn post(maze: &Maze, kind: u8, pos: Pos, waypoints: &[Pos]) -> Result<Post, String> {
    let (set, size) = (&maze.layout.tiles, maze.tiles.size());
    // A door may be open by the time that the guard gets there.
    let is_open =
        |at: Pos| maze.tiles.get(at).is_some_and(|tile| set.admits_guards(tile.switched(true)));
    if !is_open(pos) || maze.starts.iter().any(|start| start.pos == pos) {
        return Err(format!("a guard cannot stand at {pos}"));
    } else if let Some(outside) = waypoints.iter().find(|&&at| !size.contains(at)) {
        return Err(format!("this guard's route has {outside}, which is outside the map"));
    }
    let mut tour = vec![pos];
    if maze.layout.guards[usize::from(kind)].movement == Movement::Patrol {
        for &to in waypoints {
            let way = astar(size, tour[tour.len() - 1], to, is_open);
            let way = way.ok_or_else(|| format!("this guard cannot walk to {to} on its route"))?;
            tour.extend(&way[1..]);
            if tour.len() > MAX_TOUR / 2 {
                return Err(format!("a route is at most {} steps long", MAX_TOUR / 2));
            }
        }
        if tour.len() == 1 {
            return Err("this guard patrols, and needs an entry in `routes`".to_owned());
        } else if tour.pop_if(|last| *last == pos).is_none() {
            let back: Vec<Pos> = tour[1..tour.len() - 1].iter().rev().copied().collect();
            tour.extend(back);
        }
    }
    let facing = match tour.get(1).or(waypoints.first()) {
        Some(&next) => bearing(pos, next),
        None => Start::looking_out(&maze.tiles, pos).facing,
    };
    Ok(Post { kind, pos, waypoints: waypoints.to_vec(), tour, facing })
}
