//! Which screen and which dialogs are up, and the requests that change that.

use bevy::{
    prelude::*,
    state::{state::StateTransitionSystems, state_scoped::despawn_entities_on_exit_state},
};
use bevy_egui::EguiClipboard;

use crate::{
    Config, ShellSystems,
    assets::Content,
    game::{Beginning, GameCode, Games, Options, Session, Trial},
    notice::{Notice, Notices},
    platform,
    rest::Rest,
    settings::Settings,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Dialogs>().add_message::<Request>().add_message::<Pasted>();
    app.add_systems(Startup, request_opening);
    // Before input too, so that a key pressed right after a menu's goes to what that menu opened.
    app.add_systems(PreUpdate, carry_out_requests.after(ShellSystems::Derive).before(ShellSystems::Input));
    app.add_systems(PreUpdate, carry_out_requests.in_set(ShellSystems::Flow));
    app.add_systems(
        StateTransition,
        despawn_one_by_one
            .in_set(StateTransitionSystems::ExitSchedules)
            .before(despawn_entities_on_exit_state::<Screen>),
    );
    app.add_systems(OnEnter(Screen::Launcher), || info!("entered launcher"));
}

/// What fills the window. Restarting a game leaves its screen and enters it again.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Before the first frame.
    #[default]
    Starting,
    /// The choice of games.
    Launcher,
    /// The game with this id.
    Game(&'static str),
}

/// A system that puts a resource back to its default, since resources outlive screens.
pub fn reset<R: Resource + Default>(mut commands: Commands) {
    commands.insert_resource(R::default());
}

/// Insert this if the app draws something on [`Screen::Launcher`]. Without it, leaving a game quits.
#[derive(Resource, Default)]
pub struct HasLauncher;

