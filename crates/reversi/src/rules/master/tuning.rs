//! scratch
#![allow(missing_docs)]
use std::cell::Cell;
pub const NAMES: [&str; 14] =
    ["c", "cr", "lead", "roll", "expand", "fpu", "width", "exact", "jit", "rgood", "ptemp", "rtemp", "cut", "x"];
pub const DEFAULT: [f32; 14] = [0.4, 20.0, 0.5, 0.0, 1.0, 0.05, 0.95, 1.0, 0.2, 0.0, 1.0, 1.0, 0.0, 0.0];
thread_local! { pub static P: Cell<[f32; 14]> = const { Cell::new(DEFAULT) }; }
#[inline]
pub fn p(i: usize) -> f32 {
    P.with(|p| p.as_array_of_cells()[i].get())
}
