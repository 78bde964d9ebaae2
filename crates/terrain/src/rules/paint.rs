//! Colours a land by its bands, and lights it with a sun in the north-west.

use masume_content::Rgb;
use masume_grid::Grid;

use super::{
    Cancelled, Heights, Land, Progress, Recipe, Relief,
    heights::{from_neighbours, mix, rows_about, speckle},
    recipe::share,
    shape::{at_least, at_most},
};

/// The height from one contour to the next. They are counted from the sea.
pub const CONTOUR_INTERVAL: f32 = 0.05;
/// How far the sun's rays fall for each step along the ground.
const SUN_SLOPE: f32 = 0.62;
/// How much sun level ground gets.
const LEVEL_SUN: f32 = 0.659;
const SHADES: usize = 1024;
const SUNLIGHT: [f32; 3] = [0.76, 0.7, 0.56];
const SKYLIGHT: [f32; 3] = [0.5, 0.56, 0.68];

/// What a picture of a land shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Painting {
    /// Its colours in the sun.
    #[default]
    Lit,
    /// Its colours alone, for an engine to light.
    Unlit,
    /// Its slope, from blue for level to red for 60°.
    Slope,
    /// The water that runs over it.
    Flow,
}

impl Painting {
    /// The colour of a value from 0 to 1, in the pictures that show one.
    pub fn legend(self, value: f32) -> [f32; 3] {
        let stops = match self {
            Self::Flow => [[40.0, 44.0, 52.0], [40.0, 90.0, 160.0], [70.0, 190.0, 240.0], [255.0; 3]],
            _ => [[50.0, 90.0, 170.0], [90.0, 190.0, 150.0], [250.0, 220.0, 90.0], [220.0, 50.0, 50.0]],
        };
        let place = value.clamp(0.0, 0.999) * 3.0;
        blend(stops[place as usize], stops[place as usize + 1], place.fract())
    }
}

#[inline(always)]
fn blend(from: [f32; 3], to: [f32; 3], share: f32) -> [f32; 3] {
    [0, 1, 2].map(|part| mix(from[part], to[part], share))
}

#[inline(always)]
fn unit(value: f32) -> f32 {
    at_most(at_least(value, 0.0), 1.0)
}

#[inline(always)]
fn lit(colour: [f32; 3], sun: f32) -> [f32; 3] {
    [0, 1, 2].map(|part| colour[part] * (SKYLIGHT[part] + SUNLIGHT[part] * sun))
}

fn floats(Rgb(colour): Rgb) -> [f32; 3] {
    colour.map(f32::from)
}

impl Recipe {
    /// What lies beyond the edge, in the sun: more of the lowest band.
    pub fn far_colour(&self) -> [f32; 3] {
        lit(self.colour_at(0.0), LEVEL_SUN)
    }

    /// The colour of level ground, or of the sea, at `height`.
    pub fn colour_at(&self, height: f32) -> [f32; 3] {
        let (bands, index) = (self.bands.all(), self.bands.index_at(height));
        let (floor, top) =
            (index.checked_sub(1).map_or(0.0, |lower| self.bands.top_of(lower)), self.bands.top_of(index));
        let up = unit((height - floor) / (top - floor).max(1e-6));
        let own = floats(bands[index].colour);
        if bands[index].water {
            let is_shore = bands.get(index + 1).is_none_or(|higher| !higher.water);
            let shallows =
                if is_shore { blend(own, [190.0, 240.0, 225.0], 0.45) } else { floats(bands[index + 1].colour) };
            let foam = if is_shore { unit(1.0 - (top - height) / 0.006) } else { 0.0 };
            return blend(blend(own, shallows, up * up), [245.0; 3], 0.7 * foam);
        }
        // Neighbouring bands of land meet half-way, over a stretch no wider than the narrower.
        let other = if up < 0.5 { index.wrapping_sub(1) } else { index + 1 };
        let Some(neighbour) = bands.get(other).filter(|band| !band.water) else { return own };
        let its_width = self.bands.top_of(other) - other.checked_sub(1).map_or(0.0, |lower| self.bands.top_of(lower));
        let reach = share(self.look.blend_percent) * its_width.min(top - floor) / 2.0;
        blend(own, floats(neighbour.colour), 0.5 * unit(1.0 - (height - floor).min(top - height) / reach.max(1e-6)))
    }
}

