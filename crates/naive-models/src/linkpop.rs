//! The linkpop rules.
