use masume_grid::Pos;
use masume_polyomino::rules::{
    Action, Battle, Bot, ByColour, Colour, Difficulty, Event, Gesture, Phase, Polyomino, Prize, Refusal, SECOND,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{drawing, tuned};

fn battle(changes: &str, boss: &str, seed: u64) -> Battle {
    Battle::new(tuned(Difficulty::Easy, changes).unwrap(), Some(drawing(boss)), seed)
}

fn wait(battle: &mut Battle, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| battle.tick(&mut events));
    events
}

fn kill(battle: &mut Battle, pad: usize) -> Vec<Event> {
    let mut events = Vec::new();
    for pos in battle.pads()[pad].canvas().unwrap().0.solution().to_vec() {
        battle.act(Action::Draw(pad, Gesture::Grab(pos)), &mut events).unwrap();
    }
    events
}

fn levels(battle: &Battle) -> [u32; 3] {
    Colour::ALL.map(|colour| battle.meters().level(colour))
}

const STANDARD: &str = "easy.damage_percent = 100\nplayer.attack_cost = 300\n";

#[test]
fn a_minion_attacks_once_a_lap_at_an_edge_a_second() {
    let mut battle = battle(&format!("{STANDARD}boss.edges_per_minute = 0\nminions.respawn_seconds = 120"), "#", 1);
    let lap = battle.pads()[1].canvas().unwrap().0.outline().len() as u32 * SECOND;
    let attacks = |events: Vec<Event>| events.into_iter().filter(|event| *event == Event::MinionAttacked(1)).count();
    assert_eq!((attacks(wait(&mut battle, lap - 1)), attacks(wait(&mut battle, 1))), (0, 1));
}

#[test]
fn a_boss_attack_costs_five_and_hastes_the_minions_for_five_seconds_up_to_double() {
    let mut single = battle(STANDARD, "##", 1);
    wait(&mut single, 6 * SECOND);
    assert_eq!((levels(&single)[1], single.haste_percent()), (995, 3));
    wait(&mut single, 5 * SECOND);
    assert_eq!(single.haste_percent(), 0);

    let forty_singles = ["#.", ".#", "#.", ".#"].map(|pair| pair.repeat(10)).join("/");
    let mut swarm = battle(STANDARD, &forty_singles, 1);
    wait(&mut swarm, 4 * SECOND);
    assert_eq!((levels(&swarm)[1], swarm.haste_percent()), (800, 100));
}

#[test]
fn a_kill_pays_its_points_heals_at_a_quarter_and_widens_the_sectors_of_its_ends() {
    let mut battle = battle("boss.damage = 500\nminions.respawn_seconds = 6", "#", 1);
    wait(&mut battle, 4 * SECOND);
    let (before, widths) = (levels(&battle), battle.sector_widths());
    let minion = battle.pads()[1].canvas().unwrap().0.clone();
    let points = minion.points(minion.solution(), battle.numbers());
    assert!(!kill(&mut battle, 1).contains(&Event::SweptClean));
    assert_eq!(levels(&battle), [points.0[0], before[1] + points.0[1] / 4, points.0[2]]);

    let ends = [minion.cells().next(), minion.cells().last()].map(|end| end.unwrap().1);
    let widened = Colour::ALL.map(|colour| widths[colour] + ends.iter().filter(|&&end| end == colour).count() as u16);
    assert_eq!(battle.sector_widths(), ByColour(widened));
}

#[test]
fn killing_the_last_minion_adds_sixty_and_another_comes_after_six_seconds() {
    let mut battle = battle("", "####", 1);
    let minion = battle.pads()[1].canvas().unwrap().0.clone();
    assert!(kill(&mut battle, 1).contains(&Event::SweptClean));
    assert_eq!(levels(&battle)[0], minion.points(minion.solution(), battle.numbers()).0[0] + 60);
    assert!(!wait(&mut battle, 6 * SECOND - 1).contains(&Event::Arrived(1)));
    assert_eq!(wait(&mut battle, 1), [Event::Arrived(1)]);
}

#[test]
fn a_blast_kills_all_minions_and_pays_their_cells() {
    let mut battle = battle("player.blast_cost = 60\nplayer.attack_cost = 9000", "####", 1);
    assert_eq!(battle.act(Action::Blast, &mut Vec::new()), Err(Refusal::BlastNotReady));
    kill(&mut battle, 1);
    assert_eq!(battle.act(Action::Blast, &mut Vec::new()), Err(Refusal::NoMinion));
    wait(&mut battle, 6 * SECOND);
    let minions = battle.pads().iter().filter_map(|pad| pad.canvas());
    let red_cells = minions.flat_map(|(minion, _)| minion.cells()).filter(|cell| cell.1 == Colour::Red).count() as u32;
    let before = levels(&battle)[0];
    battle.act(Action::Blast, &mut Vec::new()).unwrap();
    assert!(battle.pads().iter().all(|pad| pad.canvas().is_none()));
    assert_eq!(levels(&battle)[0], before + 10 * red_cells);
}

