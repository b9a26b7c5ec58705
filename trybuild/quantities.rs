use fom::units::{DecibelMilliwatt, DegreeCelsius, Kelvin, Meter, Second};
use fom::{FixedArray, Quantity};

fn main() {
    let celsius = Quantity::<f64, DegreeCelsius>::new(20.0);
    let _ = celsius + celsius;
    let _ = (celsius - celsius).to::<Kelvin>();

    let kelvin = Quantity::<f64, Kelvin>::new(300.0);
    let _ = (kelvin - kelvin).to::<DegreeCelsius>();

    let level = Quantity::<f64, DecibelMilliwatt>::new(30.0);
    let _ = level + level;
    let _ = level / level;

    let _ = Quantity::<f64, Meter>::new(1.0) * Quantity::<f64, Second>::new(1.0);
    let _ = FixedArray::<u8, 3>::new().push(1);
}
