//! Makes the colours and slopes of each surface, from `looks.toml` or from an image that stands in.

use bevy::{
    image::{ImageAddressMode, ImageSamplerDescriptor},
    prelude::*,
    tasks::ComputeTaskPool,
};
use masume_content::{Rgb, formats::Picture};
use masume_grid::Size;
use masume_shell::{
    draw::{Rehearsal, mipmapped, smooth_sampler},
    prelude::*,
};

use super::Dungeon;
use crate::{
    assets::{LOOKS, TEXTURES},
    looks::{Masonry, Surface},
    play::{SCREEN, landmarks::scramble},
};

const SIDE: usize = 512;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(OnEnter(SCREEN), bake);
    app.add_systems(Update, bake.in_set(GameSystems::React).run_if(in_state(SCREEN)));
    app.add_systems(Update, (bake, super::spawn_understudy).chain().in_set(Rehearsal));
}

/// Texture arrays with a layer for each [`Surface`]. They are made once, and kept from visit to visit.
#[derive(Resource)]
pub(super) struct Textures {
    pub colours: Handle<Image>,
    pub slopes: Handle<Image>,
    /// The files that they were made from, and whether that was for low quality.
    made_from: Option<(Files, bool)>,
}

impl Textures {
    pub fn material(&self) -> Dungeon {
        Dungeon { lighting: default(), colours: self.colours.clone(), slopes: self.slopes.clone() }
    }
}

impl FromWorld for Textures {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        Self { colours: images.add(Image::default()), slopes: images.add(Image::default()), made_from: None }
    }
}

/// A texel: its colour as the square root of its light, and its height.
type Texel = Vec4;

pub(super) fn bake(
    content: Res<Content>,
    look: Res<Look>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let sources = |files: &Files| {
        let images = Surface::ALL.map(|surface| files.find(TEXTURES, surface.id()).map(std::ptr::from_ref));
        (std::ptr::from_ref(files.get(LOOKS)), images)
    };
    let is_current =
        |(old, was_low): &(Files, bool)| (sources(old), *was_low) == (sources(content.files()), look.low_quality);
    if textures.made_from.as_ref().is_some_and(is_current) {
        return Ok(());
    }
    textures.made_from = Some((content.files().clone(), look.low_quality));
    let (files, noises) = (content.files(), &[Noise::new(&[4, 8, 16], 1), Noise::new(&[16, 32, 64, 128, 256], 2)]);
    let layers = ComputeTaskPool::get().scope(|scope| {
        for surface in Surface::ALL {
            scope.spawn(async move {
                let texels = files
                    .find(TEXTURES, surface.id())
                    .map_or_else(|| lay_blocks(surface.of(files.get(LOOKS)), noises), resample);
                let slopes = slopes_of(&texels);
                let colours =
                    texels.iter().zip(&slopes).map(|(texel, slope)| bytes_of(texel.with_w(0.5 + slope.element_sum())));
                [
                    colours.collect::<Vec<_>>(),
                    slopes.iter().map(|&slope| bytes_of((0.5 + slope).extend(0.0).extend(1.0))).collect(),
                ]
            });
        }
    });
    for (index, handle) in [&textures.colours, &textures.slopes].into_iter().enumerate() {
        let sampler = sampler_for(handle == &textures.slopes, look.low_quality);
        images.insert(
            handle,
            mipmapped(Size::new(SIDE as u16, SIDE as u16), layers.iter().map(|layer| &layer[index][..]), sampler),
        )?;
    }
    Ok(())
}

/// Smooth noise from about -1 to 1, that tiles.
struct Noise(Vec<f32>);

impl Noise {
    fn new(frequencies: &[usize], salt: u32) -> Self {
        let mut values = vec![0.0; SIDE * SIDE];
        for (octave, &knots) in (0..).zip(frequencies) {
            let (pitch, weight) = (SIDE / knots, 0.6 * 0.72_f32.powi(octave));
            let eased: Vec<f32> =
                (0..pitch).map(|step| EaseFunction::SmoothStep.sample_clamped(step as f32 / pitch as f32)).collect();
            let knot =
                |x: usize, y: usize| weight * signed((x % knots) as i32, (y % knots) as i32, salt + 8 * knots as u32);
            let line = |y| {
                (0..knots)
                    .flat_map(|x| {
                        let [left, right] = [knot(x, y), knot(x + 1, y)];
                        eased.iter().map(move |&share| left.lerp(right, share))
                    })
                    .collect::<Vec<f32>>()
            };
            let lines: Vec<_> = (0..=knots).map(line).collect();
            for (y, row) in values.chunks_mut(SIDE).enumerate() {
                for ((value, upper), &lower) in row.iter_mut().zip(&lines[y / pitch]).zip(&lines[y / pitch + 1]) {
                    *value += upper.lerp(lower, eased[y % pitch]);
                }
            }
        }
        Self(values)
    }