/// A picture of `land` in sRGB. The fourth byte is a wave that passes 127.5 at each contour, so that a shader can
/// draw those sharply at any scale.
pub async fn paint(
    land: &Land,
    recipe: &Recipe,
    painting: Painting,
    progress: &Progress,
) -> Result<Grid<[u8; 4]>, Cancelled> {
    let heights = &land.heights;
    let (sea, width) = (recipe.bands.sea().unwrap_or(-1.0), usize::from(heights.size().width));
    let (scale, contour_base) = (recipe.relief() * heights.span(), sea.max(0.0));
    let shadows = shadow_heights(heights, SUN_SLOPE / scale, progress).await?;
    let flow = if painting == Painting::Flow { Some(land.flow(recipe.bands.sea(), progress).await?) } else { None };
    let shades: Vec<[f32; 3]> = (0..=SHADES).map(|shade| recipe.colour_at(shade as f32 / SHADES as f32)).collect();
    let (rock, river) = (floats(recipe.look.rock), floats(recipe.look.river));
    let rock_slope = recipe.look.rock_from_degrees.as_f32().min(89.9).to_radians().tan();
    let mottling = 0.03 * share(recipe.look.blend_percent);
    let toward_sun = [-0.707, -0.707, SUN_SLOPE].map(|part| part / SUN_SLOPE.hypot(1.0));

    let mut picture = Grid::filled(heights.size(), [0; 4]);
    progress
        .in_strips(&mut picture, |first_row, strip| {
            // Each quantity gets a pass of its own along the row, which the compiler can do several points at a time.
            let [mut slopes, mut suns] = [0; 2].map(|_| vec![0.0; width]);
            let dry = vec![0; width];
            for (y, row) in (first_row..).zip(strip.chunks_mut(width)) {
                let rises = |own: f32, [north, south, west, east]: [f32; 4]| {
                    [east - west, south - north].map(|rise| if own > sea { rise * scale / 2.0 } else { 0.0 })
                };
                from_neighbours(&mut slopes, rows_about(heights, y), |own, near| {
                    rises(own, near).iter().map(|rise| rise * rise).sum::<f32>().sqrt()
                });
                from_neighbours(&mut suns, rows_about(heights, y), |own, near| {
                    let [east, south] = rises(own, near);
                    at_least(toward_sun[2] - toward_sun[0] * east - toward_sun[1] * south, 0.0)
                        / (1.0 + east * east + south * south).sqrt()
                });
                for ((sun, &height), &shadow) in suns.iter_mut().zip(heights.row(y)).zip(shadows.row(y)) {
                    *sun *= LEVEL_SUN / toward_sun[2]
                        * unit(1.0 - (shadow - at_least(height, sea)) * recipe.relief() * 160.0);
                }
                let cover = land.waters.as_ref().map_or(&dry[..], |waters| waters.cover.row(y));
                for ((((texel, &height), (&slope, &sun)), &wet), x) in
                    row.iter_mut().zip(heights.row(y)).zip(slopes.iter().zip(&suns)).zip(cover).zip(0..)
                {
                    let (is_land, grain) = (height > sea, speckle(x, y as u32, [0; 2]));
                    let seen_as = if is_land {
                        at_least(height + mottling * grain * unit(4.0 * (height - sea)), sea + 1.0 / SHADES as f32)
                    } else {
                        height
                    };
                    let ground = shades[((seen_as * SHADES as f32) as u16 as usize).min(SHADES)];
                    let wet = f32::from(wet) / 255.0;
                    let mut colour = blend(blend(ground, rock, unit((slope / rock_slope - 0.9) * 3.5)), river, wet);
                    match (painting, &flow) {
                        (_, Some(flow)) => {
                            colour = painting.legend(
                                1.0 + (flow.row(y)[x as usize] * 30.0).log10() / 3.6 * f32::from(is_land)
                                    - f32::from(!is_land),
                            );
                        }
                        (Painting::Slope, _) => colour = painting.legend(slope.atan().to_degrees() / 60.0),
                        (Painting::Lit, _) => {
                            colour = lit(colour, mix(sun, LEVEL_SUN, if is_land { 0.6 * wet } else { 0.55 }));
                        }
                        _ => {}
                    }
                    let phase = (height - contour_base) / (2.0 * CONTOUR_INTERVAL) + 16.25;
                    let wave = 510.0 * (phase - (phase as i32) as f32 - 0.5).abs();
                    *texel = [colour[0], colour[1], colour[2], wave].map(byte_of);
                }
            }
        })
        .await?;
    Ok(picture)
}

/// The nearest byte. Adding 2²³ leaves it in the low bits, which is far cheaper than a cast that checks its range.
#[inline(always)]
fn byte_of(value: f32) -> u8 {
    (at_most(value, 255.0) + 8_388_608.0).to_bits() as u8
}

/// The height that the shadow reaches at each point, where rays `fall` so far for each step. It blurs as it goes.
async fn shadow_heights(heights: &Heights, fall: f32, progress: &Progress) -> Result<Heights, Cancelled> {
    let (mut shadows, width) = (Grid::filled(heights.size(), 0.0), usize::from(heights.size().width));
    let mut casting = vec![0.0; width + 2];
    for (row, heights) in shadows.cells_mut().chunks_mut(width).zip(heights.rows()) {
        progress.pause().await?;
        for (shadow, [a, b, c]) in row.iter_mut().zip(casting.array_windows()) {
            *shadow = 0.25 * (a + c) + 0.5 * b - fall * std::f32::consts::SQRT_2;
        }
        for ((casting, &shadow), &height) in casting[2..].iter_mut().zip(&*row).zip(heights) {
            *casting = at_least(shadow, height);
        }
    }
    Ok(shadows)
}
