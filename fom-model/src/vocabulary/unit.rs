//! The physical units that FOMs name, in all their spellings.

/// A unit that has a type in `fom::units`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// The name of that type.
    pub name: &'static str,
    /// Its symbols, the usual one first, separated by `|`. Case matters in them.
    symbols: &'static str,
    /// Its spellings other than `name`, as [`words`] gives them, separated by `|`.
    spellings: &'static str,
}

const fn unit(name: &'static str, symbols: &'static str, spellings: &'static str) -> Unit {
    Unit { name, symbols, spellings }
}

impl Unit {
    /// Every known unit.
    pub const ALL: &[Self] = &[
        unit("Meter", "m", ""),
        unit("Kilometer", "km", ""),
        // RPR 3 misprints the symbol of its decimeter type.
        unit("Decimeter", "dm", "decimeter(cm)"),
        unit("Centimeter", "cm", ""),
        unit("Millimeter", "mm", ""),
        unit("Micrometer", "µm|um|μm", "micron"),
        unit("Foot", "ft", "feet"),
        unit("NauticalMile", "NM|nmi", ""),
        unit("SquareMeter", "m²|m^2|m2", "metersquared"),
        unit("CubicMeter", "m³|m^3|m3", "metercubed"),
        unit("Liter", "L|l", "litre"),
        unit("Second", "s|sec", ""),
        unit("Millisecond", "ms|msec", "millisec"),
        unit("Microsecond", "µs|us|μs", "microsec"),
        unit("Nanosecond", "ns", ""),
        unit("Minute", "min", ""),
        unit("Hour", "h|hr", ""),
        unit("Day", "d", ""),
        unit("Year", "yr", ""),
        unit("MeterPerSecond", "m/s", ""),
        unit("DecimeterPerSecond", "dm/s", ""),
        unit("KilometerPerHour", "km/h", ""),
        unit("MillimeterPerHour", "mm/h|mm/hour", ""),
        unit("Knot", "kn|kt", ""),
        unit("MeterPerSecondSquared", "m/s²|m/s^2|m/(s^2)|m/s/s|m/s2", "meterpersecondpersecond"),
        unit("Radian", "rad|r", ""),
        unit("Degree", "°|deg", ""),
        unit("RadianPerSecond", "rad/s|r/s", ""),
        unit("DegreePerSecond", "°/s|deg/s", ""),
        unit("RevolutionPerMinute", "rpm|RPM", ""),
        unit("RadianPerSecondSquared", "rad/s²|rad/s^2|rad/(s^2)|r/s^2", "radianpersecondpersecond"),
        unit("RevolutionPerMinutePerSecond", "rpm/s|RPM/s", ""),
        unit("Hertz", "Hz", ""),
        unit("Kilohertz", "kHz", ""),
        unit("Megahertz", "MHz", ""),
        unit("Kilogram", "kg|Kg", ""),
        unit("Gram", "g", ""),
        unit("Pound", "lb|Lb|lbs", ""),
        unit("KilogramPerSecond", "kg/s", ""),
        unit("KilogramPerCubicMeter", "kg/m³|kg/m^3|kg/m3", "kgpermetercubed|kilogrampermetercubed"),
        unit("KilogramSecondPerCubicMeter", "kg·s/m³|kg*s/m^3", "kgsecondpermetercubed"),
        unit("KilogramSquareMeter", "kg·m²|kg*m^2", "kilogrammetersquared"),
        unit("KilogramSquareMeterPerSecond", "kg·m²/s|kg*m^2/s", "kilogrammetersquaredpersecond"),
        unit("Newton", "N", ""),
        unit("NewtonMeter", "N·m|N*m|Nm", ""),
        unit("Joule", "J", ""),
        unit("Erg", "erg", ""),
        unit("Watt", "W", ""),
        unit("Kilowatt", "kW", ""),
        unit("WattPerSquareMeter", "W/m²|W/m^2|W/(m^2)", "wattpermetersquared"),
        unit("Pascal", "Pa", ""),
        unit("Hectopascal", "hPa|mbar", "millibar"),
        unit("MolePerPascal", "mol/Pa", ""),
        unit("Kelvin", "K", ""),
        unit("DegreeCelsius", "°C|C", "celsiu|degreec"),
        unit("KelvinPerSecond", "K/s", ""),
        unit("Volt", "V", "volt???"),
        unit("Ampere", "A", ""),
        unit("Decibel", "dB", ""),
        unit("DecibelMilliwatt", "dBm", ""),
        unit("Percent", "%", "percentage"),
        unit("Bit", "bit", ""),
        unit("BitPerSecond", "bit/s|bps", ""),
    ];

    /// The unit that a FOM's `<units>` names, as in `meter per second (m/s)`, `Meters/Second` or `m/s`.
    ///
    /// Anything with a scale or a remark, such as `100 Feet` or `meter (x10)`, is not a known unit.
    pub fn parse(text: &str) -> Option<Self> {
        let whole = words(text);
        let symbol = |text: &str| text.split('/').map(str::trim).collect::<Vec<_>>().join("/");
        let explained = text.trim_end().strip_suffix(')').and_then(|text| text.split_once('('));
        let explained = explained.map(|(name, explanation)| (words(name), symbol(explanation)));
        let text = symbol(text);
        Self::ALL.iter().copied().find(|unit| match &explained {
            Some((name, symbol)) if unit.is_spelt(name) && unit.has_symbol(symbol) => true,
            // A bare `C` is as likely a coulomb, and a bare `g` an acceleration.
            _ => unit.is_spelt(&whole) || (unit.has_symbol(&text) && !matches!(&*text, "C" | "g")),
        })
    }

    /// The usual symbol.
    pub fn symbol(self) -> &'static str {
        self.symbols.split('|').next().unwrap_or_default()
    }

    fn has_symbol(self, symbol: &str) -> bool {
        self.symbols.split('|').any(|known| known == symbol)
    }

    fn is_spelt(self, words: &str) -> bool {
        self.name.trim_end_matches('s').to_ascii_lowercase() == words
            || (!words.is_empty() && self.spellings.split('|').any(|known| known == words))
    }
}

/// Lower case, singular, in American spelling and run together: `Metres/s` is `meterpersecond`.
fn words(text: &str) -> String {
    let singular = |word: &str| match (word, word.to_lowercase().as_str()) {
        ("s", _) | (_, "sec" | "secs") => "second".to_owned(),
        // A capital `S` is a siemens.
        ("S", _) => word.to_owned(),
        (_, word) => word.strip_suffix('s').unwrap_or(word).replace("metre", "meter"),
    };
    text.replace('/', " per ").split(|c: char| c.is_whitespace() || matches!(c, '-' | '_')).map(singular).collect()
}
