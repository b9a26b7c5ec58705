//! Quantities, and the model's list of units against the run-time crate's.

use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};

use fom::Quantity;
use fom::units::{
    Degree, DegreeCelsius, Foot, Hour, Kelvin, Kilogram, Knot, Meter, MeterPerSecond, Minute, Pound, Radian,
    RadianPerSecond, RevolutionPerMinute,
};

#[test]
fn arithmetic_keeps_the_unit() {
    let mut length = Quantity::<f32, Meter>::new(3.0) * 2.0 - Quantity::new(1.0);
    length += Quantity::new(5.0);
    length /= 4.0;
    assert_eq!((-length).value(), -2.5);
    assert_eq!(length / Quantity::new(0.5), 5.0);
    assert!(length < [length, length].into_iter().sum());
    assert_eq!(format!("{length:.2}"), "2.50 m");
}

#[test]
fn a_quantity_orders_and_hashes_as_its_number() {
    let [none, one, two] = [Quantity::<u8, Hour>::default(), Quantity::new(1), Quantity::new(2)];
    assert_eq!((none.value(), one.max(two), one.cmp(&none)), (0, two, Ordering::Greater));
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(two), hasher.hash_one(2_u8));
}

#[test]
fn conversions_follow_the_definitions_of_the_units() {
    #[track_caller]
    fn close(found: f64, expected: f64) {
        assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    }
    close(Quantity::<i32, Foot>::new(10_000).to::<Meter>().value(), 3048.0);
    close(Quantity::<u8, Hour>::new(2).to::<Minute>().value(), 120.0);
    close(Quantity::<f64, Knot>::new(3600.0).to::<MeterPerSecond>().value(), 1852.0);
    close(Quantity::<f64, Degree>::new(180.0).to::<Radian>().value(), std::f64::consts::PI);
    close(Quantity::<f64, RevolutionPerMinute>::new(60.0).to::<RadianPerSecond>().value(), std::f64::consts::TAU);
    close(Quantity::<f64, Pound>::new(100.0).to::<Kilogram>().value(), 45.359_237);
    close(Quantity::<f64, DegreeCelsius>::new(20.0).to::<Kelvin>().value(), 293.15);
    close(Quantity::<f64, Kelvin>::new(0.0).to::<DegreeCelsius>().value(), -273.15);
}

#[test]
fn every_unit_that_the_model_knows_has_its_type_and_symbol() {
    let declarations = include_str!("../../src/units.rs");
    for unit in fom_model::vocabulary::Unit::ALL {
        assert!(declarations.contains(&format!(" {} \"{}\" =", unit.name, unit.symbol())), "{}", unit.name);
    }
}
