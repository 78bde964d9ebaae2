use serde::{Deserialize, Serialize};

/// An sRGB colour, which a file writes as `"#rrggbb"` or `"#rgb"`.
///
/// ```
/// # use masume_content::Rgb;
/// assert_eq!(Rgb::try_from("#F80".to_owned()), Ok(Rgb([255, 136, 0])));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits: Option<Vec<u32>> =
            text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r, g, b].map(|digit| digit as u8 * 17))),
            Some(&[r, rr, g, gg, b, bb]) => {
                Ok(Self([(r, rr), (g, gg), (b, bb)].map(|(high, low)| (high * 16 + low) as u8)))
            }
            _ => Err(format!("{text:?} is not a colour; write it as \"#rrggbb\"")),
        }
    }
}

impl From<Rgb> for String {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
