//! Numbers of any length, to and from Python. They cross as bytes, since Python limits the length of decimal text.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyTuple};
use tirada::{Count, Fraction};

/// Comes from an `int` or a `Fraction`, and goes back as a numerator and a denominator in lowest terms.
pub(crate) struct Exact(pub(crate) Fraction);

/// Goes back as an `int`.
pub(crate) struct Whole(pub(crate) Count);

impl<'py> IntoPyObject<'py> for Whole {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        if let Some(small) = self.0.to_u64() {
            return Ok(PyInt::new(py, small).into_any());
        }
        py.get_type::<PyInt>().call_method1("from_bytes", (PyBytes::new(py, &self.0.to_le_bytes()), "little"))
    }
}

impl<'py> IntoPyObject<'py> for Exact {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let size = Whole(self.0.numerator()).into_pyobject(py)?;
        let numerator = if self.0.is_negative() { size.neg()? } else { size };
        (numerator, Whole(self.0.denominator())).into_pyobject(py)
    }
}

impl<'py> FromPyObject<'_, 'py> for Exact {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if number.is_instance_of::<PyInt>() {
            return whole(&number).map(Self);
        }
        Ok(Self(whole(&number.getattr("numerator")?)? / whole(&number.getattr("denominator")?)?))
    }
}

fn whole(number: &Bound<PyAny>) -> PyResult<Fraction> {
    if let Ok(small) = number.extract::<i64>() {
        return Ok(small.into());
    }
    let bits: usize = number.call_method0("bit_length")?.extract()?;
    let bytes = number.abs()?.call_method1("to_bytes", (bits.div_ceil(8), "little"))?;
    let size = Fraction::from(Count::from_le_bytes(bytes.extract()?));
    Ok(if number.lt(0)? { -size } else { size })
}

pub(crate) fn fractions(numbers: Vec<Exact>) -> Vec<Fraction> {
    numbers.into_iter().map(|number| number.0).collect()
}
