//! How a match ended, in words for those who did not play it.

use card_rts_rules::{Ending, Outcome};
use gridkit::{Phrase, phrase};

/// How a match was won, for someone who did not play it. A draw is told alike to all.
pub(super) fn tell(
    Outcome { winner, ending }: Outcome,
    names: &[Phrase; 2],
    power: Phrase,
) -> Option<Phrase> {
    let [winner, loser] = [winner?, winner?.other()].map(|seat| &names[seat.index()]);
    Some(match ending {
        Ending::PowerMax => phrase!("card-server-seen-power-max", winner = winner, power = power),
        Ending::PowerZero => phrase!("card-server-seen-power-zero", loser = loser, power = power),
        Ending::TimeLimit => phrase!("card-server-seen-on-time", winner = winner, power = power),
        Ending::Goal => phrase!("card-server-seen-goal", winner = winner),
        Ending::Resigned => phrase!("card-server-seen-resigned", loser = loser),
        Ending::Forfeit => phrase!("card-server-seen-forfeit", loser = loser),
    })
}

#[cfg(test)]
mod tests {
    use card_rts_rules::Seat;

    use super::*;
    use crate::language::english;

    #[test]
    fn an_ending_names_the_player_whom_it_is_about() {
        let names = ["Ada", "Bo"].map(Phrase::from);
        for (ending, subject) in [
            (Ending::PowerMax, "Bo reached"),
            (Ending::PowerZero, "Ada lost"),
            (Ending::TimeLimit, "Bo ahead"),
            (Ending::Resigned, "Ada resigned"),
            (Ending::Forfeit, "Ada was away"),
        ] {
            let told =
                |winner| tell(Outcome { winner, ending }, &names, "Power".into()).map(english);
            assert!(told(Some(Seat::Second)).unwrap().contains(subject), "{subject}");
            assert_eq!(told(None), None);
        }
    }
}
