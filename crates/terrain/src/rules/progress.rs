//! How far a land has got, and the way to stop it.
//!
//! The work is `async` only so that it can be put down every few milliseconds, which a browser needs. It never waits.

use std::{
    future::poll_fn,
    num::NonZero,
    pin::pin,
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    task::{Context, Poll, Waker},
    thread,
};

use masume_grid::{Grid, Size};

/// Enough rows that a strip's set-up is spread thin, and few enough that it stays in the cache.
const STRIP_ROWS: usize = 64;
/// A thread is not worth starting for fewer cells.
const CELLS_PER_THREAD: usize = 50_000;

/// One part of making a land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "stages name themselves")]
pub enum Stage {
    Heights,
    Erosion,
    Rivers,
    Colours,
    Mesh,
}

impl Stage {
    /// All, in order.
    pub const ALL: [Self; 5] = [Self::Heights, Self::Erosion, Self::Rivers, Self::Colours, Self::Mesh];

    /// Its name.
    pub fn id(self) -> &'static str {
        ["heights", "erosion", "rivers", "colours", "mesh"][self as usize]
    }
}

/// The work was stopped, by [`Progress::cancel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;

/// Does all of `work` on this thread, without a break.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Shared between whoever makes a land and whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    threads: Option<NonZero<usize>>,
    is_cancelled: AtomicBool,
    stage: AtomicU32,
    permille: AtomicU32,
}

impl Progress {
    /// For work on so many threads at most, and not on all cores.
    pub fn on_threads(threads: NonZero<usize>) -> Self {
        Self { threads: Some(threads), ..Self::default() }
    }

    /// Stops the work within a few milliseconds.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// The stage in hand, and the share of it that is done.
    pub fn now(&self) -> (Stage, f32) {
        (Stage::ALL[self.stage.load(Relaxed) as usize], self.permille.load(Relaxed) as f32 / 1000.0)
    }

    /// Notes that `stage` begins.
    pub fn begin(&self, stage: Stage) -> Result<(), Cancelled> {
        self.stage.store(stage as u32, Relaxed);
        self.permille.store(0, Relaxed);
        self.check()
    }

    fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Lets whoever is doing the work put it down for a moment.
    pub(crate) async fn pause(&self) -> Result<(), Cancelled> {
        let mut has_paused = false;
        poll_fn(|context| {
            if std::mem::replace(&mut has_paused, true) {
                return Poll::Ready(self.check());
            }
            context.waker().wake_by_ref();
            Poll::Pending
        })
        .await
    }

    /// Notes that so much of the stage is done, and pauses.
    pub(crate) async fn reach(&self, done: usize, whole: usize) -> Result<(), Cancelled> {
        self.permille.store((1000 * done as u64 / whole.max(1) as u64) as u32, Relaxed);
        self.pause().await
    }

    /// Has `work` change each strip of rows, given the number of its first, on all cores.
    pub(super) async fn in_strips<T: Send>(
        &self,
        grid: &mut Grid<T>,
        work: impl Fn(usize, &mut [T]) + Sync,
    ) -> Result<(), Cancelled> {
        static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
        let size = grid.size();
        let strips = Mutex::new(
            (0..).step_by(STRIP_ROWS).zip(grid.cells_mut().chunks_mut(STRIP_ROWS * usize::from(size.width))),
        );
        let next_strip = || strips.lock().ok()?.next();
        let take_strips = async || {
            while let Some((first_row, strip)) = next_strip() {
                self.reach(first_row, size.height.into()).await?;
                work(first_row, strip);
            }
            Ok(())
        };
        match self.threads.map_or(*CORES, NonZero::get).min(size.area() / CELLS_PER_THREAD) {
            0 | 1 => take_strips().await,
            threads => thread::scope(|scope| {
                (1..threads).for_each(|_| drop(scope.spawn(|| at_once(take_strips()))));
                at_once(take_strips())
            })
            .and(self.check()),
        }
    }

    /// A grid that `fill` makes row by row, given each one's number, on all cores.
    pub(super) async fn by_rows<T: Clone + Default + Send>(
        &self,
        size: Size,
        fill: impl Fn(usize, &mut [T]) + Sync,
    ) -> Result<Grid<T>, Cancelled> {
        let mut grid = Grid::filled(size, T::default());
        self.in_strips(&mut grid, |first, strip| {
            (first..).zip(strip.chunks_mut(size.width.into())).for_each(|(y, row)| fill(y, row));
        })
        .await?;
        Ok(grid)
    }
}
