//! The arithmetic operators of [`Count`] and [`Fraction`].
//!
//! Each type takes one integer type on its right and converts from that one alone, and compares only with itself. So
//! a literal beside it, or `1.into()`, needs no annotation.

use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign};

use super::{Count, Fraction};

macro_rules! operators {
    ($type:ident, $integer:ty: $($trait:ident $method:ident $assigning:ident $assign:ident),+) => {
        $(
            operators!(@one $trait $method, $type, $type, $type, |a, b| a.0, b.0);
            operators!(@one $trait $method, $type, $type, &$type, |a, b| a.0, &b.0);
            operators!(@one $trait $method, $type, $type, $integer, |a, b| a.0, $type::from(b).0);
            operators!(@one $trait $method, $type, &$type, $type, |a, b| &a.0, b.0);
            operators!(@one $trait $method, $type, &$type, &$type, |a, b| &a.0, &b.0);
            operators!(@one $trait $method, $type, &$type, $integer, |a, b| &a.0, $type::from(b).0);
            operators!(@assigning $assigning $assign, $type, $type, |b| b.0);
            operators!(@assigning $assigning $assign, $type, &$type, |b| &b.0);
            operators!(@assigning $assigning $assign, $type, $integer, |b| $type::from(b).0);
        )+
        operators!(@folding Sum sum, $type, $type, 0, add);
        operators!(@folding Sum sum, $type, &'a $type, 0, add, 'a);
        operators!(@folding Product product, $type, $type, 1, mul);
        operators!(@folding Product product, $type, &'a $type, 1, mul, 'a);
    };
    (@one $trait:ident $method:ident, $type:ident, $left:ty, $right:ty, |$a:ident, $b:ident| $first:expr, $second:expr) => {
        impl $trait<$right> for $left {
            type Output = $type;

            fn $method(self, $b: $right) -> $type {
                let $a = self;
                $type($trait::$method($first, $second))
            }
        }
    };
    (@assigning $trait:ident $method:ident, $type:ident, $right:ty, |$b:ident| $inner:expr) => {
        impl $trait<$right> for $type {
            fn $method(&mut self, $b: $right) {
                self.0.$method($inner);
            }
        }
    };
    (@folding $trait:ident $method:ident, $type:ident, $item:ty, $start:literal, $step:ident $(, $life:lifetime)?) => {
        impl<$($life)?> $trait<$item> for $type {
            fn $method<I: Iterator<Item = $item>>(items: I) -> Self {
                items.fold(Self::from($start), |so_far, item| so_far.$step(item))
            }
        }
    };
}

operators!(Count, u64:
    Add add AddAssign add_assign, Sub sub SubAssign sub_assign, Mul mul MulAssign mul_assign,
    Div div DivAssign div_assign, Rem rem RemAssign rem_assign);
operators!(Fraction, i64:
    Add add AddAssign add_assign, Sub sub SubAssign sub_assign, Mul mul MulAssign mul_assign,
    Div div DivAssign div_assign);

impl Neg for Fraction {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Neg for &Fraction {
    type Output = Fraction;

    fn neg(self) -> Fraction {
        -self.clone()
    }
}
