//! Game codes.

use bevy::prelude::*;
use masume_shell::{
    flow::{Dialog, Screen},
    game::{CodeError, GameCode},
    testing::{Harness, Sandbox},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{await_turn, in_reversi, launch, reversi};

/// A code that somebody may have written down. It must always give the same game.
const SHARED: &str = "reversi-s.moon.s.g.c.p.off-7-092b-1d";

fn enter(app: &mut Harness, code: &str) {
    app.click_widget("menu-code");
    app.tap_typing(KeyCode::KeyA, code);
    app.tap(KeyCode::Enter);
}

#[test]
fn a_typed_code_gives_the_game_that_it_came_from() {
    let sandbox = Sandbox::default();
    let original = in_reversi(&sandbox);
    assert_eq!(original.session().run.code, SHARED);

    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    enter(&mut app, SHARED);
    app.tap(KeyCode::Enter);
    await_turn(&mut app);
    assert_eq!((reversi(&app), app.notices()), (reversi(&original), Vec::new()));
}

#[test]
fn a_code_says_so_when_the_rules_differ() {
    let sandbox = Sandbox::default();
    sandbox.save_asset("reversi/personalities.toml", "cavalry.weights.table = 0");
    let mut app = launch(&sandbox);
    enter(&mut app, SHARED);
    assert_eq!(app.screen(), Screen::Game("reversi"));
    assert!(app.notices()[0].contains("other rules"));
}

#[test]
fn a_bad_code_starts_nothing() {
    let sandbox = Sandbox::default();
    let mut app = launch(&sandbox);
    enter(&mut app, &SHARED.replace("-7-", "-1-"));
    assert_eq!((app.screen(), app.dialog()), (Screen::Launcher, Some(Dialog::Code)));
}

#[test]
fn a_code_as_people_paste_it_reads_like_a_clean_one() {
    let full_width: String = SHARED.chars().filter_map(|symbol| char::from_u32(symbol as u32 + 0xfee0)).collect();
    for pasted in
        [format!(" “{SHARED}”.\r\n"), SHARED.to_uppercase(), SHARED.replace('-', " – "), full_width.replace('－', "ー")]
    {
        assert_eq!(pasted.parse::<GameCode>(), Ok(SHARED.parse().unwrap()), "{pasted}");
    }
    assert_eq!("hello".parse::<GameCode>(), Err(CodeError::Malformed));
    assert_eq!(SHARED[..SHARED.len() - 1].parse::<GameCode>(), Err(CodeError::Mistyped));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_code_reads_back(game in "[a-z]{1,9}", tags in prop::collection::vec("[a-z0-9]{1,8}", 0..6), seed: u64, rules: u16) {
        let code = GameCode { game, tags, seed, rules };
        prop_assert_eq!(code.to_string().parse(), Ok(code));
    }
}
