//! Programs written against each release, which must compile and pass for good. Add to them; never change them.

mod first;
mod first_errors;
