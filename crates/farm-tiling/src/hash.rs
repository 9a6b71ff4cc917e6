//! Hash tables that need no `std`. Their order differs between platforms, so nothing may rely on it.

use rustc_hash::FxBuildHasher;

pub(crate) type HashMap<K, V> = hashbrown::HashMap<K, V, FxBuildHasher>;
#[cfg(any(feature = "region", test))]
pub(crate) type HashSet<T> = hashbrown::HashSet<T, FxBuildHasher>;