    fn at(&self, x: usize, y: usize) -> f32 {
        self.0[y % SIDE * SIDE + x % SIDE]
    }
}

fn signed(x: i32, y: i32, salt: u32) -> f32 {
    (scramble(x, y, salt) & 0xffff) as f32 / 32768.0 - 1.0
}

/// Rows of worn blocks, with joints between them and stains over them.
fn lay_blocks(masonry: Masonry, [broad, fine]: &[Noise; 2]) -> Vec<Texel> {
    let root_of = |Rgb(bytes)| Vec3::from(bytes.map(|byte| ops::powf(f32::from(byte) / 255.0, 1.1)));
    let [colour, joints, stain] = [masonry.colour, masonry.joints, masonry.stain].map(root_of);
    let [irregular, rough, stained] = [masonry.irregular_percent, masonry.rough_percent, masonry.stain_percent]
        .map(|percent| percent.as_f32() / 100.0);
    let (columns, block) =
        (masonry.columns.get(), SIDE as f32 / Vec2::new(masonry.columns.as_f32(), masonry.rows.as_f32()));

    let mut texels = Vec::with_capacity(SIDE * SIDE);
    for y in 0..SIDE {
        let (row, down) = ((y as f32 / block.y) as i32, y as f32 % block.y);
        let joint = |column: i32| {
            (column as f32 + 0.5 * (row % 2) as f32 + 0.3 * irregular * signed(column.rem_euclid(columns), row, 1))
                * block.x
        };
        for column in -1..=columns {
            let (left, right) = (joint(column), joint(column + 1));
            let [shade, warmth, shift] = [2, 3, 4].map(|salt| signed(column.rem_euclid(columns), row, salt));
            let own = colour * (1.0 + irregular * (0.17 * shade + 0.035 * warmth * Vec3::new(1.0, 0.0, -1.0)));
            for x in left.ceil() as usize..(right.ceil() as usize).min(SIDE) {
                let (grain, swell) = (fine.at(x, y), broad.at(x + (200.0 * (shift + 1.0)) as usize, y));
                let from_joints = Vec2::new((x as f32 - left).min(right - x as f32), down.min(block.y - down));
                let inside =
                    12.0 - (12.0 - from_joints).max(Vec2::ZERO).length() - 2.0 + rough * (5.0 * grain + 3.0 * swell);
                let (face, rim) = ((inside / 2.5).clamp(0.0, 1.0), 1.0 - (inside / 9.0).clamp(0.0, 1.0));
                let stone = own * (1.0 + rough * (0.22 * grain + 0.2 * swell) - 0.16 * rim);
                let cover = (3.0 * (broad.at(x, y + 130) + 0.6 * grain + 0.3 * rim + 1.6 * stained - 0.85))
                    .clamp(0.0, 0.75)
                    * stained.ceil();
                let height = 5.0 * (1.0 - rim * rim) + rough * (4.0 * grain + 9.0 * swell * (1.0 - rim));
                texels.push(
                    joints.lerp(stone, face).lerp(stain * (0.55 + 0.45 * face + 0.3 * grain), cover).extend(height),
                );
            }
        }
    }
    texels
}

/// An image stretched to fit, with its bright parts standing out.
fn resample(Picture(image): &Picture) -> Vec<Texel> {
    let fitted = image::imageops::resize(image, SIDE as u32, SIDE as u32, image::imageops::FilterType::Triangle);
    let colours = fitted.pixels().map(|pixel| Vec4::from(pixel.0.map(f32::from)).truncate() / 255.0);
    colours.map(|colour| colour.powf(1.1).extend(2.0 * colour.element_sum())).collect()
}

fn bytes_of(values: Vec4) -> [u8; 4] {
    (values * 255.0 + 0.5).to_array().map(|value| value as u8)
}

/// Each from about -0.5 to 0.5.
fn slopes_of(texels: &[Texel]) -> Vec<Vec2> {
    let height = |x: usize, y: usize| texels[y % SIDE * SIDE + x % SIDE].w;
    let slope =
        |x, y| Vec2::new(height(x + SIDE - 1, y) - height(x + 1, y), height(x, y + 1) - height(x, y + SIDE - 1));
    (0..SIDE * SIDE).map(|index| 0.25 * slope(index % SIDE, index / SIDE)).collect()
}

/// Blending is missed least in slopes.
fn sampler_for(is_slopes: bool, is_low_quality: bool) -> ImageSamplerDescriptor {
    let filters =
        if is_low_quality && is_slopes { ImageSamplerDescriptor::nearest() } else { smooth_sampler(is_low_quality) };
    ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::Repeat,
        address_mode_v: ImageAddressMode::Repeat,
        ..filters
    }
}
