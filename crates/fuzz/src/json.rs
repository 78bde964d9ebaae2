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
        Value::Object(fields) if !fields.is_empty() => {
            let index = random.random_range(0..fields.len());
            fields.iter_mut().skip(index).take(1).for_each(|(key, field)| spoil(field, &donor[key], random));
        }
        Value::Array(items) if !items.is_empty() => {
            let [index, other] = [(); 2].map(|()| random.random_range(0..items.len()));
            match random.random_range(0..14) {
                0 => drop(items.remove(index)),
                1 => items.truncate(index),
                2 => items.insert(other, items[index].clone()),
                3 => items.swap(index, other),
                _ => spoil(&mut items[index], &donor[index], random),
            }
        }
        Value::Number(number) => *value = spoil_number(number.as_i64().unwrap_or(i64::MAX), random).into(),
        Value::Bool(is_so) => *is_so = !*is_so,
        Value::String(text) if donor.is_null() || random.random() => {
            *text = spoil_text(std::slice::from_ref(text), random);
        }
        _ => value.clone_from(donor),
    }
}
