//! Quantities, and the model's list of units against the run-time crate's.

use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use fom::Quantity;
use fom::units::{
    Decibel, DecibelMilliwatt, Degree, DegreeCelsius, Foot, Hour, Kelvin, KelvinDifference, Kilogram, Knot, Meter,
    MeterPerSecond, Minute, Pound, Radian, RadianPerSecond, RevolutionPerMinute,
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
fn temperatures_and_levels_differ_by_steps() {
    let celsius = Quantity::<f64, DegreeCelsius>::new;
    let rise: Quantity<f64, KelvinDifference> = celsius(30.0) - celsius(20.0);
    assert_eq!(rise.to_string(), "10 K");
    assert_eq!((celsius(1.0) + rise, celsius(1.0) - rise), (celsius(11.0), celsius(-9.0)));

    let kelvin = Quantity::<f64, Kelvin>::new;
    assert_eq!((kelvin(300.0) - kelvin(290.0), kelvin(300.0) * 2.0), (rise, kelvin(600.0)));

    let mut level = Quantity::<f32, DecibelMilliwatt>::new(30.0);
    level += Quantity::new(3.0);
    assert_eq!(level - Quantity::<_, DecibelMilliwatt>::new(20.0), Quantity::<f32, Decibel>::new(13.0));
}

#[test]
fn a_rate_times_a_time_is_in_the_reference_unit() {
    let speed = Quantity::<f32, MeterPerSecond>::new(2.5);
    assert_eq!(speed * Duration::from_secs(4), Quantity::<f32, Meter>::new(10.0));
    assert_eq!(Quantity::<u8, Minute>::new(2) * speed, Quantity::<f64, Meter>::new(300.0));
    assert_eq!(format!("{:.3}", Quantity::<f64, Knot>::new(2.0) * Quantity::<f64, Hour>::new(1.5)), "5556.000 m");
}

#[test]
fn quantities_have_abs_min_and_max() {
    let [below, above, unknown] = [-3.0, 2.0, f32::NAN].map(Quantity::<f32, Meter>::new);
    assert_eq!([below.abs(), below.min(above), below.max(above), unknown.max(below)], [-below, below, above, below]);
    assert_eq!(Quantity::<i16, Foot>::new(-7).abs().value(), 7);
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
    macro_rules! compiled {
        ($($unit:ident)*) => { [$((stringify!($unit), <fom::units::$unit as fom::Unit>::SYMBOL)),*] };
    }
    let compiled = compiled!(
        Meter Kilometer Decimeter Centimeter Millimeter Micrometer Foot NauticalMile SquareMeter CubicMeter Liter Second
        Millisecond Microsecond Nanosecond Minute Hour Day Year MeterPerSecond DecimeterPerSecond KilometerPerHour
        MillimeterPerHour Knot MeterPerSecondSquared Radian Degree RadianPerSecond DegreePerSecond RevolutionPerMinute
        RadianPerSecondSquared RevolutionPerMinutePerSecond Hertz Kilohertz Megahertz Kilogram Gram Pound
        KilogramPerSecond KilogramPerCubicMeter KilogramSecondPerCubicMeter KilogramSquareMeter
        KilogramSquareMeterPerSecond Newton NewtonMeter Joule Erg Watt Kilowatt WattPerSquareMeter Pascal Hectopascal
        MolePerPascal Kelvin DegreeCelsius KelvinPerSecond Volt Ampere Decibel DecibelMilliwatt Percent Bit BitPerSecond
    );
    let known: Vec<_> = fom_model::vocabulary::Unit::ALL.iter().map(|unit| (unit.name, unit.symbol())).collect();
    assert_eq!(known, compiled);
}
