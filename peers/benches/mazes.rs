//! Mazes, beside the generators that `knossos` has too.

use knossos::maze::{Algorithm, Kruskal, OrthogonalMaze, OrthogonalMazeBuilder, Prim, RecursiveBacktracking};
use masume_grid::Size;
use masume_maze::rules::{Generator, Maze, Plan};

/// Each with its rooms along a side. The peer takes minutes over the larger Kruskal.
const SHARED: [(Generator, u16); 4] =
    [(Generator::Dig, 500), (Generator::Prim, 100), (Generator::Prim, 500), (Generator::Kruskal, 100)];

#[divan::bench(args = Generator::ALL.into_iter().flat_map(|generator| [(generator, 100), (generator, 500)]), sample_count = 15)]
fn masume((generator, rooms): (Generator, u16)) -> Maze {
    let size = Size::new(2 * rooms + 1, 2 * rooms + 1);
    Plan::new(generator, size).expect("the size is odd").generate(divan::black_box(1))
}

#[divan::bench(args = SHARED, sample_count = 5, max_time = 5)]
fn knossos((generator, rooms): (Generator, u16)) -> OrthogonalMaze {
    let algorithm: Box<dyn Algorithm> = match generator {
        Generator::Kruskal => Box::new(Kruskal),
        Generator::Prim => Box::new(Prim::new()),
        _ => Box::new(RecursiveBacktracking),
    };
    OrthogonalMazeBuilder::new().width(rooms.into()).height(rooms.into()).algorithm(algorithm).build()
}

fn main() {
    // The peer's backtracker recurses once for each room of a corridor.
    let roomy = std::thread::Builder::new().stack_size(1 << 28);
    roomy.spawn(divan::main).expect("a thread starts").join().expect("the benchmarks end");
}
