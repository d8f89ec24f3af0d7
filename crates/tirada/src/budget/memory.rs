//! The count of the memory that is in use beside the step at hand.
//!
//! Whatever grows as the work goes on has a [`Claim`], which ends when it is dropped. A large result that is passed
//! around in an `Rc` is [tracked](Budget::track) until its last owner lets go. Outcomes tell their size by [`Footprint`].

use std::any::Any;
use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::rc::{Rc, Weak};

use rustc_hash::FxHashMap;
use smallvec::{Array, SmallVec};

use super::{Budget, Cost};
use crate::error::Result;

/// The budget hears of no change that is smaller than this, which keeps the count out of the time of small work.
const GRAIN: f64 = 16e3;

/// The most memory that is spent only to save time.
const MOST_SPARE: f64 = 200e6;

/// The bytes of all the claims on one budget.
pub(super) type Claimed = Rc<Cell<f64>>;

/// Some memory that counts against a budget until this is dropped.
#[derive(Default)]
pub(crate) struct Claim {
    bytes: f64,
    /// What the budget has heard, and where.
    told: f64,
    claimed: Option<Claimed>,
}

impl Claim {
    /// Refuses if so much does not fit beside all else. It is asked before the memory is taken, where that is known.
    #[inline]
    pub(crate) fn set(&mut self, bytes: f64, budget: &mut Budget) -> Result<()> {
        self.bytes = bytes;
        if (bytes - self.told).abs() < GRAIN { Ok(()) } else { self.tell(budget) }
    }

    #[inline]
    pub(crate) fn add(&mut self, bytes: f64, budget: &mut Budget) -> Result<()> {
        self.set(self.bytes + bytes, budget)
    }

    pub(crate) fn bytes(&self) -> f64 {
        self.bytes
    }

    /// The budget hears of it at the next change.
    #[inline]
    pub(crate) fn subtract(&mut self, bytes: f64) {
        self.bytes -= bytes;
    }

    #[cold]
    fn tell(&mut self, budget: &mut Budget) -> Result<()> {
        let more = self.bytes - self.told;
        if more > 0.0 {
            budget.admit(Cost::bytes(more))?;
        }
        let claimed = self.claimed.get_or_insert_with(|| Rc::clone(&budget.claimed));
        claimed.set(claimed.get() + more);
        self.told = self.bytes;
        Ok(())
    }
}

impl Drop for Claim {
    #[inline]
    fn drop(&mut self) {
        if let Some(claimed) = &self.claimed {
            claimed.set(claimed.get() - self.told);
        }
    }
}

/// Large results by their addresses. A weak reference keeps the address from being used again.
#[derive(Default)]
pub(super) struct Tracked {
    results: FxHashMap<*const (), (Weak<dyn Any>, Claim)>,
    /// The number of results at which those that are gone are next looked for.
    next_sweep: usize,
}

impl Tracked {
    /// Ends the claims of the results that are gone.
    pub(super) fn sweep(&mut self) {
        self.results.retain(|_, (result, _)| result.strong_count() > 0);
        self.next_sweep = 2 * self.results.len() + 64;
    }
}

impl Budget<'_> {
    pub(crate) fn claim(&mut self, bytes: f64) -> Result<Claim> {
        let mut claim = Claim::default();
        claim.set(bytes, self).map(|()| claim)
    }

    /// Counts a result for as long as anything has it, and once however many do.
    ///
    /// A small one is not worth that. Its bytes are given back, for whoever keeps many such to claim.
    #[inline]
    pub(crate) fn track<T: Any>(&mut self, result: &Rc<T>, bytes: f64) -> Result<f64> {
        if bytes < GRAIN {
            return Ok(bytes);
        }
        self.track_large(Rc::<T>::downgrade(result), bytes).map(|()| 0.0)
    }

    /// Whether [`Self::track`] counts it already, and so needs no size.
    pub(crate) fn is_tracking<T>(&self, result: &Rc<T>) -> bool {
        self.tracked.borrow().results.contains_key(&Rc::as_ptr(result).cast())
    }

    #[cold]
    fn track_large(&mut self, result: Weak<dyn Any>, bytes: f64) -> Result<()> {
        let address = result.as_ptr().cast();
        if !self.tracked.borrow().results.contains_key(&address) {
            let claim = self.claim(bytes)?;
            let mut tracked = self.tracked.borrow_mut();
            if tracked.results.len() >= tracked.next_sweep {
                tracked.sweep();
            }
            tracked.results.insert(address, (result, claim));
        }
        Ok(())
    }

    /// The most that one cache or buffer should take.
    pub(crate) fn spare_bytes(&self) -> f64 {
        MOST_SPARE.min(self.memory_limit as f64 / 6.0)
    }
}

