use masume_sixball::rules::Side::{Left, Right};

use crate::board;

#[test]
fn settling_by_example() {
    for (what, before, lean, after) in [
        ("a ball falls straight by two rows", "..R//", Right, "..R"),
        ("from an odd row it ends by rolling to the lean", "..R/", Left, "..R"),
        ("or to the other lean", "..R/", Right, "...R"),
        ("it rolls off a ball", "..R/..G", Left, "..GR"),
        ("it rolls away from a lone neighbour", "..RG/", Left, "..RG"),
        ("even against the lean", "...RG/.....BB", Right, "...RGBB"),
        ("the wall holds a ball", "R/G/BY", Right, "R/G/BY"),
        ("the wall does not brace one that has nothing under it", "R//", Right, "R"),
        ("an arch stands", ".RG/.B.Y", Left, ".RG/.B.Y"),
        ("a hollow ring stands", "...RR/..R.R/..GRRG", Left, "...RR/..R.R/..GRRG"),
    ] {
        let mut settled = board(before);
        settled.settle(lean);
        assert_eq!(settled.to_string(), board(after).to_string(), "{what}");
    }
}