#[test]
fn an_attack_stops_time_and_only_a_perfect_stamp_spins_again() {
    let (mut numbers_seen, mut stamps_seen) = (0, 0);
    for seed in 0..30 {
        let mut battle = battle("player.attack_cost = 10", "#######/#######/#######", seed);
        assert_eq!(battle.act(Action::Attack, &mut Vec::new()), Err(Refusal::AttackNotReady));
        kill(&mut battle, 1);
        battle.act(Action::Attack, &mut Vec::new()).unwrap();
        let prize = loop {
            if let Some(&Event::Awarded(prize)) = wait(&mut battle, 1).first() {
                break prize;
            }
        };
        assert_eq!(battle.tally().ticks, 0);
        match prize {
            Prize::Number(count) => {
                numbers_seen += 1;
                assert!((5..=10).contains(&count));
                assert_eq!(
                    (battle.boss().left().cells().count() as u32, battle.phase()),
                    (21 - count, &Phase::Fighting)
                );
            }
            Prize::Stamp(stamp) => {
                stamps_seen += 1;
                assert_eq!(battle.act(Action::Stamp(Pos::new(12, 1)), &mut Vec::new()), Err(Refusal::StampMisses));
                let overhangs = |&middle: &Pos| {
                    (1..stamp.cells_around(middle).count()).contains(&battle.boss().hits(stamp, middle).len())
                };
                let (mut off_edge, middle) = (battle.clone(), battle.boss().left().cells().find(overhangs).unwrap());
                off_edge.act(Action::Stamp(middle), &mut Vec::new()).unwrap();
                battle.act(Action::Stamp(Pos::new(3, 1)), &mut Vec::new()).unwrap();
                std::assert_matches!((battle.phase(), off_edge.phase()), (Phase::Spinning(_), Phase::Fighting));
            }
        }
    }
    assert!(numbers_seen > 0 && stamps_seen > 0);
}

#[test]
fn doing_nothing_loses() {
    let mut battle = battle("", "####", 1);
    wait(&mut battle, 180 * SECOND);
    assert_eq!((battle.phase(), levels(&battle)[1]), (&Phase::Lost, 0));
}

#[test]
fn a_bad_tuning_gives_line_column_and_cause() {
    for (changes, fault) in [
        (
            "\n[easy]\nminion_sides = [5, 3]",
            "tuning.toml:3:16: a range is two numbers, the lesser first, such as [3, 6]",
        ),
        (
            "hard.minion_sides = [3, 9]",
            "tuning.toml:1:25: invalid value: integer `9`, expected a whole number from 2 to 8",
        ),
        ("player.health = 0", "tuning.toml:1:17: invalid value: integer `0`, expected a whole number from 1 to 100000"),
    ] {
        assert_eq!(tuned(Difficulty::Easy, changes).unwrap_err(), fault);
    }
}

/// Shared game codes and dailies rely on this never changing.
#[test]
fn a_seed_gives_the_same_battle_everywhere() {
    let battle = Battle::new(tuned(Difficulty::Easy, "").unwrap(), None, 2027);
    let first: Vec<_> = battle.pads()[1]
        .canvas()
        .unwrap()
        .0
        .cells()
        .map(|(pos, colour)| format!("{}{}{}", pos.x, pos.y, colour as u8))
        .collect();
    assert_eq!(
        (battle.boss().whole().to_string().replace('\n', "/"), first.join(" ")),
        (
            ".....#..#...../..#..####..#../..##########../##############/..##..##..##../...#......#.../".to_owned(),
            "021 031 131 121 111 011 002 102 202 212 222 232 240 140 040".to_owned()
        )
    );
}

fn any_action() -> impl Strategy<Value = Action> {
    let pos = || (-2..22, -2..10).prop_map(|(x, y)| Pos::new(x, y));
    let gesture = prop_oneof![
        pos().prop_map(Gesture::Grab),
        pos().prop_map(Gesture::Pull),
        Just(Gesture::SwapEnds),
        Just(Gesture::StepBack)
    ];
    let plain = prop::sample::select(vec![
        Action::Attack,
        Action::Blast,
        Action::Proceed,
        Action::TurnStamp,
        Action::Hint(3),
        Action::Hint(1),
    ]);
    prop_oneof![
        (0..4usize, gesture).prop_map(|(pad, gesture)| Action::Draw(pad, gesture)),
        pos().prop_map(Action::Stamp),
        plain
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_battle_with_meddling_can_be_saved_at_any_point(seed: u64, meddling in prop::collection::vec(any_action(), 60)) {
        let (mut game, mut bot) = (Polyomino::Battle(Box::new(Battle::new(tuned(Difficulty::Normal, "").unwrap(), None, seed))), Bot::default());
        for action in meddling {
            game.act(action, &mut Vec::new());
            for _ in 0..250 {
                bot.next(&game).into_iter().for_each(|action| game.act(action, &mut Vec::new()));
                let Polyomino::Battle(battle) = &mut game else { unreachable!() };
                battle.tick(&mut Vec::new());
            }
            let resumed: Polyomino = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            prop_assert_eq!(resumed.battle().unwrap().check(), Ok(()));
            prop_assert_eq!(&resumed, &game);
        }
    }
}
