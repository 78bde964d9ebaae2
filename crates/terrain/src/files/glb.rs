//! A land as a binary glTF mesh, with a vertex for each height.

use std::io::{self, Write};

use masume_grid::Grid;
use serde_json::json;

use crate::rules::{Heights, Relief};

/// The longest side, in glTF's metres.
const METRES: f32 = 100.0;
const FLOAT: u32 = 5126;
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

pub(super) fn write(heights: &Heights, colours: &Grid<[u8; 4]>, relief: f32, file: &mut dyn Write) -> io::Result<()> {
    let [width, depth] = [heights.size().width, heights.size().height].map(u32::from);
    let place = |index: i32, points: u32| (index as f32 - (points - 1) as f32 / 2.0) / heights.span() * METRES;
    let points: Vec<[f32; 3]> = heights
        .iter()
        .map(|(pos, height)| [place(pos.x, width), height * relief * METRES, place(pos.y, depth)])
        .collect();
    let normals = heights.size().positions().map(|pos| {
        let [east, south] = heights.rise_at(pos).map(|rise| -rise * relief);
        [east, 1.0, south].map(|part| part / (east * east + 1.0 + south * south).sqrt())
    });
    // glTF's colours are linear.
    let linear: [u16; 256] = std::array::from_fn(|byte| {
        let value = byte as f32 / 255.0;
        (65_535.0 * if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }) as u16
    });
    let tints = colours
        .cells()
        .iter()
        .map(|&[red, green, blue, _]| [red, green, blue, 255].map(|byte| linear[usize::from(byte)]));
    let corners = (0..depth - 1).flat_map(|y| (0..width - 1).map(move |x| y * width + x));
    let indices = corners.flat_map(|corner| [0, width, 1, 1, width, width + 1].map(|offset| corner + offset));

    let parts: [Vec<u8>; 4] = [
        points.as_flattened().iter().map(|part| part.to_le_bytes()).collect::<Vec<_>>().into_flattened(),
        normals.flatten().map(f32::to_le_bytes).collect::<Vec<_>>().into_flattened(),
        tints.flatten().map(u16::to_le_bytes).collect::<Vec<_>>().into_flattened(),
        indices.map(u32::to_le_bytes).collect::<Vec<_>>().into_flattened(),
    ];
    let offset_of = |index: usize| parts[..index].iter().map(Vec::len).sum::<usize>();
    let view = |index: usize, target: u32| json!({ "buffer": 0, "byteOffset": offset_of(index), "byteLength": parts[index].len(), "target": target });
    let bound = |pick: fn(f32, f32) -> f32| [0, 1, 2].map(|axis| points.iter().map(|point| point[axis]).reduce(pick));
    let mut header = json!({
        "asset": { "version": "2.0", "generator": "Masume" },
        "scene": 0,
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "name": "Terrain", "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "NORMAL": 1, "COLOR_0": 2 }, "indices": 3, "material": 0 }] }],
        "materials": [{ "name": "Ground", "pbrMetallicRoughness": { "metallicFactor": 0.0, "roughnessFactor": 1.0 } }],
        "accessors": [
            { "bufferView": 0, "componentType": FLOAT, "count": points.len(), "type": "VEC3", "min": bound(f32::min), "max": bound(f32::max) },
            { "bufferView": 1, "componentType": FLOAT, "count": points.len(), "type": "VEC3" },
            { "bufferView": 2, "componentType": UNSIGNED_SHORT, "normalized": true, "count": points.len(), "type": "VEC4" },
            { "bufferView": 3, "componentType": UNSIGNED_INT, "count": parts[3].len() / 4, "type": "SCALAR" },
        ],
        "bufferViews": [view(0, VERTICES), view(1, VERTICES), view(2, VERTICES), view(3, INDICES)],
        "buffers": [{ "byteLength": offset_of(4) }],
    })
    .to_string()
    .into_bytes();
    header.resize(header.len().next_multiple_of(4), b' ');

    let number = |number: usize| (number as u32).to_le_bytes();
    file.write_all(
        [*b"glTF", number(2), number(28 + header.len() + offset_of(4)), number(header.len()), *b"JSON"].as_flattened(),
    )?;
    file.write_all(&header)?;
    file.write_all([number(offset_of(4)), *b"BIN\0"].as_flattened())?;
    parts.iter().try_for_each(|part| file.write_all(part))
}
