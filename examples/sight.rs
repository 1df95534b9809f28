//! What a torch shows of a generated cave: `cargo run --example sight`.

use gridkit::{Grid, Pos, Rng, Size, field_of_view, generate};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let open = generate::cave(Size::new(21, 60)?, &mut Rng::new(5));
    let eye = open.find(true).min_by_key(|pos| pos.manhattan(Pos::new(10, 30))).ok_or("no cave")?;

    let mut picture = Grid::from_fn(open.size(), |pos| if open[pos] { ' ' } else { '░' });
    for pos in field_of_view(eye, 14, |pos| open.get(pos) != Some(&true)) {
        if let Some(glyph) = picture.get_mut(pos) {
            *glyph = if open[pos] { '·' } else { '█' };
        }
    }
    picture[eye] = '@';
    picture.rows().for_each(|row| println!("{}", String::from_iter(row)));
    Ok(())
}
