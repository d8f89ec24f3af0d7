//! The rule: read a round of throws as a number, and give each option as many consecutive numbers as all can have.

use dashu_int::UBig;

use super::Throws;
use crate::error::Result;

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub(crate) sides: u32,
    pub(crate) options: UBig,
    pub(crate) throws: u32,
    pub(crate) combinations: UBig,
}

impl Rule {
    /// With the fewest throws that give every option a number. `sides` is 2 or more, and `options` 1 or more.
    pub(crate) fn new(sides: u32, options: UBig) -> Self {
        let throws = if options.is_one() { 0 } else { (&options - 1u8).ilog(&sides.into()) + 1 };
        Self { sides, options, throws: throws as u32, combinations: UBig::from(sides).pow(throws) }
    }

    /// The same as a new rule for fewer options, without starting over.
    pub(crate) fn shrink(&mut self, options: &UBig) {
        self.options.clone_from(options);
        while self.throws > 0 && options * self.sides <= self.combinations {
            self.throws -= 1;
            self.combinations /= self.sides;
        }
    }

    pub(crate) fn longer(&self) -> Self {
        Self { throws: self.throws + 1, combinations: &self.combinations * self.sides, ..self.clone() }
    }

    pub(crate) fn per_option(&self) -> UBig {
        &self.combinations / &self.options
    }

    /// The option that owns a number, if any does.
    pub(crate) fn owner(&self, number: UBig) -> Option<UBig> {
        Some(number / self.per_option()).filter(|option| *option < self.options)
    }

    /// Throws one round. `None` means "throw again".
    pub(crate) fn round(&self, throws: &mut Throws) -> Result<Option<UBig>> {
        Ok(self.owner(throws.number(self.throws)?))
    }

    /// Throws rounds until one gives an option.
    pub(crate) fn choose(&self, throws: &mut Throws) -> Result<UBig> {
        loop {
            if let Some(option) = self.round(throws)? {
                return Ok(option);
            }
        }
    }

    /// The faces that spell a number.
    pub(crate) fn faces(&self, mut number: UBig) -> Vec<u32> {
        let mut faces = vec![0; self.throws as usize];
        for face in faces.iter_mut().rev() {
            *face = &number % self.sides + 1;
            number /= self.sides;
        }
        faces
    }
}
