//! Farms, layouts and plans through the public interface.

mod building;
mod features;
mod few_holes;
mod layouts;
mod support;
mod text;