/// The memory that an allocator takes to give so many bytes.
pub(crate) fn block_bytes(bytes: usize) -> f64 {
    if bytes == 0 { 0.0 } else { bytes.saturating_add(23).max(32) as f64 }
}

/// The memory of an `IndexMap` or an `IndexSet` of such entries, once it has doubled as often as `len` of them need.
pub(crate) fn table_bytes<Entry>(len: usize, capacity: usize) -> f64 {
    let mut room = capacity.max(3) as f64;
    while room < len as f64 {
        room *= 2.0;
    }
    // Each has its hash, and a place in an index that is never full.
    room * (size_of::<Entry>() + 19) as f64
}

/// The memory of a hash map while one more entry is put in. One that is full is copied into one twice its size.
pub(crate) fn map_bytes<K, V>(map: &FxHashMap<K, V>) -> f64 {
    let tables = if map.len() == map.capacity() { 3.0 } else { 1.0 };
    tables * (map.capacity() * (size_of::<(K, V)>() + 1)) as f64 * 8.0 / 7.0
}

/// A value that knows how much memory it keeps alive.
pub(crate) trait Footprint {
    /// The bytes beyond its own `size_of`.
    fn heap_bytes(&self) -> f64 {
        0.0
    }
}

impl Footprint for () {}
impl Footprint for u32 {}
impl Footprint for u64 {}
impl Footprint for usize {}
impl Footprint for i64 {}
impl<T> Footprint for &T {}

impl<A: Footprint, B: Footprint> Footprint for (A, B) {
    #[inline]
    fn heap_bytes(&self) -> f64 {
        self.0.heap_bytes() + self.1.heap_bytes()
    }
}

impl<A: Footprint, B: Footprint, C: Footprint> Footprint for (A, B, C) {
    #[inline]
    fn heap_bytes(&self) -> f64 {
        self.0.heap_bytes() + self.1.heap_bytes() + self.2.heap_bytes()
    }
}

impl<T: Footprint> Footprint for [T] {
    #[inline]
    fn heap_bytes(&self) -> f64 {
        if std::mem::needs_drop::<T>() { self.iter().map(T::heap_bytes).sum() } else { 0.0 }
    }
}

impl<T: Footprint> Footprint for Vec<T> {
    fn heap_bytes(&self) -> f64 {
        block_bytes(self.capacity() * size_of::<T>()) + self[..].heap_bytes()
    }
}

impl<A: Array<Item: Footprint>> Footprint for SmallVec<A> {
    #[inline]
    fn heap_bytes(&self) -> f64 {
        let spilled = if self.spilled() { self.capacity() * size_of::<A::Item>() } else { 0 };
        block_bytes(spilled) + self[..].heap_bytes()
    }
}

/// A value of a caller's type, which has no [`Footprint`]. Its size is judged by how much it gives a hasher.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Foreign<T>(pub(crate) T);

impl<T: Hash> Footprint for Foreign<T> {
    #[inline]
    fn heap_bytes(&self) -> f64 {
        if !std::mem::needs_drop::<T>() {
            return 0.0;
        }
        let mut scales = Scales(0);
        self.0.hash(&mut scales);
        // Padding and spare room are not hashed.
        block_bytes(scales.0 + scales.0 / 4)
    }
}

/// Counts the bytes that it is given.
struct Scales(usize);

impl Hasher for Scales {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}

/// The memory of a list once it has room for a little more.
pub(crate) fn list_bytes<T>(list: &Vec<T>) -> f64 {
    let doubles = list.len() + list.len() / 32 >= list.capacity();
    (list.capacity() * size_of::<T>()) as f64 * if doubles { 2.0 } else { 1.0 }
}
