//! The CPU that sending an 84-byte update takes, beside that of writing the same frames ready-made.
//!
//! The server only acknowledges, in a process of its own. With `--serve`, this program is that server: it prints its
//! address, and runs until its input ends.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{array, env};

use cpu_time::ProcessTime;
use fom_protocol_conformance::{Listener, acknowledge};
use fom_rti::protocol::wire::sending::{self, Kind};
use fom_rti::protocol::wire::{Body, Frame, HEADER, Sequence};
use fom_rti::{Envelope, Options, ValueBuffer};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OBJECTS: u32 = 1000;
const VALUE: [u8; 84] = [0x5A; 84];
/// A header, the call's number, and an empty result.
const RESULT_LENGTH: usize = HEADER + 4 + 3;
const ROUNDS: usize = 9;

/// What one update takes, in nanoseconds.
#[derive(Clone, Copy)]
struct Cost {
    cpu: f64,
    wall: f64,
}

fn main() -> Result<()> {
    if env::args().any(|argument| argument == "--serve") {
        let listener = Listener::start(acknowledge);
        println!("{}", listener.address());
        io::copy(&mut io::stdin(), &mut io::sink())?;
        return Ok(());
    }
    let mut server =
        Command::new(env::current_exe()?).arg("--serve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let address = BufReader::new(server.stdout.take().ok_or("no output")?).lines().next().ok_or("no address")??;

    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push([client(&address, 1000)?, ready_made(&address, 1000, OBJECTS)?, ready_made(&address, 30, 1)?]);
    }
    let median = |of: &dyn Fn(&[Cost; 3]) -> f64| {
        let mut figures: [f64; ROUNDS] = array::from_fn(|round| of(&rounds[round]));
        figures.sort_by(f64::total_cmp);
        figures[ROUNDS / 2]
    };
    println!("{:<36}{:>14}{:>14}{:>16}", "", "CPU, ns each", "updates/s", "client's ratio");
    for (row, name) in
        ["the client", "ready-made, one write for each step", "ready-made, one write each"].iter().enumerate()
    {
        let (cpu, wall) = (median(&|round| round[row].cpu), median(&|round| round[row].wall));
        println!("{name:<36}{cpu:>14.0}{:>14.0}{:>16.2}", 1e9 / wall, median(&|round| round[0].cpu / round[row].cpu));
    }
    server.wait()?;
    Ok(())
}

/// Each step updates every object, and then polls.
fn client(address: &str, steps: u32) -> Result<Cost> {
    let mut rti = fom_rti::connect(&format!("fedpro://{address}"), &Options::default())?;
    let class = rti.object_class("Aircraft")?;
    let values = ValueBuffer::from_iter([(rti.attribute(class, "Spatial")?, VALUE)]);
    let objects = (0..OBJECTS).map(|_| rti.register_object(class, None)).collect::<fom_rti::Result<Vec<_>>>()?;
    measure(steps, || {
        for _ in 0..steps {
            for object in &objects {
                rti.update(*object, values.values(), Envelope::default())?;
            }
            rti.poll(Duration::ZERO, &mut |callback| panic!("{callback:?}"))?;
        }
        // Its result follows those of all the updates.
        Ok(rti.resign()?)
    })
}

/// Writes one step's frames again and again, and throws away the results one step late.
fn ready_made(address: &str, steps: u32, frames_per_write: u32) -> Result<Cost> {
    let mut frames = Vec::new();
    for object in 0..OBJECTS {
        let (number, body) = (Sequence::from_word(object), Body::Call { message: &[] });
        Frame { number, session: 1, last_received: None, body }.write_with(&mut frames, |out| {
            let values = [(&[0, 0, 0, 3][..], &VALUE[..])];
            sending::write(Kind::Update, &object.to_be_bytes(), values.into_iter(), &[], None, out);
        });
    }
    let mut results = vec![0; RESULT_LENGTH * OBJECTS as usize];
    let mut socket = TcpStream::connect(address)?;
    socket.set_nodelay(true)?;
    measure(steps, || {
        for step in 0..steps {
            for chunk in frames.chunks(frames.len() / (OBJECTS / frames_per_write) as usize) {
                socket.write_all(chunk)?;
            }
            if step > 0 {
                socket.read_exact(&mut results)?;
            }
        }
        Ok(socket.read_exact(&mut results)?)
    })
}

fn measure(steps: u32, run: impl FnOnce() -> Result<()>) -> Result<Cost> {
    let (cpu, wall) = (ProcessTime::now(), Instant::now());
    run()?;
    let each = |time: Duration| time.as_secs_f64() * 1e9 / f64::from(steps * OBJECTS);
    Ok(Cost { cpu: each(cpu.elapsed()), wall: each(wall.elapsed()) })
}
