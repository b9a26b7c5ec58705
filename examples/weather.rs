//! A weather station with a deferred method and a checked property.

use std::thread;
use std::time::Duration;

use fom::units::Hour;
use fom::{CallError, Promise, Quantity};

mod model {
    fom::fom!(
        dirs = ["examples/foms/fleet", "examples/foms/port"],
        mappings = "examples/foms/mappings.xml",
        settings = "examples/foms/codegen_settings.json",
    );
}

use model::{port, prelude::*};

/// The derive and the `WeatherStationImpl` below make this a `port::WeatherStation`.
#[derive(fom::Object)]
struct Station {
    base: port::WeatherStationBase,
    knots_per_hour: f64,
}

impl port::WeatherStationImpl for Station {
    fn check_sample_interval(&mut self, interval: &port::Interval) -> Result<(), CallError> {
        if *interval < Quantity::new(10) {
            return Err(CallError::failed(format_args!("the anemometer cannot sample every {interval}")));
        }
        Ok(())
    }

    fn request_forecast_impl(&mut self, ahead: port::Interval, promise: Promise<port::Forecast>) {
        let (now, rise) = (*self.wind(), self.knots_per_hour * ahead.to::<Hour>().value());
        // A forecast takes time, so another thread answers and the simulation goes on.
        thread::spawn(move || {
            #[expect(clippy::cast_possible_truncation, reason = "a forecast is not that precise")]
            let speed = now.speed + Quantity::new(rise as f32);
            let gusts = (speed > Quantity::new(25.0)).then(|| speed * 1.4);
            promise.answer(Ok(port::Forecast { wind: port::Wind { speed, ..now }, gusts }));
        });
    }
}

fn main() -> Result<(), CallError> {
    let mut station = Station { base: port::WeatherStationBase::new("North Mole"), knots_per_hour: 3.0 };
    station.base.set_next_wind(port::Wind { speed: Quantity::new(18.0), from: Quantity::new(240.0) });
    station.commit(Duration::from_secs(1));
    client(&mut station)
}

/// A client sees the class's trait, and cannot tell what is deferred or checked.
fn client(station: &mut dyn port::WeatherStation) -> Result<(), CallError> {
    println!("{}: {} from {}", station.name(), station.wind().speed, station.wind().from);
    for seconds in [1, 30] {
        match station.set_sample_interval(Quantity::new(seconds)) {
            Ok(()) => println!("sampling every {seconds} s from the next commit"),
            Err(refusal) => println!("refused: {refusal}"),
        }
    }
    let replies = [1, 6].map(|hours| (hours, station.request_forecast(Quantity::new(hours * 3600))));
    for (hours, reply) in replies {
        // In async code, `reply.await` does the same.
        let port::Forecast { wind, gusts } = reply.wait()?;
        println!(
            "in {hours} h: {}{}",
            wind.speed,
            gusts.map_or(String::new(), |gusts| format!(", gusting {gusts:.0}"))
        );
    }
    Ok(())
}
