//! Lists as people bring them.
