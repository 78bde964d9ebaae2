use std::{fs, path::Path, process::Command, sync::Arc};

use image::{GrayImage, ImageBuffer, Luma, Rgb, RgbImage};
use masume_grid::Size;
use masume_terrain::{
    files::{Kind, export},
    rules::{Heights, Order, Progress},
};

use crate::{preset, recipe};

fn read_heightmap(path: &Path) -> Result<Heights, masume_content::Fault> {
    masume_terrain::files::read_heightmap(path, &masume_content::read_input(path, u64::MAX - 1)?)
}

fn write(order: &Order, path: &Path) -> Vec<u8> {
    export(order, Kind::of(path, false).unwrap(), path, &Progress::default()).unwrap();
    fs::read(path).unwrap()
}

fn importing(path: &Path) -> Order {
    Order { imported: Some(Arc::new(read_heightmap(path).unwrap())), ..Order::new(recipe(""), 0) }
}

#[test]
fn a_16_bit_export_read_back_is_equal() {
    let (folder, order) = (tempfile::tempdir().unwrap(), Order::new(preset("mountains"), 1).within(129));
    let heights = order.make(&Progress::default()).unwrap().heights;
    for name in ["a.png", "a.r16"] {
        let (path, again) = (folder.path().join(name), folder.path().join(format!("again-{name}")));
        assert_eq!(write(&order, &path), write(&importing(&path), &again));
        assert!(
            read_heightmap(&path)
                .unwrap()
                .cells()
                .iter()
                .zip(heights.cells())
                .all(|(a, b)| (a - b).abs() <= 0.51 / 65_535.0)
        );
    }
    let raw = fs::read(folder.path().join("a.r16")).unwrap();
    let levels: Vec<u16> = raw.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
    assert_eq!(image::open(folder.path().join("a.png")).unwrap().as_luma16().unwrap().as_raw(), &levels);
}

#[test]
fn every_16_bit_level_survives_in_a_heightmap_of_any_shape() {
    let folder = tempfile::tempdir().unwrap();
    let (from, to) = (folder.path().join("in.png"), folder.path().join("out.png"));
    let image = ImageBuffer::from_fn(4999, 14, |x, y| Luma([(x + 4999 * y) as u16]));
    image.save(&from).unwrap();
    write(&importing(&from), &to);
    assert!(image::open(&to).unwrap().into_luma16() == image);
}

#[test]
fn eight_bit_heightmaps_span_the_whole_range_and_take_every_stage() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.png");
    GrayImage::from_fn(2, 300, |x, _| Luma([255 * x as u8])).save(&path).unwrap();
    let grey = read_heightmap(&path).unwrap();
    RgbImage::from_fn(2, 300, |x, _| Rgb([255 * x as u8; 3])).save(&path).unwrap();
    assert_eq!(
        (grey.size(), &grey.cells()[..2], &grey),
        (Size::new(2, 300), &[0.0, 1.0][..], &read_heightmap(&path).unwrap())
    );
    for kind in Kind::ALL {
        assert_eq!(
            export(
                &Order { recipe: preset("island"), ..importing(&path) },
                kind,
                &folder.path().join("out"),
                &Progress::default()
            ),
            Ok(())
        );
    }
}

#[test]
fn a_bad_heightmap_says_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let place = |name: &str| folder.path().join(name);
    fs::write(place("odd.r16"), [0; 12]).and_then(|()| fs::write(place("text.png"), "hills")).unwrap();
    GrayImage::new(1, 9)
        .save(place("thin.png"))
        .and_then(|()| GrayImage::new(8194, 2).save(place("wide.png")))
        .unwrap();
    for (name, cause) in [
        ("odd.r16", "not a square"),
        ("text.png", "not a whole PNG"),
        ("thin.png", "at least 2"),
        ("wide.png", "limit of 8193"),
        ("no.png", "cannot be read"),
    ] {
        assert!(read_heightmap(&place(name)).unwrap_err().cause.contains(cause), "{name}");
    }
}

#[test]
fn an_export_that_fails_leaves_the_old_file_and_nothing_else() {
    let (folder, progress) = (tempfile::tempdir().unwrap(), Progress::default());
    let path = folder.path().join("a.png");
    fs::write(&path, "old").unwrap();
    progress.cancel();
    assert!(export(&Order::new(recipe(""), 0), Kind::Heights, &path, &progress).is_err());
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (b"old".to_vec(), 1));
}

#[test]
fn a_drawing_has_the_coast_contours_and_rivers() {
    let folder = tempfile::tempdir().unwrap();
    let svg =
        String::from_utf8(write(&Order::new(preset("island"), 1).within(129), &folder.path().join("a.svg"))).unwrap();
    assert!(
        ["coastline", "contour-25", "contour-60", "rivers"]
            .iter()
            .all(|id| svg.contains(&format!("<path id=\"{id}\"")))
            && svg.ends_with("</svg>\n")
    );
}

#[test]
#[ignore = "needs npm's `gltf-validator`; `./x test` installs that and runs this"]
fn a_mesh_passes_the_khronos_validator() {
    const SCRIPT: &str = "require('gltf-validator').validateBytes(new Uint8Array(require('fs').readFileSync(process.argv[1])))\
        .then(report => console.log(report.issues.numErrors, report.issues.numWarnings, report.info.totalTriangleCount))";

    let folder = tempfile::tempdir().unwrap();
    let (wide, path) = (folder.path().join("wide.png"), folder.path().join("a.glb"));
    GrayImage::from_fn(7, 3, |x, y| Luma([(x * y * 20) as u8])).save(&wide).unwrap();
    for (order, triangles) in [(Order::new(preset("canyon"), 1).within(257), 2 * 256 * 256), (importing(&wide), 24)] {
        write(&order, &path);
        let output = Command::new("node").args(["-e", SCRIPT]).arg(&path).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).trim(),
            format!("0 0 {triangles}"),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}
