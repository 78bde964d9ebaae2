#[test]
fn every_game_keeps_the_promises_of_the_shell() {
    for game in &masume::games::GAMES {
        println!("{}", game.entry.descriptor.id);
        (game.conformance)(game.plugin);
    }
}
