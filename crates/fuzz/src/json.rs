use rand::{RngExt, seq::IndexedRandom};
use serde_json::Value;

use crate::{Random, change_count, spoil_number, spoil_text};

/// One of `samples` with a few values changed, or swapped for those at the same place in another.
///
/// # Panics
/// If there are no samples.
pub fn spoil_json(samples: &[Value], random: &mut Random) -> Value {
    let mut value = samples.choose(random).expect("there is a sample").clone();
    for _ in 0..change_count(random) {
        spoil(&mut value, samples.choose(random).expect("there is a sample"), random);
    }
    value
}

/// Going down from the top gives a lone counter as much attention as a whole board.
fn spoil(value: &mut Value, donor: &Value, random: &mut Random) {
    if random.random_ratio(1, 12) && (!donor.is_null() || random.random_ratio(1, 4)) {
        return value.clone_from(donor);
    }
    match value {
        _ if random.random_ratio(1, 50) => *value = Value::Null,
        Value::Object(fields) if !fields.is_empty() => {
            let index = pick(fields.values(), random);
            fields.iter_mut().skip(index).take(1).for_each(|(key, field)| spoil(field, &donor[key], random));
        }
        Value::Array(items) if !items.is_empty() => {
            let [index, other] = [(); 2].map(|()| pick(items.iter(), random));
            match random.random_range(0..15) {
                0 => drop(items.remove(index)),
                1 => items.truncate(index),
                2 => items.insert(other, items[index].clone()),
                3 => items.swap(index, other),
                4 => items.iter_mut().filter(|item| item.is_number()).for_each(|item| *item = 0.into()),
                _ => spoil(&mut items[index], &donor[index], random),
            }
        }
        Value::Number(_) if random.random_ratio(1, 30) => *value = u64::MAX.into(),
        Value::Number(number) => *value = spoil_number(number.as_i64().unwrap_or(i64::MAX), random).into(),
        Value::Bool(is_so) => *is_so = !*is_so,
        Value::String(text) if donor.is_null() || random.random() => {
            *text = spoil_text(std::slice::from_ref(text), random);
        }
        _ => value.clone_from(donor),
    }
}

/// The index of one of `parts`: any, or by its depth, since what lies deep would seldom be reached otherwise.
fn pick<'a>(parts: impl Iterator<Item = &'a Value>, random: &mut Random) -> usize {
    let power = if random.random() { 0 } else { 2 };
    let weights: Vec<_> = parts.map(|part| depth(part).pow(power)).enumerate().collect();
    weights.choose_weighted(random, |&(_, weight)| weight).expect("there is a part").0
}

fn depth(value: &Value) -> u32 {
    let deepest = match value {
        Value::Object(fields) => fields.values().map(depth).max(),
        Value::Array(items) => items.first().map(depth),
        _ => None,
    };
    1 + deepest.unwrap_or(0)
}
