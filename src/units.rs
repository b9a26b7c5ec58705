//! The units of a [`Quantity`](crate::Quantity), and the dimensions that they measure.

use std::f64::consts::{PI, TAU};

use crate::quantity::{Additive, Unit};

macro_rules! units {
    (
        additive { $($dimension:ident { $($unit:ident $symbol:literal = $scale:expr;)* })* }
        points { $($scale_dimension:ident { $($point:ident $point_symbol:literal, zero $zero:expr;)* })* }
    ) => {
        /// What units measure.
        pub mod dimension {
            $(dimension!($dimension: $($symbol)*);)*
            $(dimension!($scale_dimension: $($point_symbol)*);)*
        }

        $($(
            unit!($unit $symbol in $dimension = $scale, zero 0.0);
            impl Additive for $unit {}
        )*)*
        $($(unit!($point $point_symbol in $scale_dimension = 1.0, zero $zero);)*)*
    };
}

macro_rules! dimension {
    ($dimension:ident: $($symbol:literal)*) => {
        #[doc = concat!("Measured in", $(" `", $symbol, "`",)* ".")]
        #[derive(Debug)]
        pub enum $dimension {}
    };
}

macro_rules! unit {
    ($unit:ident $symbol:literal in $dimension:ident = $scale:expr, zero $zero:expr) => {
        #[doc = concat!("`", $symbol, "`")]
        #[derive(Debug)]
        pub enum $unit {}

        impl Unit for $unit {
            type Dimension = dimension::$dimension;
            const SYMBOL: &'static str = $symbol;
            const SCALE: f64 = $scale;
            const ZERO: f64 = $zero;
        }
    };
}

units! {
    additive {
        Length {
            Meter "m" = 1.0;
            Kilometer "km" = 1e3;
            Decimeter "dm" = 0.1;
            Centimeter "cm" = 0.01;
            Millimeter "mm" = 1e-3;
            Micrometer "µm" = 1e-6;
            Foot "ft" = 0.3048;
            NauticalMile "NM" = 1852.0;
        }
        Area { SquareMeter "m²" = 1.0; }
        Volume { CubicMeter "m³" = 1.0; Liter "L" = 1e-3; }
        Time {
            Second "s" = 1.0;
            Millisecond "ms" = 1e-3;
            Microsecond "µs" = 1e-6;
            Nanosecond "ns" = 1e-9;
            Minute "min" = 60.0;
            Hour "h" = 3600.0;
            Day "d" = 86_400.0;
            Year "yr" = 365.25 * 86_400.0;
        }
        Speed {
            MeterPerSecond "m/s" = 1.0;
            DecimeterPerSecond "dm/s" = 0.1;
            KilometerPerHour "km/h" = 1e3 / 3600.0;
            MillimeterPerHour "mm/h" = 1e-3 / 3600.0;
            Knot "kn" = 1852.0 / 3600.0;
        }
        Acceleration { MeterPerSecondSquared "m/s²" = 1.0; }
        Angle { Radian "rad" = 1.0; Degree "°" = PI / 180.0; }
        AngularSpeed {
            RadianPerSecond "rad/s" = 1.0;
            DegreePerSecond "°/s" = PI / 180.0;
            RevolutionPerMinute "rpm" = TAU / 60.0;
        }
        AngularAcceleration {
            RadianPerSecondSquared "rad/s²" = 1.0;
            RevolutionPerMinutePerSecond "rpm/s" = TAU / 60.0;
        }
        Frequency { Hertz "Hz" = 1.0; Kilohertz "kHz" = 1e3; Megahertz "MHz" = 1e6; }
        Mass { Kilogram "kg" = 1.0; Gram "g" = 1e-3; Pound "lb" = 0.453_592_37; }
        MassFlow { KilogramPerSecond "kg/s" = 1.0; }
        Density { KilogramPerCubicMeter "kg/m³" = 1.0; }
        Dosage { KilogramSecondPerCubicMeter "kg·s/m³" = 1.0; }
        MomentOfInertia { KilogramSquareMeter "kg·m²" = 1.0; }
        AngularMomentum { KilogramSquareMeterPerSecond "kg·m²/s" = 1.0; }
        Force { Newton "N" = 1.0; }
        Torque { NewtonMeter "N·m" = 1.0; }
        Energy { Joule "J" = 1.0; Erg "erg" = 1e-7; }
        Power { Watt "W" = 1.0; Kilowatt "kW" = 1e3; }
        Irradiance { WattPerSquareMeter "W/m²" = 1.0; }
        Pressure { Pascal "Pa" = 1.0; Hectopascal "hPa" = 100.0; }
        AmountPerPressure { MolePerPascal "mol/Pa" = 1.0; }
        TemperatureDifference { KelvinDifference "K" = 1.0; }
        TemperatureRate { KelvinPerSecond "K/s" = 1.0; }
        Voltage { Volt "V" = 1.0; }
        Current { Ampere "A" = 1.0; }
        Gain { Decibel "dB" = 1.0; }
        Proportion { Percent "%" = 1.0; }
        Information { Bit "bit" = 1.0; }
        DataRate { BitPerSecond "bit/s" = 1.0; }
    }
    points {
        Temperature { Kelvin "K", zero 0.0; DegreeCelsius "°C", zero 273.15; }
        PowerLevel { DecibelMilliwatt "dBm", zero 0.0; }
    }
}
