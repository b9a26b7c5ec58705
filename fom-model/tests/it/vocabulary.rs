//! What free text means.

use fom_model::vocabulary::{Cardinality, Number, Unit, parse_values};

#[test]
fn every_plain_unit_of_the_public_foms_is_known_in_all_its_spellings() {
    let spellings = [
        ("m", "meter (m)|meters|Meter|Meter (m)|Metres|m"),
        ("dm", "decimeter (cm)"),
        ("cm", "centimeter (cm)"),
        ("µm", "micron|Microns"),
        ("m²", "meters squared"),
        ("L", "Litres"),
        ("s", "second (s)|Second|seconds|Seconds (s)|second|s"),
        ("ms", "millisecond (ms)|Millisecond (ms)|milliseconds"),
        ("µs", "microsecond|microsec"),
        ("min", "Minutes"),
        ("h", "hour|hours"),
        ("yr", "Years"),
        ("m/s", "meter per second (m/s)|Meters/Second (m/s)|m/s"),
        ("dm/s", "decimeter per second (dm/s)|deci-meters/s"),
        ("mm/h", "mm/hour"),
        (
            "m/s²",
            "meter per second squared (m/(s^2))|Meters/Second/Second (m/s^2)|m/s/s|meter per second squared (m/s^2)",
        ),
        ("rad", "radians|radian (rad)|radian (r)"),
        ("°", "Degree|degree (deg)|degrees"),
        ("rad/s", "radian per second (rad/s)|radian per second (r/s)|radians/s"),
        ("°/s", "Degrees/second"),
        ("rpm", "RPM|revolutions per minute (RPM)"),
        ("rpm/s", "RPM/s"),
        ("rad/s²", "radian per second squared (r/s^2)|radian per second squared (rad/(s^2))"),
        ("Hz", "hertz (Hz)|Hz|Hertz"),
        ("kg", "kilogram (kg)|kilograms"),
        ("lb", "Lb"),
        ("kg/s", "kilogram per second (kg/s)"),
        ("kg/m³", "kg/m3|Kg Per Meter Cubed|kilograms per cubic meter (kg/m^3)"),
        ("kg·s/m³", "Kg Second Per Meter Cubed"),
        ("kg·m²", "kilogram meter squared (kg*m^2)"),
        ("kg·m²/s", "kilogram meter squared per second (kg*m^2/s)"),
        ("N", "Newton (N)|Newtons (N)"),
        ("N·m", "Newton meter (N*m)"),
        ("J", "Joule (J)"),
        ("erg", "ergs"),
        ("W", "watt (W)|Watt (W)|Watts"),
        ("W/m²", "watt per meter squared (W/(m^2))"),
        ("hPa", "hPa"),
        ("mol/Pa", "Moles per Pascal"),
        ("K", "Kelvin (K)"),
        ("°C", "degree Celsius (C)|Degrees C"),
        ("K/s", "Kelvin per second (K/s)"),
        ("V", "Volts ???"),
        ("dB", "Decibel (dB)"),
        ("dBm", "decibel milliwatt (dBm)|dBm"),
        ("%", "percent (%)|percent|%|Percent"),
        ("bit", "bit|bits"),
        ("bit/s", "bit/second|bits/second"),
    ];
    for (symbol, texts) in spellings {
        for text in texts.split('|') {
            assert_eq!(Unit::parse(text).map(Unit::symbol), Some(symbol), "{text}");
        }
    }
}

#[test]
fn a_scale_a_remark_or_a_count_is_not_a_unit() {
    let texts = "NA|Cups|$/hour|100-foot increment|100 Feet|3600/(2^31) second|1.676 microseconds|180/(2^17) degree (deg)|\
        kilogram of TNT (4.184 x 10^6 Joules per kilogram)|one-hundredth of a microsecond|interrogations/second|\
        meter (x10)|Mach number|ratio|M|g|";
    for text in texts.split('|') {
        assert_eq!(Unit::parse(text), None, "{text}");
    }
}

#[test]
fn a_number_is_told_by_its_encoding_or_else_its_size_and_interpretation() {
    let signed = "32-bit two’s complement signed integer. The most significant bit contains the sign.";
    assert_eq!(Number::described_by(signed, "", ""), Some(Number::Signed(32)));
    assert_eq!(
        Number::described_by("64-bit IEEE normalized double-precision format.", "", ""),
        Some(Number::Float(64))
    );
    assert_eq!(Number::described_by("", "16", "Integer in the range [-2^15, 2^15 - 1]"), Some(Number::Signed(16)));
    assert_eq!(Number::described_by("Portable.", "8", "8-bit value"), Some(Number::Unsigned(8)));
    for (encoding, size, interpretation) in
        [("24-bit unsigned integer", "24", ""), ("", "32", "Integer"), ("16-bit signed fixed point", "16", "")]
    {
        assert_eq!(Number::described_by(encoding, size, interpretation), None, "{encoding}{interpretation}");
    }
}

#[test]
fn values_are_numbers_lists_or_ranges() {
    assert_eq!(parse_values("0010"), Some(vec![10..=10]));
    assert_eq!(parse_values("-1, 0x1F [2..4]"), None);
    assert_eq!(parse_values("-1, 0x1F, [2 .. 4]"), Some(vec![-1..=-1, 31..=31, 2..=4]));
    for bad in ["", "one", "1.5", "[4..2]", "60,000"] {
        assert_eq!(parse_values(bad), None, "{bad}");
    }
}

#[test]
fn cardinalities_are_counts_ranges_or_dynamic() {
    let expected = [Cardinality::Fixed(0), Cardinality::Dynamic, Cardinality::Range(1, Cardinality::LIMIT)];
    assert_eq!(Cardinality::parse_all("0, Dynamic,[1..4294967295]").unwrap(), expected);
    for bad in ["", "-1", "[3..2]", "many", "2147483648", "2,"] {
        assert_eq!(Cardinality::parse_all(bad), None, "{bad}");
    }
}