/// A menu over the screen. It pauses the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialog {
    /// Resume, restart and the way to the others.
    Pause,
    /// How to play the current game, and its keys.
    Help,
    /// The options for a new run of the game with this id.
    Setup(&'static str),
    /// The records of the game with this id.
    Records(&'static str),
    /// The runs of the game with this id that were set aside for newer ones.
    Earlier(&'static str),
    /// A game code, to copy or to enter.
    Code,
    /// The player's settings.
    Settings,
    /// Rebinding.
    Controls,
    /// The switches of the debug keys, for those without the keys.
    Debug,
    /// One that the current game draws itself, under this name.
    Own(&'static str),
}

/// The open dialogs. Only the top one is shown; closing it shows the one it was opened from.
#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    /// The dialog on show.
    pub fn top(&self) -> Option<Dialog> {
        self.0.last().copied()
    }
}

/// Asks the shell to go somewhere. Menus only ever ask; the deciding is done here.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Continue the game with this id, or start it if there is nothing to continue.
    Play(&'static str),
    /// Start it with its remembered options, and this seed or a random one.
    New(&'static str, Option<u64>),
    /// Start it with these options over the remembered ones, and remember them.
    Start(&'static str, Options),
    /// The same, but leave the remembered options as they are.
    StartOnce(&'static str, Options),
    /// From an editor, start the game with these options as a [`Trial`] of what it has saved.
    Try(Options),
    /// End a [`Trial`], and go back to its editor.
    BackToEditor,
    /// Play its challenge for today.
    Daily(&'static str),
    /// Go back to the game that its latest start replaced.
    Previous(&'static str),
    /// Go back to its replaced game whose run has this id.
    Earlier(&'static str, u64),
    /// Start the game that a code stands for.
    Code(GameCode),
    /// Follow the end of a link: continue the game with this id, or start the one of this code.
    Link(String),
    /// Start the current game over, with the same seed.
    Restart,
    /// Start the current game with the same options and a new seed.
    PlayAgain,
    /// Leave the current game.
    Leave,
    /// End the program.
    Quit,
    /// Open a dialog.
    Open(Dialog),
    /// Close the top dialog.
    Close,
    /// Put this on the clipboard, and say so.
    Copy(String),
    /// Send what is on the clipboard as [`Pasted`]. A browser may ask the player first.
    Paste,
}

/// The answer to [`Request::Paste`].
#[derive(Message, Clone, Debug)]
pub struct Pasted(pub String);

/// Bevy 0.20 despawns these in a batch that never frees their ids, so its table of entities would grow with each restart.
fn despawn_one_by_one(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    scoped: Query<(Entity, &DespawnOnExit<Screen>)>,
    mut commands: Commands,
) {
    let is_real =
        |step: &&StateTransitionEvent<Screen>| step.allow_same_state_transitions || step.entered != step.exited;
    let Some(exited) = transitions.read().last().filter(is_real).and_then(|step| step.exited) else { return };
    scoped.iter().filter(|(_, scope)| scope.0 == exited).for_each(|(entity, _)| commands.entity(entity).try_despawn());
}

fn request_opening(config: Res<Config>, mut requests: MessageWriter<Request>, mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Launcher);
    requests.write_batch(config.opening.clone());
}

fn carry_out_requests(world: &mut World) {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        world.resource_mut::<Rest>().stay_awake();
        let current = world.get_resource::<Session>().map(|session| (session.descriptor.id, session.run.clone()));
        let entry = current.as_ref().and_then(|(id, _)| world.resource::<Games>().get(id).copied());
        if request == Request::Restart && entry.is_some_and(|entry| (entry.restart_within)(world)) {
            world.resource_mut::<Dialogs>().0.clear();
            continue;
        }
        let is_over_again = matches!(request, Request::Restart | Request::PlayAgain);
        let trial = current
            .as_ref()
            .and_then(|(_, run)| run.trial.clone())
            .filter(|_| is_over_again || request == Request::BackToEditor);
        if trial.is_some() {
            world.resource_mut::<Session>().run.mark_as_spent();
        }
        match (request, current) {
            (Request::Play(id), _) => enter(world, id, Beginning::Continue),
            (Request::New(id, seed), _) => {
                let options = world.resource::<Settings>().options_of(id);
                enter(world, id, Beginning::New { options, seed });
            }
            (Request::Start(id, options), _) => {
                world.resource_mut::<Settings>().game_mut(id).options.merge(&options);
                start_once(world, id, &Options::default());
            }
            (Request::StartOnce(id, options), _) => start_once(world, id, &options),
            (Request::Try(options), Some((id, run))) => {
                let trial = entry.map(|entry| Trial { options: run.options, editor: (entry.snapshot)(world).into() });
                start_once(world, id, &options);
                world.resource_mut::<Session>().run.trial = trial;
            }
            (Request::BackToEditor, Some((id, _))) if let Some((entry, trial)) = entry.zip(trial.as_ref()) => {
                start_once(world, id, &trial.options);
                (entry.restore)(world, &trial.editor);
            }
            (Request::Daily(id), _) => enter(world, id, Beginning::Daily),
            (Request::Previous(id), _) => go_back(world, id, None),
            (Request::Earlier(id, run), _) => go_back(world, id, Some(run)),
            (Request::Code(code), _) => enter(world, &code.game.clone(), Beginning::Code(code)),
            (Request::Link(link), _) => follow(world, &link),
            (Request::Restart, Some((id, run))) => enter(world, id, Beginning::Repeat(run)),
            (Request::PlayAgain, Some((id, run))) if run.daily.is_some() => enter(world, id, Beginning::Repeat(run)),
            (Request::PlayAgain, Some((id, run))) => {
                enter(world, id, Beginning::New { options: run.options, seed: None });
            }
            (Request::Restart | Request::PlayAgain | Request::Try(_), None) | (Request::BackToEditor, _) => {}
            (Request::Leave, _) if world.contains_resource::<HasLauncher>() => {
                leave(world);
                world.resource_mut::<NextState<Screen>>().set(Screen::Launcher);
            }
            (Request::Leave | Request::Quit, _) => drop(world.write_message(AppExit::Success)),
            (Request::Open(dialog), _) => {
                // It would lie over the dialog's title.
                world.resource_mut::<Notices>().dismiss_news();
                world.resource_mut::<Dialogs>().0.push(dialog);
            }
            (Request::Close, _) => drop(world.resource_mut::<Dialogs>().0.pop()),
            (Request::Copy(text), _) => {
                world.resource_mut::<EguiClipboard>().set_text(&text);
                world.write_message(Notice::info("notice-copied"));
            }
            (Request::Paste, _) => platform::ask_to_paste(world),
        }
        if let Some(trial) = trial.filter(|_| is_over_again) {
            world.resource_mut::<Session>().run.trial = Some(trial);
        }
    }
}

fn start_once(world: &mut World, id: &str, changed: &Options) {
    let mut options = world.resource::<Settings>().options_of(id);
    options.merge(changed);
    enter(world, id, Beginning::New { options, seed: None });
}

fn go_back(world: &mut World, id: &str, run: Option<u64>) {
    // They speak of the game that is left.
    world.resource_mut::<Notices>().dismiss_news();
    enter(world, id, Beginning::Replaced(run));
}

fn follow(world: &mut World, link: &str) {
    if world.resource::<Games>().get(link).is_some() {
        return enter(world, link, Beginning::Continue);
    }
    match GameCode::read(link, world.resource::<Games>(), world.resource::<Content>().files()) {
        Ok(code) => enter(world, &code.game.clone(), Beginning::Code(code)),
        Err(error) => _ = world.write_message(Notice::warning(error.phrase())),
    }
}

fn enter(world: &mut World, id: &str, beginning: Beginning) {
    let Some(entry) = world.resource::<Games>().get(id).copied() else {
        return warn!("no game `{id}` has been added");
    };
    leave(world);
    info!("entered {id}");
    (entry.begin)(world, beginning);
    world.resource_mut::<NextState<Screen>>().set(Screen::Game(entry.descriptor.id));

    if world.resource::<Config>().demo {
        return;
    }
    let mode = (entry.mode_with_own_help)(&world.resource::<Session>().run.options);
    let settings = world.resource_mut::<Settings>().into_inner().game_mut(id);
    let is_new = match mode {
        Some(mode) => settings.modes_with_help_seen.insert(mode.to_owned()),
        None => !std::mem::replace(&mut settings.has_seen_help, true),
    };
    world.resource_mut::<Dialogs>().0.extend(is_new.then_some(Dialog::Help));
}

fn leave(world: &mut World) {
    world.resource_mut::<Dialogs>().0.clear();
    let current =
        world.get_resource::<Session>().and_then(|session| world.resource::<Games>().get(session.descriptor.id));
    if let Some(entry) = current.copied() {
        (entry.end)(world);
    }
}
