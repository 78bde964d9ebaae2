//! A page in a browser. `browser.js` is the other half.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    pin::pin,
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures_lite::future::poll_once},
};
use masume_content::Fault;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::{
    ShellSystems,
    assets::take_in_dropped,
    flow::{Pasted, Request, Screen},
    input::{Device, Keymap},
    rest::Waker,
};

/// How long work may keep the page to itself.
const SLICE: Duration = Duration::from_millis(10);

#[wasm_bindgen(module = "/src/platform/browser.js")]
extern "C" {
    fn sleep(milliseconds: f64) -> js_sys::Promise;
    fn on_files(receive: &JsValue);
    fn on_address(receive: &JsValue);
    fn on_gamepads(wake: &JsValue);
    fn read_clipboard() -> js_sys::Promise;
    fn download(name: &str, bytes: &[u8]);
    fn show_in_address(fragment: &str);
    fn address_with(fragment: &str) -> String;
    fn is_touched() -> bool;
    /// Has the player type in a box of the browser's own, which brings up a phone's keyboard.
    pub(crate) fn ask_for_text(question: &str, text: &str) -> Option<String>;
    /// Asks the player for a file with one of these `endings`, which then arrives as if it were dropped.
    pub fn pick_file(endings: &str);
    /// The value of `name` in the query of the page's address.
    pub fn query(name: &str) -> Option<String>;

    #[wasm_bindgen(catch, js_name = get_item)]
    fn stored_at(key: &str) -> Result<Option<String>, js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn set_item(key: &str, text: Option<&str>) -> Result<(), js_sys::Error>;
}

enum Arrival {
    File(String, Vec<u8>),
    Text(String),
    Link(String),
}

thread_local! {
    static ARRIVALS: RefCell<Vec<Arrival>> = RefCell::default();
    /// The dropped files that are no assets, for a game to read.
    static DROPPED: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen).add_systems(PreUpdate, take_arrivals.in_set(ShellSystems::Reload));
    app.add_systems(Last, show_screen_in_address.run_if(state_changed::<Screen>));
}

fn arrive(arrival: Arrival, waker: &Waker) {
    ARRIVALS.with_borrow_mut(|arrivals| arrivals.push(arrival));
    waker.wake();
}

fn listen(waker: Res<Waker>, mut keymap: ResMut<Keymap>) {
    if is_touched() {
        keymap.device = Device::Touch;
    }
    let [for_files, for_links] = [waker.clone(), waker.clone()];
    let files = move |name, bytes| arrive(Arrival::File(name, bytes), &for_files);
    on_files(&Closure::<dyn Fn(String, Vec<u8>)>::new(files).into_js_value());
    on_address(&Closure::<dyn Fn(String)>::new(move |link| arrive(Arrival::Link(link), &for_links)).into_js_value());
}

fn take_arrivals(world: &mut World) {
    for arrival in ARRIVALS.take() {
        match arrival {
            Arrival::Text(text) => _ = world.write_message(Pasted(text)),
            Arrival::Link(link) if link.is_empty() => _ = world.write_message(Request::Leave),
            Arrival::Link(link) => _ = world.write_message(Request::Link(link)),
            Arrival::File(name, bytes) if take_in_dropped(world, &name, &bytes) => {}
            Arrival::File(name, bytes) => {
                DROPPED.with_borrow_mut(|files| files.insert(name.clone().into(), bytes));
                world
                    .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: name.into() });
            }
        }
    }
}

/// Reloading the page then continues the game, and does not start a link's game over.
fn show_screen_in_address(screen: Res<State<Screen>>) {
    show_in_address(if let Screen::Game(id) = **screen { id } else { "" });
}

/// Does long work without holding up frames. It should yield every few milliseconds: dropping the task stops it there.
pub fn spawn<T: 'static>(work: impl Future<Output = T> + 'static) -> Task<T> {
    AsyncComputeTaskPool::get().spawn(async {
        let mut work = pin!(work);
        loop {
            // A plain yield would only queue a microtask, and the page draws nothing until those run out.
            _ = JsFuture::from(sleep(0.0)).await;
            let began = Instant::now();
            while began.elapsed() < SLICE {
                if let Some(result) = poll_once(&mut work).await {
                    return result;
                }
            }
        }
    })
}

pub(crate) fn after(delay: Duration, then: impl FnOnce() + 'static) {
    wasm_bindgen_futures::spawn_local(async move {
        _ = JsFuture::from(sleep(delay.as_secs_f64() * 1000.0 + 1.0)).await;
        then();
    });
}

pub(crate) fn wake_on_gamepads(waker: Waker) {
    on_gamepads(&Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
}

/// 53 random bits.
pub(crate) fn entropy() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

/// What is passed on for others to play the game of `code`.
pub(crate) fn invitation(code: &str) -> String {
    address_with(code)
}

pub(crate) fn ask_to_paste(world: &mut World) {
    let waker = world.resource::<Waker>().clone();
    wasm_bindgen_futures::spawn_local(async move {
        let text = JsFuture::from(read_clipboard()).await.ok().and_then(|text| text.as_string());
        text.into_iter().for_each(|text| arrive(Arrival::Text(text), &waker));
    });
}

pub(crate) fn reveal(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Hands the player a file that they asked for.
pub fn deliver(path: &Path, bytes: &[u8]) -> io::Result<()> {
    download(&path.file_name().ok_or(io::ErrorKind::InvalidFilename)?.to_string_lossy(), bytes);
    Ok(())
}

/// All of a file that was dropped on the page. The page refuses a large one before it gets here.
pub fn read_file(path: &Path, _most_bytes: u64) -> Result<Vec<u8>, Fault> {
    let gone = || Fault::new(&path.to_string_lossy(), "the page no longer has this file; open it again");
    DROPPED.with_borrow(|files| files.get(path).cloned()).ok_or_else(gone)
}

/// Where the [`Store`](crate::store::Store) keeps its files: in local storage, each under its path.
pub(crate) mod storage {
    use super::{Path, io, set_item, stored_at};

    fn failure(error: js_sys::Error) -> io::Error {
        io::Error::other(String::from(error.message()))
    }

    /// A page is never interrupted between a read and a write.
    pub fn lock(_: &Path) -> Option<()> {
        Some(())
    }

    pub fn exists(path: &Path) -> bool {
        read(path, 0).is_ok()
    }

    pub fn read(path: &Path, _most_bytes: u64) -> io::Result<Vec<u8>> {
        Ok(stored_at(&path.to_string_lossy()).map_err(failure)?.ok_or(io::ErrorKind::NotFound)?.into_bytes())
    }

    pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
        set_item(&path.to_string_lossy(), Some(&String::from_utf8_lossy(bytes))).map_err(failure)
    }

    pub fn rename(from: &Path, to: impl AsRef<Path>) -> io::Result<()> {
        replace(to.as_ref(), &read(from, 0)?)?;
        set_item(&from.to_string_lossy(), None).map_err(failure)
    }
}
