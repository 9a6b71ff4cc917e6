//! Text in and text out.

mod accepted;
mod refused;
