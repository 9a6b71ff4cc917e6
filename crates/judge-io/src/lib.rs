#![doc = include_str!("../README.md")]

mod failure;
mod input;
mod judge;

pub use failure::Failure;
pub use input::Input;
pub use judge::Judge;

// Links the unwinder in, as `gcc -static-libgcc` would. Loading it as a shared library takes a
// tenth of a small run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[expect(unsafe_code, reason = "the block declares nothing")]
unsafe extern "C" {}
