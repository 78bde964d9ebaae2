//! The kinds of file that any game may use.

mod messages;
mod picture;
mod shader;
mod synth;
mod typeface;
mod wave;

pub use messages::Messages;
pub use picture::Picture;
pub use shader::Shader;
pub use synth::Sounds;
pub use typeface::Typeface;
pub use wave::Wave;
