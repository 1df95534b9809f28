//! The arithmetic that every quantity of whole units has.

/// For a `struct Name(pub u64)`: sums and differences of two, products, quotients and remainders
/// with a number, and conversion from and to a number. Only dividing by 0 panics.
macro_rules! saturating_operators {
    ($type:ident) => {
        $crate::quantity::saturating_operators!($type, Add add AddAssign add_assign saturating_add Self);
        $crate::quantity::saturating_operators!($type, Sub sub SubAssign sub_assign saturating_sub Self);
        $crate::quantity::saturating_operators!($type, Mul mul MulAssign mul_assign saturating_mul u64);
        $crate::quantity::saturating_operators!($type, Div div DivAssign div_assign div_euclid u64);
        $crate::quantity::saturating_operators!($type, Rem rem RemAssign rem_assign rem_euclid u64);

        impl std::iter::Sum for $type {
            fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
                all.fold(Self(0), std::ops::Add::add)
            }
        }

        impl From<u64> for $type {
            fn from(units: u64) -> Self {
                Self(units)
            }
        }

        impl From<$type> for u64 {
            fn from(quantity: $type) -> Self {
                quantity.0
            }
        }
    };
    ($type:ident, $trait:ident $method:ident $assign_trait:ident $assign:ident $how:ident $other:ty) => {
        impl std::ops::$trait<$other> for $type {
            type Output = Self;

            #[inline]
            fn $method(self, other: $other) -> Self {
                Self(self.0.$how(u64::from(other)))
            }
        }

        impl std::ops::$assign_trait<$other> for $type {
            #[inline]
            fn $assign(&mut self, other: $other) {
                self.0 = self.0.$how(u64::from(other));
            }
        }
    };
}

pub(crate) use saturating_operators;
